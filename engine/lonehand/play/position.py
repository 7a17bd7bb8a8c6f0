"""Where a game stands. It is hashable, and holds all that the rules and the story can read."""

from typing import NamedTuple

from lonehand.rules.condition import Condition, Phase
from lonehand.story.points import Point


class Position(NamedTuple):
    point: Point
    slots: int
    condition: Condition
    phase: Phase | None = None
    """How far the rules have got at this point, if they have begun."""
    texts: tuple[str, ...] = ()
    """Those of the free variables. Nothing tests them, so analysis leaves them out."""
