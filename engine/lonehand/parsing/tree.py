"""A file as a tree with positions. Every scalar stays text until the format says what it is."""

from typing import Any, NamedTuple

from lonehand.parsing.problems import refusal
from lonehand.parsing.source import Document, Span, harmless
from lonehand.story.place import Place

MOST_DEPTH = 100
TOO_DEEP = f"this is nested more than {MOST_DEPTH} deep, which is the limit"

PLAIN = ""
CUT = "#"
"""Plain, and followed by a `#` with no space after it: an error if it turns out to be prose."""
COMMENTED = "# "
"""Plain, and followed by a comment that may be the rest of it: a warning if it turns out to be prose."""
ANCHORED = "&"
"""Plain, after an anchor that nothing uses: a lost word if it turns out to be prose."""
QUOTED = '"'
BLOCK = "|"
FLOW = "{"
"""A mapping or list in brackets."""

BROKEN = "\0"
"""The value of a node whose fault is already reported, so that nothing more is said about it.

No text that is read can be this, since control characters never get in.

As a key of a file's root, it holds the lines that were left out so that the rest could be parsed.
"""


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node]"
    style: str
    document: Document
    span: Span
    key_span: Span
    """Where its key is; where it has none, its own span."""

    @property
    def file(self) -> str:
        return self.document.file

    @property
    def place(self) -> Place:
        return self.document.place(*self.span)

    @property
    def key_place(self) -> Place:
        return self.document.place(*self.key_span)

    @property
    def entry_place(self) -> Place:
        """From its key to its end. An alias has just its key, since its value is written elsewhere."""
        return self.document.place(*self.key_span[:2], *max(self.key_span[2:], self.span[2:]))

    @property
    def unquoted(self) -> bool:
        return self.style in (PLAIN, CUT, COMMENTED, ANCHORED)

    @property
    def blank(self) -> bool:
        """Nothing was written, or YAML's word for nothing."""
        return self.value in ("", "~", "null") and self.unquoted

    def key(self, name: str) -> "Node":
        """Its key, as a node of its own."""
        return Node(name, PLAIN, self.document, self.key_span, self.key_span)


def unplaced(value: "str | list[Node] | dict[str, Node]", file: str, style: str = PLAIN) -> Node:
    """A node on line 0, which stands for the whole file."""
    return Node(value, style, Document(file), (-1, -1, -1, -1), (-1, -1, -1, -1))


def packed(node: Node) -> list[Any]:
    """The tree as data for JSON, with the line and column, from 1, at which each node and its key start."""
    value: Any = node.value
    if isinstance(value, dict):
        value = {key: packed(inner) for key, inner in value.items()}
    elif isinstance(value, list):
        value = [packed(inner) for inner in value]
    return [value, node.style, *(each + 1 for each in (*node.span[:2], *node.key_span[:2]))]


def unpacked(data: list[Any], document: Document) -> Node:
    value, style, row, column, key_row, key_column = data
    row, column, key_row, key_column = row - 1, column - 1, key_row - 1, key_column - 1
    if isinstance(value, dict):
        value = {key: unpacked(inner, document) for key, inner in value.items()}
    elif isinstance(value, list):
        value = [unpacked(inner, document) for inner in value]
    return Node(
        value, style, document, (row, column, row, column), (key_row, key_column, key_row, key_column)
    )


def tree_of(data: object, file: str, depth: int = 0) -> Node:
    """Any JSON data as a tree with no positions. Control characters are dropped."""
    if depth > MOST_DEPTH:
        raise refusal("too-large", TOO_DEEP, file)
    value: str | list[Node] | dict[str, Node]
    if isinstance(data, dict):
        value = {harmless(str(key)): tree_of(inner, file, depth + 1) for key, inner in data.items()}
    elif isinstance(data, list | tuple):
        value = [tree_of(inner, file, depth + 1) for inner in data]
    else:
        value = "" if data is None else harmless(str(data))
    return unplaced(value, file, QUOTED if isinstance(data, str) else PLAIN)
