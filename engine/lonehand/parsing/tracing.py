"""From a letter of a value back to its place in the file."""

from lonehand.parsing.source import lines_of
from lonehand.parsing.tree import BLOCK, Node
from lonehand.story.place import Place

FURTHEST_TRACED = 20_000
"""A fault further into one text than this is shown at the start of the text."""


def place_within(node: Node, offset: int) -> Place:
    """Where one letter of a scalar stands in the file, through quotes and folded lines."""
    lines = lines_of(node.file) if node.line and offset <= FURTHEST_TRACED else []
    row, column = (node.line, 0) if node.style == BLOCK else (node.line - 1, node.column - 1)
    place = node.place
    for letter in "".join(str(node.value)[: offset + 1].split()):
        while row < len(lines) and (found := lines[row].find(letter, column)) < 0:
            if len(lines[row][column : column + 80].strip()) > 2:
                return node.place
            row, column = row + 1, 0
        if row >= len(lines):
            return node.place
        place, column = Place(node.file, row + 1, found + 1), found + 1
    return place


def hash_after(node: Node) -> Place:
    """Where the `#` is that cut a scalar short."""
    file, line, column = place_within(node, len(node.value))
    for number, text in enumerate(lines_of(file)[line - 1 : line + 1], line):
        if (found := text.find("#", column if number == line else 0)) >= 0:
            return Place(file, number, found + 1)
    return Place(file, line, column)
