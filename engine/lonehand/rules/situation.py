"""What a story can put to the rules, with its conditions already worked out."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from lonehand.rules.scales import Attribute, Scale
from lonehand.rules.things import Foe, Item, Who

Tags = frozenset[str]
"""Always case-folded."""


class Term(NamedTuple):
    """One part of a sum, with its reason, so that a screen can explain a roll."""

    why: str
    """The name of what brings it: an item, an area, an attribute, or the author's own words."""
    value: int
    kind: str = "named"
    """Which of the ruleset's reasons it is. Its wording has the words for each."""
    rating: int = 0
    """A number that those words give, such as the foe's attribute."""


NORMAL = Term("", 0, "normal")


class HouseRules(NamedTuple):
    tens_succeed: bool = False
    saved_limit: int = 3
    claims: bool = True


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
    difficulties: tuple[Term, ...] = ()
    """The highest is added to what the foe makes it, for the hero's own rolls."""
    bonuses: tuple[Term, ...] = ()
    wounds: bool = True


class Fight(NamedTuple):
    foes: tuple[Foe, ...]
    tags: Tags = frozenset()
    escape: bool = True
    beaten: bool = False
    """The story has a `beaten` outcome for it."""
    difficulties: tuple[Term, ...] = ()
    """As in a contest, for the hero's own attacks."""
    bonuses: tuple[Term, ...] = ()
    allies: tuple[Foe, ...] = ()
    """All who might join it."""
    present: tuple[int, ...] = ()
    """Which of those are in it now."""
    actions: bool = False
    """The story now offers the hero something else to do with an action."""
    events: bool = False
    """The story has its turn after each round."""
    watched: bool = False
    """The story will look at how it ended."""


OrdealKind = Literal["damage", "heal", "strain", "rest", "treat", "chapter", "foe_damage", "foe_heal"]


HEALING = ("heal", "rest", "treat")
"""The kinds of ordeal that can give the hero Health."""


class Ordeal(NamedTuple):
    """An effect that needs the rules."""

    kind: OrdealKind
    amount: int = 0
    spared: bool = False
    """Damage that would kill leaves the hero beaten."""
    foes: tuple[Who, ...] = ()
    """Those of the paused fight, for `foe_damage` and `foe_heal`."""
    every: bool = False
    """It is for each foe still standing, not just the first."""


Situation = Check | Contest | Fight | Ordeal


def highest(terms: Iterable[Term]) -> Term | None:
    """Of several Difficulties, or Bonuses of one kind, only the highest counts."""
    return max(terms, key=lambda term: term.value, default=None)


def item_bonuses(items: Iterable[Item], tags: Tags) -> list[Term]:
    return [Term(item.name, value) for item in items for tag, value in item.bonus if tag in tags]


def circumstance(terms: Iterable[Term]) -> Term | None:
    return highest(term for term in terms if term.value > 0)


def hindrances(items: Iterable[Item], tags: Tags, attribute: str, scale: Scale) -> list[Term]:
    """The Difficulties that items bring to a roll of this attribute, with these tags."""
    return [
        Term(item.name, each.value)
        for item in items
        for each in item.hinders
        if (scale.native(each.attribute) == attribute if each.attribute else each.word in tags)
    ]


def armour(items: Iterable[Item]) -> Term | None:
    """The best counts."""
    return circumstance(Term(item.name, item.armour) for item in items)


def added(*terms: Term | None) -> tuple[Term, ...]:
    """Those that make a difference."""
    return tuple(term for term in terms if term and term.value)
