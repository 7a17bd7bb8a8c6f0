"""A story with no rules is saved as a hero is. Each such story has a reader of its own."""

from collections.abc import Callable
from itertools import count

from lonehand.career.chronicles import id_of, met_by, own_id
from lonehand.career.hall import Hall
from lonehand.saves.record import Known, Record, Save
from lonehand.story.story import Story

StoryOf = Callable[[Known], Story | None]


def reads(record: Record, adventure: Known) -> bool:
    return record.hero.is_reader and any(each.id == id_of(record, adventure) for each in met_by(record))


def reader_of(hall: Hall, adventure: Known, story_of: StoryOf) -> Record | None:
    """If the story has been renamed, it is one whose own has gone, and had this title or this file."""
    readers = [record for record in hall.heroes() if record.hero.is_reader]

    def was(before: Known) -> bool:
        if before.title != adventure.title and before.source != adventure.source:
            return False
        still = story_of(before._replace(id=own_id(before.id)))
        return still is None or still.id != own_id(before.id)

    found = [record for record in readers if reads(record, adventure)]
    return next(iter(found or [record for record in readers if all(map(was, met_by(record)))]), None)


def doubtful(record: Record, adventure: Known) -> Known | None:
    """The story that this reader has read, where only they can say whether it is this one renamed."""
    others = (
        each for each in met_by(record) if (each.title, each.source) != (adventure.title, adventure.source)
    )
    return None if reads(record, adventure) else next(others, None)


def ready_reader(hall: Hall, story: Story, record: Record | None) -> Record:
    """A new one, or else this one, who goes by the story's title as it is now."""
    name = free_name(hall, story, record)
    return hall.rename(record, name) if record else hall.add(Save(Record(story.heroes[0], "")), name)


def free_name(hall: Hall, story: Story, reader: Record | None) -> str:
    """It is numbered where two stories have one title."""
    names = (f"{story.heroes[0].name} {number}".removesuffix(" 1") for number in count(1))
    return next(name for name in names if not hall.holder(name, but=reader.key if reader else ""))
