"""What can still matter at each point.

    live(p) = reads(p) + (live(q) for each q that may follow p) - writes(p)

Two states that agree on what is live have the same future. So every other slot, and every other part of the
hero's condition, can be blanked, and the states become one.
"""

from collections import defaultdict
from heapq import heapify, heappop, heappush

from lonehand.analysis.budget import Meter
from lonehand.analysis.order import grouped, ints, put_in_order
from lonehand.analysis.tables import Tables
from lonehand.story.points import Point


class Liveness:
    def __init__(self, tables: Tables, meter: Meter) -> None:
        self.slots: dict[Point, int] = defaultdict(int)
        self.parts: dict[Point, int] = defaultdict(int)
        self._masks: dict[int, int] = {}
        self._next: dict[Point, list[Point]] = {}
        points = self._walk(tables, meter)
        number = {point: place for place, point in enumerate(points)}
        sources = ints([number[point] for point in points for _ in self._next[point]])
        targets = ints([number[after] for point in points for after in self._next[point]])
        order = put_in_order(len(points), sources, targets, meter)
        acts = grouped(-order.level * len(points) + order.component)
        self.acts = [[points[place] for place in group] for _, group in acts]
        """Every point, in groups that the story goes through in order and never comes back to."""
        earlier: list[list[int]] = [[] for _ in points]
        for source, target in zip(sources.tolist(), targets.tolist(), strict=True):
            earlier[target].append(source)
        self._solve(tables, meter, points, earlier)

    def shared(self, mask: int) -> int:
        """The one copy of a mask. In a long book each is thousands of bytes, and most are alike."""
        return self._masks.setdefault(mask, mask)

    def _walk(self, tables: Tables, meter: Meter) -> list[Point]:
        """Every point that might be reached, each before those it leads to, as far as loops allow."""
        start = tables.engine.opening().point
        self._next[start] = _successors(tables, start)
        path, finished = [(start, iter(self._next[start]))], []
        while path:
            meter.tick()
            point = next((point for point in path[-1][1] if point not in self._next), None)
            if point is None:
                finished.append(path.pop()[0])
            else:
                self._next[point] = _successors(tables, point)
                path.append((point, iter(self._next[point])))
        return finished[::-1]

    def _solve(self, tables: Tables, meter: Meter, points: list[Point], earlier: list[list[int]]) -> None:
        # Laps from the last point to the first. What changes behind the sweep waits for the next lap.
        queue = [(0, -place) for place in range(len(points))]
        heapify(queue)
        queued = set(range(len(points)))
        while queue:
            meter.tick()
            lap, place = heappop(queue)
            queued.remove(-place)
            if self._update(tables, points[-place]):
                for other in set(earlier[-place]) - queued:
                    queued.add(other)
                    heappush(queue, (lap + (other >= -place), -other))

    def _update(self, tables: Tables, point: Point) -> bool:
        footprint, slots, parts = tables.footprint(point), 0, 0
        for after in self._next[point]:
            slots |= self.slots[after]
            parts |= self.parts[after]
        if not footprint.idle or footprint.writes & slots:
            slots = slots & ~footprint.writes | footprint.reads
            parts = parts & ~footprint.clears | footprint.parts
        if (slots, parts) == (self.slots[point], self.parts[point]):
            return False
        self.slots[point], self.parts[point] = self.shared(slots), parts
        return True


def _successors(tables: Tables, point: Point) -> list[Point]:
    return [edge.target for edge in tables.engine.machine.edges(point)]
