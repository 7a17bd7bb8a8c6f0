"""One step of the search: from some nodes at one point to all the nodes that follow them.

    an edge = an option or an outcome, then any `random` of the option's own, then all that can be folded

The rules change the hero's conditions. Any other edge passes them on, less what is no longer live.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from lonehand.analysis.conditions import Bunch
from lonehand.analysis.domains import Domain
from lonehand.analysis.exact.effort import ASK, EDGE, WIDE
from lonehand.analysis.exact.entries import Entries, entries_at
from lonehand.analysis.exact.fans import Edges, Fan, Outcomes
from lonehand.analysis.exact.folding import Folding, Parcel
from lonehand.analysis.exact.lookup import Lookup
from lonehand.analysis.exact.nodes import NONE, Nodes, Numbers
from lonehand.analysis.exact.packing import WORD, Keys
from lonehand.analysis.order import Floats, Ints, grouped
from lonehand.analysis.process import Process, Selection
from lonehand.analysis.tables import Table
from lonehand.story.points import Point
from lonehand.story.steps import Choices

MOST_NODES = 2**15
"""In one spreading. Their indices then fit 16 bits, which numpy sorts in linear time."""

Image = Callable[[Process, Bunch], dict[Hashable, Bunch]]
"""The conditions that each outcome of one of the rules' procedures can leave the hero in."""


class Way(NamedTuple):
    """An edge from each of some nodes. Ways of one option follow one another."""

    parcel: Parcel
    chances: Floats
    option: int
    blind: bool


