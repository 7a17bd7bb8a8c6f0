"""The story with no words and no machine, for looking ahead and for playing thousands of games.

Each run of commands with nothing to decide is one Python function, from the slots and the condition to

    (move, slots, condition, marks)

A function ends where the story waits, or soon after its ways join, so little is written out twice.
"""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from lonehand.play.compiled import CompiledNode, automatic
from lonehand.play.compiler import Function, Source
from lonehand.play.engine import ENDLESS, MOST_HOPS, Engine
from lonehand.play.lowering.nodes import Command, Node, Report
from lonehand.play.moments import Ending, Fault
from lonehand.rules.condition import Condition
from lonehand.story.logic import always
from lonehand.story.points import Point

Marker = Callable[[Node, Command], Iterator[tuple[int, Report | None]]]
"""The marks that a command earns, each with the report that must be told for it, if any."""

Watcher = Callable[[Node], tuple[int, int] | None]
"""For a node whose visits are to be noted: a number for it, and the bits of the slots that matter."""
Sighting = tuple[int, int, int]
"""That number, those bits, and the hero's damage."""

SHORT = 20
"""Lines and commands. A function that has fewer goes on past a join, which saves a call."""


class Move:
    """How a function ended. Just one of `onward`, `waits` and `fault` is set."""

    __slots__ = ("commands", "fault", "onward", "point", "source", "waits")

    def __init__(self, point: Point, source: Point | None, commands: tuple[Command, ...]) -> None:
        self.point, self.commands = point, commands
        self.source = source
        """The last point on its way that was in another step, if any."""
        self.onward: Function | None = None
        self.waits: Stand | None = None
        self.fault: Fault | None = None


class Stand:
    """A point at which a game waits. `takes` has a function for each of its node's options."""

    __slots__ = ("compiled", "kind", "note", "point", "takes")

    def __init__(self, compiled: CompiledNode) -> None:
        self.compiled, self.kind, self.point = compiled, compiled.node.kind, compiled.node.point
        self.takes: list[Function] = []
        self.note: Any = None
        """Whatever the stepper's user wants to find here quickly."""

    def ending(self, slots: int, condition: Condition) -> Ending:
        """Of a stand whose kind is `stop`."""
        return self.compiled.ending(slots, condition, ())


class Arrival(NamedTuple):
    at: Stand | Fault
    slots: int
    condition: Condition
    moves: list[Move]

    @property
    def commands(self) -> Iterator[Command]:
        return (command for move in self.moves for command in move.commands)


class Stepper:
    def __init__(self, engine: Engine, marker: Marker | None = None, watcher: Watcher | None = None) -> None:
        self.watcher, self.sightings = watcher, list[Sighting]()
        self.engine, self.program, self.marker = engine, engine.program, marker
        self.stand = cache(self._stand)
        self.entry = cache(lambda point: self._written(point, None))
        """The function that goes on from a point."""

    def follow(self, function: Function, slots: int, condition: Condition) -> Arrival:
        """As far as the story goes by itself. It only looks ahead, so it leaves no sightings."""
        seen = len(self.sightings)
        arrival = self._follow(function, slots, condition)
        del self.sightings[seen:]
        return arrival

    def _follow(self, function: Function, slots: int, condition: Condition) -> Arrival:
        move, slots, condition, _ = function(slots, condition)
        moves, hops, landmark = [move], 0, None
        while move.onward:
            hops += len(move.commands)
            if hops > MOST_HOPS or (move, slots) == landmark:
                return Arrival(
                    self.program.fault(move.point, "endless-loop", ENDLESS), slots, condition, moves
                )
            if len(moves).bit_count() == 1:
                landmark = move, slots
            move, slots, condition, _ = move.onward(slots, condition)
            moves.append(move)
        return Arrival(move.waits or move.fault, slots, condition, moves)

    def _stand(self, point: Point) -> Stand:
        stand = Stand(self.engine.at(point))

        def first_time(index: int) -> Function:
            def take(slots: int, condition: Condition) -> Any:
                stand.takes[index] = self._written(point, stand.compiled.options[index])
                return stand.takes[index](slots, condition)

            return take

        stand.takes += map(first_time, range(len(stand.compiled.options)))
        return stand

    def _written(self, point: Point, first: Command | None) -> Function:
        return _Writer(self, point).function(first)


