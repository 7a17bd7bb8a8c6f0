"""One hero's proof: each question with fights sketched, and again with them listed if it is still open.

Invariant: it is complete only if every question about an error is settled.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple

from lonehand.analysis.budget import Budget, Meter, Spent
from lonehand.analysis.findings import Finding
from lonehand.analysis.proof.chart import Chart
from lonehand.analysis.proof.doom import find_doom, find_unwinnable
from lonehand.analysis.proof.effort import Effort
from lonehand.analysis.proof.endless_numbers import guesses
from lonehand.analysis.proof.faults import find_faults, meets
from lonehand.analysis.proof.games import Games
from lonehand.analysis.proof.hunt import Hunt
from lonehand.analysis.proof.inquiry import Answer, Inquiry, played
from lonehand.analysis.proof.long_runs import find_long_runs
from lonehand.analysis.proof.model import CUTTING_OFF, Model, union
from lonehand.analysis.proof.pasts import any_past, extremes, hero_at
from lonehand.analysis.proof.repeats import find_repeats
from lonehand.analysis.proof.roaming import Sights
from lonehand.analysis.proof.space import Space
from lonehand.analysis.proof.traps import find_traps
from lonehand.analysis.proof.unseen import find_unseen
from lonehand.analysis.tables import Tables
from lonehand.play.engine import Engine
from lonehand.rules.hero import Hero
from lonehand.story.expression import Slot
from lonehand.story.story import Story

NAMED = ("scenes", "triggers", "events", "choices", "anytime", "ask", "actions")
"""The kinds of step that are reported if no game begins them."""

Question = Callable[[Inquiry, Answer], None]


class Subject(NamedTuple):
    hero: Hero
    any_past: bool = True
    """They may also bring any of the story's deeds and keepsakes."""
    warnings: bool = True
    """Without this, only errors are looked for."""


@dataclass
class Search:
    lives: tuple[Hero, ...]
    """The hero with the least and the most that they may bring. It holds for every mix between."""
    complete: bool = False
    ran_out: str | None = None
    """time or memory, where that kept some question about an error from being asked to its end."""
    findings: list[Finding] = field(default_factory=list)
    steps: set[int] = field(default_factory=set)
    """Those that some game begins."""
    never: set[int] = field(default_factory=set)
    """Those that no game does."""
    hidden: set[int] = field(default_factory=set)
    """Those that a game might begin, but for a fault."""
    unsettled: list[str] = field(default_factory=list)
    """The codes of warnings that could be neither given nor ruled out."""


def search(story: Story, subject: Subject, meter: Meter) -> Search:
    return _Proof(story, subject, meter).run(proving=True)


def sampled_search(story: Story, subject: Subject, spent: str, meter: Meter) -> Search:
    """Games alone, for where the proof had to be stopped from outside."""
    found = _Proof(story, subject, Meter(Budget(meter.budget.seconds, float("inf")), meter.report)).run(
        proving=False
    )
    found.ran_out = spent
    return found


