"""A menu that the player comes back to: its marks, its way back and its numbers. And undo to a chapter."""

import pytest

import lonehand
from lonehand.ui.terminal.pointer import Pointer
from tests.ui.shell import Shell
from tests.ui.table import HOUSE, TOUR, Table

SNACK = HOUSE.replace("scenes:", "anytime: [{say: Snack, if: clock >= 4, text: Crumbs.}]\nscenes:")


def rows(table):
    offer = table.dialogue.page.prompt.offer
    return [
        (number, each.label, each.mark) for number, each in zip(offer.numbers, offer.entries, strict=True)
    ]


def test_numbers_stay_put_and_a_new_choice_takes_a_new_one(tmp_path):
    table = Table(tmp_path, SNACK)
    table.type("1", *TOUR)
    assert rows(table) == [(2, "Upstairs", "taken"), (3, "Cellar", ""), (4, "Snack", "")]
    refusal = 'You cannot choose "Ring the bell". It is no longer on offer.'
    assert [each.text for each in table.dialogue.type("1").lines] == [refusal]
    pointer = Pointer(table.dialogue.page.prompt.offer, False)
    assert not pointer.digit("1") and pointer.index is None
    assert pointer.digit("3") and table.entries[pointer.index].label == "Cellar"


def test_a_playthrough_counts_the_open_choices_afresh(tmp_path):
    game = lonehand.start(lonehand.load(Shell(tmp_path).story(HOUSE, "house")), "Mara")
    game.choose("1")
    game.choose("1")
    assert game.scene == "landing"


def test_a_spent_number_serves_again_only_to_spare_a_second_digit(tmp_path):
    choices = ", ".join(
        f"{{say: Ask {n}, once: true, if: clock >= {n - 8}, set: {{clock: clock + 1}}}}" for n in range(11)
    )
    table = Table(
        tmp_path, HOUSE.replace("scenes:", f"scenes:\n  talk: {{choices: [{choices}], otherwise: hall}}")
    )
    table.type("1")
    assert rows(table)[-1][:2] == (10, "Ask 9")
    table.type("2")
    assert rows(table)[0][:2] == (1, "Ask 10")


@pytest.mark.parametrize(
    ("choices", "back"),
    [
        ("{say: Out, go: yard}, {say: On, go: beyond}", "Out"),
        ("{say: Out, call: tick, then: yard}, {say: Wait, text: Nothing.}", "Out"),
        ("{say: Out, set: {clock: 1}, go: yard}, {say: Jump, damage: 1, go: beyond}", "Out"),
        ("{say: Talk, choices: [{say: Bye, back: true}]}, {say: On, go: beyond}", None),
        ("{say: Jump, damage: 1, go: yard}", None),
        ("{say: Creep, check: finesse, success: yard, failure: yard}", None),
        ("{say: Ask, text: Hm., go: yard}, {say: Lie, check: finesse, success: yard, failure: yard}", None),
        ("{say: Out, text: Bye., go: yard}, {say: Pry, check: force, success: shed, failure: yard}", "Out"),
        ("{say: Agree, set: {clock: 1}, go: yard}, {say: Refuse, set: {clock: 2}, go: yard}", None),
    ],
)
def test_the_way_back_is_a_quiet_way_to_an_earlier_menu(tmp_path, choices, back):
    story = f"""
title: Shed
vars: {{clock: 0}}
scenes:
  yard: {{choices: [{{say: In, go: shed}}, {{say: Away, go: beyond}}]}}
  shed: {{choices: [{choices}]}}
  tick: {{set: {{clock: 1}}, return: true}}
  beyond: {{end: win}}
"""
    table = Table(tmp_path, story)
    table.type("In")
    assert [label for _, label, mark in rows(table) if mark] == ([back] if back else [])
    pointer = Pointer(table.dialogue.page.prompt.offer, False)
    assert pointer.digit("0") == bool(back) != table.dialogue.type("0").again
    if back:
        assert rows(table) == [(1, "In", "taken"), (2, "Away", "")]
    elif "Talk" in choices:
        assert table.type("Talk", "0")[0] == "Bye"


ROAD = """
title: Road
vars: {clock: 0}
scenes:
  home: {title: Home, choices: [{say: Set out, chapter: true, go: road}]}
  road:
    title: The road
    choices:
      - {say: Walk, set: {clock: clock + 1}, text: {cycle: [Left., Right.]}}
      - {say: Pick the flower, once: true, go: verge}
      - {say: Stop, go: inn}
  verge: {text: A daisy., go: road}
  inn: {end: win}
"""


@pytest.mark.parametrize(("walks", "command"), [(3, "/rewind"), (110, "/rewind"), (110, "/undo")])
def test_undo_reaches_the_start_of_the_chapter_however_long_ago(tmp_path, walks, command):
    table = Table(tmp_path, ROAD)
    table.type("Set out")
    run = table.run
    before = run.position, dict(run.notes), dict(run.learnt), table.journal, rows(table)
    table.type("Walk", "Pick", *["Walk"] * walks)
    table.sit(ROAD)
    left = walks + 2
    if command == "/undo":
        table.career.undo(100)
        table.sit(ROAD)
        left -= 100
    table.type(command)
    assert table.dialogue.page.prompt.question == f'Take back {left} decisions, and go back to "The road"?'
    table.type("Yes")
    assert table.dialogue.page.undone
    table.sit(ROAD)
    run = table.run
    assert (run.position, run.notes, run.learnt, table.journal, rows(table)) == before
