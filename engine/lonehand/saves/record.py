"""All that is stored of one hero."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from lonehand.rules.hero import Hero


class Known(NamedTuple):
    """What tells one adventure from another."""

    id: str
    title: str
    source: str
    """What finds it again: a bundled id or a full path. Empty after an import."""


class Found(NamedTuple):
    """An ending that has been reached."""

    scene: str
    kind: str
    """win, loss or death."""
    title: str = ""
    words: str = ""
    """As its scene's fingerprint has them, to know it by after a rename."""


class Chronicle(NamedTuple):
    """What one hero has made of one adventure."""

    title: str
    survived: int = 0
    """How many times."""
    endings: tuple[Found, ...] = ()
    """As they were named then. `endings_in` gives them as they are now."""
    source: str = ""
    deeds: tuple[str, ...] = ()
    """All that were done there, even in a game that was undone, given up or died in."""


class UnderWay(NamedTuple):
    id: str
    title: str
    source: str
    """What `set_out` or `resume` was last given. Empty after an import: look for the `id`."""
    scene: str
    """Its title, which may be empty."""
    dead: bool = False
    """The hero has died there. The player may undo, set out again, or lay them to rest.

    A reader stays so at every ending.
    """

    @property
    def adventure(self) -> Known:
        return Known(self.id, self.title, self.source)


class Record(NamedTuple):
    hero: Hero
    """As they set out. Only a survived ending and its gains change them."""
    key: str
    """What their files' names begin with."""
    chronicles: Mapping[str, Chronicle] = {}
    """By the id that the hero knows each by, with the latest to have ended last."""
    under_way: UnderWay | None = None
    resting: bool = False
    removed: Literal["deleted", "replaced"] | None = None
    revision: int = 0
    """How many times play has saved them. It only grows, even with an undo."""

    @property
    def living(self) -> bool:
        """They can be played, and no other hero can take their name."""
        return not (self.resting or self.removed)

    @property
    def survived(self) -> int:
        """How many adventures, counting replays."""
        return sum(chronicle.survived for chronicle in self.chronicles.values())

    @property
    def finished(self) -> list[str]:
        """The ids of the adventures that the hero has survived, the latest last."""
        return [name for name, chronicle in self.chronicles.items() if chronicle.survived]

    def without_sources(self) -> "Record":
        """A path would tell others about this machine, and mean nothing on theirs."""
        return self._replace(
            chronicles={id: each._replace(source="") for id, each in self.chronicles.items()},
            under_way=self.under_way and self.under_way._replace(source=""),
        )


class JournalEntry(NamedTuple):
    """One paragraph. Kinds and styles mean nothing here, and may be any text when read back."""

    kind: str
    spans: tuple[tuple[str, str], ...]
    """Pairs of text and its style."""
    picture: str = ""
    """The key of the picture that it describes."""

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.spans)


class Save(NamedTuple):
    record: Record
    run: dict[str, Any] | None = None
    """Of the adventure under way, as `Trail.data` gives it."""
    kept: int = 0
    """How many entries of the journal's file count."""
    latest: tuple[JournalEntry, ...] = ()
    """The entries that follow those."""
    struck: str | None = ""
    """A digest of the file's entries that undo has struck. None where the save does not say."""
    successor: str = ""
    """The key of the hero who is about to replace this one."""
