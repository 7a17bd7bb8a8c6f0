"""Past the budget: games played at random over the same tables, which are filled in as the games need them.

    a chance is about (games that ended so) / (games), within Wilson's 95% interval

A game that is cut short might have ended any way, so it widens every interval.
"""

from collections.abc import Iterator
from contextlib import suppress
from math import sqrt
from random import Random
from typing import NamedTuple

from lonehand.analysis.budget import BEFORE_SAMPLING, Budget, Meter, Spent
from lonehand.analysis.conditions import FRESH
from lonehand.analysis.process import Fork, Process
from lonehand.analysis.tables import Table, Tables
from lonehand.analysis.ways import Way, way_of
from lonehand.play.engine import Engine
from lonehand.play.moments import Ending, Fault
from lonehand.play.position import Position
from lonehand.rules.condition import PAUSED
from lonehand.rules.situation import Fight
from lonehand.story.points import Point

LEAST_SECONDS = 1.0
GAMES = 10_000
"""In a sample for `odds`. They give any chance to within a point."""
MOST_GAMES = 40_000
MOST_MOVES = 20_000
MOST_TABLES = 50_000
MOST_TRAPPED = 2_000
SEED = 1
Z = 1.96

StoryState = tuple[Point, int, int]
"""With the slots and the number of the condition."""
Move = tuple[Table, Process, int, int]
"""A table, its process, one of that's forks, and the way taken from it."""


class Chance(NamedTuple):
    value: float | None
    """None where too little is known to give a figure."""
    low: float
    high: float

    @classmethod
    def exactly(cls, value: float) -> "Chance":
        value = min(1.0, max(0.0, value))
        return cls(value, value, value)


UNKNOWN = Chance(None, 0.0, 1.0)


def estimate(count: int, cut_short: int, games: int) -> Chance:
    """There is no figure if more than 1 game in 100 was cut short."""

    def bound(hits: int, side: int) -> float:
        spread = Z * sqrt(hits * (games - hits) / games + Z * Z / 4)
        return min(1.0, max(0.0, (hits + Z * Z / 2 + side * spread) / (games + Z * Z)))

    if not games:
        return UNKNOWN
    value = count / games if cut_short * 100 <= games else None
    return Chance(value, bound(count, -1), bound(count + cut_short, 1))


class SampledGame(NamedTuple):
    stop: Ending | Fault | None
    """None if it was cut short."""
    last: Point
    """Where it was before it stopped."""
    moves: list[Move]

    def way(self) -> Way:
        return way_of(
            answer
            for table, process, node, place in self.moves
            for answer in (table.answers or process.answers(node))[place : place + 1]
        )


class Sampler:
    def __init__(self, engine: Engine, meter: Meter, seconds: float = 0) -> None:
        """It has these seconds, or the share of the budget that is kept for it if that is more."""
        self.engine = engine
        seconds = max(seconds, LEAST_SECONDS, (1 - BEFORE_SAMPLING) * meter.budget.seconds)
        # Its memory is held down by MOST_TABLES, and what the search freed may not have gone back yet.
        self.meter = Meter(Budget(seconds, float("inf")), meter.report)
        self.meter.allow(1, "sampling")
        self.tables = Tables(engine, self.meter)
        self.random = Random(SEED)
        self.trapped: set[StoryState] = set()

    def games(self, openings: list[Position], *, blind: bool) -> Iterator[SampledGame]:
        """Played as the blind player does, or else evenly among all options."""
        with suppress(Spent):
            for number in range(MOST_GAMES):
                self.meter.tick()
                if len(self.tables) > MOST_TABLES:
                    self.tables, self.trapped = Tables(self.engine, self.meter), set()
                yield self.play(openings[number % len(openings)], blind=blind)

    def play(self, opening: Position, *, blind: bool) -> SampledGame:
        """A game that proves to be in a trap is played again, to stop where it falls in."""
        luck, known = self.random.getstate(), len(self.trapped)
        game = self._play(opening, blind=blind)
        if len(self.trapped) == known:
            return game
        self.random.setstate(luck)
        return self._play(opening, blind=blind)

    def _table(self, point: Point, bits: int, condition: int) -> Table:
        tables = self.tables
        found = tables.at(point, bits & tables.reads(point), frozenset((condition,)))
        if len(found) == 1:
            return found[0]
        return next(
            each for each in found if each.domain and each.domain.test(tables.conditions.all[condition])
        )

    def _look_for_a_way_out(self, state: StoryState) -> None:
        """If all that can follow is a few states, and none stops the story, they are a trap."""
        found, waiting = {state}, [state]
        for point, bits, condition in waiting:
            table = self._table(point, bits, condition)
            if table.process is None or isinstance(table.situation, Fight) or len(found) > MOST_TRAPPED:
                return
            for outcome, after in table.process.image(self.tables.conditions.bunch([condition])).items():
                target, keep, put, _ = self.tables.exit(table, outcome)
                new = {(target, bits & keep | put, each) for each in after} - found
                found |= new
                waiting += new
        self.trapped |= found

    def _play(self, opening: Position, *, blind: bool) -> SampledGame:
        tables, conditions, random = self.tables, self.tables.conditions, self.random.random
        point, bits, condition = opening.point, opening.slots, FRESH
        last, moves = point, list[Move]()
        for _ in range(MOST_MOVES):
            table = self._table(point, bits, condition)
            if self.trapped and (point, bits, condition) in self.trapped:
                cursor = self.engine.open(table.position)
                return SampledGame(
                    cursor.fault("softlock", "the player can be caught with no way to any ending"),
                    last,
                    moves,
                )
            if (process := table.process) is None:
                return SampledGame(table.stop, last, moves)
            # Nothing blanks a fight that an action or an event has ended, so a new one must not take it up.
            parts = process.parts & ~PAUSED if point.stage == "way" else process.parts
            number = process.entry(conditions.only(parts, condition))
            while isinstance(node := process.node(number), Fork):
                if len(moves) > 10 * MOST_MOVES:
                    return SampledGame(None, point, moves)
                luck, place = random(), 0
                if node.decides and not blind:
                    place = int(luck * len(node.nodes))
                else:
                    while (luck := luck - node.blind[place]) >= 0 and place + 1 < len(node.nodes):
                        place += 1
                moves.append((table, process, number, place))
                number = node.nodes[place]
            condition = conditions.blend(process.parts, node.core, condition)
            last, (point, keep, put, _) = point, tables.exit(table, node.outcome)
            bits = bits & keep | put
        with suppress(Spent):
            self._look_for_a_way_out((point, bits, condition))
        return SampledGame(None, point, moves)
