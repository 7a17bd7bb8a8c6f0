"""Deeds between adventures, in the words of the adventures that gave them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from lonehand.career.chronicles import own_id
from lonehand.career.readers import StoryOf
from lonehand.display.lines import Line, line
from lonehand.play.belongings import deed_texts
from lonehand.rules.hero import Hero
from lonehand.saves.record import Known, Record
from lonehand.story.story import Story
from lonehand.ui.words.sheet import deed_row


def deeds_found(story: Story, done: Iterable[str]) -> Iterator[Line]:
    """It counts those that the story both declares and gives, so that all can be found."""
    given = set(story.deeds_given)
    if declared := [deed for deed in story.deeds if deed in given]:
        known = {story.deed_now(deed) for deed in done}
        found = [deed for deed in declared if deed in known]
        yield line("row" if story.has_rules else "heading", f"Deeds: {len(found)} of {len(declared)}")
        yield from (deed_row(deed, story.deeds[deed]) for deed in found)


def with_deeds_in_words(record: Record, story_of: StoryOf) -> Hero:
    """The hero, with each deed as it now reads in the adventures that they have met and that can be found."""
    met = (Known(own_id(id), each.title, each.source) for id, each in record.chronicles.items())
    stories = filter(None, map(story_of, met)) if record.hero.deeds else ()
    return replace(record.hero, deed_texts=tuple(deed_texts(record.hero, stories).items()))


def with_old_deeds_in_words(record: Record, story_of: StoryOf) -> Hero:
    """For use in play, it reads only the adventures finished under formats 1 and 2, which kept no words."""
    old = {
        id: each
        for id, each in record.chronicles.items()
        if each.survived and not any(end.words for end in each.endings)
    }
    return with_deeds_in_words(record._replace(chronicles=old), story_of)
