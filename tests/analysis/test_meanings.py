"""Expressions worked out for all states at once, against the same expressions worked out for one."""

from random import Random

import pytest

from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.proof.effort import Effort
from lonehand.analysis.proof.lines import Lines
from lonehand.analysis.proof.meanings import Meanings
from lonehand.analysis.proof.space import Space
from lonehand.analysis.proof.words import Word
from lonehand.play.engine import Engine
from lonehand.rules.events import unheard
from lonehand.rules.procedure import Decision, Outcome
from lonehand.story.expression import Slot
from tests.play.stories import BRAM, MARA, story

RANGES = {"a": (-7, 9), "b": (0, 3), "purse": (0, 999_999), "debt": (-70_000, 50_000)}
EXPRESSIONS = [
    "a + b - purse",
    "purse - debt >= a",
    "min(a, b, debt) + max(purse, 5, -debt)",
    "a * b - a // b + a % (b - 2)",
    "purse * 3 - debt * (b - 1)",
    "purse // 7 + debt // 10 + debt % 6 + purse % b",
    "count(a < 0, purse != 0, debt <= -3, b == 2, a > b)",
    "b == 0 or 6 // b > a",
    "10 // b if b != 0 else 0",
    "plural(a, 'x', 'y') == 'x' and not debt > 0",
]


@pytest.mark.parametrize("text", EXPRESSIONS)
def test_a_diagram_gives_what_the_engine_does(text):
    declared = ", ".join(f"{name}: {{start: 0, min: {a}, max: {b}}}" for name, (a, b) in RANGES.items())
    tale = story(f"""
        vars: {{{declared}}}
        define: {{it: "{text}"}}
        scenes: {{s: {{set: {{a: 1, b: 1, purse: 1, debt: 1}}, end: win}}}}
    """)
    engine, random, expression = Engine(tale, BRAM), Random(0), tale.definitions["it"]
    space = Space(engine, Effort(Meter(Budget())), {}, {})
    value, fails = Meanings(space).of(expression)
    assert space.unknowns.valid()
    for _ in range(200):
        values = {
            Slot("var", n): random.choice([a, b, 0, *[random.randint(a, b)] * 4])
            for n, (a, b) in RANGES.items()
        }
        slots = engine.layout.pack(values)
        try:
            expected = expression.evaluate(engine.open(engine.opening()._replace(slots=slots)))
        except ZeroDivisionError:
            assert space.holds(fails, slots)
            continue
        assert not space.holds(fails, slots)
        if isinstance(value, Word):
            bits = [space.holds(bit, slots) << index for index, bit in enumerate(value.bits)]
            assert value.least <= sum(bits[:-1]) - bits[-1] == expected <= value.most
        else:
            assert space.holds(value, slots) == expected


@pytest.mark.parametrize("hero", [MARA, BRAM], ids=["pool", "2d6"])
@pytest.mark.parametrize("goal", [Outcome.SUCCESS, Outcome.FAILURE, Outcome.BEATEN])
def test_a_frugal_line_can_happen_whatever_the_tallies(hero, goal):
    tale = story("""
        house_rules: {tens_succeed: true}
        items: {wand: {weapon: spell, carried: true}}
        scenes: {a: {fight: {foes: [wolf, ruffian]}, success: b, failure: b, beaten: b}, b: {end: win}}
    """)
    engine, random = Engine(tale, hero), Random(0)
    procedure, fresh = engine.brink(engine.open(engine.opening())).procedure, engine.referee.fresh
    line = Lines(procedure, Effort(Meter(Budget()))).toward(goal, fresh, frugal=True)
    for _ in range(20):
        tallies = tuple(random.randint(0, most) for most in engine.referee.most_tallies)
        state = procedure.begin(fresh._replace(tallies=tallies), unheard)
        for answer in line.answers():
            moment = procedure.moment(*state)
            if isinstance(moment, Decision):
                spelt = [
                    each for each in moment.options if type(each) is type(answer) and each[:3] == answer[:3]
                ]
                thrown = [each for each in moment.options if getattr(each, "extra", 0) == 0]
                answer = spelt[0] if spelt else thrown[0]
            else:
                assert answer in dict(moment.results())
            state = procedure.apply(*state, answer, unheard)
        assert state == (goal, line.end[1]._replace(tallies=tallies))
