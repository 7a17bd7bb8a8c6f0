"""The front end for screen readers and scripts: whole lines out, one answer a line in, no escape codes."""

import sys
from collections.abc import Iterable, Iterator
from queue import Empty, Queue
from threading import Thread

from lonehand.display.lines import LABELS, Kind, Line, listed, set_apart
from lonehand.display.menus import MARKS, Offer
from lonehand.display.prompts import Prompt
from lonehand.ui.console.front import POLL_SECONDS, Front, Poll
from lonehand.ui.flows.dialogue import Dialogue


class Plain(Front):
    def __init__(self) -> None:
        self.last: Kind | None = None
        self.announced: set[str] = set()
        self.heard: Queue[str] | None = None

    def show(self, lines: Iterable[Line]) -> None:
        for line in lines:
            # At a keyboard, the player has just typed their answer.
            if line.kind == "answer" and sys.stdin.isatty():
                continue
            if set_apart(self.last, line.kind):
                print(flush=True)
            lead = "> " if line.kind == "answer" else LABELS.get(line.kind, "")
            stream = sys.stderr if line.kind in ("problem", "source") else sys.stdout
            print(lead + line.text + _hits(line), file=stream, flush=True)
            self.last = line.kind

    def ask(self, dialogue: Dialogue, poll: Poll | None) -> None:
        prompt = dialogue.page.prompt
        assert prompt is not None
        try:
            if not dialogue.page.again:
                print(*([""] if self.last else []), *self._rows(prompt, dialogue.commands), sep="\n")
            self.last = "prose"
            print("> " if sys.stdin.isatty() else "", end="", flush=True)
            typed = self._read(poll)
        except KeyboardInterrupt:
            typed = ""
        if typed:
            dialogue.type(typed)
        else:
            dialogue.command("quit")

    def _rows(self, prompt: Prompt, commands: tuple[str, ...]) -> Iterator[str]:
        if new := [f"/{name}" for name in commands if name not in self.announced]:
            names = listed(new, "or")
            yield f"You can also type {names}." if self.announced else f"You can type {names}."
            self.announced.update(commands)
        if prompt.bar:
            yield "; ".join(gauge.text for gauge in prompt.bar)
        yield from (side.text for side in prompt.sides)
        if prompt.question:
            yield prompt.question
        if prompt.offer:
            yield from _menu(prompt.offer)

    def _read(self, poll: Poll | None) -> str:
        """A line with its end, or nothing at the end of input."""
        if poll is None and self.heard is None:
            return sys.stdin.readline()
        if self.heard is None:
            self.heard = Queue()
            Thread(target=_listen, args=(self.heard,), daemon=True).start()
        while True:
            try:
                return self.heard.get(timeout=POLL_SECONDS)
            except Empty:
                if poll:
                    poll()


def _listen(heard: Queue[str]) -> None:
    # Python aborts at exit if a thread is still reading `sys.stdin` itself.
    with open(sys.stdin.fileno(), encoding=sys.stdin.encoding, errors="replace", closefd=False) as source:
        for typed in source:
            heard.put(typed)
    heard.put("")


def _hits(line: Line) -> str:
    """Which dice succeeded, in words, where some did and some did not."""
    hits = [text for text, style in line.spans if style == "hit"]
    return f" (the {listed(hits)})" if hits and any(span.style == "miss" for span in line.spans) else ""


def _menu(offer: Offer) -> Iterator[str]:
    for index, (entry, number) in enumerate(zip(offer.entries, offer.numbers, strict=True)):
        if number is None:
            yield (
                f"   {entry.label} (locked: {entry.locked})" if entry.locked else f"   {entry.label} (locked)"
            )
            continue
        fewer = (
            listed((f"Roll {each.amount}" for each in entry.variants[1:]), "or")
            if entry.rolls and entry.variants
            else ""
        )
        usual = "default" if index == offer.default else ""
        notes = "; ".join(
            filter(None, (entry.hint, MARKS.get(entry.mark), fewer and f"for fewer, type {fewer}", usual))
        )
        yield f"{number}. {entry.label}" + (f" ({notes})" if notes else "")
    rows = zip(offer.entries, offer.numbers, strict=True)
    if ways := [
        f"{number} save {each.saves}" for row, number in rows for each in row.variants[1:] if each.saves
    ]:
        yield f"To save more and score less, type a number and how many to save, as in {ways[0]}."
