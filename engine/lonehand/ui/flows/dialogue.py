"""A flow as a front end meets it: an answer goes in, and a page comes out."""

from typing import NamedTuple

from lonehand.display.lines import Line, line, tidy
from lonehand.display.menus import Miss, Pick, match
from lonehand.display.prompts import COMMANDS, Command, Flow, Prompt


class Page(NamedTuple):
    lines: tuple[Line, ...]
    """New ones, to follow all that have been shown. The first may be the `answer` that was just given."""
    prompt: Prompt | None
    """None when the flow is over."""
    again: bool = False
    """The answer was not taken: the lines say why, and the prompt is the same."""


class Dialogue:
    """Each method but `close` answers the prompt of `page`, and returns the next page."""

    def __init__(self, flow: Flow[object]) -> None:
        self.flow = flow
        self.troubled = False
        """A problem has been shown, such as a fault in the story or a save that failed."""
        self.page = self._send(None)

    @property
    def commands(self) -> tuple[str, ...]:
        return tuple(name for name in COMMANDS if name in (*self._prompt.commands, "quit"))

    def pick(self, place: int, narration: str = "") -> Page:
        """The entry at this place in the offer, from 0, which must not be locked."""
        assert self._prompt.offer is not None
        return self._pick(Pick(self._prompt.offer.entries[place], tidy(narration)))

    def type(self, typed: str) -> Page:
        """`/sheet` is always the command. A bare `sheet` is, only at a menu where it matches no label."""
        typed, offer = tidy(typed), self._prompt.offer
        word = typed.casefold().removeprefix("/")
        if typed.startswith("/") and word in COMMANDS:
            return self.command(word) if word in self.commands else self._refuse(f"There is no {word} here.")
        if offer is None:
            if typed or self._prompt.optional:
                return self._send(typed, *[line("answer", typed)] * bool(typed))
            return self._refuse("Type your answer, and press Enter.")
        found = match(offer, typed)
        if not isinstance(found, Miss):
            return self._pick(found)
        word = "help" if word == "?" else word
        if word in self.commands and not found.near:
            return self.command(word)
        if not typed:
            self.page = Page((), self._prompt)
            return self.page
        return self._refuse(found.why)

    def command(self, name: str) -> Page:
        """One of `commands`."""
        if name != "quit":
            return self._send(Command(name))
        parting = self._prompt.parting
        self.close()
        self.page = Page((line("notice", parting),) if parting else (), None)
        return self.page

    def close(self) -> None:
        """Let the flow release what it holds. Every decision is already saved."""
        self.flow.close()

    @property
    def _prompt(self) -> Prompt:
        assert self.page.prompt is not None
        return self.page.prompt

    def _pick(self, pick: Pick) -> Page:
        return self._send(pick, Line("answer", pick.entry.spans))

    def _refuse(self, why: str) -> Page:
        self.page = Page((line("notice", why),), self._prompt, again=True)
        return self.page

    def _send(self, answer: object, *echo: Line) -> Page:
        lines = list(echo)
        try:
            step: Line | Prompt | None = self.flow.send(answer)
            while isinstance(step, Line):
                lines.append(step)
                step = next(self.flow)
        except StopIteration:
            step = None
        self.troubled |= any(each.kind == "problem" for each in lines)
        self.page = Page(tuple(lines), step)
        return self.page
