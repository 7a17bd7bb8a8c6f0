"""What docs/campaign.md promises of the six adventures, wherever it can be counted."""

import gzip
import json
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from lonehand.career.hall import Hall
from lonehand.parsing.shared import shared_tags
from lonehand.play.dice import Dice
from lonehand.play.events import Left
from lonehand.play.moments import Brink, Ending, Menu
from lonehand.play.run import Run
from lonehand.rules.procedure import Decision
from lonehand.rules.situation import Check, Fight
from lonehand.rulesets.pool.round import Split
from lonehand.saves.storage import Memory
from lonehand.story.expression import Knows, parts
from lonehand.story.steps import Challenge, Go, Text
from lonehand.ui.words.play import offer
from lonehand.workbench import adventures
from lonehand.workbench.game import load_hero, start
from tests.career import facts

ROOT = Path(__file__).parent.parent
LATER = ("ninety-miles-dry", "the-perpetual", "court-of-wreck", "high-water")
CAMPAIGN = ("low-water", "the-drowned-surveyor", *LATER)
EACH_ADVENTURE = pytest.mark.parametrize("name", CAMPAIGN)

CLERKS = {
    "pool": """
name: Clerk
rules: pool
traits:
  - {name: Quick, tags: [evasion], levels: [{raise: finesse, lower: fortitude}]}
  - {name: Patient, tags: [lore], levels: [{raise: fortitude, lower: force}]}
""",
    "2d6": """
name: Clerk
rules: 2d6
attributes: {strength: 6, agility: 10, mind: 8, personality: 8}
training: [{name: Quick, tags: [evasion]}, {name: Patient, tags: [lore]}]
""",
}

# Each menu that offers a fight, with the best weapon that can be had by then.
FIGHTS = [
    ("low-water", "sump", "boathook"),
    ("low-water", "cart", "boathook"),
    ("low-water", "ringed", "boathook"),
    ("the-drowned-surveyor", "cellar", None),
    ("the-drowned-surveyor", "yacht", None),
    ("ninety-miles-dry", "wrack", "harpoon"),
    ("ninety-miles-dry", "the_spring", "harpoon"),
    ("the-perpetual", "geese", "cudgel"),
    ("the-perpetual", "cornered", "cudgel"),
    ("high-water", "first_watch", "pendulum"),
    ("high-water", "breach", "pendulum"),
    ("high-water", "jex", "pendulum"),
]

load = cache(adventures.load)


@pytest.fixture(params=CLERKS)
def clerk(request, tmp_path):
    """Finesse 4 and Force 2, or their equals in 2d6, and nothing that helps an attack."""
    (tmp_path / "clerk.yaml").write_text(CLERKS[request.param])
    return load_hero(tmp_path / "clerk.yaml")


def challenges(name, kind=object):
    ways = (step.way for step in load(name).story.steps)
    return [way for way in ways if isinstance(way, Challenge) and isinstance(way.situation, kind)]


def shown(adventure, hero):
    """The chance shown for the one fight on the first menu, and those for talking."""
    run = start(adventure, hero).run
    odds = list(run.chances().values())
    (fight,) = [each for each in odds if isinstance(each.situation, Fight)]
    odds.remove(fight)
    return fight.chance, [each.chance for each in odds if "etiquette" in each.situation.attribute.names]


def chance_of(scene, engine, turn, options):
    """Of passing through a scene before the next menu, by the best of `options` at each dice decision."""

    def after(turn):
        position, moment, events = turn
        return 1.0 if Left(scene) in events else value(position, moment)

    @cache
    def value(position, moment):
        if isinstance(moment, Menu | Ending):
            return 0.0
        if isinstance(moment, Brink):
            return after(engine.apply(position, None))
        if isinstance(moment, Decision):
            return max(after(engine.apply(position, option)) for option in options(moment))
        return sum(chance * after(engine.apply(position, result)) for result, chance in moment.results())

    return after(turn)


@pytest.mark.parametrize(("name", "scene", "weapon"), FIGHTS)
def test_no_fight_is_safe_for_a_clerk_or_safer_than_talking(clerk, name, scene, weapon):
    adventure = load(name).from_scene(scene)
    unarmed, talking = shown(adventure, clerk)
    assert 0 < unarmed <= min([0.9, *talking])
    if weapon:
        assert unarmed <= shown(adventure.with_value(weapon, True), clerk)[0] <= 0.9


def test_nor_is_the_one_fight_that_no_menu_offers(clerk):
    assert sum(len(challenges(name, Fight)) for name in CAMPAIGN) == len(FIGHTS) + 1
    story = load("the-perpetual").from_scene("the_stern").with_value("alarm", 4).story
    engine = Run(story, clerk, Dice(0)).engine
    turn = engine.start(engine.opening())
    assert 0 < chance_of("the_sand", engine, turn, lambda at: [at.options[at.default]]) <= 0.9


def test_buying_off_dice_is_the_best_play_against_bulmer():
    run = start(load("low-water").from_scene("cart"), "jory").run
    (choice,) = [each for each in run.moment.options if each.label.startswith("Make him move")]
    turn = run.engine.apply(run.position, choice)

    def never_buying(decision):
        plain = [each for each in decision.options if not (isinstance(each, Split) and each.dice)]
        return plain or [decision.options[decision.default]]

    best = chance_of("bulmer_sits", run.engine, turn, lambda decision: decision.options)
    assert best > chance_of("bulmer_sits", run.engine, turn, never_buying) + 0.01


