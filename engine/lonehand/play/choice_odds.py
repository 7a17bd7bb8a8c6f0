"""What a choice would lead to, so that the player can be told its chance beforehand."""

from typing import NamedTuple

from lonehand.play.engine import Engine
from lonehand.play.moments import Brink, Choice, Fault
from lonehand.play.position import Position
from lonehand.rules.chances import winning_chance
from lonehand.rules.events import unheard
from lonehand.rules.procedure import Decision, Roll
from lonehand.rules.situation import Check, Situation


class Prospect(NamedTuple):
    situation: Situation
    chance: float | None
    """Of success by default play. None for a fight too large to work out without a pause."""
    roll: Roll | None
    """The default roll, where one roll settles it."""


def prospect(engine: Engine, position: Position, choice: Choice) -> Prospect | None:
    """The first thing that the choice rolls for, if that comes before any other decision or `random`."""
    try:
        after, moment, _ = engine.apply(position, choice)
    except Fault:
        return None
    if not isinstance(moment, Brink) and (after.point.phase is None or position.point.phase is not None):
        return None
    situation, procedure = engine.brink(engine.open(after))
    if isinstance(moment, Brink) and not isinstance(situation, Check):
        return Prospect(situation, winning_chance(procedure, after.condition), None)
    first = procedure.moment(*procedure.begin(after.condition, unheard))
    roll = first.options[first.default].roll if isinstance(first, Decision) else first
    return Prospect(situation, float(roll.chance), roll)
