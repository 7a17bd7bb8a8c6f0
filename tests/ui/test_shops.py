"""In a shop, a number that is pressed twice never makes a different trade."""

import pytest

from benchmarks.keeps import as_yaml
from benchmarks.menus import shop
from lonehand.career.hall import practice
from lonehand.play.dice import Dice
from lonehand.play.run import MOST_UNDO, Run
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import ready_made_hero
from lonehand.ui.flows.dialogue import Dialogue
from lonehand.ui.flows.sitting import Sitting
from lonehand.ui.terminal.pointer import Pointer
from tests.ui.shell import Shell

STALL = """
title: Stall
items:
  coin: {stack: 999, carried: 3}
  pie: {price: 2, stack: 3}
  pin: {price: 1}
  pelt: {price: 2, stack: 200, carried: 150}
  key: {price: 6, carried: true}
  cup: {price: 4, carried: true}
scenes:
  green: {choices: [{say: Fly, if: 'false', locked: No wings.}, {say: Stall, go: stall}]}
  stall: {shop: {pay: coin, %s}, then: green}
"""


def typing(dialogue, number):
    return dialogue.type(str(number))


def pressing(dialogue, number):
    pointer = Pointer(dialogue.page.prompt.offer, False)
    assert pointer.digit(str(number))
    return dialogue.pick(pointer.index)


def rows(dialogue):
    offer = dialogue.page.prompt.offer
    return list(zip(offer.numbers, (each.label for each in offer.entries), strict=True))


@pytest.fixture
def enter(tmp_path):
    def enter(wares):
        story = read_adventure(Shell(tmp_path).story(STALL % wares, "stall"))
        career = practice(ready_made_hero("Mara"))
        dialogue = Dialogue(Sitting(career, story, seed=1).play())
        assert rows(dialogue) == [(None, "Fly"), (1, "Stall")]
        dialogue.type("1")
        return dialogue, lambda: {item.id: item.amount for item in career.run.items}

    return enter


@pytest.mark.parametrize("give", [typing, pressing])
@pytest.mark.parametrize(
    ("wares", "number", "why"),
    [
        ("sells: pie, buys: key", 1, "You cannot afford it."),
        ("sells: [pin, pie]", 1, "You cannot hold any more."),
        ("buys: [key, cup]", 1, "It is no longer on offer."),
        ("sells: [{item: pin, if: not has(pin)}, pie]", 1, "It is no longer on offer."),
        ("sells: [{item: pie, if: has(pin)}, pin]", 1, "You cannot hold any more."),
        ("buys: [{item: cup, if: not has(key)}, key]", 1, "It is no longer on offer."),
    ],
)
def test_the_same_number_again_says_why_not(enter, give, wares, number, why):
    dialogue, held = enter(wares)
    before, start = rows(dialogue), held()
    give(dialogue, number)
    once = held()
    page = give(dialogue, number)
    assert page.lines[-1].text == f'You cannot choose "{before[number - 1][1]}". {why}'
    assert start != once == held() and rows(dialogue)[: len(before)] == before


def test_a_new_row_goes_last_until_the_next_visit(enter):
    dialogue, _ = enter("sells: pie, buys: [pie, key]")
    buy, pie, key = "Buy pie for 2 coin", "Sell pie for 1 coin", "Sell key for 3 coin"
    dialogue.type("1")
    assert rows(dialogue) == [(1, buy), (2, key), (3, "Leave"), (4, pie)]
    for typed in ("2", "3", "Stall"):
        dialogue.type(typed)
    assert rows(dialogue) == [(1, buy), (2, pie), (3, "Leave")]


def test_numbers_last_longer_than_undo_does(enter):
    dialogue, held = enter("buys: [key, pelt, cup]")
    dialogue.type("1")
    for _ in range(MOST_UNDO + 5):
        dialogue.type("2")
    assert held() == {"coin": 3 + 3 + MOST_UNDO + 5, "pelt": 150 - MOST_UNDO - 5, "cup": 1}


def test_only_a_price_of_0_is_nothing(enter):
    dialogue, held = enter("sells: pin, buys: [pin, {item: key, price: 0}]")
    dialogue.type("Buy pin")
    dialogue.type("Sell pin for 1 coin")
    dialogue.type("Sell key for nothing")
    assert held() == {"coin": 3, "pelt": 150, "cup": 1}


def test_a_price_of_one_takes_the_singular(enter):
    dialogue, _ = enter("singular: penny, sells: [pin, pie]")
    assert rows(dialogue)[:2] == [(1, "Buy pin for 1 penny"), (2, "Buy pie for 2 coin")]


def test_a_shops_first_menu_lowers_no_full_pack(tmp_path):
    """Each has a row for every item, so one for each ware would take quadratic time."""
    (path := tmp_path / "shop.yaml").write_text(as_yaml(shop(3)))
    run = Run(read_adventure(path), ready_made_hero("Mara"), Dice(0))
    run.begin()
    assert run.chances() == {}
    assert [point for point in run.engine.program._nodes if point.stage == "pack"] == []
