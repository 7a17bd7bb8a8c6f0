"""The common ground: how the rulesets' attributes line up, so that one adventure plays under all of them."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

Aptitude = Literal["might", "agility", "wit", "charm"]
"""What an attribute measures. The common scale for each runs from 2 to 12, with 8 as typical."""

DIFFICULTIES = {"easy": -1, "normal": 0, "tricky": 1, "hard": 2, "desperate": 3}
DIFFICULTY_VALUES = range(-4, 5)
NORMAL_TARGET = 6


class Attribute(NamedTuple):
    """An attribute as an author names it: one name from any ruleset, or one from each of several."""

    names: tuple[str, ...]
    aptitude: Aptitude
    """That of the first name. It serves a ruleset that none of the names is from."""


class Scale(NamedTuple):
    """One ruleset's attributes."""

    aptitudes: Mapping[str, Aptitude]
    """What each attribute measures, in the order of a hero's sheet."""
    foremost: Mapping[Aptitude, str]
    """The attribute that stands for each aptitude."""
    values: range
    typical: int
    to_common: Callable[[int], int]
    from_common: Callable[[int], int]

    def native(self, attribute: Attribute) -> str:
        """The attribute of this ruleset that an author's stands for."""
        own = (name for name in attribute.names if name in self.aptitudes)
        return next(own, self.foremost[attribute.aptitude])
