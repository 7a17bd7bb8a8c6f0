"""An expression, worked out for all states at once.

    states where f(a, b) = v  is the union of  (states where a = x) and (states where b = y),  f(x, y) = v

with f from `OPERATORS`. Sums and comparisons go through `words`, and so do products and quotients of a wide
number. What has too many cases even so is unknown: it may be anything in its range.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import reduce
from itertools import product
from math import prod
from typing import Any, NamedTuple, assert_never

from lonehand.analysis.proof.space import Space
from lonehand.analysis.proof.words import States, Word
from lonehand.rules.condition import DAMAGE
from lonehand.story.expression import (
    OPERATORS,
    Apply,
    Builtin,
    Constant,
    DiceSum,
    Expression,
    FightValue,
    Knows,
    Read,
    Slot,
    Value,
    can_fail,
    is_health,
)

MOST_CASES = 20_000
MOST_FACTORS = 256
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")

Cases = dict[Any, States]


class Meaning(NamedTuple):
    value: Any
    """`States` where it is true, a `Word`, or `Cases` of text. None for a text that cannot be listed."""
    fails: States
    """Where it divides by zero. There its value means nothing."""


class Meanings:
    def __init__(self, space: Space) -> None:
        self.space, self.numbers, self.engine = space, space.numbers, space.engine
        self._known: dict[Hashable, Meaning] = {}

    def of(self, expression: Expression | None) -> Meaning:
        """None is a condition that always holds."""
        expression = Constant(True) if expression is None else expression
        if isinstance(expression, Apply):
            operands = [self.of(operand) for operand in expression.operands]
            key: Hashable = (expression.operator, *map(id, operands))
            if key not in self._known:
                self._known[key] = self._apply(expression.operator, operands)
        else:
            # As tuples, `Constant(1)` equals `Constant(True)`, and a `Builtin` may equal a `Knows`.
            key = repr(expression)
            if key not in self._known:
                self._known[key] = Meaning(self._leaf(expression), self.space.none)
        return self._known[key]

    def failing(self, expressions: Iterable[Expression | None]) -> States:
        return self.space.any_of(self.of(each).fails for each in expressions if each and can_fail(each))

    def cases(self, value: Any, most: int = MOST_CASES) -> Cases | None:
        if isinstance(value, States):
            return {truth: each for truth, each in ((True, value), (False, ~value)) if each.satisfiable()}
        found: Cases | None = self.numbers.cases(value, most) if isinstance(value, Word) else value
        self.space.effort.spend(5 * len(found or ()))
        return found

    def word(self, value: Any) -> Word:
        return self.numbers.unsigned([value]) if isinstance(value, States) else value

    def index(self, slot: Slot, value: Any) -> Word:
        """Of a value among the slot's."""
        values = self.engine.layout.fields[slot].values
        if isinstance(values, range):
            return self.numbers.add(self.word(value), self.numbers.constant(-values.start))
        if isinstance(value, States):
            return self.word(value)
        return self.numbers.of_cases({values.index(text): states for text, states in value.items()})

    def _leaf(self, leaf: Constant | Read | Builtin | Knows | FightValue | DiceSum) -> Any:
        space, numbers = self.space, self.numbers
        match leaf:
            case Constant(value):
                return self._of_cases({value: space.every})
            case Knows(tag):
                return self._of_cases({self.engine.hero.knows(tag): space.every})
            case Builtin() if is_health(leaf):
                return numbers.subtract(numbers.constant(self.engine.hero.max_health), space.word(DAMAGE))
            case Builtin(name):
                return self.of(self.engine.builtins[name]).value
            case FightValue():
                return space.word(leaf)
            case Read(slot):
                return self._read(slot) if slot in self.engine.layout.fields else None
            case DiceSum():
                raise TypeError("dice are rolled by an effect")
        assert_never(leaf)

    def _read(self, slot: Slot) -> Any:
        values, index = self.engine.layout.fields[slot].values, self.space.word(slot)
        if isinstance(values, range):
            return self.numbers.add(index, self.numbers.constant(values.start))
        cases = self.numbers.cases(index, len(values)) or {}
        return self._of_cases({values[each]: states for each, states in cases.items()})

    def _of_cases(self, cases: dict[Value, States]) -> Any:
        first = next(iter(cases), 0)
        if isinstance(first, bool):
            return cases.get(True, self.space.none)
        return cases if isinstance(first, str) else self.numbers.of_cases(cases)  # type: ignore[arg-type]

    def _apply(self, name: str, operands: list[Meaning]) -> Meaning:
        space = self.space
        space.effort.spend(30)
        if name in ("and", "or"):
            undecided, fails = space.every, space.none
            for operand in operands:
                fails |= undecided & operand.fails
                undecided &= operand.value if name == "and" else ~operand.value
            return Meaning(undecided if name == "and" else ~undecided, fails)
        if name == "if":
            test, one, other = operands
            value = self._choose(test.value, one.value, other.value)
            return Meaning(value, test.fails | test.value.ite(one.fails, other.fails))
        values, fails = [each.value for each in operands], space.any_of(each.fails for each in operands)
        if name in ("//", "%"):
            fails |= self.numbers.within(values[1], 0, 0)
        return Meaning(self._operate(name, values), fails)

    def _choose(self, test: States, one: Any, other: Any) -> Any:
        if isinstance(one, States):
            return test.ite(one, other)
        if isinstance(one, Word):
            return self.numbers.choose(test, one, other)
        if one is None or other is None:
            return None
        none = self.space.none
        return {text: test.ite(one.get(text, none), other.get(text, none)) for text in one | other}

    def _operate(self, name: str, values: list[Any]) -> Any:
        numbers = self.numbers
        if name in ("+", "count"):
            return reduce(numbers.add, map(self.word, values), numbers.constant(0))
        if name == "-":
            return numbers.subtract(*values)
        if name in ("min", "max"):
            return reduce(lambda one, other: self._extreme(name, one, other), values)
        if name == "has":
            return ~numbers.within(values[0], 0, 0)
        if name in COMPARISONS and isinstance(values[0], Word):
            signs = numbers.signs(*values).items()
            return self.space.any_of(states for sign, states in signs if OPERATORS[name](sign, 0))
        listed = [self.cases(value, 1024) for value in values]
        if prod(len(each) if each else MOST_CASES for each in listed) < MOST_CASES:
            return self._by_cases(name, [each for each in listed if each])
        if name in COMPARISONS:
            return self.space.unknown(1)[0]
        return self._wide(name, *values) if name in ("*", "//", "%") else None

    def _extreme(self, name: str, one: Word, other: Word) -> Word:
        pick, signs = OPERATORS[name], self.numbers.signs(one, other)
        word = self.numbers.choose(signs[pick(-1, 1)], one, other)
        return self.numbers.narrowed(word, pick(one.least, other.least), pick(one.most, other.most))

    def _by_cases(self, name: str, operands: Sequence[Cases]) -> Any:
        found: dict[Value, States] = {}
        for combination in product(*(each.items() for each in operands)):
            self.space.effort.spend(3)
            values, sets = zip(*combination, strict=True)
            if (states := self.space.all_of(sets)).satisfiable() and (name not in ("//", "%") or values[1]):
                value = OPERATORS[name](*values)
                found[value] = found.get(value, self.space.none) | states
        return self._of_cases(found)

    def _wide(self, name: str, one: Word, other: Word) -> Word:
        numbers = self.numbers
        if name == "*" and one.most - one.least < other.most - other.least:
            one, other = other, one
        few = self.cases(other, MOST_FACTORS)
        if few and max(map(abs, few)) * len(few) <= MOST_CASES and (name == "*" or min(few) >= 0):
            word = numbers.constant(0)
            for value, states in few.items():
                if value:
                    case = (
                        numbers.times(one, value) if name == "*" else numbers.divide(one, value)[name == "%"]
                    )
                    word = numbers.choose(states, case, word)
                    self.space.charge(word.bits[-1])
            return word
        sizes = [max(-each.least, each.most) for each in (one, other)]
        most = {"*": prod(sizes), "//": sizes[0], "%": sizes[1]}[name]
        least = -most if min(one.least, other.least) < 0 else 0
        anything = numbers.unsigned(self.space.unknown((most - least).bit_length()))
        return numbers.add(anything, numbers.constant(least))
