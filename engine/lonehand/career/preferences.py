"""What the hall remembers of the player. It is a convenience, so its troubles are only ever notices."""

from collections.abc import Callable, Iterable

from lonehand.saves.errors import Damaged, NotSaved, SaveError, reason
from lonehand.saves.format import FORMAT, PREFERENCES, Data, upgrade
from lonehand.saves.record import Known
from lonehand.saves.store import Store

KEY = "hall"
LOCK_SECONDS = 2
"""Seconds to wait for another program, which holds the lock only for one write."""


def _blank() -> Data:
    return {"format": FORMAT, "adventures": [], "explained": []}


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._explained: frozenset[str] | None = None
        self._troubled = False

    def last_played(self) -> str | None:
        return self._read().get("last_played")

    def played(self, name: str) -> None:
        self._change(lambda data: {"last_played": name})

    def adventures(self) -> list[Known]:
        return [Known(entry["id"], entry["title"], entry["source"]) for entry in self._read()["adventures"]]

    def remember(self, adventure: Known) -> None:
        self._change(
            lambda data: {
                "adventures": [
                    {"id": adventure.id, "title": adventure.title, "source": adventure.source},
                    *_without(data, adventure.source),
                ]
            }
        )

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
            return self._store.get(KEY, lambda data: upgrade(data, PREFERENCES), lock) or _blank()
        except Damaged as trouble:
            self._store.tell(trouble)
            return _blank()

    def _read(self) -> Data:
        try:
            return self._get(KEY)
        except SaveError as trouble:
            self._tell(trouble)
            return _blank()

    def _change(self, change: Callable[[Data], Data]) -> None:
        """It is read afresh under the lock, since programs that play different heroes share it."""
        storage, release = self._store.storage, None
        try:
            if release := storage.lock(KEY, LOCK_SECONDS):
                data = self._get(None)
                if (changed := data | change(data)) != data:
                    self._store.put(KEY, changed)
        except OSError as error:
            self._tell(NotSaved(storage.where(f"{KEY}.json"), reason(error)))
        except SaveError as trouble:
            self._tell(trouble)
        finally:
            if release:
                release()

    def _tell(self, trouble: SaveError) -> None:
        if not self._troubled:
            self._store.tell(trouble)
        self._troubled = True


def _without(data: Data, source: str) -> list[Data]:
    return [entry for entry in data["adventures"] if entry["source"] != source]
