"""What is said of a slip with money, a shop, a deck or an ally leads to what the author meant."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import lonehand
from lonehand.cli.main import main
from tests.reader.desk import book, said, warnings

TOP = "vars: {gold: 1}\nitems: {coin: {stack: 20}, key: {price: 6, carried: true}, gem: {from: mine}}\n"
TEST = "choices: [{say: Pay, if: '%s', go: b}]"


@pytest.mark.parametrize(
    ("scene", "typed", "meant"),
    [
        ("text: You have {%s}.\ngo: b", "coin", "amount(coin)"),
        ("text: You have {%s}.\ngo: b", "gem", "amount(gem)"),
        (TEST % "%s >= 2", "coin", "amount(coin)"),
        (TEST % "2 == %s", "coin", "amount(coin)"),
        (TEST % "%s > 0", "key", "amount(key)"),
        (TEST, "key", "has(key)"),
        (TEST % "%s >= 2", "has(coin)", "amount(coin)"),
        (TEST % "%s == 2", "has(coin)", "amount(coin)"),
        (TEST % "2 < %s", "has(coin)", "amount(coin)"),
        ("damage: %s\ngo: b", "has(coin)", "amount(coin)"),
        ("%s\ngo: b", "gain: 2 coin", "gain: {coin: 2}"),
        ("%s\ngo: b", "lose: 12 coins", "lose: {coin: 12}"),
        ("%s\ngo: b", "gain: coin x2", "gain: {coin: 2}"),
        ("%s\ngo: b", "gain: 1d6 coin", "gain: {coin: 1d6}"),
        ("%s\ngo: b", "lose: 2 gold", "set: {gold: gold - 2}"),
    ],
)
def test_the_hint_for_money_is_what_was_meant(desk, scene, typed, meant):
    assert re.search("`(.+?)`", desk.problem(book(scene % typed, TOP)).fix)[1] == meant
    desk.story(book(scene % meant, TOP))


def test_an_id_may_look_like_an_amount(desk):
    (hold,) = desk.scene("gain: 2 coin\ngo: b", "items: {coin: {}, 2 coin: {}}\n").effects
    assert hold.item == "2 coin"


KEY = """
    title: Key
    items: {coin: {stack: 20, carried: 6}, key: {price: 6, carried: true}, pie: {price: 6}}
    scenes:
      green:
        choices:
          - {say: Stall, shop: {pay: coin, %s}}
          - {say: Unlock, if: has(key) and amount(coin) > 0, go: won}
          - {say: Home, go: home}
      won: {end: win}
      home: {end: loss}
"""


@pytest.mark.parametrize("trade", ["buys: [{item: key%s}]", "sells: [{item: pie%s}]"])
@pytest.mark.parametrize(("mark", "codes"), [("", ["doomed"]), (", doomed: true", [])])
def test_a_trade_can_be_marked_doomed(desk, trade, mark, codes):
    done = CliRunner().invoke(
        main, ["check", str(desk.write(KEY % trade % mark)), "--hero", "mara", "--json"]
    )
    assert [each["code"] for each in json.loads(done.stdout)["problems"]] == codes


def test_doomed_on_the_shop_points_to_the_trade(desk):
    assert "{item: key, doomed: true}" in desk.problem(KEY % "buys: key, doomed: true").fix


DECK = """
    title: Deck
    scenes:
      green: {choices: [{say: Wander, %s: sights}, {say: Home, go: won}]}
      thief: {deck: sights, say: Thief, %s}
      juggler: {deck: %s, say: Juggler, return: true}
      won: {end: win}
"""


@pytest.mark.parametrize("key", ["draw", "offer"])
@pytest.mark.parametrize(
    ("decks", "name", "fix"),
    [
        ("sight", "sight", "did you mean `sights`?"),
        ("[sights, night]", "night", "`draw: night`"),
        ("x", "x", "`draw: x`"),
    ],
)
def test_a_deck_that_nothing_draws(desk, key, decks, name, fix):
    (warning,) = warnings(desk.write(DECK % (key, "return: true", decks)))
    assert (warning.code, warning.scene) == ("undrawn-deck", "juggler")
    assert f"`{name}`" in warning.message and fix in warning.fix


@pytest.mark.parametrize("key", ["draw", "offer"])
def test_a_card_that_goes_back_is_told_of_no_call(desk, key):
    problem = desk.problem(DECK % (key, "go: green", "sights"))
    assert problem.scene == "thief" and f"`{key}` in `green`" in problem.message
    assert "call" not in said(problem) and "`return: true`" in problem.fix and "`leave`" in problem.fix
    for cure in ("return: true", "leave: green"):
        assert warnings(desk.write(DECK % (key, cure, "sights"))) == []


@pytest.mark.parametrize("key", ["companions", "hirelings", "party"])
def test_other_words_for_allies(desk, key):
    assert desk.problem(book("go: b", f"{key}: {{tib: {{force: 2}}}}\n")).fix == "did you mean `allies`?"


def test_the_guides_hireling_must_be_paid_for(desk):
    guide = (Path(__file__).parents[2] / "docs/recipes.md").read_text("utf-8")
    game = lonehand.start(desk.write(re.search(r"(?s)# hire.yaml\n(.*?)```", guide)[1]), "bram")
    assert game.options == ["Wash the pots", "Take the road"]
    game.choose("Wash")
    game.choose("Hire")
    assert game.value("hired and amount(coin) == 0") and game.options == ["Take the road"]
