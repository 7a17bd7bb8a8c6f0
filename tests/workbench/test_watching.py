import re
import time
from pathlib import Path

import pytest

import lonehand
from lonehand.ui.console.front import Front
from lonehand.workbench.proving import Prover
from lonehand.workbench.watching import Watch
from tests.ui.console import END, ENTER, Console
from tests.ui.shell import TOLL_BRIDGE


class Author(Front):
    """Types each line of a script, and saves each edit, which is a pair of the old text and the new."""

    def __init__(self, script):
        self.script, self.lines = list(script), []

    def show(self, lines):
        self.lines += [line.text for line in lines]

    def ask(self, dialogue, poll):
        poll()
        self.prompt = dialogue.page.prompt
        deed = self.script.pop(0) if self.script else "/quit"
        if isinstance(deed, str):
            dialogue.type(deed)
            return
        path = Path("toll-bridge.yaml")
        assert deed[0] in path.read_text()
        path.write_text(path.read_text().replace(*deed))
        self.lines = []
        poll()
        poll()
        pytest.fail("the edit went unnoticed")


@pytest.fixture
def watch(write):
    """What was shown since the last edit, and the labels of the last menu."""

    def cast(story):
        yield from ()
        return lonehand.load_hero("mara")

    def watch(*script):
        author, path = Author(script), Path("toll-bridge.yaml")
        Watch(path, lambda: lonehand.load(path), cast, 1).play(author)
        entries = author.prompt.offer.entries if author.prompt.offer else ()
        return "\n".join(author.lines), [entry.label for entry in entries if entry.locked is None]

    return watch


@pytest.mark.parametrize("before", [(), ("Look", "Invoke")])
def test_the_first_scene_is_told_again_in_the_new_words(watch, before):
    text, labels = watch(*before, ("an onion", "a pickled egg"))
    assert "a pickled egg" in text and "an onion" not in text
    assert ("Pay him" in labels) == bool(before)


def test_a_later_scene_keeps_its_place_and_what_the_hero_has(watch):
    text, labels = watch("Look", "Invoke", "Go down", ("chest deep", "ankle deep"), "/undo")
    assert "ankle deep" in text
    assert labels[0] == "Pay him" and "Look round the woodshed" not in labels


@pytest.mark.parametrize("edit", [("go: ford", "go: too_late"), ("Go down to", "Slide down to")])
def test_the_place_is_kept_when_the_way_there_has_changed(watch, edit):
    assert watch("Go down", edit)[1][-1] == "Wade in now"


def test_problems_are_shown_until_they_are_mended(watch):
    text, labels = watch("Go down", ("go: dawn", "go: dwn"), "1")
    assert "did you mean `dawn`?" in text and not labels


def test_after_the_mending_the_game_goes_on(watch):
    assert watch("Go down", ("go: dawn", "go: dwn"), ("go: dwn", "go: dawn"))[1][-1] == "Wade in now"


def test_an_edit_after_the_ending_goes_back_to_the_last_decision(watch):
    text, labels = watch("Look", "Invoke", "Pay", ("a light in", "a candle in"), "Pay")
    assert "a candle in her window" in text and labels == ["Start again", "Quit"]


def rewritten(text):
    """With another scene in place of the ford."""
    text = re.sub(r"(?s)  ford:\n.*?\n\n", "  shallows:\n    choices: [{say: Paddle, go: dawn}]\n\n", text)
    return text.replace(": ford", ": shallows")


BOOK = TOLL_BRIDGE.read_text()
REWRITTEN = (BOOK, rewritten(BOOK))


def test_a_place_that_is_gone_is_named(watch):
    text, labels = watch("Go down", REWRITTEN, "Go back")
    assert '"ford" is gone' in text and labels[-1] == "Go down to the ford"
    assert "`was: ford`" in text and "the save" not in text


def test_adding_was_as_advised_brings_the_place_back(watch):
    labels = watch("Go down", REWRITTEN, ("  shallows:\n", "  shallows:\n    was: ford\n"))[1]
    assert labels[-1] == "Paddle"


def test_a_scene_that_is_only_renamed_is_followed(watch):
    assert watch("Go down", ("ford", "shallows"))[1][-1] == "Wade in now"


RICH = ("{start: 1,", "{start: 5,")


@pytest.mark.parametrize("before", [(), ("Go down", "/undo"), ("Go down",)])
def test_a_new_start_is_taken_up_and_the_place_is_kept(watch, before):
    labels = watch(*before, RICH, *["/undo"] * (len(before) == 1))[1]
    assert "Pay him" in labels


def test_a_new_start_that_would_lose_the_place_waits_for_a_new_game(watch):
    edits = [("say: Go down to the ford", "say: Slide to the ford"), RICH]
    text, labels = watch("Go down", *edits)
    assert "changed the start of coins" in text and labels[-1] == "Wade in now"


@pytest.mark.parametrize(("wish", "last"), [("Start again", "Go down to the ford"), ("Go on", "Wade in now")])
def test_the_game_can_be_started_again_at_any_menu(watch, wish, last):
    assert watch("Go down", "/back", wish)[1][-1] == last


