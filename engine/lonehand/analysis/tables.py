"""Stage 3: the engine, asked once for each distinct value of the slots that a point reads.

Its answer is kept as a process, and for each outcome an exit:

    slots after = slots before & keep | put

That holds for every story state that agrees on what the point reads, which is what makes a million states
cost a few thousand calls to the engine.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cache, partial
from typing import NamedTuple

from lonehand.analysis.budget import Meter
from lonehand.analysis.conditions import Conditions
from lonehand.analysis.process import STALEMATE, Process, Rule, Selection
from lonehand.play.engine import Engine
from lonehand.play.events import Reached
from lonehand.play.footprint import footprint
from lonehand.play.moments import Brink, Choice, Draw, Ending, Fault, Lot, Menu, Question, Reply
from lonehand.play.position import Point, Position
from lonehand.rules.events import Event
from lonehand.rules.situation import Situation

STALLED = -1
"""The stage of a point that stands for a stalemate."""
MOST_FOLDED = 32

Answer = Choice | Reply | Lot | None


class Exit(NamedTuple):
    point: Point
    keep: int
    put: int
    steps: tuple[int, ...]
    """Those begun on the way."""


class Table:
    """What a point does for one value of what it reads. It has a process, or else it stops the story."""

    def __init__(self, position: Position) -> None:
        self.position = position
        """One that it holds for."""
        self.damage: frozenset[int] | None = None
        """Where the point reads `health`, the amounts of damage that it holds for."""
        self.process: Process | None = None
        self.answers: Sequence[Answer] = ()
        """For a `Selection`, what each outcome tells the engine."""
        self.situation: Situation | None = None
        self.stop: Ending | Fault | None = None
        self.exits: dict[Hashable, Exit] = {}


class Tables:
    def __init__(self, engine: Engine, meter: Meter) -> None:
        self.engine = engine
        self.conditions = Conditions(engine.referee.fresh)
        self.footprint = cache(partial(footprint, engine))
        self.at = cache(self._at)
        self._pick = cache(partial(Selection, self.conditions, meter))
        self._rule = cache(partial(Rule, self.conditions, meter))
        self._tables: dict[Hashable, Table] = {}
        self._exits: dict[tuple[Point, Hashable], Exit] = {}

    def __len__(self) -> int:
        return self.at.cache_info().currsize

    def reads(self, point: Point) -> int:
        return 0 if point.stage == STALLED else self.footprint(point).reads

    def largest_rule(self) -> Table | None:
        sizes = {table: len(table.process.nodes) for table in self._tables.values() if table.process}
        return max((table for table in sizes if table.situation), key=sizes.__getitem__, default=None)

    def exit(self, table: Table, outcome: Hashable) -> Exit:
        if outcome not in table.exits:
            point = table.position.point
            answer = table.answers[outcome] if isinstance(outcome, int) else outcome
            # Where an answer leads does not depend on why it was on offer.
            key = (point, answer.trigger if isinstance(answer, Choice | Reply | Lot) else answer)
            if key not in self._exits:
                stalled = Exit(point._replace(stage=STALLED), 0, 0, ())
                self._exits[key] = stalled if answer == STALEMATE else self._follow(table.position, answer)
            table.exits[outcome] = self._exits[key]
        return table.exits[outcome]

    def _at(self, point: Point, bits: int) -> tuple[Table, ...]:
        """The tables for these values of the slots read: one, unless the point also reads `health`."""
        fresh = self.engine.referee.fresh
        if point.stage == STALLED or not self.footprint(point).gauges:
            return (self._shared(*self._ask(Position(point, bits, fresh))),)
        tables: dict[Hashable, Table] = {}
        amounts = defaultdict(set)
        for damage in range(self.engine.referee.max_health + 1):
            gist, table = self._ask(Position(point, bits, fresh._replace(damage=damage)))
            tables.setdefault(gist, table)
            amounts[gist].add(damage)
        for gist, table in tables.items():
            table.damage = frozenset(amounts[gist]) if len(tables) > 1 else None
        return tuple(self._shared(gist, table) for gist, table in tables.items())

    def _shared(self, gist: Hashable, table: Table) -> Table:
        return self._tables.setdefault((table.position.point, gist, table.damage), table)

    def _ask(self, position: Position) -> tuple[Hashable, Table]:
        """A table, and a key that it shares with any other that does the same at this point."""
        table, cursor = Table(position), self.engine.open(position)
        try:
            if position.point.stage == STALLED:
                raise cursor.fault("softlock", "neither side can land a blow, and the hero cannot leave")
            match moment := self.engine.look(cursor):
                case Ending():
                    table.stop = moment
                    return moment, table
                case Brink(situation, procedure):
                    table.situation, table.process = situation, self._rule(procedure)
                    return procedure, table
                case Menu():
                    table.answers = options = moment.options
                    own = tuple(int(not option.anytime) for option in options)
                    table.process = self._pick(own if any(own) else (1,) * len(own), True)
                case Question(replies):
                    table.answers, table.process = replies, self._pick((1,) * len(replies), True)
                case Draw(lots):
                    table.answers, table.process = lots, self._pick(tuple(lot.weight for lot in lots), False)
                case _:
                    table.exits[0] = self._follow(position, None)
                    table.answers, table.process = (None,), self._pick((1,), False)
                    return table.exits[0], table
        except Fault as fault:
            table.stop = fault.with_traceback(None)
            return fault.args, table
        # A reply's answers differ with the steps before it, which its fellows' triggers fix.
        return tuple(answer.trigger for answer in table.answers if answer), table

    def _follow(self, position: Position, answer: object) -> Exit:
        """One hop, and then any more that read nothing unknown, which spares a state for each."""
        engine = self.engine
        events: list[Event] = []
        cursor = engine.open(position, events.append)
        engine.hop(cursor, answer)
        for _ in range(MOST_FOLDED):
            ahead = self.footprint(cursor.point)
            if ahead.reads & ~cursor.written or ahead.parts:
                break
            try:
                if engine.look(cursor) is not None:
                    break
                engine.hop(cursor)
            except Fault:
                # The cursor has not moved, so the fault comes again in that point's own table.
                break
        steps = tuple(event.step for event in events if isinstance(event, Reached))
        return Exit(cursor.point, ~cursor.written, cursor.slots & cursor.written, steps)
