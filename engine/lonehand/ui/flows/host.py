"""What the hall needs of the world outside: adventures to play, and a way in and out for files."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from lonehand.career.hall import Hall
from lonehand.career.installed import Installed
from lonehand.display.menus import Entry
from lonehand.display.prompts import Flow
from lonehand.reader.adventure.story import Heading
from lonehand.rulesets.talents import TagCounts
from lonehand.story.story import Story
from lonehand.ui.flows.tags import installed_tag_counts


class Host(ABC):
    """A `source` is whatever finds an adventure again, such as a bundled id or a full path."""

    paths = False
    """The player can name an adventure of their own, which `locate` then finds."""

    installed: Installed | None = None
    """The adventures that the player has added for good, where they can."""

    @abstractmethod
    def bundled(self) -> Mapping[str, Heading]:
        """By source, each after the one that it follows. The `installed_headings` come last."""

    def installed_headings(self) -> dict[str, Heading]:
        return {label.source: label.heading for label in self.installed.labels()} if self.installed else {}

    def errands(self, hall: Hall) -> list[Entry]:
        """Entries of its own for the hall's first menu. Each one's value begins a flow."""
        return []

    @abstractmethod
    def load(self, source: str) -> Story:
        """Raises `Unreadable`."""

    def tag_counts(self, rules: str) -> TagCounts:
        """Over the `bundled` adventures that a hero of this ruleset can play."""
        return installed_tag_counts(rules)

    def locate(self, typed: str) -> str:
        """The source of what the player has typed. Raises `Unreadable`."""
        return typed

    @abstractmethod
    def fetch(self, *, hero: bool = True) -> Flow[tuple[bytes, str] | None]:
        """A hero's file from the player, or else a reader's copy, and its name. None if they give none."""

    @abstractmethod
    def deliver(self, data: bytes, filename: str) -> Flow[None]:
        """Hand the player a file. `filename` is a safe one to suggest."""
