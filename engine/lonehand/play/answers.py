"""Which step of an `ask` a typed line means."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple


class Listening(NamedTuple):
    """What one step of an `ask` takes."""

    lines: tuple[str, ...]
    anywhere: bool = False
    """They are its `mentions`, which may stand anywhere in the line, and not whole answers."""


def gist(line: str) -> str:
    """What is left of a typed line without its case, spacing and end punctuation."""
    text = "".join(unicodedata.normalize("NFKC", line).casefold().split())
    words = [index for index, char in enumerate(text) if not unicodedata.category(char).startswith("P")]
    if not words:
        return text
    # A minus sign is part of a number, not punctuation.
    start = words[0] - (text[: words[0]].endswith("-") and text[words[0]].isdigit())
    return text[start : words[-1] + 1]


def meant(line: str, steps: Sequence[Listening]) -> int | None:
    """The index of the step. None where the line is for `otherwise`."""
    typed = gist(line)
    return next((index for index, step in enumerate(steps) if typed in map(gist, step.lines)), None)
