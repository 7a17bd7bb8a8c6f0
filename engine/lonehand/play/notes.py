"""What a run remembers beside its position, and how events change that."""

from collections.abc import Mapping

from lonehand.play.events import Claimed, DeedDone, Left, Refunded
from lonehand.rules.events import ChapterBegun, Event, Used

Note = tuple[str, str] | tuple[str, int | str, int]
"""Something that no rule reads: ("visited", scene), ("deed", name), ("used", Trait or area),
("claimed", Trait or area) within this chapter, or ("shown", step, number) for a paragraph that varies."""


NOTED = (Left, DeedDone, Used, Claimed, Refunded, ChapterBegun)
"""The events that bear on a note. `variation.py` counts what is shown."""


def counts_after(event: Event, notes: Mapping[Note, int]) -> dict[Note, int]:
    """Those of the notes on which the event bears."""
    match event:
        case Left(scene):
            return {("visited", scene): 1}
        case DeedDone(name):
            return {("deed", name): 1}
        case Used(name):
            return {("used", name): 1}
        case Claimed(claim):
            return _added(notes, ("claimed", claim.name), 1)
        case Refunded(name):
            return _added(notes, ("claimed", name), -1)
        case ChapterBegun():
            return {note: 0 for note in notes if note[0] == "claimed"}
    return {}


def _added(notes: Mapping[Note, int], note: Note, by: int) -> dict[Note, int]:
    return {note: notes.get(note, 0) + by}