def test_most_fights_have_events_and_some_have_actions():
    fights = [fight for name in CAMPAIGN for fight in challenges(name, Fight)]
    assert sum(bool(fight.events) for fight in fights) >= 10
    assert sum(bool(fight.actions) for fight in fights) >= 6
    several = {foe.name for fight in fights for foe in fight.situation.foes if foe.plural}
    assert several == {"The land crabs"}


def consequence(story, number):
    """What an outcome does, apart from its words."""
    step = story.steps[number]
    effects = [effect for effect in step.effects if not isinstance(effect, Text)]
    return effects, step.way.scene if isinstance(step.way, Go) else None


@EACH_ADVENTURE
@pytest.mark.parametrize(("critical", "ordinary"), [("great", "success"), ("botch", "failure")])
def test_criticals_have_consequences(name, critical, ordinary):
    story = load(name).story
    outcomes = [dict(check.outcomes) for check in challenges(name, Check)]
    pairs = [(each[critical], each[ordinary]) for each in outcomes if critical in each]
    assert len(pairs) >= 6
    for one, other in pairs:
        assert consequence(story, one) != consequence(story, other), story.steps[one].place


def uses(name):
    return Counter(tag for challenge in challenges(name) for tag in challenge.situation.tags)


def test_every_shared_tag_has_eight_uses():
    total = sum(map(uses, CAMPAIGN), Counter())
    assert {tag: total[tag] for tag in shared_tags() if total[tag] < 8} == {}


@EACH_ADVENTURE
def test_magic_and_medicine_have_work(name):
    assert min(uses(name)["magic"], uses(name)["medicine"]) >= 2


def test_there_is_something_to_cast_in_the_first_fight():
    game = start(load("low-water").from_scene("sump").with_value("wind_string", True), "nessa")
    game.choose("Fight the crab")
    # A critical success does 5 damage, and the crab has 4 Health.
    game.choose("Let the wind out", dice=[1, 1])
    assert "is furniture" in game.text
    assert game.value("has(wind_string)") is False


@EACH_ADVENTURE
def test_some_choices_are_seen_only_by_a_certain_kind_of_hero(name):
    hidden = [step for step in load(name).story.steps if step.say and step.condition and not step.locked]
    assert sum(any(isinstance(part, Knows) for part in parts(step.condition)) for step in hidden) >= 2


@pytest.mark.parametrize(
    ("name", "scene", "lines", "says"),
    [
        ("the-drowned-surveyor", "name_them", ["It was Mr Gaze"], "Mr Gaze laughs"),
        ("the-drowned-surveyor", "name_them", ["I accuse the land agent!"], "Mr Gaze laughs"),
        ("the-drowned-surveyor", "name_them", ["Gaze did it, and not Pud"], "Mr Gaze laughs"),
        ("the-drowned-surveyor", "name_them", ["It was Jex", "then it's Gaze"], "Mr Gaze laughs"),
        ("the-drowned-surveyor", "name_them", ["I think it was Mrs Blyth"], "Mrs Blyth says"),
        ("the-drowned-surveyor", "name_them", ["Gaze, Blyth or Thirkettle"], "That won't do"),
        ("the-perpetual", "strongroom_door", ["Set the rings", 'The word is "guess"'], "swings out"),
        ("the-perpetual", "strongroom_door", ["Set the rings", "G U E S S"], "swings out"),
        ("high-water", "the_gallery", ["Spell out", "She is the Moon."], "It sticks. You give it a kick"),
    ],
)
def test_an_answer_may_be_a_sentence(name, scene, lines, says):
    game = start(load(name).from_scene(scene), "bram")
    for line in lines:
        game.choose(line)
    assert says in game.text


@pytest.mark.parametrize("name", LATER)
def test_a_later_adventure_warns_only_those_who_have_not_played_the_mystery(name):
    warned = start(load(name), "bram")
    assert "gives away the mystery" in warned.text
    assert warned.options == ["Go on anyway"]
    warned.choose("Go on anyway")
    mystery = load("the-drowned-surveyor")
    for ending in ("wilful_murder", "gone_east", "misadventure", "outlaws", "wrong_name", "taken"):
        game = start(load(name), start(mystery.from_scene(ending), "bram").hero)
        assert "gives away" not in game.text
        assert game.options == warned.options


@pytest.mark.parametrize(
    ("name", "sample"), [*((name, "points") for name in CAMPAIGN), ("weather-in-bond", "weather")]
)
def test_released_saves_open_where_they_stood(name, sample):
    with gzip.open(ROOT / f"saves/campaign/{sample}.jsonl.gz") as file:
        points = [point for point in map(json.loads, file) if point["shown"]["on"] == name]
    assert len(points) >= 6
    for point in points:
        hall, then = Hall(Memory()), point["shown"]
        career = hall.open(hall.admit(json.dumps(point["export"]).encode(), "hero.json"))
        assert career.resume(load(name).story) == []
        assert career.notices() == []
        now = facts.of_career(career, offer)
        for key in ("scene", "health", "visited", "deed", "used", "dice"):
            assert now[key] == then[key]
        assert sorted(now["items"]) == sorted(then["items"])
        # A save from before the clock has a whole day before it.
        assert now["vars"] == then["vars"] | ({"hours": 6} if name == "weather-in-bond" else {})
        # Some foes have more Health than they had, and the same wounds.
        assert [most - value for _, value, most, _ in now["standings"]] == [
            most - value for _, value, most, _ in then["standings"]
        ]
        assert not set(point["spent"]) & set(now["options"])
