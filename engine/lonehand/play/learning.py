"""What the player has learnt of a story by playing it. No rule reads it."""

from collections.abc import Iterable, Iterator
from typing import Literal
from zlib import crc32

from lonehand.play.events import Entered, Pieced, Reached, Told, Varied
from lonehand.play.moments import Menu
from lonehand.rules.events import Event
from lonehand.story.story import Story
from lonehand.story.text import Template

Lesson = tuple[Literal["reached", "offered", "read"], int]
"""A step that was `reached`, such as a choice or an outcome; a choice with an `if` that was `offered`; or the
digest of a paragraph that was `read`. Scenes are among the run's notes instead."""


def reading(text: str) -> Lesson:
    """A paragraph is the same one whatever figures are filled into it."""
    return "read", crc32(text.encode(errors="replace").translate(None, b"0123456789"))


def varies(title: Template) -> bool:
    return not all(isinstance(part, str) for part in title)


def from_events(story: Story, events: Iterable[Event]) -> Iterator[Lesson]:
    """A paragraph that varies is one paragraph, whichever entry it shows."""
    for event in events:
        if isinstance(event, Told):
            yield reading(event.text)
        elif isinstance(event, Varied):
            yield reading(f"{event.varies}{event.entries[0]}")
        elif isinstance(event, Pieced):
            yield reading(str(event.pieces))
        elif isinstance(event, Reached) and story.steps[event.step].key != "scenes":
            yield "reached", event.step
        elif isinstance(event, Entered) and varies(story.steps[story.scenes[event.scene]].title):
            yield reading(event.title)


def from_menu(story: Story, menu: Menu) -> Iterator[Lesson]:
    for choice in menu.entries:
        if story.steps[choice.step].condition is not None and choice.locked is None and not choice.leaves:
            yield "offered", choice.step
