"""Showing the player where they stand, when they come back to a game or take a decision back."""

from collections.abc import Iterator

from lonehand.career.career import Career
from lonehand.display.lines import Line, bare, count, emphasised, line
from lonehand.play.events import Told
from lonehand.rules.procedure import Decision
from lonehand.ui.words.journal import read_back
from lonehand.ui.words.play import pictured, told

LONGEST_REMINDER = 16
"""Lines, on resuming."""


def on_resuming(career: Career) -> Iterator[Line]:
    run = career.run
    recent = read_back(career.journal.last(max(LONGEST_REMINDER, len(career.recap()))))
    starts = [index for index, each in enumerate(recent) if each.kind in ("title", "banner", "heading")]
    title = bare(emphasised(run.title))
    who = "You take" if career.hero.is_reader else f"{career.hero.name} takes"
    yield line("notice", f"{who} up the story", f' at "{title}"' if title else "", ".")
    reminder = [each for each in recent[max(starts, default=0) :] if each.kind != "banner"]
    here = pictured(run.story.steps[run.story.scenes[run.scene]].picture)
    yield from (each for each in here if all(each.picture != told.picture for told in reminder))
    yield from reminder


def first_undone(career: Career, marks: int) -> str:
    """The earliest decision that so many marks hold, in the journal's words. Ask before undoing it."""
    return _answer_at(career, -marks)


def on_undoing(career: Career, first: str, decisions: int) -> Iterator[Line]:
    """It reads nothing back from the journal, where an old roll or price would pass for a new one."""
    run = career.run
    taken = f'You take back "{first}"' if first else "You take back your last decision"
    taken += f" and {count(decisions - 1, 'move', 'moves')} after it." if decisions > 1 else "."
    if isinstance(run.moment, Decision):
        choices = [index for index, mark in enumerate(run.marks) if mark.position.phase is None]
        label = _answer_at(career, choices[-1]) if choices else ""
        after = f', after choosing "{label}"' if label else ""
        yield line("notice", f"{taken} You are back at the dice{after}.")
        return
    title, point = bare(emphasised(run.title)), run.position.point
    yield line("notice", taken, f' You are back at "{title}".' if title else "")
    if point.stage == "way":
        yield from told(run, (each for each in run.retell([point.step]) if isinstance(each, Told)))


def _answer_at(career: Career, mark: int) -> str:
    answers = (each for each in read_back(career.entries_since(mark)) if each.kind == "answer")
    return next((each.text for each in answers), "")
