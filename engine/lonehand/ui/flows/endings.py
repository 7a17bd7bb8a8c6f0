"""The endings that any hero has found, and how many are left."""

from collections.abc import Callable, Iterable, Iterator

from lonehand.career.chronicles import endings_in, is_same, own_id
from lonehand.career.hall import Hall
from lonehand.display.lines import Line, count, line, opening, spoken
from lonehand.saves.record import Found, Known
from lonehand.story.steps import End
from lonehand.story.story import Story


def endings_page(
    hall: Hall, bundled: Iterable[Known], story_of: Callable[[Known], Story | None]
) -> Iterator[Line]:
    """An adventure that `story_of` cannot find keeps its endings, but has no total."""
    known: dict[Known, dict[str, Found]] = {}
    for record in hall.heroes() + hall.resting():
        for id, (title, _, endings, source) in record.chronicles.items():
            adventure = Known(own_id(id), title, source)
            twins = (each for each in known if is_same(adventure, each) and is_same(each, adventure))
            known.setdefault(next(twins, adventure), {}).update({found.scene: found for found in endings})
    yield line("banner", "Endings found")
    for adventure, by_scene in known.items():
        story, title = story_of(adventure), adventure.title
        found = endings_in(story, by_scene.values()) if story else list(by_scene.values())
        tally = f"{len(found)} of {_total(story, found)}" if story else count(len(found), "ending")
        yield line("heading", f"{title}: {tally}")
        yield from (line("row", f"{name or opening(spoken(scene))} ({kind})") for scene, kind, name in found)
    if waiting := [each for each in bundled if not any(is_same(each, met) for met in known)]:
        yield line("heading", "None found yet")
        yield from (line("row", each.title) for each in waiting)


def _total(story: Story, found: list[Found]) -> int:
    """The built-in death counts only once it is found, since the story may have no way to it."""
    written = {name for name, step in story.scenes.items() if isinstance(story.steps[step].way, End)}
    return len(
        (written - {story.death} if story.built_in_death else written) | {each.scene for each in found}
    )