def test_a_new_trap_is_shown_soon_after_the_save_and_the_game_goes_on(write):
    class Patient(Author):
        def ask(self, dialogue, poll):
            if self.script and self.script[0] is None:
                self.script.pop(0)
                for _ in range(1200):
                    time.sleep(0.05)
                    poll()
            super().ask(dialogue, poll)

    def cast(story):
        yield from ()
        return lonehand.load_hero("bram")

    path, pit = Path("toll-bridge.yaml"), "scenes:\n  pit: {choices: [{say: Shout, text: Echo.}]}\n"
    path.write_text("title: T\n" + pit + "  a: {choices: [{say: Jump, go: b}]}\n  b: {end: win}\nstart: a\n")
    author = Patient([("go: b", "go: pit"), None, "Jump"])
    Watch(path, lambda: lonehand.load(path), cast, 1, Prover(path)).play(author)
    assert any("error softlock: the player can be caught in scene `pit`" in line for line in author.lines)
    assert [entry.label for entry in author.prompt.offer.entries] == ["Shout"]


def test_a_claim_is_made_again_when_the_scene_is_played_again(watch):
    claim = ("/claim", "Irascible", "Look", "I kick the logs over.")
    text, labels = watch(*claim, ("two coins", "two pennies"), "/journal")
    assert "two coins" not in text
    assert "two pennies" in text and "I kick the logs over." in text and "you claim Irascible" in text
    assert "Mention the second toll book" in labels


PEN = """\
title: Pen
foes: {bird: {name: The gander, health: 30, force: 1, finesse: 1}}
scenes:
  pen: {text: Feathers fly., fight: bird, success: gate, failure: gate}
  gate: {text: What has a neck?, ask: [{answer: bottle, go: won}], otherwise: {text: Wrong.}}
  won: {end: win}
"""


@pytest.fixture
def pen(tmp_path):
    """Bram at the terminal, in the fight, and a way to save an edit and wait for some words."""
    path = tmp_path / "pen.yaml"
    path.write_text(PEN)

    def save(old, new, until):
        path.write_text(path.read_text().replace(old, new))
        console.expect(until)
        return console.text.rpartition("saved, and read again.")[2]

    with Console("play", path, "--watch", "--hero", "bram", "--seed", 1, saves=tmp_path / "saves") as console:
        console.step("")
        yield console, save


def test_an_edit_in_or_after_a_fight_shows_the_prompt_in_the_new_words_and_no_old_rolls(pen):
    console, save = pen
    for _ in range(4):
        console.step(ENTER)
        console.read_on()
    left = re.findall(r"has (\d+) Health left", console.text)[-1]
    shown = save("gander", "swan", "› 1 Roll to strike the swan")
    assert "A fight with the swan." in shown and f"{left}/30" in shown
    assert "gander" not in shown and "You roll" not in shown
    while "Type your answer" not in console.text:
        console.step(ENTER)
    shown = save("a neck", "a cork", "What has a cork?")
    assert "Type your answer" in shown and "swan" not in shown and "a neck" not in shown
    console.press("/quit" + ENTER, "This was practice")
    # A terminal that does not say where its cursor is would hold up each key for a second.
    assert b"\x1b[6n" not in console.raw


def test_each_save_is_taken_up_while_the_pager_waits(pen):
    console, save = pen
    many = f"[{', '.join(f'Line {number}.' for number in range(60))}]"
    save("Feathers fly.", many, "Space more")
    save("success: gate", "success: gaet", "did you mean `gate`?")
    save("gaet", "gate", "Space more")
    save(many, "Down drifts.", "Down drifts.")
    console.expect("› 1 Roll to strike")
    console.step("h")
    console.step(END)
    save("Down drifts.", "Down settles.", "Down settles.")
    console.expect("› 1 Roll to strike")


def test_the_prover_tells_of_a_story_that_cannot_be_won(tmp_path):
    path, sent = tmp_path / "door.yaml", []
    path.write_text("title: T\nscenes:\n  a: {choices: [{say: Go, go: b}]}\n  b: {end: loss}\n")
    prover = Prover(path)
    prover.start(lonehand.load_hero("bram"))
    for _ in range(1200):
        if sent := prover.news():
            break
        time.sleep(0.05)
    prover.stop()
    assert len(sent) == 1 and "warning unwinnable" in sent[0]


def test_an_edit_to_whose_story_it_is_casts_it_afresh(write):
    path = Path("toll-bridge.yaml")
    wick = "heroes: {name: Wick, rules: 2d6, training: [Blacksmith, Drover]}"

    def cast(story):
        yield from ()
        return story.heroes[0]

    def sheet_after(*edit):
        path.write_text(f"title: T\n{wick}\nscenes: {{a: {{choices: [{{say: Wait}}]}}}}\n")
        Watch(path, lambda: lonehand.load(path), cast, 1).play(author := Author(["Wait", edit, "/sheet"]))
        return "\n".join(author.lines)

    assert "Poacher" in sheet_after("Drover", "Poacher")
    assert "How things stand" in sheet_after(wick, "rules: none\nsheet: Calm.")
