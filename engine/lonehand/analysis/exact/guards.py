"""What each entry of a list reads, apart from the others.

    on offer(entry, state) depends only on state & reads(entry)

A list reads all that its entries do, which can take millions of values where each entry's takes a few.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from lonehand.analysis.exact.lookup import Lookup
from lonehand.analysis.exact.packing import Keys, Packing
from lonehand.analysis.order import Ints
from lonehand.play.engine import Engine
from lonehand.play.position import Position
from lonehand.story.edges import Edge
from lonehand.story.expression import Builtin, Expression, Read, Slot, can_fail, is_health, parts
from lonehand.story.points import Point
from lonehand.story.text import expressions

Answer = TypeVar("Answer", bound=Hashable)


class EntryTest(NamedTuple):
    edge: Edge
    reads: int
    reads_health: bool


def guards_of(engine: Engine, point: Point) -> list[EntryTest] | None:
    """In the list's order. None if working out one of its entries can fail."""
    edges = [edge for edge in engine.machine.edges(point) if edge.kind in ("option", "interrupt")]
    written: list[Expression | None] = [*expressions(engine.story.status)]
    for step in (engine.story.steps[edge.target.step] for edge in edges):
        written += [step.condition, step.weight, step.shown, *expressions(step.say + step.locked)]
    return (
        None if any(can_fail(each) for each in written if each) else [_guard(engine, edge) for edge in edges]
    )


def _guard(engine: Engine, edge: Edge) -> EntryTest:
    step = engine.story.steps[edge.target.step]
    found = list(_leaves(engine, (step.condition, step.weight)))
    slots = [part.slot for part in found if isinstance(part, Read)]
    slots += [Slot("once", edge.target.step)] if step.once else []
    return EntryTest(edge, engine.layout.mask(slots), any(map(is_health, found)))


def _leaves(engine: Engine, written: Iterable[Expression | None]) -> Iterator[Expression]:
    for part in (part for each in written if each for part in parts(each)):
        if isinstance(part, Builtin) and not is_health(part):
            yield from parts(engine.builtins[part.name])
        else:
            yield part


class FirstOnOffer(Generic[Answer]):
    """A `Lookup` for a `branch` or the triggers, where only the first entry on offer matters."""

    def __init__(
        self,
        engine: Engine,
        packing: Packing,
        point: Point,
        guards: list[EntryTest],
        ask: Callable[[int], Answer],
    ) -> None:
        def on_offer(step: int, slots: int) -> bool:
            return engine.open(Position(point, slots, engine.referee.fresh)).on_offer(step)

        self.packing, self.ask = packing, ask
        self.answers: dict[int, Answer] = {}
        self._tests = [
            Lookup(packing, reads, partial(on_offer, edge.target.step)) for edge, reads, _ in guards
        ]

    def numbers(self, keys: Keys) -> Ints:
        first, rows = np.full(len(keys), len(self._tests)), np.arange(len(keys))
        for index, test in enumerate(self._tests):
            numbers = test.numbers(keys[rows])
            passed = np.array(test.answers)[numbers]
            first[rows[passed]], rows = index, rows[~passed]
            if not len(rows):
                break
        for index in np.flatnonzero(np.bincount(first)).tolist():
            if index not in self.answers:
                self.answers[index] = self.ask(self.packing.slots(int(keys[np.argmax(first == index)])))
        return first
