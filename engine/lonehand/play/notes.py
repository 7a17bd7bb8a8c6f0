"""What a run remembers beside its position, and how events change that."""

from collections.abc import Mapping

from lonehand.play.events import Claimed, DeedDone, Left, Refunded, Varied
from lonehand.rules.events import ChapterBegun, Event, Used

Note = tuple[str, str] | tuple[str, int, int]
"""Something that no rule reads: ("visited", scene), ("deed", name), ("used", Trait or area),
("claimed", Trait or area) within this chapter, or ("shown", step, number) for a paragraph that varies."""


def counts_after(event: Event, notes: Mapping[Note, int]) -> dict[Note, int]:
    """Those of the notes on which the event bears."""

    def added(note: Note, by: int) -> dict[Note, int]:
        return {note: notes.get(note, 0) + by}

    match event:
        case Left(scene):
            return {("visited", scene): 1}
        case DeedDone(name):
            return {("deed", name): 1}
        case Used(name):
            return {("used", name): 1}
        case Varied(_, _, step, number):
            return added(("shown", step, number), 1)
        case Claimed(claim):
            return added(("claimed", claim.name), 1)
        case Refunded(name):
            return added(("claimed", name), -1)
        case ChapterBegun():
            return {note: 0 for note in notes if note[0] == "claimed"}
    return {}
