"""How lines look in a terminal: styled fragments, wrapped by the cells that they fill."""

import re
from collections.abc import Iterable, Iterator
from unicodedata import combining

from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from lonehand.display.lines import LABELS, Kind, Line, Span, unbroken

Row = list[tuple[str, str]]
"""Pairs of style classes and text. The text is never read as markup."""

CURSOR = ("[SetCursorPosition]", "")
"""In a live row, where the terminal's own cursor rests. A braille display follows it."""

MEASURE = 78
"""The widest that text is set, however wide the terminal."""

# The terminal's own colours suit its own background, and each meaning is also carried without colour.
# Cyan and yellow are too pale on white, and blue too dark on black.
STYLE = Style.from_dict(
    {
        "em": "italic",
        "strong": "bold",
        "quiet": "dim",
        "good": "ansigreen",
        "fair": "",
        "bad": "ansired",
        "accent": "ansimagenta",
        "hit": "ansigreen reverse bold",
        "miss": "dim",
        "banner": "bold",
        "title": "bold",
        "ending": "bold",
        "heading": "bold",
        "answer": "ansimagenta",
        "sum": "dim",
        "harm": "ansired",
        "boon": "ansigreen",
        "tip": "italic dim",
        "picture": "italic",
        "note": "italic",
        "notice": "ansimagenta italic",
        "problem": "ansired bold",
        "undone": "dim strike",
        "chosen": "ansimagenta bold",
    }
)

_LEADS: dict[Kind, tuple[str, str]] = {
    "answer": ("› ", "  "),
    "sum": ("    ", "    "),
    **{kind: (f"  {label}", "  ") for kind, label in LABELS.items()},
    "row": ("  ", "    "),
    **dict.fromkeys(("roll", "event", "harm", "boon"), ("  ", "    ")),
}
_PIECES = re.compile("\n| +|[!-~]+|.(?:\u200d.)*")
"""A row never ends within one of these, such as an emoji, unless it is too wide for any row."""
_BREAK = "\u200b"
"""The zero-width space: a row may end here."""
_NEVER_FIRST = (
    ".,:;!?)]}%\"'’”»…‥、。，．：；！？）］｝」』】〕〉》〗〙〟・ー〜～％｡､｣々ゝゞヽヾ"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ\xa0\u202f\u2060"
)
_NEVER_LAST = "([{\"'‘“«（［｛「『【〔〈《〖〘〝｢\xa0\u202f\u2060"
_STAND_INS = dict(zip("█░›─═●○×↑↓←→‘’“”–—…✓«•", "#.>-=#.x^v<>''\"\"--.*<+", strict=True))


def cells(row: Row) -> int:
    return sum(get_cwidth(text) for _, text in row)


def measure(columns: int) -> int:
    """The last column stays empty, since terminals differ over a row that fills it."""
    return max(10, min(MEASURE, columns - 1))


def stand_ins(encoding: str) -> dict[int, str]:
    """For `str.translate`: a plain mark in place of each ornament that a terminal's encoding lacks."""
    return {ord(mark): plain for mark, plain in _STAND_INS.items() if not mark.encode(encoding, "ignore")}


def styled(spans: Iterable[Span], base: str = "") -> Row:
    """A die that succeeded is boxed, so that it stands out with no colour too."""
    return [
        ("class:" + ",".join(f"{base} {style}".split()), f"[{text}]" if style == "hit" else text)
        for text, style in spans
    ]


def typeset(line: Line, width: int) -> list[Row]:
    text = styled(unbroken(line).spans, line.kind)
    if line.kind == "roll" and line.spans and line.spans[-1].style == "bad":
        # A foe's successes are no good news.
        text = [(f"{style},bad" if style.endswith("hit") else style, part) for style, part in text]
    if line.kind == "source":
        return _chopped(text, width)
    if line.kind == "meter":
        return _meter(line, width)
    first, rest = _LEADS.get(line.kind, ("", ""))
    rows = wrap(text, width, [(f"class:{line.kind}", first)], [("", rest)])
    if line.kind == "banner":
        return [*rows, [("class:accent", "═" * max(map(cells, rows)))]]
    if line.kind in ("title", "ending") and (room := width - cells(rows[-1]) - 1) > 0:
        rows[-1].append(("class:quiet", " " + "─" * room))
    return rows


def _meter(line: Line, width: int) -> list[Row]:
    """The bar stands after its label, and before any opposite one. Labels too long for that go above it."""
    name, _, opposite, *_ = [text for text, _ in line.spans] + ["", ""]
    room = (width - 4) // 3
    full = round(room * int(line.picture) / 100)
    bar = [("class:accent", "█" * full), ("class:quiet", "░" * (room - full))]
    if max(get_cwidth(name), get_cwidth(opposite)) > room:
        return [*typeset(line._replace(kind="row"), width), [("", "  "), *bar]]
    return [[("", f"  {name}{' ' * (room + 1 - get_cwidth(name))}"), *bar, ("", f" {opposite}".rstrip())]]


def struck(line: Line, width: int) -> list[Row]:
    """A line that has been undone. The cross says so where a terminal cannot strike text out."""
    cross = [("class:quiet", "× ")]
    return wrap([("class:undone", line.text)], width, cross, cross)


def _chopped(text: Row, width: int) -> list[Row]:
    """With every space kept."""
    rows: list[Row] = [[]]
    used = 0
    for style, part in text:
        for character in part:
            if used + get_cwidth(character) > width:
                rows.append([])
                used = 0
            rows[-1].append((style, character))
            used += get_cwidth(character)
    return rows


def wrap(text: Row, width: int, first: Row, rest: Row) -> list[Row]:
    """The first row begins with `first`, and the others with `rest`."""
    rows: list[Row] = [[*first]]
    used, bare = cells(first), True
    gap: Row = []
    for word in _words(text, width - max(cells(first), cells(rest))):
        start = word[0][1]
        if start[0] == " ":
            gap += word
            continue
        if start == "\n" or (not bare and used + cells(gap) + cells(word) > width):
            rows.append([*rest])
            used, bare, gap = cells(rest), True, []
        if start != "\n":
            if used + cells(gap) + cells(word) > width:
                gap = []
            rows[-1] += gap + [(style, part.replace("\xa0", " ")) for style, part in word]
            used, bare, gap = used + cells(gap) + cells(word), False, []
    return rows


def _words(text: Row, room: int) -> Iterator[Row]:
    """The runs that a row does not break within. One may change style, and none is wider than `room`."""
    word: Row = []
    last = ""
    for style, part in text:
        for piece in _PIECES.findall(part):
            if word and _may_break(last, piece):
                yield word
                word = []
            if piece == _BREAK:
                last = piece
                continue
            for bit in [piece] if piece[0] == " " or cells(word) + get_cwidth(piece) <= room else piece:
                if word and cells(word) + get_cwidth(bit) > room:
                    yield word
                    word = []
                word.append((style, bit))
            # A combining mark is part of the letter before it.
            if not combining(piece[0]) or not last.strip():
                last = piece
    if word:
        yield word


def _may_break(before: str, after: str) -> bool:
    """At a space, or beside a wide character where that parts no punctuation from its word."""
    if before[0] in " \n" or after[0] in " \n":
        return True
    if after[0] in _NEVER_FIRST or before[-1] in _NEVER_LAST or not get_cwidth(after[0]):
        return False
    return before == _BREAK or get_cwidth(before[0]) > 1 or get_cwidth(after[0]) > 1
