"""Lines and prompts as the plain data that the page draws."""

from collections.abc import Collection, Iterable
from typing import Any

from lonehand.display.lines import Line, opening, set_apart, unbroken
from lonehand.display.menus import MARKS, Entry, entry
from lonehand.display.prompts import COMMAND_LABELS, COMMANDS, KEYS, Gauge, Prompt
from lonehand.ui.web import words
from lonehand.ui.web.host import UPLOAD

Data = dict[str, Any]
WAYS_OUT = ("back", "hall", "cover")
"""They share the last place among the buttons."""
BELOW = ("go", "fight", "rewind")
"""Their buttons stand beside the bar, and only while they are on offer."""


def blocks(lines: Iterable[Line]) -> list[list[Data]]:
    """The lines that stand together are one block."""
    found: list[list[Data]] = []
    for each in lines:
        if not found or set_apart(found[-1][-1]["kind"], each.kind):
            found.append([])
        found[-1].append(unbroken(each)._asdict())
    return found


def prompt_data(prompt: Prompt, commands: Collection[str]) -> Data:
    """It has no `entries` where a line is to be typed.

    In an adventure, a command that is not on offer keeps its button, so that no other moves.
    """
    offer = prompt.offer
    kept = () if prompt.turn is None or prompt.book else set(COMMANDS) - {*WAYS_OUT, *BELOW}
    return {
        "question": prompt.question,
        "draft": prompt.draft,
        "own_words": not prompt.echo,
        "entries": offer and list(map(_entry, offer.entries, offer.numbers)),
        "usual": offer and offer.default,
        "highest": offer and offer.highest,
        "chart": prompt.chart and prompt.chart._asdict(),
        "lasting": prompt.lasting,
        "bar": list(map(_gauge, prompt.bar)),
        "sides": [side._asdict() | {"gauge": _gauge(side.gauge)} for side in prompt.sides],
        "commands": [
            {
                "name": name,
                "label": opening(COMMAND_LABELS.get(name, name)),
                "offered": name in commands,
                "below": name in BELOW,
            }
            for name in COMMANDS
            if name != "quit" and (name in commands or name in kept)
        ],
        "keys": KEYS,
    }


def pause_data(name: str | None, risk: str) -> list[Data]:
    """The entries at an ending: go on, and download the hero of this name, whose save runs this `risk`."""
    entries = [entry(words.GO_ON)]
    if name:
        entries.append(entry(words.DOWNLOAD.format(name), hint=words.WHY_DOWNLOAD.format(risk)))
    return [_entry(each, number) for number, each in enumerate(entries, 1)]


def _entry(entry: Entry, number: int | None) -> Data:
    return {
        "number": number,
        "spans": entry.spans,
        "hint": entry.hint if entry.locked is None or number else entry.locked,
        "locked": entry.locked is not None,
        "tone": entry.tone,
        "upload": entry.value is UPLOAD.value,
        "mark": entry.mark and {"name": entry.mark, "words": MARKS[entry.mark]},
        "variants": [_entry(each, number) for each in entry.variants],
    }


def _gauge(gauge: Gauge) -> Data:
    return gauge._asdict() | {"text": gauge.text}
