"""What format 1 stored opens whole. The expected values can be read in the files and their journals."""

import shutil

import pytest

from lonehand.career.hall import Hall
from lonehand.reader.adventure.story import read_adventure
from lonehand.saves.folder import Folder
from lonehand.saves.record import Found
from lonehand.saves.storage import Memory
from tests.career.playing import ICE_HOUSE, SAMPLES, choose, endings, labels, said, values


@pytest.fixture
def hall(tmp_path):
    return Hall(Folder(shutil.copytree(SAMPLES / "format-1", tmp_path / "saves")))


def check(hall, name, health, foes, tallies, decisions, lines):
    career = hall.open(name)
    assert career.resume(ICE_HOUSE) == []
    run = career.run
    assert (career.hero.points, career.record.finished) == (1, ["the-ice-house"])
    assert endings(career.record, ICE_HOUSE) == [Found("home", "win", "Home")]
    assert (run.scene, run.health, [foe.value for foe in run.standings]) == ("stairs", health, foes)
    assert (run.position.condition.tallies, [item.id for item in run.items]) == (tallies, ["tongs"])
    assert values(career) == {"matches": 2, "weather": "sleet", "warned": True}
    assert (len(run.noted("used")), len(run.marks), len(said(career.journal))) == (1, decisions, lines)
    choose(career, "BreakOff")
    assert said(career.journal)[-2:] == ["You climb back into the light.", "The cart horse sighs."]
    assert labels(career) == ["Light a match and go down", "Go home"]
    while career.can_undo:
        career.undo()
    assert (run.position.slots, run.health, run.dice.rolled) == (
        run.engine.opening().slots,
        run.hero.max_health,
        0,
    )
    assert (len(said(career.journal)), hall.notices()) == (6, [])


MARA = ("Mara", 4, [0, 5], (1, 0, 1), 9, 23)


def test_a_pool_hero_in_mid_fight(hall):
    check(hall, *MARA)


def test_a_2d6_hero_in_mid_fight(hall):
    check(hall, "Bram", 6, [2, 6], (0,), 6, 25)


def test_an_export():
    hall = Hall(Memory())
    hall.admit((SAMPLES / "format-1.export.json").read_bytes(), "mara.json")
    check(hall, *MARA)


def test_the_hall(hall):
    assert (hall.last_played().hero.name, hall.explained()) == ("Bram", {"wounds"})
    assert [adventure.id for adventure in hall.adventures()] == ["the-ice-house"]


def test_the_digests_of_format_1_still_find_steps_whose_every_word_has_changed(hall, tmp_path):
    text = (SAMPLES / "the-ice-house.yaml").read_text()
    for words in ("say: ", "text: The wind", "text: The tongs", "text: Mud", "text: You climb", '"Rats'):
        text = text.replace(words, f"{words}New " if words == "say: " else f"{words}!")
    text = text.replace("    choices:\n", "    choices:\n      - {say: Hum, once: true}\n")
    (tmp_path / "the-ice-house.yaml").write_text(
        text.replace("Ask the carter", "Hail her").replace("Look", "Peer")
    )
    career = hall.open("Bram")
    assert career.resume(read_adventure(tmp_path / "the-ice-house.yaml")) == []
    assert labels(choose(career, "BreakOff")) == ["Hum", "New Light a match and go down", "New Go home"]
