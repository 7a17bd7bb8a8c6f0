from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lonehand.play.dice import Dice
from lonehand.play.run import Run
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.expressions.templates import read_expression
from lonehand.reader.playthroughs import draft_playthrough
from lonehand.story.expression import Slot
from lonehand.story.text import filled
from tests.play.stories import MARA
from tests.reader.desk import Desk, book, refused, said

TOP = """\
    vars: {coins: 7, lit: false, mood: calm, in: 2, count: 3, सिक्के: 5, 金: 6, ﬁre: 8, fire: 9, off: 4}
    items: {class: {}, old-key: {}}
    define: {rich: double > 10, double: coins * 2, b: visited(b), word: mood if lit else "dark"}
"""


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    return read_adventure(
        Desk(tmp_path_factory.mktemp("tale")).write(book("go: b", TOP) + "  010: {end: win}\n")
    )


def evaluated(story, tree):
    """For Mara, with 5 Health and Force 4, who knows lore and has the `class`, a visit and a deed."""
    trait = MARA.traits[0]._replace(tags=frozenset({"lore"}))
    story = story._replace(
        items={id: item._replace(carried=id == "class") for id, item in story.items.items()}
    )
    run = Run(story, replace(MARA, traits=(trait, *MARA.traits[1:]), deeds=("a b",)), Dice(0))
    run.position, run.notes["visited", "010"] = run.engine.opening(), 1
    return run.evaluate(tree)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("010 + 1", 11),
        ("-coins // 2", -4),
        ("10 - 3 - 2", 5),
        ("1 < coins <= 7", True),
        ("1 < coins < 3", False),
        ("True and YES and not no", True),
        ("not coins == 7", False),
        ("count(lit, rich, true) + count", 5),
        ("min(coins, 3, 9) + max(1, 2)", 5),
        ("in + off", 6),
        ("सिक्के + 金", 11),
        ("fire - ﬁre", 1),
        ("has(class) and not has('old-key') and not has(axe)", True),
        ('visited(010) and visited("010") and not b', True),
        ('did("a b") and not did(other)', True),
        ("knows(Lore)", True),
        ("mood == “calm” and mood != 'it\\'s'", True),
        ('hero if rules == "pool" else "and"', "Mara"),
        ("health + Force", 9),
        ("double + 1", 15),
        ('word == "dark"', True),
        ("0 if true else 1 // 0", 0),
    ],
)
def test_values(story, text, value):
    found = evaluated(story, read_expression(text, story))
    assert (found, type(found)) == (value, type(value))


def joined(*parts):
    return st.tuples(*(st.just(part) if isinstance(part, str) else part for part in parts)).map(" ".join)


