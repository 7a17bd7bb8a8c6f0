"""Every point that a story's edges lead to, whatever its conditions say.

Invariant: a point's number is lower than those of the points that lead to it, as far as loops allow. So
working back in the order of the numbers settles most points at the first visit.
"""

from collections.abc import Iterable, Mapping

from lonehand.analysis.proof.effort import Effort
from lonehand.play.engine import Engine
from lonehand.story.components import components
from lonehand.story.points import Point, paused_fight, scene_at
from lonehand.story.steps import Ask, Choices, Input, Step


def loops(graph: Mapping[int, Iterable[int]]) -> list[list[int]]:
    """The groups of points that can all come round to one another."""
    return [group for group in components(graph) if len(group) > 1 or group[0] in graph[group[0]]]


class Chart:
    def __init__(self, engine: Engine, effort: Effort) -> None:
        self.story, edges = engine.story, engine.machine.edges
        first = engine.opening().point
        self.points: list[Point] = []
        seen, path = {first}, [(first, iter(edges(first)))]
        while path:
            for _, _, point in path[-1][1]:
                if point not in seen:
                    effort.spend(10)
                    seen.add(point)
                    path.append((point, iter(edges(point))))
                    break
            else:
                self.points.append(path.pop()[0])
        self.numbers = {point: number for number, point in enumerate(self.points)}
        self.start = self.numbers[first]
        self.next = [[self.numbers[edge.target] for edge in edges(point)] for point in self.points]
        self.fights = [
            (fight := paused_fight(self.story, each)) and self.numbers[fight] for each in self.points
        ]
        """For each point, that of the fight which is paused there."""
        self.menus = {
            number
            for number, point in enumerate(self.points)
            if point.stage == "way" and isinstance(self.step(number).way, Choices | Ask | Input)
        }
        """Where the story itself asks the player something."""

    def step(self, point: int) -> Step:
        return self.story.steps[self.points[point].step]

    def scene(self, point: int) -> str:
        return scene_at(self.story, self.points[point].step, self.points[point].frames)

    def after(self, points: Iterable[int]) -> set[int]:
        """These points, and all that might follow them."""
        found = set(points)
        waiting = list(found)
        for point in waiting:
            new = set(self.next[point]) - found
            found |= new
            waiting += new
        return found
