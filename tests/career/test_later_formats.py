"""What 0.2.0 and 0.3.0 stored opens whole. `saves/format-2/make.py` shows what each hero did."""

import json
import shutil

import pytest

from lonehand.career.hall import Hall
from lonehand.reader.adventure.story import read_adventure
from lonehand.saves.folder import Folder
from lonehand.saves.record import Found
from lonehand.saves.storage import Memory
from lonehand.ui.web.storage import in_memory
from tests.career.playing import SAMPLES, choose, endings, reopened, values
from tests.ui.shell import Shell

STORIES = SAMPLES / "format-2"
MINT, ROAD = STORIES / "the-mint.yaml", STORIES / "the-toll-road.yaml"


@pytest.fixture(params=["format-2", "format-3"])
def samples(request):
    return SAMPLES / request.param


def opened(samples, kept, name, tmp_path):
    if kept == "folder":
        return Hall(Folder(shutil.copytree(samples / "folder", tmp_path / "saves")))
    if kept == "browser":
        items = json.loads((samples / "browser.json").read_bytes())
        return Hall(in_memory({key.split()[-1]: text.encode() for key, text in items.items()}))
    hall = Hall(Memory())
    hall.admit((samples / f"{name.lower()}.json").read_bytes(), "hero.json")
    return hall


def edited(path, old, new, tmp_path):
    (copy := tmp_path / path.name).write_text(path.read_text().replace(old, new))
    return read_adventure(copy)


def gold(career):
    return [item.amount for item in career.run.items]


@pytest.mark.parametrize(
    ("kept", "name", "entries"),
    [
        ("folder", "Mara", 19),
        ("export", "Mara", 19),
        ("browser", "Mara", 19),
        ("folder", "Bram", 27),
        ("export", "Bram", 27),
    ],
)
def test_a_hero_with_gold_aside(samples, kept, name, entries, tmp_path):
    hall, road = opened(samples, kept, name, tmp_path), read_adventure(ROAD)
    career = reopened(hall, hall.open(name), road)
    assert (career.hero.deeds, len(career.journal.entries())) == (("paid",), entries)
    assert endings(career.record, read_adventure(MINT)) == [Found("street", "win", "Paid off")]
    if name == "Bram":
        assert [foe.value for foe in career.run.standings] == [27]
        career.undo()
        career.undo()
    assert (gold(career), values(career)) == ([14], {"miles": 2})
    career.undo()
    career = reopened(hall, career, road)
    assert (gold(career), values(career)) == ([17], {"miles": 1})
    assert [item.amount for item in choose(career, "Stop").hero.keepsakes] == [47]
    assert hall.notices() == []


def test_the_rest_of_the_folder(samples, tmp_path):
    hall = opened(samples, "folder", "", tmp_path)
    states = [
        (each.hero.name, each.resting, each.removed, len(hall.journal(each))) for each in hall.everyone()
    ]
    assert states[1:] == [("Mara", False, "replaced", 19), ("Mara", False, None, 19), ("Oda", True, None, 7)]
    assert ([each.id for each in hall.adventures()], hall.notices()) == (["mint", "toll-road"], [])


@pytest.mark.parametrize(("stack", "held"), [(99, 44), (5, 5)])
def test_it_meets_an_edited_stack(samples, stack, held, tmp_path):
    hall = opened(samples, "export", "Mara", tmp_path)
    career = reopened(hall, hall.open("Mara"), edited(ROAD, "stack: 20", f"stack: {stack}", tmp_path))
    assert (gold(career), choose(career, "Stop").hero.keepsakes[0].amount) == ([held], 44)


def test_its_ending_is_known_by_its_title_after_a_rename(samples, tmp_path):
    record = opened(samples, "export", "Mara", tmp_path).named("Mara")
    assert endings(record, edited(MINT, "street", "lane", tmp_path)) == [Found("lane", "win", "Paid off")]


def test_its_deeds_get_their_words_from_the_adventure(samples, tmp_path):
    shell = Shell(tmp_path)
    shutil.copytree(samples / "folder", shell.saves)
    for path in shell.saves.glob("bram-*.json"):
        path.write_text(path.read_text().replace("saves/format-2", STORIES.as_posix()))
    assert "Deeds\nWas paid in full\n" in shell.run("hero", "show", "Bram")
    assert "Deeds\nWas paid in full\n" in shell.play("/sheet", story=ROAD, hero="Bram")
