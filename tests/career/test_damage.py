"""Torn, newer and tampered saves, and a disk that will not take one."""

import copy
import errno
import json
import os
import shutil
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from lonehand.career.hall import Hall
from lonehand.parsing.problems import Unreadable
from lonehand.play.moments import Fault
from lonehand.saves.errors import (
    CannotRead,
    Damaged,
    JournalAhead,
    NotSaved,
    Recovered,
    SavedAgain,
    SaveError,
    TooNew,
)
from lonehand.saves.folder import Folder
from lonehand.saves.storage import Memory
from tests.career.playing import ICE_HOUSE, ROAD, SAMPLES, begun, choose, reopened, said, values, wander
from tests.play.stories import BRAM, MARA


@pytest.fixture
def walked(tmp_path):
    """Bram has walked three miles. Gives his save's path."""
    _, career = begun(storage=Folder(tmp_path))
    choose(career, "Walk", "Walk", "Walk").close()
    return tmp_path / f"{career.record.key}.json"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".lock"}


def resumed(hall):
    career = hall.open("Bram")
    career.resume(ROAD)
    return career


TEARS = {
    "cut short": lambda data: data[: len(data) // 2],
    "empty": lambda data: b"",
    "zeros": lambda data: bytes(len(data)),
    "not text": lambda data: b"\xff\xfe\xfa" + data,
    "a list": lambda data: b"[]",
    "null": lambda data: b"null",
    "no hero": lambda data: b'{"format": 1}',
    "format as text": lambda data: data.replace(b'"format": ', b'"format": "2", "was": '),
    "too deep": lambda data: b"[" * 200_000,
    "a huge number": lambda data: data.replace(b'"seed": 1', b'"seed": ' + b"9" * 5000),
    "an illegal hero": lambda data: data.replace(b'"strength": 10', b'"strength": 12'),
    "a mistyped key": lambda data: data.replace(b'"vars"', b'"vats"'),
    "dice as text": lambda data: data.replace(b'"dice": 0', b'"dice": "0"'),
}


@pytest.mark.parametrize("tear", TEARS)
def test_a_torn_save_is_set_aside_and_the_backup_used(walked, tear):
    torn = TEARS[tear](walked.read_bytes())
    walked.write_bytes(torn)
    hall = Hall(Folder(walked.parent))
    career = resumed(hall)
    notice, ahead = hall.notices()
    assert b"Mile 3." in Path(ahead.aside).read_bytes()
    assert (type(notice), notice.where, Path(notice.aside).read_bytes()) == (Recovered, str(walked), torn)
    assert values(career) == {"steps": 2}
    career = reopened(hall, choose(career, "Walk", "Walk"))
    assert said(career.journal) == [f"Mile {mile}." for mile in range(5)]
    assert hall.notices() == []


def test_each_torn_save_is_kept(walked):
    for torn in (b"one", b"two"):
        walked.write_bytes(torn)
        assert len(Hall(Folder(walked.parent)).heroes()) == 1
    assert {b"one", b"two"} <= {*contents(walked.parent).values()}


def test_a_missing_save_is_taken_from_its_backup(walked):
    walked.unlink()
    hall = Hall(Folder(walked.parent))
    assert values(resumed(hall)) == {"steps": 2}
    aside = str(walked.with_suffix(".set-aside-1.jsonl"))
    assert hall.notices() == [Recovered(str(walked), None), JournalAhead(aside, 1)]


def test_with_no_good_backup_both_are_set_aside_and_the_name_is_free(walked):
    walked.write_bytes(walked.read_bytes().replace(b'"dice": 0', b'"dice": -1'))
    walked.with_suffix(".backup.json").write_bytes(b"")
    before, hall = contents(walked.parent), Hall(Folder(walked.parent))
    with pytest.raises(Damaged) as raised:
        hall.find("bram")
    assert raised.value.part == "adventure.run.now.dice"
    assert Path(raised.value.where).read_bytes() == before[walked.name]
    hall.enrol(BRAM)
    hall.open("Bram").set_out(ROAD)
    assert {*before.values()} <= {*contents(walked.parent).values()}


def test_a_save_from_a_newer_version_is_refused_untouched(walked):
    walked.write_text('{"format": 99, "anything": "at all"}')
    hall = Hall(Folder(walked.parent))
    hall.enrol(MARA)
    before = contents(walked.parent)
    for attempt in (lambda: hall.open("Bram"), lambda: hall.find("bram"), lambda: hall.enrol(BRAM)):
        with pytest.raises(TooNew):
            attempt()
    assert [record.hero.name for record in hall.heroes()] == ["Mara"]
    assert hall.find("mara").hero == MARA
    assert hall.notices() == [TooNew(str(walked), 99)]
    assert contents(walked.parent) == before


def test_a_torn_or_newer_hall_file_never_stops_play(walked):
    path = walked.with_name("hall.json")
    for text, notice in (("{", Damaged), ('{"format": 7}', TooNew)):
        path.write_text(text)
        hall = Hall(Folder(walked.parent))
        resumed(hall).close()
        hall.explain("wounds")
        assert hall.explained() == {"wounds"}
        assert [type(told) for told in hall.notices()] == [notice]
    assert path.read_text() == '{"format": 7}'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_that_went_through_an_editor_opens(walked, encoding):
    walked.write_text(walked.read_text(), encoding=encoding, newline="\r\n")
    hall = Hall(Folder(walked.parent))
    assert (values(resumed(hall)), hall.notices()) == ({"steps": 3}, [])


def refuse(code):
    def call(*args, **more):
        raise OSError(code, os.strerror(code))

    return call


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_full_disk_is_reported_once_and_made_up_for(walked, monkeypatch, call):
    hall = Hall(Folder(walked.parent))
    career, before = resumed(hall), contents(walked.parent)
    with monkeypatch.context() as patch:
        patch.setattr(os, call, refuse(errno.ENOSPC))
        career.undo()
        career.undo()
        choose(career, "Walk", "Walk", "Walk")
    assert (career.saved, career.notices()) == (False, [NotSaved(str(walked), os.strerror(errno.ENOSPC))])
    assert contents(walked.parent) == before
    choose(career, "Walk")
    assert (career.saved, career.notices()) == (True, [SavedAgain(str(walked))])
    assert said(reopened(hall, career).journal) == [f"Mile {mile}." for mile in range(6)]


def test_an_ending_that_could_not_be_saved_is_saved_on_closing(walked, monkeypatch):
    hall = Hall(Folder(walked.parent))
    with resumed(hall) as career, monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse(errno.ENOSPC))
        choose(career, "Arrive")
        assert hall.find("Bram").hero.points == 0
    assert (career.saved, hall.find("Bram").hero.points) == (True, 1)


