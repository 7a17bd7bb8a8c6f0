"""Expressions: small typed trees, checked at load, that work out a value from the facts of a game.

The reader puts each `define` in place, so a tree names only slots and what is built in.
"""

import operator
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Protocol

Value = bool | int | str

MOST_NUMBER = 10**12
"""No variable holds a number further from 0."""


class Slot(NamedTuple):
    """One thing that a story remembers."""

    kind: str
    """var, item, visited, deed or once."""
    name: str | int
    """The author's id; for `once`, the step's number."""


class Facts(Protocol):
    def slot(self, slot: Slot) -> Value: ...

    def builtin(self, name: str) -> Value:
        """`hero`, `rules`, `health`, `max_health` or one of the nine attributes."""

    def knows(self, tag: str) -> bool: ...


class Constant(NamedTuple):
    value: Value

    def evaluate(self, facts: Facts) -> Value:
        return self.value


class Read(NamedTuple):
    """A variable, `has(...)`, `visited(...)` or `did(...)`."""

    slot: Slot

    def evaluate(self, facts: Facts) -> Value:
        return facts.slot(self.slot)


class Builtin(NamedTuple):
    name: str

    def evaluate(self, facts: Facts) -> Value:
        return facts.builtin(self.name)


class Knows(NamedTuple):
    tag: str

    def evaluate(self, facts: Facts) -> Value:
        return facts.knows(self.tag)


OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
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
}


class Apply(NamedTuple):
    operator: str
    """One of `OPERATORS`; or `and`, `or`, or `if` (test, then, else), which work out only what they need."""
    operands: tuple["Expression", ...]

    def evaluate(self, facts: Facts) -> Value:
        """Raises ZeroDivisionError as Python does."""
        name, operands = self
        if name == "and":
            return all(operand.evaluate(facts) for operand in operands)
        if name == "or":
            return any(operand.evaluate(facts) for operand in operands)
        if name == "if":
            return operands[1 if operands[0].evaluate(facts) else 2].evaluate(facts)
        value: Value = OPERATORS[name](*[operand.evaluate(facts) for operand in operands])
        return value


Expression = Constant | Read | Builtin | Knows | Apply


def parts(expression: Expression) -> Iterator[Expression]:
    """The expression and everything inside it."""
    waiting = [expression]
    while waiting:
        part = waiting.pop()
        yield part
        if isinstance(part, Apply):
            waiting += part.operands


def can_fail(expression: Expression) -> bool:
    """It divides by something that might be 0."""
    return any(
        isinstance(part, Apply)
        and part.operator in ("//", "%")
        and not (isinstance(divisor := part.operands[1], Constant) and divisor.value)
        for part in parts(expression)
    )
