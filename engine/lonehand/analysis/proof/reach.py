"""What no game comes to: a `win`, or any scene, choice, answer, event or trigger."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from math import inf

from lonehand.analysis.budget import Spent
from lonehand.analysis.findings import Finding, brought
from lonehand.analysis.proof.diagrams import ALL, NONE, States
from lonehand.analysis.proof.faults import SHARE
from lonehand.analysis.proof.graph import Edge, Junction, taken
from lonehand.analysis.proof.inquiry import Inquiry, Open, Suspects, survived
from lonehand.analysis.proof.obstacles import Cause, Obstacles, step_of
from lonehand.analysis.proof.variables import HEALTH, View
from lonehand.analysis.proof.wording import few, name_of
from lonehand.story.place import Place
from lonehand.story.steps import Step
from lonehand.story.story import Story
from lonehand.story.text import wording

NAMED = ("scenes", "triggers", "events", "choices", "anytime", "ask", "actions")
"""The kinds of step that are reported if no game begins them."""
UNWINNABLE = "cannot reach a `win` ending, whatever the choices and the dice"
TO_SEE_A_STEP, TO_RULE_OUT_A_STEP = 1 / 150, 1 / 60
"""Shares of the time, for each of up to three heroes. A step that is left open is listed as never seen."""
MOST_MISSED = 2
"""The dearest searches that may fail, before the rest are not tried."""


def named_steps(story: Story) -> set[int]:
    return {
        number
        for number, step in enumerate(story.steps)
        if (step.key in NAMED or (step.key == "do" and step.condition))
        and not (story.built_in_death and step.scene == story.death)
    }


class Reachability:
    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry, self.story, self.graph, self.search = (
            inquiry,
            inquiry.story,
            inquiry.graph,
            inquiry.search,
        )
        self.obstacles, self.named = Obstacles(inquiry), named_steps(self.story)
        self._explained: set[int] = set()
        """The steps at which an `unwinnable` has been reported."""
        self.hopeless = False
        """No hero can win, with any past."""
        self._wins = {edge for each in inquiry.endings("win") for edge in each.into if survived(edge)}

    def find_unwinnable(self) -> None:
        """With flags and items alone, and then with each counter in turn."""
        inquiry, diagrams, start = self.inquiry, self.inquiry.diagrams, self.graph.start
        left = diagrams.union(map(inquiry.hero, range(len(inquiry.heroes))))
        for view in (0, *(each.bit for each in inquiry.variables.counters if each.slot != HEALTH)):
            with inquiry.asking("unwinnable", SHARE):
                inquiry.view = view
                openings = diagrams.both(diagrams.both(left, inquiry.pasts_in(view)), self._not_won())

                def lost(states: States, openings: States = openings, view: View = view) -> States:
                    return diagrams.both(openings, inquiry.opened(states, view) ^ 1)

                goal = inquiry.model.union([*inquiry.endings("win").items(), *inquiry.stops(view).items()])
                sets = (
                    inquiry.model.reaching(
                        goal, view, allowed=survived, enough=lambda states: not lost(states)
                    ).sets
                    if view
                    else inquiry.winning(0)
                )
                if losing := lost(sets.get(start, NONE)):
                    heroes = [
                        hero
                        for hero in range(len(inquiry.heroes))
                        if diagrams.both(losing, inquiry.hero(hero))
                    ]
                    left = diagrams.both(left, diagrams.union(map(inquiry.hero, heroes)) ^ 1)
                    self._report_unwinnable(losing, heroes, view)

    def find_unreachable(self) -> None:
        inquiry, obstacles, seen = self.inquiry, self.obstacles, self.search.steps
        # Each way is dearer than the last, and has fewer steps left to it.
        for attempt, share, most_missed in (
            (self._seek, TO_SEE_A_STEP, inf),
            (obstacles.is_dead, TO_RULE_OUT_A_STEP, inf),
            (partial(self._seek, refining=True), TO_SEE_A_STEP, MOST_MISSED),
        ):
            missed = 0
            for step in self._unseen_entries():
                if missed >= most_missed:
                    break
                inquiry.meter.begin(inquiry.meter.doing, share * min(3, len(inquiry.heroes)))
                try:
                    attempt(step)
                except (Open, Spent):
                    missed += 1
        cut_off = self.graph.after(inquiry.stops(0), lambda edge: True)
        reached = self.graph.after([self.graph.start], obstacles.alive)
        open = self._steps_in(reached, obstacles.alive)
        # Several counters together may shut off every win, where no one of them does.
        shut = not any(edge.source in reached and obstacles.alive(edge) for edge in self._wins)
        if shut and not (self.hopeless or cut_off or self.search.winners):
            with inquiry.asking("unwinnable", SHARE):
                self._report_unwinnable(inquiry.opened(ALL, 0), list(range(len(inquiry.heroes))), 0)
        never = self.named - open - self._steps_in(cut_off, lambda edge: True)
        # An entry that no game comes to is in a step that is reported, or in a routine that nothing uses.
        at_hand = {step_of(edge) for each in reached for edge in each.out}
        never -= {step for step in never if self.story.steps[step].key == "do"} - at_hand
        with inquiry.asking("unreachable", 2 * SHARE):
            never -= self._report_causes(never)
        for step in self._outermost(never):
            inquiry.report(Finding("unreachable", _words(self.story.steps[step])[1], *self._where(step)))
        used = seen | {self.story.steps[step].parent for step in seen}
        met = {step_of(edge) for edge in self.graph.edges if edge.source.node.point.step in used}
        moot = {step for step in self.named if self.story.steps[step].key == "do"} - met
        self._unseen((self.named & open) - used - moot, "")

    def _seek(self, step: int, *, refining: bool = False) -> None:
        if game := self.inquiry.settle(partial(self._suspects, step), refining=refining, shortest=False):
            self.search.wander([game], self.named, patience=0)
        else:
            self.obstacles.dead[step] = self.inquiry.view

    def _not_won(self) -> States:
        """The heroes not seen to win. If the past is tested, a win with one past says nothing of another."""
        winners = (
            () if self.inquiry.pasts.ranges.keys() & self.inquiry.variables.of.keys() else self.search.winners
        )
        return self.inquiry.diagrams.union(map(self.inquiry.hero, winners)) ^ 1

    def _report_unwinnable(self, losing: States, heroes: list[int], view: View) -> None:
        """Once for all the heroes who cannot win with the same deeds and keepsakes."""
        inquiry = self.inquiry
        everyone = len(heroes) == len(inquiry.heroes) and losing == inquiry.opened(ALL, view)
        obstacles = self.obstacles if everyone else Obstacles(inquiry, losing)
        obstacles.views = [*obstacles.views, view]
        self.hopeless |= everyone
        step, why, cause = self.graph.start.node.point.step, "", None
        if (blocker := obstacles.blocker(self._wins)) is not None:
            cause = obstacles.cause(blocker)
            step, why = cause.step, f": {cause.why}"
            self._explained |= {step} if everyone else set()
        elif counters := [each for each in inquiry.variables.counters if each.bit & view]:
            why = f": {name_of(self.story, counters[0].slot)} never allows it"
        groups: dict[str, list[str]] = {}
        lives = [
            inquiry.pasts.hero_with(inquiry.heroes[hero], inquiry.picked(hero, losing)) for hero in heroes
        ]
        for hero in lives:
            groups.setdefault(f" (with {', '.join(past)})" if (past := brought(hero)) else "", []).append(
                hero.name
            )
        who = "; ".join(f"{', '.join(names)}{past}" for past, names in groups.items())
        what = f"{who} {UNWINNABLE}" if self.story.has_rules else "no reader can reach a `win` ending"
        inquiry.report(Finding("unwinnable", f"{what}{why}", *self._where(step, cause is not None), lives[0]))

    def _unseen_entries(self) -> Iterator[int]:
        """In the story's order, those that may be all that keeps games from something named."""
        seen, obstacles = self.search.steps, self.obstacles
        known, open = -1, dict[Junction, Edge | None]()
        for step, edges in list(obstacles.entries.items()):
            if step not in seen and step not in obstacles.dead:
                if known != len(obstacles.dead):
                    known, open = len(obstacles.dead), self.graph.after([self.graph.start], obstacles.alive)
                if (
                    any(edge.source in open for edge in edges)
                    and (self._behind(edges, seen) & self.named) - seen
                ):
                    yield step

    def _behind(self, edges: list[Edge], known: set[int]) -> set[int]:
        """The steps that these edges begin or lead to, short of any that are `known`."""

        def new(edge: Edge) -> bool:
            return known.isdisjoint(edge.taken)

        ahead = self.graph.after((edge.target for edge in edges if new(edge)), new)
        return {step for edge in (*edges, *(each for it in ahead for each in it.out)) for step in edge.taken}

    def _suspects(self, step: int, view: View) -> Suspects:
        return Suspects(
            self.obstacles.taking(step, view),
            lambda game: step in taken(game.visit.commands),
            self.obstacles.counters(step),
        )

    def _steps_in(self, junctions: Collection[Junction], allowed: Callable[[Edge], bool]) -> set[int]:
        """`menu` uses a scene without beginning it."""
        edges = [edge for each in junctions for edge in each.out if allowed(edge)]
        return {each.node.point.step for each in junctions} | {step for edge in edges for step in edge.taken}

    def _report_causes(self, never: set[int]) -> set[int]:
        """One finding for each cause. It gives the steps that these account for."""
        inquiry, obstacles = self.inquiry, self.obstacles
        open = self.graph.after([self.graph.start], obstacles.alive)
        others, hidden = self._steps_in(open, obstacles.alive), dict[Cause, set[int]]()
        for step in dict.fromkeys(
            step_of(edge) for each in open for edge in each.out if not obstacles.alive(edge)
        ):
            if step is not None and (behind := self._behind(obstacles.entries[step], others) & never):
                hidden.setdefault(obstacles.cause(step), set()).update(behind)
        for cause, steps in hidden.items():
            if cause.sheet:
                self._unseen(steps, ", which may be for another kind of hero")
            elif cause.step not in self._explained:
                hides = (self.story.steps[number] for number in sorted(steps))
                scenes = [f"`{each.scene}`" for each in hides if each.key == "scenes"]
                noun = "scenes" if scenes[1:] else "scene"
                result = f". So no game reaches the {noun} {few(scenes, 3)}" if scenes else ""
                what = "" if cause.always else f"{_words(self.story.steps[cause.step])[1]}: "
                inquiry.report(
                    Finding("unreachable", f"{what}{cause.why}{result}", *self._where(cause.step, True))
                )
        return set[int]().union(*hidden.values())

    def _outermost(self, steps: set[int]) -> Iterator[int]:
        """Those that are not written inside another of them."""
        covered: set[int | None] = set()
        for number, step in enumerate(self.story.steps):
            if number in steps and step.parent not in covered:
                yield number
            if number in steps or step.parent in covered:
                covered.add(number)

    def _unseen(self, steps: set[int], aside: str) -> None:
        for step in self._outermost(steps):
            self.inquiry.results.unseen.append(
                Finding("unseen", _words(self.story.steps[step])[0] + aside, *self._where(step))
            )

    def _where(self, number: int, at_its_if: bool = False) -> tuple[Place, str | None]:
        step = self.story.steps[number]
        return (at_its_if and step.condition_place) or step.place, step.scene


def _words(step: Step) -> tuple[str, str]:
    """Its name, and what is said if it is unreachable."""
    if step.key == "scenes":
        return f"the scene `{step.scene}`", f"no game reaches the scene `{step.scene}`"
    if step.key in ("triggers", "events"):
        return (
            ("a trigger", "the trigger never fires")
            if step.key == "triggers"
            else ("an event", "the event never runs")
        )
    if step.key == "do":
        return "an entry of a `do`", "this entry is never taken"
    if step.key not in NAMED:
        what = "this entry" if step.key in ("branch", "random") else f"this `{step.key}`"
        return what, f"{what} is never taken"
    what = f"the answer `{step.answers[0]}`" if step.key == "ask" else f"the choice `{wording(step.say)}`"
    return what, f"{what} is never on offer"
