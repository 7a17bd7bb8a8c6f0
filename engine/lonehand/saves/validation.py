"""Holding JSON data against a shape. Until then it is a stranger's, and may be anything.

A shape is `str`, `bool`, `int`, a range of numbers, a frozenset of words, `object` for anything, a tuple of
alternatives, `[shape]` for a list, `{str: shape}` for any names, or a dict of keys, with `?` after those
that may be left out.
"""

from typing import Any

from lonehand.parsing.source import harmless

LONGEST_PATH = 100


class Invalid(Exception):
    """`path` is the keys that lead to the flaw."""

    def __init__(self, *path: str | int) -> None:
        self.path = path

    @property
    def part(self) -> str:
        return harmless(".".join(map(str, self.path)))[:LONGEST_PATH]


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
            return [_within(index, part, shape[0]) for index, part in enumerate(value)]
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
