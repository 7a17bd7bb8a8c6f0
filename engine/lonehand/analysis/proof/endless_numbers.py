"""Numbers with no bounds.

One that only creeps, by a million at most at a time, needs a million steps to reach the limit of every
number, so it is taken never to. And each is first assumed to stay on its own side of 0 and its start; the
proof then has to show that it does, or do without.
"""

from lonehand.analysis.proof.survey import reads
from lonehand.analysis.proof.words import Arithmetic, Word
from lonehand.play.engine import Engine
from lonehand.story.expression import MOST_NUMBER, Apply, Constant, Expression, Read, Slot
from lonehand.story.steps import Set
from lonehand.story.story import Story, Variable

MOST_STEP = 10**6
MOST_START = 10**9
LAP = 3_603_600
"""Most small numbers divide it, so remainders go on as they were."""


def unbounded(story: Story) -> list[str]:
    return [
        name
        for name, each in story.variables.items()
        if type(each.start) is int and None in (each.least, each.most)
    ]


def guesses(engine: Engine) -> dict[tuple[Slot, int], int]:
    """For a slot and a side, -1 or 1, the index of the value that it may not pass."""
    found = {}
    for name in unbounded(engine.story):
        variable, slot = engine.story.variables[name], Slot("var", name)
        values = engine.layout.fields[slot].values
        for side, limit, pick in ((-1, variable.least, min), (1, variable.most, max)):
            if limit is None:
                found[slot, side] = values.index(int(variable.clamp(pick(0, int(variable.start)))))
    return found


def creeping(story: Story) -> set[str]:
    endless = set(unbounded(story))
    found = {name for name in endless if abs(int(story.variables[name].start)) <= MOST_START}
    sets = [each for step in story.steps for each in step.effects if isinstance(each, Set)]
    while leaping := {
        name
        for name, value in sets
        if name in found
        and (
            _size(story, endless, value) > (1, MOST_STEP)
            or _size(story, endless, value)[1] > MOST_START
            or any(slot.kind == "var" and slot.name in endless - found for slot in reads([value]))
        )
    }:
        found -= leaping
    return found


def turned_back(numbers: Arithmetic, value: Word, variable: Variable) -> Word:
    """A number that creeps past the limit, as no game's does, goes back a `LAP` and not to a standstill."""
    if variable.most is None and value.most > MOST_NUMBER:
        back = numbers.add(value, numbers.constant(-LAP))
        value = numbers.choose(numbers.below(value, MOST_NUMBER + 1), value, back)
    if variable.least is None and value.least < -MOST_NUMBER:
        back = numbers.add(value, numbers.constant(LAP))
        value = numbers.choose(numbers.below(value, -MOST_NUMBER), back, value)
    return value


def _size(story: Story, endless: set[str], value: Expression) -> tuple[float, float]:
    """(a, b), where it is no further from 0 than a times the largest unbounded number, plus b."""
    if isinstance(value, Constant):
        return 0, 0 if isinstance(value.value, str) else abs(value.value)
    if isinstance(value, Read) and value.slot.kind == "var":
        variable = story.variables[str(value.slot.name)]
        limits = abs(variable.least or 0), abs(variable.most or 1)
        return (1, 0) if value.slot.name in endless else (0, max(limits))
    if isinstance(value, Read) and value.slot.kind == "item":
        return 0, story.items[str(value.slot.name)].stack
    if not isinstance(value, Apply):
        return 0, 2000
    sizes = [_size(story, endless, each) for each in value.operands]
    if value.operator in ("+", "-", "count"):
        return sum(a for a, _ in sizes), sum(b for _, b in sizes)
    if value.operator in ("min", "max", "if"):
        return max(a for a, _ in sizes), max(b for _, b in sizes)
    if value.operator == "*":
        (a, b), (c, d) = sizes
        return float("inf") if a and c else a * d + c * b, b * d
    return {"//": sizes[0], "%": sizes[-1]}.get(value.operator, (0, 1))
