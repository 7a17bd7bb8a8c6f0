import random
import subprocess
import sys

import pytest

from lonehand.career.hall import Hall
from lonehand.reader.adventure.story import read_adventure, read_heading
from lonehand.rulesets.registry import RULESETS
from lonehand.saves.storage import Memory
from lonehand.ui.console.disk import Disk
from lonehand.ui.flows.dialogue import Dialogue
from lonehand.ui.flows.hall import HallFlow
from tests.ui.shell import CROSSROADS, TOLL_BRIDGE, Shell


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


class Shelf(Disk):
    """A host with these adventures bundled, and no files."""

    paths = False

    def __init__(self, *paths):
        self.stories = {path.stem: read_adventure(path) for path in paths}
        self.headings = {path.stem: read_heading(path) for path in paths}

    def bundled(self):
        return self.headings

    def load(self, source):
        return self.stories[source]

    def deliver(self, data, filename):
        yield from ()

    def fetch(self):
        yield from ()


def test_the_flows_need_no_terminal_and_no_folder():
    code = "import sys, lonehand.ui.flows.hall, lonehand.ui.flows.dialogue; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"prompt_toolkit", "click", "filelock", "platformdirs", "numpy", "rich"} & set(loaded.split())


def test_three_presses_of_enter_reach_the_first_scene(shell):
    assert "Mrs Ludkin" in shell.run(typed=["", "", ""])
    assert "takes up the story" in shell.run(typed=[""])


def test_looking_at_a_ready_made_hero_saves_nothing(shell):
    assert "Irascible, rating 1" in shell.run(typed=["Pick", "Mara", "sheet", "back"])
    assert "No heroes" in shell.run("hero", "list")


def test_a_pool_hero_with_an_invented_trait(shell):
    invented = ["Invent", "Sly", "stealth", "deception", "That", "I grin", "Raise Finesse, lower Force"]
    output = shell.run(typed=["Create", "Zoë\x1b\x07", "Pool", *invented, "Bookish", "", "Yes"])
    assert "Finesse 4, Fortitude 3, Force 2, Etiquette 3, Insight 3, Health 6" in output
    assert "\x1b" not in output
    sly, bookish = shell.hero("Zoë")["traits"]
    assert (sly["tags"], sly["says"]) == (["stealth", "deception"], "I grin")
    assert bookish["levels"] == [{"raise": "insight", "lower": "force"}]


def test_a_2d6_hero_and_going_back_a_step(shell):
    moves = ["Raise Mind, lower Strength"] * 3 + ["/back", "Raise Agility, lower Personality", "Keep"]
    shell.run(typed=["Create", "Ann", "2d6", *moves, "One area", "Burglar", "Yes"])
    hero = shell.hero("Ann")
    assert hero["attributes"] == {"strength": 6, "agility": 9, "mind": 10, "personality": 7}
    assert [(area["name"], area["level"]) for area in hero["training"]] == [("Burglar", "mastery")]


def test_a_name_must_be_free_and_short(shell):
    shell.play()
    output = shell.run(typed=["Create", "MARA", "x" * 61, "\x07", "Quit"])
    assert "already a hero called MARA" in output
    assert "up to 60 characters" in output
    assert "By which rules?" in output


def test_a_path_is_remembered_and_its_endings_are_counted(shell):
    shell.run(typed=["Pick", "Mara", "Open an", f"'{shell.story()}'", "Go home"])
    output = shell.run(typed=["Endings", "Pick", "Bram", "The Crossroads"])
    assert "The Crossroads: 1 of 1\nHome (win)" in output
    assert "Four roads meet." in output


def test_an_adventure_that_has_moved_keeps_its_place(shell):
    shell.play("Walk on")
    (shell.folder / "moved").mkdir()
    moved = shell.story().rename(shell.folder / "moved" / "crossroads.yaml")
    output = shell.run(typed=["Continue", "Pick", "Mara", "Open an", moved], status=1)
    assert "The Crossroads cannot be opened" in output
    assert "It is muddy." in output


def test_the_next_of_a_campaign_is_suggested(shell):
    titles = {"a": "title: First", "b": "title: Aside", "c": "title: Sequel\nfollows: a"}
    paths = [shell.story(CROSSROADS.replace("title: The Crossroads", top), id) for id, top in titles.items()]
    dialogue = Dialogue(HallFlow(Hall(Memory()), Shelf(*paths)).flow())
    for typed in ("Pick", "Mara", "", "Go home"):
        dialogue.type(typed)
    assert dialogue.page.prompt.offer.entries[0].hint == "next: Sequel"
    dialogue.type("")
    assert dialogue.type("").lines[1].text == "Sequel"


