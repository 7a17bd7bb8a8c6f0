"""What can go wrong with a career, and what else the player must be told. The words are in `ui`.

A `SaveError` is raised where the call cannot go on. Where it can, the same thing arrives as a notice.
`where` is always a file as the player would look for it. An exception has a `repr` already, and to make
another for each would slow the start.
"""

from dataclasses import dataclass
from typing import NamedTuple

from lonehand.play.moments import Fault
from lonehand.saves.changes import Change


class SaveError(Exception):
    """Nothing that was saved has been lost or changed by the call that raised it."""


@dataclass(repr=False)
class NoSuchHero(SaveError):
    name: str


@dataclass(repr=False)
class NameTaken(SaveError):
    """A living hero has that name already."""

    name: str


@dataclass(repr=False)
class InUse(SaveError):
    """Another program is playing this hero."""

    name: str


@dataclass(repr=False)
class NotSaved(SaveError):
    """The disk is full, say, or the folder read-only. The last good save stays."""

    where: str
    reason: str
    """The system's own words."""


@dataclass(repr=False)
class CannotRead(SaveError):
    where: str
    reason: str
    """The system's own words."""


@dataclass(repr=False)
class TooNew(SaveError):
    """A later version of Lonehand wrote it."""

    where: str
    version: int


@dataclass(repr=False)
class Damaged(SaveError):
    """An export that cannot be used, or a save whose backup is no better. Such a save is now at `where`."""

    where: str
    part: str
    """The keys that lead to the flaw, such as `adventure.now.dice`. Empty if it is not whole JSON."""


@dataclass(repr=False)
class TooLarge(SaveError):
    where: str
    most: int
    """In bytes."""


@dataclass(repr=False)
class WrongRules(SaveError):
    """The adventure is not written for the hero's ruleset."""

    rules: str
    allowed: tuple[str, ...]


@dataclass(repr=False)
class OnAdventure(SaveError):
    """The hero is on another adventure. Ask the player, and then `abandon` it."""

    title: str


@dataclass(repr=False)
class PlaceGone(SaveError):
    """The author has changed where the hero stood. Ask the player, and then resume with `fall_back`."""

    scene: str
    """The scene that is gone, or that has lost the menu, question or fight."""
    whole_scene: bool
    offer: str
    """The scene of the last place that still exists."""
    decisions: int | None
    """How many decisions ago that was. None where only the start is left."""
    fault: Fault | None = None
    """Given where the place exists, but the story can no longer go on from it."""


class Recovered(NamedTuple):
    """A save was torn or missing, and its backup is in use. At most one decision is lost."""

    where: str
    aside: str | None
    """Where the torn file is now. None if there was none, or it could not be moved."""
    part: str | None = None
    """As `Damaged` has it. None if the save was missing."""


class SavedAgain(NamedTuple):
    """After a `NotSaved`, all that was played since has now been saved."""

    where: str


Notice = SaveError | Recovered | SavedAgain | Change


def reason(error: OSError) -> str:
    return error.strerror or str(error)
