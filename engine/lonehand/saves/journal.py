"""The hero's story as it was played: a file of numbered lines that grows only at its end.

The save is what counts. It says how many of the file's entries are `kept`, and holds the `latest` ones
itself, which go into the file only once the save is written. So a kill at any moment leaves the two in
step, and lines past `kept`, which undo has struck, are never shown and are cut when the story goes on.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from lonehand.parsing.source import harmless
from lonehand.saves.encoding import entry_data, entry_from
from lonehand.saves.errors import CannotRead, reason
from lonehand.saves.format import COUNT, from_bytes, to_bytes
from lonehand.saves.record import JournalEntry
from lonehand.saves.storage import Storage
from lonehand.saves.validation import Invalid, conform

FIRST_READ = 4096

Words = tuple[str, Iterable[tuple[str, str]]]
"""What an `JournalEntry` is made from. A `ui.lines.Line` is one."""


class Journal:
    def __init__(
        self, storage: Storage, name: str, kept: int = 0, latest: Iterable[JournalEntry] = ()
    ) -> None:
        self._storage, self._name = storage, name
        self.kept, self.latest = kept, list(latest)
        self._end: int | None = None
        """The byte at which the kept entries end, where that is known."""

    def __len__(self) -> int:
        return self.kept + len(self.latest)

    def last(self, count: int) -> list[JournalEntry]:
        """The latest entries, oldest first. The cost does not depend on the journal's length."""
        try:
            filed = (entry for _, number, entry in self._backward() if number <= self.kept)
            older = list(islice(filed, max(0, count - len(self.latest))))
        except OSError as error:
            raise CannotRead(self._storage.where(self._name), reason(error)) from None
        return older[::-1] + self.latest[max(0, len(self.latest) - count) :]

    def entries(self) -> list[JournalEntry]:
        """All of it, but for any line that has been damaged."""
        return self.last(len(self))

    def add(self, entries: Iterable[Words]) -> None:
        for kind, spans in entries:
            self.latest.append(JournalEntry(kind, tuple([(harmless(text), style) for text, style in spans])))

    def strike(self, length: int) -> None:
        """Keep only the first `length` entries."""
        del self.latest[max(0, length - self.kept) :]
        if length < self.kept:
            self.kept, self._end = length, None

    def file(self) -> None:
        """Move the latest entries into the file. Call it only when a save holds them. Raises `OSError`."""
        if not self.latest:
            return
        numbered = enumerate(self.latest, self.kept + 1)
        data = b"".join([to_bytes([number, *entry_data(entry)]) for number, entry in numbered])
        end = self._end
        if end is None or end != self._storage.size(self._name):
            end = self._find_end()
            if end and not (self._storage.read(self._name, end - 1) or b"").startswith(b"\n"):
                data = b"\n" + data
        self._storage.extend(self._name, end, data)
        self.kept, self.latest, self._end = len(self), [], end + len(data)

    def _find_end(self) -> int:
        """Where the struck entries begin. A line that cannot be read is left, for someone to mend."""
        end = self._storage.size(self._name)
        for start, number, _ in self._backward():
            if number <= self.kept:
                break
            end = start
        return end

    def _backward(self) -> Iterator[tuple[int, int, JournalEntry]]:
        """The file's entries from last to first, each with the byte at which it starts and its number."""
        size, reach = self._storage.size(self._name), FIRST_READ
        unread = size
        while unread > 0:
            start = max(0, size - reach)
            lines = (self._storage.read(self._name, start) or b"")[: unread - start].split(b"\n")
            # Unless it starts the file, the first line may be the end of a longer one.
            for line in reversed(lines[1:] if start else lines):
                if numbered := _numbered(line):
                    yield unread - len(line), *numbered
                unread -= len(line) + 1
            if not start:
                return
            reach *= 4


def _numbered(line: bytes) -> tuple[int, JournalEntry] | None:
    try:
        data = from_bytes(line)
        return (conform(data[0], COUNT), entry_from(data[1:])) if data and isinstance(data, list) else None
    except Invalid:
        return None
