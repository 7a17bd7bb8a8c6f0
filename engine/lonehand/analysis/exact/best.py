"""Best play, from the endings back.

    value(state) = 1 at a `win` ending, 0 at any other stop, and otherwise what its process can best make of
    the values at its leaves

Each batch is one call to its plan. A level with loops is swept until nothing rises. Where chance has a part
in its loops, sweeps may be slow or miss a very rare way out, so its processes are written out as one and
solved together.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from lonehand.analysis.budget import Meter
from lonehand.analysis.exact.almost_sure import WORTHWHILE, sure_values
from lonehand.analysis.exact.batches import Batch, Forks
from lonehand.analysis.exact.plans import ForksPlan, Plan, RulePlan
from lonehand.analysis.exact.solver import Options, Solver, risen
from lonehand.analysis.exact.states import States
from lonehand.analysis.order import Floats, Ints, ints
from lonehand.play.moments import Ending

FIRST_SWEEPS = 12
BYTES_A_CHANCE = 150
"""The most that a process takes when written out, for each chance in it."""

Level = list[tuple[Plan, Batch]]


class Written(NamedTuple):
    """Some options: the index of each one's owner, and the option, target and size of each chance."""

    owners: Ints
    options: Ints
    targets: Ints
    chances: Floats


def best_win(states: States) -> float:
    meter = states.meter
    meter.reserve(8 * states.size)
    values = np.zeros(states.size)
    for stop, ours in states.stops():
        if isinstance(stop, Ending) and stop.kind == "win":
            values[ours] = 1
    of_block = cache(lambda block: RulePlan(block, meter))

    def plan(batch: Batch) -> Plan:
        return ForksPlan(batch.work) if isinstance(batch.work, Forks) else of_block(batch.work)

    for looped, batches in states.levels(forward=False):
        if looped:
            _settle([(plan(batch), batch) for batch in batches][::-1], values, meter)
        else:
            for batch in batches:
                values[batch.entering] = plan(batch).best(values[batch.leaving])
                values[0] = 0
    return min(1.0, float(values[states.start]))


def _settle(level: Level, values: Floats, meter: Meter) -> None:
    settled = any(_sweep(level, values) for _ in range(FIRST_SWEEPS))
    if settled and not any(plan.lucky for plan, _ in level):
        return
    size = sum(plan.chances.nnz * batch.entering.shape[1] for plan, batch in level)
    if meter.has_room(BYTES_A_CHANCE * size):
        _settle_together(level, values, meter, settled=settled)
        return
    while not settled:
        settled = _sweep(level, values)


def _sweep(level: Level, values: Floats) -> bool:
    """True if nothing rose."""
    rose = False
    for plan, batch in level:
        old, new = values[batch.entering], plan.best(values[batch.leaving])
        rose = rose or bool((risen(new, old) & (batch.entering > 0)).any())
        values[batch.entering] = np.maximum(old, new)
        values[0] = 0
    return not rose


def _settle_together(level: Level, values: Floats, meter: Meter, *, settled: bool) -> None:
    whole = Written(*map(np.concatenate, zip(*_written_out(level, len(values)), strict=True)))
    indices, nodes = np.unique(np.concatenate([whole.owners, whole.targets]), return_inverse=True)
    owners, targets = np.split(ints(nodes), [len(whole.owners)])
    matrix = csr_array((whole.chances, (whole.options, targets)), shape=(len(owners), len(indices)))
    by_owner = np.argsort(owners, kind="stable")
    options = Options.of(matrix[by_owner], owners[by_owner])
    states = indices < len(values)
    ours = np.zeros(len(indices))
    ours[states] = values[indices[states]]
    solver = cache(lambda: Solver(matrix, owners, meter))
    while True:
        if not settled:
            solver().solve(ours[:, None])
        sure = sure_values(options, ours, meter)
        if (sure <= ours + WORTHWHILE)[states].all():
            break
        ours, settled = sure, False
    values[indices[states]] = ours[states]


def _written_out(level: Level, index: int) -> Iterator[Written]:
    """A copy of each plan for each pair of its batch. Its inner nodes get new indices, from `index` on."""
    option = 0
    for plan, batch in level:
        pairs, cells = batch.entering.shape[1], plan.chances.tocoo()
        inner = np.arange(index, index + (plan.size - plan.given) * pairs).reshape(-1, pairs)
        indices = np.vstack([batch.leaving, inner])
        options = option + np.add.outer(ints(cells.row) * pairs, np.arange(pairs)).ravel()
        yield Written(
            indices[plan.owners].ravel(), options, indices[cells.col].ravel(), cells.data.repeat(pairs)
        )
        option, index = option + len(plan.owners) * pairs, index + inner.size
        # Each state has one option, which is to enter its copy.
        states = batch.entering > 0
        count = int(states.sum())
        yield Written(
            batch.entering[states], option + np.arange(count), indices[plan.entries][states], np.ones(count)
        )
        option += count
