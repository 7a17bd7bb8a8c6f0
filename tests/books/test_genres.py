"""Books written from the user docs alone. They are slow, so only `.ci/run` tries them."""

import json

import pytest
from click.testing import CliRunner

from benchmarks.mistakes import GENRES, MISTAKES, OWN_HEROES, SOUND, book
from lonehand.cli.main import main
from lonehand.ui.reports.fairness import LEAST_SWING

NAMED = {
    "fen-key": [("doomed", "pedlar", "Sell sexton's key", "without the item `key`")],
    "fen-dial": [("unwinnable", None, "`dial` is at most 99 here, and this needs 417")],
    "fen-hut": [("dead-end", "hut", "after taking `Search it`")],
    "regent-three": [
        ("dead-end", "bid_retire", "with `honest` at 68"),
        ("unreachable", "speech", "`crown` is at most", "this needs 85", "`end_regent`"),
        ("never-given", "bid_retire", "`inez`"),
    ],
    "sim-unwinnable": [("unwinnable", None, "`wits` is at most 94 here, and this needs 95")],
    "sim-dead-end": [("dead-end", "dance", "`ines` at")],
    "trader-softlock": [("softlock", "customs", "with `gold` under 40")],
    "trader-doomed": [("doomed", "pawnshop", "Sell the title", "without the item `deed`")],
    "escape-doomed": [("softlock", None, "after `Go downstairs` without the item `winder`")],
    "escape-unwinnable": [
        ("softlock", "bedroom", "without the item `magnet`"),
        ("unwinnable", None, "`magnet` is behind the door that it opens"),
    ],
    "detective-misspelt": [
        ("unwinnable", "verdict", "never `Dr Amory`"),
        ("never-given", "verdict", "Amory"),
    ],
    "detective-threshold": [("unreachable", None, "`proof` is at most 3 here, and this needs 4")],
    "dungeon-free-rest": [("free-rest", "landing")],
    "dungeon-once": [("doomed", None, "without the item `key`")],
    "farm-empty-menu": [("dead-end", "evening", "`amount(log)` at 0")],
    "farm-sold": [("doomed", "market", "without the item `hoe`")],
    "heist-flag": [
        ("doomed", "garage", "Bribe"),
        ("doomed", "garage", "Drive to the museum"),
        ("unreachable", None, "nothing sets `knows_code`"),
    ],
    "heist-gap": [("dead-end", "van", "with `alarm` at 2")],
    "station-one-way": [("doomed", "airlock", "Dump the air by hand")],
    "station-own-door": [("unwinnable", None, "`wrench` is behind the door that it opens")],
    "alchemy-pearl": [("doomed", "lab", "without the item `pearl`")],
    "arena-token": [("doomed", "armourer", "Sell editor's token", "without the item `token`")],
    "council-order": [("unreachable", "tally", "an entry above it is always taken first")],
    "council-lie": [("doomed", "dinner", "Promise him anything", "with `scandal`")],
    "spy-alert": [("unreachable", None, "`alert` is at most 5 here, and this needs 6")],
    "trail-empty": [("dead-end", "river", "`amount(ox)` at 1")],
}
"""For each mistake, all the findings in order: the code, the scene where only one would do, and words."""


def problems(path, *options):
    report = json.loads(CliRunner().invoke(main, ["check", str(path), "--json", *options]).stdout)
    assert report["complete"] and not any(hero["unsettled"] for hero in report["heroes"])
    return report["problems"]


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_book_is_proved_for_every_hero_with_no_false_alarm(name, tmp_path):
    assert problems(book(name, tmp_path)) == []


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_named_with_its_reason(name, tmp_path):
    found = problems(book(name, tmp_path), *(() if name.startswith(OWN_HEROES) else ("--hero", "Bram")))
    assert [each["code"] for each in found] == [code for code, *_ in NAMED[name]]
    for each, (_, scene, *words) in zip(found, NAMED[name], strict=True):
        assert scene in (None, each["scene"])
        assert all(word in each["message"] for word in words), each["message"]


def test_the_playthroughs_of_the_books_pass():
    result = CliRunner().invoke(main, ["test", str(GENRES)])
    assert result.exit_code == 0 and result.output.count("passed") > len(SOUND)


@pytest.mark.parametrize("name", ["fen", "escape.yaml"])
def test_with_clues_first_play_wins_and_gets_no_advice_on_fairness(name):
    options = ["--hero", "Bram", "--quick", "--games", "200", "--json"]
    (result,) = json.loads(CliRunner().invoke(main, ["odds", str(GENRES / name), *options]).stdout)["results"]
    assert result["first"]["win"] > 0.1 and result["first"]["swing"] < LEAST_SWING
