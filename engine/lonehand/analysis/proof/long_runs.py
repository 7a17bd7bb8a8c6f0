"""Loops with no decision in them that do end, but may take longer than play will wait.

    going(n + 1) = going(n), moved on by one roll or draw

One is an error if `going` still has more than one chance in a billion when play gives up.
"""

from collections.abc import Iterable
from functools import cache

from lonehand.analysis.proof.games import State, Visit
from lonehand.analysis.proof.hunt import Hunt
from lonehand.analysis.proof.inquiry import Answer, Inquiry
from lonehand.analysis.proof.model import Sets, union, without
from lonehand.analysis.proof.moves import Move
from lonehand.analysis.proof.space import LEAST_CHARGE
from lonehand.analysis.ways import Way
from lonehand.play.engine import ENDLESS, Turn
from lonehand.play.moments import Brink, Draw, Ending, Fault, Menu, Question
from lonehand.play.position import Position
from lonehand.play.run import MOST_CHANCES
from lonehand.rules.chances import float_results
from lonehand.rules.condition import PAUSED
from lonehand.rules.procedure import Decision
from lonehand.story.steps import Input

NEGLIGIBLE = 1e-9
LONG_ROW = MOST_CHANCES // 4
"""Points in a row with no decision and no loop."""

Luck = tuple[object, "Luck"] | None
"""Answers, last first."""


def find_long_runs(inquiry: Inquiry, answer: Answer) -> None:
    model, chart = inquiry.model, inquiry.chart

    def unasked(move: Move) -> bool:
        at = chart.points[move.source]
        asks = move.source in chart.menus and not _skips(inquiry, move)
        return (
            not asks and at.stage not in ("actions", "resume") and not move.edge.trigger.startswith("leave_")
        )

    for moves in model.circling(unasked):
        suspects = dict.fromkeys((move.source for move in moves), inquiry.space.every)
        region = set(suspects)
        # Each set that is paid for rules out runs just one point longer, so this rules out only short ones.
        with inquiry.effort.at_most(LONG_ROW * LEAST_CHARGE):
            model.lasting(moves, inquiry.space.condition, suspects)
        if suspects:
            _settle(inquiry, answer, {point: each & model.alive for point, each in suspects.items()}, region)
    lengths = [0] * len(chart.points)
    for point, moves in enumerate(model.out):
        lengths[point] = 1 + max(
            (lengths[m.target] for m in moves if m.target < point and unasked(m)), default=0
        )
    rows = {point for point, length in enumerate(lengths) if length >= LONG_ROW}
    heads = rows - {move.target for point in rows for move in model.out[point] if unasked(move)}
    for head in sorted(heads):
        _settle(inquiry, answer, {head: model.alive}, chart.after([head]))
    answer.settled = not answer.doubts


def _settle(inquiry: Inquiry, answer: Answer, suspects: Sets, region: set[int]) -> None:
    """A run that is tried stands for all that agree with it on what the region reads."""
    model, space, chart, tables = inquiry.model, inquiry.space, inquiry.chart, inquiry.games.tables
    reads = parts = 0
    for footprint in map(tables.footprint, map(chart.points.__getitem__, region)):
        reads, parts = reads | footprint.reads, parts | footprint.parts
    fields = space.engine.layout.fields
    names = [*(slot for slot in space.slots if fields[slot].mask & reads), *space.names(parts & ~PAUSED)]
    runs = _Runs(inquiry, region)
    cleared: Sets = {}
    with inquiry.effort.at_most(inquiry.for_a_warning):
        for point, left in suspects.items():
            while left.satisfiable() and chart.fights[point] is None:
                inquiry.effort.spend(100)
                state = space.pick(left)
                condition = inquiry.games.conditions.number(space.condition_of(state))
                alike = space.just(state, names)
                left &= ~alike
                if (
                    runs.outlasts(State(chart.points[point], state & (1 << space.slot_bits) - 1, condition))
                    is None
                ):
                    cleared = union(cleared, {point: alike})
    suspects = {
        point: states for point, states in without(suspects, cleared).items() if chart.fights[point] is None
    }

    def accept(visit: Visit) -> bool:
        point = chart.numbers.get(visit.state.point)
        if point not in region or chart.fights[point] is not None or model.has(cleared, visit.state):
            return False
        return runs.outlasts(visit.state) is not None

    verdict = Hunt(model, suspects, accept).run(inquiry.for_an_error)
    if isinstance(verdict, Visit):
        point = chart.numbers[verdict.state.point]
        finding = inquiry.finding("endless-loop", f"in scene `{chart.scene(point)}`, {ENDLESS}", point)
        answer.findings.append(inquiry.played(verdict, finding._replace(way=runs.outlasts(verdict.state))))
    elif verdict == "unknown":
        answer.doubts.append(inquiry.doubt("may go round for too long with nothing to decide", suspects))


