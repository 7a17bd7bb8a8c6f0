"""Installed adventures on a disk: a zip for each, beside the saves, which reads as an export does."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lonehand.career.installed import Label, Parcel, labels_from
from lonehand.parsing.source import composed
from lonehand.reader.adventure.exported import CONTENTS, adventure_file, picture_file
from lonehand.reader.adventure.story import read_adventure
from lonehand.saves.atomic import write_atomically
from lonehand.saves.errors import NotSaved, reason
from lonehand.saves.files import stem_of
from lonehand.saves.folder import Folder
from lonehand.story.story import Story

FOLDER = "adventures"
LABEL = "label.json"
LOCK_SECONDS = 30


class InstalledOnDisk:
    def __init__(self, saves: Folder) -> None:
        self.folder = saves.path / FOLDER

    def path(self, label: Label) -> Path:
        return self.folder / f"{stem_of(label.id)}.zip"

    def labels(self) -> list[Label]:
        files = {file: labels_from(_label_text(file)) for file in self.folder.glob("*.zip")}
        # A sync tool's conflicted copy has another name.
        own = (label for file, labels in files.items() for label in labels if self.path(label) == file)
        return sorted(own, key=lambda label: label.heading.title.casefold())

    def named(self, typed: str) -> Label | None:
        """The one with this id or, failing that, with it in another letter case."""
        alike = [label for label in self.labels() if label.id.casefold() == composed(typed).casefold()]
        return min(alike, key=lambda label: label.id != typed, default=None)

    def story(self, label: Label) -> Story:
        return read_adventure(self.path(label))

    def put(self, parcel: Parcel) -> None:
        from lonehand.reader.adventure.archive import zipped

        label = parcel.label
        game = {
            CONTENTS: json.dumps({"adventures": [{"id": label.id}]}).encode(),
            adventure_file(0): parcel.story,
        }
        game |= {picture_file(key): address for key, address in parcel.pictures.items()}
        files = {f"game-0/{name}": data for name, data in game.items()} | {LABEL: label.text.encode()}
        with self._writing():
            write_atomically(self.path(label), zipped(files))

    def remove(self, label: Label) -> None:
        with self._writing():
            self.path(label).unlink(missing_ok=True)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Two programs that wrote one adventure at once would share its draft."""
        try:
            release = Folder(self.folder).lock(FOLDER, LOCK_SECONDS)
            if release is None:
                raise NotSaved(str(self.folder), "another program is installing there")
            try:
                yield
            finally:
                release()
        except OSError as error:
            raise NotSaved(str(self.folder), reason(error)) from None


def _label_text(file: Path) -> list[bytes]:
    # Only now, so that a player who has installed nothing starts more quickly.
    import zipfile

    from lonehand.reader.adventure.archive import DAMAGE

    with suppress(OSError, KeyError, *DAMAGE), zipfile.ZipFile(file) as archive:
        return [archive.read(LABEL)]
    return []
