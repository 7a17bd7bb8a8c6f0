"""Single games, a move at a time, through the engine's own answers.

Invariant: every `Visit` is a state that a real game comes to, by the way that its parents spell out.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from lonehand.analysis.conditions import FRESH
from lonehand.analysis.process import Rule, Selection, ones
from lonehand.analysis.proof.chart import Chart
from lonehand.analysis.proof.effort import Effort
from lonehand.analysis.proof.lines import Lines, LuckyLine
from lonehand.analysis.tables import Table, Tables
from lonehand.analysis.ways import Way, shortest, way_of
from lonehand.play.moments import Ending, Fault
from lonehand.rules.condition import PAUSED
from lonehand.rules.procedure import Outcome
from lonehand.rules.situation import Contest, Fight
from lonehand.story.points import Point, paused_fight

WANDERINGS = 3
MARKS = ("once", "visited")
"""The kinds of slot that are most numerous, and the first to be forgotten."""
Leaves = dict[tuple[Hashable, int], LuckyLine | None]
"""By outcome and core. One that was found by listing has no line."""


class State(NamedTuple):
    point: Point
    slots: int
    condition: int


class Visit(NamedTuple):
    state: State
    parent: "Visit | None" = None
    steps: tuple[int, ...] = ()
    """Those begun since the parent."""
    leaf: tuple[Hashable, int] = (None, 0)
    """Of the parent's process."""
    listed: bool = False
    decisions: int = 0

    def trail(self) -> list["Visit"]:
        found = [self]
        while found[-1].parent:
            found.append(found[-1].parent)
        return found[::-1]


class Games:
    def __init__(self, tables: Tables, chart: Chart, effort: Effort) -> None:
        self.tables, self.chart, self.effort, self.conditions = tables, chart, effort, tables.conditions
        self.table, self._leaves = cache(self._table), cache(self._find_leaves)
        self.lines = cache(lambda procedure: Lines(procedure, effort))
        layout = tables.engine.layout
        self.unmarked = ~layout.mask(slot for slot in layout.fields if slot.kind in MARKS)
        self._pauses = cache(lambda point: paused_fight(chart.story, point) is not None)

    def opening(self, slots: int) -> Visit:
        point = self.chart.points[self.chart.start]
        return Visit(State(point, slots, FRESH), steps=(point.step,))

    def at(self, state: State) -> Table:
        return self.table(state.point, state.slots & self.tables.reads(state.point), state.condition)

    def stop(self, state: State) -> Ending | Fault | None:
        return self.at(state).stop

    def sketches(self, state: State) -> bool:
        """Unless it is listed, only some of what can follow is given."""
        return isinstance(self.at(state).situation, Fight | Contest)

    def onward(self, visit: Visit, *, listed: bool) -> Iterator[Visit]:
        table, (_, slots, condition) = self.at(visit.state), visit.state
        process, conditions = table.process, self.conditions
        if process is None:
            return
        decisions = visit.decisions + (isinstance(process, Selection) and process.decides)
        listed = listed or not isinstance(table.situation, Fight | Contest)
        for leaf in self._leaves(process, conditions.only(process.parts, condition), listed):
            self.effort.spend(12 + (slots.bit_length() >> 10))
            point, keep, put, steps = self.tables.exit(table, leaf[0])
            after = conditions.blend(process.parts, leaf[1], condition)
            if conditions.all[after].paused and not self._pauses(point):
                after = conditions.only(~PAUSED, after)
            yield Visit(State(point, slots & keep | put, after), visit, steps, leaf, listed, decisions)

    def way(self, visit: Visit) -> Way:
        answers: list[object] = []
        for each in visit.trail()[1:]:
            assert each.parent is not None
            table = self.at(each.parent.state)
            if isinstance(rule := table.process, Rule):
                core = self.conditions.only(rule.parts, each.parent.state.condition)
                line = self._leaves(rule, core, each.listed)[each.leaf]
                answers += line.answers() if line else shortest(rule, rule.entry(core), each.leaf)
            else:
                assert isinstance(each.leaf[0], int)
                answers.append(table.answers[each.leaf[0]])
        return way_of(answers)

    def shortened(
        self, visit: Visit, accept: Callable[[Visit], bool], allow: Callable[[Visit], bool]
    ) -> Visit:
        """With each round trip left out that the game can do without."""
        trail, start = visit.trail(), 0
        with self.effort.at_most(self.effort.whole / 10):
            while start < len(trail):
                point = trail[start].state.point
                later = (end for end in range(len(trail) - 1, start, -1) if trail[end].state.point == point)
                again = (self._again(trail[start], trail[end + 1 :], accept, allow) for end in later)
                if shorter := next(filter(None, again), None):
                    trail = shorter.trail()
                else:
                    start += 1
        return trail[-1]

    def _again(
        self, visit: Visit, rest: list[Visit], accept: Callable[[Visit], bool], allow: Callable[[Visit], bool]
    ) -> Visit | None:
        for old in rest:
            alike = [
                new
                for new in self.onward(visit, listed=old.listed)
                if (new.state.point, new.steps) == (old.state.point, old.steps)
            ]
            if not alike or not allow(
                visit := next((new for new in alike if new.leaf == old.leaf), alike[0])
            ):
                return None
        return visit if accept(visit) else None

    def _table(self, point: Point, bits: int, condition: int) -> Table:
        known = len(self.tables)
        found = self.tables.at(point, bits, self.conditions.bunch([condition]))
        self.effort.spend(10 + 100 * (len(self.tables) - known))
        real = self.conditions.all[condition]
        return next(table for table in found if table.domain is None or table.domain.test(real))

    def _find_leaves(self, process: Rule | Selection, core: int, listed: bool) -> Leaves:
        if isinstance(process, Selection):
            return dict.fromkeys((index, 0) for index in range(len(process.weights)))
        if listed:
            return dict.fromkeys(map(process.leaf, ones(process.reachable(core))))
        lines, condition, random = self.lines(process.procedure), self.conditions.all[core], Random(core)
        found = [lines.toward(goal, condition) for goal in lines.goals]
        found += [lines.wandering(condition, random) for _ in range(WANDERINGS)]
        leaves: Leaves = {}
        for line in filter(None, found):
            outcome: Outcome = line.end[0]
            leaves.setdefault((outcome, self.conditions.number(line.end[1])), line)
        return leaves
