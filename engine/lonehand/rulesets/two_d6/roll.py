"""The 2d6 roll: at or under attribute - Difficulty + Bonuses."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import IntEnum
from fractions import Fraction
from itertools import product
from typing import Literal, NamedTuple

from lonehand.rules.condition import Condition, tally
from lonehand.rules.events import Tell, Used
from lonehand.rules.hero import fits
from lonehand.rules.situation import Tags, Term, added, highest
from lonehand.rules.things import Foe, Who
from lonehand.rulesets.two_d6.hero import SCALE, TwoD6Hero

SIDES = 6
THROWS = list(product(range(1, SIDES + 1), repeat=2))
OVERLOADED = Term("", 2, "overloaded")
STRAIN = 0
"""The only tally."""
MOST_STRAIN = 4

Purpose = Literal["check", "melee", "missile", "spell", "evade", "contest", "healing", "strain", "ally"]


class Result(IntEnum):
    CRITICAL_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL_SUCCESS = 3


def succeeded(result: int) -> bool:
    return result >= Result.SUCCESS


def critical(result: int) -> bool:
    return result in (Result.CRITICAL_FAILURE, Result.CRITICAL_SUCCESS)


class UnderRoll(NamedTuple):
    """Its result is a `Result`."""

    purpose: Purpose
    terms: tuple[Term, ...]
    """Sums to the goal. The first term is the attribute."""
    foe: Who | None = None
    ally: Who | None = None
    """The one for whom the player rolls, if it is not the hero."""

    @property
    def sides(self) -> int:
        return SIDES

    @property
    def dice(self) -> int:
        return 2

    @property
    def goal(self) -> int:
        return sum(term.value for term in self.terms)

    @property
    def chance(self) -> Fraction:
        return sum((chance for result, chance in self.results() if succeeded(result)), Fraction(0))

    def read(self, faces: Sequence[int]) -> Result:
        total = sum(faces)
        if total == 2:
            return Result.CRITICAL_SUCCESS
        if total == 12:
            return Result.CRITICAL_FAILURE
        return Result.SUCCESS if total <= self.goal else Result.FAILURE

    def results(self) -> tuple[tuple[int, Fraction], ...]:
        counts = Counter(map(self.read, THROWS))
        return tuple((result, Fraction(count, len(THROWS))) for result, count in counts.items())

    def faces_for(self, result: int) -> tuple[int, ...]:
        return next(faces for faces in THROWS if self.read(faces) == result)


class Strained(NamedTuple):
    amount: int
    strain: int


def add_strain(condition: Condition, amount: int, tell: Tell) -> Condition:
    held = condition.tallies[STRAIN]
    strain = min(MOST_STRAIN, held + amount)
    if strain > held:
        tell(Strained(strain - held, strain))
    return condition.with_tally(STRAIN, strain)


def opposed(foe: Foe, attribute: str, aim: Literal["beat", "hit", "score", "evade"] = "beat") -> Term:
    """Against an opponent's attribute, Difficulty is that attribute - 8, and more for some aims."""
    value, plus = foe.attribute(attribute), {"beat": 0, "hit": 1, "score": 1, "evade": 3}[aim]
    return Term(attribute, value - SCALE.typical + plus, aim, value)


def goal_terms(
    attribute: str, value: int, difficulty: Iterable[Term], *bonuses: Term | None
) -> tuple[Term, ...]:
    against = (term._replace(value=-term.value) for term in difficulty)
    return (Term(attribute, value, "attribute"), *added(*against, *bonuses))


def best_training(hero: TwoD6Hero, tags: Tags) -> Term | None:
    """Where there is one, it is a roll's last term."""
    return highest(Term(area.name, area.bonus) for area in hero.training if fits(area, tags))


class Trial:
    """One kind of check that a hero may have to make, with all but their strain worked out."""

    def __init__(
        self,
        hero: TwoD6Hero,
        purpose: Purpose,
        attribute: str,
        difficulty: tuple[Term, ...],
        tags: Tags,
        bonus: Term | None,
        overloaded: bool = False,
        foe: Who | None = None,
    ) -> None:
        """`difficulty` adds up to the check's own. Load or strain takes its place only if higher."""
        self.reads = tally(STRAIN) if attribute == "mind" else 0
        self.training = best_training(hero, tags)

        def roll(strain: int) -> UnderRoll:
            rival = OVERLOADED if overloaded and attribute == "agility" else None
            if strain and attribute == "mind":
                rival = Term("", strain, "strain")
            counted = (
                (rival,) if rival and rival.value > sum(term.value for term in difficulty) else difficulty
            )
            terms = goal_terms(attribute, hero.attributes[attribute], counted, bonus, self.training)
            return UnderRoll(purpose, terms, foe)

        self._rolls = [roll(strain) for strain in range(MOST_STRAIN + 1)]

    def roll(self, condition: Condition) -> UnderRoll:
        return self._rolls[condition.tallies[STRAIN]]

    def made(self, tell: Tell) -> None:
        """Report the area whose Bonus counted."""
        if self.training:
            tell(Used(self.training.why))
