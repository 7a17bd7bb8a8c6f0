"""Fixed dice, and sums worked by hand. Mara has Force 4 and Insight 4; Bram has Strength 10 and Agility 8."""

from dataclasses import replace

import pytest

from lonehand.display.menus import match
from lonehand.play.dice import ScriptedDice
from lonehand.play.run import Run
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import ready_made_hero
from lonehand.rulesets.pool.hero import Level
from lonehand.ui.words.play import decided, offer, told
from lonehand.ui.words.sheet import bar, sheet, sides

STORY = """
title: Yard
house_rules: {tens_succeed: true}
status: '*Potions*: {potions}'
vars: {potions: 1}
items:
  bow: {name: bow, weapon: missile, damage: 1}
  anvil: {name: anvil, weight: 11}
foes:
  rat: {name: The rat, finesse: 2, force: 2, fortitude: 1}
  dog: {name: His dog, finesse: 3, force: 2, health: 2}
  ghost: {name: Ghost, finesse: 5}
anytime:
  - {say: Drink, if: health < max_health, in_fight: true, heal: 1}
scenes:
  yard:
    choices:
      - {say: Trip, damage: 1}
      - {say: Search, check: {attribute: insight, tags: [investigation]}, success: yard, failure: yard}
      - say: Forge
        check: {attribute: force, difficulty: hard, tags: [metalwork]}
        success: yard
        failure: yard
      - {say: One rat, fight: {foes: [rat]}, success: yard, failure: yard}
      - {say: Two rats, fight: {foes: [rat, rat]}, success: yard, failure: yard}
      - {say: Argue, contest: {attribute: force, against: rat, needs: 1}, success: yard, failure: yard}
      - {say: Touch, check: {attribute: force, against: ghost, resist: finesse}, success: yard, failure: yard}
      - {say: Dog, fight: {foes: [dog]}, success: yard, failure: yard}
      - {say: Mob, fight: {foes: [ghost, dog, rat]}, success: yard, failure: yard}
      - {say: Sleep, rest: true}
      - {say: Brood, strain: 2}
      - {say: Take the bow, gain: bow}
      - {say: Take the anvil, gain: anvil}
"""


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    path = tmp_path_factory.mktemp("words") / "yard.yaml"
    path.write_text(STORY)
    return read_adventure(path)


def game(story, name, *labels):
    run = Run(story, ready_made_hero(name), ScriptedDice())
    run.begin()
    for label in labels:
        say(run, label)
    return run


def say(run, typed, *faces):
    run.dice.faces += faces
    entry, narration = match(offer(run), typed)
    return told(run, run.answer(entry.value), narration)


def texts(lines):
    return [line.text for line in lines]


def hints(run):
    return {entry.label: entry.hint for entry in offer(run).entries}


def test_a_pool_roll_shows_its_dice_and_its_sum(story):
    lines = say(game(story, "mara", "Trip", "Search"), "Roll", 8, 7, 10, 1)
    assert texts(lines) == [
        "You roll Insight: 8 7 10 1, 2 successes",
        "Dice: 4 (Insight). Each must beat 6 (normal) + 1 (wounded) = 7.",
        "You save 1 success, and hold 1.",
    ]
    dice = [span for span in lines[0].spans if span.style in ("hit", "miss")]
    assert dice == [("8", "hit"), ("7", "miss"), ("10", "hit"), ("1", "miss")]


def test_saved_successes_are_options_with_chances_and_show_in_the_sum(story):
    run = game(story, "mara", "Search")
    say(run, "Roll", 9, 9, 1, 1)
    say(run, "Search")
    assert hints(run) == {
        "Roll with 1 saved": "5 dice to beat 6, 92%",  # 1 - 0.6^5
        "Roll with no saved": "4 dice to beat 6, 87%",  # 1 - 0.6^4
        "Invoke Detective": "4 successes for certain, 1 use left",
    }
    assert (
        texts(say(run, "", 1, 1, 1, 1, 1))[1]
        == "Dice: 4 (Insight) + 1 (saved) = 5. Each must beat 6 (normal)."
    )


