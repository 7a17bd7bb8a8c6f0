"""The live part of the screen, as rows: the sides of a fight, the menu, the bar and the keys."""

from collections.abc import Iterable

from lonehand.ui.lines import Span
from lonehand.ui.menus import Entry, Offer
from lonehand.ui.prompts import Gauge, Prompt, Side
from lonehand.ui.terminal.typeset import Row, cells, styled, wrap

LONGEST_METER = 12
FEWEST_MENU_ROWS = 5
LIKELY, UNLIKELY = 0.7, 0.4


def head(prompt: Prompt, width: int) -> list[Row]:
    """What stands above the menu or the line to be typed."""
    rows = _sides(prompt.sides, width)
    if prompt.question:
        rows += wrap([("class:strong", prompt.question)], width, [], [])
    return rows


def foot(prompt: Prompt, keys: Iterable[tuple[str, str]], width: int) -> list[Row]:
    """`keys` pairs what to press or type with what it does."""
    hints = [[("class:accent", key), ("class:quiet", f" {does}" * bool(does))] for key, does in keys]
    return [[("class:quiet", "─" * width)], *_packed(map(_gauge, prompt.bar), width), *_packed(hints, width)]


def fitted(
    above: list[Row], offer: Offer, chosen: int, below: list[Row], width: int, height: int
) -> list[Row]:
    """In a short window the menu scrolls, and in a very short one the rows around it give way."""
    digits = len(str(len(offer.entries)))
    blocks = [
        _entry(entry, number, place == chosen, digits, width)
        for place, (entry, number) in enumerate(zip(offer.entries, offer.numbers, strict=True))
    ]
    needed = sum(map(len, blocks))
    least = min(needed, FEWEST_MENU_ROWS, height)
    below = below[: max(0, height - least - len(above))]
    above = above[: height - least]
    room = height - len(above) - len(below)
    if needed <= room:
        return [*above, *(row for block in blocks for row in block), *below]
    start, stop, spare = chosen, chosen + 1, room - 1 - len(blocks[chosen])
    for _ in range(room):
        if stop < len(blocks) and len(blocks[stop]) <= spare:
            stop, spare = stop + 1, spare - len(blocks[stop])
        if start and len(blocks[start - 1]) <= spare:
            start, spare = start - 1, spare - len(blocks[start - 1])
    hidden = [f"↑ {start} more"] * bool(start) + [f"↓ {len(blocks) - stop} more"] * (stop < len(blocks))
    shown = [row for block in blocks[start:stop] for row in block]
    shown += [[("class:quiet", "  " + "  ".join(hidden))], *([] for _ in range(spare))]
    return [*above, *shown[:room], *below]


def _entry(entry: Entry, number: int | None, chosen: bool, digits: int, width: int) -> list[Row]:
    indent = [("", " " * (digits + 3))]
    if number is None:
        text = styled([*entry.spans, Span(f"  ({entry.locked})", "em")], "quiet")
        return wrap(text, width, [("class:quiet", f"  {'×':>{digits}} ")], indent)
    lead = [("class:chosen" if chosen else "class:accent", f"{'›' if chosen else ' '} {number:>{digits}} ")]
    rows = wrap(styled(entry.spans, "chosen" if chosen else ""), width, lead, indent)
    if not entry.hint:
        return rows
    tone = "quiet"
    if entry.chance is not None:
        tone = "good" if entry.chance >= LIKELY else "bad" if entry.chance < UNLIKELY else "notice"
    hint = [(f"class:{tone}", f"({entry.hint})")]
    if cells(rows[-1]) + 2 + cells(hint) > width:
        return rows + wrap(hint, width, indent, indent)
    return [*rows[:-1], [*rows[-1], ("", "  "), *hint]]


def _sides(sides: tuple[Side, ...], width: int) -> list[Row]:
    names = [[("class:strong", side.name)] for side in sides]
    widest = min(max(map(cells, names), default=0), width // 3)
    rows: list[Row] = []
    for name, side in zip(names, sides, strict=True):
        parts = [[*name, ("", " " * (widest - cells(name)))], _gauge(side.gauge), [("", side.note)]]
        rows += [[("", "  "), *row] for row in _packed(parts, width - 2)]
    return [*rows, []] if rows else rows


def _gauge(gauge: Gauge) -> Row:
    label, value, most, tone, meter = gauge
    style = "class:" + tone.replace(" ", ",")
    if value is None or most is None:
        return [(style, gauge.text)]
    if not meter or most > LONGEST_METER:
        return [(style, f"{label} {value}/{most}")]
    return [
        ("", f"{label} "),
        (style, "●" * value),
        ("class:quiet", "○" * (most - value)),
        ("", f" {value}/{most}"),
    ]


def _packed(parts: Iterable[Row], width: int) -> list[Row]:
    """Side by side, with a new row between parts rather than within one."""
    rows: list[Row] = []
    for part in filter(cells, parts):
        if rows and cells(rows[-1]) + 3 + cells(part) <= width:
            rows[-1] += [("", "   "), *part]
        else:
            rows += wrap(part, width, [], []) if cells(part) > width else [part]
    return rows
