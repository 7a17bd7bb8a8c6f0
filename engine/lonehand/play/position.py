"""Where a game stands, in three hashable parts, and how a move along an edge changes the first."""

from typing import NamedTuple

from lonehand.rules.condition import Condition, Phase
from lonehand.story.edges import Edge
from lonehand.story.steps import Call
from lonehand.story.story import Story


class Point(NamedTuple):
    step: int
    stage: int = 0
    """The number of the next effect, and after the last one the way on. One later still are a menu's
    choices, once its triggers have had their turn, and the asides of a paused fight."""
    frames: tuple[int, ...] = ()
    """Outermost first, the steps whose calls are open, and at most one menu or fight that was interrupted."""
    phase: Phase | None = None
    """How far the rules have got with this stage, if they have begun."""


class Position(NamedTuple):
    point: Point
    slots: int
    condition: Condition


def interrupted(story: Story, frames: tuple[int, ...]) -> int | None:
    """The step that a trigger or an anytime choice broke in on, if one is running."""
    return next((frame for frame in frames if not isinstance(story.steps[frame].way, Call)), None)


def scene_at(story: Story, step: int, frames: tuple[int, ...]) -> str:
    """The scene that the story is in. An interruption happens in the scene that it broke in on."""
    outer = interrupted(story, frames) if story.steps[step].scene is None else None
    return story.steps[step if outer is None else outer].scene or story.start


def landing(story: Story, step: int, frames: tuple[int, ...], edge: Edge) -> Point | None:
    """Where an edge out of `step` leads. None if these frames close it."""
    kind, target = edge.kind, edge.target
    if target is None:
        for depth in reversed(range(len(frames))):
            frame = story.steps[frames[depth]]
            if kind == "resume":
                return Point(frames[depth], len(frame.effects), frames[:depth])
            if isinstance(frame.way, Call):
                return Point(frame.way.then, 0, frames[:depth])
        return None
    if kind == "interrupt" and interrupted(story, frames) is not None:
        return None
    if kind in ("call", "interrupt"):
        frames += (step,)
    elif kind == "die" or (kind in ("go", "menu") and story.steps[step].scene is None):
        frames = ()
    return Point(target, len(story.steps[target].effects) if kind in ("menu", "again") else 0, frames)
