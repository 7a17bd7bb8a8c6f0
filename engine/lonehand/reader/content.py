"""What comes with Lonehand: shared content and bundled adventures, each read when first asked for."""

import os
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path

from lonehand.parsing.problems import Unreadable, listing, quote, refusal
from lonehand.parsing.reading import nearest
from lonehand.parsing.shared import bundled_folder, content_names, content_tree
from lonehand.reader.adventure.folder import main_file_in
from lonehand.reader.adventure.source import MAIN_FILE, PLAYTHROUGH_SUFFIXES, SUFFIXES, is_zip
from lonehand.reader.adventure.story import Heading, read_heading
from lonehand.reader.adventure.zip_paths import is_file, named_from, zip_of, zipped_adventure
from lonehand.reader.hero_tree import hero_from_tree
from lonehand.reader.heroes import read_hero
from lonehand.rules.hero import Hero
from lonehand.story.story import Story


def ready_made_heroes() -> tuple[Hero, ...]:
    """In the order of their names."""
    return tuple(map(_ready_made, _hero_names()))


def ready_made_hero(name: str) -> Hero | None:
    """The one of this name, in any letter case."""
    name = name.strip().casefold()
    return _ready_made(name) if name in _hero_names() else None


def default_heroes(adventure: Story | Heading) -> list[Hero]:
    """Its own, or else the ready-made ones of its rulesets."""
    ready = (hero for rules in adventure.rules for hero in ready_made_heroes() if hero.rules == rules)
    return list(adventure.heroes or ready)


def find_hero(
    name: str, beside: Path = Path(), also: Collection[str] = (), own: Collection[Hero] = ()
) -> Hero:
    """From a file, relative to the folder `beside`, or else an adventure's `own`, or else ready-made.

    `also` has other names to suggest, such as those of saved heroes. Raises `Unreadable`.
    """
    if is_file(path := named_from(beside, name)):
        return read_hero(path)
    named = (hero for hero in own if hero.name.casefold() == name.strip().casefold())
    if (hero := next(named, None) or ready_made_hero(name)) is None:
        known = [*also, *(hero.name for hero in (*own, *ready_made_heroes()) if not hero.is_reader)]
        raise _not_found("hero", name, beside, list(dict.fromkeys(known)))
    return hero


@cache
def bundled_adventures() -> Mapping[str, Path]:
    """Each one's id and path. An adventure comes after the one that it `follows`."""
    headings = {read_heading(path): path for path in _adventures_in(bundled_folder("scenarios"))}
    follows = {heading.id: heading.follows for heading in headings}

    def line(id: str | None) -> list[str]:
        """The campaign up to this adventure."""
        ids: list[str] = []
        while id is not None and id in follows and id not in ids:
            ids, id = [id, *ids], follows[id]
        return ids

    return {
        heading.id: headings[heading] for heading in sorted(headings, key=lambda heading: line(heading.id))
    }


def find_adventure(name: str | Path, beside: Path = Path()) -> Path:
    """A path, relative to the folder `beside`, or else a bundled adventure's id. Raises `Unreadable`."""
    path, id = named_from(beside, name), str(name).casefold()
    # A playthrough in a zip may name a bundled adventure too.
    if zip_of(path) and not (zip_of(beside) and id in bundled_adventures() and not _is_zipped(path)):
        return zipped_adventure(path)
    # A folder that merely shares a bundled adventure's name does not hide it.
    if os.path.isfile(path) or main_file_in(path):  # noqa: PTH113
        return path
    for bundled in _adventures_in(bundled_folder("scenarios")):
        if bundled.stem == id and read_heading(bundled).id == id:
            return bundled
    if id in bundled_adventures():
        return bundled_adventures()[id]
    if os.path.lexists(path):
        return path
    raise _not_found("adventure", str(name), beside, list(bundled_adventures()))


def _is_zipped(path: Path) -> bool:
    return is_file(path) or is_file(path / MAIN_FILE)


@cache
def _hero_names() -> tuple[str, ...]:
    """Each file is named for its hero."""
    return tuple(name.removeprefix("heroes/") for name in content_names() if name.startswith("heroes/"))


@cache
def _ready_made(name: str) -> Hero:
    return hero_from_tree(content_tree(f"heroes/{name}"))


def _adventures_in(folder: Path) -> list[Path]:
    return [
        path
        for path in sorted(folder.iterdir())
        if main_file_in(path) or (path.suffix in SUFFIXES and not path.name.endswith(PLAYTHROUGH_SUFFIXES))
    ]


def _not_found(what: str, name: str, beside: Path, known: list[str]) -> Unreadable:
    folder = Path(name).parent
    try:
        files = [
            str(folder / path.name)
            for path in (beside / folder).iterdir()
            if path.suffix.lower() in SUFFIXES
            or (what == "adventure" and (is_zip(path.name) or main_file_in(path)))
        ]
    except (OSError, ValueError):
        files = []
    meant = nearest(name, [*known, *files])
    fix = (
        f"did you mean `{meant}`?"
        if meant
        else f"give the path of a file, or {listing(known)}"
        if known
        else ""
    )
    return refusal("no-file", f"there is no {what} or file called {quote(name, 200)}", name, fix)
