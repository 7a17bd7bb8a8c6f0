from random import Random

import pytest

from lonehand.saves.journal import Journal
from lonehand.saves.record import JournalEntry
from lonehand.saves.storage import Memory
from tests.career.playing import said


def entries(*texts):
    return [("prose", [(text, "")]) for text in texts]


def filed(*texts):
    storage = Memory()
    journal = Journal(storage, "j")
    journal.add(entries(*texts))
    journal.file()
    return storage, journal


def test_it_behaves_as_a_list_does():
    random, storage, model = Random(1), Memory(), []
    journal = Journal(storage, "j")
    for turn in range(300):
        match random.choice(["add", "add", "add", "strike", "file", "reopen"]):
            case "add":
                texts = [f"{turn} é\n" * random.choice([0, 1, 9, 900]) for _ in range(random.randrange(3))]
                journal.add(entries(*texts))
                model += texts
            case "strike":
                del model[max(0, len(model) - random.randrange(4)) :]
                journal.strike(len(model))
            case "file":
                journal.file()
            case "reopen":
                journal = Journal(storage, "j", journal.kept, journal.latest)
        assert [entry.text for entry in journal.last(5)] == model[-5:]
    assert (said(journal), len(journal), journal.last(0)) == (model, len(model), [])


def test_styles_are_kept_and_control_characters_are_not():
    storage, journal = filed()
    journal.add([("roll", [("a\x1b[2J\x9b\ud800", ""), ("7", "hit")])])
    journal.file()
    assert storage.files["j"] == b'[1, "roll", "a[2J", ["7", "hit"]]\n'
    storage.files["j"] += b'[2, "\\u001bprose", "b\\u0007"]\n'
    expected = [JournalEntry("roll", (("a[2J", ""), ("7", "hit"))), JournalEntry("prose", (("b", ""),))]
    assert Journal(storage, "j", 2).entries() == expected


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda data: data.replace(b"\n", b"\r\n"), "abc"),
        (lambda data: b"\xef\xbb\xbf" + data.rstrip(), "abc"),
        (lambda data: data.replace(b'"b"', b'"B, at length"'), ["a", "B, at length", "c"]),
        (lambda data: data.replace(b'"b"]', b'"b'), "ac"),
        (lambda data: data + b'[4, "prose", "str', "abc"),
        (lambda data: data + b'[4, "prose", "struck"]\n', "abc"),
        (lambda data: data + b"[]\n{}\n[4]\n[true, 1]\n\n\xff\n", "abc"),
        (lambda data: b"", ""),
    ],
)
def test_a_changed_file_loses_only_what_was_spoilt(change, left):
    storage, _ = filed("a", "b", "c")
    storage.files["j"] = bytearray(change(storage.files["j"]))
    journal = Journal(storage, "j", 3)
    journal.add(entries("d"))
    journal.file()
    assert said(Journal(storage, "j", 4)) == [*left, "d"]


def test_what_cannot_be_read_is_not_cut():
    storage, journal = filed("a")
    storage.files["j"] = bytearray(b"My own notes")
    journal.add(entries("b"))
    journal.file()
    assert storage.files["j"] == b'My own notes\n[2, "prose", "b"]\n'


def test_its_end_is_reached_without_reading_the_rest(monkeypatch):
    storage, journal = filed(*["A line of the story."] * 5000)
    starts, read = [], storage.read
    monkeypatch.setattr(storage, "read", lambda name, start=0: starts.append(start) or read(name, start))
    assert len(journal.last(10)) == 10
    journal.strike(4990)
    journal.add(entries("Another."))
    journal.file()
    assert min(starts) > 0.95 * storage.size("j")
