"""A flow as a front end meets it: an answer goes in, and a page comes out."""

import re
from typing import NamedTuple

from lonehand.display.lines import Line, line, listed, tidy
from lonehand.display.menus import Miss, Pick, match
from lonehand.display.prompts import COMMANDS, Command, Flow, Prompt
from lonehand.ui.words.guidance import PLAIN, Controls, how_to_play

ASIDES = ("sheet", "journal", "help")
SLASH_WORD = re.compile(r"/(\?|[^\W\d_][^/ ]*)(?: (.*))?")
"""A line that is meant as a command, whether or not there is one of that name."""
NOT_HERE = {
    "go": "There is nowhere to go from here by moves that you have made before.",
    "fight": "You are not in a fight.",
}


class Page(NamedTuple):
    lines: tuple[Line, ...]
    """New ones, to follow all that have been shown. The first may be the `answer` that was just given."""
    prompt: Prompt | None
    """None when the flow is over."""
    again: bool = False
    """The answer was not taken: the lines say why, and the prompt is the same."""
    number: int = 0
    """A dialogue's pages count up from 0."""
    aside: bool = False
    """The lines are the sheet, the journal or the help, and the prompt is the same."""
    pause: bool = False
    """The lines reach an ending: a win, a loss or a death.

    Show them all, and wait for the player to go on before showing the prompt. Going on is no answer, so the
    dialogue is not told of it. Plain mode does not wait.
    """
    undone: range = range(0)
    """The numbers of the earlier pages that an undo has just struck from the story, to mark or remove.

    They run from the page that the decision brought, or on which the game was resumed, to the one before
    this. Some may have been struck before. This page's lines say where the hero now stands.
    """


class Dialogue:
    """Each method but `close` answers the prompt of `page`, and returns the next page."""

    def __init__(self, flow: Flow[object], controls: Controls = PLAIN) -> None:
        """`controls` is what the help says of the front end."""
        self.flow, self.controls = flow, controls
        self.troubled = False
        """A problem has been shown, such as a fault in the story or a save that failed."""
        self._openings: dict[int, int] = {}
        """For each `Prompt.turn` that stands, the number of the page that led to it."""
        self.drafts: dict[object, str] = {}
        """What was left in each field without being entered."""
        self.page = Page((), None, number=-1)
        self._send(None)

    @property
    def commands(self) -> tuple[str, ...]:
        return tuple(name for name in COMMANDS if name in (*self._prompt.commands, "quit"))

    def pick(self, index: int, variant: int = 0) -> Page:
        """The entry at this index in the offer, from 0, or one of its variants. A locked one is refused."""
        assert self._prompt.offer is not None
        entry = self._prompt.offer.entries[index]
        return self._pick(Pick(entry.turned(variant), None if entry.narrated else ""))

    def type(self, typed: str) -> Page:
        """`/sheet` is always the command. A bare `sheet` is, only at a menu where it matches no label."""
        typed, offer = tidy(typed), self._prompt.offer
        found = match(offer, typed) if offer else None
        narration = found.narration if isinstance(found, Pick) else ""
        if slashed := SLASH_WORD.fullmatch(narration or typed):
            # A path may begin with a slash, and so may a label.
            literal = self._prompt.path or (isinstance(found, Pick) and not narration)
            if not literal or slashed[0][1:].casefold() in COMMANDS:
                return self._slashed(slashed)
        if found is None:
            self.keep("")
            if typed or self._prompt.optional:
                return self._send(typed, *([line("answer", typed)] if typed and self._prompt.echo else []))
            return self._refuse("Type your answer, and press Enter.")
        if not isinstance(found, Miss):
            return self._pick(found)
        word = _command_name(typed)
        if word in self.commands and not found.near:
            return self.command(word)
        if not typed:
            return self._turn_to(Page((), self._prompt))
        return self._refuse(found.why)

    def command(self, name: str) -> Page:
        """One of `commands`."""
        if name == "help":
            return self._send(Command(name), *how_to_play(self.controls, self.commands, self._prompt.book))
        if name != "quit":
            return self._send(Command(name))
        parting = self._prompt.parting
        self.close()
        return self._turn_to(Page((line("notice", parting),) if parting else (), None))

    def keep(self, draft: str) -> None:
        """What is in the field as the player leaves it. It is the prompt's draft when that next comes up."""
        self.drafts[_field(self._prompt)] = draft

    def close(self) -> None:
        """Let the flow release what it holds. Every decision is already saved."""
        self.flow.close()

    @property
    def _prompt(self) -> Prompt:
        assert self.page.prompt is not None
        return self.page.prompt

    def _slashed(self, slashed: re.Match[str]) -> Page:
        """It is never an answer, so a wrong guess at a command costs nothing."""
        name, words = _command_name(slashed[1]), slashed[2]
        self.keep("")
        if name in self.commands and not words:
            return self.command(name)
        if name in self.commands and name == "note":
            self.command(name)
            self.keep("")
            return self._send(words)
        if name in self.commands and name == "go":
            return self._go(words)
        if words and self._prompt.offer is None:
            self.keep(slashed[0])
        if name in self.commands:
            return self._refuse(f"Type /{name} with nothing after it.")
        if name in COMMANDS:
            return self._refuse(NOT_HERE.get(name, f"There is no {name} here."))
        known = listed((f"/{each}" for each in self.commands), "or")
        return self._refuse(f"/{slashed[1]} is not a command. Type {known}, or leave out the slash.")

    def _go(self, place: str) -> Page:
        """A name that fits no place leaves the player at the story's menu."""
        self.command("go")
        assert self._prompt.offer is not None
        found = match(self._prompt.offer, place)
        if isinstance(found, Pick):
            return self._pick(found)
        names = [each.label for each in found.near or self._prompt.offer.entries if each.locked is None]
        self.command("back")
        if not names:
            return self._refuse(found.why)
        why = "could be" if found.near else "is no place that you know a way to. You can go to"
        return self._refuse(f'"{place}" {why} {listed(names, "or")}.')

    def _pick(self, pick: Pick) -> Page:
        if pick.entry.locked is not None:
            return self._refuse(pick.entry.refusal)
        echo = self._prompt.echo and not pick.entry.narrated
        return self._send(pick, *([Line("answer", pick.entry.spans)] if echo else []))

    def _refuse(self, why: str) -> Page:
        return self._turn_to(Page((line("notice", why),), self._prompt._replace(draft=""), again=True))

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
        aside = isinstance(answer, Command) and answer.name in ASIDES
        pause = not aside and not (step and step.book) and any(each.kind == "ending" for each in lines)
        return self._turn_to(Page(tuple(lines), step, aside=aside, pause=pause))

    def _turn_to(self, page: Page) -> Page:
        number, undone = self.page.number + 1, range(0)
        before, now = (each.prompt.turn if each.prompt else None for each in (self.page, page))
        if now is None:
            self._openings.clear()
        else:
            if before is not None and now < before:
                struck = [self._openings.pop(turn) for turn in list(self._openings) if turn > now]
                undone = range(min(struck), number)
            self._openings.setdefault(now, number)
        if page.prompt and (draft := self.drafts.get(_field(page.prompt))):
            page = page._replace(prompt=page.prompt._replace(draft=draft))
        self.page = page._replace(number=number, undone=undone)
        return self.page


def _command_name(word: str) -> str:
    return "help" if word == "?" else word.casefold().removesuffix(":")


def _field(prompt: Prompt) -> object:
    """What tells one field from another: its question, and the hero whom the bar names."""
    return prompt.question, prompt.bar[:1]