def test_export_and_import_under_another_name(shell):
    shell.play("Go home")
    file = shell.folder / "mara.json"
    imported = ["Import", file, "Keep both", "mara", "Marah"]
    output = shell.run(typed=["Continue", "Export", file, "back", *imported, "journal"])
    assert "You are home." in output
    assert shell.hero("Marah") == shell.hero("Mara") | {"name": "Marah"}


def test_a_hero_at_rest_can_be_visited(shell):
    shell.play("Jump", "Lay")
    assert "Four roads meet." in shell.run(typed=["Heroes at rest", "Mara", "journal"])


@pytest.mark.parametrize("seed", range(8))
def test_no_run_of_answers_breaks_the_game_or_makes_an_illegal_hero(shell, seed):
    chance, hall = random.Random(seed), Hall(Memory())
    dialogue = Dialogue(HallFlow(hall, Shelf(TOLL_BRIDGE, shell.story()), seed).flow())
    for _ in range(500):
        prompt = dialogue.page.prompt
        if prompt.commands and chance.random() < 0.1:
            page = dialogue.command(chance.choice(prompt.commands))
        elif prompt.offer:
            page = dialogue.type(str(chance.randint(1, len(prompt.offer.entries))))
        else:
            page = dialogue.type("".join(chance.choices("aZ *<猫\x1b:/", k=chance.randint(0, 4))))
        assert not any("\x1b" in line.text for line in page.lines)
        assert all(
            "division" in line.text or "zero" in line.text for line in page.lines if line.kind == "problem"
        )
    dialogue.close()
    assert not any(record.hero.flaws() for record in hall.heroes())


def test_going_back_holds_after_a_notice_that_comes_only_once(shell):
    shell.play("Walk on", "Turn round")
    (save,) = shell.saves.glob("mara-*-1.json")
    save.write_text("{")
    output = shell.run("play", shell.story(), typed=["Create", "Ann", "/back", "Bea", "Pool"])
    assert output.count("its backup is in use") == 1
    assert "Bea's first Trait" in output


def visit(*paths):
    return Dialogue(HallFlow(Hall(Memory()), Shelf(*paths), 1).flow())


def after(dialogue, *typed):
    return [dialogue.type(each) for each in typed][-1]


def test_going_back_brings_back_what_was_typed(shell):
    dialogue = visit(shell.story())
    assert after(dialogue, "Create", "Wren", "/back").prompt.draft == "Wren"
    assert after(dialogue, "Ann", "Pool", "Invent").prompt.draft == ""


def test_tags_keep_their_numbers_and_a_second_pick_drops_one(shell):
    dialogue = visit(shell.story())
    before = after(dialogue, "Create", "Wren", "Pool", "Invent", "Sly").prompt.offer.entries
    now = after(dialogue, "stealth").prompt.offer.entries
    assert [each.label for each in now] == [*(each.label for each in before), "That is all"]
    assert after(dialogue, "lore", "stealth").prompt.question == "Sly helps with lore. What else?"


def test_keeping_a_place_goes_back_to_the_heros_menu(shell):
    dialogue = visit(shell.story(), TOLL_BRIDGE)
    page = after(dialogue, "Pick", "Mara", "The Cross", "/hall", "Pick", "Mara", "The Toll", "No")
    assert page.prompt.question == "Where will Mara go?"


def test_the_hall_tells_of_an_advancement_that_waits(shell):
    dialogue = visit(shell.story(), TOLL_BRIDGE)
    after(dialogue, "Pick", "Bram", "The Cross", "Go home")
    # The third adventure survived brings a new Expertise.
    assert "advancement" not in after(dialogue, "", "The Cross", "Go home").prompt.offer.entries[0].hint
    page = after(dialogue, "", "The Cross", "Go home", "Decide later")
    assert page.prompt.offer.entries[0].hint == "next: The Toll Bridge; an advancement is waiting"
    assert dialogue.type("Pick").prompt.offer.entries[0].hint.endswith("survived; an advancement is waiting")


def test_endings_found_lists_the_adventures_with_none(shell):
    page = after(visit(shell.story(), TOLL_BRIDGE), "Pick", "Mara", "The Cross", "Go home", "Endings")
    found = ["The Crossroads: 1 of 1", "Home (win)", "None found yet", "The Toll Bridge"]
    assert [each.text for each in page.lines[2:]] == found


def test_a_tie_is_explained_once_before_the_first_decision_in_it(shell):
    tied = "title: Tie\nfoes: {dog: {name: Dog, finesse: 3, health: 9}}\nscenes:\n"
    tied += "  yard: {text: A dog., fight: {foes: [dog]}, success: out, failure: out}\n"
    dialogue = visit(shell.story(tied + "  out: {text: Over., end: win}\n"))
    tip = RULESETS["pool"].wording.tips["pool tie"]
    assert tip in [each.text for each in after(dialogue, "Pick", "Mara", "Tie").lines]
    assert tip not in [each.text for each in after(dialogue, "Break off").lines]
