"""Two halls on one storage, and the hall's ways to replace, rename and delete a hero."""

from dataclasses import replace

import pytest

from lonehand.career.hall import Hall
from lonehand.saves.storage import Memory
from lonehand.ui.flows.dialogue import Dialogue
from lonehand.ui.flows.downloads import file_stem
from lonehand.ui.flows.hall import HallFlow
from lonehand.ui.flows.heroes import pick_for
from tests.play.stories import BRAM
from tests.reader.desk import drafted
from tests.ui.shell import CROSSROADS, Shell
from tests.ui.test_hall import Shelf


class Desk(Shelf):
    """It keeps the last file that it was handed, and offers that for import."""

    def deliver(self, data, filename):
        self.file = data, filename
        yield from ()

    def fetch(self):
        yield from ()
        return self.file


class Window:
    def __init__(self, storage, host):
        self.dialogue = Dialogue(HallFlow(Hall(storage), host, 1).flow())

    def type(self, *typed):
        """All that is shown in answer."""
        pages = [self.dialogue.type(each) for each in typed]
        assert not any(page.again for page in pages), pages
        return "\n".join(line.text for page in pages for line in page.lines)

    @property
    def prompt(self):
        return self.dialogue.page.prompt

    @property
    def labels(self):
        return [entry.label for entry in self.prompt.offer.entries]


@pytest.fixture
def storage():
    return Memory()


@pytest.fixture
def host(tmp_path):
    return Desk(Shell(tmp_path).story())


@pytest.fixture
def window(storage, host):
    """Opens one, and types in it."""

    def open(*typed, storage=storage):
        opened = Window(storage, host)
        opened.type(*typed)
        return opened

    return open


def saves(storage):
    return {name: bytes(data) for name, data in storage.files.items() if not name.startswith("hall.")}


SET_OUT = ("Pick", "Mara", "The Cross", "/hall")
MENU = ("Pick", "Mara")
ELSEWHERE = {
    "Now: 1 adventure survived": ("Continue", "Go home"),
    "laid to rest": ("Continue", "Jump", "Lay"),
    "deleted": (*MENU, "Delete", "Yes"),
    "deleted in": (*MENU, "Delete", "Yes", "Deleted", "Mara", "Erase", "Yes"),
    "replaced": (*MENU, "Export", "/back", "Import", "Replace"),
}
STALE = {
    "continue at the door": ((), "Continue"),
    "continue at the menu": (MENU, "Continue"),
    "rename": ((*MENU, "Rename"), "Marah"),
    "delete": ((*MENU, "Delete"), "Yes"),
    "pick": (("Pick",), "Mara"),
}


@pytest.mark.parametrize("change", ELSEWHERE)
@pytest.mark.parametrize("action", STALE)
def test_a_stale_action_changes_nothing_and_says_why(storage, window, action, change):
    window(*SET_OUT)
    way, last = STALE[action]
    stale = window(*way)
    window(*ELSEWHERE[change])
    before = saves(storage)
    said = stale.type(last)
    assert (change in said, said.count("in another window"), saves(storage)) == (True, 1, before)
    assert stale.prompt.question in ("The hall", "Where will Mara go?")


def test_a_stale_continue_goes_on_from_the_latest_place_under_the_latest_name(window):
    stale = window(*SET_OUT)
    window("Continue", "Walk on", "/hall", *MENU, "Rename", "Marah")
    said = stale.type("Continue")
    assert "Mara has been renamed Marah" in said and "It is muddy." in said


@pytest.mark.parametrize(
    "elsewhere", [("Take an", "Burglar"), ("The Cross", "Decide", "/hall"), ("Delete", "Yes")]
)
def test_a_stale_advancement_is_not_taken(storage, window, elsewhere):
    Hall(storage).enrol(replace(BRAM, points=3))
    stale = window("Continue")
    window("Continue").type(*elsewhere)
    before = saves(storage)
    assert "in another window" in stale.type("Take an")
    assert saves(storage) == before and "Take an advancement" not in stale.labels


def test_a_ready_made_hero_who_has_been_saved_meanwhile_is_not_played_unseen(window):
    stale = window(*MENU)
    window("Pick", "Mara", "The Cross", "Go home")
    assert "A hero called Mara has been saved in another window" in stale.type("The Cross")
    assert stale.prompt.question == "Where will Mara go?"


MADE = ("Create", "Ann", "2d6", "Keep", "One area", "Burglar")


