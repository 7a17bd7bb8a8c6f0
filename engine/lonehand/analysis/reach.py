"""Stage 4: every state that a game can come to.

A node is a point with one value of its live slots, and holds the set of conditions that reach it:

    conditions(node) = the union, over the exits that lead to it, of the image of conditions(source)

Invariant: a node whose set has grown since it was last spread is in `dirty`. When none is, all are whole.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from lonehand.analysis.budget import Meter
from lonehand.analysis.conditions import FRESH, Bunch
from lonehand.analysis.liveness import Liveness
from lonehand.analysis.tables import Exit, Table, Tables
from lonehand.play.position import Position
from lonehand.story.points import Point

ROUNDS = 100
"""Spent in one act before the later ones get a turn, so that an endless counter cannot hide them."""
CHUNK = 20_000
"""The most nodes handled between two ticks of the meter."""


class Link(NamedTuple):
    """One outcome of a table, for one set of conditions, with all that is not live after it blanked."""

    table: Table
    outcome: Hashable
    exit: Exit
    after: Bunch


class Visit(NamedTuple):
    """A node at one moment of the search. It remembers why it grew, so that a way to it can be told."""

    bits: int
    conditions: Bunch
    earlier: "Visit | None"
    source: "Visit | None"
    link: Link | None


class Reach:
    def __init__(self, tables: Tables, live: Liveness, meter: Meter, opening: Position) -> None:
        self.tables, self.live, self.meter = tables, live, meter
        self.conditions = tables.conditions
        self.start, self.first = opening.point, opening.slots & live.slots[opening.point]
        self.seen: dict[Point, dict[int, Visit]] = defaultdict(dict)
        self.seen[self.start][self.first] = Visit(
            self.first, self.conditions.bunch([FRESH]), None, None, None
        )
        self.dirty: dict[Point, set[int]] = defaultdict(set)
        self.dirty[self.start].add(self.first)
        self.stops: dict[Table, Visit] = {}
        """The tables reached that end the story or fail, each with the first visit to it."""
        self.steps = {self.start.step}
        """Those that some game begins."""
        self.links = cache(self._links)

    @property
    def complete(self) -> bool:
        return not any(self.dirty.values())

    @property
    def states(self) -> int:
        return sum(len(visit.conditions) for nodes in self.seen.values() for visit in nodes.values())

    def explore(self) -> None:
        """Raises `Spent`, leaving all that it has found true."""
        planned = {point for act in self.live.acts for point in act}
        while not self.complete:
            for act in self.live.acts:
                for _ in range(ROUNDS):
                    if not sum(map(self._spread, act)):
                        break
            for point in [point for point in self.dirty if point not in planned]:
                self._spread(point)

    def retreat(self) -> None:
        """Put the latest nodes back among those not spread, so that the rest can be examined in less time."""
        for point, nodes in self.seen.items():
            self.dirty[point].update(islice(nodes, max(ROUNDS, len(nodes) // 4), None))

    def alike(self, point: Point, nodes: Iterable[int]) -> Iterator[tuple[Table, Bunch, list[Visit]]]:
        """The nodes, in groups that share a table and the conditions that it holds for."""
        here, reads = self.seen[point], self.tables.reads(point)
        groups = defaultdict(list)
        for bits in nodes:
            visit = here[bits]
            groups[bits & reads, visit.conditions].append(visit)
        for (key, bunch), visits in groups.items():
            for table in self.tables.at(point, key, bunch):
                if mine := table.within(bunch):
                    for start in range(0, len(visits), CHUNK):
                        self.meter.tick()
                        yield table, mine, visits[start : start + CHUNK]

    def link(self, table: Table, outcome: Hashable, bunch: Bunch) -> Link | None:
        """None if none of these conditions can come to that outcome of the table."""
        links = self.links(table, table.within(bunch))
        return next((link for link in links if link.outcome == outcome), None)

    def _links(self, table: Table, bunch: Bunch) -> list[Link]:
        links = []
        for outcome, after in table.process.image(bunch).items() if table.process else ():
            point, keep, put, steps = self.tables.exit(table, outcome)
            self.steps.update(steps)
            slots, parts = self.live.slots[point], self.live.parts[point]
            leaving = Exit(point, self.live.shared(keep & slots), put & slots, steps)
            links.append(Link(table, outcome, leaving, self.conditions.narrowed(parts, after)))
        return links

    def _spread(self, point: Point) -> bool:
        nodes = self.dirty.get(point)
        if not nodes:
            return False
        self.dirty[point] = set()
        try:
            for table, bunch, visits in self.alike(point, nodes):
                if table.stop is not None:
                    self.stops.setdefault(table, visits[0])
                for link in self.links(table, bunch):
                    self._carry(link, visits)
        except BaseException:
            self.dirty[point] |= nodes
            raise
        return True

    def _carry(self, link: Link, visits: list[Visit]) -> None:
        (point, keep, put, _), after, union = link.exit, link.after, self.conditions.union
        there, dirty = self.seen[point], self.dirty[point]
        for visit in visits:
            bits = visit.bits & keep | put
            old = there.get(bits)
            if old is None:
                grown = after
            elif old.conditions is after or (grown := union(old.conditions, after)) is old.conditions:
                continue
            there[bits] = Visit(bits, grown, old, visit, link)
            dirty.add(bits)
