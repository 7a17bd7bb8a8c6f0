"""One browser tab's visit to the hall. Each answer is played and stored, and gives the next page as JSON."""

import json
from binascii import a2b_base64
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import dropwhile, pairwise
from typing import Any, Literal

from lonehand.career.hall import Hall
from lonehand.display.lines import Line, line, tidy
from lonehand.display.prompts import Flow, Prompt
from lonehand.parsing.shared import use_content
from lonehand.saves.format import MOST_BYTES
from lonehand.saves.record import Record
from lonehand.saves.storage import Memory
from lonehand.ui.flows.dialogue import Dialogue, Page
from lonehand.ui.flows.downloads import export_hero
from lonehand.ui.flows.hall import HallFlow
from lonehand.ui.web import words
from lonehand.ui.web.browser import Browser
from lonehand.ui.web.host import Site, heading_from
from lonehand.ui.web.identity import CAMPAIGN, Identity, works_from
from lonehand.ui.web.installed import InstalledInBrowser
from lonehand.ui.web.pages import blocks, pause_data, prompt_data
from lonehand.ui.web.rescue import rescue
from lonehand.ui.web.shelves import open_shelf
from lonehand.ui.web.storage import LocalStorage, Overtaken
from lonehand.ui.words.errors import MISHAPS, mishap
from lonehand.ui.words.guidance import Controls

Layout = Literal["below", "leaf", "cover", "aside"]
"""Where new lines go: below the last, on a fresh leaf, under the site's cover, or over the story."""


def open_tab(browser: Browser, contents: str, seed: str) -> "Tab":
    """`contents` is the JSON that the export wrote. `seed` is from the address, and may be anything."""
    site: Mapping[str, Any] = json.loads(contents)
    use_content(site["content"])
    headings = list(map(heading_from, site["adventures"]))
    identity = Identity(*map(works_from, site["identity"]))
    number = None
    with suppress(ValueError):
        number = int(seed)
    host, storage = Site(browser, headings, site["tags"]), open_shelf(browser, identity, headings)
    # An author's own site shows only what they put on it.
    if any(work.id == CAMPAIGN for work in (*identity.works, *identity.forebears)):
        host.installed = InstalledInBrowser(browser, storage.shelf)
    return Tab(host, number, storage)


