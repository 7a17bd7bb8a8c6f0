"""The story on a `transitions` machine: points are its states, edges its transitions, `if` their conditions.

A state or a transition is added when it is first needed, so a large book costs nothing up front. States are
named by number and callbacks are never strings, so none of an author's text means anything to the machine.
"""

from functools import partial
from typing import Any

from transitions import Event, EventData, Machine, State, Transition

from lonehand.play.cursor import Cursor
from lonehand.story.edges import Edge, EdgeKind, edges
from lonehand.story.points import Point
from lonehand.story.story import Story


def _on_offer(step: int, cursor: Cursor) -> bool:
    return cursor.on_offer(step)


class _Transition(Transition):
    """It has conditions and no callbacks. Looking for those, and logging it, took most of a move's time."""

    def execute(self, event_data: EventData) -> bool:
        for condition in self.conditions:
            if not condition.check(event_data):
                return False
        model: Any = event_data.model
        model.state = self.dest
        return True


class StoryMachine:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.machine = Machine(model=None, initial=None, auto_transitions=False)
        self._edges: dict[Point, list[Edge]] = {}
        self._wired: dict[tuple[Point, str], tuple[Edge, str]] = {}
        """For each trigger that is on the machine, its first edge and the state that it leaves."""
        self._states: dict[Point, str] = {}
        self._points: dict[str, Point] = {}

    def edges(self, point: Point) -> list[Edge]:
        found = self._edges.get(point)
        if found is None:
            found = self._edges[point] = edges(self.story, point)
        return found

    def fire(self, cursor: Cursor, trigger: str) -> EdgeKind | None:
        """Move the cursor, and give the kind of edge that it took. None if no such edge is open."""
        (_, kind, target), cursor.state = self._wired.get((cursor.point, trigger)) or self._wire(
            cursor.point, trigger
        )
        if kind == "next":
            # Within a step there is nothing to decide, and a transition would double the cost of a turn.
            cursor.point = target
        elif self.machine.events[trigger].trigger(cursor, cursor):
            cursor.point = self._points[cursor.state]
        else:
            return None
        return kind

    def _wire(self, point: Point, trigger: str) -> tuple[Edge, str]:
        ways = self._with_trigger(point, trigger)
        source = "" if ways[0].kind == "next" else self._state(point)
        for _, kind, target in ways if source else ():
            step = self.story.steps[target.step]
            guarded = kind in ("option", "interrupt") and (step.once or step.condition is not None)
            guard: Any = partial(_on_offer, target.step) if guarded else None
            if trigger not in self.machine.events:
                self.machine.events[trigger] = Event(trigger, self.machine)
            self.machine.events[trigger].add_transition(_Transition(source, self._state(target), guard))
        wired = self._wired[point, trigger] = ways[0], source
        return wired

    def _with_trigger(self, point: Point, trigger: str) -> list[Edge]:
        ways = self.edges(point)
        if point.stage == "triggers" and trigger != "next":
            # There may be thousands, and each fires in its turn.
            return [ways[int(trigger.rpartition("_")[2])]]
        return [edge for edge in ways if edge.trigger == trigger]

    def _state(self, point: Point) -> str:
        name = self._states.get(point)
        if name is None:
            name = self._states[point] = str(len(self._states))
            self._points[name] = point
            self.machine.states[name] = State(name)
        return name
