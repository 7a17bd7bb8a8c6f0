"""What first play makes of clues and equipment, and what it notes of conditions."""

from tests.analysis.test_first_play import ends_with, near, played
from tests.play.stories import MARA


def test_how_often_each_condition_held_and_its_numbers_there():
    games = 3000
    play = played(
        """
        vars: {bold: {start: 50, min: 0, max: 100}, met: false}
        define: {careful: 100 - bold}
        scenes:
          a: {random: [{set: {bold: bold %+ 40}, go: b}, {set: {bold: bold %- 40}, go: b}, {go: b}]}
          b:
            text: [{if: bold > 60, text: Swagger.}, {if: met, text: Again.}]
            branch:
              - {if: careful >= 70, go: lost}
              - {if: bold == 50 and not met, go: c}
              - go: won
          c: {choices: [{say: Try, roll: d4 == 1, success: won, failure: lost}]}
        """,
        games=games,
    )
    found = {each.text: each for each in play.thresholds.values()}
    assert list(found) == ["bold > 60", "careful >= 70", "bold == 50 and not met", "d4 == 1"]
    first, careful, second, roll = found.values()
    assert (first.looks, careful.looks, second.looks, roll.looks) == (
        games,
        games,
        games - careful.held,
        second.held,
    )
    assert first.held / games == near(1 / 3, games) and roll.held / roll.looks == near(1 / 4, roll.looks)
    assert set(careful.numbers["careful"]) == {30, 50, 70} and set(second.numbers["bold"]) == {50, 70}
    assert first.numbers["bold"][70] == first.held


def test_looking_ahead_and_a_spent_choice_are_not_counted():
    play = played(
        """
        vars: {n: 1}
        scenes:
          a:
            choices:
              - {say: Count, once: true, if: n == 1}
              - {say: Give up, do: {if: n > 0, go: lost}}
            otherwise: won
          b: {end: win}
        """,
        games=10,
    )
    assert {each.text: each.looks for each in play.thresholds.values()} == {"n == 1": 10, "n > 0": 10}


LOCK = """
        vars: {dial: {start: 0, min: 0, max: 999}}
        scenes:
          start: {random: [grave, door]}
          grave: {go: door}
          door: {%s}
        """


def test_a_clue_gives_the_number_the_answer_or_the_choice():
    then = "then: {branch: [{if: dial == 417, go: won}, lost]}"
    for door, otherwise in (
        ("input: dial, clue: {if: visited(grave), value: 417}, " + then, 1 / 1000),
        ("ask: [{answer: Orm, clue: visited(grave), go: won}], otherwise: lost", 0),
        ("choices: [{say: A, clue: visited(grave), go: won}, {say: B, choices: {say: C, go: lost}}]", 1 / 2),
    ):
        play = played(LOCK % door, games=1000)
        assert play.endings["won"] >= play.scenes["grave"]
        assert play.win.value == near((1 + otherwise) / 2, 1000)


def test_they_take_up_the_better_weapon():
    play = played(
        """
        vars: {hand: 0}
        items:
          stick: {weapon: melee, carried: true, if: hand == 1}
          spear: {weapon: melee, damage: 2, carried: true, if: hand == 2}
        anytime: [{say: Stick, set: {hand: 1}}, {say: Spear, set: {hand: 2}}, {say: Nothing, set: {hand: 0}}]
        scenes:
          a: {choices: [{say: On, go: won}]}
        """,
        MARA,
    )
    assert ends_with(play, "hand") == {2}
