"""What an advancement says of the hero's chances. A pool die beats 6 four times in ten."""

from dataclasses import replace

from lonehand.career.hall import practice
from lonehand.rulesets.pool.hero import Level, PoolHero, Trait
from lonehand.rulesets.registry import RULESETS
from lonehand.rulesets.two_d6.hero import Area, TwoD6Hero
from lonehand.ui.flows.advancement import advancement
from lonehand.ui.flows.dialogue import Dialogue

TYPICAL = PoolHero(
    name="Tip",
    traits=(
        Trait("Loud", ("performance",), (Level("etiquette", "insight"),), points=2),
        Trait("Shy", ("stealth",), (Level("insight", "etiquette"),)),
    ),
)
SCHOLAR = TwoD6Hero(name="Sch", mind=9, personality=7, training=(Area("Monk", ("lore",), "mastery"),))


def test_a_rise_shows_the_chances_before_it_for_each_pick_and_after_it():
    dialogue = Dialogue(advancement(practice(TYPICAL)))
    prompt = dialogue.page.prompt
    hints = {each.label: each.hint for each in prompt.offer.entries}
    # 1 - 0.6^3, 1 - 0.6^4 and 1 - 0.6^2. The fight is the 48.73% of docs/rules.md.
    assert dialogue.page.lines[-1].text.endswith("which is now 49%.")
    assert hints["Raise Etiquette, lower Insight"] == "78% to 87%, 78% to 64%; fight 49%"
    assert int(hints["Raise Force, lower Insight"][-3:-1]) > 49
    assert dialogue.type("Raise Etiquette, lower Insight").lines[-1].text == (
        "A normal check: Etiquette from 78% to 87%, Insight from 78% to 64%."
    )


def test_a_new_expertise_says_where_it_helps():
    dialogue = Dialogue(advancement(practice(replace(SCHOLAR, points=3))))
    # Two dice make 7, 8, 9 and 10 or less in 21, 26, 30 and 33 ways of 36.
    better = (
        "Strength from 72% to 83%, Agility from 72% to 83%, "
        "Mind from 83% to 92%, Personality from 58% to 72%."
    )
    assert dialogue.page.lines[-1].text.endswith(better)
    for each in dialogue.page.prompt.offer.entries[2:]:
        assert ("lore already" in each.hint) == ("lore" in each.value.tags)
        assert ("a typical fight from 43% to" in each.hint) == bool(
            {"combat", "evasion"} & {*each.value.tags}
        )
    for typed in ("Invent", "Spy", "lore", "stealth"):
        dialogue.type(typed)
    assert dialogue.type("That is all").lines[-1].text == f"A normal check of stealth: {better}"


def test_mastery_says_what_it_adds_and_a_point_says_nothing():
    changes = RULESETS["2d6"].wording.changes
    hero = replace(SCHOLAR, training=(Area("Spy", ("stealth", "deceit"), points=1),))
    nearly = hero.earn(["Spy"])
    (said,) = changes(nearly, nearly.earn(["Spy"]))
    assert changes(hero, nearly) == []
    assert said.text.startswith("A normal check of stealth or deceit: Strength from 83% to 92%, ")