def test_a_journal_that_cannot_be_written_is_kept_in_the_save(walked, monkeypatch):
    hall = Hall(Folder(walked.parent))
    monkeypatch.setattr(Folder, "extend", refuse(errno.ENOSPC))
    career = reopened(hall, choose(resumed(hall), "Walk", "Walk"))
    assert said(career.journal) == [f"Mile {mile}." for mile in range(6)]


def test_a_read_only_folder_is_reported_and_can_still_be_read(walked, monkeypatch):
    walked.write_bytes(b"torn")
    before, hall = contents(walked.parent), Hall(Folder(walked.parent))
    for call in ("open", "rename", "replace", "link", "fsync"):
        monkeypatch.setattr(os, call, refuse(errno.EROFS))
    for attempt in (lambda: hall.open("Bram"), lambda: hall.enrol(MARA)):
        with pytest.raises(NotSaved) as raised:
            attempt()
        assert raised.value.reason == os.strerror(errno.EROFS)
    assert json.loads(hall.export(hall.find("Bram")))["name"] == "Bram"
    assert hall.notices() == [Recovered(str(walked), None, "")]
    assert contents(walked.parent) == before


def test_a_file_system_without_links_still_has_a_backup(walked, monkeypatch):
    monkeypatch.setattr(os, "link", refuse(errno.EPERM))
    career, before = resumed(Hall(Folder(walked.parent))), walked.read_bytes()
    choose(career, "Walk")
    assert walked.with_suffix(".backup.json").read_bytes() == before != walked.read_bytes()


def test_a_file_where_the_folder_should_be(walked):
    with pytest.raises(CannotRead):
        Hall(Folder(walked)).heroes()


def test_a_save_that_cannot_be_read_is_not_taken_for_torn(walked):
    walked.unlink()
    walked.mkdir()
    with pytest.raises(CannotRead):
        Hall(Folder(walked.parent)).open("Bram")


ODD = [None, True, False, -1, 0, 1, 2, 7, 10**8, 10**30, 1.5, "", "act", "split", "menu", "ending", "rest"]
ODD += ["\x1b[2J\x9b\ud800", "scenes/home", "scenes/stairs", "anytime 1", "triggers 1", "a/" * 500]
ODD += [[], [0], [9, 9], [0, 0, 0], [[0, 0, 0]], ["scenes/yard"], {}, {"at": "scenes/yard", "after": 5}]


def spots(value):
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(part, dict | list):
            yield from spots(part)


def tampered(document, random):
    document = copy.deepcopy(document)
    run = document["career"]["adventure"]["run"]
    holder, key = random.choice([*spots(random.choice([document, run, run["now"], run["undo"][-1]]))])
    alike = [odd for odd in ODD if type(odd) is type(holder[key])]
    if random.random() < 0.15:
        del holder[key]
    else:
        holder[key] = random.choice(random.choice([ODD, alike, alike]))
    return json.dumps(document).encode()


@pytest.mark.parametrize("name", ["Mara", "Bram"])
def test_whatever_is_put_in_a_file_it_is_refused_or_plays(name, tmp_path):
    samples = Hall(Folder(shutil.copytree(SAMPLES / "format-1", tmp_path / "saves")))
    document, played = json.loads(samples.export(samples.find(name))), 0
    for seed in range(200):
        hall = Hall(Memory())
        try:
            career = hall.open(hall.admit(tampered(document, Random(seed)), "upload.json").hero.name)
            if career.record.under_way:
                career.resume(ICE_HOUSE, fall_back=True)
        except (SaveError, Unreadable) as trouble:
            assert "\x1b" not in str(getattr(trouble, "part", trouble))
            continue
        played += 1
        assert "\\x1b" not in repr((career.record, career.journal.entries()))
        for step in range(6):
            if career.record.under_way and (career.can_undo or not career.record.under_way.dead):
                # A `return` whose call has been taken out of the file is the story's usual fault.
                with suppress(Fault):
                    wander(career, f"{seed} {step}")
        assert (len(hall.heroes()), hall.notices()[1:]) == (1, [])
    assert played > 60
