"""JSON in and out. What comes in is a stranger's until it has been held against a shape.

A shape is `str`, `bool`, `int`, a range of numbers, a frozenset of words, `object` for anything, a tuple of
alternatives, `[shape]` for a list, `{str: shape}` for any names, or a dict of keys, with `?` after those
that may be left out.
"""

import json
from collections.abc import Iterable
from typing import Any

from lonehand.reader.source import harmless

FORMAT = 1
MOST_BYTES = 100_000_000
COUNT = range(10**9)
WIDTH = 100

compact = json.JSONEncoder(ensure_ascii=False).encode


class Invalid(Exception):
    """`path` is the keys that lead to the flaw."""

    def __init__(self, *path: str | int) -> None:
        self.path = path

    @property
    def part(self) -> str:
        return harmless(".".join(map(str, self.path)))[:WIDTH]


class Later(Exception):
    """The document is in a format that this version does not know."""

    def __init__(self, version: int) -> None:
        self.version = version


def decode(data: bytes) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        raise Invalid from None


def encode(text: str) -> bytes:
    # A path may hold half a surrogate pair, whose Python escape is also its JSON one.
    return f"{text}\n".encode(errors="backslashreplace")


def versioned(document: Any, shape: dict[str, Any]) -> dict[str, Any]:
    """The version is looked at first, since a later format may have any shape."""
    version = document.get("format") if isinstance(document, dict) else None
    if type(version) is int and version > FORMAT:
        raise Later(version)
    checked: dict[str, Any] = conform(document, {"format": range(1, FORMAT + 1), **shape})
    return checked


def conform(value: Any, shape: Any) -> Any:
    """The value, with all its text printable. Raises `Invalid` if it has another shape."""
    kind = type(value)
    if shape is object or kind is shape:
        return harmless(value) if kind is str else value
    match shape:
        case range() if kind is int and value in shape:
            return value
        case frozenset() if kind is str and value in shape:
            return value
        case list() if kind is list:
            return [_within(place, part, shape[0]) for place, part in enumerate(value)]
        case dict() if kind is dict and str in shape:
            return {harmless(key): _within(key, part, shape[str]) for key, part in value.items()}
        case dict() if kind is dict:
            return _keyed(value, shape)
        case tuple():
            for alternative in shape:
                try:
                    return conform(value, alternative)
                except Invalid:
                    continue
    raise Invalid


def _keyed(value: dict[str, Any], shape: dict[str, Any]) -> dict[str, Any]:
    for key in shape:
        if key[-1] != "?" and key not in value:
            raise Invalid(key)
    return {
        key: _within(key, part, None if key.endswith("?") else shape.get(key, shape.get(f"{key}?")))
        for key, part in value.items()
    }


def _within(key: str | int, value: Any, shape: Any) -> Any:
    try:
        return conform(value, shape)
    except Invalid as flaw:
        raise Invalid(key, *flaw.path) from None


def member(name: str, text: str) -> str:
    return f"{compact(name)}: {text}"


def block(lines: Iterable[str], depth: int, brackets: str = "{}") -> str:
    """An object or a list, a line for each part, from parts that are JSON already."""
    indent = "\n" + "  " * depth
    inside = f",{indent}  ".join(lines)
    return f"{brackets[0]}{indent}  {inside}{indent}{brackets[1]}" if inside else brackets


def spread(value: Any, depth: int = 0) -> str:
    """As JSON, on one line where it fits."""
    text = compact(value)
    if len(text) <= WIDTH or not isinstance(value, dict | list):
        return text
    if isinstance(value, list):
        return block([compact(part) for part in value], depth, "[]")
    return block([member(key, spread(part, depth + 1)) for key, part in value.items()], depth)
