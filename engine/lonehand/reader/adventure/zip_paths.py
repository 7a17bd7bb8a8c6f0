"""Paths that lead into a zip on the disk, such as `ferry.zip/ferry/win.play.yaml`.

The zip's own reader is imported only for such a path, so that other play starts quickly.
"""

import os
import posixpath
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from lonehand.parsing.files import content_of
from lonehand.parsing.problems import Unreadable, refusal
from lonehand.parsing.source import composed
from lonehand.reader.adventure.source import PLAYTHROUGH_SUFFIXES, Source, is_zip

if TYPE_CHECKING:
    from lonehand.reader.adventure.archive import Archive


def zip_of(path: Path) -> Path | None:
    """The zip that this path is, or leads into."""
    return next((each for each in (path, *path.parents) if is_zip(each.name) and os.path.isfile(each)), None)  # noqa: PTH113


def zipped_source(path: Path) -> Source:
    """Raises `Unreadable`, as do the others here."""
    from lonehand.reader.adventure.zips import adventures_in, chosen

    archive, inside = _opened(path)
    return adventures_in(archive)[chosen(archive, inside)]()


def zipped_sources(path: Path) -> Iterator[Source]:
    from lonehand.reader.adventure.zips import adventures_in

    return (read() for read in adventures_in(_opened(path)[0]).values())


def zipped_adventure(path: Path) -> Path:
    """The adventure's own path. As on a disk, it ends with the name that is its id by default."""
    from lonehand.reader.adventure.zips import chosen

    archive, inside = _opened(path)
    return Path(archive.where(chosen(archive, inside)))


def every_adventure(path: Path) -> list[Path]:
    """Those in a zip. Any other path stands for one."""
    if zip_of(path) != path:
        return [path]
    from lonehand.reader.adventure.zips import adventures_in

    return [path / name for name in adventures_in(_opened(path)[0])]


def zipped_playthroughs(path: Path) -> list[Path]:
    from lonehand.reader.adventure.zips import visible

    archive, inside = _opened(path)
    files = (file for file in visible(archive) if f"{file}/".startswith(posixpath.join(inside, "")))
    return [Path(archive.where(file)) for file in files if file.lower().endswith(PLAYTHROUGH_SUFFIXES)]


def content_at(path: Path) -> bytes | Unreadable:
    """Of a file on the disk, or in a zip there. It never raises."""
    if zip_of(path) in (None, path):
        return content_of(path)
    try:
        archive, inside = _opened(path)
        return archive.read(inside)
    except Unreadable as error:
        return error


def is_file(path: Path) -> bool:
    """It never raises, whatever the name."""
    return not isinstance(content_at(path), Unreadable) if zip_of(path.parent) else os.path.isfile(path)  # noqa: PTH113


def named_from(folder: Path, name: str | Path) -> Path:
    """A path that a file in this folder has given. From within a zip, it must stay there."""
    path, home = folder / name, zip_of(folder)
    if home and (zip_of(path) != home or _inside(path, home).partition("/")[0] == ".."):
        fix = "give a path within the zip"
        raise refusal("unsafe-file", "a file in a zip cannot name one outside it", name, fix)
    return path


def _inside(path: Path, home: Path) -> str:
    inside = posixpath.normpath(composed(path.relative_to(home).as_posix()))
    return "" if inside == "." else inside


def _opened(path: Path) -> "tuple[Archive, str]":
    from lonehand.reader.adventure.archive import MOST_ZIPPED, Archive

    home = zip_of(path) or path
    try:
        with home.open("rb") as file:
            return Archive(file.read(MOST_ZIPPED + 1), str(home)), _inside(path, home)
    except OSError as error:
        raise refusal("no-file", f"the file cannot be opened: {error.strerror}", home) from None
