"""A way to a state: the decisions and the luck that bring a real game there.

Invariant: each condition in a visit's set was put there by the oldest visit of that node to hold it, whose
source is older still. So following sources always ends at the start, and never passes a state twice.
"""

from collections import deque
from collections.abc import Iterable

import numpy as np
from scipy.sparse.csgraph import breadth_first_order

from lonehand.analysis.conditions import FRESH, Bunch
from lonehand.analysis.graph import Graph
from lonehand.analysis.order import adjacency
from lonehand.analysis.process import Fork, Process, ones
from lonehand.analysis.reach import Link, Reach, Visit
from lonehand.rules.procedure import StepAside

Way = tuple[object, ...]
"""In order: each option taken at a decision, each `Lot` drawn and each roll's result."""


def way_of(answers: Iterable[object]) -> Way:
    """From the answers given to the engine's every hop, those that a run is asked for."""
    return tuple(answer for answer in answers if not isinstance(answer, StepAside | None))


def way_to(reach: Reach, visit: Visit, condition: int) -> Way:
    backwards: list[object] = []
    while True:
        while visit.earlier and condition in visit.earlier.conditions:
            visit = visit.earlier
        if visit.source is None or visit.link is None:
            return way_of(reversed(backwards))
        condition, moves = _through(reach, visit.source, visit.link, condition)
        backwards += reversed(moves)
        visit = visit.source


class Shortcuts:
    """The ways of fewest hops through the graph. They ignore conditions, so each is tried first."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        order, before = breadth_first_order(adjacency(len(graph), graph.sources, graph.targets), graph.start)
        self.rank = np.full(len(graph), len(graph))
        """The lower, the nearer the start."""
        self.rank[order] = np.arange(len(order))
        edges = np.flatnonzero(before[graph.targets] == graph.sources)
        self._edges = np.full(len(graph), -1)
        self._edges[graph.targets[edges]] = edges

    def way_to(self, node: int, wanted: Bunch) -> Way:
        """To the node, in any of these conditions."""
        graph, reach = self.graph, self.graph.reach
        path, earlier = [], node
        while (edge := self._edges[earlier]) >= 0:
            path.append(graph.links[graph.link_of[edge]][0])
            earlier = graph.sources[edge]
        visit = Visit(reach.first, reach.conditions.bunch([FRESH]), None, None, None)
        for table, outcome, _, _ in reversed(path):
            if (link := reach.link(table, outcome, visit.conditions)) is None:
                break
            visit = Visit(visit.bits & link.exit.keep | link.exit.put, link.after, None, visit, link)
        else:
            if earlier == graph.start and visit.conditions & wanted:
                return way_to(reach, visit, min(visit.conditions & wanted))
        return way_to(reach, graph.visits[node], min(wanted))


def _through(reach: Reach, source: Visit, link: Link, goal: int) -> tuple[int, list[object]]:
    """A condition of the source that the link can take to `goal`, and the moves that do it."""
    table, conditions = link.table, reach.conditions
    process, parts = table.process, reach.live.parts[link.exit.point]
    assert process is not None
    for condition in sorted(table.within(source.conditions)):
        core, rest = process.split(condition)
        leaves = {
            process.leaves[place]
            for place in ones(process.reachable(core))
            if (leaf := process.leaf(place)).outcome == link.outcome
            and conditions.only(parts, conditions.blend(process.parts, leaf.core, rest)) == goal
        }
        if leaves and isinstance(link.outcome, int):
            return condition, [table.answers[link.outcome]]
        if leaves:
            return condition, _shortest(process, process.entry(core), leaves)
    raise AssertionError("a visit holds a condition that its source cannot give")


def _shortest(process: Process, entry: int, goals: set[int]) -> list[object]:
    came_by: dict[int, tuple[int, int] | None] = {entry: None}
    queue = deque([entry])
    while (number := queue.popleft()) not in goals:
        node = process.node(number)
        for place, after in enumerate(node.nodes if isinstance(node, Fork) else ()):
            if after not in came_by:
                came_by[after] = (number, place)
                queue.append(after)
    moves: list[object] = []
    while step := came_by[number]:
        number, place = step
        moves += process.answers(number)[place : place + 1]
    return moves[::-1]
