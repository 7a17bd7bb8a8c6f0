"""Putting a site in a folder, without harm to anything that is there already.

A list in the folder names the files that the export made, and only those are ever replaced or removed. The
new site comes into use in one step, when its `index.html` takes the place of the old one.
"""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from lonehand.saves.atomic import write_atomically
from lonehand.ui.web.identity import Identity, Work, works_from
from lonehand.workbench.export_identity import Edition

INDEX = "index.html"
MADE = "lonehand-export.json"
SIGNATURE = b'<meta name="generator" content="lonehand export">'
_OURS = re.compile(r"index\.html|(game|pyodide|studio|libraries)-[0-9a-f]+/\w[\w.-]*")
"""The list may have been edited, so a name of any other shape is passed over."""

Files = dict[str, bytes]
"""By their paths within the site."""


class NotExported(Exception):
    """Its argument says why, and what to do."""


def made_before(folder: Path) -> set[str]:
    """The files of an earlier export. Raises `NotExported` unless the folder is that, or empty, or new."""
    try:
        if not os.path.lexists(folder) or not any(folder.iterdir()):
            return set()
    except OSError as error:
        raise NotExported(f"{folder} cannot be used: {error.strerror}.") from None
    try:
        listed = set(filter(_OURS.fullmatch, json.loads((folder / MADE).read_bytes())["files"]))
    except (OSError, ValueError, LookupError, TypeError):
        raise NotExported(
            f"{folder} has files in it, and `lonehand export` did not make it. Name a new folder."
        ) from None
    # Of the names that an export uses, only this is one that an author would give a file of their own.
    with suppress(OSError):
        if SIGNATURE not in (folder / INDEX).read_bytes():
            listed.discard(INDEX)
    return listed


def edition_in(listing: bytes) -> Edition | None:
    try:
        data = json.loads(listing)
        return Edition(works_from(data["adventures"]), Identity(*map(works_from, data["identity"])))
    except (ValueError, LookupError, TypeError):
        return None


def last_edition(folder: Path) -> Edition | None:
    """Raises `NotExported` as `made_before` does."""
    made = made_before(folder)
    with suppress(OSError, ValueError, LookupError, TypeError):
        if edition := edition_in((folder / MADE).read_bytes()):
            return edition
        # 0.1.0 noted no edition, but its site names the adventures.
        for name in made:
            if name.endswith("/contents.json"):
                headings = json.loads((folder / name).read_bytes())["adventures"]
                return Edition(tuple(Work(each["id"], each["title"], each["author"]) for each in headings))
    return None


def listing(names: Iterable[str], edition: Edition | None) -> bytes:
    return json.dumps({"files": sorted(names)} | (edition._asdict() if edition else {}), indent=2).encode()


def write_site(folder: Path, files: Files, edition: Edition | None = None) -> None:
    """Raises `NotExported`, with the old site as it was."""
    old, earlier = made_before(folder), last_edition(folder)
    added = files.keys() - old
    for name in sorted(added):
        if os.path.lexists(folder / name):
            raise NotExported(f"{folder / name} is in the way, and the export did not make it. Move it.")
    try:
        # Listed before they are written, so that the next export clears up after one that was killed.
        _list(folder, old | added, earlier)
        for name in sorted(files, key=lambda name: name == INDEX):
            _put(folder / name, files[name])
    except OSError as error:
        with suppress(OSError):
            _remove(folder, added)
            _list(folder, old, earlier) if old else (folder / MADE).unlink()
        raise NotExported(f"{folder} cannot be written: {error.strerror}.") from None
    # The site is whole already, and what cannot be removed stays on the list.
    with suppress(OSError):
        _list(folder, old | added, edition)
        _remove(folder, old - files.keys())
        _list(folder, files, edition)


def _list(folder: Path, names: Iterable[str], edition: Edition | None) -> None:
    _put(folder / MADE, listing(names, edition))


def _put(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def _remove(folder: Path, names: set[str]) -> None:
    for name in names:
        (folder / name).unlink(missing_ok=True)
    for inner in {(folder / name).parent for name in names} - {folder}:
        with suppress(OSError):  # It stays if the author has put something in it.
            inner.rmdir()
