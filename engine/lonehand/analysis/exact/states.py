"""Every state that the search found, and the work on them level by level.

Invariant: each state that does not stop the story enters just one batch.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator

import numpy as np

from lonehand.analysis.conditions import FRESH
from lonehand.analysis.exact.batches import Batch
from lonehand.analysis.exact.columns import Columns
from lonehand.analysis.exact.effort import LOOPED_MOVE, MOVE, STATE
from lonehand.analysis.exact.fans import Edges, Fan, Outcomes
from lonehand.analysis.exact.levels import levels
from lonehand.analysis.exact.nodes import Numbers
from lonehand.analysis.exact.search import NodeSearch
from lonehand.analysis.exact.shapes import RuleShape, StoryShape
from lonehand.analysis.order import Ints, grouped, ints
from lonehand.play.moments import Ending, Fault


def _latest(fans: list[Fan], spread_of: Numbers, kin: Numbers) -> Iterator[Fan]:
    """What counts of each, split by kin. Empties the list as it goes, so that no edge is held twice."""
    fans.reverse()
    while fans:
        fan = fans.pop()
        rows = np.flatnonzero(spread_of[fan.nodes] == fan.spread)
        for _, part in grouped(kin[fan.nodes[rows]]):
            yield fan if len(part) == len(fan.nodes) else fan.only(rows[part])


class States:
    def __init__(self, search: NodeSearch, fans: list[Fan]) -> None:
        nodes, effort, self.meter = search.nodes, search.effort, search.effort.meter
        self.story, self._bunches = search.tables.engine.story, nodes.bunches
        self._columns = columns = Columns(search)
        self.size, self.start = columns.size, int(columns.offsets[0]) + columns.of(columns.kin[0], [FRESH])[0]
        self.count = int(ints([len(bunch) for bunch in self._bunches.all])[nodes.bunch].sum())
        """Those that some game comes to."""
        effort.spend(STATE, self.size)
        spread_of = np.zeros(nodes.count, dtype=np.int32)
        for fan in fans:
            spread_of[fan.nodes] = fan.spread
        fans = list(_latest(fans, spread_of, columns.kin))
        heights, knots = levels(fans, spread_of, self.meter)
        self._stops: list[tuple[Ending | Fault, Fan]] = []
        alike: dict[Hashable, list[Fan]] = defaultdict(list)
        for fan in fans:
            if isinstance(fan.onward, Edges | Outcomes):
                work = knots[fan.spread] if isinstance(fan.onward, Edges) else fan.onward.process
                alike[columns.kin[fan.nodes[0]], fan.domain, work].append(fan)
            else:
                self._stops.append((fan.onward, fan))
        fans.clear()
        self._levels: dict[int, list[tuple[StoryShape | RuleShape, Ints]]] = defaultdict(list)
        for key in list(alike):
            group = alike.pop(key)
            kind = StoryShape if isinstance(group[0].onward, Edges) else RuleShape
            shape = kind(columns, group, self._conditions(group))
            for height, rows in grouped(heights[shape.nodes]):
                self._levels[height].append((shape, rows))
                effort.spend(LOOPED_MOVE if height % 2 else MOVE, shape.moves(rows))

    def stops(self) -> Iterator[tuple[Ending | Fault, Ints]]:
        """Each with some of its states."""
        for stop, fan in self._stops:
            columns = self._columns.of(self._columns.kin[fan.nodes[0]], self._conditions([fan]))
            yield stop, ints(np.add.outer(self._columns.offsets[fan.nodes], columns)).ravel()

    def levels(self, *, forward: bool) -> Iterator[tuple[bool, Iterator[Batch]]]:
        """Each level's batches, after whether they are on loops."""
        for height in sorted(self._levels, reverse=forward):
            yield bool(height % 2), self._batches(height)

    def _batches(self, height: int) -> Iterator[Batch]:
        for shape, rows in self._levels[height]:
            for batch in shape.batches(rows):
                self.meter.tick()
                yield batch

    def _conditions(self, fans: list[Fan]) -> list[int]:
        return sorted(
            frozenset().union(*{bunch for fan in fans for bunch in self._bunches.among(fan.bunches)})
        )
