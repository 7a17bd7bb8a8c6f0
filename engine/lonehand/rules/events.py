"""What the rules report. Events are data: the words for them are in `ui`."""

from collections.abc import Callable
from typing import NamedTuple

from lonehand.rules.things import Who

Event = object
Tell = Callable[[Event], object]


def unheard(event: Event) -> None:
    """The `Tell` for when nobody is listening."""


class Wounded(NamedTuple):
    amount: int
    health: int


class Healed(NamedTuple):
    amount: int
    health: int


class Rested(NamedTuple):
    """A new day has begun."""


class ChapterBegun(NamedTuple):
    """A new session has begun."""


class Used(NamedTuple):
    """A Trait or area has done what earns it a point at the ending."""

    name: str


class FoeHit(NamedTuple):
    foe: Who
    amount: int
    health: int


class FoeHealed(NamedTuple):
    foe: Who
    amount: int
    health: int


class Marked(NamedTuple):
    who: Who | None
    """Who scored: None is the hero."""
    amount: int
    marks: int
    needs: int


class BrokeOff(NamedTuple):
    """The hero leaves the fight or contest."""


class Beaten(NamedTuple):
    """The hero would have dropped to 0 Health, and is left with 1."""