def test_the_house_rule_is_named_where_it_matters(story):
    lines = texts(say(game(story, "mara"), "Touch", 10, 9, 1, 1))
    assert lines[1] == "Dice: 4 (Force). No die can beat 10 (twice their Finesse), but a 10 always succeeds."


def test_invoking_tells_the_traits_line_or_the_players_own(story):
    own = say(game(story, "mara", "One rat"), "Invoke Irascible")
    assert texts(own) == [
        "Your temper gets there before your manners do.",
        "You invoke Irascible: 4 successes",
    ]
    typed = say(game(story, "mara", "One rat"), "Invoke Irascible: I *kick*")
    assert typed[0].spans == (("I *kick*", ""),)


def test_a_pool_fight_from_aim_to_split(story):
    run = game(story, "mara", "Trip")
    assert texts(say(run, "Two rats")) == ["A fight with the rat 1 and the rat 2."]
    assert hints(run) == {
        "Attack the rat 1": "4 dice to beat 5, 94%",  # 1 - 0.5^4
        "Attack the rat 2": "4 dice to beat 5, 94%",
        "Drink": "heals 1; takes your action",
        "Break off": "counts as failure",
    }
    say(run, "Attack the rat 2")
    say(run, "Roll", 6, 6, 1, 1)
    splits = ["Deal 2 damage", "Deal 1 damage, save 1", "Deal 1 damage, buy off 1 die"]
    assert list(hints(run)) == [*splits, "Buy off 1 die, save 1", "Buy off 2 dice"]
    assert texts(say(run, "Deal 1 damage, buy", 7, 1, 7)) == [
        "The rat 2 takes 1 damage, and has 3 Health left.",
        "The rat 2 loses 1 die from their next action.",
        "The rat 1 attacks with Force: 7 1, 1 success",
        "Dice: 2 (Force). Each must beat 6 (twice your Finesse).",
        "You take 1 damage. Health 3 of 5.",
        "The rat 2 attacks with Force: 7, no successes",
        "Dice: 2 (Force) - 1 (bought off) = 1. Each must beat 6 (twice your Finesse) + 1 (wounded) = 7.",
    ]
    assert [side.text for side in sides(run)] == [
        "The rat 1: Health 4 of 4, 2 dice, acts after you",
        "The rat 2: Health 3 of 4, 2 dice, acts after you",
    ]
    shown = ["Mara", "Health 3 of 5", "Wounded +1", "Saved 0", "Irascible 1 of 1", "Detective 1 of 1"]
    assert [gauge.text for gauge in bar(run)] == [*shown, "Potions: 1"]


def test_a_2d6_roll_shows_its_dice_and_its_sum(story):
    run = game(story, "bram")
    assert hints(run)["Forge"] == "Strength, 83%; Blacksmith fits"  # 30 of 36 throws make 9 or less
    assert texts(say(run, "Forge", 4, 5)) == [
        "You roll Strength: 4 5 make 9, success",
        "The dice must make no more than 10 (Strength) - 2 (hard) + 1 (Blacksmith) = 9.",
    ]
    assert texts(say(run, "Forge", 6, 6))[0].endswith("make 12, critical failure")


def test_a_2d6_fight_offers_each_weapon(story):
    run = game(story, "bram", "Take the bow", "One rat")
    assert hints(run) == {
        "Roll to strike the rat": "3 damage; Strength, 12 or under, 97%",
        "Roll to shoot the rat": "bow, 2 damage; Agility, 10 or under, 92%",
        "Break off": "counts as failure",
    }
    assert texts(say(run, "Roll", 1, 1))[2:] == ["The rat takes 6 damage, and falls.", "You win the fight."]


def test_a_contest_shows_its_chance_of_being_won_and_its_marks(story):
    run = game(story, "bram")
    assert hints(run)["Argue"] == "contest, 97% to win"  # one roll decides it, and only a 12 fails
    say(run, "Argue")
    assert [side.text for side in sides(run)] == ["You: Marks 0 of 1", "The rat: Marks 0 of 1"]
    assert texts(say(run, "", 6, 6))[2:] == ["The rat scores 1 mark: 1 of 1.", "You lose the contest."]


