"""Moving a cursor along an edge, with all that the story notes and reports on the way."""

from lonehand.play.cursor import Cursor
from lonehand.play.events import Entered, Left, Reached
from lonehand.play.machine import StoryMachine
from lonehand.story.expression import Slot
from lonehand.story.points import paused_fight, scene_at


def follow(machine: StoryMachine, cursor: Cursor, trigger: str) -> bool:
    """False if no edge with this trigger is open."""
    source = cursor.point
    kind = machine.fire(cursor, trigger)
    if kind is None or kind == "next":
        return kind is not None
    if cursor.condition.paused and not paused_fight(cursor.story, cursor.point):
        cursor.condition = cursor.condition._replace(paused=None)
    if kind in ("go", "menu", "call", "return", "die"):
        scene = scene_at(cursor.story, source.step, source.frames)
        cursor.put(Slot("visited", scene), True)
        cursor.tell(Left(scene))
    if kind not in ("menu", "again"):
        if cursor.story.steps[cursor.step].once:
            cursor.put(Slot("once", cursor.step), True)
        announce(cursor)
    return True


def announce(cursor: Cursor) -> None:
    step = cursor.story.steps[cursor.step]
    cursor.tell(Reached(cursor.step))
    if step.key == "scenes":
        cursor.tell(Entered(cursor.scene, cursor.fill(step.title)))
