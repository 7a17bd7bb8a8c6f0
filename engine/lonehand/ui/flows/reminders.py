"""Showing the player where they stand, when they come back to a game or take a decision back."""

from collections.abc import Iterator

from lonehand.career.career import Career
from lonehand.display.lines import Line, bare, emphasised, line
from lonehand.rules.procedure import Decision
from lonehand.ui.words.journal import read_back
from lonehand.ui.words.play import pictured

LONGEST_REMINDER = 16
"""Lines, on resuming."""


def on_resuming(career: Career) -> Iterator[Line]:
    run = career.run
    recent = read_back(career.journal.last(max(LONGEST_REMINDER, len(career.recap()))))
    starts = [index for index, each in enumerate(recent) if each.kind in ("title", "banner", "heading")]
    title = bare(emphasised(run.title))
    yield line("notice", f"{career.hero.name} takes up the story", f' at "{title}"' if title else "", ".")
    reminder = [each for each in recent[max(starts, default=0) :] if each.kind != "banner"]
    here = pictured(run.story.steps[run.story.scenes[run.scene]].picture)
    yield from (each for each in here if all(each.picture != told.picture for told in reminder))
    yield from reminder


def on_undoing(career: Career) -> Iterator[Line]:
    yield line("notice", "You take back your last decision.")
    yield from (each for each in read_back(career.recap()) if each.kind not in ("banner", "answer"))
    if label := _choice_behind_the_dice(career):
        yield line("notice", f'You are back at the dice, after choosing "{label}".')


def _choice_behind_the_dice(career: Career) -> str:
    """At a dice decision, the last answer that was not one."""
    run = career.run
    choices = [index for index, mark in enumerate(run.marks) if mark.position.phase is None]
    if not (choices and isinstance(run.moment, Decision)):
        return ""
    answers = (each for each in read_back(career.entries_since(choices[-1])) if each.kind == "answer")
    return next((each.text for each in answers), "")
