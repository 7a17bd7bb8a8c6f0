"""What every hero has, whatever the ruleset."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol, Self

from lonehand.rules.situation import Tags
from lonehand.rules.things import Item

MOST_TAGS = 3
NO_RULES = "none"
"""The ruleset of a story that has no hero."""


class Flaw(NamedTuple):
    """A way in which a hero breaks the rules."""

    path: tuple[str | int, ...]
    """Where, by the keys and list places of a hero file."""
    message: str


class Talent(Protocol):
    """A Trait or an area of training."""

    @property
    def name(self) -> str: ...

    @property
    def tags(self) -> tuple[str, ...]: ...


def fits(talent: Talent, tags: Tags) -> bool:
    """It fits when one of its tags, or its own name, is among the challenge's."""
    return any(word.casefold() in tags for word in (talent.name, *talent.tags))


def talent_flaws(key: str, talents: Sequence[Talent]) -> Iterator[Flaw]:
    seen = set()
    for index, talent in enumerate(talents):
        if not talent.name.strip():
            yield Flaw((key, index, "name"), "it needs a name")
        if talent.name.casefold() in seen:
            yield Flaw((key, index, "name"), f"the hero already has {talent.name}")
        seen.add(talent.name.casefold())
        if not 1 <= len(talent.tags) <= MOST_TAGS:
            message = f"{talent.name} needs one to three tags, and has {len(talent.tags)}"
            yield Flaw((key, index, "tags"), message)


@dataclass(frozen=True, kw_only=True)
class Hero(ABC):
    rules: ClassVar[str]

    name: str
    summary: str = ""
    points: int = 0
    """Toward a new Trait or area."""
    deeds: tuple[str, ...] = ()
    deed_texts: tuple[tuple[str, str], ...] = ()
    """Pairs of a deed and how it reads, where its author said."""
    keepsakes: tuple[Item, ...] = ()
    iron: bool = False
    """Their decisions cannot be undone."""
    home: str = ""
    """The id of the adventure whose own hero this is, if any."""

    @property
    def is_reader(self) -> bool:
        """It stands for the reader of a story with no rules, who has no sheet and keeps nothing."""
        return self.rules == NO_RULES

    @property
    @abstractmethod
    def attributes(self) -> Mapping[str, int]:
        """The ruleset's own, in its order."""

    @property
    @abstractmethod
    def max_health(self) -> int: ...

    @property
    @abstractmethod
    def talents(self) -> Sequence[Talent]: ...

    @abstractmethod
    def flaws(self) -> list[Flaw]:
        """Empty for a legal hero."""

    @abstractmethod
    def earn(self, used: Collection[str]) -> Self:
        """With the points for surviving one adventure, given the names from its `Used` events."""

    @abstractmethod
    def gains(self) -> tuple[object, ...]:
        """What the points have paid for and the player has yet to pick. Each ruleset has its own kinds."""

    @abstractmethod
    def with_default_gains(self) -> Self:
        """With every gain taken that needs no name from the player, each in the first legal way."""

    def knows(self, tag: str) -> bool:
        return any(fits(talent, frozenset({tag.casefold()})) for talent in self.talents)
