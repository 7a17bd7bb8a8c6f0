"""One hero's story as moves between sets of states, and the two ways of working back along them.

    reaching(goal) = the least X with     X = goal + before(X)
    lasting(start) = the greatest X with  X = start and before(X)

Neither asks which states a game can come to. Listing those is what an open book makes impossible.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache, cached_property
from heapq import heapify, heappop, heappush
from math import inf
from typing import Literal

from lonehand.analysis.proof.chart import loops
from lonehand.analysis.proof.endless_numbers import creeping
from lonehand.analysis.proof.games import MARKS, Games, State
from lonehand.analysis.proof.meanings import Meanings
from lonehand.analysis.proof.moves import Builder, Hazard, Move
from lonehand.analysis.proof.relations import TALLIES, Relations
from lonehand.analysis.proof.space import Space
from lonehand.analysis.proof.words import States
from lonehand.rules.condition import DAMAGE
from lonehand.story.steps import End

Sets = dict[int, States]
"""By point. One that is left out has none."""
Mode = Literal[
    "sure",  # only what can certainly happen
    "possible",  # all that can, and perhaps more
    "loose",  # the same, as if the rules could come to any outcome. It is for sets that ignore the condition
]
SMALL = (24, 150)
"""Sizes of sets, in nodes."""
CUTTING_OFF = ("division-by-zero", "number-too-large")
"""Faults that hide what lies behind them."""


def union(*all_sets: Sets) -> Sets:
    found: Sets = {}
    for sets in all_sets:
        for point, states in sets.items():
            found[point] = found[point] | states if point in found else states
    return found


def without(sets: Sets, others: Sets) -> Sets:
    left = ((point, states & ~others[point] if point in others else states) for point, states in sets.items())
    return {point: states for point, states in left if states.satisfiable()}


def within(sets: Sets, others: Sets) -> Sets:
    both = ((point, states & others[point]) for point, states in sets.items() if point in others)
    return {point: states for point, states in both if states.satisfiable()}


class Model:
    def __init__(self, space: Space, games: Games, *, sketching: bool) -> None:
        self.games, chart = games, games.chart
        self.space, self.chart, self.story, self.effort = space, chart, chart.story, space.effort
        self.meanings = Meanings(space)
        self.relations = Relations(self.meanings, chart, games, sketching=sketching)
        built = Builder(self.meanings, chart, self.relations, creeping(chart.story))
        self.hazards, self.strays = built.hazards, built.strays
        self.out: list[list[Move]] = [[] for _ in chart.points]
        self.into: list[list[Move]] = [[] for _ in chart.points]
        for move in built.moves:
            self.out[move.source].append(move)
            self.into[move.target].append(move)
        self.openings = space.openings()
        self.fallen = ~space.numbers.below(space.raw(DAMAGE), space.engine.referee.max_health)
        self.alive = ~self.fallen & space.all_of(
            space.numbers.below(space.raw(part), space.digits[part].last + 1) for part in space.names(TALLIES)
        )
        """The states of a living hero whose tallies are in range."""
        self.endings = {
            point: way.kind
            for point, at in enumerate(chart.points)
            if at.stage == "way" and isinstance(way := chart.step(point).way, End)
        }
        self.marks = [slot for slot in space.slots if slot.kind in MARKS]
        self.stopping = cache(self._stopping)

    @cached_property
    def sketchy(self) -> bool:
        """Some fight or contest is only sketched, so listing it might settle more."""
        return any(
            move.ruled and self.relations.sketched(move.source) for moves in self.out for move in moves
        )

    @cached_property
    def exact(self) -> bool:
        return not self.sketchy and self.space.unknowns.valid()

    def before(self, move: Move, states: States, mode: Mode) -> States:
        for change in move.changes:
            states = change(states)
        if move.ruled and mode != "loose" and states.satisfiable():
            sure = mode == "sure" and self.relations.sketched(move.source)
            states = self.relations.before(move.source, move.edge.trigger, sure)(states)
        return self._known(states & move.guard, mode)

    def encode(self, state: State) -> int:
        condition = self.games.conditions.all[state.condition]
        foes = self.relations.foes(self.chart.numbers[state.point]) if condition.paused else ()
        return state.slots | self.space.code(condition, foes)

    def has(self, sets: Sets, state: State) -> bool:
        states = sets.get(self.chart.numbers.get(state.point, -1))
        return states is not None and self.space.holds(states, self.encode(state))

    def lists(self, state: State) -> bool:
        """Whether a game is to try all that can follow it."""
        return not (self.games.sketches(state) and self.relations.sketched(self.chart.numbers[state.point]))

    def faults(self, hazards: Iterable[Hazard], mode: Mode) -> Sets:
        return without(union(*({each.point: self.stopping(each, mode)} for each in hazards)), {})

    def reaching(
        self,
        goal: Sets,
        mode: Mode,
        *,
        inside: Mapping[int, States] | None = None,
        moves: Callable[[Move], bool] | None = None,
        enough: Sets | None = None,
    ) -> Sets:
        """By way of states `inside` and of these `moves`. It may stop once it holds all that is `enough`."""
        found, wanted = dict(goal), without(enough or {}, goal)
        # A plain way to the goal often covers all that an intricate one would, so small sets go first.
        for most in (*SMALL, None) if inside is None else (None,):
            if enough is None or wanted:
                for point in self._spread(found, mode, most, inside, moves):
                    if point in wanted and wanted[point].imp(found[point]).valid():
                        del wanted[point]
                        if not wanted:
                            break
        return found

    def _spread(
        self,
        found: Sets,
        mode: Mode,
        most: int | None,
        inside: Mapping[int, States] | None,
        moves: Callable[[Move], bool] | None,
    ) -> Iterator[int]:
        """Grow the sets, to no more than `most` nodes each. It gives each point as it grows."""
        sweep = _Sweep(move.source for point in found for move in self.into[point])
        met: dict[int, States] = {}
        for point in sweep:
            if inside is not None and point not in inside:
                continue
            new = old = found.get(point, self.space.none)
            for move in self.out[point]:
                after = found.get(move.target)
                if after is None or met.get(id(move)) is after or (moves and not moves(move)):
                    continue
                met[id(move)] = after
                if not move.guard.imp(new).valid():
                    more = self.before(move, after, mode)
                    more = new | (more if inside is None else more & inside[point])
                    if more != new and self.space.charge(more) <= (most or inf):
                        new = more
            self.effort.spend(6)
            if new != old:
                found[point] = new
                sweep.add(move.source for move in self.into[point])
                yield point

    def lasting(self, moves: Collection[Move], forgotten: States, sets: Sets | None = None) -> Sets:
        """The states that may go on for ever by these moves, if the `forgotten` variables could be anything.

        It narrows `sets` in place, so what they hold is an upper bound even if it is cut short.
        """
        out, into = defaultdict(list), defaultdict(list)
        for move in moves:
            out[move.source].append(move)
            into[move.target].append(move.source)
        sets = dict.fromkeys(out, self.space.every) if sets is None else sets
        sweep = _Sweep(sets)
        for point in sweep:
            if point in sets:
                onward = (move for move in out[point] if move.target in sets)
                new = self.space.any_of(self.before(move, sets[move.target], "loose") for move in onward)
                new = new.exists(forgotten) & sets[point]
                self.space.charge(new)
                if new != sets[point]:
                    sets[point] = new
                    sweep.add(into[point])
                if not new.satisfiable():
                    del sets[point]
        return sets

    def circling(self, keep: Callable[[Move], bool]) -> list[list[Move]]:
        """The kept moves of each loop that they make among the points."""
        kept = [[move for move in moves if keep(move)] for moves in self.out]
        groups = map(set, loops({point: [move.target for move in moves] for point, moves in enumerate(kept)}))
        return [
            [move for point in sorted(each) for move in kept[point] if move.target in each] for each in groups
        ]

    def _stopping(self, hazard: Hazard, mode: Mode) -> States:
        if hazard.outcome is None:
            return self._known(hazard.states, mode)
        return hazard.states & self.relations.before(hazard.point, hazard.outcome, False)(self.space.every)

    def _known(self, states: States, mode: Mode) -> States:
        unknowns = self.space.unknowns
        if unknowns.valid():
            return states
        return states.forall(unknowns) if mode == "sure" else states.exists(unknowns)


class _Sweep:
    """Points in laps, lowest first. One that is added behind the sweep waits for the next lap."""

    def __init__(self, points: Iterable[int]) -> None:
        self._queued = set(points)
        self._heap = [(0, point) for point in self._queued]
        self._at = (0, -1)
        heapify(self._heap)

    def add(self, points: Iterable[int]) -> None:
        lap, at = self._at
        for point in points:
            if point not in self._queued:
                self._queued.add(point)
                heappush(self._heap, (lap + (point <= at), point))

    def __iter__(self) -> Iterator[int]:
        while self._heap:
            self._at = heappop(self._heap)
            self._queued.remove(self._at[1])
            yield self._at[1]
