"""What sync tools do to a save folder."""

import json

import pytest

from lonehand.career.hall import Hall
from lonehand.saves.errors import Conflict, JournalAhead, JournalShort
from lonehand.saves.storage import Memory
from tests.career.playing import begun, choose, reopened, said, values

ADDITIONS = {
    "Dropbox": " (Ann's conflicted copy 2026-03-01)",
    "Dropbox in German": " (In Konflikt stehende Kopie von Jörg 2026-03-01)",
    "Nextcloud": " (conflicted copy 2026-03-01 101500)",
    "ownCloud": "_conflict-20260301-101500",
    "Syncthing": ".sync-conflict-20260301-101500-ABCDEFG",
    "OneDrive": "-DESKTOP-4F2K9",
    "OneDrive, twice": "-laptop-2",
    "iCloud": " 2",
    "Google Drive": " (1)",
}
KEY = "bram-668741417bb3-1"
SAVE, JOURNAL = f"{KEY}.json", f"{KEY}.journal.jsonl"


def miles(last):
    return [f"Mile {mile}." for mile in range(last + 1)]


def device(*moves):
    """A storage in which Bram has set out and made these moves."""
    storage = Memory()
    with begun(storage=storage)[1] as career:
        for move in moves:
            career.undo() if move == "undo" else choose(career, move)
    return storage


def opened(storage):
    hall = Hall(storage)
    return hall, reopened(hall, hall.open("Bram"))


@pytest.mark.parametrize("older", [["Walk"], ["Walk", "Walk", "undo"]])
def test_an_older_save_sets_the_newer_journal_aside_once(older):
    storage = device(*older, "Walk", "Walk", "Walk")
    newer = bytes(storage.files[JOURNAL])
    storage.files[SAVE] = device(*older).files[SAVE]
    hall, career = opened(storage)
    assert hall.notices() == [JournalAhead(f"{KEY}.set-aside-1.jsonl", 3)]
    assert storage.files[f"{KEY}.set-aside-1.jsonl"] == newer
    career = reopened(hall, choose(career, "Walk"))
    assert (said(career.journal), hall.notices()) == (miles(2), [])


def test_when_the_newer_save_arrives_after_all_it_has_its_journal_again():
    storage = device(*["Walk"] * 4)
    newer = storage.files[SAVE]
    storage.files[SAVE] = device("Walk").files[SAVE]
    opened(storage)[1].close()
    storage.files[SAVE] = newer
    hall, career = opened(storage)
    assert (said(career.journal), hall.notices()) == (miles(4), [])


def test_nothing_is_cut_while_it_cannot_be_set_aside(monkeypatch):
    storage = device(*["Walk"] * 4)
    newer, extend = bytes(storage.files[JOURNAL]), storage.extend
    storage.files[SAVE] = device("Walk").files[SAVE]

    def refusing(name, size, data):
        if name != JOURNAL:
            raise OSError("Full")
        extend(name, size, data)

    monkeypatch.setattr(storage, "extend", refusing)
    _, career = opened(storage)
    career.undo()
    assert (said(choose(career, "Walk").journal), storage.files[JOURNAL]) == (miles(1), newer)


@pytest.mark.parametrize("undone", [1, 3])
def test_what_undo_has_struck_is_no_news(undone):
    storage = device("Walk", "Walk", "Walk", *["undo"] * undone)
    hall = Hall(storage)
    hall.rename(hall.rename(hall.named("Bram"), "Abe"), "Bram")
    choose(reopened(hall, hall.open("Bram")), "Arrive")
    assert (hall.notices(), [name for name in storage.files if "aside" in name]) == ([], [])


@pytest.mark.parametrize(("moves", "news"), [(["Walk"], 1), (["Walk", "Walk", "undo"], 0)])
def test_format_1_loses_no_line_and_does_not_tell_of_an_undo(moves, news):
    storage, save = device("Walk", "Walk"), json.loads(device(*moves).files[SAVE])
    del save["journal"]["struck"], save["revision"]
    storage.files[SAVE] = bytearray(json.dumps(save | {"format": 1}).encode())
    hall, career = opened(storage)
    assert (said(career.journal), len(hall.notices())) == (miles(1), news)
    assert b"Mile 2." in storage.files[f"{KEY}.set-aside-1.jsonl"]


@pytest.mark.parametrize(("lines", "missing"), [([0, 1], 2), ([], 4), ([0, 2, 3, 4], 1)])
def test_a_short_journal_is_reported(lines, missing):
    storage = device(*["Walk"] * 4)
    rows = storage.files[JOURNAL].splitlines(keepends=True)
    storage.files[JOURNAL] = bytearray(b"".join(rows[index] for index in lines))
    hall = Hall(storage)
    for _ in ("before it is opened", "after"):
        hall.export(hall.named("Bram"))
        assert hall.notices() == [JournalShort(JOURNAL, missing)]
        hall.open("Bram").close()
        assert 3 in lines or hall.notices() == [JournalShort(JOURNAL, missing)]


@pytest.mark.parametrize("tool", ADDITIONS)
@pytest.mark.parametrize("journal", ["copied too", "won", "won, and the hero was opened", "numbered apart"])
def test_a_conflicted_copy_is_noticed_and_comes_with_its_journal(tool, journal):
    storage, other, addition = device("Walk", "Turn back"), device(*["Walk"] * 4), ADDITIONS[tool]
    copy = f"{KEY}{addition}.json"
    storage.files[copy] = other.files[SAVE]
    storage.files[f"{KEY}.backup{addition}.json"] = other.files[f"{KEY}.backup.json"]
    names = {"copied too": f"{KEY}.journal{addition}.jsonl", "numbered apart": f"{KEY}.journal 7.jsonl"}
    storage.files[names.get(journal, JOURNAL)] = other.files[JOURNAL]
    if "opened" in journal:
        Hall(storage).open("Bram").close()
    hall = Hall(storage)
    assert (len(hall.heroes()), len(hall.heroes()), hall.notices()) == (1, 1, [Conflict(copy)])
    (file,) = hall.conflicts.files()
    hall.admit(hall.conflicts.read(file), copy, "Abe")
    career = reopened(hall, hall.open("Abe"))
    assert (values(career), said(career.journal), hall.notices()) == ({"steps": 4}, miles(4), [])
    hall.conflicts.settle(file)
    assert (hall.conflicts.files(), storage.files[f"{KEY}.settled-1.json"]) == ([], other.files[SAVE])


def test_a_save_whose_journal_lost_the_conflict_gets_it_back():
    storage, other = device(*["Walk"] * 3), device("Walk", "Turn back")
    storage.files[f"{KEY}.journal (1).jsonl"] = storage.files[JOURNAL]
    storage.files[JOURNAL] = other.files[JOURNAL][:]
    assert said(opened(storage)[1].journal) == miles(3)
    assert storage.files[f"{KEY}.set-aside-1.jsonl"] == other.files[JOURNAL]


def test_a_copy_that_is_the_same_as_its_save_is_no_conflict():
    storage = device("Walk")
    storage.files[f"{KEY} 2.json"] = storage.files[SAVE]
    assert opened(storage)[0].notices() == []
