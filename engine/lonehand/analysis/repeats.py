"""Check, second stage: rests and checks that can be repeated at no cost.

A loop among the nodes brings back every slot that still matters, so it has spent no coin, hour or `once`.
It is free if it also passes no fight, damage or strain, and bad luck cannot throw the player off it:

    a node stays only while every edge that chance may force on it stays within its own loop

Nodes are dropped until that holds for all. A rest or a check still on a loop is free.
"""

import numpy as np

from lonehand.analysis.graph import Graph
from lonehand.analysis.order import components
from lonehand.analysis.process import Rule, Selection
from lonehand.analysis.reach import Link
from lonehand.rules.health import Nothing
from lonehand.rules.procedure import Outcome
from lonehand.rules.situation import Fight, Ordeal
from lonehand.story.points import Point


def find_repeats(graph: Graph) -> list[tuple[str, Point]]:
    """Pairs of a code, `free-rest` or `free-retry`, and where."""

    def edges_where(test: list[bool]) -> np.ndarray[tuple[int, ...], np.dtype[np.bool_]]:
        return np.array(test, dtype=np.bool_)[graph.link_of]

    links = [link for link, _ in graph.links]
    if not any(map(_code, links)):
        return []
    free = ~edges_where([_costs(link) for link in links])
    forced = edges_where([_forced(link) for link in links])
    while True:
        graph.reach.meter.tick()
        component = components(len(graph), graph.sources[free], graph.targets[free])
        looping = free & (component[graph.sources] == component[graph.targets])
        free = looping & ~np.isin(graph.sources, graph.sources[forced & ~looping])
        if free.sum() == looping.sum():
            break
    found = (links[number] for number in np.unique(graph.link_of[free]))
    return sorted({(code, link.table.position.point) for link in found if (code := _code(link))})


def _code(link: Link) -> str | None:
    situation = link.table.situation
    if isinstance(situation, Ordeal):
        return "free-rest" if situation.kind == "rest" else None
    return "free-retry" if link.outcome is Outcome.FAILURE and not isinstance(situation, Fight) else None


def _costs(link: Link) -> bool:
    situation, process = link.table.situation, link.table.process
    if isinstance(situation, Ordeal) and isinstance(process, Rule):
        return situation.kind in ("damage", "strain") and not isinstance(process.procedure, Nothing)
    return isinstance(situation, Fight)


def _forced(link: Link) -> bool:
    process = link.table.process
    if isinstance(process, Selection):
        return len(process.weights) > 1 and not process.decides
    return link.outcome in (Outcome.FAILURE, Outcome.BOTCH)
