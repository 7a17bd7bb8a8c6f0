"""How far an undo goes back: one decision, an errand, or all of a chapter."""

from lonehand.display.lines import count
from lonehand.display.menus import Offer, entry
from lonehand.display.prompts import Command, Flow, Prompt
from lonehand.play.run import Run
from lonehand.story.points import scene_at
from lonehand.ui.flows.travel import place_name

LONG_CHAPTER = 10
"""Decisions. A player who undoes in a chapter this long is told of `rewind`."""


def last_errand(run: Run) -> int:
    """How many marks one undo takes back. It is 0 where only a chapter's start, further back, is left."""
    near = [*run.marks][run.marks[0].decisions > 1 :]
    return next((number for number, mark in enumerate(reversed(near), 1) if not mark.joined), len(near))


def chapter(run: Run) -> int:
    """How many marks there are since the chapter's start. At its very start, it is the chapter before."""
    closers = (number for number, mark in enumerate(reversed(run.marks)) if number and mark.closes)
    return next(closers, len(run.marks))


def agrees_to_rewind(run: Run, prompt: Prompt) -> Flow[bool]:
    marks = [*run.marks][-chapter(run) :]
    point, decisions = marks[0].position.point, sum(mark.decisions for mark in marks)
    name = place_name(run, scene_at(run.story, point.step, point.frames))
    question = f"Take back {count(decisions, 'decision', 'decisions')}"
    question += f', and go back to "{name}"?' if name else "?"
    entries = (entry("No, stay here", False), entry("Yes, play the chapter again", True))
    given = yield prompt.detour(question, Offer(entries, 0))._replace(lasting=True)
    return not isinstance(given, Command) and given.entry.value