class _Runs:
    def __init__(self, inquiry: Inquiry, region: Iterable[int]) -> None:
        self.engine, self.effort, self.games = inquiry.space.engine, inquiry.effort, inquiry.games
        self.steps = {inquiry.chart.points[point].step for point in region}
        self.outlasts, self._ways = cache(self._outlasts), cache(self._ways_on)

    def _outlasts(self, state: State) -> Way | None:
        """The luck with which play gives up, if that is not too unlikely."""
        position = Position(state.point, state.slots, self.games.conditions.all[state.condition])
        going: dict[Position | None, tuple[float, Luck]] = {position: (1.0, None)}
        for count in range(2 * MOST_CHANCES):
            before, going = going, {}
            for source, (chance, luck) in before.items():
                assert source is not None
                for given, share, target in self._ways(source, not count):
                    self.effort.spend(2)
                    total, earlier = going.get(target, (0.0, (given, luck)))
                    going[target] = total + chance * share, earlier
            if None in going:
                return _unwound(going[None][1])
            if sum(chance for chance, _ in going.values()) < NEGLIGIBLE:
                return None
            if count > MOST_CHANCES:
                break
        return _unwound(max(going.values(), key=lambda each: each[0])[1])

    def _ways_on(self, position: Position, first: bool) -> list[tuple[object, float, Position | None]]:
        """Each answer with its chance, if the run goes on after it. None is where the engine gives up."""
        engine = self.engine
        moment = None if first else engine.look(engine.open(position))
        answers: Iterable[tuple[object, float]]
        if isinstance(moment, Draw):
            answers = [
                (lot, lot.weight / sum(each.weight for each in moment.options)) for lot in moment.options
            ]
        else:
            answers = [(None, 1.0)] if moment is None or isinstance(moment, Brink) else float_results(moment)
        found: list[tuple[object, float, Position | None]] = []
        for given, chance in answers:
            self.effort.spend(150)
            try:
                turn: Turn = engine.start(position) if first else engine.apply(position, given)
            except Fault as fault:
                self.effort.spend(2000)
                found += [(given, chance, None)] if fault.code == "endless-loop" else []
                continue
            if turn.position.point.step in self.steps and not isinstance(
                turn.moment, Menu | Question | Decision | Ending
            ):
                found.append((given, chance, turn.position))
        return found


def _unwound(luck: Luck) -> Way:
    answers = []
    while luck:
        given, luck = luck
        answers += [] if given is None else [given]
    return tuple(reversed(answers))


def _skips(inquiry: Inquiry, move: Move) -> bool:
    """It may be the `otherwise` of a menu or a question that has nothing to offer."""
    way = inquiry.chart.step(move.source).way
    others = (each.guard for each in inquiry.model.out[move.source] if each.edge.kind == "option")
    return (
        not isinstance(way, Input)
        and move.edge.kind == "outcome"
        and not inquiry.space.any_of(others).valid()
    )
