"""Taking arrays of story states through the points at which nothing is decided or rolled.

    key after = key & ~cleared | put

Those points get no nodes: they are folded into the edge that passes them. States halt at a decision or a
chance, where the hero's condition is read, and just before an ending, so that its cause has a scene.
"""

from collections.abc import Sequence
from functools import cache
from heapq import heappop, heappush
from types import UnionType
from typing import NamedTuple

import numpy as np

from lonehand.analysis.exact.effort import ASK, PASS, Estimate
from lonehand.analysis.exact.guards import FirstOnOffer, guards_of
from lonehand.analysis.exact.lookup import Lookup
from lonehand.analysis.exact.packing import Keys, Packing
from lonehand.analysis.liveness import Liveness
from lonehand.analysis.order import Ints, grouped, ints
from lonehand.analysis.tables import Exit, Table, Tables
from lonehand.story.points import Point
from lonehand.story.steps import Branch, Choices, End, Random

MOST_HOPS = 32
"""In one edge. It gives a node to a loop with nothing in it to decide."""
FEW_BITS = 8
"""A list that reads no more than this is asked about whole."""


class Parcel(NamedTuple):
    """Some states at one point."""

    point: Point
    keys: Keys
    rows: Ints
    """What the caller knows each of them by."""
    hops: int = 0


class Fold(NamedTuple):
    point: Point
    cleared: int
    put: int


class Folding:
    """It holds for one packing."""

    def __init__(
        self, tables: Tables, live: Liveness, ranks: dict[Point, int], packing: Packing, effort: Estimate
    ) -> None:
        """`ranks` has each point before those that it leads to, as far as loops allow."""
        self.ranks = ranks
        self.tables, self.live, self.packing, self.effort = tables, live, packing, effort
        self._moves: dict[Exit, Fold] = {}
        self._known = 0
        self._onward = cache(self._lookup)

    def tables_at(self, point: Point, slots: int) -> Sequence[Table]:
        """For a point that does not look at a paused fight."""
        self.effort.spend(ASK)
        return self.tables.at(point, slots & self.tables.reads(point), self.tables.conditions.none)

    def take(self, exit: Exit, keys: Keys, rows: Ints) -> Parcel:
        self.effort.spend(PASS)
        ((point, cleared, put),) = self._packed([exit])
        return Parcel(point, self.packing.keys(keys) & ~cleared | put, rows)

    def advance(self, parcels: list[Parcel], origin: Point) -> list[Parcel]:
        """Where the states halt, with one parcel for each point."""
        waiting: dict[Point, list[Parcel]] = {}
        halted: dict[Point, list[Parcel]] = {}
        # Laps through the story's order, so that states which part and meet again go on as one array.
        queue: list[tuple[int, int, Point]] = []
        lap, rank = 0, self.ranks[origin]
        while True:
            for parcel in parcels:
                point = parcel.point
                if parcel.hops >= MOST_HOPS or self._onward(point) is None:
                    halted.setdefault(point, []).append(parcel)
                    continue
                if point not in waiting:
                    heappush(queue, (lap + (self.ranks[point] <= rank), self.ranks[point], point))
                waiting.setdefault(point, []).append(parcel)
            if not queue:
                return [self._joined(each) for each in halted.values()]
            lap, rank, point = heappop(queue)
            parcels = self._hop(self._joined(waiting.pop(point)))

    def _hop(self, parcel: Parcel) -> list[Parcel]:
        point, keys, rows, hops = parcel
        lookup = self._onward(point)
        assert lookup is not None
        numbers = lookup.numbers(keys)
        met = np.flatnonzero(np.bincount(numbers))
        exits = [lookup.answers[number] for number in met.tolist()]
        if exits == [None]:
            return [parcel._replace(hops=MOST_HOPS)]
        if len(exits) == 1 and exits[0]:
            return [self.take(exits[0], keys, rows)._replace(hops=hops + 1)]
        self.effort.spend(PASS)
        moves = self._packed([exit or Exit(point, -1, 0, ()) for exit in exits])
        spots = np.zeros(met[-1] + 1, dtype=np.intp)
        spots[met] = np.arange(len(met))
        which, array = spots[numbers], self.packing.keys
        keys = array(keys) & array([~move.cleared for move in moves])[which]
        keys |= array([move.put for move in moves])[which]
        fates = [
            (move.point, hops + 1 if exit else MOST_HOPS) for move, exit in zip(moves, exits, strict=True)
        ]
        kinds = list(dict.fromkeys(fates))
        if len(kinds) == 1:
            return [Parcel(kinds[0][0], keys, rows, kinds[0][1])]
        return [
            Parcel(kinds[kind][0], keys[part], rows[part], kinds[kind][1])
            for kind, part in grouped(ints([kinds.index(fate) for fate in fates])[which])
        ]

    def _joined(self, parcels: list[Parcel]) -> Parcel:
        points, keys, rows, hops = zip(*parcels, strict=True)
        if len(parcels) == 1:
            return parcels[0]
        return Parcel(points[0], np.concatenate(keys), np.concatenate(rows), max(hops))

    def _packed(self, exits: list[Exit]) -> list[Fold]:
        packing, live = self.packing, self.live.slots

        def changed(exit: Exit) -> int:
            return (exit.put ^ packing.opening) & ~exit.keep & live[exit.point]

        for exit in exits:
            if exit not in self._moves:
                packing.admit(changed(exit))
        if packing.known != self._known:
            # A move must also clear the bits that have been given positions since it was made.
            self._known, self._moves = packing.known, {}
        for exit in exits:
            if exit not in self._moves:
                cleared = packing.pack(~(exit.keep & live[exit.point]))
                self._moves[exit] = Fold(exit.point, cleared, packing.pack(changed(exit)))
        return [self._moves[exit] for exit in exits]

    def _lookup(self, point: Point) -> Lookup[Exit | None] | FirstOnOffer[Exit | None] | None:
        """The way on by itself, or None for a state that halts. None if they all do."""
        engine, footprint = self.tables.engine, self.tables.footprint(point)
        if point.stage in ("actions", "stalemate") or self._is_way(point, Choices | Random | End):
            return None
        if footprint.idle:
            after = engine.machine.edges(point)[0].target
            if not footprint.writes & self.live.slots[after]:
                return Lookup(self.packing, 0, lambda _: Exit(after, -1, 0, ()))
        if footprint.parts:
            return None

        def ask(slots: int) -> Exit | None:
            (table,) = self.tables_at(point, slots)
            if tuple(table.answers[:2]) != (None,):
                return None
            exit = self.tables.exit(table, 0)
            return None if self._is_way(exit.point, End) else exit._replace(steps=())

        listed = point.stage == "triggers" or self._is_way(point, Branch)
        if listed and footprint.reads.bit_count() > FEW_BITS and (guards := guards_of(engine, point)):
            return FirstOnOffer(engine, self.packing, point, guards, ask)
        return Lookup(self.packing, footprint.reads, ask)

    def _is_way(self, point: Point, ways: type | UnionType) -> bool:
        return point.stage == "way" and isinstance(self.tables.engine.story.steps[point.step].way, ways)
