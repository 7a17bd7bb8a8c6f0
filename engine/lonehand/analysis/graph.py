"""Stage 5: the nodes that were reached, numbered, with their edges as arrays.

Invariant: a node has an edge for an outcome only if one of its conditions can come to that outcome. A node
that the search had yet to spread has no edges, and is listed in `frontier`.
"""

from collections.abc import Hashable
from itertools import count
from typing import NamedTuple

import numpy as np

from lonehand.analysis.conditions import Bunch
from lonehand.analysis.order import ints
from lonehand.analysis.reach import Link, Reach, Visit
from lonehand.analysis.tables import Table
from lonehand.story.points import Point


class Group(NamedTuple):
    """Nodes that share a table and its conditions, and for each of its links the nodes that they lead to."""

    table: Table
    conditions: Bunch
    nodes: list[int]
    targets: dict[Hashable, list[int]]


class Graph:
    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self.points: list[Point] = [point for point, nodes in reach.seen.items() if nodes]
        self.visits: list[Visit] = [visit for point in self.points for visit in reach.seen[point].values()]
        self.point_of = np.repeat(np.arange(len(self.points)), [len(reach.seen[p]) for p in self.points])
        """For each node, the place of its point in `points`."""
        counter = count()
        numbers = {point: dict(zip(reach.seen[point], counter, strict=False)) for point in self.points}
        self.start = numbers[reach.start][reach.first]
        self.frontier = [numbers[point][bits] for point, nodes in reach.dirty.items() for bits in nodes]
        self.groups: list[Group] = []
        self.links: list[tuple[Link, Bunch]] = []
        """Each with the conditions that it was made for."""
        sources: list[int] = []
        targets: list[int] = []
        lengths = []
        for point, here in numbers.items():
            dirty = reach.dirty.get(point, ())
            for table, bunch, visits in reach.alike(point, (bits for bits in here if bits not in dirty)):
                group = Group(table, bunch, [here[visit.bits] for visit in visits], {})
                self.groups.append(group)
                for link in reach.links(table, bunch):
                    there, (_, keep, put, _) = numbers[link.exit.point], link.exit
                    group.targets[link.outcome] = [there[visit.bits & keep | put] for visit in visits]
                    sources += group.nodes
                    targets += group.targets[link.outcome]
                    self.links.append((link, bunch))
                    lengths.append(len(visits))
        self.sources, self.targets = ints(sources), ints(targets)
        self.link_of = np.repeat(np.arange(len(lengths)), ints(lengths))
        """For each edge, its place in `links`."""

    def __len__(self) -> int:
        return len(self.visits)

    def point(self, node: int) -> Point:
        return self.points[int(self.point_of[node])]
