"""What every question about a story has to hand, and the one way in which each is settled.

1. Work out, in a view, the states that would be at fault, and work back from them.
2. If that never meets the opening, no game comes to one.
3. Else steer a real game there. If one arrives, that is the finding.
4. Else remember one more counter, the one that most got in the game's way, and begin again.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, reduce
from itertools import chain
from typing import NamedTuple

from lonehand.analysis.budget import Meter, Spent
from lonehand.analysis.findings import Finding
from lonehand.analysis.games import Games
from lonehand.analysis.proof.diagrams import ALL, NONE, States
from lonehand.analysis.proof.graph import Edge, Junction
from lonehand.analysis.proof.hoarding import hoard
from lonehand.analysis.proof.model import Model, Reach, Sets
from lonehand.analysis.proof.pasts import Pasts
from lonehand.analysis.proof.search import Accept, Game, Search, value_in
from lonehand.analysis.proof.variables import HERO, LOOSE, Variable, View
from lonehand.analysis.replay import replay, way_along
from lonehand.play.engine import Engine
from lonehand.play.stepper import Stepper
from lonehand.rules.hero import Hero
from lonehand.story.points import scene_at
from lonehand.story.story import Story

NEAREST = 30
"""Games whose obstacles are counted, of those that came nearest."""


class Unsettled(NamedTuple):
    """A question that was left open."""

    code: str
    counters: list[Variable]
    """Those that it was found to depend on."""
    ran_out: str | None = None


class Suspects(NamedTuple):
    """The states that might be at fault, in one view."""

    sets: Sets
    accept: Accept
    """Whether a game is at fault."""
    hints: Sequence[Variable] = ()
    """The counters that could clear them, the likeliest first."""
    best: Sets | None = None
    """The subset to search for first."""


@dataclass
class Results:
    findings: list[Finding] = field(default_factory=list)
    unseen: list[Finding] = field(default_factory=list)
    unsettled: list[Unsettled] = field(default_factory=list)
    unwon: bool = False


class Open(Exception):
    """No game was found and none ruled out, and there is nothing more to remember."""


class Inquiry:
    def __init__(
        self,
        story: Story,
        heroes: Sequence[Hero],
        pasts: Pasts,
        meter: Meter,
        results: Results,
        tell: Callable[[Finding], object],
    ) -> None:
        self.written, self.heroes, self.pasts, self.meter = story, heroes, pasts, meter
        self.results, self._tell = results, tell
        self.engines = [Engine(story, hero, lambda _: pasts.program) for hero in heroes]
        games = [Games(Stepper(engine), meter) for engine in self.engines]
        self.model = model = Model(games, pasts.ranges, meter)
        self.story, self.graph, self.diagrams, self.variables = (
            model.story._replace(steps=model.story.steps + model.story.entries),
            model.graph,
            model.diagrams,
            model.variables,
        )
        self.search = Search(model, games)
        self.view: View = 0
        """The last that a question was asked in."""
        self.stops: Callable[[View], Sets] = lambda view: {}
        """The states at the faults that hide what lies behind them."""
        self.traps: Sets = {}
        """Those that have been reported. They count as stops, so the ways into them are not reported too."""
        self.faulty: list[Junction] = []
        """Where a fault has been found."""
        self.pasts_in, self.winning = cache(self._pasts_in), cache(self._winning)
        self.starts = [engine.opening().slots for engine in self.engines]

    @contextmanager
    def asking(self, code: str, share: float) -> Iterator[list[Unsettled]]:
        """One question, with this share of the time that is left.

        If it is left open, that is noted in the results, and in the list that this gives.
        """
        self.meter.begin(self.meter.doing, share)
        self.view, left_open = 0, list[Unsettled]()
        try:
            yield left_open
        except (Open, Spent, MemoryError) as why:
            counters = [each for each in self.variables.counters if each.bit & self.view]
            left_open.append(
                Unsettled(code, counters, *(["memory"] if isinstance(why, MemoryError) else why.args))
            )
            self.results.unsettled += left_open

    def settle(
        self,
        suspects: Callable[[View], Suspects],
        view: View = 0,
        among: States = ALL,
        *,
        refining: bool = True,
        shortest: bool = True,
    ) -> Game | None:
        """A game that is at fault, or None if there is none `among` these openings. Raises `Open`.

        Without `refining`, it keeps to the first view. With `shortest`, the game is one to show.
        """
        while True:
            self.view = view
            sets, accept, hints, best = suspects(view)
            self.search.thorough = bool(view & self.model.rules.health.bit)
            for lens in (view | LOOSE, view) if view else (view,):
                surest = self.reaching(best, lens, among, whole=shortest) if best else None
                if (reach := surest or self.reaching(sets, lens, among, whole=shortest)) is None:
                    return None
                for kept in (False, True) if shortest else (True,):
                    game, nearest = self.search.steer(
                        self.openings(reach, lens, among), reach, accept, kept=kept
                    )
                    if game:
                        return self.search.shortened(game, accept) if shortest else game
            assert reach is not None
            if view.bit_count() >= 2 and (
                game := hoard(self.search, self.openings(reach, view, among)[0], accept)
            ):
                return self.search.shortened(game, accept) if shortest else game
            obstacles = self._obstacles(nearest, reach, view)
            counters = chain(obstacles, hints) if surest else chain(hints, obstacles)
            more = (each for each in counters if each.bit & ~view)
            if not refining or (counter := next(more, None)) is None:
                raise Open
            view |= counter.bit

    def reaching(self, sets: Sets, view: View, among: States = ALL, *, whole: bool = False) -> Reach | None:
        """The way back from these to an opening, or None if there is none.

        It stops at the first, unless it is to be `whole` and no counter is remembered.
        """

        def opens(states: States) -> States:
            return self.diagrams.both(self.opened(states, view), among)

        reach = self.model.reaching(sets, view, enough=None if whole and not view else opens)
        return reach if opens(reach.sets.get(self.graph.start, NONE)) else None

    def opened(self, states: States, view: View) -> States:
        """The heroes and pasts whose opening is among these states at the start."""
        diagrams, fields, found = self.diagrams, self.search.fields, NONE
        for hero, slots in enumerate(self.starts) if states else ():

            def bit(level: int, hero: int = hero, slots: int = slots) -> int | None:
                variable = self.variables.at[level >> 1]
                if variable.slot in self.pasts.ranges:
                    return None
                own = variable.cell(fields[variable.slot].get(slots)) if variable.slot in fields else 0
                return variable.bit_of(hero if variable.slot == HERO else own, level)

            found = diagrams.either(found, diagrams.both(self.hero(hero), diagrams.restricted(states, bit)))
        return found and diagrams.both(found, self.pasts_in(view))

    def hero(self, index: int) -> States:
        return self.model.meanings.within(self.variables.of[HERO], index, index)

    def picked(self, hero: int, openings: States) -> int:
        """The slots of one of them."""
        levels, of = self.diagrams.pick(self.diagrams.both(openings, self.hero(hero))), self.variables.of
        values = {
            slot: value_in(of[slot], levels)
            for slot in self.pasts.ranges
            if slot in of and not levels.isdisjoint(of[slot].levels)
        }
        usual = {slot: least for slot, (least, _) in self.pasts.ranges.items() if slot.kind == "var"}
        return self.pasts.made_real(self.model.program.layout.pack(usual | values, self.starts[hero]))

    def openings(self, reach: Reach, view: View, among: States) -> list[Game]:
        """One for each hero who has any in the reach."""
        found = self.diagrams.both(self.opened(reach.sets[self.graph.start], view), among)
        heroes = (hero for hero in range(len(self.heroes)) if self.diagrams.both(found, self.hero(hero)))
        return [self.search.opening(hero, self.picked(hero, found)) for hero in heroes]

    def endings(self, *kinds: str) -> Sets:
        """Of these kinds, or of any. An ending's kind is as it is for a hero who is alive."""
        stops = (each for each in self.graph.junctions if each.node.ending is not None)
        return {
            each: ALL
            for each in stops
            if not kinds or getattr(self.story.steps[each.node.point.step].way, "kind", "") in kinds
        }

    def scene(self, junction: Junction) -> str:
        return scene_at(self.story, junction.node.point.step, junction.node.point.frames)

    def report(self, finding: Finding, game: Game | None = None, luck: Iterable[object] = ()) -> None:
        """With a game, it is played for real, and if that stops at a fault, the finding is that fault."""
        if game:
            hero = self.pasts.hero_with(self.heroes[game.hero], self.search.opened_with(game))
            played = replay(
                self.written, hero, way_along([each.visit for each in self.search.trail(game)], luck)
            )
            finding = finding._replace(hero=hero, game=played)
            if (fault := played.fault) and fault.code != finding.code:
                finding = finding._replace(
                    code=fault.code, message=fault.message, place=fault.place, scene=fault.scene
                )
        if not any(map(finding.repeats, self.results.findings)):
            self.results.findings.append(finding)
            self._tell(finding)

    def _winning(self, view: View) -> Sets:
        """The states that are not lost. A fault in an expression counts as a win, since it may hide one."""
        # A counter is not to be blamed for what a trap or a dead end shuts off.
        errors = [*self.traps.items(), *((each, ALL) for each in self.faulty)] if view else []
        goal = self.model.union([*self.endings("win").items(), *self.stops(view).items(), *errors])
        return self.model.reaching(goal, view, allowed=survived).sets

    def _pasts_in(self, view: View) -> States:
        reading = self.model.reading(self.graph.start.node, view)
        tests = (test for slots, test in self.pasts.tests() if slots <= self.variables.of.keys())
        return reduce(self.diagrams.both, (reading.test(test)[1] for test in tests), ALL)

    def _obstacles(self, nearest: list[Game], reach: Reach, view: View) -> Iterator[Variable]:
        """The counters that are read on the way into the reach: first just ahead of the nearest games, and
        then anywhere, from the goal back."""
        counts = Counter[Variable]()
        for place, game in enumerate(nearest[:NEAREST], 1):
            for junction in self._just_ahead(self.search.junction(game)):
                counts.update(dict.fromkeys(self.uncertain(junction, reach.sets, view), NEAREST // place))
        yield from (each for each, _ in counts.most_common())
        for junction in sorted(reach.layers, key=lambda each: reach.layers[each][0][0]):
            yield from self.uncertain(junction, reach.sets, view)

    def _just_ahead(self, start: Junction | None) -> list[Junction]:
        """It, and those at which the story decides for itself before the next stand."""
        ahead = self.graph.after([start] if start else [], lambda edge: edge.target.node.kind == "first")
        return list(ahead)

    def uncertain(self, junction: Junction, sets: Sets, view: View) -> list[Variable]:
        """The forgiven counters that bear on whether it leads into these sets."""
        mask, model, guards = 0, self.model, self.model.guards(junction, view)
        for index, edge in enumerate(junction.out):
            if edge.target in sets and guards[index][1]:
                if junction.node.kind == "rule":
                    mask |= model.reads(junction) | (model.rules.health.bit if len(junction.out) > 1 else 0)
                elif guards[index][0] != guards[index][1]:
                    earlier = junction.out[: index + 1] if junction.node.kind == "first" else [edge]
                    mask |= self.variables.mask(each.command.guard for each in earlier)
                for change in model.changes(edge):
                    mask |= 0 if change.variable.bit & ~view else change.reads
        # Reversed, so that Health, the dearest to remember, comes last.
        return [each for each in reversed(self.variables.counters) if each.bit & mask & ~view]


def survived(edge: Edge) -> bool:
    return edge.command.kind != "die"
