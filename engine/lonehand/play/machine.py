"""The story on a `transitions` machine: points are its states, edges its transitions, `if` their conditions.

A state or a transition is added when it is first needed, so a large book costs nothing up front. States are
named by number and callbacks are never strings, so none of an author's text means anything to the machine.
"""

from functools import partial

from transitions import Machine

from lonehand.play.cursor import Cursor
from lonehand.story.edges import Edge, EdgeKind, edges
from lonehand.story.points import Point
from lonehand.story.story import Story


def _on_offer(step: int, cursor: Cursor) -> bool:
    return cursor.on_offer(step)


class StoryMachine:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.machine = Machine(model=None, initial=None, auto_transitions=False)
        self._edges: dict[Point, list[Edge]] = {}
        self._wired: dict[tuple[Point, str], Edge] = {}
        """The first edge of each trigger that is on the machine."""
        self._states: dict[Point, str] = {}
        self._points: dict[str, Point] = {}

    def edges(self, point: Point) -> list[Edge]:
        found = self._edges.get(point)
        if found is None:
            found = self._edges[point] = edges(self.story, point)
        return found

    def fire(self, cursor: Cursor, trigger: str) -> EdgeKind | None:
        """Move the cursor, and give the kind of edge that it took. None if no such edge is open."""
        point = cursor.point
        edge = self._wired.get((point, trigger)) or self._wire(point, trigger)
        if edge.kind == "next":
            # Within a step there is nothing to decide, and a transition would double the cost of a turn.
            cursor.point = edge.target
            return edge.kind
        cursor.state = self._states[point]
        if not self.machine.events[trigger].trigger(cursor, cursor):
            return None
        cursor.point = self._points[cursor.state]
        return edge.kind

    def _wire(self, point: Point, trigger: str) -> Edge:
        ways = [edge for edge in self.edges(point) if edge.trigger == trigger]
        for _, kind, target in ways:
            if kind != "next":
                guards = [partial(_on_offer, target.step)] if kind in ("option", "interrupt") else []
                self.machine.add_transition(
                    trigger, self._state(point), self._state(target), conditions=[*guards]
                )
        self._wired[point, trigger] = ways[0]
        return ways[0]

    def _state(self, point: Point) -> str:
        name = self._states.get(point)
        if name is None:
            name = self._states[point] = str(len(self._states))
            self._points[name] = point
            self.machine.add_states(name)
        return name
