"""What the hall remembers of the player. It is a convenience, so its troubles are only ever notices."""

from collections.abc import Callable, Iterable
from typing import Any

from lonehand.career.chronicles import Known
from lonehand.career.documents import FORMAT, spread, versioned
from lonehand.career.shelf import Shelf
from lonehand.career.trouble import Damaged, NotSaved, Trouble, reason

KEY = "hall"
SHAPE = {"last_played?": str, "adventures": [{"id": str, "title": str, "source": str}], "explained": [str]}
PATIENCE = 2
"""Seconds to wait for another program, which holds the lock only for one write."""

Data = dict[str, Any]


def _blank() -> Data:
    return {"format": FORMAT, "adventures": [], "explained": []}


class Habits:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._explained: frozenset[str] | None = None
        self._troubled = False

    def last_played(self) -> str | None:
        return self._read().get("last_played")

    def played(self, name: str) -> None:
        self._change(lambda data: {"last_played": name})

    def adventures(self) -> list[Known]:
        return [Known(**entry) for entry in self._read()["adventures"]]

    def remember(self, adventure: Known) -> None:
        self._change(lambda data: {"adventures": [adventure._asdict(), *_without(data, adventure.source)]})

    def forget(self, source: str) -> None:
        self._change(lambda data: {"adventures": _without(data, source)})

    def explained(self) -> frozenset[str]:
        if self._explained is None:
            self._explained = frozenset(self._read()["explained"])
        return self._explained

    def explain(self, rules: Iterable[str]) -> None:
        new = frozenset(rules) - self.explained()
        if new:
            self._explained = self.explained() | new
            self._change(lambda data: {"explained": sorted(new.union(data["explained"]))})

    def _get(self, lock: str | None) -> Data:
        try:
            return self._shelf.get(KEY, lambda data: versioned(data, SHAPE), lock) or _blank()
        except Damaged as trouble:
            self._shelf.tell(trouble)
            return _blank()

    def _read(self) -> Data:
        try:
            return self._get(KEY)
        except Trouble as trouble:
            self._tell(trouble)
            return _blank()

    def _change(self, change: Callable[[Data], Data]) -> None:
        """It is read afresh under the lock, since programs that play different heroes share it."""
        storage, release = self._shelf.storage, None
        try:
            if release := storage.lock(KEY, PATIENCE):
                data = self._get(None)
                if (changed := data | change(data)) != data:
                    self._shelf.put(KEY, spread(changed))
        except OSError as error:
            self._tell(NotSaved(storage.where(f"{KEY}.json"), reason(error)))
        except Trouble as trouble:
            self._tell(trouble)
        finally:
            if release:
                release()

    def _tell(self, trouble: Trouble) -> None:
        if not self._troubled:
            self._shelf.tell(trouble)
        self._troubled = True


def _without(data: Data, source: str) -> list[Data]:
    return [entry for entry in data["adventures"] if entry["source"] != source]
