"""Items and foes, described once for both rulesets."""

from typing import NamedTuple

from lonehand.rules.scales import value_of

WEAPONS = ("melee", "missile", "spell")
TACTICS = ("damage", "hinder")


class Item(NamedTuple):
    id: str
    name: str
    text: str = ""
    weight: int = 0
    bonus: tuple[tuple[str, int], ...] = ()
    """Pairs of a tag, case-folded, and the circumstance Bonus that it gets."""
    weapon: str | None = None
    damage: int = 0
    carried: bool = False
    keepsake: bool = False
    origin: str = ""
    """The id of the adventure that defines it; empty for a shared item."""


class Foe(NamedTuple):
    id: str
    name: str
    attributes: tuple[tuple[str, int], ...] = ()
    """Only those that the author gave, from either ruleset."""
    health: int | None = None
    tactic: str = "damage"

    def attribute(self, name: str) -> int:
        return value_of(name, dict(self.attributes))
