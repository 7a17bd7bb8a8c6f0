"""A file as a tree with positions. Every scalar stays text until the format says what it is."""

from typing import Any, NamedTuple

from lonehand.parsing.problems import refusal
from lonehand.parsing.source import harmless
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
"""


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, Node]"
    style: str
    file: str
    line: int
    column: int
    key_line: int
    """Where its key is; where it has none, its own place."""
    key_column: int

    @property
    def place(self) -> Place:
        return Place(self.file, self.line, self.column)

    @property
    def key_place(self) -> Place:
        return Place(self.file, self.key_line, self.key_column)

    @property
    def unquoted(self) -> bool:
        return self.style in (PLAIN, CUT, COMMENTED, ANCHORED)

    @property
    def blank(self) -> bool:
        """Nothing was written, or YAML's word for nothing."""
        return self.value in ("", "~", "null") and self.unquoted

    def key(self, name: str) -> "Node":
        """Its key, as a node of its own."""
        return Node(name, PLAIN, self.file, self.key_line, self.key_column, self.key_line, self.key_column)


def packed(node: Node) -> list[Any]:
    """The tree as data for JSON, positions and all."""
    value: Any = node.value
    if isinstance(value, dict):
        value = {key: packed(inner) for key, inner in value.items()}
    elif isinstance(value, list):
        value = [packed(inner) for inner in value]
    return [value, node.style, node.line, node.column, node.key_line, node.key_column]


def unpacked(data: list[Any], file: str) -> Node:
    value, style, *position = data
    if isinstance(value, dict):
        value = {key: unpacked(inner, file) for key, inner in value.items()}
    elif isinstance(value, list):
        value = [unpacked(inner, file) for inner in value]
    return Node(value, style, file, *position)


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
    return Node(value, QUOTED if isinstance(data, str) else PLAIN, file, 0, 0, 0, 0)
