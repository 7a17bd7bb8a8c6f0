"""The conflicted copies that a sync tool has left beside the saves."""

from contextlib import suppress

from lonehand.saves.errors import Conflict, NotSaved, reading, reason
from lonehand.saves.files import HeroFile, hero_files, unused
from lonehand.saves.store import Store


class Conflicts:
    def __init__(self, store: Store) -> None:
        self._store, self._storage = store, store.storage
        self._told: set[HeroFile] = set()

    def files(self) -> list[HeroFile]:
        """But for those that are the same as their save."""
        return [
            file
            for file in hero_files(self._store.names())
            if file.is_conflicted_copy and not self._holds(file, None)
        ]

    def read(self, file: HeroFile) -> bytes:
        with reading(self._storage.where(file.name)):
            return self._storage.read(file.name) or b""

    def holding(self, data: bytes) -> HeroFile | None:
        """The copy that has these very bytes, by whatever path they came."""
        return next((file for file in self.files() if self._holds(file, data)), None)

    def mention(self, key: str | None = None) -> None:
        """Tell the player, once, of one hero's or of all."""
        for file in self.files():
            if key in (None, file.key) and file not in self._told:
                self._told.add(file)
                self._store.tell(Conflict(self._storage.where(file.name)))

    def spare_mention(self, file: HeroFile) -> None:
        """The player is dealing with it already."""
        self._told.add(file)

    def settle(self, file: HeroFile) -> None:
        """Keep it, under a name that is not noticed."""
        try:
            self._storage.move(file.name, unused(self._store.names(), f"{file.key}.settled", ".json"))
        except OSError as error:
            raise NotSaved(self._storage.where(file.name), reason(error)) from None

    def _holds(self, file: HeroFile, data: bytes | None) -> bool:
        """None stands for what the save itself holds."""
        with suppress(OSError):
            expected = self._storage.read(f"{file.key}.json") if data is None else data
            same_size = expected is not None and self._storage.size(file.name) == len(expected)
            return same_size and self._storage.read(file.name) == expected
        return False
