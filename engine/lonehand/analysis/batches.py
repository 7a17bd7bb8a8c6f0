"""Odds, first stage: every state as a place in one long vector, and the work on it in batches.

    place(node, condition) = offset(node) + the condition's column at the node's point

A batch is all the nodes of one level that share a process. The process sees only the core of a condition, so
each pair of a node and a rest is one more column to it:

    entering[core, pair] and leaving[leaf, pair] are the places of the states before and after

Place 0 stands for any state that no game comes to.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np

from lonehand.analysis.conditions import FRESH
from lonehand.analysis.graph import Graph, Group
from lonehand.analysis.order import Ints, grouped, ints, put_in_order
from lonehand.analysis.process import Process, ones
from lonehand.story.points import Point

MISSING = -(2**40)
"""Any place worked out from this is below 0."""
MOST_PLACES = 2_000_000
"""In one batch."""


class Block(NamedTuple):
    """A process, with the cores that it is entered by and the leaves that they can come to."""

    process: Process
    cores: tuple[int, ...]
    leaves: tuple[int, ...]


class Batch(NamedTuple):
    block: Block
    point: Point
    entering: Ints
    leaving: Ints


class Onward(NamedTuple):
    """Where one outcome of a shape leads."""

    leaves: Ints
    targets: Ints
    """The node that each of the shape's leads to, or -1."""
    points: Ints
    """Which of the targets' points each target is at."""
    columns: Ints
    """By leaf, point and rest: the column of the condition that the hero arrives in."""


class States:
    def __init__(self, graph: Graph) -> None:
        self.graph, self.meter = graph, graph.reach.meter
        union = graph.reach.conditions.union
        self.columns: list[dict[int, int]] = []
        for point in graph.points:
            bunch = reduce(union, {visit.conditions for visit in graph.reach.seen[point].values()})
            self.columns.append({condition: column for column, condition in enumerate(sorted(bunch))})
        widths = ints([len(columns) for columns in self.columns])[graph.point_of]
        self.size = 1 + int(widths.sum())
        self.offsets = np.append(1 + np.cumsum(widths) - widths, MISSING)
        """The last is for node -1, which is none."""
        self.start = int(self.offsets[graph.start]) + self.columns[int(graph.point_of[graph.start])][FRESH]
        order = put_in_order(len(graph), graph.sources, graph.targets, self.meter)
        alike = defaultdict(list)
        for group in graph.groups:
            if group.table.process is not None:
                alike[group.table.position.point, group.table.process, group.table.domain].append(group)
        self._levels: dict[int, list[tuple[BatchShape, Ints]]] = defaultdict(list)
        for (point, process, _), groups in alike.items():
            self.meter.tick()
            shape = BatchShape(self, point, process, groups)
            for key, rows in grouped(2 * order.level[shape.nodes] + order.looped[shape.nodes]):
                self._levels[key].append((shape, rows))

    def places(self, group: Group) -> Ints:
        columns = self.columns[int(self.graph.point_of[group.nodes[0]])]
        ours = [columns[condition] for condition in group.conditions]
        return ints(np.add.outer(self.offsets[group.nodes], ours)).ravel()

    def levels(self, *, forward: bool) -> Iterator[tuple[bool, Iterator[Batch]]]:
        """Each level's batches, after whether they are on loops."""
        for key in sorted(self._levels, reverse=forward):
            yield bool(key % 2), (batch for shape, rows in self._levels[key] for batch in shape.batches(rows))


class BatchShape:
    """The nodes at one point that share a process, whatever their level."""

    def __init__(self, states: States, point: Point, process: Process, groups: list[Group]) -> None:
        self.states, self.point, graph = states, point, states.graph
        self.nodes = ints([node for group in groups for node in group.nodes])
        bunch = reduce(graph.reach.conditions.union, {group.conditions for group in groups})
        pairs = {condition: process.split(condition) for condition in sorted(bunch)}
        cores, self.rests = (sorted(set(half)) for half in zip(*pairs.values(), strict=True))
        leaves = tuple(ones(reduce(int.__or__, map(process.reachable, cores))))
        self.block = Block(process, tuple(cores), leaves)
        columns = states.columns[int(graph.point_of[self.nodes[0]])]
        entered = {pair: columns[condition] for condition, pair in pairs.items()}
        self.entering = ints([[entered.get((core, rest), MISSING) for rest in self.rests] for core in cores])
        rows = defaultdict(list)
        for row, leaf in enumerate(leaves):
            rows[process.leaf(leaf).outcome].append(row)
        self.outcomes = [self._outcome(outcome, ints(rows[outcome]), groups) for outcome in rows]

    def batches(self, rows: Ints) -> Iterator[Batch]:
        offsets, block, rests = self.states.offsets, self.block, len(self.rests)
        most = max(1, MOST_PLACES // (rests * max(len(block.cores), len(block.leaves))))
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

    def _outcome(self, outcome: Hashable, rows: Ints, groups: list[Group]) -> Onward:
        graph, process = self.states.graph, self.block.process
        conditions = graph.reach.conditions
        targets = ints(
            [node for group in groups for node in group.targets.get(outcome, [-1] * len(group.nodes))]
        )
        points, which = np.unique(graph.point_of[targets], return_inverse=True)
        cores = [process.leaf(self.block.leaves[row]).core for row in rows]
        after = [[conditions.blend(process.parts, core, rest) for rest in self.rests] for core in cores]
        tables = []
        for point in points:
            parts, columns = graph.reach.live.parts[graph.points[point]], self.states.columns[point]
            tables.append(
                [[columns.get(conditions.only(parts, each), MISSING) for each in row] for row in after]
            )
        return Onward(rows, targets, ints(which), ints(tables).transpose(1, 0, 2))
