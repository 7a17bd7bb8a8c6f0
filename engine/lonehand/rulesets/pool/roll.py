"""The pool roll: as many d10 as the attribute, each die over the target a success."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import Literal, NamedTuple

from lonehand.rules.situation import Term, added
from lonehand.rules.things import Who

SIDES = 10
LOWEST_TARGET = 2

Purpose = Literal["check", "attack", "contest", "healing", "ally"]


class PoolRoll(NamedTuple):
    """Its result is the number of successes."""

    purpose: Purpose
    pool: tuple[Term, ...]
    """Sums to the dice. The first term is the attribute."""
    terms: tuple[Term, ...]
    """Sums to the target."""
    tens_succeed: bool
    needs: int = 1
    who: Who | None = None
    """The foe or ally who rolls; None is the hero."""
    tied: bool = False
    """That foe acts at the same moment as the hero."""
    falling: bool = False
    """The hero has felled them in that moment."""

    @property
    def sides(self) -> int:
        return SIDES

    @property
    def dice(self) -> int:
        return sum(term.value for term in self.pool)

    @property
    def target(self) -> int:
        return sum(term.value for term in self.terms)

    @property
    def hopeless(self) -> bool:
        """No die could succeed."""
        return not self.succeeds(SIDES)

    @property
    def chance(self) -> Fraction:
        return sum((chance for count, chance in self.results() if count >= self.needs), Fraction(0))

    def succeeds(self, face: int) -> bool:
        return face > self.target or (face == SIDES and self.tens_succeed)

    def read(self, faces: Sequence[int]) -> int:
        return sum(map(self.succeeds, faces))

    def results(self) -> tuple[tuple[int, Fraction], ...]:
        hit, dice = Fraction(self.read(range(1, SIDES + 1)), SIDES), self.dice
        chances = (comb(dice, count) * hit**count * (1 - hit) ** (dice - count) for count in range(dice + 1))
        return tuple((count, chance) for count, chance in enumerate(chances) if chance)

    def faces_for(self, result: int) -> tuple[int, ...]:
        return (SIDES,) * result + (1,) * (self.dice - result)


def wound_modifier(damage: int, fortitude: int) -> int:
    """An injured character's target rises by 1, and by 1 more for each point beyond Fortitude."""
    return 1 + max(0, damage - fortitude) if damage else 0


def opposed(whose: Literal["their", "your"], attribute: str, value: int) -> Term:
    """Against an opponent, the target is twice their attribute."""
    return Term(attribute, 2 * value, whose, value)


def target_terms(base: tuple[Term, ...], bonus: Term | None, wounds: int) -> tuple[Term, ...]:
    """Target = max(2, base - circumstance Bonus) + wound modifier."""
    terms = (*base, *added(bonus and bonus._replace(value=-bonus.value)))
    short = max(0, LOWEST_TARGET - sum(term.value for term in terms))
    return (*terms, *added(Term("", short, "floor"), Term("", wounds, "wounded")))


def pool_terms(attribute: str, value: int, bought: int = 0, extra: int = 0) -> tuple[Term, ...]:
    return added(Term(attribute, value, "attribute"), Term("", -bought, "bought"), Term("", extra, "saved"))
