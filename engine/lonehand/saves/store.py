"""Documents with a backup. A torn one is set aside, never deleted, and a newer one is never touched."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from lonehand.saves.errors import CannotRead, Damaged, Notice, NotSaved, Recovered, TooNew, reading, reason
from lonehand.saves.files import unused
from lonehand.saves.format import MOST_BYTES, Data, Later, from_bytes, to_bytes
from lonehand.saves.storage import Storage
from lonehand.saves.validation import Invalid

T = TypeVar("T")


class Store:
    """A document with the key `k` is `k.json`, and the one before it `k.backup.json`."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._notices: list[Notice] = []
        self._parsed: dict[str, tuple[Any, bytes]] = {}
        """The hall looks at one save several times on the way to play."""

    def tell(self, notice: Notice) -> None:
        if not any(type(told) is type(notice) and told == notice for told in self._notices):
            self._notices.append(notice)

    def notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def names(self) -> list[str]:
        with reading(self.storage.where("")):
            return self.storage.names()

    def put(self, key: str, document: Data) -> None:
        """Hold the document's lock."""
        try:
            self.storage.write(f"{key}.json", to_bytes(document), f"{key}.backup.json")
        except OSError as error:
            raise NotSaved(self.storage.where(f"{key}.json"), reason(error)) from None

    def get(self, key: str, parse: Callable[[Any], T], lock: str | None) -> T | None:
        """None if there is no such document. `lock` is taken to mend it; give None if it is held already."""
        with suppress(Invalid):
            if (found := self._read(f"{key}.json", parse)) is not None:
                return found[0]
            if self._read(f"{key}.backup.json", parse) is None:
                return None
        release = None
        with suppress(OSError):
            release = self.storage.lock(lock) if lock else None
        try:
            return self._recover(key, parse, mend=lock is None or release is not None)
        finally:
            if release:
                release()

    def _recover(self, key: str, parse: Callable[[Any], T], *, mend: bool) -> T | None:
        name, backup = f"{key}.json", f"{key}.backup.json"
        flaws: dict[str, Invalid] = {}
        found = None
        for candidate in (name, backup):
            try:
                found = self._read(candidate, parse)
            except Invalid as error:
                flaws[candidate] = error
            if found and candidate == name:
                # Another program has mended it meanwhile.
                return found[0]
        asides = {torn: self._set_aside(torn, key) if mend else None for torn in flaws}
        if found is None:
            for torn, flaw in flaws.items():
                raise Damaged(asides[torn] or self.storage.where(torn), flaw.part)
            return None
        if mend and None not in asides.values():
            with suppress(OSError):
                self.storage.write(name, found[1], backup)
        self.tell(
            Recovered(self.storage.where(name), asides.get(name), flaws[name].part if name in flaws else None)
        )
        return found[0]

    def _read(self, name: str, parse: Callable[[Any], T]) -> tuple[T, bytes] | None:
        try:
            if self.storage.size(name) > MOST_BYTES:
                raise Invalid
            data = self.storage.read(name)
            if data is None:
                return None
            if name not in self._parsed or self._parsed[name][1] != data:
                self._parsed[name] = parse(from_bytes(data)), data
            return self._parsed[name]
        except OSError as error:
            raise CannotRead(self.storage.where(name), reason(error)) from None
        except Later as later:
            raise TooNew(self.storage.where(name), later.version) from None

    def _set_aside(self, name: str, key: str) -> str | None:
        aside = unused(self.names(), f"{key}.damaged", ".json")
        try:
            self.storage.move(name, aside)
        except OSError:
            return None
        return self.storage.where(aside)
