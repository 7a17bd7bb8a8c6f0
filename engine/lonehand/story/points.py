"""Where in a story a game can stand."""

from typing import Literal, NamedTuple

from lonehand.rules.situation import Fight
from lonehand.story.steps import Call, Challenge, Choices, Step
from lonehand.story.story import Story

Stage = Literal[
    "effect",  # one of the step's effects is next
    "weigh",  # after them, the hero may be holding too much
    "pack",  # while they do, they pick something to leave
    "triggers",  # before a menu, they have their turn
    "muster",  # before a fight, its foes' Health is worked out, and its rounds start at 1
    "way",  # the way on; a challenge stays here while the rules run
    "actions",  # a fight is paused, for the hero to pick what to do with their action
    "events",  # a fight is paused between rounds, and one of its events has its turn
    "next_round",  # after the events, the round is counted
    "resume",  # a paused fight is taken up again
    "over",  # a fight has ended, and what its outcomes will ask about it is noted
    "stalemate",  # a fight that nothing can end; only analysis stands here
]
Frames = tuple[int, ...]
"""Outermost first, the steps whose calls are open, and at most one menu or fight that was interrupted."""


class Point(NamedTuple):
    step: int
    stage: Stage
    which: int = 0
    """The index of the effect, event or outcome. At a `pack`, 1 more than that of any `Exit` that waits."""
    frames: Frames = ()


def start_of(story: Story, step: int, frames: Frames = ()) -> Point:
    if story.steps[step].effects:
        return Point(step, "effect", 0, frames)
    if may_start_overfull(story, step):
        return Point(step, "weigh", 0, frames)
    return after_effects(story, step, frames)


def may_start_overfull(story: Story, step: int) -> bool:
    """This is the first scene, and a hero can come to it with more than the `pack` holds."""
    if story.pack is None or step != story.scenes.get(story.start):
        return False
    at_hand = [item for item in story.items.values() if item.weight and (item.carried or item.keepsake)]
    return len(at_hand) > story.pack


def after_effects(story: Story, step: int, frames: Frames = ()) -> Point:
    way = story.steps[step].way
    if isinstance(way, Choices) and story.triggers and interrupted(story, frames) is None:
        return Point(step, "triggers", 0, frames)
    return Point(
        step,
        "muster" if isinstance(way, Challenge) and (way.healths or counts_rounds(story, way)) else "way",
        0,
        frames,
    )


def counts_rounds(story: Story, way: Challenge) -> bool:
    return isinstance(way.situation, Fight) and max(way.last_round.shown, story.last_round.shown) > 1


def interrupted(story: Story, frames: Frames) -> int | None:
    """The step that a trigger or an anytime choice broke in on, if one is running."""
    for frame in frames:
        if not isinstance(story.steps[frame].way, Call):
            return frame
    return None


def scene_at(story: Story, step: int, frames: Frames) -> str:
    """The scene that the story is in. An interruption happens in the scene that it broke in on."""
    outer = interrupted(story, frames) if story.steps[step].scene is None else None
    return story.steps[step if outer is None else outer].scene or story.start


def fight_at(step: Step) -> Fight | None:
    way = step.way
    return way.situation if isinstance(way, Challenge) and isinstance(way.situation, Fight) else None


def paused_fight(story: Story, point: Point) -> Point | None:
    """The point of the fight that is paused while the story stands here."""
    number, stage, _, frames = point
    if stage in ("actions", "events", "next_round", "resume", "over"):
        return Point(number, "way", 0, frames)
    if (fight := story.steps[number].fight) is not None:
        return Point(fight, "way", 0, frames)
    if frames and fight_at(story.steps[frames[-1]]):
        return Point(frames[-1], "way", 0, frames[:-1])
    return None


def challenge_at(story: Story, step: int) -> Challenge:
    way = story.steps[step].way
    assert isinstance(way, Challenge)
    return way
