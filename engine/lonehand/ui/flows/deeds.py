"""Deeds between adventures, in the words of the adventures that gave them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from lonehand.career.chronicles import own_id
from lonehand.display.lines import Line, line, opening
from lonehand.saves.record import Known, Record
from lonehand.story.steps import Deed
from lonehand.story.story import Story
from lonehand.ui.words.play import deed_words
from lonehand.ui.words.sheet import sheet

StoryOf = Callable[[Known], Story | None]


def deeds_found(story: Story, done: Iterable[str]) -> Iterator[Line]:
    """It counts those that the story both declares and gives, so that all can be found."""
    given = {each.name for step in story.steps for each in step.effects if isinstance(each, Deed)}
    if declared := [deed for deed in story.deeds if deed in given]:
        known = {_id_in(story, deed) for deed in done}
        found = [deed for deed in declared if deed in known]
        yield line("row", f"Deeds: {len(found)} of {len(declared)}")
        yield from (_row(story, deed) for deed in found)


def sheet_between_adventures(record: Record, story_of: StoryOf) -> list[Line]:
    hero = record.hero
    if not hero.deeds:
        return sheet(hero)
    met = (Known(own_id(id), each.title, each.source) for id, each in record.chronicles.items())
    stories = [story for each in met if (story := story_of(each))]
    rows = []
    for deed in hero.deeds:
        story = next((each for each in stories if _id_in(each, deed) in each.deeds), None)
        rows.append(_row(story, _id_in(story, deed) if story else deed))
    # A hero who replays after a rename has the deed under both ids.
    return [*sheet(replace(hero, deeds=())), line("heading", "Deeds"), *dict.fromkeys(rows)]


def _id_in(story: Story, deed: str) -> str:
    return story.renamed.get(("deed", deed), deed)


def _row(story: Story | None, deed: str) -> Line:
    return line("row", opening(deed_words(story, deed)))
