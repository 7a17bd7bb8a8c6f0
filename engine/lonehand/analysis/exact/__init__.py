"""One hero's exact odds: the stages in order, as far as the budget allows."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from lonehand.analysis.budget import BEFORE_SAMPLING, Meter, Spent
from lonehand.analysis.exact.best import best_win
from lonehand.analysis.exact.blame import excess
from lonehand.analysis.exact.blind import Fates, blind_fates
from lonehand.analysis.exact.effort import Estimate
from lonehand.analysis.exact.images import Images
from lonehand.analysis.exact.scouting import Scout
from lonehand.analysis.exact.search import NodeSearch
from lonehand.analysis.exact.states import States
from lonehand.analysis.liveness import Liveness
from lonehand.analysis.size import Excess
from lonehand.analysis.tables import Tables
from lonehand.play.engine import Engine


class Exact(NamedTuple):
    """Each part is None if the budget ran out before it."""

    best: float | None
    blind: Fates | None
    states: int | None
    excess: Excess | None


@contextmanager
def _uncollected() -> Iterator[None]:
    """A fight is a million small tuples that are all kept. The collector would look at each often."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_uncollected()
def exact(engine: Engine, meter: Meter) -> Exact:
    """As much as the budget allows. The tables and states are let go on return, before any sampling."""
    search = blind = count = None
    try:
        meter.allow(BEFORE_SAMPLING, "exploring")
        tables = Tables(engine, meter)
        live = Liveness(tables, meter)
        # Where the hero's condition never matters, the scout would be the whole search.
        if any(live.parts.values()):
            scout = Scout(tables, live, Estimate(meter))
            search = scout.search
            scout.look()
            del scout
        effort = Estimate(meter)
        search = NodeSearch(tables, live, effort, Images(effort).of, tables.conditions.union)
        fans = list(search.fans())
        meter.allow(BEFORE_SAMPLING, "blind play")
        states = States(search, fans)
        count = states.count
        blind = blind_fates(states)
        meter.allow(BEFORE_SAMPLING, "best play")
        return Exact(best_win(states), blind, count, None)
    except Spent as spent:
        return Exact(None, blind, count, excess(spent.args[0], search))
