"""Saves in the browser's localStorage, which may be full, switched off, or in use by another tab.

The game plays on a copy in memory. Before each answer the copy catches up with what other tabs have stored,
and after it all that changed is stored together, or none of it. So no lock can outlive a crashed tab, and a
hero who cannot be stored can still be played and downloaded.
"""

from collections.abc import Mapping

from lonehand.career.hall import Hall
from lonehand.saves.storage import Memory
from lonehand.ui.web.browser import Browser

PROBE = "probe"
GONE = ".gone"
"""Ends the name of an empty file that tells other tabs that a document was deleted, and not just cleared."""

Files = Mapping[str, bytes | bytearray]


class Overtaken(Exception):
    """Another tab has changed a hero who is open or unsaved here. Its version now stands in this tab too."""


class LocalStorage(Memory):
    def __init__(self, browser: Browser, shelf: str = "") -> None:
        """`shelf` begins the key of each of its files."""
        super().__init__()
        self.browser, self.shelf = browser, shelf
        self.stored: dict[str, bytes] = {}
        """What the browser held when this tab last looked."""
        self.displaced = Memory()
        """The unsaved heroes of this tab in whose place another tab has stored its own."""
        self.working = self._put(PROBE, PROBE.encode()) and self._put(PROBE, None)
        """The browser took what it was last given."""
        self.catch_up()

    def catch_up(self) -> None:
        """Take what other tabs have stored. A document that has merely vanished will be stored again."""
        found = shelved(self.browser, self.shelf)
        changed = _differing(found, self.stored) & set(map(document, found))
        unsaved = changed & _differing(self.files, self.stored) & _differing(self.files, found)
        lost = {name: data for name, data in self.files.items() if document(name) in unsaved}
        self.stored = found
        self.files = {name: data for name, data in self.files.items() if document(name) not in changed}
        self.files |= {name: bytearray(found[name]) for name in found if document(name) in changed}
        if lost and Hall(in_memory(lost)).everyone():
            self.displaced.files |= lost
            raise Overtaken
        if any(map(self.is_open, changed)):
            raise Overtaken

    def is_open(self, key: str) -> bool:
        """A hero's lock is named by how the names of their files begin."""
        return key.startswith(tuple(self.locks))

    def commit(self) -> None:
        """A failure leaves the last good saves whole, and the next call tries again."""
        for deleted in set(map(document, self.stored)) - set(map(document, self.files)):
            self.files[deleted + GONE] = bytearray()
        if any(self._get(name) != self.stored.get(name) for name in self._unstored()):
            self.catch_up()
        # What makes room goes first.
        names = sorted(self._unstored(), key=lambda name: self.size(name) - len(self.stored.get(name, b"")))
        for done, name in enumerate(names):
            self.working = self._put(name, self.read(name))
            if not self.working:
                for earlier in reversed(names[:done]):
                    self._put(earlier, self.stored.get(earlier))
                return
        self.working = self.working or (self._put(PROBE, PROBE.encode()) and self._put(PROBE, None))
        self.stored = {name: bytes(data) for name, data in self.files.items()}

    def _unstored(self) -> list[str]:
        return [name for name in {**self.files, **self.stored} if self.read(name) != self.stored.get(name)]

    def _get(self, name: str) -> bytes | None:
        return _get(self.browser, self.shelf + name)

    def _put(self, name: str, data: bytes | None) -> bool:
        return self.browser.put(self.shelf + name, None if data is None else data.decode())


def shelved(browser: Browser, shelf: str) -> dict[str, bytes]:
    keys = (key for key in browser.names() if key.startswith(shelf))
    return {key.removeprefix(shelf): data for key in keys if (data := _get(browser, key)) is not None}


def in_memory(files: Files) -> Memory:
    memory = Memory()
    memory.files = {name: bytearray(data) for name, data in files.items()}
    return memory


def document(name: str) -> str:
    """A save, its backup and its journal begin alike, and make sense only together."""
    return name.partition(".")[0]


def _differing(these: Files, those: Files) -> set[str]:
    return {document(name) for name in {*these, *those} if these.get(name) != those.get(name)}


def _get(browser: Browser, key: str) -> bytes | None:
    text = browser.get(key)
    return None if text is None else text.encode(errors="replace")
