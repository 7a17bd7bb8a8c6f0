"""Between the library's files, places and edits, and the protocol's URIs, ranges and edits."""

import os
import re
from collections.abc import Iterable

from lsprotocol import types
from pygls.uris import from_fs_path, to_fs_path
from pygls.workspace import PositionCodec

from lonehand.editing.workspace import Edit, Workspace
from lonehand.story.place import Place


class Positions:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.codec = workspace, PositionCodec()
        self.uris: dict[str, str] = {}
        """As the editor spells them, since one file has many: `file:///C:/a` is `file:///c%3A/a`."""

    def file(self, uri: str) -> str:
        """What is on no disk, such as a new file that has no name yet, goes by its URI."""
        file = os.path.normpath(to_fs_path(uri) or uri)
        self.uris[file] = uri
        return file

    def uri(self, file: str) -> str:
        return self.uris.get(file) or from_fs_path(file) or file

    def place(self, uri: str, start: types.Position, end: types.Position | None = None) -> Place:
        file = self.file(uri)
        document = self.workspace.document(file)

        def read(position: types.Position) -> tuple[int, int]:
            row = min(position.line, len(document.lines) - 1)
            # pygls takes a place past the end of a line to be before its last character.
            line, units = document.lines[row] + "\n", position.character - self._hidden(file, row)
            return row, self.codec.position_from_client_units(
                [line], types.Position(0, max(0, units))
            ).character

        return document.place(*read(start), *read(end or start))

    def range(self, place: Place) -> types.Range:
        """A whole file has its first line."""
        lines = self.workspace.document(place.file).lines
        _, line, column, end_line, end_column, _ = (
            place if place.line else ("", 1, 1, 1, len(lines[0]) + 1, "")
        )

        def written(row: int, column: int) -> types.Position:
            before = lines[row][:column] if row < len(lines) else ""
            units = len(before) if before.isascii() else self.codec.client_num_units(before)
            return types.Position(row, units + self._hidden(place.file, row))

        return types.Range(written(line - 1, column - 1), written(end_line - 1, end_column - 1))

    def location(self, place: Place) -> types.Location:
        return types.Location(self.uri(place.file), self.range(place))

    def changes(self, edits: Iterable[Edit]) -> types.WorkspaceEdit:
        """New lines end as the file's own do."""
        changes: dict[str, list[types.TextEdit]] = {}
        for place, text in edits:
            if "\n" in text and (end := re.search(r"\r\n?|\n", self.workspace.text(place.file))):
                text = text.replace("\n", end[0])
            changes.setdefault(self.uri(place.file), []).append(types.TextEdit(self.range(place), text))
        return types.WorkspaceEdit(changes)

    def _hidden(self, file: str, row: int) -> int:
        """A byte-order mark is no column to the reader. Most editors hide it too, but some send it."""
        marked = row == 0 and self.workspace.texts.get(file, "").startswith("\ufeff")
        return self.codec.client_num_units("\ufeff") if marked else 0
