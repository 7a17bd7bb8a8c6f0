"""The endings that any hero has found, and how many are left."""

from collections.abc import Callable, Iterator

from lonehand.career.hall import Hall
from lonehand.career.record import Found
from lonehand.story.steps import End
from lonehand.story.story import Story
from lonehand.ui.lines import Line, count, line, opening, spoken


def endings_page(hall: Hall, story_of: Callable[[str], Story | None]) -> Iterator[Line]:
    """`story_of` finds an adventure by its id. One that is gone keeps its endings, but has no total."""
    known: dict[str, tuple[str, dict[str, Found]]] = {}
    for record in hall.heroes() + hall.resting():
        for id, (title, _, endings) in record.chronicles.items():
            known.setdefault(id, (title, {}))[1].update({ending.scene: ending for ending in endings})
    yield line("banner", "Endings found")
    if not known:
        yield line("prose", "None yet.")
    for id, (title, by_scene) in known.items():
        story = story_of(id)
        found = hall.endings(story) if story else list(by_scene.values())
        tally = f"{len(found)} of {_total(story, found)}" if story else count(len(found), "ending")
        yield line("heading", f"{title}: {tally}")
        yield from (line("row", f"{name or opening(spoken(scene))} ({kind})") for scene, kind, name in found)


def _total(story: Story, found: list[Found]) -> int:
    """The built-in death counts only once it is found, since the story may have no way to it."""
    written = {name for name, step in story.scenes.items() if isinstance(story.steps[step].way, End)}
    return len(
        (written - {story.death} if story.built_in_death else written) | {each.scene for each in found}
    )
