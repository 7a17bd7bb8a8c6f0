"""Saves in the browser's localStorage, which may be full, switched off, or in use by another tab.

The game plays on a copy in memory. Before each answer the copy catches up with what other tabs have stored,
and after it all that changed is stored together, or none of it. So no lock can outlive a crashed tab, and a
hero who cannot be stored can still be played and downloaded.
"""

from lonehand.saves.storage import Memory
from lonehand.ui.web.browser import Browser

PROBE = "probe"


class Overtaken(Exception):
    """Another tab has changed the hero who is open here. Its version now stands in this tab too."""


class LocalStorage(Memory):
    def __init__(self, browser: Browser) -> None:
        super().__init__()
        self.browser = browser
        self.stored: dict[str, bytes] = {}
        """What the browser held when this tab last looked."""
        self.working = browser.put(PROBE, PROBE) and browser.put(PROBE, None)
        """The browser took what it was last given."""
        self.catch_up()

    def catch_up(self) -> None:
        """Take what other tabs have stored. What has merely vanished will be stored again."""
        found = {name: data for name in self.browser.names() if (data := self._get(name)) is not None}
        changed = {_document(name) for name in found if found[name] != self.stored.get(name)}
        self.stored = found
        self.files = {name: data for name, data in self.files.items() if _document(name) not in changed}
        self.files |= {name: bytearray(found[name]) for name in found if _document(name) in changed}
        # A hero's lock is named by how the names of their files begin.
        if any(document.startswith(lock) for document in changed for lock in self.locks):
            raise Overtaken

    def commit(self) -> None:
        """A failure leaves the last good saves whole, and the next call tries again."""
        if any(self._get(name) != self.stored.get(name) for name in self._unstored()):
            self.catch_up()
        names = self._unstored()
        for done, name in enumerate(names):
            self.working = self._put(name, self.read(name))
            if not self.working:
                for earlier in reversed(names[:done]):
                    self._put(earlier, self.stored.get(earlier))
                return
        self.stored = {name: bytes(data) for name, data in self.files.items()}

    def _unstored(self) -> list[str]:
        return [name for name in {**self.files, **self.stored} if self.read(name) != self.stored.get(name)]

    def _get(self, name: str) -> bytes | None:
        text = self.browser.get(name)
        return None if text is None else text.encode(errors="replace")

    def _put(self, name: str, data: bytes | None) -> bool:
        return self.browser.put(name, None if data is None else data.decode())


def _document(name: str) -> str:
    """A save, its backup and its journal begin alike, and make sense only together."""
    return name.partition(".")[0]
