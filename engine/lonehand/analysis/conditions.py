"""The hero's conditions by number, and sets of them.

Invariant: equal sets are one object. A story has millions of states but few distinct sets of conditions,
so each operation on a set is done once and then looked up.
"""

from collections.abc import Iterable
from functools import cache

from lonehand.rules.condition import Condition, blend

Bunch = frozenset[int]
"""A set of conditions, by number."""

FRESH = 0


class Conditions:
    def __init__(self, fresh: Condition) -> None:
        self.all = [fresh]
        self._numbers = {fresh: FRESH}
        self._bunches: dict[Bunch, Bunch] = {}
        self.blend = cache(self._blend)
        self.union = cache(self._union)
        self.narrowed = cache(self._narrowed)
        self.none = self.bunch(())

    def number(self, condition: Condition) -> int:
        number = self._numbers.setdefault(condition, len(self.all))
        if number == len(self.all):
            self.all.append(condition)
        return number

    def bunch(self, numbers: Iterable[int]) -> Bunch:
        bunch = frozenset(numbers)
        return self._bunches.setdefault(bunch, bunch)

    def only(self, parts: int, number: int) -> int:
        """The condition with all but these parts blanked."""
        return self.blend(parts, number, FRESH)

    def _blend(self, parts: int, source: int, rest: int) -> int:
        return self.number(blend(parts, self.all[source], self.all[rest]))

    def _union(self, first: Bunch, second: Bunch) -> Bunch:
        return self.bunch(first | second)

    def _narrowed(self, parts: int, bunch: Bunch) -> Bunch:
        return self.bunch(self.only(parts, number) for number in bunch)
