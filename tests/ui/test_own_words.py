"""Claims, iron heroes, saved successes and the counts of tags, as a player meets them."""

import pytest

import lonehand
from lonehand.reader.adventure.story import read_adventure
from lonehand.ui.flows.tags import count_tags
from tests.ui.console import ENTER, Console
from tests.ui.shell import CROSSROADS, EXAMPLES, Shell

LEFT, RIGHT = "\x1b[D", "\x1b[C"
YARD = """
title: The Yard
scenes:
  yard:
    choices:
      - {say: Creep, check: finesse, success: {text: Unseen.}, failure: {text: Seen.}}
      - {say: Spot, check: {attribute: insight, tags: perception}, success: {}, failure: {}}
      - {say: Sleep, rest: true}
      - {say: Brawl, if: knows(stealth), fight: wolf, success: yard, failure: yard}
      - {say: Leave, go: out}
  out: {end: win}
"""
IRON = "name: Ida\nrules: pool\niron: true\ntraits: [Detective, Irascible]\n"


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


@pytest.fixture
def yard(shell):
    return shell.story(YARD, "yard")


def test_a_claim_needs_words_and_is_marked_in_the_journal(shell, yard):
    shown = shell.play(
        "/claim", "Irascible", "/back", "Detective", "", "\u200b", "I know *his* round", story=yard
    )
    assert "What does Irascible help with?\n1. Creep (3 successes; default)\n2. Spot (4 successes)" in shown
    assert 'How does Detective help with "Creep"? It gives 3 successes.' in shown
    assert "> Creep\n\nI know *his* round" in shown
    assert "A claim needs your words." in shown and shown.count("I know *his* round") == 1
    journal = shell.run("hero", "journal", "Mara")
    assert (
        "> Creep\n\nI know \\*his\\* round\n\n- By your own ruling, you claim Detective: 3 successes"
        in journal
    )


def test_a_house_rule_takes_the_command_away(shell):
    assert "There is no claim here." in shell.play("/claim", story=EXAMPLES / "gate")


def test_a_claim_outlasts_a_restart_and_can_be_undone(shell, yard):
    def play(*typed):
        return shell.play(*typed, story=yard, hero="Bram")

    play("claim", "Blacksmith", "Creep", "I oil the hinge")
    assert "1. Fairground wrestler (once a chapter" in play("/claim")
    assert "1. Blacksmith (once a chapter" in play("/undo", "/claim")
    assert "hinge" not in shell.run("hero", "journal", "Bram")


@pytest.mark.parametrize(("hero", "name"), [("Mara", "Irascible"), ("Bram", "Blacksmith")])
def test_a_recording_plays_a_claim_again(shell, yard, hero, name):
    file = shell.folder / "claim.play.yaml"
    shell.play(
        "/claim", name, "Spot", "I *glare*: hard", "Leave", story=yard, hero=hero, options=("--record", file)
    )
    assert f"- choose: Spot\n    claim: {name}\n    how: 'I *glare*: hard'" in file.read_text()
    file.write_text(
        file.read_text().replace(
            "  - choose: Leave", f"  - expect: {{says: you claim {name}}}\n  - choose: Leave"
        )
    )
    shell.run("test", file)


def test_the_api_claims_and_says_why_it_cannot(yard):
    game = lonehand.start(yard, "Mara")
    with pytest.raises(lonehand.BadChoice, match="What can: Irascible"):
        game.choose("Spot", claim="Detective", how="I look")
    with pytest.raises(lonehand.BadChoice, match="needs words"):
        game.choose("Creep", claim="Detective")
    game.choose("Creep", claim="detective", how="I look")
    game.choose("Creep")
    assert game.options == ["Roll with 2 saved", "Roll with 1 saved", "Roll with no saved"]
    game.choose("Roll", claim="Irascible", how="I glare")
    assert "I glare" in game.text and "Unseen." in game.text


