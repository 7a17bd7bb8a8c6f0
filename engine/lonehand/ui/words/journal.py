"""The journal, read back: as lines for a screen, and as Markdown."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import cast, get_args

from lonehand.display.lines import LABELS, Kind, Line, Span, Style, line, printable, tidy
from lonehand.saves.record import JournalEntry

END = line("heading", "(The journal ends here.)")

_KINDS = frozenset(get_args(Kind)) - {"problem", "source", "meter"}
_STYLES = frozenset(get_args(Style))
_MARKS = {"em": "*", "strong": "**", "strong em": "***", "hit": "**"}
_TAGS = {"*": "<em>{}</em>", "**": "<strong>{}</strong>", "***": "<strong><em>{}</em></strong>"}
_LEADS = {
    "banner": "## ",
    "title": "### ",
    "ending": "### ",
    "answer": "> ",
    **{kind: LABELS[kind] for kind in ("picture", "note")},
    "sum": "  - ",
    **dict.fromkeys(("roll", "event", "harm", "boon"), "- "),
}


def read_back(entries: Iterable[JournalEntry]) -> list[Line]:
    """An imported journal is a stranger's data, so nothing in it is taken on trust."""
    return [
        Line(
            cast(Kind, kind if kind in _KINDS else "prose"),
            tuple(
                Span(printable(text), cast(Style, style if style in _STYLES else "")) for text, style in spans
            ),
            picture if re.fullmatch("[0-9a-f]{1,64}", picture) else "",
        )
        for kind, spans, picture in entries
    ]


def journal_page(name: str, entries: Iterable[JournalEntry]) -> list[Line]:
    lines = read_back(entries) or [line("notice", "Nothing is written yet.")]
    return [line("banner", f"The journal of {name}"), *lines, END]


def markdown(name: str, entries: Iterable[JournalEntry]) -> str:
    parts, listing = [f"# The journal of {_escaped(tidy(name))}"], False
    for kind, spans, _ in read_back(entries):
        lead = _LEADS.get(kind, "")
        rows = (_unblocked(row.strip()) for row in "".join(_marked(spans)).split("\n"))
        text = (" " if lead else "\\\n").join(filter(None, rows))
        parts += ["\n" if listing and "-" in lead else "\n\n", lead, text]
        listing = "-" in lead
    return "".join(parts) + "\n"


def _marked(spans: Sequence[Span]) -> Iterator[str]:
    """Markdown's marks must touch the words that they mark. Where they would be shown, tags stand in."""
    padded = [Span(""), *spans, Span("")]
    for before, (text, style), after in zip(padded, spans, padded[2:], strict=False):
        mark, words = _MARKS.get(style, ""), text.strip()
        if not words:
            yield text
            continue
        lost = _mark_fails(text[0], before.text[-1:], before.style)
        lost = lost or _mark_fails(text[-1], after.text[:1], after.style)
        form = _TAGS[mark] if mark and lost else mark + "{}" + mark
        yield text.replace(words, form.format(_escaped(words)), 1)


def _mark_fails(inside: str, outside: str, neighbour: Style) -> bool:
    """CommonMark reads no mark with punctuation inside and a letter outside, and joins two that touch."""
    if not inside.strip() or not outside.strip():
        return False
    return neighbour in _MARKS or (outside.isalnum() and not inside.isalnum())


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&~|$#]", r"\\\g<0>", text)


def _unblocked(row: str) -> str:
    """So that its first characters start no list or heading."""
    return re.sub(r"^(\d*)((?<=\d)[.)]|(?<!\d)[-+=])", r"\1\\\2", row)
