"""The dice of an effect, such as `2d6`. They belong to no ruleset."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple


class SumRoll(NamedTuple):
    """Its result is the sum of its faces."""

    dice: int
    sides: int

    @property
    def chance(self) -> Fraction:
        return Fraction(1)

    def read(self, faces: Sequence[int]) -> int:
        return sum(faces)

    def counts(self) -> dict[int, int]:
        """How many throws make each sum."""
        counts = Counter({0: 1})
        for _ in range(self.dice):
            before, counts = counts, Counter()
            for total, count in before.items():
                for face in range(1, self.sides + 1):
                    counts[total + face] += count
        return counts

    def results(self) -> tuple[tuple[int, Fraction], ...]:
        return tuple(
            (total, Fraction(count, self.sides**self.dice)) for total, count in self.counts().items()
        )

    def faces_for(self, result: int) -> tuple[int, ...]:
        each, more = divmod(result, self.dice)
        return (each + 1,) * more + (each,) * (self.dice - more)