atoms = st.deferred(
    lambda: (
        st.sampled_from(["coins", "0", "2", "3", "11"])
        | joined("-", atoms)
        | joined("(", numbers, ")")
        | joined("(", numbers, "if", truths, "else", numbers, ")")
        | joined(st.sampled_from(["min(", "max("]), numbers, ",", numbers, ")")
    )
)
numbers = st.deferred(lambda: atoms | joined(numbers, st.sampled_from(["+", "-", "*", "//", "%"]), atoms))
signs = st.sampled_from(["==", "!=", "<", "<=", ">", ">="])
truths = st.deferred(
    lambda: (
        st.sampled_from(["lit", "True"])
        | joined(numbers, signs, numbers)
        | joined(atoms, signs, atoms, signs, atoms)
        | joined("not", truths)
        | joined(truths, st.sampled_from(["and", "or"]), truths)
    )
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given((numbers | truths).filter(lambda text: len(text) < 150 and "% -" not in text))
def test_python_agrees(story, text):
    tree = read_expression(text, story)
    try:
        expected = eval(text, {"coins": 7, "lit": False})
    except ZeroDivisionError:
        with pytest.raises(ZeroDivisionError):
            evaluated(story, tree)
    else:
        assert evaluated(story, tree) == expected


@pytest.mark.parametrize(
    ("text", "code", "column", "cause"),
    [
        ("coins = 1", "bad-expression", 7, "`==`"),
        ("lit && lit", "bad-expression", 5, "`and`"),
        ("lit || lit", "bad-expression", 5, "`or`"),
        ("lit and !lit", "bad-expression", 9, "`not`"),
        ("coins / 2 > 1", "bad-expression", 7, "`//`"),
        ("coins => 2", "bad-expression", 7, "`>=`"),
        ("coins > 1.5", "bad-expression", 10, "whole"),
        ("coins ** 2 > 1", "bad-expression", 7, "`**`"),
        ("(lit", "bad-expression", 4, "`)`"),
        ("lit if lit", "bad-expression", 10, "`else`"),
        ("lit lit", "bad-expression", 5, "missing"),
        ("mood == 'calm", "bad-expression", 9, "never closed"),
        ("has(old-key)", "bad-expression", 5, 'has("old-key")'),
        ("has()", "bad-expression", 5, "one item"),
        ("vistied(b)", "bad-expression", 1, "`visited`"),
        ("__import__('os')", "bad-expression", 1, "no function"),
        ("mood.upper", "bad-expression", 5, "`.`"),
        ("coin > 1", "unknown-name", 1, "`coins`"),
        ("mood == calm", "unknown-name", 9, '"calm"'),
        ("axe", "unknown-name", 1, "`has(axe)`"),
        ("has(ax)", "unknown-item", 5, "`axe`"),
        ("visited(c)", "unknown-scene", 9, "`c`"),
        ("knows(lor)", "unknown-tag", 7, "`lore`"),
        ("coins", "wrong-type", 1, "> 0"),
        ("lit + 1 > 0", "wrong-type", 1, "count"),
        ("lit and coins", "wrong-type", 9, "`and`"),
        ("coins == 'x'", "wrong-type", 7, "text"),
        ("mood < 'x'", "wrong-type", 6, "number"),
        ("lit if lit else 1", "wrong-type", 17, "`else`"),
        ("rules == 'd20'", "bad-value", 7, "`pool` or `2d6`"),
    ],
)
def test_a_fault_is_shown_where_it_is(desk, text, code, column, cause):
    problem = desk.problem(book(f"choices:\n  - say: On\n    if: {text}"))
    assert (problem.code, problem.place.line, problem.place.column - 12) == (code, 7, column)
    assert cause in said(problem)


def test_an_expression_of_a_playthrough_is_faulted_at_its_word(story):
    text = "adventure: x\nhero: Mara\nsteps:\n  - expect: {holds: lit and double}\n"
    (holds,) = draft_playthrough(text, "tale.play.yaml").value.steps[0].holds
    (problem,) = refused(read_expression, holds, story, bool)
    assert (problem.code, problem.place[:5]) == ("wrong-type", ("tale.play.yaml", 4, 29, 4, 35))


def test_prose_is_filled_in(desk):
    story = desk.story(book("""text: "{{a}} {coins + 1}{lit}, } {'}' if true else ''} *{hero}*"\ngo: b"""))
    assert (
        evaluated(story, filled(story.steps[0].effects[0].paragraphs[0].entries[0]))
        == "{a} 8false, } } *Mara*"
    )


def test_each_fault_in_long_prose_is_found_on_its_own_line(desk):
    problems = desk.problems(book("text: >\n  One {coin} and\n  two {moood} and\n\n  three {\ngo: b"))
    assert [problem.place[1:3] for problem in problems] == [(6, 12), (7, 12), (9, 13)]


def test_a_circle_of_defines_is_reported_once(desk):
    problem = desk.problem(book("damage: z\ngo: b", "define:\n  x: y + 1\n  y: x\n  z: y\n"))
    assert (problem.code, problem.place.line, "`y`" in problem.message) == ("circular-define", 3, True)


def test_the_story_lists_the_visits_and_deeds_that_it_asks_about(desk):
    story = desk.story(book("text: a {visited(b)} {has(rope)}\ndeed: given\ngo: b", "status: a {did(old)}\n"))
    assert story.asked == {Slot("visited", "b"), Slot("deed", "old")}
    assert list(story.items) == ["rope"]
