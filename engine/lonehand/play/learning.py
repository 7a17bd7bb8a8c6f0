"""What the player has learnt of a story by playing it. No rule reads it."""

from collections.abc import Iterable, Iterator
from typing import Literal
from zlib import crc32

from lonehand.play.events import Entered, Pieced, Reached, Told, Varied
from lonehand.play.moments import Menu
from lonehand.rules.events import Event
from lonehand.story.steps import Exit, Step
from lonehand.story.story import Story
from lonehand.story.text import Template

LessonKind = Literal["reached", "exited", "offered", "read"]
Lesson = tuple[LessonKind, int]
"""A step that was `reached`, such as a choice or an outcome; one that was `exited` by a `go` in its `do`; a
choice with an `if` that was `offered`; or the digest of a paragraph that was `read`."""


def as_read(text: str) -> Lesson:
    """A paragraph is the same one whatever figures are filled into it."""
    return "read", crc32(text.encode(errors="replace").translate(None, b"0123456789"))


def is_filled_in(title: Template) -> bool:
    return not all(isinstance(part, str) for part in title)


def exits(step: Step) -> list[str]:
    return [each.way.scene for each in step.effects if isinstance(each, Exit)]


def from_events(story: Story, events: Iterable[Event]) -> Iterator[Lesson]:
    """A paragraph that varies is one paragraph, whichever entry it shows. Scenes are among the notes."""
    last = None
    for event in events:
        if isinstance(event, Told):
            yield as_read(event.text)
        elif isinstance(event, Varied):
            yield as_read(f"{event.varies}{event.entries[0]}")
        elif isinstance(event, Pieced):
            yield as_read(str(event.pieces))
        elif isinstance(event, Reached):
            step = story.steps[event.step]
            if step.key != "scenes":
                yield "reached", event.step
            elif last is not None and step.scene in exits(story.steps[last]):
                yield "exited", last
            last = event.step
        elif isinstance(event, Entered) and is_filled_in(story.steps[story.scenes[event.scene]].title):
            yield as_read(event.title)


def from_menu(story: Story, menu: Menu) -> Iterator[Lesson]:
    for choice in menu.entries:
        if story.steps[choice.step].condition is not None and choice.locked is None and not choice.leaves:
            yield "offered", choice.step
