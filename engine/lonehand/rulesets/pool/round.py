"""The data of a fight or contest in pool: who is in it, how far a round has got, options and events."""

from typing import Literal, NamedTuple

from lonehand.rules.situation import Term
from lonehand.rules.things import Who
from lonehand.rulesets.pool.roll import PoolRoll


class Opponent(NamedTuple):
    who: Who
    dice: int
    guard: int
    """The attribute that the hero rolls against."""
    most: int
    """The damage or marks that finish it."""
    lead: int
    """Over 0 if it acts before the hero, 0 if at the same moment."""
    hinders: bool
    fortitude: int | None
    """None where marks are scored, which are not wounds."""
    armour: int = 0


class Modifiers(NamedTuple):
    """What the story and the hero's items add to the rolls."""

    bonus: Term | None = None
    difficulty: Term | None = None
    armour: Term | None = None


class Aim(NamedTuple):
    """Pick which foe to attack. `roll` is the default roll against it."""

    foe: int
    who: Who
    roll: PoolRoll


class Split(NamedTuple):
    """Successes spent on damage or marks (`measure`), on the foe's dice, and on saving."""

    score: int
    dice: int
    saved: int
    measure: Literal["damage", "marks"]
    finishes: bool
    tied: int | None = None
    """If the foe acts at this same moment, the dice that it rolls whatever the split."""


class DiceBought(NamedTuple):
    victim: Who | None
    """None is the hero."""
    amount: int
    tied: bool = False
    """They come off the action after the one that the foe is taking now."""


class ActionLost(NamedTuple):
    who: Who | None


Stage = Literal["act", "aimed", "roll", "split", "allies", "closing", "strikes", "leaving"]
"""`closing` has the strikes that end a round, and `strikes` those that come just before the hero's action."""
Strikes = tuple[tuple[int, int, int], ...]
"""Each as a foe, its dice bought off and its wound modifier."""


class Round(NamedTuple):
    stage: Stage
    scores: tuple[int, ...]
    """The damage or marks on each foe."""
    bought: tuple[int, ...]
    """The dice off each foe's next action."""
    hindered: int = 0
    """The dice off the hero's."""
    marks: int = 0
    """Those scored against the hero."""
    foe: int = 0
    amount: int = 0
    """The extra dice of the roll, or the successes to split."""
    strikes: Strikes = ()
    """Those that are due."""
    allies: tuple[int, ...] = ()
    """Those who attack before them."""
