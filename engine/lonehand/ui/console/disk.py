"""The host on the player's own computer, where files have paths."""

import os
import shlex
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from lonehand.career.installed import PREFIX, installed_story
from lonehand.display.lines import line
from lonehand.display.prompts import Command, Flow, Prompt
from lonehand.parsing.files import as_stored
from lonehand.parsing.shared import bundled_folder
from lonehand.reader.adventure.folder import is_main_file, main_file_in
from lonehand.reader.adventure.story import Heading, read_adventure, read_heading
from lonehand.reader.content import bundled_adventures, find_adventure
from lonehand.saves import errors
from lonehand.saves.atomic import write_atomically
from lonehand.saves.format import MOST_BYTES
from lonehand.story.story import Story
from lonehand.ui.console.installed import InstalledOnDisk
from lonehand.ui.flows.host import Host
from lonehand.ui.words.errors import InTheWay, NotWritten

BACKSLASH_ESCAPES = os.sep != "\\"
"""On Windows it separates folders instead."""


class Disk(Host):
    paths = True
    installed: InstalledOnDisk

    def __init__(self, installed: InstalledOnDisk) -> None:
        self.installed = installed

    def bundled(self) -> Mapping[str, Heading]:
        return {
            id: read_heading(path) for id, path in bundled_adventures().items()
        } | self.installed_headings()

    def load(self, source: str) -> Story:
        if source.startswith(PREFIX):
            return installed_story(self.installed, source)
        return read_adventure(find_adventure(source, bundled_folder("scenarios")))

    def locate(self, typed: str) -> str:
        return self.source_of(self.find(typed_path(typed)))

    def find(self, name: str | Path) -> Path:
        """A path, or else the id of an installed or a bundled adventure. Raises `Unreadable`."""
        is_path = os.path.isfile(name) or main_file_in(Path(name))  # noqa: PTH113 - it never raises.
        label = None if is_path else self.installed.named(str(name))
        return self.installed.path(label) if label else find_adventure(name)

    def source_of(self, path: Path) -> str:
        """A bundled or installed adventure does not go by its path, so saves find it after a move."""
        for label in self.installed.labels():
            if self.installed.path(label) == path:
                return label.source
        path = path.parent if is_main_file(path) else path
        return path.stem if path.parent == bundled_folder("scenarios") else str(as_stored(path))

    def fetch(self, *, hero: bool = True) -> Flow[tuple[bytes, str] | None]:
        question = "Type the path of a hero's file." if hero else "Type the path of the copy."
        typed = yield Prompt(question, path=True, commands=("back",))
        return None if isinstance(typed, Command) else (read_file(typed_path(typed)), typed)

    def deliver(self, data: bytes, filename: str) -> Flow[None]:
        question = f"Type a path for the file, or nothing for {filename}."
        typed = yield Prompt(question, optional=True, path=True, commands=("back",))
        if not isinstance(typed, Command):
            path = typed_path(typed or filename)
            path = path / filename if os.path.isdir(path) else path  # noqa: PTH112 - it never raises.
            write_file(path, data)
            yield line("notice", f"Written to {path.absolute()}.")


def typed_path(typed: str) -> Path:
    """A file dragged into a terminal arrives in quotes or, on macOS, with a backslash before each space."""
    name = typed.strip().strip("'\"")
    if BACKSLASH_ESCAPES and "\\" in name and not os.path.lexists(name):
        # It stays as typed unless a shell would take it for just one word.
        with suppress(ValueError):
            (name,) = shlex.split(typed)
    return Path(os.path.expanduser(name))  # noqa: PTH111 - it never raises.


def read_file(path: Path) -> bytes:
    """A file over the limit is read only far enough to be refused."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise errors.CannotRead(str(path), errors.reason(error)) from None


def write_file(path: Path, data: bytes, *, replace: bool = False, advice: str = "Give another path.") -> None:
    """If it fails, as on a full disk, it leaves no part of a file, and one that was there is whole.

    `advice` is for when a file is in the way.
    """
    if not replace and os.path.lexists(path):
        raise InTheWay(path, advice)
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device.
            path.write_bytes(data)
        else:
            write_atomically(path.resolve(), data)
    except OSError as error:
        raise NotWritten(path, errors.reason(error)) from None
