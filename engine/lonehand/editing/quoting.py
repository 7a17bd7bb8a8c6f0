"""Putting prose in quotes, so that YAML reads it just as it was typed."""

import re
from collections.abc import Iterator

from lonehand.editing.cursor import Spot, spot_at
from lonehand.editing.workspace import Edit, Work, Workspace
from lonehand.parsing.problems import in_quotes
from lonehand.parsing.yaml_errors import unwrapped
from lonehand.story.place import Place

_SPEECH = re.compile(r"""["][^"\\]+"|'\w(?:[^'":#{]*)[.!?…—]'""")
"""Single marks are taken for speech only round a sentence that YAML would read without them."""


def quotings(workspace: Workspace, work: Work, at: Place) -> Iterator[tuple[str, Edit]]:
    """The ways to write the prose at this place, which YAML has refused or cut short."""
    if found := _prose_at(workspace, work, at):
        spot, place, written = found
        words = unwrapped(written)
        if words == written:
            yield from _ways(spot, place, words, "Put the text in quotes")
            return
        # The outer marks may be meant for YAML or for speech. Double ones are more often for speech.
        readings = [(written, "show the reader its outer marks"), (words, "hide its outer marks")]
        (likely, title), (other, other_title) = readings if written[0] == '"' else readings[::-1]
        yield from _ways(spot, place, likely, f"Mend the quotes, and {title}")
        yield f"Mend the quotes, and {other_title}", Edit(place, in_quotes(other))


def kept_marks(workspace: Workspace, work: Work, at: Place) -> Iterator[tuple[str, Edit]]:
    """`"Halt."` is no mistake, but YAML takes its marks, and they may be the speaker's."""
    if (found := _prose_at(workspace, work, at)) and _SPEECH.fullmatch(found[2]):
        yield from _ways(*found, "Show these quotation marks to the reader")


def _ways(spot: Spot, place: Place, words: str, title: str) -> Iterator[tuple[str, Edit]]:
    yield title, Edit(place, in_quotes(words))
    if not spot.in_brackets and place.source[: place.column - 1].strip():
        lines = (f"{' ' * (spot.margin + 2)}{line.strip()}".rstrip() for line in words.split("\n"))
        comment = place.source[place.end_column - 1 :].strip() if place.line == place.end_line else ""
        if not comment:
            yield (
                "Move it below a `>`, where every mark is shown as typed",
                Edit(place, "\n".join([">", *lines])),
            )


def _prose_at(workspace: Workspace, work: Work, at: Place) -> tuple[Spot, Place, str] | None:
    """As far as its author meant it to go, whatever YAML makes of it."""
    document, row = workspace.document(at.file), at.line - 1
    lines = document.lines
    # In brackets a comma may have cut it, and then it starts after some key further to the left.
    starts = [each.end() + 1 for each in re.finditer(r"(?:^ *-|:) +", lines[row][: at.column])][-20:]
    for column in (len(lines[row]), at.column, *reversed(starts)):
        spot = spot_at(workspace, work, document.place(row, column, row, column))
        if spot.is_prose and spot.typed and (spot.start < (row, at.column) or not spot.in_brackets):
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
