"""Saves that 0.1.0 made at every kind of decision show today what they showed then. See saves/README.md."""

import json
import shutil

import pytest

from lonehand.career.hall import Hall
from lonehand.reader.adventure.story import read_adventure
from lonehand.saves.folder import Folder
from lonehand.saves.storage import Memory
from lonehand.ui.words.play import offer
from tests.career import facts
from tests.career.playing import SAMPLES

DECISIONS = SAMPLES / "decisions"
STORY = read_adventure(DECISIONS / "the-customs-shed.yaml")
SHOWN = json.loads((DECISIONS / "shown.json").read_bytes())
UNDER_WAY = [name for name, shown in SHOWN.items() if "played" in shown]


@pytest.fixture(params=["save", "export"])
def hall(request, name, tmp_path):
    stem = name.replace(" ", "-")
    if request.param == "save":
        for path in (DECISIONS / "format-1").glob(f"{stem}-{'[0-9a-f]' * 12}-1.*"):
            shutil.copy(path, tmp_path)
        hall = Hall(Folder(tmp_path))
    else:
        hall = Hall(Memory())
        hall.admit((DECISIONS / "exports" / f"{stem}.json").read_bytes(), "hero.json")
    yield hall
    assert hall.notices() == []


def resumed(hall, name):
    career = hall.open(name)
    assert career.resume(STORY, facts.scribe) == []
    return career


@pytest.mark.parametrize("name", UNDER_WAY)
def test_it_resumes_and_undoes_to_the_start(hall, name):
    expected = SHOWN[name]["opened"]
    with resumed(hall, name) as career:
        assert facts.of_career(career, offer) == expected
        for changes in SHOWN[name]["undone"]:
            career.undo()
            assert facts.of_career(career, offer) == (expected := expected | changes)
        assert not career.can_undo


@pytest.mark.parametrize("name", UNDER_WAY)
def test_it_plays_on_and_what_is_then_saved_resumes(hall, name):
    expected = SHOWN[name]["opened"]
    for label, changes in SHOWN[name]["played"]:
        with resumed(hall, name) as career:
            assert facts.of_career(career, offer) == expected
            career.answer(facts.answers(career, offer)[label], facts.scribe)
            assert facts.of_career(career, offer) == (expected := expected | changes)
    assert expected.items() >= facts.of_record(hall.named(name)).items()


@pytest.mark.parametrize("name", [name for name in SHOWN if name not in UNDER_WAY])
def test_a_hero_on_no_adventure_is_whole(hall, name):
    (record,) = hall.heroes() + hall.resting()
    assert facts.of_record(record) | {"journal": len(hall.journal(record))} == SHOWN[name]["opened"]


def test_the_whole_folder_is_listed(tmp_path):
    hall = Hall(Folder(shutil.copytree(DECISIONS / "format-1", tmp_path / "saves")))
    resting = ["2d6 at rest", "pool at rest"]
    assert [record.hero.name for record in hall.resting()] == resting
    assert [record.hero.name for record in hall.heroes()] == sorted(SHOWN.keys() - resting)
    assert hall.notices() == []
