"""A phase as a save has it: plain values under keys that never change, whatever its fields are called."""

from collections.abc import Collection, Mapping
from typing import Any

PhaseData = dict[str, bool | int | str | list[int]]


class SavedPhase:
    """A key that is left out has its default. A value that the rules could not use raises `ValueError`."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = data

    def word(self, key: str, allowed: Collection[str], default: str = "") -> str:
        value = self.data.get(key, default)
        if not isinstance(value, str) or value not in allowed:
            raise ValueError(key)
        return value

    def number(self, key: str, most: int, default: int = 0) -> int:
        return _within(self.data.get(key, default), most, key)

    def numbers(self, key: str, most: Collection[int]) -> tuple[int, ...]:
        """One for each limit. The default is all 0."""
        values = self.data.get(key, [0] * len(most))
        if not isinstance(values, list):
            raise ValueError(key)
        return tuple(_within(value, limit, key) for value, limit in zip(values, most, strict=True))


def _within(value: object, most: int, key: str) -> int:
    if type(value) is not int or not 0 <= value <= most:
        raise ValueError(key)
    return value
