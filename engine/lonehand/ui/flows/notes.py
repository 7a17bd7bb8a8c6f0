"""The `note` command: the player writes in the hero's journal."""

from collections.abc import Callable, Iterable

from lonehand.display.lines import Line, line
from lonehand.display.prompts import Flow, Prompt

LONGEST_WORDS = 2000
"""Characters, in a note or a claim."""


def own_words(prompt: Prompt) -> Flow[str]:
    """What the player types, or nothing if they go back. A line that is too long stays in the field."""
    while isinstance(typed := (yield prompt), str):
        if len(typed) <= LONGEST_WORDS:
            return typed
        yield line("notice", f"That has {len(typed):,} characters, and the limit is {LONGEST_WORDS:,}.")
        prompt = prompt._replace(draft=typed)
    return ""


def take_note(write: Callable[[Line], Iterable[Line]], prompt: Prompt) -> Flow[None]:
    """`write` saves the note, and gives the lines to show."""
    if typed := (yield from own_words(prompt.detour("Write a note in the journal.")._replace(optional=True))):
        yield from write(line("note", typed))
