"""Putting prose in quotes, so that YAML reads it just as it was typed."""

import re
from collections.abc import Iterator

from lonehand.editing.cursor import Spot, spot_at
from lonehand.editing.workspace import Edit, Work, Workspace
from lonehand.parsing.problems import in_quotes
from lonehand.parsing.shapes import EXPRESSION
from lonehand.parsing.yaml_errors import unwrapped
from lonehand.story.place import Place

_SPEECH = re.compile(r"""["][^"\\]+"|'\w(?:[^'":#{]*)[.!?…—]'""")
"""Single marks are taken for speech only round a sentence that YAML would read without them."""


def quotings(workspace: Workspace, work: Work, at: Place, expressions: bool) -> Iterator[tuple[str, Edit]]:
    """The ways to write the prose at this place, which YAML has refused or cut short. Or the expression."""
    if (found := _prose_at(workspace, work, at, expressions)) is None:
        return
    spot, place, written = found
    words = unwrapped(written) if spot.is_prose else written
    if written.startswith(("> ", "| ")):
        yield from _as_block(workspace, spot, place, written[2:])
    if words == written:
        yield "Put the text in quotes", Edit(place, in_quotes(words))
    else:
        # The outer marks may be meant for YAML or for speech.
        yield "Mend the quotes, and hide the outer pair", Edit(place, in_quotes(words))
        yield "Mend the quotes, and show the reader the outer pair", Edit(place, in_quotes(written))
    if not written.startswith(("> ", "| ")):
        yield from _as_block(workspace, spot, place, words)


def kept_marks(workspace: Workspace, work: Work, at: Place) -> Iterator[tuple[str, Edit]]:
    """`"Halt."` is no mistake, but YAML takes its marks, and they may be the speaker's."""
    if (found := _prose_at(workspace, work, at)) and _SPEECH.fullmatch(found[2]):
        yield "Show these quotation marks to the reader", Edit(found[1], in_quotes(found[2]))
        yield from _as_block(workspace, *found)


def _as_block(workspace: Workspace, spot: Spot, place: Place, words: str) -> Iterator[tuple[str, Edit]]:
    """Not where a comment would be taken in, and not for an expression."""
    lines = workspace.document(place.file).lines
    if spot.in_brackets or not spot.is_prose or lines[place.end_line - 1][place.end_column - 1 :].strip():
        return
    title = "Put it below a `>`, where every mark is shown as typed"
    if place.source[: place.column - 1].strip():
        block = (f"{' ' * (spot.margin + 2)}{line.strip()}".rstrip() for line in words.split("\n"))
        yield title, Edit(place, "\n".join([">", *block]))
    elif (key := lines[place.line - 2].rstrip()).endswith(":"):
        whole = place._replace(line=place.line - 1, column=len(key) + 1, source=lines[place.line - 2])
        yield title, Edit(whole, f" >\n{' ' * (place.column - 1)}{words}")


def _prose_at(
    workspace: Workspace, work: Work, at: Place, expressions: bool = False
) -> tuple[Spot, Place, str] | None:
    """As far as its author meant it to go, whatever YAML makes of it."""
    document, row = workspace.document(at.file), at.line - 1
    lines = document.lines
    # In brackets a comma may have cut it, and then it starts after some key further to the left.
    starts = [each.end() + 1 for each in re.finditer(r"(?:^ *-|:) +", lines[row][: at.column])][-20:]
    for column in (len(lines[row]), at.column, *reversed(starts)):
        spot = spot_at(workspace, work, document.place(row, column, row, column))
        fits = spot.is_prose or (expressions and spot.as_value and EXPRESSION in spot.kinds)
        if fits and spot.typed and (spot.start < (row, at.column) or not spot.in_brackets):
            break
    else:
        return None
    first, column = spot.start
    rest = [lines[first][column:]]
    if re.fullmatch(r"[|>][-+\d]*\s*(#.*)?", rest[0]):
        return None
    if spot.in_brackets:
        written = _until_next_entry(spot, rest[0], workspace, work, at)
    else:
        for line in lines[first + 1 :]:
            if line[: spot.margin + 1].strip():
                break
            rest.append(line)
        # Two spaces before a `#` show that a comment is meant, as does a line of its own.
        written = re.sub(r"((?<=\S)  +|\n\s*)# .*\Z", "", "\n".join(rest).rstrip())
    down = written.count("\n")
    end = len(written.rpartition("\n")[2]) + (0 if down else column)
    return spot, document.place(first, column, first + down, end), written


def _until_next_entry(spot: Spot, rest: str, workspace: Workspace, work: Work, at: Place) -> str:
    """Up to the bracket that closes round it, or to a comma before one of the format's keys."""
    row, column = spot.start
    outer = spot_at(workspace, work, workspace.document(at.file).place(row, column - 2, row, column - 2))
    keys, depth = {key for shape in outer.shapes for key in shape.keys}, 0
    for mark in re.finditer(r"[\[\]{}]|, *(?:(\w+):(?= )|$)", rest):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        if depth < 0 or (depth == 0 and mark[0][0] == "," and (mark[1] is None or mark[1] in keys)):
            return rest[: mark.start()].rstrip()
    return rest.rstrip()
