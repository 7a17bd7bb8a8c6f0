"""Every state as an index in one long vector, and the work on them level by level.

index(node, condition) = offset(node) + the condition's column at the node's point
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cache, reduce
from typing import NamedTuple

import numpy as np

from lonehand.analysis.conditions import FRESH, Bunch
from lonehand.analysis.exact.batches import MOST_STATES, Batch, Block, Forks
from lonehand.analysis.exact.effort import LOOPED_MOVE, MOVE, STATE
from lonehand.analysis.exact.fans import Edges, Fan, Outcomes
from lonehand.analysis.exact.levels import levels
from lonehand.analysis.exact.nodes import Numbers
from lonehand.analysis.exact.search import Search
from lonehand.analysis.order import Ints, grouped, ints, spans
from lonehand.analysis.process import ones
from lonehand.play.moments import Ending, Fault

MISSING = -(2**40)
"""Any index worked out from this is below 0."""


def _latest(fans: list[Fan], spread_of: Numbers) -> Iterator[Fan]:
    """Empties the list as it goes, so that no edge is held twice."""
    fans.reverse()
    while fans:
        fan = fans.pop()
        if len(rows := np.flatnonzero(spread_of[fan.nodes] == fan.spread)):
            yield fan if len(rows) == len(fan.nodes) else fan.only(rows)


class States:
    def __init__(self, search: Search, fans: list[Fan]) -> None:
        nodes, effort, self.meter = search.nodes, search.effort, search.effort.meter
        self.story, self.conditions = search.tables.engine.story, search.tables.conditions
        self.bunches, self.point_of = nodes.bunches, nodes.point_of[: nodes.count]
        self._parts = [search.live.parts[point] for point in nodes.points]
        self._columns = [
            {condition: column for column, condition in enumerate(sorted(self.union([nodes.bunch[rows]])))}
            for _, rows in grouped(self.point_of)
        ]
        self.count = int(ints([len(bunch) for bunch in self.bunches.all])[nodes.bunch].sum())
        """Those that some game comes to."""
        widths = ints([len(columns) for columns in self._columns])[self.point_of]
        self.size = 1 + int(widths.sum())
        self.offsets = np.append(1 + np.cumsum(widths) - widths, MISSING)
        """The last is for node -1, which is none."""
        self.start = int(self.offsets[0]) + self._columns[0][FRESH]
        self._only = cache(self.conditions.only)
        spread_of = np.zeros(nodes.count, dtype=np.int32)
        for fan in fans:
            spread_of[fan.nodes] = fan.spread
        fans = list(_latest(fans, spread_of))
        heights, knots = levels(fans, spread_of, self.meter)
        effort.spend(STATE, self.size)
        self._stops: list[tuple[Ending | Fault, Fan]] = []
        alike: dict[Hashable, list[Fan]] = defaultdict(list)
        for fan in fans:
            if isinstance(fan.onward, Edges):
                alike[fan.point, fan.domain, knots[fan.spread]].append(fan)
            elif isinstance(fan.onward, Outcomes):
                alike[fan.point, fan.domain, fan.onward.process].append(fan)
            else:
                self._stops.append((fan.onward, fan))
        fans.clear()
        self._levels: dict[int, list[tuple[StoryShape | RuleShape, Ints]]] = defaultdict(list)
        for key in list(alike):
            self.meter.tick()
            group = alike.pop(key)
            shape = (StoryShape if isinstance(group[0].onward, Edges) else RuleShape)(self, group)
            for height, rows in grouped(heights[shape.nodes]):
                self._levels[height].append((shape, rows))
                effort.spend(LOOPED_MOVE if height % 2 else MOVE, shape.moves(rows))

    def union(self, bunches: Iterable[Numbers]) -> Bunch:
        return frozenset().union(*{bunch for numbers in bunches for bunch in self.bunches.among(numbers)})

    def columns(self, point: int, conditions: Iterable[int]) -> list[int]:
        """The column of each, once it has arrived at the point with this index."""
        parts, columns = self._parts[point], self._columns[point]
        return [columns.get(self._only(parts, condition), MISSING) for condition in conditions]

    def points(self, nodes: Numbers) -> tuple[list[int], Ints]:
        """The indices of the points that these nodes are at, and which of those each is at."""
        at = self.point_of[nodes]
        least = at.min()
        met = np.bincount(at - least) > 0
        return (np.flatnonzero(met) + least).tolist(), (np.cumsum(met) - 1)[at - least]

    def stops(self) -> Iterator[tuple[Ending | Fault, Ints]]:
        """Each with some of its states."""
        for stop, fan in self._stops:
            columns = self.columns(self.point_of[fan.nodes[0]], self.union([fan.bunches]))
            yield stop, ints(np.add.outer(self.offsets[fan.nodes], columns)).ravel()

    def levels(self, *, forward: bool) -> Iterator[tuple[bool, Iterator[Batch]]]:
        """Each level's batches, after whether they are on loops."""
        for key in sorted(self._levels, reverse=forward):
            yield bool(key % 2), (batch for shape, rows in self._levels[key] for batch in shape.batches(rows))


