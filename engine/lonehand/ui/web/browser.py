"""All that Python asks of the browser. `page/browser.js` provides it."""

from collections.abc import Iterable
from typing import Protocol


class Browser(Protocol):
    """Only text crosses, so a file's bytes go as base64. No call raises."""

    folder: str
    """The path of the page's address, up to its last slash."""

    forgetful: bool
    """The page is in another site's frame, whose storage this browser drops by the time that it closes."""

    def names(self) -> Iterable[str]:
        """The keys of all that any site on this origin has stored. None if storage is switched off."""

    def get(self, name: str) -> str | None: ...

    def put(self, name: str, text: str | None) -> bool:
        """None removes it. False if storage is full or switched off."""

    def fetch(self, file: str) -> str | None:
        """One of the site's own files. None if it cannot be had."""

    def download(self, filename: str, base64: str) -> None: ...

    def use_pictures(self, name: str) -> None:
        """Name the database that has the pictures of installed adventures."""

    def keep_pictures(self, adventure: str, json: str, lasting: bool) -> None:
        """By key, each one's data: URI, in place of all that it had. The page tells of a failure."""
