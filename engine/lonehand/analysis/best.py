"""Odds, third stage: best play, from the endings back.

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

from lonehand.analysis.almost_sure import WORTHWHILE, sure_values
from lonehand.analysis.batches import Batch, States
from lonehand.analysis.budget import Meter
from lonehand.analysis.order import Floats, Ints, ints
from lonehand.analysis.plans import Plan
from lonehand.analysis.solver import Options, Solver, risen
from lonehand.play.moments import Ending

FIRST_SWEEPS = 12
BYTES_A_CHANCE = 150
"""The most that a process takes when written out, for each chance in it."""

Level = list[tuple[Plan, Batch]]


class Written(NamedTuple):
    """Some options: the place of each one's owner, and the option, target and size of each chance."""

    owners: Ints
    options: Ints
    targets: Ints
    chances: Floats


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
    places, nodes = np.unique(np.concatenate([whole.owners, whole.targets]), return_inverse=True)
    owners, targets = np.split(ints(nodes), [len(whole.owners)])
    matrix = csr_array((whole.chances, (whole.options, targets)), shape=(len(owners), len(places)))
    by_owner = np.argsort(owners, kind="stable")
    options = Options.of(matrix[by_owner], owners[by_owner])
    states = places < len(values)
    ours = np.zeros(len(places))
    ours[states] = values[places[states]]
    solver = cache(lambda: Solver(matrix, owners, meter))
    while True:
        if not settled:
            solver().solve(ours[:, None])
        sure = sure_values(options, ours, meter)
        if (sure <= ours + WORTHWHILE)[states].all():
            break
        ours, settled = sure, False
    values[places[states]] = ours[states]


def _written_out(level: Level, place: int) -> Iterator[Written]:
    """A copy of each plan for each pair of its batch. Its inner nodes get new places, from `place` on."""
    option = 0
    for plan, batch in level:
        pairs, cells = batch.entering.shape[1], plan.chances.tocoo()
        inner = np.arange(place, place + (plan.size - plan.given) * pairs).reshape(-1, pairs)
        places = np.vstack([batch.leaving, inner])
        options = option + np.add.outer(ints(cells.row) * pairs, np.arange(pairs)).ravel()
        yield Written(
            places[plan.owners].ravel(), options, places[cells.col].ravel(), cells.data.repeat(pairs)
        )
        option, place = option + len(plan.owners) * pairs, place + inner.size
        # Each state has one option, which is to enter its copy.
        states = batch.entering > 0
        count = int(states.sum())
        yield Written(
            batch.entering[states], option + np.arange(count), places[plan.entries][states], np.ones(count)
        )
        option += count
