"""A site as one zip file, with `index.html` at its top, as itch.io takes it."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from math import ceil
from pathlib import Path

from lonehand.reader.adventure.archive import zipped
from lonehand.saves.atomic import write_atomically
from lonehand.workbench.export_folder import MADE, Files, NotExported, edition_in, listing
from lonehand.workbench.export_identity import Edition

ITCH_FILES, ITCH_MEGABYTES = 1000, 500
"""The most that itch.io unpacks. No site comes near its limits on one file's name or size."""


def archived_edition(path: Path) -> Edition | None:
    """Raises `NotExported` unless the file is new, or an earlier export."""
    if not os.path.lexists(path):
        return None
    try:
        with zipfile.ZipFile(path) as archive:
            return edition_in(archive.read(MADE))
    except (OSError, KeyError, zipfile.BadZipFile, zlib.error):
        raise NotExported(f"{path} exists, and `lonehand export` did not make it. Name a new file.") from None


def write_archive(path: Path, files: Files, edition: Edition) -> list[str]:
    """Gives a warning for each limit of itch.io's passed. Raises `NotExported`, with no change made."""
    data, warnings = archive_of(files, edition)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except OSError as error:
        raise NotExported(f"{path} cannot be written: {error.strerror}.") from None
    return warnings


def archive_of(files: Files, edition: Edition) -> tuple[bytes, list[str]]:
    """The zip, and its warnings."""
    files = files | {MADE: listing(files, edition)}
    return zipped(files), list(itch_warnings(files))


def itch_warnings(files: Files) -> Iterator[str]:
    cure = "Use fewer pictures or adventures, or another host."
    if len(files) > ITCH_FILES:
        yield (
            f"itch.io refuses a zip of over {ITCH_FILES:,} files, and this has {len(files):,}. "
            f"Each picture is one. {cure}"
        )
    if (megabytes := ceil(sum(map(len, files.values())) / 10**6)) > ITCH_MEGABYTES:
        yield f"itch.io unpacks no more than {ITCH_MEGABYTES} MB, and this holds {megabytes:,}. {cure}"
