"""What the engine does at each point, learnt from it the first time and looked up ever after.

A node keys what it has learnt by the bits that were read on the way. Where a new game reads more, the node
widens its mask and starts again.
"""

from itertools import accumulate
from typing import NamedTuple

from lonehand.analysis.first_play.beats import Beats
from lonehand.analysis.first_play.fights import Tactics
from lonehand.analysis.first_play.guards import Guards
from lonehand.analysis.first_play.marks import Marks
from lonehand.analysis.first_play.menus import Leanings, Plan
from lonehand.analysis.first_play.states import Mood, States
from lonehand.play.cursor import Cursor
from lonehand.play.engine import Engine
from lonehand.play.moments import Brink, Draw, Ending, Fault, Menu, Question
from lonehand.play.sum_roll import SumRoll
from lonehand.rules.chances import float_results
from lonehand.rules.procedure import Option, Outcome, Procedure
from lonehand.story.points import Point, paused_fight, scene_at
from lonehand.story.steps import End, RollDice, StoppingWay, Undergo

WIDEST = 10
"""Bits that one move may read before it hands on to another. Wider ones are seldom met twice."""
LONGEST = 100
"""Hops in one move, so that an endless loop is many moves."""


class Node:
    """A point, and the answer that is given there if it has been decided."""

    __slots__ = ("answer", "known", "mask", "point")

    def __init__(self, point: Point, answer: Option | int | None = None) -> None:
        self.point, self.answer = point, answer
        self.mask = 0
        self.known: dict[int, Entry] = {}


class Move(NamedTuple):
    node: Node
    keep: int
    put: int
    marks: int


class Fall(NamedTuple):
    """The story goes from this scene into an ending."""

    node: Node
    scene: str


class Luck(NamedTuple):
    """A `random`, or the dice of an effect."""

    nodes: list[Node]
    bounds: list[float]


class Rules(NamedTuple):
    beats: Beats
    exits: dict[Outcome, Node]
    challenge: int | None
    """Its step, unless this is an effect."""
    mark: int
    """0 unless a challenge begins here."""


Entry = Move | Fall | Luck | Rules | Plan[Node] | Ending | Fault


class Graph:
    def __init__(self, engine: Engine, marks: Marks) -> None:
        self.engine, self.story, self.marks = engine, engine.story, marks
        self.states = States(engine)
        self.leanings = Leanings(self.states, self.node)
        self.tactics = Tactics(self.leanings)
        self._nodes: dict[tuple[Point, object], Node] = {}
        self._beats: dict[tuple[Procedure, Mood], Beats] = {}
        self._exits: dict[Point, dict[Outcome, Node]] = {}
        self._guards = Guards(self.states)
        self._plans: dict[tuple[Point, tuple[bool, ...]], tuple[int, dict[int, Plan[Node]]]] = {}
        """For each set of choices on offer, what else its plan depends on, and the plans."""
        self._learnt = 0

    def __len__(self) -> int:
        return self._learnt + len(self.tactics) + sum(map(len, self._beats.values()))

    def node(self, point: Point, answer: Option | int | None = None) -> Node:
        # A choice's label may change, and is no part of where it leads.
        key = point, (getattr(answer, "trigger", answer), getattr(answer, "fills", None))
        if key not in self._nodes:
            self._nodes[key] = Node(point, answer)
        return self._nodes[key]

    def learn(self, node: Node, state: int) -> Entry:
        entry: Entry
        try:
            entry, reads = self._ask(node, state)
        except Fault as fault:
            # What led to it is not known, so it is not kept.
            return fault
        if reads & ~node.mask:
            node.mask |= reads
            node.known.clear()
        node.known[state & node.mask] = entry
        self._learnt += 1
        return entry

    def _ask(self, node: Node, state: int) -> tuple[Entry, int]:
        states, point = self.states, node.point
        offered = self._guards.offered(point, state) if node.answer is None else None
        if offered and (point, offered) in self._plans:
            more, plans = self._plans[point, offered]
            if plan := plans.get(state & more):
                return plan, states.reads(point) | more
        cursor = self.engine.open(states.position(point, state))
        moment = self.engine.look(cursor) if node.answer is None else None
        reads = states.reads(point)
        match moment:
            case None:
                return self._move(cursor, node.answer, reads if node.answer is None else 0)
            case Menu() | Question():
                plan, more = self.leanings.plan(cursor, moment, state)
                if offered:
                    self._plans.setdefault((point, offered), (more, {}))[1][state & more] = plan
                return plan, reads | more
            case Brink(_, procedure):
                return self._rules(point, procedure, states.mood_of(state)), reads | states.mood
            case Draw(lots):
                total = sum(lot.weight for lot in lots)
                return self._luck(point, [(lot, lot.weight / total) for lot in lots]), reads
            case SumRoll():
                return self._luck(point, list(float_results(moment))), reads
            case Ending():
                return moment, states.damage
        raise TypeError(moment)

    def _luck(self, point: Point, ways: list[tuple[Option | int, float]]) -> Luck:
        bounds = list(accumulate(chance for _, chance in ways))[:-1]
        return Luck([self.node(point, answer) for answer, _ in ways], bounds)

    def _rules(self, point: Point, procedure: Procedure, mood: Mood) -> Rules:
        mood = mood if mood is Mood.DESPERATE else Mood.FRESH
        if (procedure, mood) not in self._beats:
            self._beats[procedure, mood] = Beats(procedure, self.states, mood)
        if point not in self._exits:
            self._exits[point] = {outcome: Node(point, outcome) for outcome in Outcome}
        mark = 1 << self.marks.index(("challenge", point.step)) if point.stage == "way" else 0
        challenge = None if point.stage == "effect" else point.step
        return Rules(self._beats[procedure, mood], self._exits[point], challenge, mark)

    def _move(self, cursor: Cursor, answer: Option | int | None, reads: int) -> tuple[Move, int]:
        """Follow the story up to the next point at which it may wait."""
        story, states, condition = self.story, self.states, cursor.condition
        marks, keep = 0, states.all
        for _ in range(LONGEST):
            source = cursor.point
            passed, tests = self.marks.passing(cursor)
            marks |= passed
            reads |= states.read_by(tests) & ~cursor.written
            self.engine.hop(cursor, answer)
            answer, point = None, cursor.point
            if not paused_fight(story, point):
                keep &= ~states.paused
            # A forced outcome makes up how a fight stands, but the rules have truly been played.
            cursor.condition = condition if keep & states.paused else condition._replace(paused=None)
            if self._ends(point) and not self._ends(source):
                node = Node(point)
                node.known[0] = Fall(self.node(point), scene_at(story, source.step, source.frames))
                break
            node, more = self.node(point), states.reads(point) & ~cursor.written
            if self._may_wait(point) or (more & ~reads and reads and (reads | more).bit_count() > WIDEST):
                break
            reads |= more
        marks |= 1 << point.step
        if scene := story.steps[point.step].scene:
            marks |= 1 << story.scenes[scene]
        return Move(node, keep & ~cursor.written, cursor.slots & cursor.written, marks), reads

    def _ends(self, point: Point) -> bool:
        return isinstance(self.story.steps[point.step].way, End)

    def _may_wait(self, point: Point) -> bool:
        step = self.story.steps[point.step]
        if point.stage == "effect":
            return isinstance(step.effects[point.which], Undergo | RollDice)
        if point.stage == "way":
            return isinstance(step.way, StoppingWay)
        return point.stage in ("pack", "actions", "resume", "stalemate")
