"""One browser tab's visit to the hall. Each answer is played and stored, and gives the next page as JSON."""

import json
from binascii import a2b_base64
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Any, Literal

from lonehand.career.hall import Hall
from lonehand.display.lines import Line, line, tidy
from lonehand.display.prompts import Prompt
from lonehand.parsing.shared import use_content
from lonehand.reader.adventure.story import Heading
from lonehand.saves.format import MOST_BYTES
from lonehand.ui.flows.dialogue import Dialogue, Page
from lonehand.ui.flows.hall import WELCOME, HallFlow
from lonehand.ui.web import words
from lonehand.ui.web.browser import Browser
from lonehand.ui.web.host import Site
from lonehand.ui.web.pages import blocks, prompt_data
from lonehand.ui.web.storage import LocalStorage, Overtaken
from lonehand.ui.words import journal

Place = Literal["below", "leaf", "cover", "aside"]
"""Where new lines go: below the last, on a fresh leaf, under the site's cover, or over the story."""


def open_tab(browser: Browser, contents: str, seed: str) -> "Tab":
    """`contents` is the JSON that the export wrote. `seed` is from the address, and may be anything."""
    site: Mapping[str, Any] = json.loads(contents)
    use_content(site["content"])
    headings = [Heading(**each | {"rules": tuple(each["rules"])}) for each in site["adventures"]]
    number = None
    with suppress(ValueError):
        number = int(seed)
    return Tab(Site(browser, headings), number)


class Tab:
    most_bytes = MOST_BYTES
    """An upload is read only far enough past this to be refused."""

    def __init__(self, site: Site, seed: int | None) -> None:
        self.site, self.seed = site, seed
        self.storage = LocalStorage(site.browser)

    def enter(self, *news: Line) -> str:
        """The first page. The site's own cover stands in for the hall's banner and welcome."""
        self.dialogue = Dialogue(HallFlow(Hall(self.storage), self.site, self.seed).flow())
        page = self.dialogue.page
        self.door = page.prompt and page.prompt.question
        lines = [each for each in page.lines if each.kind != "banner" and each.text != WELCOME]
        return self._json([*lines, *news], "cover")

    def pick(self, place: int, narration: str) -> str:
        return self._answer(lambda: self.dialogue.pick(place, narration))

    def write(self, typed: str) -> str:
        return self._answer(lambda: self.dialogue.type(typed))

    def command(self, name: str) -> str:
        return self._answer(lambda: self.dialogue.command(name))

    def upload(self, base64: str, filename: str) -> str:
        self.site.uploaded = a2b_base64(base64), tidy(filename)
        return self.pick(0, "")

    def _answer(self, give: Callable[[], Page]) -> str:
        asked = self.dialogue.page.prompt
        assert asked is not None
        try:
            self.storage.catch_up()
            page = give()
            self.storage.commit()
        except Overtaken:
            self.dialogue.close()
            return self.enter(line("problem", words.OVERTAKEN))
        place, lines = self._place(page, asked), list(page.lines)
        # What was picked on the page before would mean nothing at the head of a new one.
        if place != "below" and lines and lines[0].kind == "answer":
            del lines[0]
        return self._json(lines, place)

    def _place(self, page: Page, asked: Prompt) -> Place:
        """An adventure runs on down the page, and so does a hero's making. Each other menu starts afresh."""
        kinds = [each.kind for each in page.lines]
        if "banner" in kinds:
            return "aside" if kinds[0] == "banner" and page.prompt == asked else "leaf"
        at_door = page.prompt is not None and page.prompt.question == self.door
        running = page.again or asked.bar or "undo" in asked.commands
        if running and (kinds or not at_door):
            return "below"
        return "cover" if at_door else "leaf"

    def _json(self, lines: list[Line], place: Place) -> str:
        prompt = self.dialogue.page.prompt
        return json.dumps(
            {
                "blocks": blocks(lines),
                "place": place,
                "from_end": _is_read_from_end(lines, prompt),
                "prompt": prompt and prompt_data(prompt, self.dialogue.commands),
                "unsaved": "" if self.storage.working else words.UNSAVED,
            }
        )


def _is_read_from_end(lines: list[Line], prompt: Prompt | None) -> bool:
    """The journal, and the reminder of a fight that is taken up again, have all been read before."""
    resumed = ("banner", "notice") in pairwise(each.kind for each in lines)
    return journal.END in lines[-1:] or bool(resumed and prompt and prompt.sides)