@pytest.mark.parametrize(
    ("typed", "dice"),
    [
        ("", 6),
        ("1", 6),
        ("Roll", 6),
        ("Roll 1", 4),
        ("roll with 0", 3),
        ("Roll with no saved", 3),
        ("Roll with 2 s", 5),
    ],
)
def test_saved_successes_are_one_entry_in_plain_mode(shell, yard, typed, dice):
    shown = shell.play("Spot", "Invoke", "Creep", typed, story=yard)
    assert (
        "1. Roll with 3 saved (6 dice to beat 6, 95%; for fewer, type Roll 2, Roll 1 or Roll 0; default)\n\n>"
        in shown
    )
    faces = shown.partition("You roll Finesse: ")[2].partition(",")[0]
    assert len(faces.split()) == dice


def test_in_a_terminal_the_arrows_change_the_amount_and_keys_claim_and_note(shell, yard):
    with Console("play", yard, "--hero", "Mara", "--seed", 1, saves=shell.saves) as console:
        console.expect("c claim")
        console.press("c", "What will you claim?")
        console.press("2", "How does Detective help")
        console.press("I know his round" + ENTER, "Saved 2")
        console.read_on()
        console.press("1", "Roll with 2 saved")
        console.press(LEFT * 3, "Roll with no saved")
        console.press(RIGHT, "Roll with 1 saved")
        console.press(ENTER, "+ 1 (saved) = 4")
        console.read_on()
        console.press("n", "Write a note")
        console.press("so far, so good" + ENTER, "Note: so far, so good")


def test_an_iron_hero_has_no_undo_even_at_death(shell):
    shown = shell.play(
        "Walk on", "/undo", "Turn", "Jump", "/undo", "Set out", hero=shell.write("ida.yaml", IRON)
    )
    assert shown.count("There is no undo here.") == 2 and "Undo the last" not in shown
    assert shown.count("The Crossroads") == 2 and shell.hero("Ida")["iron"] is True
    game = lonehand.start(shell.story(), shell.folder / "ida.yaml")
    game.choose("Walk on")
    with pytest.raises(lonehand.BadChoice, match="iron"):
        game.undo()


def test_an_edit_takes_an_iron_hero_back_but_not_from_death(shell):
    deadly = CROSSROADS.replace("go: start}]", "go: pit}]") + "  pit: {end: death}\n"
    shell.play("Walk on", hero=shell.write("ida.yaml", IRON), story=shell.story(deadly))
    without_menu = deadly.replace("choices: [{say: Turn round, go: pit}]", "go: start")
    assert "Go back to" in shell.play("Yes", hero="Ida", story=shell.story(without_menu))
    shell.play("Walk on", "Turn", hero="Ida", story=shell.story(deadly))
    shown = shell.play("Yes", hero="Ida", story=shell.story())
    assert "Ida died here" in shown and "Go back to" not in shown and "Four roads meet." in shown


def test_the_hall_makes_a_hero_iron_in_mid_adventure_and_takes_notes(shell):
    shell.play("Walk on")
    typed = ["Pick a hero", "Mara", "/note rest here", "Make the", "", "Make the", "Yes", "Continue", "/undo"]
    shown = shell.run(typed=[*typed, "Turn", "Go home"])
    assert shown.count("is now an iron hero") == 1 and "There is no undo here." in shown
    assert shell.hero()["iron"] is True and "Note: rest here" in shell.run("hero", "journal", "Mara")


@pytest.mark.parametrize(("last", "iron"), [("", None), ("Make Wren iron", True)])
def test_creation_offers_iron_at_its_last_prompt(shell, last, iron):
    shown = shell.run(typed=["Create", "Wren", "Pool", "", "", "", "", last])
    assert shell.hero("Wren").get("iron") is iron and "how often it comes up" in shown


def test_tags_are_counted_by_ruleset(yard):
    story = read_adventure(yard)
    either = {"perception": 2, "endurance": 2, "medicine": 2, "stealth": 2, "combat": 2}
    assert count_tags([story, story], "pool") == either
    assert count_tags([story, story], "2d6") == either | {"evasion": 2}
    assert count_tags([story._replace(rules=("pool",))], "2d6") == {}


def test_a_cut_off_export_is_called_one_wherever_it_is_given(shell):
    shell.play("Walk on")
    cut = shell.write("cut-off.json", shell.run("hero", "export", "Mara")[:-200])
    for shown in (shell.play(hero=cut, status=1), shell.run("hero", "import", cut, status=1)):
        assert "is not a whole export: it has been cut off or changed at line" in shown
