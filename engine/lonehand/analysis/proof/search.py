"""Real games: some that wander, to see most of a book at once, and some that are steered towards a set."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from heapq import heappop, heappush
from itertools import count, islice
from random import Random
from typing import NamedTuple

from lonehand.analysis.budget import Price, Spent
from lonehand.analysis.games import Games, Visit
from lonehand.analysis.proof.graph import Junction, taken
from lonehand.analysis.proof.model import Model, Reach, Sets
from lonehand.analysis.proof.variables import HEALTH, HERO, Variable
from lonehand.play.lowering.nodes import Command
from lonehand.play.moments import Fault
from lonehand.play.stepper import Stand
from lonehand.story.place import Place
from lonehand.story.points import Point

PATIENCE = 1200
"""Moves of wandering with nothing new."""
GAME_PATIENCE = 150
"""The same, within one game."""
KEPT = 3
"""Games that are kept at each junction, for a search to go on from."""
MOST_STEERED = 600
"""Moves in one search, beyond a few for each junction."""
MOST_AROUND = 200
MOST_SHORTENING = 2e6
"""Microseconds, by the count, for one way."""
FEW_RETURNS = 12
RANKING = Price(15)


class Game(NamedTuple):
    """One hero's, as far as it has got."""

    hero: int
    visit: Visit


Accept = Callable[[Game], object]


