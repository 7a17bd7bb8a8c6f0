"""Which choices of a menu are on offer, learnt for each apart.

A menu reads so much that a game seldom meets it twice with the same bits. Each choice reads little, and few
different sets of them come up.
"""

from lonehand.analysis.first_play.states import States
from lonehand.story.expression import Read, Slot
from lonehand.story.points import Point
from lonehand.story.steps import Choices

Guard = tuple[int, int, dict[int, bool]]
"""A step, the bits that it reads, and whether it is on offer for each value of them."""


class Guards:
    def __init__(self, states: States) -> None:
        self.states, self.engine = states, states.engine
        self._menus: dict[Point, list[Guard] | None] = {}
        self._steps: dict[int, Guard] = {}

    def offered(self, point: Point, state: int) -> tuple[bool, ...] | None:
        """None unless it is a menu that depends on nothing else. Raises `Fault`."""
        if point not in self._menus:
            self._menus[point] = self._of_menu(point)
        if (guards := self._menus[point]) is None:
            return None
        found = []
        for step, mask, known in guards:
            if (on_offer := known.get(state & mask)) is None:
                cursor = self.engine.open(self.states.position(point, state))
                on_offer = known[state & mask] = cursor.on_offer(step)
            found.append(on_offer)
        return tuple(found)

    def _of_menu(self, point: Point) -> list[Guard] | None:
        story = self.engine.story
        if point.stage != "way" or not isinstance(story.steps[point.step].way, Choices) or story.status:
            return None
        edges = self.engine.machine.edges(point)
        steps = [target.step for _, kind, target in edges if kind in ("option", "interrupt")]
        if any(story.steps[step].say or story.steps[step].locked for step in steps):
            return None
        return [self._of_step(step) for step in steps]

    def _of_step(self, number: int) -> Guard:
        if number not in self._steps:
            step = self.engine.story.steps[number]
            tests = [step.condition] if step.condition else []
            tests += [Read(Slot("once", number))] if step.once else []
            self._steps[number] = number, self.states.read_by(tests), {}
        return self._steps[number]
