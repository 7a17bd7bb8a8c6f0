"""What docs/format.md says of a key or of a word in an expression, in its own words."""

import re
from functools import cache
from typing import NamedTuple

from lonehand.parsing.shapes import Shape
from lonehand.parsing.shared import bundled_folder
from lonehand.reader.format.challenges import OUTCOMES
from lonehand.reader.format.steps import ENTRY, STEPS

_OF_STEPS = ("Ways on", "Text and effects", "Titles and ids", "Interruptions", "Clues")
SECTIONS = {
    **{shape.name: _OF_STEPS for shape in STEPS.values()},
    "a scene": (*_OF_STEPS, "Decks"),
    "an answer": ("Answers", *_OF_STEPS),
    "a trigger": ("Interruptions", *_OF_STEPS),
    ENTRY.name: ("`do` and routines", *_OF_STEPS),
    "a paragraph": ("Text and effects",),
    "a variable": ("Variables",),
    "the clue of an `input`": ("Clues",),
    "a deed": ("An adventure",),
    "a keepsake": ("A hero", "Items"),
    "a Difficulty": ("Challenges",),
    "a Bonus": ("Challenges",),
}
"""The headings under which a shape's keys are explained. One that has a table of its own needs none."""


class Passage(NamedTuple):
    """A row of a table, or a paragraph."""

    section: str
    text: str
    subjects: frozenset[str] = frozenset()
    """The words in a row's first cell."""
    table: frozenset[str] = frozenset()
    """The subjects of all the rows."""


@cache
def about_key(shape: Shape, key: str) -> str:
    """Many keys mean several things, so its row is taken from the table that is most about this shape."""
    sections = ("Challenges",) if key in OUTCOMES else SECTIONS.get(shape.name)
    passages = [each for each in _passages() if sections is None or each.section in sections]
    if rows := [each for each in passages if key in each.subjects]:
        own = shape.keys.keys()
        return max(rows, key=lambda each: len(own & each.table) / len(own | each.table)).text
    mention = re.compile(rf"`(?:[^`\s]*\s?\{{(?:[^`]*, )?)?{key}[`:,}}]")
    found = [each for each in passages if mention.search(each.text)]
    first = min((each.section for each in found), key=sections.index if sections else lambda _: 0, default="")
    found = [each for each in found if each.section == first]
    paragraphs = [each for each in found if not each.table]
    return "\n\n".join(each.text for each in (paragraphs[:1] or found))


@cache
def about_word(word: str) -> str:
    """A function or a built-in value."""
    rows = [each for each in _passages() if each.section in ("Expressions", "Inside a fight")]
    return "\n\n".join(each.text for each in rows if word in each.subjects)


@cache
def _passages() -> list[Passage]:
    page = (bundled_folder("docs") / "format.md").read_text("utf-8")
    page = re.sub(r"\[([^\]\n]+)\]\([^)]*\)", r"\1", re.sub(r"(?s)```.*?```", "", page))
    found, section = [], ""
    for block in map(str.strip, re.split(r"\n\n+", page)):
        if block.startswith("#"):
            section = block.strip("# ")
        elif block.startswith("|"):
            heads, _, *rows = (re.split(r" *(?<!\\)\| *", line)[1:-1] for line in block.split("\n"))
            subjects = [frozenset(re.findall(r"`(\w+)", row[0].partition("beside")[0])) for row in rows]
            table = frozenset().union(*subjects)
            found += [
                Passage(section, _in_words(heads, row), each, table)
                for row, each in zip(rows, subjects, strict=True)
            ]
        else:
            found.append(Passage(section, " ".join(block.split())))
    return found


def _in_words(heads: list[str], row: list[str]) -> str:
    cells = zip(heads[1:], row[1:], strict=True)
    said = (cell if head == "meaning" else f"*{head}:* {cell}" for head, cell in cells if cell)
    return " — ".join([row[0], *said])
