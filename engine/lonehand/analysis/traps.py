"""Check, first stage: the states from which no ending can be reached.

    safe(node) = all its conditions, if it stops the story; else those with some way into safe(target)

The least solution is found by working back from the stops. What is left is stuck, and leads only to more
that is stuck. The traps are where that ends up: the loops among the stuck with no edge out. A fault counts
as a stop, because it is reported for itself, and so does the frontier, which might lead anywhere. So does a
trap, once found, since a hero in another condition may be caught short of it.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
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


def find_traps(graph: Graph) -> Iterator[Trap]:
    conditions = graph.reach.conditions
    safe = [conditions.none] * len(graph)
    for node in graph.frontier:
        safe[node] = graph.visits[node].conditions
    for group in graph.groups:
        for node in group.nodes if group.table.stop is not None else ():
            safe[node] = conditions.union(safe[node], group.conditions)
    grown = np.unique(graph.targets).tolist()
    while stuck := _work_back(graph, safe, grown):
        grown = []
        for nodes in _closed_loops(graph, stuck):
            yield Trap(nodes, stuck)
            grown += nodes
        for node in grown:
            safe[node] = graph.visits[node].conditions


def _work_back(graph: Graph, safe: list[Bunch], grown: list[int]) -> dict[int, Bunch]:
    """Spread `safe` back from the nodes where it has grown, and give the conditions that are left."""
    reach, conditions = graph.reach, graph.reach.conditions
    whole = [visit.conditions for visit in graph.visits]
    by_target = np.argsort(graph.targets, kind="stable")
    starts = np.searchsorted(graph.targets[by_target], np.arange(len(graph) + 1)).tolist()
    sources, links = graph.sources[by_target].tolist(), graph.link_of[by_target].tolist()
    leading_into = cache(lambda number, goal: _leading_into(graph, number, goal))
    queue = deque(node for node in grown if safe[node])
    queued = set(queue)
    while queue:
        reach.meter.tick()
        node = queue.popleft()
        queued.remove(node)
        for edge in range(starts[node], starts[node + 1]):
            source = sources[edge]
            if safe[source] is not whole[source]:
                more = conditions.union(safe[source], leading_into(links[edge], safe[node]))
                if more is not safe[source]:
                    safe[source] = more
                    if source not in queued:
                        queued.add(source)
                        queue.append(source)
    left = cache(lambda all_, some: conditions.bunch(all_ - some))
    return {node: left(whole[node], some) for node, some in enumerate(safe) if some is not whole[node]}


def _closed_loops(graph: Graph, stuck: dict[int, Bunch]) -> list[list[int]]:
    @cache
    def taken(number: int, bunch: Bunch) -> bool:
        link = graph.links[number][0]
        return graph.reach.link(link.table, link.outcome, bunch) is not None

    nodes = ints(list(stuck))
    edges = np.flatnonzero(np.isin(graph.sources, nodes))
    pairs = zip(graph.link_of[edges].tolist(), graph.sources[edges].tolist(), strict=True)
    edges = edges[np.array([taken(number, stuck[source]) for number, source in pairs], dtype=np.bool_)]
    graph.reach.meter.tick()
    sources, targets = graph.sources[edges], graph.targets[edges]
    component = components(len(graph), sources, targets)
    leaking = component[sources[component[sources] != component[targets]]]
    nodes = nodes[~np.isin(component[nodes], leaking)]
    return [nodes[group].tolist() for _, group in grouped(component[nodes])]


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
