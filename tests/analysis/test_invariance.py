"""The order in which scenes are written, and their names, change no result of any analyser."""

import re
from collections import Counter

import pytest
import yaml

from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.first_play.tally import first_play
from lonehand.analysis.odds import odds
from lonehand.analysis.proof import prove
from tests.analysis.gamebooks import gamebook_data
from tests.analysis.generated import as_text, generated_data
from tests.play.stories import BRAM, MARA, story

INN = """
scenes:
  inn: {choices: [{say: Sleep, heal: 99}, {say: Out, go: road}]}
  road: {branch: [{once: true, damage: 4, go: fork}, {go: fork}]}
  fork: {choices: [{say: Back to the inn, go: inn}, {say: Jump, damage: 6, go: won}]}
  won: {end: win}
"""
BOOKS = {"inn": (yaml.safe_load(INN), BRAM)}
BOOKS |= {f"story {seed}": (generated_data(seed), (BRAM, MARA)[seed % 2]) for seed in range(6)}
BOOKS |= {f"gamebook {seed}": (gamebook_data(seed), BRAM) for seed in range(4, 8)}
EACH_BOOK = pytest.mark.parametrize("name", BOOKS)

NAMING_SCENES = {"start", "death", "go", "leave", "menu", "call", "otherwise", "success", "failure"}


def reordered(book):
    """Last scene first. Cards keep their order, which is that of the menu that offers them."""
    scenes = book["scenes"]
    order = [name for name in reversed(scenes) if "deck" not in scenes[name]]
    return {"start": next(iter(scenes))} | book | {"scenes": dict.fromkeys(order) | scenes}


def renamed(book, names):
    def within(part, key=None):
        if isinstance(part, dict):
            return {
                names[name] if key == "scenes" else name: within(each, name) for name, each in part.items()
            }
        if isinstance(part, list):
            return [within(each) for each in part]
        if isinstance(part, str) and key in NAMING_SCENES:
            return names[part]
        if isinstance(part, str):
            return re.sub(r"(?<=visited\()\w+", lambda found: names[found[0]], part)
        return part

    return within(book)


def results(analyse, name):
    """For the book as written, reordered and renamed. `analyse` is given a way to a scene's old name."""
    book, hero = BOOKS[name]
    # The new names sort the other way round.
    names = {old: f"s{99 - place}" for place, old in enumerate(sorted(book["scenes"]))}
    old_names = {new: old for old, new in names.items()}
    return [
        analyse(story(as_text(each)), hero, lambda scene: old_names.get(scene, scene))
        for each in (book, reordered(book), renamed(book, names))
    ]


def exact_odds(tale, hero, old):
    found = odds(tale, hero, Meter(Budget()))
    assert found.excess is None
    blind = found.blind
    chances = {"best": found.best, "win": blind.win, "death": blind.death, "stuck": blind.stuck}
    chances |= {f"ends at {old(scene)}": chance for scene, chance in blind.endings.items()}
    falls = {f"falls at {old(scene)} to {old(end.scene)}": each for (scene, end), each in blind.falls.items()}
    return {what: chance.value for what, chance in chances.items()} | falls


def checked(tale, hero, old):
    found = prove(tale, [hero], Meter(Budget()), any_past=False)
    assert found.complete
    return Counter((each.code, old(each.scene)) for each in found.findings), found.verdicts[0].unsettled


def first_played(tale, hero, old):
    play = first_play(tale, 20, hero, Meter(Budget()))
    by_scene = [{old(scene): count for scene, count in each.items()} for each in (play.endings, play.scenes)]
    return play.win, play.death, play.stuck, by_scene, play.numbers, play.health, play.choices


@EACH_BOOK
def test_exact_odds(name):
    written, *others = results(exact_odds, name)
    assert others == [pytest.approx(written, abs=1e-9)] * 2


@EACH_BOOK
def test_check(name):
    written, *others = results(checked, name)
    assert others == [written] * 2


@EACH_BOOK
def test_first_play(name):
    written, *others = results(first_played, name)
    assert others == [written] * 2
