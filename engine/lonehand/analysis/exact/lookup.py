"""A question about a story state, put to a whole array of them.

    answer(key) = ask(slots(key & reads))

The engine is asked once for each distinct value of what the question reads.
"""

from collections.abc import Callable, Hashable, Iterator
from typing import Generic, TypeVar

import numpy as np

from lonehand.analysis.exact.packing import WORD, Keys, Packing
from lonehand.analysis.order import Ints, grouped, ints

Answer = TypeVar("Answer", bound=Hashable)

FEW = 64
"""For up to this many keys, a loop in Python is quicker than numpy."""
NARROW = 16
"""Where all that is read lies within this many bits, they index a table."""


class Lookup(Generic[Answer]):
    def __init__(self, packing: Packing, reads: int, ask: Callable[[int], Answer]) -> None:
        self.packing, self.reads, self.ask = packing, reads, ask
        self.answers: list[Answer] = []
        self._numbers: dict[Answer, int] = {}
        self._known: dict[int, int] = {}

    def numbers(self, keys: Keys) -> Ints:
        """For each key, the index of its answer in `answers`."""
        mask = self.packing.pack(self.reads)
        if not mask:
            return np.full(len(keys), self._number(0))
        values = self.packing.keys(keys) & mask
        if len(values) <= FEW or self.packing.width > WORD:
            return ints([self._number(value) for value in values.tolist()])
        shift = (mask & -mask).bit_length() - 1
        if mask >> shift < min(1 << NARROW, 8 * len(values)):
            values >>= shift
            table = np.bincount(values)
            met = np.flatnonzero(table)
            table[met] = [self._number(value << shift) for value in met.tolist()]
            return ints(table[values])
        met = distinct(values)
        return ints([self._number(value) for value in met.tolist()])[np.searchsorted(met, values)]

    def groups(self, keys: Keys) -> Iterator[tuple[Answer, Ints]]:
        """Each answer, with the indices of the keys that have it."""
        return ((self.answers[number], rows) for number, rows in grouped(self.numbers(keys)))

    def _number(self, value: int) -> int:
        if value not in self._known:
            answer = self.ask(self.packing.slots(value))
            self._known[value] = self._numbers.setdefault(answer, len(self.answers))
            if self._known[value] == len(self.answers):
                self.answers.append(answer)
        return self._known[value]


def distinct(values: Keys) -> Keys:
    """Sorted. `np.unique` hashes from numpy 2.3 on, which is several times slower on millions of keys."""
    if len(values) < 2:
        return values
    values = np.sort(values)
    kept: Keys = values[np.concatenate(([True], values[1:] != values[:-1]))]
    return kept