class Search:
    def __init__(self, model: Model, heroes: Sequence[Games]) -> None:
        self.model, self.heroes, self.graph, self.random = model, heroes, model.graph, Random(0)
        self.fields = model.program.layout.fields
        self.steps = {self.graph.start.node.point.step}
        """Those that some game has begun."""
        self.faults: dict[tuple[str, Place], Game] = {}
        self.winners: set[int] = set()
        """The heroes who have won a game."""
        self.kept: dict[Junction, list[Game]] = defaultdict(list)
        self.thorough = False
        """Fights are listed where they can be, since it matters just how hurt they leave the hero."""
        self._openings: dict[tuple[int, int], Game] = {}
        self._taken = Counter[tuple[Point, int]]()

    def opening(self, hero: int, slots: int) -> Game:
        if (hero, slots) not in self._openings:
            self._openings[hero, slots] = self._noted(Game(hero, self.heroes[hero].opening(slots)))
        return self._openings[hero, slots]

    def trail(self, game: Game) -> list[Game]:
        return [Game(game.hero, each) for each in self.heroes[game.hero].trail(game.visit)]

    def opened_with(self, game: Game) -> int:
        first = self.trail(game)[0].visit
        return next(slots for (_, slots), each in self._openings.items() if each.visit is first)

    def stand(self, game: Game) -> Stand:
        """Of a game that has met no fault."""
        assert isinstance(game.visit.at, Stand)
        return game.visit.at

    def junction(self, game: Game) -> Junction | None:
        return self.graph.at[game.visit.at.point] if isinstance(game.visit.at, Stand) else None

    def bits(self, game: Game) -> Callable[[int], int]:
        """Its state, as a diagram reads it."""
        (_, slots, condition), at = game.visit.state, self.model.variables.at
        cells = {HERO: game.hero, HEALTH: 2 * condition.damage + condition.healed}

        def bit(level: int) -> int:
            variable = at[level >> 1]
            if (cell := cells.get(variable.slot)) is None:
                cell = cells[variable.slot] = variable.cell(self.fields[variable.slot].get(slots))
            return variable.bit_of(cell, level)

        return bit

    def within(self, sets: Sets, game: Game) -> bool:
        junction = self.junction(game)
        return junction in sets and self.model.diagrams.holds(sets[junction], self.bits(game))

    def onward(self, game: Game, aims: Sets | None = None) -> Iterator[Game]:
        """Where a number is to be typed, a few are tried: among them, one that is in the `aims` if any is."""
        games = self.heroes[game.hero]
        picks = games.picks(
            game.visit, lambda numbers: self._numbers(game, numbers, aims or {}), thorough=self.thorough
        )
        return (self._noted(Game(game.hero, each)) for each in games.take(game.visit, picks))

    def at_random(self, game: Game) -> Game:
        """One move on, in a game that is not over."""
        games = self.heroes[game.hero]
        pick = self.random.choice(games.picks(game.visit, partial(self._numbers, game, aims={})))
        return self._noted(Game(game.hero, next(games.take(game.visit, [pick]))))

    def around(self, start: Game, allowed: Callable[[Iterable[Command]], bool]) -> Iterator[Game]:
        """The games that follow by moves that are allowed, nearest first, as far as a few hundred states."""
        waiting, seen = [start], {start.visit.state}
        for before in islice(waiting, MOST_AROUND):
            for game in self.onward(before):
                if allowed(game.visit.commands):
                    yield game
                    if game.visit.state not in seen:
                        seen.add(game.visit.state)
                        waiting.append(game)

    def wander(self, starts: Iterable[Game], wanted: set[int], patience: int = PATIENCE) -> None:
        """Each move is the one that has been taken least, until all the steps are seen or nothing is new."""
        untried: list[tuple[tuple[Point, int], Game]] = []
        for start in starts:
            game, idle, in_game = start, 0, 0
            while idle < GAME_PATIENCE + patience and not wanted <= self.steps:
                known, (hero, visit) = len(self.steps), game
                games = self.heroes[hero]
                picks = (
                    games.picks(visit, partial(self._numbers, game, aims={}))
                    if in_game < GAME_PATIENCE
                    else []
                )
                if picks and isinstance(visit.at, Stand):
                    point, taken = visit.at.point, self._taken
                    untried += (
                        ((point, each.option), game) for each in picks if not taken[point, each.option]
                    )
                    times = [(taken[point, each.option] or -2) + 2 * self.random.random() for each in picks]
                    pick = picks[times.index(min(times))]
                    taken[point, pick.option] += 1
                    game = self._noted(Game(hero, next(games.take(visit, [pick]))))
                else:
                    while untried and self._taken[untried[-1][0]]:
                        untried.pop()
                    game, in_game = untried[-1][1] if untried else start, 0
                idle, in_game = (idle + 1, in_game + 1) if len(self.steps) == known else (0, 0)

    def steer(
        self, starts: Sequence[Game], reach: Reach, accept: Accept, *, kept: bool = False
    ) -> tuple[Game | None, list[Game]]:
        """A game that is accepted, by best-first search down the layers. Else, the nearest that there were.

        A layer that is often tried gives way to others, since what is forgiven may have to change first.
        It may also set out from the games that were `kept`, which are further on but took longer ways.
        """
        queue: list[tuple[int, int, int, Game]] = []
        tried, seen, order, nearest = Counter[object](), set[object](), count(), []

        def add(game: Game) -> None:
            if (state := (game.hero, *game.visit.state)) not in seen and (
                rank := self._rank(reach, game)
            ) is not None:
                seen.add(state)
                heappush(queue, (tried[game.visit.at, rank], rank, next(order), game))
                tried[game.visit.at, rank] += 1

        for game in starts:
            if accept(game):
                return game, []
            add(game)
        for game in (each for junction in reach.sets for each in self.kept.get(junction, ())) if kept else ():
            add(game)
        for _ in range(MOST_STEERED + 3 * len(reach.sets)):
            if not queue:
                break
            _, rank, number, game = heappop(queue)
            nearest.append((rank, number, game))
            for each in self.onward(game, reach.sets):
                if accept(each):
                    return each, []
                add(each)
        return None, [game for _, _, game in sorted(nearest)]

    def shortened(self, game: Game, accept: Accept) -> Game:
        """With the round trips left out that it can do without, the longest first."""
        trail, start, meter = self.trail(game), 0, self.model.meter
        enough = meter.microseconds + MOST_SHORTENING
        with suppress(Spent):
            while start < len(trail) and meter.microseconds < enough:
                at = trail[start].visit.at
                later = [end for end in range(start + 1, len(trail)) if trail[end].visit.at is at]
                # Of many, ever shorter ones are tried by halves.
                halves = (len(later) - 1 >> power for power in range(len(later).bit_length() + 1))
                for end in later[::-1] if len(later) <= FEW_RETURNS else (later[each] for each in halves):
                    if (shorter := self._again(trail[start], trail[end + 1 :])) and accept(shorter):
                        trail = self.trail(shorter)
                        break
                else:
                    start += 1
        return trail[-1]

    def _again(self, game: Game, rest: list[Game]) -> Game | None:
        games = self.heroes[game.hero]
        for _, old in rest:
            assert old.pick is not None
            picks = (
                [old.pick] if old.pick.typed is not None else games.picks(game.visit, thorough=self.thorough)
            )
            picks = [each for each in picks if each.option == old.pick.option]
            picks = [each for each in picks if each.line and each.line.condition == old.condition] or picks
            new = next(games.take(game.visit, picks[:1]), None)
            if new is None or new.at is not old.at:
                return None
            game = Game(game.hero, new)
        return game

    def _rank(self, reach: Reach, game: Game) -> int | None:
        """When its state was found. None if it was not."""
        self.model.meter.spend(RANKING)
        junction, holds, bits = self.junction(game), self.model.diagrams.holds, self.bits(game)
        layers = reach.layers.get(junction) if junction else None
        if not layers or not holds(layers[-1][1], bits):
            return None
        first = bisect_left(layers, True, hi=len(layers) - 1, key=lambda layer: holds(layer[1], bits))
        return layers[first][0]

    def _numbers(self, game: Game, numbers: range, aims: Sets) -> list[int]:
        junction = self.junction(game)
        assert junction is not None and junction.node.typed is not None
        variable = self.model.variables.of.get(junction.node.typed[0])
        values = [least for least, _ in variable.cells] if variable else [numbers[0]]
        marked = sorted(self.model.variables.compared[junction.node.typed[0]].intersection(numbers))
        found = [
            *self.random.sample(marked, min(8, len(marked))),
            *self.random.sample(values, min(4, len(values))),
        ]
        (edge,) = junction.out
        if variable and edge.target in aims:
            found += self._aimed(game, variable, aims[edge.target])
        return list(dict.fromkeys(found))

    def _aimed(self, game: Game, variable: Variable, states: int) -> list[int]:
        diagrams, bits = self.model.diagrams, self.bits(game)
        left = diagrams.restricted(states, lambda level: None if level in variable.levels else bits(level))
        return [value_in(variable, diagrams.pick(left))] if left else []

    def _noted(self, game: Game) -> Game:
        at, slots, condition = game.visit.state
        self.steps.update(taken(game.visit.commands))
        if isinstance(at, Fault):
            self.faults.setdefault((at.code, at.place), game)
        elif at.kind == "stop":
            if at.ending(slots, condition).kind == "win":
                self.winners.add(game.hero)
        elif len(kept := self.kept[self.graph.at[at.point]]) < KEPT:
            kept.append(game)
        elif self.random.random() < 0.1:
            kept[self.random.randrange(1, KEPT)] = game
        return game


def value_in(variable: Variable, levels: set[int]) -> int:
    """The least of the cell that these set bits spell."""
    cell = sum(1 << place for place, level in enumerate(reversed(variable.levels)) if level in levels)
    value: int = variable.cells[min(cell, len(variable.cells) - 1)][0]
    return value
