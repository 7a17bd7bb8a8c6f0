"""What tells one site from another where they share an origin, and so a browser's storage.

An address cannot: itch.io gives each upload a new folder. Nor can a random name, which an export into a fresh
folder would not know. So a site is known by its own adventures, and any one of them is enough.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

CAMPAIGN = ""
"""No adventure has this id. With a site's title, it stands for a site that has only bundled adventures."""


class Work(NamedTuple):
    id: str
    title: str
    author: str = ""
    chosen: bool = False
    """The author wrote the id. One taken from a file's name, such as `story`, says little."""

    def is_same(self, other: "Work") -> bool:
        """Two of id, title and author agree, and a chosen id counts twice. Two authors count one against."""
        points = int(self.title == other.title)
        if self.id == other.id:
            points += 2 if self.chosen and other.chosen else 1
        if self.author and other.author:
            points += 1 if self.author == other.author else -1
        return points >= 2


class Identity(NamedTuple):
    works: tuple[Work, ...]
    """The site shares its heroes with any site that has one of these."""
    forebears: tuple[Work, ...] = ()
    """It starts with a copy of the heroes of a site that has one of these."""


def works_from(data: Iterable[Any]) -> tuple[Work, ...]:
    """As JSON gives them back. Raises `TypeError` or `ValueError` if they are of another shape."""
    return tuple(Work(str(id), str(title), str(author), bool(chosen)) for id, title, author, chosen in data)
