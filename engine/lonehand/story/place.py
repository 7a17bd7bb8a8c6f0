"""Where in its files something was written."""

from typing import NamedTuple


class Place(NamedTuple):
    file: str
    line: int
    """From 1, as is the column."""
    column: int
