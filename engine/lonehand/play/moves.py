"""Moving a cursor along an edge, with all that the story notes and reports on the way."""

from lonehand.play.cursor import Cursor
from lonehand.play.events import Entered, Left, Reached
from lonehand.play.machine import StoryMachine
from lonehand.story.expression import Slot
from lonehand.story.points import paused_fight, scene_at

LEAVING = frozenset({"go", "menu", "call", "return", "die"})


def follow(machine: StoryMachine, cursor: Cursor, trigger: str) -> bool:
    """False if no edge with this trigger is open."""
    source = cursor.point
    kind = machine.fire(cursor, trigger)
    if kind is None or kind == "next":
        return kind is not None
    story, point = cursor.story, cursor.point
    if cursor.condition.paused and not paused_fight(story, point):
        cursor.condition = cursor.condition._replace(paused=None)
    if kind in LEAVING:
        scene = story.steps[source.step].scene or scene_at(story, source.step, source.frames)
        if story.asked:
            cursor.put(Slot("visited", scene), True)
        cursor.tell(Left(scene))
    if kind != "menu" and kind != "again":
        if story.steps[point.step].once:
            cursor.put(Slot("once", point.step), True)
        announce(cursor)
    return True


def announce(cursor: Cursor) -> None:
    number = cursor.point.step
    step = cursor.story.steps[number]
    cursor.tell(Reached(number))
    if step.parent is None and step.scene is not None:
        cursor.tell(Entered(step.scene, cursor.fill(step.title) if step.title else ""))
