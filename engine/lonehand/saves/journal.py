"""The hero's story as it was played: a file of numbered lines that grows only at its end.

The save is what counts. It says how many of the file's entries are `kept`, and holds the `latest` ones
itself, which go into the file only once the save is written. So a kill at any moment leaves the two in
step. Lines past `kept` are never shown. Those that undo has struck are cut when the story goes on. Any others
come from a newer save than this one, so the file is first set aside.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from enum import IntEnum
from hashlib import blake2b
from itertools import islice, takewhile
from typing import NamedTuple

from lonehand.parsing.source import harmless
from lonehand.saves.encoding import entry_data, entry_from
from lonehand.saves.errors import JournalAhead, JournalShort, Notice, reading
from lonehand.saves.files import unused
from lonehand.saves.format import COUNT, from_bytes, to_bytes
from lonehand.saves.record import JournalEntry
from lonehand.saves.storage import Storage
from lonehand.saves.validation import Invalid, conform

FIRST_READ = 4096

Words = tuple[str, Iterable[tuple[str, str]]] | tuple[str, Iterable[tuple[str, str]], str]
"""What a `JournalEntry` is made from. A `Line` is one."""


class Fit(IntEnum):
    """How well a journal's file bears out a save."""

    AT_ODDS = 0
    POSSIBLE = 1
    """It has nothing against the save's latest entries."""
    CERTAIN = 2
    """It has those very entries, under the right numbers."""


class _Tail(NamedTuple):
    """What the file has past its kept entries."""

    start: int
    """In bytes."""
    entries: list[JournalEntry]
    missing: int
    """How many kept entries are missing just before it."""

    @property
    def digest(self) -> str:
        data = to_bytes([entry_data(entry) for entry in self.entries])
        return blake2b(data, digest_size=8).hexdigest() if self.entries else ""


class Journal:
    """`kept`, `latest` and `struck` are as a `Save` has them."""

    def __init__(
        self,
        storage: Storage,
        name: str,
        kept: int = 0,
        latest: Iterable[JournalEntry] = (),
        struck: str | None = "",
        tell: Callable[[Notice], None] = lambda notice: None,
    ) -> None:
        self._storage, self.name, self._tell = storage, name, tell
        self.kept, self.latest, self.struck = kept, list(latest), struck
        self._end: int | None = None
        """The byte at which the kept entries end, where that is known."""

    def __len__(self) -> int:
        return self.kept + len(self.latest)

    def last(self, count: int) -> list[JournalEntry]:
        """The latest entries, oldest first. The cost does not depend on the journal's length."""
        with reading(self._storage.where(self.name)):
            filed = (entry for _, number, entry in self._backward() if number <= self.kept)
            older = list(islice(filed, max(0, count - len(self.latest))))
        return older[::-1] + self.latest[max(0, len(self.latest) - count) :]

    def entries(self) -> list[JournalEntry]:
        """All of it, but for any line that has been damaged."""
        return self.last(len(self))

    def add(self, entries: Iterable[Words]) -> None:
        for kind, spans, *picture in entries:
            kept = tuple([(harmless(text), style) for text, style in spans])
            self.latest.append(JournalEntry(kind, kept, *picture))

    def strike(self, length: int) -> None:
        """Keep only the first `length` entries."""
        safe = False
        with suppress(OSError):
            self._protect(self._tail())
            safe = True
        del self.latest[max(0, length - self.kept) :]
        if length < self.kept:
            self.kept, self._end = length, None
        if safe:
            with suppress(OSError):
                self.struck = self._tail().digest

    def fit(self) -> Fit:
        """Raises `OSError`."""
        tail = self._tail()
        if tail.missing:
            return Fit.AT_ODDS
        if self.latest and self._agreed(tail) == len(self.latest):
            return Fit.CERTAIN
        return Fit.AT_ODDS if self._newer(tail) else Fit.POSSIBLE

    def replace_with(self, other: str) -> None:
        """Take another file's entries, and set this one aside. Raises `OSError`."""
        if not self._protect(self._tail()) and self._storage.size(self.name):
            _set_aside(self._storage, self.name)
        self._storage.extend(self.name, 0, self._storage.read(other) or b"")

    def open(self) -> None:
        """Bring the file into step with the save, and tell what was amiss. Raises `OSError`."""
        tail = self._tail()
        if tail.missing:
            self._tell(JournalShort(self._storage.where(self.name), tail.missing))
        if self._protect(tail):
            self._storage.extend(self.name, tail.start, b"")
        self.file()

    def file(self) -> None:
        """Move the latest entries into the file. Call it only when a save holds them. Raises `OSError`."""
        if not self.latest:
            return
        numbered = enumerate(self.latest, self.kept + 1)
        data = b"".join([to_bytes([number, *entry_data(entry)]) for number, entry in numbered])
        end = self._end
        if end is None or end != self._storage.size(self.name):
            tail = self._tail()
            self._protect(tail)
            end = tail.start
            if end and not (self._storage.read(self.name, end - 1) or b"").startswith(b"\n"):
                data = b"\n" + data
        self._storage.extend(self.name, end, data)
        self.kept, self.latest, self.struck, self._end = len(self), [], "", end + len(data)

    def _protect(self, tail: _Tail) -> bool:
        """Set the file aside if it has entries from a newer save. True if it had."""
        newer = self._newer(tail)
        if newer:
            aside = _set_aside(self._storage, self.name)
            # Format 1 does not say what was struck, but its save after an undo has no latest entries.
            if self.struck is not None or self.latest:
                self._tell(JournalAhead(self._storage.where(aside), newer))
        if newer or self.struck is None:
            self.struck = tail.digest
        return bool(newer)

    def _newer(self, tail: _Tail) -> int:
        return 0 if tail.digest == self.struck else len(tail.entries) - self._agreed(tail)

    def _agreed(self, tail: _Tail) -> int:
        """How many of the latest entries are in the file already."""
        pairs = zip(tail.entries, self.latest, strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    def _tail(self) -> _Tail:
        """It starts at an entry, so a line before it that cannot be read is left for someone to mend."""
        end, entries, reached = self._storage.size(self.name), [], 0
        for start, number, entry in self._backward():
            if number <= self.kept:
                reached = number
                break
            end = start
            entries.append(entry)
        return _Tail(end, entries[::-1], self.kept - reached)

    def _backward(self) -> Iterator[tuple[int, int, JournalEntry]]:
        """The file's entries from last to first, each with the byte at which it starts and its number."""
        size, reach = self._storage.size(self.name), FIRST_READ
        unread = size
        while unread > 0:
            start = max(0, size - reach)
            lines = (self._storage.read(self.name, start) or b"")[: unread - start].split(b"\n")
            # Unless it starts the file, the first line may be the end of a longer one.
            for line in reversed(lines[1:] if start else lines):
                if numbered := _numbered(line):
                    yield unread - len(line), *numbered
                unread -= len(line) + 1
            if not start:
                return
            reach *= 4


def _set_aside(storage: Storage, name: str) -> str:
    """Copy a journal's file. Gives the copy's name. Raises `OSError`."""
    aside = unused(storage.names(), f"{name.partition('.')[0]}.set-aside", ".jsonl")
    try:
        storage.extend(aside, 0, storage.read(name) or b"")
    except OSError:
        storage.delete(aside)
        raise
    return aside


def _numbered(line: bytes) -> tuple[int, JournalEntry] | None:
    try:
        data = from_bytes(line)
        return (conform(data[0], COUNT), entry_from(data[1:])) if data and isinstance(data, list) else None
    except Invalid:
        return None
