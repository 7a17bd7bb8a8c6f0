"""What can go wrong with a career, and what else the player must be told. The words are in `ui`.

A `SaveError` is raised where the call cannot go on. Where it can, the same thing arrives as a notice.
`where` is always a file as the player would look for it. An exception has a `repr` already, and to make
another for each would slow the start.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from lonehand.play.moments import Fault
from lonehand.saves.changes import Change
from lonehand.saves.record import Record


class SaveError(Exception):
    """Nothing that was saved has been lost or changed by the call that raised it."""


@dataclass(repr=False)
class NoSuchHero(SaveError):
    name: str


@dataclass(repr=False)
class NameTaken(SaveError):
    """A living hero has that name already."""

    name: str


class BlankName(SaveError):
    """The name has no character that can be seen."""


@dataclass(repr=False)
class Changed(SaveError):
    """Another program has changed the hero since they were read."""

    before: Record
    now: Record | None
    """None if they have been erased."""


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
class CutOff(SaveError):
    """A file to import looks like an export, but is not whole JSON."""

    where: str
    line: int | None
    """At which it stops being JSON."""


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
class NoVisitors(SaveError):
    """The adventure is only for its `own` heroes, and the one of this name is not among them."""

    name: str
    own: tuple[str, ...]


@dataclass(repr=False)
class OnAdventure(SaveError):
    """The hero is on another adventure. Ask the player, and then `abandon` it."""

    title: str


@dataclass(repr=False)
class PositionGone(SaveError):
    """The author has changed where the hero stood. Ask the player, and then resume with `fall_back`."""

    scene: str
    """The scene that is gone, or that has lost the menu, question or fight."""
    whole_scene: bool
    offer: str
    """The scene of the last position that still exists."""
    decisions: int | None
    """How many decisions ago that was. None where only the start is left."""
    fault: Fault | None = None
    """Given where the position exists, but the story can no longer go on from it."""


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


class JournalAhead(NamedTuple):
    """The journal had entries that its save does not know, as when a sync tool brings back an older save."""

    aside: str
    """Where the journal, as it was, is now."""
    entries: int


class JournalShort(NamedTuple):
    """The journal lacks entries that its save counts."""

    where: str
    entries: int


class Conflict(NamedTuple):
    """A sync tool has left another version of a save beside it."""

    where: str


News = Recovered | SavedAgain | JournalAhead | JournalShort | Conflict | Change
Notice = SaveError | News


def reason(error: OSError) -> str:
    return error.strerror or str(error)


@contextmanager
def reading(where: str) -> Iterator[None]:
    """Turns an `OSError` into `CannotRead`."""
    try:
        yield
    except OSError as error:
        raise CannotRead(where, reason(error)) from None
