"""What a story can put to the rules, with its conditions already worked out."""

from collections.abc import Iterable
from typing import NamedTuple

from lonehand.rules.scales import Attribute
from lonehand.rules.things import Foe, Item

Tags = frozenset[str]
"""Always case-folded."""


class Term(NamedTuple):
    """One part of a sum, with its reason, so that a screen can explain a roll."""

    why: str
    value: int


NORMAL = Term("normal", 0)


class HouseRules(NamedTuple):
    tens_succeed: bool = False
    saved_limit: int = 3


class Check(NamedTuple):
    attribute: Attribute
    difficulties: tuple[Term, ...] = ()
    bonuses: tuple[Term, ...] = ()
    tags: Tags = frozenset()
    needs: int = 1
    against: Foe | None = None
    resist: Attribute | None = None
    wounds: bool = True
    great: bool = False
    """The story has a `great` outcome for it; likewise `botch`."""
    botch: bool = False


class Contest(NamedTuple):
    attribute: Attribute
    against: Foe
    resist: Attribute | None = None
    needs: int = 3
    tags: Tags = frozenset()


class Fight(NamedTuple):
    foes: tuple[Foe, ...]
    tags: Tags = frozenset()
    escape: bool = True
    beaten: bool = False
    """The story has a `beaten` outcome for it."""
    asides: frozenset[int] = frozenset()
    """The amounts of damage at which the story offers the hero something else to do with an action."""

    @property
    def names(self) -> list[str]:
        """The foes' names, numbered where several share one."""
        names = [foe.name for foe in self.foes]
        return [
            f"{name} {names[: place + 1].count(name)}" if names.count(name) > 1 else name
            for place, name in enumerate(names)
        ]


class Ordeal(NamedTuple):
    """An effect on the hero: damage, heal, strain, rest, treat or chapter."""

    kind: str
    amount: int = 0


Situation = Check | Contest | Fight | Ordeal


def highest(terms: Iterable[Term]) -> Term | None:
    """Of several Difficulties, or Bonuses of one kind, only the highest counts."""
    return max(terms, key=lambda term: term.value, default=None)


def item_bonuses(items: Iterable[Item], tags: Tags) -> list[Term]:
    return [Term(item.name, value) for item in items for tag, value in item.bonus if tag in tags]


def circumstance(terms: Iterable[Term]) -> Term | None:
    return highest(term for term in terms if term.value > 0)