@pytest.mark.parametrize("way", [(), ("Pick",)])
def test_a_hero_whose_name_has_just_been_taken_is_kept_under_another(storage, window, way):
    stale = window(*way, *MADE)
    Hall(storage).enrol(replace(BRAM, name="ANN"))
    stale.type("Yes")
    assert "already a hero called Ann" in stale.type("Ann")
    stale.type("Bea")
    hall = Hall(storage)
    assert [each.hero.training[0].name for each in hall.heroes()] == ["Blacksmith", "Burglar"]
    assert hall.last_played().hero.name == "Bea"


def test_picking_for_one_adventure_looks_again_too(storage):
    hall, picked = Hall(storage), []

    def flow():
        picked.append((yield from pick_for(Hall(storage), drafted(f"{CROSSROADS}rules: 2d6\n").value)))

    record = hall.enrol(replace(BRAM, name="Cy"))
    dialogue = Dialogue(flow())
    hall.delete(record)
    assert "Cy has been deleted" in dialogue.type("Cy").lines[-1].text
    for typed in ("Create", "Ann", *MADE[3:]):
        dialogue.type(typed)
    hall.enrol(replace(BRAM, name="Ann"))
    dialogue.type("Yes")
    dialogue.type("Bea")
    assert [(hero.name, hero.training[0].name) for hero in picked] == [("Bea", "Burglar")]


def test_a_hero_comes_back_under_their_own_name(window):
    home = window(*SET_OUT, *MENU, "Export", "/back")
    window("Import", "Continue", "Walk on", "/hall", *MENU, "Export", storage=Memory())
    assert "The one that arrives is further on." in home.type("Import")
    assert home.prompt.lasting
    assert "It is muddy." in home.type("Replace", "/back", "Continue")
    assert "The one here is further on." in home.type("/hall", "Deleted", "Mara", "Bring")
    assert "Four roads meet." in home.type("Replace", "Continue")


def test_a_replacement_asks_again_if_the_hero_has_been_played_meanwhile(window):
    stale = window(*SET_OUT, *MENU, "Export", "/back", "Import")
    window("Continue", "Walk on", "/hall")
    assert "The one here is further on." in stale.type("Replace")
    assert stale.prompt.question == "Which Mara will you keep?"


@pytest.mark.parametrize(
    "way", [(*MENU, "Delete"), ("Import",), (*MENU, "Delete", "Yes", "Deleted", "Mara", "Erase")]
)
def test_enter_alone_deletes_replaces_and_erases_nothing(storage, window, way):
    asking = window(*SET_OUT, *MENU, "Export", "/back", *way)
    before = saves(storage)
    assert asking.prompt.lasting
    asking.type("")
    assert saves(storage) == before


def test_a_conflicted_copy_is_imported_from_the_hall(storage, window):
    other = Memory()
    window(*SET_OUT)
    window(*SET_OUT, "Continue", "Walk on", "/hall", storage=other)
    for name, data in saves(other).items():
        storage.files[name.replace(".json", " (conflicted copy).json")] = data
    home = window()
    assert "conflicted copy of a save" in home.dialogue.page.lines[-1].text
    assert "arrives is further on" in home.type("Conflicted", "1", "Import")
    assert "Four roads meet." in home.type("Replace", "/journal")
    home.type("/back")
    assert "Conflicted copies" not in home.labels


def test_a_hero_with_nowhere_to_go_is_not_imported_but_one_already_here_is_listed(storage, tmp_path):
    host, other = Desk(Shell(tmp_path).story("rules: [pool]" + CROSSROADS)), Hall(Memory())
    host.file = other.export(other.enrol(BRAM)), "bram.json"
    home = Window(storage, host)
    assert "Bram uses the 2d6 rules, and the adventures here are for pool heroes" in home.type("Import")
    assert saves(storage) == {}
    Hall(storage).enrol(BRAM)
    home.type("Pick", "Bram")
    assert "Export the hero" in home.labels


def test_a_name_that_cannot_be_seen_is_asked_for_again(host, window):
    home = window("Create")
    assert "can be seen" in home.type("\u3164")
    home.type("/back", *SET_OUT, *MENU, "Export", "Rename")
    assert "can be seen" in home.type("\u200b")
    host.file = host.file[0].replace(b'"Mara"', rb'"\u200b"'), "blank.json"
    home.type("/back", "/back", "Import", "Seen", "/back")
    assert home.labels[0] == "Continue as Seen"


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("मीरा देवी", "मीरा-देवी"),
        ("น้ำผึ้ง", "น้ำผึ้ง"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("../a: b?", "a-b"),
        ("\u2764\ufe0f", "hero"),
        ("Con", "Con-hero"),
    ],
)
def test_a_suggested_file_name_keeps_its_marks(name, stem):
    assert file_stem(name) == stem
