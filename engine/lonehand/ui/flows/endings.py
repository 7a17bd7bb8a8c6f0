"""The endings and deeds that any hero has found, and how many are left."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from lonehand.career.chronicles import endings_in, is_renamed, is_same, own_id
from lonehand.career.hall import Hall
from lonehand.career.readers import StoryOf
from lonehand.display.lines import Line, count, line, opening, spoken
from lonehand.saves.record import Chronicle, Found, Known, Record
from lonehand.story.steps import End
from lonehand.story.story import Story
from lonehand.ui.flows.deeds import deeds_found


def endings_page(hall: Hall, bundled: Sequence[Known], story_of: StoryOf) -> Iterator[Line]:
    """An adventure that `story_of` cannot find keeps its endings, but has no total."""
    story_of = cache(story_of)
    met = [
        (
            Known(own_id(id), chronicle.title, chronicle.source),
            chronicle,
            (*record.hero.deeds, *chronicle.deeds),
        )
        for record in hall.heroes() + hall.resting()
        for id, chronicle in record.chronicles.items()
    ]
    others = [*(adventure for adventure, _, _ in met), *bundled, *hall.adventures()]
    known: dict[Known, dict[str, Found]] = {}
    done: dict[Known, set[str]] = {}
    for before, chronicle, deeds in met:
        adventure = _as_now(before, chronicle, others, story_of)
        twins = (each for each in known if is_same(adventure, each) and is_same(each, adventure))
        adventure = next(twins, adventure)
        known.setdefault(adventure, {}).update({found.scene: found for found in chronicle.endings})
        done.setdefault(adventure, set()).update(deeds)
    yield line("banner", "Endings found")
    for adventure, by_scene in known.items():
        yield from _findings(adventure.title, story_of(adventure), by_scene.values(), done[adventure])
    if waiting := [each for each in bundled if not any(is_same(each, met) for met in known)]:
        yield line("heading", "None found yet")
        yield from (line("row", each.title) for each in waiting)


def found_by(reader: Record, story: Story) -> Iterator[Line]:
    """What the reader of a story with no rules has found in it."""
    chronicles = reader.chronicles.values()
    endings = (found for each in chronicles for found in each.endings)
    return _findings("Endings found", story, endings, (deed for each in chronicles for deed in each.deeds))


def _findings(
    title: str, story: Story | None, endings: Iterable[Found], done: Iterable[str]
) -> Iterator[Line]:
    found = endings_in(story, endings) if story else list(endings)
    tally = f"{len(found)} of {_total(story, found)}" if story else count(len(found), "ending", "endings")
    yield line("heading", f"{title}: {tally}")
    for scene, kind, name, _ in found:
        verdict = "" if story and not story.has_rules else f" ({kind})"
        yield line("row", f"{name or opening(spoken(scene))}{verdict}")
    if story:
        yield from deeds_found(story, done)


def _as_now(adventure: Known, chronicle: Chronicle, others: Iterable[Known], story_of: StoryOf) -> Known:
    """One whose file has gone, or has another id now, may be among the others."""
    found = story_of(adventure)
    if found and found.id == adventure.id:
        return adventure
    for other in others:
        story = story_of(other) if other.title == adventure.title else None
        if story and is_renamed(adventure.id, chronicle, story, other.source):
            return other._replace(id=story.id)
    return adventure


def _total(story: Story, found: list[Found]) -> int:
    """The built-in death counts only once it is found, since the story may have no way to it."""
    written = {name for name, step in story.scenes.items() if isinstance(story.steps[step].way, End)}
    return len(
        (written - {story.death} if story.built_in_death else written) | {each.scene for each in found}
    )
