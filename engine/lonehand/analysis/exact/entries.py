"""A menu or a `random`, one entry at a time.

    offered(state) = the entries whose own `if`, `once` and `weight` allow it

So a menu of twenty `once` choices costs forty calls to the engine, and not a million. It holds only where one
of the step's own entries is on offer, and nothing can fail. The engine is asked about the whole of any other.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from lonehand.analysis.exact.effort import ASK
from lonehand.analysis.exact.folding import Folding, Parcel
from lonehand.analysis.exact.guards import EntryTest, guards_of
from lonehand.analysis.exact.lookup import Lookup
from lonehand.analysis.exact.packing import Keys
from lonehand.analysis.order import Flags, Floats, Ints
from lonehand.analysis.tables import Exit
from lonehand.play import offers
from lonehand.play.moments import Choice, Lot
from lonehand.play.position import Position
from lonehand.story.edges import Edge
from lonehand.story.points import Point
from lonehand.story.steps import Choices, Random

Damages = frozenset[int]


class TakenEntry(NamedTuple):
    """One entry, taken by the states that have it on offer."""

    edge: Edge
    parcel: Parcel
    chances: Floats
    """For a `random`, the entry's chance in each. For a menu, 1."""


def entries_at(folding: Folding, point: Point) -> "Entries | None":
    engine = folding.tables.engine
    way = engine.story.steps[point.step].way
    if point.stage != "way" or not isinstance(way, Choices | Random):
        return None
    guards = None if folding.tables.footprint(point).reads_fight else guards_of(engine, point)
    return None if guards is None else Entries(folding, point, way, guards)


class Entries:
    def __init__(
        self, folding: Folding, point: Point, way: Choices | Random, guards: list[EntryTest]
    ) -> None:
        self.folding, self.point, self.way, self.guards = folding, point, way, guards
        self.engine = folding.tables.engine
        self._of_health = [guard for guard in guards if guard.reads_health]
        reads = 0
        for guard in self._of_health:
            reads |= guard.reads
        self._damages = Lookup(folding.packing, reads, self._partition)
        self._weights = cache(self._lookup)
        self._exits: dict[Edge, Exit] = {}

    @property
    def reads_health(self) -> bool:
        return bool(self._of_health)

    def cover(self, keys: Keys) -> Flags:
        """Those that have one of the step's own entries on offer, whatever the hero's Health."""
        covered = np.zeros(len(keys), dtype=np.bool_)
        own = (guard for guard in self.guards if guard.edge.kind == "option" and not guard.reads_health)
        for guard in sorted(own, key=lambda guard: guard.reads.bit_count()):
            covered |= self._weigh(guard, 0, keys) > 0
            if covered.all():
                break
        return covered

    def by_damage(self, keys: Keys) -> Iterator[tuple[Damages | None, Ints]]:
        """Amounts of damage (None for any) that make no difference, with the keys for which that is so."""
        if not self.reads_health:
            yield None, np.arange(len(keys))
            return
        found = defaultdict(list)
        for partition, rows in self._damages.groups(keys):
            for damages in partition:
                found[damages if len(partition) > 1 else None].append(rows)
        yield from ((damages, np.concatenate(rows)) for damages, rows in found.items())

    def offers(self, keys: Keys, rows: Ints, damage: int) -> list[TakenEntry]:
        """For keys that it covers."""
        weights = [self._weigh(guard, damage, keys) for guard in self.guards]
        totals = sum(weights, np.zeros(len(keys))) if isinstance(self.way, Random) else None
        found = []
        for (edge, _, _), weight in zip(self.guards, weights, strict=True):
            if len(part := np.flatnonzero(weight)):
                exit = self._exit(edge, int(keys[part[0]]), damage)
                chances = np.ones(len(part)) if totals is None else weight[part] / totals[part]
                found.append(TakenEntry(edge, self.folding.take(exit, keys[part], rows[part]), chances))
        return found

    def _weigh(self, guard: EntryTest, damage: int, keys: Keys) -> Ints:
        lookup = self._weights(guard, damage if guard.reads_health else 0)
        numbers = lookup.numbers(keys)
        return np.array(lookup.answers)[numbers]

    def _lookup(self, guard: EntryTest, damage: int) -> Lookup[int]:
        return Lookup(self.folding.packing, guard.reads, partial(self._weight, guard.edge, damage))

    def _weight(self, edge: Edge, damage: int, slots: int) -> int:
        self.folding.effort.spend(ASK, 0.1)
        step = edge.target.step
        cursor = self.engine.open(
            Position(self.point, slots, self.engine.referee.fresh._replace(damage=damage))
        )
        if isinstance(self.way, Choices):
            return int(cursor.on_offer(step))
        draw = offers.draw(cursor, Random((step,), otherwise=step), [edge])
        return draw.options[0].weight if draw else 0

    def _partition(self, slots: int) -> tuple[Damages, ...]:
        alike = defaultdict(set)
        for damage in range(self.engine.referee.max_health + 1):
            alike[tuple(self._weight(guard.edge, damage, slots) for guard in self._of_health)].add(damage)
        return tuple(map(frozenset, alike.values()))

    def _exit(self, edge: Edge, key: int, damage: int) -> Exit:
        """Where an entry leads is the same for every state, so one that has it on offer is asked."""
        if edge not in self._exits:
            hurt = self.engine.referee.fresh._replace(damage=damage)
            tables = self.folding.tables_at(self.point, self.folding.packing.slots(key))
            table = next(each for each in tables if each.domain is None or each.domain.test(hurt))
            triggers = [answer.trigger for answer in table.answers if isinstance(answer, Choice | Lot)]
            self._exits[edge] = self.folding.tables.exit(table, triggers.index(edge.trigger))
        return self._exits[edge]
