"""The roll that a choice would come to before the next decision, if any."""

from typing import NamedTuple

from lonehand.play.moments import Brink, Choice
from lonehand.play.position import Position
from lonehand.play.stepper import Stand, Stepper
from lonehand.rules.events import unheard
from lonehand.rules.procedure import Outcome, StepAside
from lonehand.rules.situation import Ordeal
from lonehand.story.points import Point
from lonehand.story.story import Story

MOST_ORDEALS = 100
"""Passed on the way. A loop of them may have no end."""
FURTHEST = 12
"""Nodes that are looked at before a choice is taken to be one that may roll."""


class NextRoll(NamedTuple):
    position: Position
    brink: Brink | None
    """None at a `roll`, which no ruleset has a hand in."""
    own: bool
    """It is what the choice is about: one written in it, or the challenge that it goes straight to."""


def rolling_options(stepper: Stepper, point: Point) -> frozenset[str]:
    """The triggers of a menu's options that could come to a rule before anything else, in some state."""

    def may_roll(start: Point) -> bool:
        points, seen = [start], {start}
        for node in map(stepper.program.node, points):
            if node.kind == "rule" or node.dice or len(points) > FURTHEST:
                return True
            targets = (each.target for each in node.commands if each.automatic)
            # A full pack is a decision, and its node has a row for every item.
            onward = [target for target in targets if target not in seen and target.stage != "pack"]
            seen.update(onward)
            points += onward
        return False

    return frozenset(each.trigger for each in stepper.program.node(point).options if may_roll(each.target))


def next_roll(stepper: Stepper, position: Position, choice: Choice) -> NextRoll | None:
    """None where a decision, a `random`, an effect's dice, an ending or a fight's next turn comes first."""
    point, slots, condition, phase, _ = position
    if phase is not None:
        _, condition = stepper.engine.procedure(position).apply(phase, condition, StepAside(), unheard)
        point = point._replace(stage="actions")
    story, stand, direct = stepper.program.story, stepper.stand(point), True
    take = stand.takes[stand.compiled.indexes[choice.trigger]]
    for _ in range(MOST_ORDEALS):
        arrival = stepper.follow(take, slots, condition)
        at, slots, condition, _ = arrival
        if not isinstance(at, Stand) or at.point.stage == "resume":
            break
        breaks = (each.target.step for each in arrival.commands if each.kind == "interrupt")
        direct = direct and all(step == choice.step for step in breaks)
        inside = _is_in(story, at.point.step, choice.step)
        if at.compiled.node.dice and story.steps[at.point.step].key == "roll":
            return NextRoll(Position(at.point, slots, condition), None, inside or direct)
        if at.kind != "rule":
            break
        brink = at.compiled.call.brink(slots, condition)
        if not isinstance(brink.situation, Ordeal):
            return NextRoll(Position(at.point, slots, condition), brink, inside or direct)
        outcome, after = brink.procedure.begin(condition, unheard)
        if not isinstance(outcome, Outcome):
            return NextRoll(Position(at.point, slots, condition), brink, inside)
        direct = direct and (inside or brink.situation.kind not in ("rest", "chapter"))
        take, condition = at.takes[at.compiled.index_of(outcome)], after
    return None


def _is_in(story: Story, step: int | None, outer: int) -> bool:
    while step is not None and step != outer:
        step = story.steps[step].parent
    return step is not None
