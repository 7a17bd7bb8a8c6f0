"""Whether any game comes to one of some states.

    near(0) = the targets;  near(d + 1) = near(d) + the states one decision before it

If that stops growing short of the opening, no game does. Otherwise real games are played, always on to the
state that is nearest. Where the sets grow too large, they are worked out again with some slots forgotten,
which still rules out what it does not reach and still points the way.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count, islice
from typing import Literal

from lonehand.analysis.proof.games import State, Visit
from lonehand.analysis.proof.model import Model, Sets
from lonehand.analysis.proof.words import States
from lonehand.story.expression import Slot

MOST_OPENINGS = 64
DELAY = 2
FAR = 10**9
VAST = 11
"""A number of this many bits may take too long to count through."""

Verdict = Visit | Literal["never", "unknown"]


class Nearness:
    def __init__(self, hunt: "Hunt", forgotten: States | None) -> None:
        self.model, self.barred, self.forgotten, targets = hunt.model, hunt.barred, forgotten, hunt.targets
        self._openings = hunt.openings
        self.layers: dict[int, list[tuple[int, States]]] = defaultdict(list)
        """For each point, each distance with all the states that are at most so far."""
        self.closed = False
        """There is no more to add."""
        self._distance, self._now, self._next = 0, dict(targets), Sets()
        self._heap = sorted(targets)

    def openings(self) -> States:
        layers = self.layers.get(self.model.chart.start)
        return self._openings & layers[-1][1] if layers else self.model.space.none

    def grow(self, *, to_the_end: bool) -> None:
        """It can be taken up again after it has been cut short."""
        start = self.model.chart.start
        while self._heap or self._next:
            if not self._heap:
                self._distance, self._now, self._next = self._distance + 1, self._next, {}
                self._heap = sorted(self._now)
            point = self._heap[0]
            self._take(point)
            if point == start and not to_the_end and self.openings().satisfiable():
                return
        self.closed = True

    def of(self, state: State) -> int:
        if (point := self.model.chart.numbers.get(state.point)) is None:
            return 0
        layers, holds, code = self.layers.get(point), self.model.space.holds, self.model.encode(state)
        if not layers or not holds(layers[-1][1], code):
            return FAR
        return layers[bisect_left(layers, True, 0, len(layers) - 1, key=lambda each: holds(each[1], code))][0]

    def _take(self, point: int) -> None:
        model, layers, states = self.model, self.layers[point], self._now[point]
        if self.forgotten is not None:
            states = states.exists(self.forgotten)
        elif point in self.barred:
            states &= ~self.barred[point]
        old = layers[-1][1] if layers else model.space.none
        model.space.charge(states := states | old)
        mode: Literal["possible", "loose"] = "possible" if self.forgotten is None else "loose"
        earlier = [(move, model.before(move, states, mode)) for move in model.into[point] if states != old]
        # Nothing has changed up to here, where the effort may have run out.
        del self._now[heappop(self._heap)]
        if states != old:
            layers[len(layers) - (bool(layers) and layers[-1][0] == self._distance) :] = [
                (self._distance, states)
            ]
        for move, before in earlier:
            if before.satisfiable():
                decides = (
                    move.source in model.chart.menus or model.chart.points[move.source].stage == "resume"
                )
                waiting = self._next if decides else self._now
                if not decides and move.source not in waiting:
                    heappush(self._heap, move.source)
                waiting[move.source] = waiting.get(move.source, model.space.none) | before


class Hunt:
    def __init__(
        self,
        model: Model,
        targets: Sets,
        accept: Callable[[Visit], bool],
        barred: Sets | None = None,
        allow: Callable[[Visit], bool] = lambda visit: True,
        openings: States | None = None,
    ) -> None:
        """Every visit to `accept` is at a target, or just past one. The rest narrow which games count."""
        self.allow, self.openings = allow, model.openings if openings is None else openings
        self.model, self.games, self.effort, self.space = model, model.games, model.effort, model.space
        self.targets, self.accept, self.barred = targets, accept, barred or {}

    def run(self, units: float) -> Verdict:
        space, exact = self.space, Nearness(self, None)
        if (verdict := self._try(exact, units / 16, units / 32, to_the_end=False)) != "unknown":
            return verdict
        marks = self.model.marks
        vast = [slot for slot in space.slots if len(space.digits[slot].variables) >= VAST]
        if vast and (verdict := self._roughly(marks + vast, units / 8, refining=False)) != "unknown":
            return verdict
        if (verdict := self._roughly(marks, units * 0.6, refining=True)) != "unknown":
            return verdict
        return self._try(exact, units / 8, units / 16, to_the_end=True)

    def _roughly(self, forgotten: list[Slot], units: float, *, refining: bool) -> Verdict:
        """A `once` is remembered after all if the shortest game that forgets it takes it twice."""
        space, end = self.space, self.effort.spent + units
        while (left := end - self.effort.spent) > 0:
            rough = Nearness(self, space.variables(forgotten) & space.condition)
            if (
                verdict := self._try(rough, left / 2, units / 12, to_the_end=True)
            ) != "unknown" or not refining:
                return verdict
            twice: set[Slot] = set()
            with self.effort.at_most(units / 12):
                onces = space.engine.layout.mask(slot for slot in forgotten if slot.kind == "once")
                if isinstance(cheat := self._play(rough, onces), Visit):
                    taken = Counter(Slot("once", step) for visit in cheat.trail() for step in visit.steps)
                    twice = {slot for slot in forgotten if taken[slot] > 1}
            if not twice:
                return self._try(rough, left / 4, left / 2, to_the_end=True)
            forgotten = [slot for slot in forgotten if slot not in twice]
        return "unknown"

    def rules_out(self, units: float) -> bool:
        """Without playing."""
        vast = [slot for slot in self.space.slots if len(self.space.digits[slot].variables) >= VAST]
        for forgotten in (self.space.variables(vast) & self.space.condition, None):
            near = Nearness(self, forgotten)
            with self.effort.at_most(units):
                near.grow(to_the_end=False)
            if near.closed and not near.openings().satisfiable():
                return True
        return False

    def _try(self, near: Nearness, growing: float, playing: float, *, to_the_end: bool) -> Verdict:
        with self.effort.at_most(growing):
            near.grow(to_the_end=to_the_end)
        if near.closed and not near.openings().satisfiable():
            return "never"
        verdict: Verdict = "unknown"
        if to_the_end or near.openings().satisfiable():
            with self.effort.at_most(playing):
                verdict = self._play(near)
        return (
            verdict if isinstance(verdict, str) else self.games.shortened(verdict, self.accept, self._allowed)
        )

    def _allowed(self, visit: Visit) -> bool:
        return not (self.barred and self.model.has(self.barred, visit.state)) and self.allow(visit)

    def _play(self, near: Nearness, renewed: int = 0) -> Verdict:
        """Best first. A state waits the longer, the more it is like those before it, so no plateau holds it.

        The `renewed` bits of the slots are cleared at each move, which is no real game.
        """
        openings = list(islice(self._openings(near), MOST_OPENINGS + 1))
        whole, order = len(openings) <= MOST_OPENINGS, count()
        queue: list[tuple[int, int, int, Visit]] = []
        seen, alike = set[State](), Counter[object]()
        new: Iterable[Visit] = map(self.games.opening, openings)
        while True:
            for visit in new:
                if renewed:
                    visit = visit._replace(state=visit.state._replace(slots=visit.state.slots & ~renewed))
                if ((fresh := visit.state not in seen) or visit.steps) and self._allowed(visit):
                    if self.accept(visit):
                        return visit
                    seen.add(visit.state)
                    if fresh and ((distance := near.of(visit.state)) < FAR or not near.closed):
                        self.effort.spend(25)
                        key = visit.state.point, visit.state.slots & self.games.unmarked
                        delay = alike[key] if near.forgotten is not None or distance == FAR else 0
                        heappush(queue, (distance + DELAY * delay, visit.decisions, -next(order), visit))
                        alike[key] += 1
            if not queue:
                return "never" if whole else "unknown"
            visit = heappop(queue)[-1]
            listed = self.model.lists(visit.state)
            whole = whole and listed
            new = self.games.onward(visit, listed=listed)

    def _openings(self, near: Nearness) -> Iterator[int]:
        space, left = self.space, self.openings
        if near.closed:
            left = near.openings()
        for some in (near.openings(), left):
            while (some := some & left).satisfiable():
                state = space.pick(some)
                left &= ~space.just(state, space.past)
                yield state & (1 << space.slot_bits) - 1
