"""Saying which hero a name meant, since a saved hero may have a ready-made one's name."""

from collections.abc import Iterable
from typing import Literal

from lonehand.display.lines import listed
from lonehand.reader.content import ready_made_hero
from lonehand.rules.hero import Hero

Origin = Literal["saved", "ready-made", "own", "file", "reader"]

NAMED: dict[Origin, str] = {
    "saved": "the saved {names}",
    "ready-made": "the ready-made {names}",
    "own": "the adventure's own {names}",
    "reader": "any reader",
    "file": "{names} from a hero file",
}


def called(hero: Hero, reader: str = "Reader") -> str:
    """The hero's name, or these words in a story that has none."""
    return reader if hero.is_reader else hero.name


def heroes_used(heroes: Iterable[tuple[str, Origin]]) -> str:
    """From each one's name and origin."""
    groups: dict[Origin, list[str]] = {}
    for name, origin in heroes:
        groups.setdefault(origin, []).append(name)
    used = "; ".join(NAMED[origin].format(names=listed(names)) for origin, names in groups.items())
    hidden = [name for name in groups.get("saved", ()) if ready_made_hero(name)]
    return f"This is for {used}." + (
        f" For the ready-made {listed(hidden)}, leave out --hero." if hidden else ""
    )
