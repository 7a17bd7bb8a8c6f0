"""An effect's dice are shown with the rest of their sum."""

import pytest

from lonehand.ui.words.play import told
from tests.play.stories import Player

BOOK = """
    vars: {doom: 7, luck: -2, zero: 0, hit: false}
    items: {coin: {stack: 99, carried: 5}}
    scenes:
      a: {choices: [{say: Go, %s}, {say: Stay, set: {doom: 1, luck: 1, zero: 1}}]}
"""


def lines(effect, *dice):
    player = Player(BOOK % effect).choose("Go", dice=dice)
    return told(player.run, player.run.events)


def test_the_sum_stands_between_the_roll_and_the_gain():
    assert [each.text for each in lines("gain: {coin: 1d3 + 1}", 2)] == [
        "You roll 1d3: 2",
        "With the roll: 2 + 1 = 3.",
        "You gain 3 coins, and now have 8.",
    ]


@pytest.mark.parametrize(
    ("effect", "dice", "sums"),
    [
        ("gain: {coin: 2d6}", [1, 2], []),
        ("gain: {coin: 1d6 + 1d4 - 1}", [5, 3], ["5 + 3 - 1 = 7"]),
        ("gain: {coin: 10 * (1d3 + 1)}", [2], ["10 × (2 + 1) = 30"]),
        ("gain: {coin: 1d6 + luck}", [5], ["5 - 2 = 3"]),
        ("lose: {coin: amount(coin) - 1d3}", [2], ["5 - 2 = 3"]),
        ("damage: health - 1d6 * 2", [4], ["10 - 4 × 2 = 2"]),
        ("damage: 1d6 // 2 + 1", [5], ["(5 ÷ 2, rounded down) + 1 = 3"]),
        ("damage: 'max(1, 1d6 - 3)'", [2], ["the highest of 1 and (2 - 3) = 1"]),
        ("damage: 1d3 + 1 if doom > 5 else 1d6", [2], ["2 + 1 = 3"]),
        ("damage: 1d3 + 1 if doom < 5 else 1d6", [2], []),
        ("damage: 1d3 + 1 if doom < 5 else 2", [], []),
        ("set: {hit: 1d6 + 2 > 5}", [4], ["4 + 2 = 6"]),
        ("set: {hit: zero > 0 and 1d6 // zero > 1}", [4], []),
        ("set: {doom: doom + 1d3}", [2], []),
        ("set: {doom: doom - 1d3 - 1}", [2], ["2 + 1 = 3"]),
        ("set: {doom: 'min(20, doom + 1d3 + 1)'}", [2], ["2 + 1 = 3"]),
    ],
)
def test_the_working_has_the_values_of_its_moment_and_hides_what_is_set(effect, dice, sums):
    shown = [each.text for each in lines(effect, *dice) if each.kind == "sum"]
    assert shown == [f"With the roll: {each}." for each in sums]
