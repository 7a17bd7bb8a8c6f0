"""Where a book's files come from. Bytes cross to the page as base64."""

from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePath

import yaml

from lonehand.parsing.tree import Node
from lonehand.reader.adventure.archive import Archive
from lonehand.reader.adventure.folder import main_file_in
from lonehand.reader.adventure.pictures import KINDS
from lonehand.reader.adventure.source import MAIN_FILE, SUFFIXES, Source, is_part
from lonehand.reader.adventure.story import story_and_data
from lonehand.reader.adventure.zips import adventures_in, has_scenes, visible
from lonehand.reader.content import bundled_adventures
from lonehand.studio.calls import Data
from lonehand.workbench.new import starter_files

BOOK_SUFFIXES = (*SUFFIXES, ".md", ".txt", *KINDS)
"""A book has only such files, and none that is hidden."""
BLANK = """\
rules: none  # Delete this line for a hero, who has skills and can fight.

scenes:
  opening:
    text: |
      It begins here.
    end: win
"""


def main_of(book: Path) -> Path:
    """What the command line would be given: the folder, or an adventure of one file in it."""
    files = (path for path in sorted(book.glob("*")) if is_part(path.name) and path.is_file())
    return (
        book if main_file_in(book) else next((path for path in files if has_scenes(path.read_bytes())), book)
    )


def new(title: str, kind: str) -> Data:
    """Without what is for other editors."""
    if kind == "blank":
        lines = starter_files(title, "story")[MAIN_FILE].splitlines(keepends=True)
        heading = "".join(line for line in lines if line.startswith(("title:", "id:")))
        return _book(title, {MAIN_FILE: (heading + BLANK).encode()})
    files = {
        name: text.partition("\n")[2].removeprefix("#\n") if text.startswith("# yaml-language") else text
        for name, text in starter_files(title, kind).items()
        if not name.startswith(".")
    }
    return _book(title, {name: text.encode() for name, text in files.items()})


def bundled(id: str) -> Data:
    folder = bundled_adventures()[id]
    return _book(id, {name: path.read_bytes() for name, path in files_in(folder)})


def unzipped(base64: str, name: str) -> list[Data]:
    """Each adventure in a zip, with its playthroughs. Raises `Unreadable`."""
    archive, books = Archive(b64decode(base64), name), []
    for read in adventures_in(archive).values():
        source = read()
        if isinstance(source.files[source.main], Node):
            books.append(_book(source.default_id, dict(_written_out(source))))
            continue
        folder = source.main.removeprefix(archive.where("") + "/").removesuffix(PurePath(source.main).name)
        inside = (file for file in visible(archive) if file.startswith(folder) and _belongs(file))
        contents = {file.removeprefix(folder): archive.read(file) for file in inside}
        files = {file: data for file, data in contents.items() if isinstance(data, bytes)}
        main = PurePath(source.main).name
        if main.lower() != MAIN_FILE:
            # Another adventure of one file may lie beside this one.
            files = {file: data for file, data in files.items() if file == main or not has_scenes(data)}
        books.append(_book(source.default_id, files))
    return books


def _belongs(file: str) -> bool:
    return file.lower().endswith(BOOK_SUFFIXES)


def files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    paths = (path for path in folder.rglob("*") if path.is_file() and _belongs(path.name))
    return ((path.relative_to(folder).as_posix(), path) for path in paths)


def _book(name: str, files: Mapping[str, bytes]) -> Data:
    return {"name": name, "files": {path: b64encode(data).decode() for path, data in files.items()}}


def _written_out(source: Source) -> Iterator[tuple[str, bytes]]:
    """An exported site has parsed trees, so its author gets all back but their comments and layout."""
    story, _ = story_and_data(source, source.picture_as_stored)
    for file, root in source.files.items():
        assert isinstance(root, Node)
        events = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *_events(root)]
        text = yaml.emit([*events, yaml.DocumentEndEvent(), yaml.StreamEndEvent()], allow_unicode=True)
        path = PurePath(file).relative_to(PurePath(source.main).parent).as_posix()
        yield MAIN_FILE if file == source.main else path, text.encode()
    for picture in story.pictures:
        yield picture.file, source.picture_as_stored(picture.file)


def _events(node: Node) -> Iterator[yaml.Event]:
    if isinstance(node.value, str):
        style = "|" if "\n" in node.value else None
        yield yaml.ScalarEvent(None, None, (node.unquoted, True), node.value, style=style)
    elif isinstance(node.value, list):
        yield yaml.SequenceStartEvent(None, None, True)
        yield from (event for inner in node.value for event in _events(inner))
        yield yaml.SequenceEndEvent()
    else:
        yield yaml.MappingStartEvent(None, None, True)
        for key, inner in node.value.items():
            yield from (*_events(inner.key(key)), *_events(inner))
        yield yaml.MappingEndEvent()
