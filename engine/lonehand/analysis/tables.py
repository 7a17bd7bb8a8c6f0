"""The engine, asked once for each distinct value of the slots that a point reads.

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
from lonehand.analysis.conditions import Bunch, Conditions
from lonehand.analysis.domains import Domain
from lonehand.analysis.process import STALEMATE, Process, Rule, Selection
from lonehand.play.engine import Engine
from lonehand.play.events import Reached
from lonehand.play.footprint import footprint
from lonehand.play.moments import Brink, Choice, Draw, Ending, Fault, Lot, Menu, Question, Reply
from lonehand.play.position import Position
from lonehand.play.sum_roll import SumRoll
from lonehand.rules.condition import Condition, Paused
from lonehand.rules.events import Event
from lonehand.rules.situation import Situation
from lonehand.story.points import Point

MOST_FOLDED = 32

Answer = Choice | Reply | Lot | int | None


def _route(answer: object) -> Hashable:
    """All of an answer that bears on where it leads."""
    if isinstance(answer, Reply):
        return answer.trigger, answer.fills
    return answer.trigger if isinstance(answer, Choice | Lot) else answer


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
        self.domain: Domain | None = None
        """None if it holds for every condition."""
        self.process: Process | None = None
        self.answers: Sequence[Answer] = ()
        """For a `Selection`, what each outcome tells the engine."""
        self.situation: Situation | None = None
        self.stop: Ending | Fault | None = None
        self.exits: dict[Hashable, Exit] = {}

    def within(self, bunch: Bunch) -> Bunch:
        """Those of the conditions that it holds for."""
        return bunch if self.domain is None else self.domain.within(bunch)


class Tables:
    def __init__(self, engine: Engine, meter: Meter) -> None:
        self.engine = engine = engine.wordless
        self.conditions = Conditions(engine.referee.fresh)
        self.footprint = cache(partial(footprint, engine))
        self._by_damage, self._by_fight = cache(self._ask_by_damage), cache(self._ask_by_fight)
        self._in_fight = cache(self._split_by_fight)
        self._damaged = cache(lambda amounts: Domain(self.conditions, lambda each: each.damage in amounts))
        self._pick = cache(partial(Selection, self.conditions, meter))
        self.rule = cache(partial(Rule, self.conditions, meter))
        self._tables: dict[Hashable, Table] = {}
        self._exits: dict[tuple[Point, Hashable], Exit] = {}

    def __len__(self) -> int:
        return self._by_damage.cache_info().currsize + self._by_fight.cache_info().currsize

    def reads(self, point: Point) -> int:
        return self.footprint(point).reads

    def at(self, point: Point, bits: int, bunch: Bunch) -> Sequence[Table]:
        """The tables for these values of the slots read. Each of the conditions is within just one."""
        if self.footprint(point).reads_fight:
            return self._in_fight(point, bits, bunch)
        return self._by_damage(point, bits)

    def largest_rule(self) -> Table | None:
        sizes = {table: len(table.process.nodes) for table in self._tables.values() if table.process}
        return max((table for table in sizes if table.situation), key=sizes.__getitem__, default=None)

    def exit(self, table: Table, outcome: Hashable) -> Exit:
        if outcome not in table.exits:
            point = table.position.point
            answer = table.answers[outcome] if isinstance(outcome, int) else outcome
            # Where an answer leads does not depend on why it was on offer.
            key = (point, _route(answer))
            if key not in self._exits:
                stalled = Exit(point._replace(stage="stalemate"), 0, 0, ())
                self._exits[key] = stalled if answer == STALEMATE else self._follow(table.position, answer)
            table.exits[outcome] = self._exits[key]
        return table.exits[outcome]

    def _ask_by_damage(self, point: Point, bits: int) -> tuple[Table, ...]:
        """One table, unless the point reads `health`."""
        fresh = self.engine.referee.fresh
        if not self.footprint(point).reads_health:
            return (self._shared(*self._ask(Position(point, bits, fresh))),)
        tables: dict[Hashable, Table] = {}
        amounts = defaultdict(set)
        for damage in range(self.engine.referee.max_health + 1):
            gist, table = self._ask(Position(point, bits, fresh._replace(damage=damage)))
            tables.setdefault(gist, table)
            amounts[gist].add(damage)
        for gist, table in tables.items():
            table.domain = self._damaged(frozenset(amounts[gist])) if len(tables) > 1 else None
        return tuple(self._shared(gist, table) for gist, table in tables.items())

    def _shared(self, gist: Hashable, table: Table) -> Table:
        return self._tables.setdefault((table.position.point, gist, table.domain), table)

    def _split_by_fight(self, point: Point, bits: int, bunch: Bunch) -> tuple[Table, ...]:
        """A fight can stand in too many ways to ask about them all, so only those that are met are."""
        return tuple(
            dict.fromkeys(self._table_for(point, bits, self.conditions.all[each]) for each in sorted(bunch))
        )

    def _table_for(self, point: Point, bits: int, condition: Condition) -> Table:
        assert condition.paused is not None
        _, health, most = condition.paused
        damage = condition.damage if self.footprint(point).reads_health else 0
        return self._by_fight(point, bits, damage, Paused(None, health, most))

    def _ask_by_fight(self, point: Point, bits: int, damage: int, paused: Paused) -> Table:
        condition = self.engine.referee.fresh._replace(damage=damage, paused=paused)
        gist, asked = self._ask(Position(point, bits, condition))
        table = self._tables.setdefault((point, gist, bits), asked)
        if table is asked:
            table.domain = Domain(self.conditions, lambda each: self._table_for(point, bits, each) is table)
        return table

    def _ask(self, position: Position) -> tuple[Hashable, Table]:
        """A table, and a key that it shares with any other that does the same at this point."""
        table, cursor = Table(position), self.engine.open(position)
        try:
            match moment := self.engine.look(cursor):
                case Ending():
                    table.stop = moment
                    return moment, table
                case Brink(situation, procedure):
                    table.situation, table.process = situation, self.rule(procedure)
                    return procedure, table
                case Menu():
                    table.answers = options = moment.options
                    own = tuple(int(not option.anytime) for option in options)
                    table.process = self._pick(own if any(own) else (1,) * len(own), True)
                case Question(replies):
                    table.answers, table.process = replies, self._pick((1,) * len(replies), True)
                case Draw(lots):
                    table.answers, table.process = lots, self._pick(tuple(lot.weight for lot in lots), False)
                    return lots, table
                case SumRoll():
                    counts = moment.counts()
                    table.answers, table.process = tuple(counts), self._pick(tuple(counts.values()), False)
                    return moment, table
                case _:
                    table.exits[0] = self._follow(position, None)
                    table.answers, table.process = (None,), self._pick((1,), False)
                    return table.exits[0], table
        except Fault as fault:
            table.stop = fault.with_traceback(None)
            return fault.args, table
        return tuple(map(_route, table.answers)), table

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
