"""Whole numbers that depend on the state, as one diagram for each bit (two's complement).

    value = sum of 2^i for each bit i that holds, with the last bit counting as negative

Adding is done here, bit by bit, since a purse of a million coins has too many values to take one at a time.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from oxidd.bcdd import BCDDFunction

States = BCDDFunction
"""A set of states."""


class Word(NamedTuple):
    bits: tuple[States, ...]
    """Lowest first."""
    least: int
    most: int

    def bit(self, index: int) -> States:
        return self.bits[min(index, len(self.bits) - 1)]


def _width(least: int, most: int) -> int:
    return max((~least if least < 0 else least).bit_length(), (~most if most < 0 else most).bit_length()) + 1


class Arithmetic:
    def __init__(self, every: States) -> None:
        self.every, self.none = every, ~every

    def constant(self, value: int) -> Word:
        bits = (self.every if value >> index & 1 else self.none for index in range(_width(value, value)))
        return Word(tuple(bits), value, value)

    def unsigned(self, bits: Sequence[States]) -> Word:
        return Word((*bits, self.none), 0, (1 << len(bits)) - 1)

    def add(self, one: Word, other: Word) -> Word:
        least, most = one.least + other.least, one.most + other.most
        bits, carry = [], self.none
        for index in range(_width(least, most)):
            differ = one.bit(index) ^ other.bit(index)
            bits.append(differ ^ carry)
            carry = differ.ite(carry, one.bit(index))
        return Word(tuple(bits), least, most)

    def subtract(self, one: Word, other: Word) -> Word:
        flipped = Word(tuple(~bit for bit in other.bits), ~other.most, ~other.least)
        return self.add(one, self.add(flipped, self.constant(1)))

    def signs(self, one: Word, other: Word) -> dict[int, States]:
        """Where `one - other` is below 0, is 0 and is above 0, as -1, 0 and 1."""
        less, same = self.none, self.every
        width = max(len(one.bits), len(other.bits))
        for index in range(width):
            differ = one.bit(index) ^ other.bit(index)
            less = differ.ite((one if index == width - 1 else other).bit(index), less)
            same &= ~differ
        return {-1: less, 0: same, 1: ~(less | same)}

    def below(self, word: Word, limit: int) -> States:
        return self.signs(word, self.constant(limit))[-1]

    def within(self, word: Word, least: int, most: int) -> States:
        return ~self.below(word, least) & self.below(word, most + 1)

    def choose(self, test: States, one: Word, other: Word) -> Word:
        least, most = min(one.least, other.least), max(one.most, other.most)
        bits = (test.ite(one.bit(index), other.bit(index)) for index in range(_width(least, most)))
        return Word(tuple(bits), least, most)

    def narrowed(self, word: Word, least: int, most: int) -> Word:
        """For a word that is known to lie within these."""
        return Word(tuple(map(word.bit, range(_width(least, most)))), least, most)

    def clamp(self, word: Word, least: int, most: int) -> Word:
        limits = [min(max(limit, least), most) for limit in (word.least, word.most)]
        if word.least < least:
            word = self.choose(self.below(word, least), self.constant(least), word)
        if word.most > most:
            word = self.choose(self.below(word, most), word, self.constant(most))
        return self.narrowed(word, *limits)

    def times(self, word: Word, factor: int) -> Word:
        total = self.constant(0)
        for shift in range(abs(factor).bit_length()):
            if abs(factor) >> shift & 1:
                shifted = Word((self.none,) * shift + word.bits, word.least << shift, word.most << shift)
                total = self.add(total, shifted)
        return total if factor >= 0 else self.subtract(self.constant(0), total)

    def divide(self, word: Word, divisor: int) -> tuple[Word, Word]:
        """The quotient and the remainder, by long division. The divisor is over 0."""
        lift = max(0, -(word.least // divisor))
        bits, left = list[States](), self.constant(0)
        for bit in reversed(self.add(word, self.constant(lift * divisor)).bits[:-1]):
            left = Word((bit, *left.bits), 0, 2 * left.most + 1)
            bits.insert(0, ~self.below(left, divisor))
            left = self.choose(bits[0], self.add(left, self.constant(-divisor)), left)
            left = self.narrowed(left, 0, divisor - 1)
        quotient = self.add(self.unsigned(bits), self.constant(-lift))
        return self.narrowed(quotient, word.least // divisor, word.most // divisor), left

    def cases(self, word: Word, most: int) -> dict[int, States] | None:
        """Where it has each of its values. None if there are more than so many."""
        found = {0: self.every}
        for index in reversed(range(len(word.bits))):
            bit, worth = word.bits[index], -(1 << index) if index == len(word.bits) - 1 else 1 << index
            split = (
                pair
                for value, states in found.items()
                for pair in ((value, states & ~bit), (value + worth, states & bit))
            )
            found = {value: states for value, states in split if states.satisfiable()}
            if len(found) > most:
                return None
        return found

    def of_cases(self, cases: Mapping[int, States]) -> Word:
        least, most = min(cases, default=0), max(cases, default=0)
        bits = [self.none] * _width(least, most)
        for value, states in cases.items():
            for index in range(len(bits)):
                if value >> index & 1:
                    bits[index] |= states
        return Word(tuple(bits), least, most)
