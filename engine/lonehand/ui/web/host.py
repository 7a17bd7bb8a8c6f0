"""The host in a browser: the site's own adventures, and files that are uploaded and downloaded."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Mapping, Sequence

from lonehand.display.lines import line
from lonehand.display.menus import Offer, entry
from lonehand.display.prompts import Command, Flow, Prompt
from lonehand.parsing.problems import refusal
from lonehand.reader.adventure.exported import adventure_file
from lonehand.reader.adventure.story import Heading, adventure_from_data
from lonehand.rulesets.talents import TagCounts
from lonehand.saves.errors import CannotRead
from lonehand.story.story import Story
from lonehand.ui.flows.host import Host
from lonehand.ui.web import words
from lonehand.ui.web.browser import Browser

UPLOAD = entry(words.CHOOSE_FILE, hint=words.WHICH_FILES)
"""The page answers this entry by opening the browser's file picker."""


class Site(Host):
    """A source is an adventure's id."""

    def __init__(
        self, browser: Browser, headings: Sequence[Heading], counts: Mapping[str, TagCounts] | None = None
    ) -> None:
        """The export has counted the tags for each ruleset, so no adventure is fetched for that."""
        self.browser, self.counts = browser, counts or {}
        self.headings = {heading.id: heading for heading in headings}
        self.uploaded: tuple[bytes, str] | None = None
        self._stories: dict[str, Story] = {}

    def bundled(self) -> Mapping[str, Heading]:
        return self.headings

    def tag_counts(self, rules: str) -> TagCounts:
        return self.counts.get(rules, {})

    def load(self, source: str) -> Story:
        if source not in self.headings:
            raise refusal("no-file", words.NOT_ON_SITE, source)
        if source not in self._stories:
            text = self.browser.fetch(adventure_file(list(self.headings).index(source)))
            try:
                data = json.loads(zlib.decompress(a2b_base64(text or "")))
            except (ValueError, zlib.error):
                raise CannotRead(self.headings[source].title, words.NOT_FETCHED) from None
            self._stories[source] = adventure_from_data(data)
        return self._stories[source]

    def fetch(self) -> Flow[tuple[bytes, str] | None]:
        given = yield Prompt(words.WHICH_HERO, Offer((UPLOAD,), 0), commands=("back",))
        file, self.uploaded = self.uploaded, None
        return None if isinstance(given, Command) else file

    def deliver(self, data: bytes, filename: str) -> Flow[None]:
        self.browser.download(filename, b2a_base64(data, newline=False).decode())
        yield line("notice", words.DOWNLOADED.format(filename))
