"""Stage 6, for `check`: the states from which no ending can be reached.

    safe(node) = all its conditions, if it stops the story; else those with some way into safe(target)

The least solution is found by working back from the stops. What is left is stuck, and leads only to more
that is stuck. The traps are where that ends up: the loops among the stuck with no edge out. A fault counts
as a stop, because it is reported for itself, and so does the frontier, which might lead anywhere.
"""

from collections import defaultdict, deque
from functools import cache
from typing import NamedTuple

import numpy as np

from lonehand.analysis.conditions import Bunch
from lonehand.analysis.graph import Graph
from lonehand.analysis.order import components, grouped, ints
from lonehand.analysis.process import ones


class Trap(NamedTuple):
    nodes: list[int]
    stuck: dict[int, Bunch]
    """The stuck conditions of every node that has any."""


def find_traps(graph: Graph) -> list[Trap]:
    reach, conditions = graph.reach, graph.reach.conditions
    stuck = {
        node: conditions.bunch(visit.conditions - safe)
        for node, (visit, safe) in enumerate(zip(graph.visits, _safe(graph), strict=True))
        if safe is not visit.conditions
    }

    @cache
    def taken(number: int, bunch: Bunch) -> bool:
        link = graph.links[number][0]
        mine = conditions.with_damage(link.table.damage, bunch)
        return link.table.process is not None and link.outcome in link.table.process.image(mine)

    nodes = ints(list(stuck))
    edges = np.flatnonzero(np.isin(graph.sources, nodes))
    pairs = zip(graph.link_of[edges].tolist(), graph.sources[edges].tolist(), strict=True)
    edges = edges[np.array([taken(number, stuck[source]) for number, source in pairs], dtype=np.bool_)]
    reach.meter.tick()
    sources, targets = graph.sources[edges], graph.targets[edges]
    component = components(len(graph), sources, targets)
    leaking = component[sources[component[sources] != component[targets]]]
    nodes = nodes[~np.isin(component[nodes], leaking)]
    return sorted(Trap(nodes[group].tolist(), stuck) for _, group in grouped(component[nodes]))


def _safe(graph: Graph) -> list[Bunch]:
    reach, conditions = graph.reach, graph.reach.conditions
    whole = [visit.conditions for visit in graph.visits]
    safe = [conditions.none] * len(graph)
    for node in graph.frontier:
        safe[node] = whole[node]
    for group in graph.groups:
        for node in group.nodes if group.table.stop is not None else ():
            safe[node] = conditions.union(safe[node], group.conditions)
    by_target = np.argsort(graph.targets, kind="stable")
    starts = np.searchsorted(graph.targets[by_target], np.arange(len(graph) + 1)).tolist()
    sources, links = graph.sources[by_target].tolist(), graph.link_of[by_target].tolist()
    leading_into = cache(lambda number, goal: _leading_into(graph, number, goal))
    queue = deque(node for node in np.unique(graph.targets).tolist() if safe[node])
    queued = set(queue)
    while queue:
        reach.meter.tick()
        node = queue.popleft()
        queued.remove(node)
        for edge in range(starts[node], starts[node + 1]):
            source = sources[edge]
            if safe[source] is not whole[source]:
                grown = conditions.union(safe[source], leading_into(links[edge], safe[node]))
                if grown is not safe[source]:
                    safe[source] = grown
                    if source not in queued:
                        queued.add(source)
                        queue.append(source)
    return safe


def _leading_into(graph: Graph, number: int, goal: Bunch) -> Bunch:
    """Of a link's conditions, those that it can take into `goal`."""
    (link, bunch), conditions = graph.links[number], graph.reach.conditions
    process, parts = link.table.process, graph.reach.live.parts[link.exit.point]
    assert process is not None
    if not process.parts and link.after <= goal:
        return bunch
    cores = defaultdict(list)
    for condition in bunch:
        core, rest = process.split(condition)
        cores[rest].append((condition, process.reachable(core)))
    found = []
    for rest, members in cores.items():
        reachable = good = 0
        for _, mask in members:
            reachable |= mask
        for place in ones(reachable):
            outcome, core = process.leaf(place)
            if (
                outcome == link.outcome
                and conditions.only(parts, conditions.blend(process.parts, core, rest)) in goal
            ):
                good |= 1 << place
        found += [condition for condition, mask in members if mask & good]
    return conditions.bunch(found)
