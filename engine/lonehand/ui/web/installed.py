"""Installed adventures in a browser.

A story is small, and is one item of localStorage, so it is stored whole or not at all and other tabs see it
at once. Its pictures would crowd out the heroes there, so the page keeps those in IndexedDB.
"""

import json
from functools import lru_cache

from lonehand.career.installed import Label, Parcel, labels_from
from lonehand.reader.adventure.exported import MISSHAPEN, exported_source, unbound
from lonehand.reader.adventure.story import story_and_data
from lonehand.saves.errors import CannotRead, NotSaved
from lonehand.story.story import Story
from lonehand.ui.web import words
from lonehand.ui.web.browser import Browser

MOST_LETTERS = 1_000_000
"""Of all the stories together. The rest of a browser's 5 MB is left for heroes."""


class InstalledInBrowser:
    def __init__(self, browser: Browser, shelf: str) -> None:
        """They are kept beside the shelf, since all that is on it is read again at each answer."""
        self.browser, self.prefix = browser, f"adventure of {shelf}"
        self.unstored: dict[str, str] = {}
        """Those for which the browser had no room, by id. They last until the page closes."""
        browser.use_pictures(self.prefix)

    def labels(self) -> list[Label]:
        return labels_from(text.partition("\n")[0] for text in self._texts().values())

    def story(self, label: Label) -> Story:
        try:
            return _story(label.id, self._texts()[label.id].partition("\n")[2])
        except MISSHAPEN:
            raise CannotRead(label.heading.title, words.KEPT_COPY_DAMAGED) from None

    def put(self, parcel: Parcel) -> None:
        id, text = parcel.label.id, f"{parcel.label.text}\n{parcel.story.decode()}"
        stored = self._stored()
        fits = sum(map(len, (stored | {id: text}).values())) <= MOST_LETTERS
        if fits and self.browser.put(self.prefix + id, text):
            self.unstored.pop(id, None)
        elif id in stored:
            # Heroes would otherwise meet the old version again after each reload.
            raise NotSaved(words.THIS_BROWSER, words.NO_ROOM)
        else:
            self.unstored[id] = text
        pictures = {key: address.decode() for key, address in parcel.pictures.items()}
        self.browser.keep_pictures(id, json.dumps(pictures), id not in self.unstored)

    def remove(self, label: Label) -> None:
        self.unstored.pop(label.id, None)
        self.browser.put(self.prefix + label.id, None)
        self.browser.keep_pictures(label.id, "{}", True)

    def _stored(self) -> dict[str, str]:
        keys = [key for key in self.browser.names() if key.startswith(self.prefix)]
        return {key.removeprefix(self.prefix): self.browser.get(key) or "" for key in keys}

    def _texts(self) -> dict[str, str]:
        return self.unstored | self._stored()


@lru_cache(maxsize=8)
def _story(id: str, text: str) -> Story:
    return story_and_data(exported_source(unbound(text), id, id, lambda file: None), None)[0]
