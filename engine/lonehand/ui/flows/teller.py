"""Telling what has happened, with each rule explained the first time that it matters."""

from collections.abc import Iterable, Iterator

from lonehand.career.career import Career
from lonehand.career.hall import Hall
from lonehand.display.lines import Line, line
from lonehand.play.moments import Ending
from lonehand.play.run import Run
from lonehand.rules.events import Event
from lonehand.ui.flows import advancement
from lonehand.ui.words import guidance
from lonehand.ui.words.play import ended, told


class Teller:
    def __init__(self, career: Career, hall: Hall | None) -> None:
        """The `hall` remembers which rules have been explained."""
        self.career, self.hall = career, hall
        self.explained = set(hall.explained() if hall else ())

    def account(self, events: list[Event], narration: str = "") -> Iterator[Line]:
        """A rule is told after the run of dice and harm that brought it up, and before the story goes on."""
        waiting: list[Line] = []
        for event in events:
            lines = told(self.career.run, [event], narration)
            if lines and lines[0].kind in ("prose", "title", "picture"):
                lines, waiting = waiting + lines, []
            yield from lines
            waiting += self.tips([event])
        yield from waiting + closing(self.career.run)

    def tips(self, subjects: Iterable[object]) -> list[Line]:
        found = (tip for subject in subjects for tip in guidance.tips(self.career.hero.rules, subject))
        new = {name: text for name, text in found if name not in self.explained}
        self.explained.update(new)
        if new and self.hall:
            self.hall.explain(*new)
        return [line("tip", text) for text in new.values()]


def closing(run: Run) -> list[Line]:
    """At an ending, its words and what the hero has earned."""
    if not isinstance(run.moment, Ending):
        return []
    earns = run.moment.kind != "death" and run.story.has_rules
    return [ended(run.moment, run.story), *(advancement.earnings(run) if earns else [])]