class StoryShape:
    """Nodes at one point whose edges hold for the same conditions."""

    def __init__(self, states: States, fans: list[Fan]) -> None:
        self.states, self.point = states, fans[0].point
        self.nodes = np.concatenate([fan.nodes for fan in fans])
        edges = [fan.onward for fan in fans if isinstance(fan.onward, Edges)]
        self.edges = edges[0] if len(edges) == 1 else Edges(*map(np.concatenate, zip(*edges, strict=True)))
        self.stops = np.cumsum(self.edges.counts)
        conditions = sorted(states.union(fan.bunches for fan in fans))
        self.entering = ints(states.columns(states.point_of[self.nodes[0]], conditions))
        points, which = states.points(self.edges.targets)
        self.which = which.astype(np.min_scalar_type(len(points)))
        self.columns = ints([states.columns(point, conditions) for point in points])

    def moves(self, rows: Ints) -> int:
        return len(self.entering) * int(self.edges.counts[rows].sum())

    def batches(self, rows: Ints) -> Iterator[Batch]:
        offsets, counts = self.states.offsets, self.edges.counts
        most = max(1, MOST_STATES // (len(self.entering) * int(counts[rows].max())))
        for start in range(0, len(rows), most):
            self.states.meter.tick()
            part, edges, which = rows[start : start + most], self.edges, self.which
            if len(part) < len(self.nodes):
                kept = spans(self.stops[part] - counts[part], self.stops[part])
                edges, which = edges.taken(part, kept), which[kept]
            leaving = self.columns.take(which, axis=0)
            leaving += offsets[edges.targets][:, None]
            entering = offsets[self.nodes[part]][:, None] + self.entering
            yield Batch(Forks(edges), self.point, entering, np.maximum(leaving, 0, out=leaving))


class Onward(NamedTuple):
    """Where one outcome of a rule leads."""

    leaves: Ints
    targets: Numbers
    """The node that each of the shape's leads to, or -1."""
    points: Ints
    """Which of the targets' points each target is at."""
    columns: Ints
    """By leaf, point and rest: the column of the condition that the hero arrives in."""


class RuleShape:
    """The nodes at one point that share one of the rules' procedures."""

    def __init__(self, states: States, fans: list[Fan]) -> None:
        self.states, self.point = states, fans[0].point
        self.nodes = np.concatenate([fan.nodes for fan in fans])
        known = [(len(fan.nodes), fan.onward) for fan in fans if isinstance(fan.onward, Outcomes)]
        process, conditions = known[0][1].process, sorted(states.union(fan.bunches for fan in fans))
        pairs = [process.split(condition) for condition in conditions]
        cores, self.rests = (sorted(set(half)) for half in zip(*pairs, strict=True))
        leaves = tuple(ones(reduce(int.__or__, map(process.reachable, cores))))
        self.block = Block(process, tuple(cores), leaves)
        entered = dict(zip(pairs, states.columns(states.point_of[self.nodes[0]], conditions), strict=True))
        self.entering = ints([[entered.get((core, rest), MISSING) for rest in self.rests] for core in cores])
        rows = defaultdict(list)
        for row, leaf in enumerate(leaves):
            rows[process.leaf(leaf).outcome].append(row)
        self.outcomes = []
        for outcome, ours in rows.items():
            targets = [each.targets.get(outcome, np.full(count, -1, dtype=np.int32)) for count, each in known]
            self.outcomes.append(self._outcome(ours, np.concatenate(targets)))

    def moves(self, rows: Ints) -> int:
        return len(rows) * len(self.rests) * len(self.block.leaves)

    def batches(self, rows: Ints) -> Iterator[Batch]:
        offsets, block, rests = self.states.offsets, self.block, len(self.rests)
        most = max(1, MOST_STATES // (rests * max(len(block.cores), len(block.leaves))))
        for start in range(0, len(rows), most):
            self.states.meter.tick()
            part = rows[start : start + most]
            entering = self.entering[:, None, :] + offsets[self.nodes[part]][:, None]
            leaving = np.empty((len(block.leaves), len(part), rests), dtype=np.intp)
            for leaves, targets, points, columns in self.outcomes:
                leaving[leaves] = columns[:, points[part]] + offsets[targets[part]][:, None]
            before, after = (
                np.maximum(each, 0, out=each).reshape(len(each), -1) for each in (entering, leaving)
            )
            yield Batch(block, self.point, before, after)

    def _outcome(self, rows: list[int], targets: Numbers) -> Onward:
        process, blend = self.block.process, self.states.conditions.blend
        points, which = self.states.points(np.where(targets < 0, targets.max(), targets))
        cores = [process.leaf(self.block.leaves[row]).core for row in rows]
        after = [blend(process.parts, core, rest) for core in cores for rest in self.rests]
        columns = ints([self.states.columns(point, after) for point in points])
        return Onward(ints(rows), targets, which, columns.reshape(len(points), len(rows), -1).swapaxes(0, 1))
