"""Expressions: small typed trees, checked at load.

The reader puts each `define` in place, so a tree names only slots and what is built in.
"""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, assert_never

from lonehand.rules.condition import Paused
from lonehand.rules.things import Foe
from lonehand.story.gaps import GAP, closed_up

Value = bool | int | str
SlotKind = Literal["var", "item", "visited", "deed", "once", "due", "fight", "round", "roll"]

MOST_NUMBER = 10**12
"""No variable holds a number further from 0."""
LONGEST_TEXT = 2000
"""A text that is filled in by `set` is cut at this."""
MOST_DICE, MOST_SIDES = 20, 100


class Slot(NamedTuple):
    """One thing that a story remembers."""

    kind: SlotKind
    name: str | int | tuple[int, str]
    """The author's id. A `once` or a `due` has its step's number, and a `fight` that and the name of one of
    its values. A `roll` holds some dice for the effect that follows them, and is numbered among its dice."""


ROUND = Slot("round", "")
"""That of the fight under way, if the story counts its rounds."""
MOST_ROUNDS = 100


class Constant(NamedTuple):
    value: Value


class Read(NamedTuple):
    """A variable, `amount(...)`, `visited(...)` or `did(...)`."""

    slot: Slot


class Builtin(NamedTuple):
    name: str
    """`hero`, `rules`, `health`, `max_health`, `load`, `packed` or an attribute."""


HEALTH = Builtin("health")


class Knows(NamedTuple):
    tag: str


class FightValue(NamedTuple):
    """How the foes stand in the fight that is under way."""

    name: Literal["foe_health", "foes_left"]
    foe: str = ""
    """The id of the foe whose Health it is. With none, it is the first still standing."""

    def of(self, paused: Paused, foes: Sequence[Foe]) -> int:
        match self.name:
            case "foes_left":
                return sum(map(bool, paused.health))
            case "foe_health":
                pairs = zip(foes, paused.health, strict=True)
                return next((left for foe, left in pairs if (foe.id == self.foe if self.foe else left)), 0)
        assert_never(self.name)


class DiceSum(NamedTuple):
    """Dice as they are written. The reader turns them into an effect that rolls them, and a `roll` slot."""

    dice: int
    sides: int


def spell(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def joined(values: Iterable[Value]) -> str:
    """As one text, closed up round any that is empty."""
    pieces = [spell(value) or GAP for value in values]
    return closed_up("".join(pieces)) if GAP in pieces else "".join(pieces)


OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    # Dividing by zero is a fault, which `logic.failing` foresees.
    "//": lambda number, by: number // by if by else 0,
    "%": lambda number, by: number % by if by else 0,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "not": operator.not_,
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "count": lambda *values: sum(values),
    "has": bool,
    "cap": lambda text: re.sub(r"\w", lambda first: first[0].title(), text, count=1),
    "plural": lambda number, one, many: one if abs(number) == 1 else many,
    "join": lambda *values: joined(values)[:LONGEST_TEXT],
    "fill": lambda *values: joined(values),
    "list": lambda *values: values,
}


class Apply(NamedTuple):
    operator: str
    """One of `OPERATORS`; or `and`, `or`, or `if` (test, then, else), which work out only what they need;
    or `vary` (how, whose, which, entries), a snippet's varied text, which only a run can pick from."""
    operands: tuple["Expression", ...]


Expression = Constant | Read | Builtin | Knows | FightValue | DiceSum | Apply


def parts(expression: Expression) -> Iterator[Expression]:
    """The expression and everything inside it."""
    waiting = [expression]
    while waiting:
        part = waiting.pop()
        yield part
        if isinstance(part, Apply):
            waiting += part.operands


def rewritten(expression: Expression, leaf: Callable[[Expression], Expression]) -> Expression:
    """With `leaf` of each part that has none inside it."""
    if isinstance(expression, Apply):
        return Apply(expression.operator, tuple(rewritten(operand, leaf) for operand in expression.operands))
    return leaf(expression)


def varies(expression: Expression) -> bool:
    return any(isinstance(part, Apply) and part.operator == "vary" for part in parts(expression))


def of_a_fight(part: Expression) -> bool:
    return isinstance(part, FightValue) or (isinstance(part, Read) and part.slot == ROUND)


def is_health(part: Expression) -> bool:
    return isinstance(part, Builtin) and part.name == "health"


def can_fail(expression: Expression) -> bool:
    """It divides by something that might be 0."""
    return any(
        isinstance(part, Apply)
        and part.operator in ("//", "%")
        and not (isinstance(divisor := part.operands[1], Constant) and divisor.value)
        for part in parts(expression)
    )
