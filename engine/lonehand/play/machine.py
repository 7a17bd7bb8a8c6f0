"""The story on a `transitions` machine: steps are its states, ways on its triggers and `if` its conditions.

A state or a transition is added when it is first needed, so a large book costs nothing up front. States are
named by number and callbacks are never strings, so none of an author's text means anything to the machine.
"""

from collections.abc import Callable
from functools import partial

from transitions import Machine

from lonehand.play.cursor import Cursor
from lonehand.play.position import landing
from lonehand.story.edges import Edge, edges
from lonehand.story.story import Story

Guard = Callable[[Cursor], bool]


def _on_offer(step: int, cursor: Cursor) -> bool:
    return cursor.on_offer(step)


def _opened_by(frames: tuple[int, ...], cursor: Cursor) -> bool:
    return cursor.frames[-len(frames) :] == frames


class StoryMachine:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.machine = Machine(model=None, initial=None, auto_transitions=False)
        self._edges: dict[int, list[Edge]] = {}
        self._wired: set[tuple[int, str]] = set()

    def edges(self, step: int) -> list[Edge]:
        if step not in self._edges:
            self._edges[step] = edges(self.story, step)
        return self._edges[step]

    def fire(self, cursor: Cursor, trigger: str) -> Edge | None:
        """Move the cursor, and give the edge that it took. None if no such edge is open."""
        step, frames = cursor.step, cursor.frames
        ways = [edge for edge in self.edges(step) if edge.trigger == trigger]
        point = landing(self.story, step, frames, ways[0])
        if point is None:
            return None
        framed = ways[0].target is None
        # Each frame has a trigger of its own, or a book's every menu would be tried in turn.
        closing = frames[len(point.frames) :] if framed else ()
        name = f"{trigger}_{closing}" if framed else trigger
        if (step, name) not in self._wired:
            self._wired.add((step, name))
            for edge in ways:
                target = point.step if edge.target is None else edge.target
                guards: list[Guard] = [partial(_opened_by, closing)] if framed else []
                if edge.kind in ("option", "interrupt"):
                    guards.append(partial(_on_offer, target))
                self._wire(name, step, target, guards)
        if not self.machine.events[name].trigger(cursor, cursor):
            return None
        cursor.stage, cursor.frames, cursor.phase = point.stage, point.frames, None
        return ways[0]

    def _wire(self, name: str, source: int, target: int, guards: list[Guard]) -> None:
        for state in (str(source), str(target)):
            if state not in self.machine.states:
                self.machine.add_states(state)
        self.machine.add_transition(name, str(source), str(target), conditions=[*guards])
