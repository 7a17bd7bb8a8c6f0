"""The common ground: how the two scales line up, so that one adventure plays under both."""

from collections.abc import Mapping

POOL_ATTRIBUTES = ("finesse", "fortitude", "force", "etiquette", "insight")
TWO_D6_ATTRIBUTES = ("strength", "agility", "mind", "personality")
ATTRIBUTES = POOL_ATTRIBUTES + TWO_D6_ATTRIBUTES

POOL_VALUES = range(1, 6)
TWO_D6_VALUES = range(2, 13)
POOL_TYPICAL = 3
TWO_D6_TYPICAL = 8

COUNTERPART = {
    "finesse": "agility",
    "fortitude": "strength",
    "force": "strength",
    "etiquette": "personality",
    "insight": "mind",
    "strength": "force",
    "agility": "finesse",
    "mind": "insight",
    "personality": "etiquette",
}

DIFFICULTIES = {"easy": -1, "normal": 0, "tricky": 1, "hard": 2, "desperate": 3}
DIFFICULTY_VALUES = range(-4, 5)
NORMAL_TARGET = 6

Attribute = tuple[str, ...]
"""An attribute as an author names it: one name from either ruleset, or one from each."""


def native(attribute: Attribute, names: tuple[str, ...]) -> str:
    """The one of a ruleset's `names` that an author's attribute stands for."""
    return next((name for name in attribute if name in names), COUNTERPART[attribute[0]])


def value_of(name: str, given: Mapping[str, int]) -> int:
    """Any of the nine attributes: as given, else converted from the other scale, else typical."""
    if name in given:
        return given[name]
    other = given.get(COUNTERPART[name])
    if name in POOL_ATTRIBUTES:
        return POOL_TYPICAL if other is None else max(1, (other - 2) // 2)
    return TWO_D6_TYPICAL if other is None else 2 * other + 2
