"""Which choices could come to a roll before the next decision. Only those are tried, to find their chance."""

from lonehand.play.machine import StoryMachine
from lonehand.story.points import Point
from lonehand.story.steps import Ask, Challenge, Choices, Input, Random, Undergo

MOST_POINTS = 40
"""Past this many, a choice is taken to be one that could."""


class Lookahead:
    def __init__(self, machine: StoryMachine) -> None:
        self.machine, self.steps = machine, machine.story.steps
        self._known: dict[Point, frozenset[str]] = {}

    def rolling(self, point: Point) -> frozenset[str]:
        """The triggers of those choices, at a menu."""
        found = self._known.get(point)
        if found is None:
            edges = self.machine.edges(point)
            found = self._known[point] = frozenset(
                edge.trigger for edge in edges if self._may_roll(edge.target)
            )
        return found

    def _may_roll(self, start: Point) -> bool:
        points = [start]
        for point in points:
            step = self.steps[point.step]
            next_up = step.effects[point.which] if point.stage == "effect" else step.way
            if len(points) > MOST_POINTS or isinstance(next_up, Undergo | Challenge):
                return True
            waits = point.stage == "way" and isinstance(next_up, Choices | Ask | Input | Random)
            for edge in self.machine.edges(point):
                if (not waits or edge.trigger == "otherwise") and edge.target not in points:
                    points.append(edge.target)
        return False
