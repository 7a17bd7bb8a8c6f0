"""The live part of the screen, as rows: the sides of a fight, the menu, the bar and the keys."""

from collections.abc import Iterable, Mapping

from lonehand.display.lines import Span
from lonehand.display.menus import BACK, Entry, EntryMark, Offer
from lonehand.display.prompts import Gauge, Prompt, Side
from lonehand.ui.terminal.typeset import CURSOR, MEASURE, Row, cells, styled, wrap

LONGEST_METER = 12
FEWEST_MENU_ROWS = 5
NARROWEST_HINTS = 32
MOST_NEEDED = (
    *("more", "go on", "close", "help", "quit", "back", "go to", "fight on", "saved", "claim", "undo"),
    *("sheet", "journal", "hall", "cover", "note", "pick", "read back", "last page", "rewind"),
)
"""The keys, in the order in which they keep their place in a narrow window."""
SIGNS: dict[EntryMark, str] = {"taken": " ✓", "back": f" «\xa0{BACK}", "untried": " •\xa0untried"}
SELECT = "Select with ↑↓ or a number, then press Enter."


def head(prompt: Prompt, width: int) -> list[Row]:
    """What stands above the menu or the line to be typed."""
    rows = _sides(prompt.sides, width)
    if prompt.question:
        rows += wrap([("class:strong", prompt.question)], width, [], [])
    if prompt.lasting and prompt.offer:
        rows += wrap([("class:quiet", SELECT)], width, [], [])
    return rows


def foot(prompt: Prompt, keys: Mapping[str, str], width: int) -> list[Row]:
    """The bar, and then the keys in the last row."""
    return [[("class:quiet", "─" * width)], *_packed(map(_gauge, prompt.bar), width), key_row(keys, width)]


def key_row(keys: Mapping[str, str], width: int) -> Row:
    """`keys` has what to press or type for each thing that can be done. What does not fit is left out."""
    hints = {
        does: [("class:accent", key), ("class:quiet", "" if key == f"/{does}" else f" {does}")]
        for does, key in keys.items()
    }
    for does in reversed(MOST_NEEDED):
        if len(hints) > 1 and len(_packed(hints.values(), width)) > 1:
            hints.pop(does, None)
    return next(iter(_packed(hints.values(), width)), [])


def fitted(
    above: list[Row], offer: Offer, chosen: int | None, below: list[Row], width: int, height: int
) -> list[Row]:
    """In a short window the menu scrolls, and in a very short one the rows below it give way."""
    blocks = _entries(offer, chosen, width)
    needed = sum(map(len, blocks))
    least = min(needed, FEWEST_MENU_ROWS, height)
    if len(above) + least + len(below) > height:
        above = [row for row in above if row]
        # The rule goes first, then the bar from its end, and the keys outlast all but the bar's first row.
        kept = max(0, height - least - len(above))
        below = [*below[1:-1][: max(1, kept - 1)], *below[-1:]][:kept]
    above = above[: height - least]
    room = height - len(above) - len(below)
    if needed <= room:
        return [*above, *(row for block in blocks for row in block), *below]
    start = chosen or 0
    stop, spare = start + 1, room - 1 - len(blocks[start])
    for _ in range(room):
        if stop < len(blocks) and len(blocks[stop]) <= spare:
            stop, spare = stop + 1, spare - len(blocks[stop])
        if start and len(blocks[start - 1]) <= spare:
            start, spare = start - 1, spare - len(blocks[start - 1])
    hidden = [f"{arrow} {more} more" for arrow, more in (("↑", start), ("↓", len(blocks) - stop)) if more]
    shown = [row for block in blocks[start:stop] for row in block]
    shown += [[("class:quiet", "  " + "  ".join(hidden))], *([] for _ in range(spare))]
    return [*above, *shown[:room], *below]


def _entries(offer: Offer, chosen: int | None, width: int) -> list[list[Row]]:
    """The hints stand in a column where the labels leave room for one, and otherwise in brackets."""
    digits = len(str(max(offer.highest, len(offer.entries))))
    indent = [("", " " * (digits + 3))]
    hinted = [entry for entry in offer.entries if entry.hint]
    column = cells(indent) + 3 + max((cells(_label(entry)) for entry in hinted), default=0)
    tabled = column + min(NARROWEST_HINTS, max((len(entry.hint) for entry in hinted), default=0)) <= width
    blocks = []
    for index, (entry, number) in enumerate(zip(offer.entries, offer.numbers, strict=True)):
        if number is None:
            text = styled([*entry.spans, Span(f"  ({entry.locked})", "em")], "quiet")
            blocks.append(wrap(text, width, [("class:quiet", f"  {'×':>{digits}} ")], indent))
            continue
        mark, style = ("›", "chosen") if index == chosen else (" ", "" if entry.locked is None else "quiet")
        lead = [(f"class:accent,{style}", f"{mark} {number:>{digits}} ")]
        if index == chosen:
            lead.insert(0, CURSOR)
        rows = wrap(_label(entry, style), width, lead, indent)
        hint = [(f"class:{entry.tone}", entry.hint if tabled else f"({entry.hint})")]
        if entry.hint and tabled:
            rows = wrap(hint, width, [*rows[0], ("", " " * (column - cells(rows[0])))], [("", " " * column)])
        elif entry.hint and cells(rows[-1]) + 1 + cells(hint) <= width:
            rows[-1] += [("", " "), *hint]
        elif entry.hint:
            rows += wrap(hint, width, indent, indent)
        blocks.append(rows)
    return blocks


def _label(entry: Entry, style: str = "") -> Row:
    sign = (
        [("class:accent" if entry.mark == "untried" else "class:quiet", SIGNS[entry.mark])]
        if entry.mark
        else []
    )
    return [*styled(entry.spans, style), *sign]


def _sides(sides: tuple[Side, ...], width: int) -> list[Row]:
    """A table, or where that is too wide, the bare figures."""
    rows: list[Row] = [[("", "  ")] for _ in sides]
    for column in ([[("class:strong", side.name)] for side in sides], [_gauge(side.gauge) for side in sides]):
        for row, cell in zip(rows, column, strict=True):
            row += [*cell, ("", " " * (3 + max(map(cells, column)) - cells(cell)))]
    rows = [[*row, ("", side.note)] for row, side in zip(rows, sides, strict=True)]
    if any(cells(row) > width for row in rows):
        rows = []
        for name, gauge, note in sides:
            parts = filter(None, (f"{gauge.value}/{gauge.most}", *note.split(", ")))
            figures = " " + ", ".join(part.replace(" ", "\xa0") for part in parts)
            rows += wrap([("class:strong", name), ("", figures)], width, [], [("", "  ")])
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
    gap = "   " if width == MEASURE else "  "
    for part in filter(cells, parts):
        if rows and cells(rows[-1]) + len(gap) + cells(part) <= width:
            rows[-1] += [("", gap), *part]
        else:
            rows += wrap(part, width, [], []) if cells(part) > width else [[*part]]
    return rows