class _Writer:
    """The commands that must be taken follow one another. One that only may be is an `if` that returns."""

    def __init__(self, stepper: Stepper, point: Point) -> None:
        self.stepper, self.node = stepper, stepper.program.node(point)
        self.before: Point | None = None
        self.source, self.lines, self.marks = Source(stepper.engine.compiler), list[str](), 0
        self.marking = False
        """Some marks depend on the state, and are gathered in `m`."""
        self.taken: tuple[Command, ...] = ()

    def function(self, command: Command | None) -> Function:
        source = self.source
        while True:
            source.foes = self.node.foes
            if command is None and (command := self._through()) is None:
                return self._made(self.lines)
            joins = command.kind not in ("next", "option", "outcome") or command.target.stage == "pack"
            after = self.stepper.program.node(command.target)
            long = after.kind == "first" and len(after.commands) > SHORT
            if long or (joins and len(self.lines) + len(self.taken) > SHORT):
                return self._made([*self.lines, *self._leaving(command)])
            lines, self.marks = self._doing(command)
            self.lines += lines
            self.taken, self.before = (*self.taken, command), self._source(command)
            self.node, command = after, None

    def _made(self, lines: list[str]) -> Function:
        return self.source.function(["m = 0", *lines] if self.marking else lines)

    def _through(self) -> Command | None:
        """Write the node's faults and the commands that may be taken. It gives any that must be."""
        source, node, watcher = self.source, self.node, self.stepper.watcher
        if watched := watcher and watcher(node):
            note, (number, bits) = source.constant(self.stepper.sightings.append), watched
            self.lines.append(f"{note}(({source.constant(number)}, s & {source.constant(bits)}, c[0]))")
        for hazard in node.faults:
            move = Move(node.point, self.before, self.taken)
            move.fault = self.stepper.program.fault(node.point, *hazard[1:])
            self.lines.append(f"if {source.test(hazard.when)}: {self._returning(move, self.marks)}")
        for guard, command in automatic(node):
            if always(guard):
                return command
            self.lines += [f"if {source.test(guard)}:", *(f" {line}" for line in self._leaving(command))]
        if node.kind != "first":
            move = Move(node.point, self.before, self.taken)
            move.waits = self.stepper.stand(node.point)
            self.lines.append(self._returning(move, self.marks))
        return None

    def _doing(self, command: Command) -> tuple[list[str], int]:
        source, marker, lines, marks = self.source, self.stepper.marker, [], self.marks
        for mark, report in marker(self.node, command) if marker else ():
            if report is None or always(report.when):
                marks |= mark
            else:
                self.marking = True
                lines.append(f"if {source.test(report.when)}: m |= {source.constant(mark)}")
        lines += (source.assign(each) for each in command.assignments if each[0] not in source.layout.free)
        if command.unpauses:
            lines.append("if c.paused: c = c._replace(paused=None)")
        return lines, marks

    def _leaving(self, command: Command) -> list[str]:
        lines, marks = self._doing(command)
        move, stepper = Move(command.target, self._source(command), (*self.taken, command)), self.stepper

        def first_time(slots: int, condition: Condition) -> Any:
            move.onward = stepper.entry(move.point)
            return move.onward(slots, condition)

        move.onward = first_time
        return [*lines, self._returning(move, marks)]

    def _source(self, command: Command) -> Point | None:
        return self.before if command.target.step == self.node.point.step else self.node.point

    def _returning(self, move: Move, marks: int) -> str:
        return (
            f"return {self.source.constant(move)}, s, c, {'m | ' * self.marking}{self.source.constant(marks)}"
        )
