"""Stage 7, for `odds`: best play, from the endings back.

    value(state) = 1 at a `win` ending, 0 at any other stop, and otherwise what its process can best make of
    the values at its leaves

Each batch is one call to its process's solver. A level with loops is swept until nothing rises. If that is
slow, its processes are written out as one, so that the solver can finish it by policy iteration.
"""

from collections.abc import Iterator
from functools import cache
from itertools import count

import numpy as np
from scipy.sparse import csr_array

from lonehand.analysis.batches import MOST_PLACES, Batch, Block, States
from lonehand.analysis.budget import Meter
from lonehand.analysis.order import Floats, Ints, ints
from lonehand.analysis.process import Fork
from lonehand.analysis.solver import Solver, risen
from lonehand.play.moments import Ending

SWEEPS = 12
LARGE = 2_000
"""A process with more nodes than this remembers its answers: like fights are solved once."""
BYTES_AN_ENTRY = 150
"""The most that a process takes when written out, for each chance in it."""


class Plan:
    """A block, ready to be solved. Its own nodes are numbered leaves first."""

    def __init__(self, block: Block, meter: Meter) -> None:
        process = block.process
        order = [process.leaves[leaf] for leaf in block.leaves]
        self.given = len(order)
        numbers = {node: place for place, node in enumerate(order)}

        def number(node: int) -> int:
            if node not in numbers:
                numbers[node] = len(order)
                order.append(node)
            return numbers[node]

        self.entries = ints([number(process.entry(core)) for core in block.cores])
        owners: list[int] = []
        lengths: list[int] = []
        targets: list[int] = []
        chances: list[float] = []
        for place, node in enumerate(map(process.node, order)):
            meter.tick()
            if isinstance(node, Fork):
                ways = len(node.nodes)
                targets += map(number, node.nodes)
                owners += [place] * ways if node.decides else [place]
                lengths += [1] * ways if node.decides else [ways]
                chances += [1.0] * ways if node.decides else node.blind
        self.size, self.owners = len(order), ints(owners)
        rows = np.repeat(np.arange(len(owners)), ints(lengths))
        self.chances = csr_array((np.array(chances), (rows, ints(targets))), shape=(len(owners), self.size))
        self.solver = Solver(self.chances, self.owners, meter)
        self._known: dict[bytes, Floats] = {}

    def best(self, leaves: Floats) -> Floats:
        """The value at each core, for each column of values at the leaves."""
        if self.size <= LARGE:
            return self._solve(leaves)
        keys = [column.tobytes() for column in leaves.T]
        if len(self._known) * (self.given + len(self.entries)) > MOST_PLACES:
            self._known.clear()
        if new := {key: column for column, key in enumerate(keys) if key not in self._known}:
            self._known.update(zip(new, self._solve(leaves[:, list(new.values())]).T, strict=True))
        return np.column_stack([self._known[key] for key in keys])

    def _solve(self, leaves: Floats) -> Floats:
        found = []
        most = max(1, 2 * MOST_PLACES // self.size)
        for start in range(0, leaves.shape[1], most):
            given = leaves[:, start : start + most]
            values = np.zeros((self.size, given.shape[1]))
            values[: self.given] = given
            self.solver.solve(values)
            found.append(values[self.entries])
        return np.hstack(found)


def best_win(states: States) -> float:
    meter = states.meter
    meter.reserve(8 * states.size)
    values = np.zeros(states.size)
    for group in states.graph.groups:
        if isinstance(group.table.stop, Ending) and group.table.stop.kind == "win":
            values[states.places(group)] = 1
    plan = cache(lambda block: Plan(block, meter))
    for looped, batches in states.levels(forward=False):
        if looped:
            _settle([(plan(batch.block), batch) for batch in batches][::-1], values, meter)
        else:
            for batch in batches:
                values[batch.entering] = plan(batch.block).best(values[batch.leaving])
                values[0] = 0
    return min(1.0, float(values[states.start]))


def _settle(level: list[tuple[Plan, Batch]], values: Floats, meter: Meter) -> None:
    entries = sum(plan.chances.nnz * batch.entering.shape[1] for plan, batch in level)
    for sweep in count():
        if sweep == SWEEPS and meter.has_room(BYTES_AN_ENTRY * entries):
            return _settle_outright(level, values, meter)
        rising = False
        for plan, batch in level:
            old, new = values[batch.entering], plan.best(values[batch.leaving])
            rising = rising or bool((risen(new, old) & (batch.entering > 0)).any())
            values[batch.entering] = np.maximum(old, new)
            values[0] = 0
        if not rising:
            break
    return None


def _settle_outright(level: list[tuple[Plan, Batch]], values: Floats, meter: Meter) -> None:
    owners, rows, targets, chances = map(np.concatenate, zip(*_written_out(level, len(values)), strict=True))
    places, numbers = np.unique(np.concatenate([owners, targets]), return_inverse=True)
    matrix = csr_array((chances, (rows, numbers[len(owners) :])), shape=(len(owners), len(places)))
    real = places < len(values)
    ours = np.zeros((len(places), 1))
    ours[real, 0] = values[places[real]]
    Solver(matrix, ints(numbers[: len(owners)]), meter).solve(ours)
    values[places[real]] = ours[real, 0]


def _written_out(level: list[tuple[Plan, Batch]], place: int) -> Iterator[tuple[Ints, Ints, Ints, Floats]]:
    """Options as their owners, and their chances as rows, targets and sizes. Inner nodes get new places."""
    row = 0
    for plan, batch in level:
        pairs = batch.entering.shape[1]
        inner = np.arange(place, place + (plan.size - plan.given) * pairs).reshape(-1, pairs)
        places, matrix = np.vstack([batch.leaving, inner]), plan.chances.tocoo()
        rows = row + np.add.outer(ints(matrix.row) * pairs, np.arange(pairs))
        yield places[plan.owners].ravel(), rows.ravel(), places[matrix.col].ravel(), matrix.data.repeat(pairs)
        row, place = row + len(plan.owners) * pairs, place + inner.size
        real = batch.entering > 0
        entered = int(real.sum())
        yield batch.entering[real], row + np.arange(entered), places[plan.entries][real], np.ones(entered)
        row += entered
