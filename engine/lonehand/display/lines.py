"""What a player reads: lines of typed spans. A front end decides only how each kind looks."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby
from typing import Literal, NamedTuple

from lonehand.parsing.source import composed, harmless
from lonehand.story.scripts import UNSPACED
from lonehand.story.text import shielded, unshielded

Style = Literal["", "em", "strong", "strong em", "quiet", "good", "bad", "hit", "miss"]
"""`hit` and `miss` are the faces of dice that succeeded and that did not."""

Kind = Literal[
    "banner",  # the name of an adventure, or of a page such as the sheet
    "title",  # a scene's title
    "prose",
    "picture",  # its words stand for it wherever it cannot be drawn
    "note",  # what the player has written in the journal
    "answer",  # what the player chose or typed
    "roll",
    "sum",  # how the roll above it was made up
    "event",
    "harm",
    "boon",
    "tip",  # a rule, the first time that it matters
    "ending",
    "notice",  # the program speaking, not the story
    "problem",
    "source",  # a line of an author's file, whose spacing must be kept
    "heading",  # of the rows below it
    "row",
    "meter",  # its spans say it all: one label, or two with a comma between
]

_MARKS = {"*": (1,), "**": (2,), "***": (1, 2)}
_EMPHASES: tuple[Style, ...] = ("", "em", "strong", "strong em")
"""By the sum of the marks that are open."""
_UNSPACED = re.compile(f"[{UNSPACED}]")
ARTICLES = ("The", "A", "An")
DETERMINERS = (
    *("My", "Your", "His", "Her", "Its", "Our", "Their", "This", "That", "These", "Those"),
    *("Some", "Several", "Many", "Another", "Both", "Someone", "Somebody", "Something"),
    *("One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"),
)


class Span(NamedTuple):
    text: str
    style: Style = ""


class Line(NamedTuple):
    """One paragraph. Only `prose` can hold line breaks."""

    kind: Kind
    spans: tuple[Span, ...]
    picture: str = ""
    """What can be drawn for it: the key of its picture, or how full its meter is, from 0 to 100."""

    @property
    def text(self) -> str:
        return bare(self.spans)


LABELS: dict[Kind, str] = {"tip": "Rule: ", "picture": "Picture: ", "note": "Note: "}
"""What stands before a line where there is only text to tell its kind."""


def bare(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def printable(text: str) -> str:
    """Without anything that a terminal would obey, and with one spelling of each accented letter."""
    return composed(harmless(text))


def tidy(typed: str) -> str:
    """A typed line as it is kept: printable, with single spaces."""
    return " ".join(printable(typed).split())


def line(kind: Kind, *parts: str | Span) -> Line:
    """The parts are taken as they stand: a `*` in them is a star."""
    spans = (Span(part) if isinstance(part, str) else part for part in parts)
    shown = (Span(unshielded(printable(text)).replace("\n", " "), style) for text, style in spans if text)
    return Line(kind, tuple(shown))


def emphasised(text: str) -> tuple[Span, ...]:
    """An author's text, with `*this*` and `**this**` as emphasis. Any other star stays, as does `\\*`."""
    if "*" not in text:
        words = unshielded(printable(text))
        return (Span(words),) if words else ()
    pieces = re.split(r"(\*+)", printable(text).replace("\\*", shielded("*")))
    opened: dict[int, int] = {}
    paired = [0] * len(pieces)
    for index in range(1, len(pieces), 2):
        before, after = pieces[index - 1][-1:], pieces[index + 1][:1]
        marks_here = _MARKS.get(pieces[index], ())
        closes = not before.isspace() and not (before.isdigit() and after.isdigit())
        turns = closes and any(mark in opened for mark in marks_here)
        for mark in marks_here:
            if closes and mark in opened:
                paired[opened.pop(mark)] += mark
                paired[index] += mark
            elif after.strip() and (turns or not _within_word(before, after)):
                opened[mark] = index
    spans, marks = [], 0
    for piece, turned in zip(pieces, paired, strict=True):
        marks ^= turned
        spans.append(Span(unshielded(piece[turned:]), _EMPHASES[marks]))
    runs = groupby((span for span in spans if span.text), lambda span: span.style)
    return tuple(Span(bare(run), style) for style, run in runs)


def _within_word(before: str, after: str) -> bool:
    """Or within a sum, such as `(1+2)*3`. In a script without spaces, a word may start anywhere."""
    if not before or _UNSPACED.search(before + after):
        return False
    return unicodedata.category(before)[0] in "LMN" or (before == ")" and (after.isdigit() or after == "("))


def prose(text: str) -> list[Line]:
    """A blank line within an author's text starts a paragraph."""
    paragraphs = (paragraph.strip("\n").rstrip() for paragraph in re.split(r"\n\s*\n", text))
    return [Line("prose", emphasised(paragraph)) for paragraph in paragraphs if paragraph]


def unbroken(each: Line) -> Line:
    """For a front end that wraps: in a sum or on a sheet, a number keeps to the word before it."""
    if each.kind not in ("sum", "row"):
        return each
    spans = (Span(re.sub(r" (?=[+-]?\d)", "\xa0", text), style) for text, style in each.spans)
    return Line(each.kind, tuple(spans))


def percent(chance: float | Fraction) -> str:
    """Only what is impossible is 0%, and only what is certain 100%."""
    whole = int(chance * 100 + Fraction(1, 2))
    if whole == 0 and chance > 0:
        return "under 1%"
    return "over 99%" if whole == 100 and chance < 1 else f"{whole}%"


def count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def listed(names: Iterable[str], word: str = "and") -> str:
    *first, last = names
    return f"{', '.join(first)} {word} {last}" if first else last


def opening(name: str) -> str:
    """A name at the start of a sentence."""
    return name[:1].upper() + name[1:]


def midway(name: str) -> str:
    """A name within a sentence: `the Admiral` and `his dog`, but `His Grace` and `Jex's dog`."""
    first, _, rest = name.partition(" ")
    common = (first in ARTICLES and rest) or (first in DETERMINERS and rest[:1].islower())
    return name[0].lower() + name[1:] if common else name


def spoken(name: str) -> str:
    """An id, such as a deed's or an ending's, as words."""
    return tidy(re.sub("[_-]", " ", name)) or name


_GROUPS: dict[Kind, str] = {
    **dict.fromkeys(("roll", "sum", "event", "harm", "boon"), "rules"),
    **dict.fromkeys(("row", "meter", "source", "problem"), "rows"),
}


def set_apart(above: Kind | None, below: Kind) -> bool:
    """Whether a blank line goes between two lines. What the rules say in one breath stays together."""
    if above in (None, "heading"):
        return False
    return below == "problem" or below not in _GROUPS or _GROUPS.get(above or below) != _GROUPS[below]