class Tab:
    most_bytes = MOST_BYTES
    """An upload is read only far enough past this to be refused."""

    def __init__(self, site: Site, seed: int | None, storage: LocalStorage | None = None) -> None:
        self.site, self.seed = site, seed
        self.storage = storage or LocalStorage(site.browser)
        self.hall = Hall(self.storage)
        self.risk = words.UNTIL_CLOSED if site.browser.forgetful else words.SEVEN_DAYS
        self.controls = Controls(
            words.HOW.format(self.risk), words.HOW_TO_READ.format(self.risk), lacks=("quit",)
        )
        self.names: set[str] = set()
        """Of heroes, saved or still being made. The page keeps each one's direction of writing to itself."""
        self.played: Record | None = None
        """The hero of the latest adventure. Its ending may have closed them."""
        self._dialogue: Dialogue | None = None

    @property
    def dialogue(self) -> Dialogue:
        assert self._dialogue is not None
        return self._dialogue

    def enter(self, *news: Line, typed: str = "") -> str:
        """The hall's first page, unless there is a hero to rescue. The site's cover is its welcome."""
        # Another tab may have played on past the field, so what was typed in it is shown.
        unsent = [line("prose", words.UNSENT.format(typed))] if typed else []
        if self.storage.displaced.files:
            self._begin(rescue(self.storage.displaced, self.site))
            self.names |= {record.hero.name for record in Hall(self.storage.displaced).everyone()}
            return self._json([*self.dialogue.page.lines, *unsent], "leaf")
        self._begin(HallFlow(self.hall, self.site, self.seed).flow())
        lines = dropwhile(lambda each: each.kind in ("banner", "prose"), self.dialogue.page.lines)
        return self._json([*lines, *news, *unsent], "cover")

    def pick(self, index: int, variant: int = 0) -> str:
        return self._answer(lambda: self.dialogue.pick(index, variant))

    def write(self, typed: str) -> str:
        typed = tidy(typed)
        before, _, name = typed.casefold().partition("/")
        if not before and name in self.dialogue.commands:
            return self.command(name)
        if self._asked.echo and not self._asked.bar:
            self.names.add(typed)
        return self._answer(lambda: self.dialogue.type(typed), typed)

    def command(self, name: str, typed: str = "") -> str:
        """`typed` is what the field holds. A page cannot be quit, so that leads to the hall."""
        if name == "quit":
            self.dialogue.keep(typed)
            return self.enter()
        return self._answer(lambda: self.dialogue.command(name), typed, from_end=name == "journal")

    def upload(self, base64: str, filename: str) -> str:
        self.site.uploaded = a2b_base64(base64), tidy(filename)
        # A hero who is turned away is named too. The hall tells of a file that it cannot read.
        with suppress(*MISHAPS):
            self.names.add(Hall(Memory()).read(*self.site.uploaded).record.hero.name)
        return self.pick(0)

    def keep(self) -> str:
        """Download the hero last played. It is no answer, and gives just the words to show."""
        assert self.played is not None
        try:
            said = [each for each in export_hero(self.hall, self.site, self.played) if isinstance(each, Line)]
        except MISHAPS as error:
            said = mishap(error)
        return " ".join(each.text for each in said)

    @property
    def _asked(self) -> Prompt:
        assert self.dialogue.page.prompt is not None
        return self.dialogue.page.prompt

    def _begin(self, flow: Flow[None]) -> None:
        """The words that were left in fields outlive the old dialogue."""
        drafts = {}
        if self._dialogue:
            self._dialogue.close()
            drafts = self._dialogue.drafts
        self._dialogue = Dialogue(flow, self.controls)
        self._dialogue.drafts = drafts

    def _answer(self, give: Callable[[], Page], typed: str = "", *, from_end: bool = False) -> str:
        asked, rescuing = self._asked, bool(self.storage.displaced.files)
        self.dialogue.keep(typed)
        drafts = dict(self.dialogue.drafts)
        try:
            self.storage.catch_up()
            page = give()
            self.storage.commit()
        except Overtaken:
            self.dialogue.drafts = drafts
            return self.enter(
                line("problem", words.PLACE_OVERTAKEN if asked.book else words.OVERTAKEN), typed=typed
            )
        if rescuing and not page.prompt:
            return self.enter()
        layout, lines = "below" if rescuing else _layout(page, asked), list(page.lines)
        # What was picked on the page before would mean nothing at the head of a new one.
        if layout != "below" and lines and lines[0].kind == "answer":
            del lines[0]
        return self._json(lines, layout, from_end=from_end or _resumes_a_fight(page))

    def _json(self, lines: list[Line], layout: Layout, *, from_end: bool = False) -> str:
        page = self.dialogue.page
        prompt = page.prompt
        book, in_story = bool(prompt and prompt.book), bool(prompt and prompt.turn is not None)
        # Heroes come and go only outside an adventure, so within one they are not read again.
        if layout != "below" or not in_story:
            records = self.hall.everyone()
            self.names |= {record.hero.name for record in records}
            if layout in ("leaf", "cover"):
                opened = (each for each in records if self.storage.is_open(each.key))
                self.played = next(opened, None) or self.hall.last_played()
        hero = self.played and self.played.hero.name
        return json.dumps(
            {
                "blocks": blocks(lines),
                "names": sorted(filter(None, self.names), key=len, reverse=True),
                "layout": layout,
                "number": page.number,
                "undone": list(page.undone),
                "from_end": from_end,
                "pause": pause_data(hero, self.risk) if page.pause else None,
                "keep": hero and (words.DOWNLOAD_PLACE if book else words.DOWNLOAD.format(hero)),
                "book": book,
                "in_story": in_story,
                "look": self.site.look_of(self.played) if in_story else 0,
                "prompt": prompt and prompt_data(prompt, self.dialogue.commands),
                "at_door": bool(prompt and prompt.door),
                "unsaved": "" if self.storage.working else words.PLACE_UNSAVED if book else words.UNSAVED,
                "at_risk": bool(self.storage.displaced.files) or not self.storage.working,
            }
        )


def _layout(page: Page, asked: Prompt) -> Layout:
    """An adventure runs on down the page, and so does a hero's making. Each other menu starts afresh."""
    if page.aside:
        return "aside"
    if any(each.kind == "banner" for each in page.lines):
        return "leaf"
    running = page.again or asked.bar or asked.turn is not None
    at_door = page.prompt is not None and page.prompt.door
    if running and (page.lines or not at_door):
        return "below"
    return "cover" if at_door else "leaf"


def _resumes_a_fight(page: Page) -> bool:
    """Its reminder has all been read before."""
    resumed = ("banner", "notice") in pairwise(each.kind for each in page.lines)
    return bool(resumed and page.prompt and page.prompt.sides and not page.aside)
