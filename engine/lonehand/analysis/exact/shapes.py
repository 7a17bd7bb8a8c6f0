"""Nodes that do the same thing, whatever their level, ready to be cut into batches.

entering = offset(node) + column, and leaving = offset(target) + the column that the condition arrives in
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np

from lonehand.analysis.exact.batches import MOST_STATES, Batch, Block, Forks
from lonehand.analysis.exact.columns import MISSING, Columns
from lonehand.analysis.exact.fans import Edges, Fan, Outcomes
from lonehand.analysis.exact.nodes import Numbers
from lonehand.analysis.order import Ints, ints, spans
from lonehand.analysis.process import ones


class StoryShape:
    """Kin whose edges hold for the same conditions."""

    def __init__(self, columns: Columns, fans: list[Fan], conditions: list[int]) -> None:
        self.offsets, self.point = columns.offsets, fans[0].point
        self.nodes = np.concatenate([fan.nodes for fan in fans])
        edges = [fan.onward for fan in fans if isinstance(fan.onward, Edges)]
        self.edges = edges[0] if len(edges) == 1 else Edges(*map(np.concatenate, zip(*edges, strict=True)))
        self.stops = np.cumsum(self.edges.counts)
        self.entering = ints(columns.of(columns.kin[self.nodes[0]], conditions))
        kins, which = columns.among(self.edges.targets)
        self.which = which.astype(np.min_scalar_type(len(kins)))
        self.columns = ints([columns.of(kin, conditions) for kin in kins])

    def moves(self, rows: Ints) -> int:
        return len(self.entering) * int(self.edges.counts[rows].sum())

    def batches(self, rows: Ints) -> Iterator[Batch]:
        offsets, counts = self.offsets, self.edges.counts
        most = max(1, MOST_STATES // (len(self.entering) * int(counts[rows].max())))
        for start in range(0, len(rows), most):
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
    kins: Ints
    """Which of the targets' kins each target belongs to."""
    columns: Ints
    """By leaf, kin and rest: the column of the condition that the hero arrives in."""


class RuleShape:
    """Kin that share one of the rules' procedures."""

    def __init__(self, columns: Columns, fans: list[Fan], conditions: list[int]) -> None:
        self.offsets, self.point = columns.offsets, fans[0].point
        self.nodes = np.concatenate([fan.nodes for fan in fans])
        known = [(len(fan.nodes), fan.onward) for fan in fans if isinstance(fan.onward, Outcomes)]
        process = known[0][1].process
        pairs = [process.split(condition) for condition in conditions]
        cores, self.rests = (sorted(set(half)) for half in zip(*pairs, strict=True))
        leaves = tuple(ones(reduce(int.__or__, map(process.reachable, cores))))
        self.block = Block(process, tuple(cores), leaves)
        entered = dict(zip(pairs, columns.of(columns.kin[self.nodes[0]], conditions), strict=True))
        self.entering = ints([[entered.get((core, rest), MISSING) for rest in self.rests] for core in cores])
        rows = defaultdict(list)
        for row, leaf in enumerate(leaves):
            rows[process.leaf(leaf).outcome].append(row)
        self.outcomes = []
        for outcome, ours in rows.items():
            targets = [each.targets.get(outcome, np.full(count, -1, dtype=np.int32)) for count, each in known]
            self.outcomes.append(self._outcome(columns, ours, np.concatenate(targets)))

    def moves(self, rows: Ints) -> int:
        return len(rows) * len(self.rests) * len(self.block.leaves)

    def batches(self, rows: Ints) -> Iterator[Batch]:
        offsets, block, rests = self.offsets, self.block, len(self.rests)
        most = max(1, MOST_STATES // (rests * max(len(block.cores), len(block.leaves))))
        for start in range(0, len(rows), most):
            part = rows[start : start + most]
            entering = self.entering[:, None, :] + offsets[self.nodes[part]][:, None]
            leaving = np.empty((len(block.leaves), len(part), rests), dtype=np.intp)
            for leaves, targets, kins, columns in self.outcomes:
                leaving[leaves] = columns[:, kins[part]] + offsets[targets[part]][:, None]
            before, after = (
                np.maximum(each, 0, out=each).reshape(len(each), -1) for each in (entering, leaving)
            )
            yield Batch(block, self.point, before, after)

    def _outcome(self, columns: Columns, rows: list[int], targets: Numbers) -> Onward:
        process = self.block.process
        kins, which = columns.among(np.where(targets < 0, targets.max(), targets))
        cores = [process.leaf(self.block.leaves[row]).core for row in rows]
        after = [process.conditions.blend(process.parts, core, rest) for core in cores for rest in self.rests]
        found = ints([columns.of(kin, after) for kin in kins])
        return Onward(ints(rows), targets, which, found.reshape(len(kins), len(rows), -1).swapaxes(0, 1))