def test_strain_and_load_reach_the_bar_and_the_sheet(story):
    run = game(story, "bram", "Take the anvil")
    assert hints(run)["Brood"] == "Mind, 58% to resist strain"  # 21 of 36 throws make 7 or less
    assert texts(say(run, "Brood", 4, 4))[2] == "You take 2 strain, and have 2."
    assert [gauge.text for gauge in bar(run)][2:4] == ["Strain 2 of 4", "Overloaded 11 of 10"]
    assert "Anvil (weight 11)" in texts(sheet(run.hero, run))


def test_a_hero_with_no_load_is_told_no_weights(story):
    run = game(story, "mara", "Take the anvil")
    assert "Anvil" in texts(sheet(run.hero, run))


def test_the_sheet_has_what_each_trait_changes_and_its_line():
    mara = ready_made_hero("mara")
    first, second = mara.traits
    twice = first._replace(levels=(*first.levels, Level("force", "finesse")))
    assert (
        "Irascible, rating 2: raises Force by 2, lowers Etiquette and Finesse; fits intimidation, combat "
        "(0 of 4 points to rise). Your temper gets there before your manners do."
    ) in texts(sheet(replace(mara, traits=(twice, second))))


@pytest.mark.parametrize(
    ("name", "faces", "turns"),
    [
        ("mara", (1, 1, 1), ["acts first", "acts at the same moment", "acts after you"]),
        ("bram", (1, 1), ["acts first", "acts after you", "acts after you"]),
    ],
)
def test_each_foe_shows_when_it_acts(story, name, faces, turns):
    run = game(story, name)
    assert texts(say(run, "Mob", *faces))[0] == "A fight with Ghost, his dog and the rat."
    assert [side.note.split(", ")[-1] for side in sides(run)] == turns


def test_a_tied_foe_strikes_while_falling_and_the_player_is_warned(story):
    run = game(story, "mara", "Dog")
    say(run, "Roll", 9, 9, 1, 1)
    assert hints(run)["Deal 2 damage"] == "fells them, but they still roll 2 dice"
    assert texts(say(run, "Deal 2", 1, 1))[:2] == [
        "His dog takes 2 damage, and falls.",
        "While falling, his dog still attacks with Force: 1 1, no successes",
    ]


def test_dice_bought_in_a_tie_come_off_the_action_after(story):
    run = game(story, "mara", "Dog")
    say(run, "Roll", 9, 9, 1, 1)
    assert hints(run)["Buy off 1 die, save 1"] == "40% that they hit next round"
    assert texts(say(run, "Buy off 2", 1, 1))[:2] == [
        "His dog loses 2 dice from the action after this.",
        "At the same moment, his dog attacks with Force: 1 1, no successes",
    ]
    assert sides(run)[0].note == "0 dice, acts at the same moment"
    say(run, "Roll", 9, 9, 1, 1)
    assert hints(run)["Deal 2 damage"] == "fells them"


def test_a_2d6_sum_names_the_foes_attribute_and_what_it_is_for(story):
    lines = texts(say(game(story, "bram", "One rat"), "Roll", 6, 6, 2, 2))
    # The rat's Finesse 2 is Agility 6. The Difficulties are 6 - 8 + 1 and 6 - 8 + 3.
    assert lines[1].endswith("10 (Strength) + 1 (to hit Agility 6) + 1 (Fairground wrestler) = 12.")
    assert lines[3].endswith("8 (Agility) - 1 (to evade Agility 6) = 7.")


@pytest.mark.parametrize(
    ("name", "labels", "subject"),
    [
        ("mara", [], ""),
        ("mara", ["Search"], "A check of Insight"),
        ("mara", ["Two rats"], "Your attack, with Force"),
        ("mara", ["One rat", "Invoke"], "Spend your successes. You can save up to 3."),
        ("mara", ["Argue"], "A contest of Force"),
        ("oda", ["Trip", "Sleep"], "A Healing roll, with Fortitude"),
        ("bram", ["Argue"], "A contest of Strength"),
        ("bram", ["One rat"], "Your attack"),
    ],
)
def test_a_dice_decision_says_what_it_is_for(story, name, labels, subject):
    assert decided(game(story, name, *labels)) == subject
