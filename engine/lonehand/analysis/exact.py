"""One hero's exact odds: the stages in order, as far as the budget allows."""

from typing import NamedTuple

from lonehand.analysis.batches import States
from lonehand.analysis.best import best_win
from lonehand.analysis.blind import Fates, blind_fates
from lonehand.analysis.budget import BEFORE_SAMPLING, EXPLORING, Meter, Spent
from lonehand.analysis.graph import Graph
from lonehand.analysis.liveness import Liveness
from lonehand.analysis.reach import Reach
from lonehand.analysis.size import Excess, excess
from lonehand.analysis.tables import Tables
from lonehand.play.engine import Engine


class Exact(NamedTuple):
    """Each part is None if the budget ran out before it."""

    best: float | None
    blind: Fates | None
    states: int | None
    excess: Excess | None


def exact(engine: Engine, meter: Meter) -> Exact:
    """As much as the budget allows. The tables and states are let go on return, before any sampling."""
    reach = blind = count = None
    try:
        meter.allow(EXPLORING, "exploring")
        tables = Tables(engine, meter)
        reach = Reach(tables, Liveness(tables, meter), meter, engine.opening())
        reach.explore()
        count = reach.states
        meter.allow(BEFORE_SAMPLING, "blind play")
        states = States(Graph(reach))
        blind = blind_fates(states)
        meter.allow(BEFORE_SAMPLING, "best play")
        return Exact(best_win(states), blind, count, None)
    except Spent as spent:
        return Exact(None, blind, count, excess(spent.args[0], reach))
