"""Items and foes, described once for both rulesets."""

from typing import NamedTuple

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
    """Those of every ruleset, with what the author left out filled in."""
    health: int | None = None
    tactic: str = "damage"

    def attribute(self, name: str) -> int:
        return dict(self.attributes)[name]