class Spreading:
    def __init__(self, folding: Folding, nodes: Nodes, image: Image) -> None:
        self.folding, self.nodes, self.image = folding, nodes, image
        self.tables, self.bunches = folding.tables, nodes.bunches
        self.conditions = conditions = self.tables.conditions
        self._entries, self._whole = cache(partial(entries_at, folding)), cache(self._lookup)
        self._damaged = cache(lambda amounts: Domain(conditions, lambda each: each.damage in amounts))

    def spread(self, point: Point, keys: Keys, nodes: Numbers, number: int) -> list[Fan]:
        bunches, rest = self.nodes.bunch[nodes], np.arange(len(keys))
        ways: dict[Domain | None, list[Way]] = defaultdict(list)
        if entries := self._entries(point):
            covered = entries.cover(keys)
            rest = rest[~covered]
            if len(rest) < len(keys):
                self._by_entries(entries, keys, np.flatnonzero(covered), bunches, ways)
        fans = []
        for table, rows in self._by_tables(point, keys, rest, bunches):
            if isinstance(table.process, Selection):
                ways[table.domain] += self._selected(table, table.process, keys[rows], rows)
                continue
            ours = self.bunches.map(table.within, bunches[rows])
            onward = table.stop or self._outcomes(table, keys[rows], ours)
            fans.append(Fan(point, table.domain, nodes[rows], ours, onward, number))
        for domain, found in ways.items():
            rows, edges = self._edges(point, found, bunches, domain)
            fans.append(Fan(point, domain, nodes[rows], self._within(domain, bunches[rows]), edges, number))
        return fans

    def _within(self, domain: Domain | None, bunches: Numbers) -> Numbers:
        return bunches if domain is None else self.bunches.map(domain.within, bunches)

    def _by_entries(
        self,
        entries: Entries,
        keys: Keys,
        covered: Ints,
        bunches: Numbers,
        ways: dict[Domain | None, list[Way]],
    ) -> None:
        for damages, part in entries.by_damage(keys[covered]):
            domain = None if damages is None else self._damaged(damages)
            rows = covered[part]
            rows = rows[self._within(domain, bunches[rows]) != NONE]
            if not len(rows):
                continue
            for option, (edge, parcel, chances) in enumerate(
                entries.offers(keys[rows], rows, min(damages or {0}))
            ):
                if isinstance(entries.way, Choices):
                    own = Point(edge.target.step, "way", 0, edge.target.frames)
                    ways[domain] += (
                        Way(*each, option, edge.kind == "option") for each in self._drawn(parcel, own)
                    )
                else:
                    ways[domain].append(Way(parcel, chances, 0, True))

    def _drawn(self, start: Parcel, own: Point) -> Iterator[tuple[Parcel, Floats]]:
        """A choice, split into the lots of its own `random`, where too few states meet to earn nodes."""
        entries = self._entries(own)
        if entries is None or isinstance(entries.way, Choices) or entries.reads_health:
            yield start, np.ones(len(start.rows))
            return
        for parcel in self.folding.advance([start], start.point):
            point, keys, rows, _ = parcel
            if point == own and (covered := entries.cover(keys)).any():
                yield from (offer[1:] for offer in entries.offers(keys[covered], rows[covered], 0))
                keys, rows = keys[~covered], rows[~covered]
            if len(rows):
                yield parcel._replace(keys=keys, rows=rows), np.ones(len(rows))

    def _lookup(self, point: Point) -> Lookup[int | tuple[Table, ...]]:
        """The tables; or where they depend on how a fight stands, the slots to ask with."""
        footprint = self.tables.footprint(point)

        def ask(slots: int) -> int | tuple[Table, ...]:
            return (
                slots & footprint.reads
                if footprint.reads_fight
                else tuple(self.folding.tables_at(point, slots))
            )

        return Lookup(self.folding.packing, footprint.reads, ask)

    def _by_tables(
        self, point: Point, keys: Keys, rest: Ints, bunches: Numbers
    ) -> Iterator[tuple[Table, Ints]]:
        """Each table, with the nodes that have some condition for it."""
        found = defaultdict(list)
        for answer, part in self._whole(point).groups(keys[rest]) if len(rest) else ():
            rows = rest[part]
            if isinstance(answer, tuple):
                for table in answer:
                    found[table].append(rows[self._within(table.domain, bunches[rows]) != NONE])
                continue
            for number, alike in grouped(bunches[rows]):
                self.folding.effort.spend(ASK)
                for table in self.tables.at(point, answer, self.bunches.all[number]):
                    found[table].append(rows[alike])
        return ((table, rows) for table, each in found.items() if len(rows := np.concatenate(each)))

    def _selected(self, table: Table, selection: Selection, keys: Keys, rows: Ints) -> Iterator[Way]:
        total = sum(selection.weights)
        for outcome, weight in enumerate(selection.weights):
            parcel = self.folding.take(self.tables.exit(table, outcome), keys, rows)
            if selection.decides:
                yield Way(parcel, np.ones(len(rows)), outcome, weight > 0)
            else:
                yield Way(parcel, np.full(len(rows), weight / total), 0, True)

    def _edges(
        self, point: Point, ways: list[Way], bunches: Numbers, domain: Domain | None
    ) -> tuple[Ints, Edges]:
        rows = np.concatenate([way.parcel.rows for way in ways])
        targets = self._arrive(point, [way.parcel for way in ways], self._within(domain, bunches[rows]), 0)
        order = np.argsort(rows.astype(np.uint16), kind="stable")
        which = np.arange(len(ways)).repeat([len(way.chances) for way in ways])[order]
        options, counts = np.array([way.option for way in ways])[which], np.bincount(rows)
        rows = np.flatnonzero(counts)
        counts, first = counts[rows], np.empty(len(order), dtype=np.bool_)
        first[1:] = options[1:] != options[:-1]
        first[np.cumsum(counts) - counts] = True
        chances, blind = np.concatenate([way.chances for way in ways]), np.array([way.blind for way in ways])
        return rows, Edges(counts, targets[order], chances[order], first, blind[which])

    def _outcomes(self, table: Table, keys: Keys, bunches: Numbers) -> Outcomes:
        process, none = table.process, self.conditions.none
        assert process is not None
        images = {bunch: self.image(process, bunch) for bunch in self.bunches.among(bunches)}
        outcomes = list(dict.fromkeys(outcome for image in images.values() for outcome in image))
        if not outcomes:
            return Outcomes(process, {})

        def left_in(outcome: Hashable, bunch: Bunch) -> Bunch:
            return images[bunch].get(outcome, none)

        after = np.array([self.bunches.map(partial(left_in, outcome), bunches) for outcome in outcomes])
        possible, targets = after != NONE, np.full(after.shape, -1, dtype=np.int32)
        parcels = [
            self.folding.take(self.tables.exit(table, outcome), keys[rows], rows)
            for outcome, rows in zip(outcomes, map(np.flatnonzero, possible), strict=True)
        ]
        targets[possible] = self._arrive(table.position.point, parcels, after[possible], process.parts)
        return Outcomes(process, dict(zip(outcomes, targets, strict=True)))

    def _arrive(self, origin: Point, parcels: Sequence[Parcel], bunches: Numbers, changed: int) -> Numbers:
        """The node at which each state of the parcels halts, end to end.

        `changed` has the parts of the condition that the rules may have set.
        """
        self.folding.effort.spend(EDGE, len(bunches) * (1 if self.folding.packing.width <= WORD else WIDE))
        numbered, start = [], 0
        for parcel in parcels:
            numbered.append(parcel._replace(rows=np.arange(start, start := start + len(parcel.rows))))
        targets, live = np.empty(len(bunches), dtype=np.int32), self.folding.live.parts
        for point, keys, rows, _ in self.folding.advance(numbered, origin):
            arriving = bunches[rows]
            if (live[origin] | changed) & ~live[point]:
                arriving = self.bunches.map(partial(self.conditions.narrowed, live[point]), arriving)
            targets[rows] = self.nodes.arrive(point, self.folding.packing.keys(keys), arriving)
        return targets
