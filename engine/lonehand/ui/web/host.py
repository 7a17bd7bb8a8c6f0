"""The host in a browser: the site's own adventures, and files that are uploaded and downloaded."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Mapping, Sequence
from typing import Any

from lonehand.career.hall import Hall
from lonehand.career.installed import PREFIX, installed_story
from lonehand.display.lines import line
from lonehand.display.menus import Entry, Offer, entry
from lonehand.display.prompts import Command, Flow, Prompt
from lonehand.parsing.problems import refusal
from lonehand.reader.adventure.exported import adventure_file
from lonehand.reader.adventure.story import Heading, adventure_from_data
from lonehand.reader.heroes import hero_data, hero_from_data
from lonehand.rulesets.talents import TagCounts
from lonehand.saves.errors import CannotRead
from lonehand.saves.record import Record
from lonehand.story.look import Look
from lonehand.story.story import Story
from lonehand.ui.flows.host import Host
from lonehand.ui.web import words
from lonehand.ui.web.browser import Browser
from lonehand.ui.web.installed import InstalledInBrowser
from lonehand.ui.web.installing import errands

UPLOAD = entry(words.CHOOSE_FILE, object())
"""The page answers this entry by opening the browser's file picker."""


def heading_data(heading: Heading) -> dict[str, Any]:
    return heading._asdict() | {"heroes": list(map(hero_data, heading.heroes))}


def heading_from(data: Mapping[str, Any]) -> Heading:
    heroes = tuple(hero_from_data(hero, "") for hero in data["heroes"])
    return Heading(**data)._replace(rules=tuple(data["rules"]), heroes=heroes, look=Look(*data["look"]))


class Site(Host):
    """The source of one of its own adventures is the id."""

    installed: InstalledInBrowser | None = None

    def __init__(
        self, browser: Browser, headings: Sequence[Heading], counts: Mapping[str, TagCounts] | None = None
    ) -> None:
        """The export has counted the tags for each ruleset, so no adventure is fetched for that."""
        self.browser, self.counts = browser, counts or {}
        self.headings = {heading.id: heading for heading in headings}
        self.uploaded: tuple[bytes, str] | None = None
        self._stories: dict[str, Story] = {}

    def look_of(self, record: Record | None) -> int:
        """The index of the site's adventure that a hero is on. Anything else has the look of the first."""
        source = record and record.under_way and record.under_way.source
        return next((index for index, id in enumerate(self.headings) if id == source), 0)

    def bundled(self) -> Mapping[str, Heading]:
        return self.headings | self.installed_headings()

    def errands(self, hall: Hall) -> list[Entry]:
        return list(errands(hall, self.installed, self.headings, self.upload)) if self.installed else []

    def tag_counts(self, rules: str) -> TagCounts:
        return self.counts.get(rules, {})

    def load(self, source: str) -> Story:
        if source not in self.headings:
            if self.installed and source.startswith(PREFIX):
                return installed_story(self.installed, source)
            raise refusal("no-file", words.NOT_ON_SITE, source)
        if source not in self._stories:
            text = self.browser.fetch(adventure_file(list(self.headings).index(source)))
            try:
                data = json.loads(zlib.decompress(a2b_base64(text or "")))
            except (ValueError, zlib.error):
                raise CannotRead(self.headings[source].title, words.NOT_FETCHED) from None
            self._stories[source] = adventure_from_data(data)
        return self._stories[source]

    def fetch(self, *, hero: bool = True) -> Flow[tuple[bytes, str] | None]:
        return self.upload(words.WHICH_HERO, words.WHICH_FILES) if hero else self.upload(words.WHICH_COPY, "")

    def upload(self, question: str, hint: str) -> Flow[tuple[bytes, str] | None]:
        given = yield Prompt(question, Offer((UPLOAD._replace(hint=hint),), 0), commands=("back",))
        file, self.uploaded = self.uploaded, None
        return None if isinstance(given, Command) else file

    def deliver(self, data: bytes, filename: str) -> Flow[None]:
        self.browser.download(filename, b2a_base64(data, newline=False).decode())
        yield line("notice", words.DOWNLOADED.format(filename))