class _Proof:
    def __init__(self, story: Story, subject: Subject, meter: Meter) -> None:
        self.subject, self.effort = subject, Effort(meter)
        self.tables = Tables(Engine(story, subject.hero), self.effort)
        self.engine, self.sights = self.tables.engine, Sights()
        self.past = any_past(self.engine) if subject.any_past else {}
        self.openings = extremes(self.engine, self.past)
        self.found = Search(tuple(hero_at(self.engine, self.past, slots) for slots in self.openings))
        self.wanted = {
            number
            for number, step in enumerate(story.steps)
            if step.key in NAMED and not (story.built_in_death and step.scene == story.death)
        }
        self.inquiry = cache(lambda sketching: Inquiry(Model(self.space, self.games, sketching=sketching)))

    def run(self, *, proving: bool) -> Search:
        found, effort = self.found, self.effort
        found.steps, found.ran_out = self.sights.steps, "time"
        try:
            with effort.at_most(effort.whole):
                effort.allow(1, "exploring")
                self.games = Games(self.tables, Chart(self.engine, effort), effort)
                with effort.at_most(effort.whole / (3 if self.subject.warnings else 100)):
                    self.sights.roam(self.games, self.openings, self.wanted)
                if proving:
                    self._prove()
        except Spent as spent:
            found.ran_out = None if found.complete else spent.args[0]
        self._add_faults_seen()
        return found

    def _prove(self) -> None:
        found, effort, sights = self.found, self.effort, self.sights
        effort.allow(1, "proving")
        found.unsettled = ["doomed", "unwinnable"] if self.subject.warnings else []
        self._lay_out()
        errors: list[Question] = [lambda inquiry, answer: find_faults(inquiry, sights, answer), find_traps]
        answers = [
            self._ask(each, effort.left * 0.8, effort.left * 0.45) for each in (*errors, find_long_runs)
        ]
        found.complete = all(answer.settled for answer in answers)
        found.ran_out = None if all(answer.settled or answer.doubts for answer in answers) else "time"
        if self.subject.warnings:
            self._warn()

    def _warn(self) -> None:
        found, sights, units = self.found, self.sights, self.inquiry(True).for_a_warning
        self.effort.allow(1, "looking for warnings")
        hazards, chart = self.inquiry(True).cut_off, self.games.chart
        met = {(each.code, each.place) for each in found.findings if each.code in CUTTING_OFF}
        behind = chart.after(hazard.point for hazard in hazards if (hazard.code, hazard.place) in met)
        found.hidden = {chart.points[point].step for point in behind}
        warnings: dict[str, Question] = {
            "unwinnable": lambda inquiry, answer: find_unwinnable(inquiry, sights, answer),
            "doomed": find_doom,
        }
        for code, question in warnings.items():
            if self._ask(question, (3 if code == "doomed" else 1) * units, units).settled:
                found.unsettled.remove(code)
        self._ask(find_repeats, units * 0.7, 0)
        if not self.wanted <= sights.steps:
            self._ask(
                lambda inquiry, answer: find_unseen(inquiry, self.wanted, sights, found.never, answer),
                units,
                units / 2,
            )

    def _ask(self, question: Question, if_sketched: float, if_listed: float) -> Answer:
        """What is found stands even if the question is cut short."""
        answers, sketched = list[Answer](), self.inquiry(True)
        try:
            for sketching, units in ((True, if_sketched), (False, if_listed)):
                answers.append(Answer())
                spent = self.effort.spent
                with self.effort.at_most(units):
                    question(self.inquiry(sketching), answers[-1])
                # Listing fights mends a sketch that is too rough, and not sets that are too large.
                if answers[-1].settled or self.effort.spent - spent >= units or not sketched.model.sketchy:
                    break
        finally:
            last = answers[-1] if answers[-1].settled or answers[-1].doubts else answers[0]
            self.found.findings += [*(each for answer in answers for each in answer.findings), *last.doubts]
        return last

    def _lay_out(self) -> None:
        """With as many of the guesses about unbounded numbers as can be shown to hold."""
        assumed = guesses(self.engine)
        while True:
            bounds: dict[Slot, tuple[int, int]] = {}
            for slot, _ in assumed:
                last = len(self.engine.layout.fields[slot].values) - 1
                bounds[slot] = assumed.get((slot, -1), 0), assumed.get((slot, 1), last)
            self.inquiry.cache_clear()
            self.space = Space(self.engine, self.effort, self.past, bounds)
            broken = set(self._broken(assumed))
            if not broken:
                return
            assumed = {guess: index for guess, index in assumed.items() if guess not in broken}

    def _broken(self, assumed: Iterable[tuple[Slot, int]]) -> Iterator[tuple[Slot, int]]:
        inquiry = self.inquiry(True)
        for guess in assumed:
            strays = union(
                *({point: states} for point, *side, states in inquiry.model.strays if tuple(side) == guess)
            )
            if not Hunt(inquiry.model, strays, lambda visit: False).rules_out(inquiry.for_a_warning / 4):
                yield guess

    def _add_faults_seen(self) -> None:
        """Those that the games met, where the proof did not get as far."""
        known = {(each.code, each.place) for each in self.found.findings}
        for (code, place), visit in self.sights.faults.items():
            if (code, place) not in known:
                self.found.complete = False
                self.effort.excuse()
                visit = self.games.shortened(visit, partial(meets, self.games, (code, place)), lambda _: True)
                self.found.findings.append(
                    played(self.games, self.past, visit, Finding(code, "", place, None))
                )
