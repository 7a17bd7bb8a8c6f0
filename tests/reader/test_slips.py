"""What writers type without thinking of YAML either means what they meant, or is refused with its cause."""

import pytest

from lonehand.reader.heroes import read_hero
from tests.reader.desk import VARS, book, said, unplaced

CHECK = "success: b\nfailure: b\ncheck: {attribute: force, bonus: %s}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("set: {coins: min(coins, 3), lit: true}\ngo: b", "set: {coins: 'min(coins, 3)', lit: true}\ngo: b"),
        ("set: {coins: max(0, min(1, 1), -1)}\ngo: b", "set: {coins: 'max(0, min(1, 1), -1)'}\ngo: b"),
        (CHECK % "[count(lit, lit), 1]", CHECK % "['count(lit, lit)', 1]"),
        ("heal: +2\ngo: b", "heal: 2\ngo: b"),
        ("damage: coins – 1 − 2 × 3\ngo: b", "damage: coins - 1 - 2 * 3\ngo: b"),
        (
            "set: {lit: mood == „calm“ or visited(«b»)}\ngo: b",
            "set: {lit: mood == 'calm' or visited(b)}\ngo: b",
        ),
    ],
)
def test_it_means_what_was_meant(desk, typed, meant):
    stories = [desk.story(book(body).encode()) for body in (typed, meant)]
    assert unplaced(stories[0]) == unplaced(stories[1])


def test_a_line_with_only_a_tab_is_blank(desk):
    assert desk.story(b"title: T\n\t\nscenes:\n \t\n\t# A note\n  a: {end: win}\n\t").start == "a"


def test_a_bracket_in_prose_joins_nothing(desk):
    assert desk.story(book("ask: {answer: [a (, b )], go: b}\notherwise: b")).steps[1].answers == (
        "a (",
        "b )",
    )


def test_an_attribute_is_a_key_in_any_case(desk):
    top = "foes: {ox: {Force: 5}}\n"
    (foe,) = desk.scene("fight: ox\nsuccess: b\nfailure: b", top).way.situation.foes
    assert foe.attribute("force") == 5
    hero = "name: H\nrules: 2d6\ntraining: [Blacksmith, Fairground wrestler]\nattributes: {%s: 9, %s: 7}"
    heroes = [read_hero(desk.write(hero % keys)) for keys in (("Strength", "MIND"), ("strength", "mind"))]
    assert heroes[0] == heroes[1]
    assert desk.problem(book("go: b", "foes: {ox: {force: 1, Force: 5}}\n")).code == "unknown-key"


@pytest.mark.parametrize(
    ("typed", "code", "words"),
    [
        ("set: {coins: +2}", "bad-expression", "`coins: coins + 2`"),
        ("text: Take {1d6}.", "misplaced-dice", "`set`"),
        ("gain: rope, lantern", "unknown-item", "`[rope, lantern]`"),
        ("text:\n- {if: lit, text: A}\n- else: B", "missing-key", "no `- ` of its own"),
        ("text:\n- {if: lit, text: A, otherwise: B}", "unknown-key", "did you mean `else`?"),
        ("text:\n- {if: lit, text: A, else: {text: B}}", "misplaced-key", "cannot hold another"),
        ("text:\n- if: lit\n  text: A\n  else: #1 at last", "cut-text", "comment"),
        ("text:\n- if: lit\n  text: #1 at last", "cut-text", "comment"),
    ],
)
def test_it_is_refused_with_its_cause(desk, typed, code, words):
    problem = desk.problem(book(f"{typed}\ngo: b"))
    assert problem.code == code and words in said(problem)


def test_prose_that_is_all_comment_is_not_taken_for_none(desk):
    assert desk.problem(book("go: b", f"{VARS}summary: #1 in the charts\n")).code == "cut-text"


def test_locked_is_a_reason_and_not_a_switch(desk):
    choice = "choices: [{say: Go, if: lit, locked: %s, go: b}]"
    assert "the reason" in desk.problem(book(choice % "true")).message
    assert desk.story(book(choice % "No")).steps[1].locked == ("No",)
