"""Steps that no game takes, and why: what each needs, what that needs in turn, and where the trail ends."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from lonehand.analysis.proof.diagrams import ALL, States
from lonehand.analysis.proof.graph import Edge, taken
from lonehand.analysis.proof.inquiry import Inquiry
from lonehand.analysis.proof.meanings import comparison
from lonehand.analysis.proof.model import Sets
from lonehand.analysis.proof.spans import hull
from lonehand.analysis.proof.variables import HERO, LOOSE, Variable, View, change
from lonehand.analysis.proof.wording import few, name_of
from lonehand.story.expression import Apply, Builtin, Constant, Expression, Read, Slot, is_health
from lonehand.story.logic import apply, both, negation, never

OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


class Need(NamedTuple):
    """Why one step is never taken."""

    step: int
    """The one whose `if` is to blame: this one, or an earlier entry that is `always` taken in its place."""
    why: str
    thing: str = ""
    """The item or flag that it lacks, if that is why."""
    behind: int | None = None
    """The step, never taken either, that lies on the way to that."""
    always: bool = False
    wanted: str = ""
    """What a number would have to be, in words to follow `why`."""


class Cause(NamedTuple):
    step: int
    """Where the trail ends, and so the one to mend."""
    why: str
    sheet: bool
    """It comes of what is on the heroes' sheets, so another kind of hero might pass."""
    always: bool = False


class Obstacles:
    def __init__(self, inquiry: Inquiry, among: States = ALL, views: Sequence[View] = ()) -> None:
        """For the games from `among` these openings. The `views` are worth trying beside the usual ones."""
        self.inquiry, self.among, self.views = inquiry, among, views
        self.model, self.graph, self.story = inquiry.model, inquiry.graph, inquiry.story
        self.entries: dict[int, list[Edge]] = defaultdict(list)
        """For each step that is not always taken when its turn comes, the edges that begin it."""
        for edge in self.graph.edges:
            if (step := step_of(edge)) is not None and (
                edge.source.node.kind in ("first", "rule") or edge.command.guard != Constant(True)
            ):
                self.entries[step].append(edge)
        self.dead: dict[int, View] = {}
        """Those found never to be taken, each with the view that shows it."""
        self.is_dead, self.need = cache(self._is_dead), cache(self._need)

    def taking(self, step: int, view: View) -> Sets:
        return self.model.union(
            (edge.source, self.model.taking(edge, ALL, view)) for edge in self.entries[step]
        )

    def tests(self, step: int) -> list[Expression]:
        """Its own guard, and then those that could take its turn."""
        edge = self.entries[step][0]
        earlier = edge.source.out[: edge.index] if edge.source.node.kind == "first" else []
        return [each.command.guard for each in (edge, *earlier)]

    def counters(self, step: int) -> list[Variable]:
        return [each for each in self.inquiry.variables.read_by(self.tests(step)) if each.counter]

    def alive(self, edge: Edge) -> bool:
        return step_of(edge) not in self.dead

    def blocker(self, wanted: Collection[Edge]) -> int | None:
        """The first step never taken on the way to these edges, if every way has one."""
        while True:
            way = self._way(wanted, self.alive)
            steps = (step_of(edge) for edge in way or self._way(wanted, lambda edge: True))
            entries = (step for step in steps if step is not None and step in self.entries)
            step = next((step for step in entries if step in self.dead or self.is_dead(step)), None)
            if step is None or not way:
                return step

    def cause(self, step: int) -> Cause:
        trail = [step]
        while (behind := self.need(trail[-1]).behind) is not None and behind not in trail:
            trail.append(behind)
        sheet = any(
            each.slot == HERO for one in trail for each in self.inquiry.variables.read_by(self.tests(one))
        )
        if behind is None:
            need = self.need(trail[-1])
            why = f"this entry is always taken, since {need.why}" if need.always else need.why + need.wanted
            return Cause(need.step, why, sheet, need.always)
        # A cycle is reported at its step that shuts off the most, whichever was asked about.
        circle = trail[trail.index(behind) :]
        open = self.graph.after([self.graph.start], self.alive)
        shut = [
            len(self.graph.after([self.entries[each][0].target], lambda edge: edge.target not in open))
            for each in circle
        ]
        door = circle.index(max(zip(shut, circle, strict=True))[1])
        things = [self.need(each).thing for each in (*circle[door:], *circle[:door])]
        chain = ", which needs ".join(things)
        return Cause(
            circle[door], f"{things[-1]} is behind the door that it opens: this needs {chain}", sheet
        )

    def _is_dead(self, step: int) -> bool:
        if self.among == ALL and step in self.inquiry.search.steps:
            return False
        counters, sources = self.counters(step), self.inquiry.variables.sources
        copied = (each.bit | sources(each)[0].bit for each in counters if len(sources(each)) == 1)
        for view in dict.fromkeys(
            [0, *self.views, *(each.bit | loose for loose in (LOOSE, 0) for each in counters), *copied]
        ):
            self.inquiry.view = view
            if step in self.dead or not self.inquiry.reaching(self.taking(step, view), view, self.among):
                self.dead.setdefault(step, view)
                break
        return step in self.dead

    def _way(self, wanted: Collection[Edge], allowed: Callable[[Edge], bool]) -> list[Edge]:
        came_by = self.graph.after([self.graph.start], allowed)
        way = [edge for junction in came_by for edge in junction.out if edge in wanted and allowed(edge)][:1]
        while way and (edge := came_by[way[-1].source]):
            way.append(edge)
        return way[::-1]

    def _possible(self, step: int, test: Expression, view: View) -> bool:
        """It may hold where the step has its turn."""
        sources = (edge.source for edge in self.entries[step])
        sets = self.model.union((each, self.model.reading(each.node, view).test(test)[1]) for each in sources)
        return bool(self.inquiry.reaching(sets, view, self.among))

    def _need(self, step: int) -> Need:
        (edge, *_), view = self.entries[step], self.dead[step]
        if edge.source.node.kind == "rule":
            return Need(step, f"the dice never give this `{self.story.steps[step].key}`")
        if (roll := self.story.steps[edge.source.node.point.step]).key == "roll":
            return Need(step, f"`{roll.test}` {'always' if edge.index else 'never'} holds here")
        if edge.source.node.kind == "choose" and edge.command.automatic:
            return Need(step, "something before this `otherwise` is always on offer")
        tests = [(step, each) for each in _conjuncts(self.story.steps[step].condition)]
        for earlier in edge.source.out[: edge.index] if edge.source.node.kind == "first" else ():
            tests += (
                (next(taken([earlier.command])), it) for it in _conjuncts(negation(earlier.command.guard))
            )
        variables = self.inquiry.variables
        for owner, test in tests:
            if not self._possible(step, test, view):
                need = self._failing(step, test, view)._replace(step=owner, always=owner != step)
                others = [each for each in variables.counters if each.bit & view & ~variables.mask([test])]
                limit = f", given what {self._names(others)} can be" if others and need.wanted else ""
                return need._replace(wanted=need.wanted + limit)
        own = both(self.story.steps[step].condition)
        if len(tests) > sum(owner == step for owner, _ in tests) and self._possible(step, own, view):
            return Need(step, "an entry above it is always taken first")
        read = self._names(variables.read_by(test for _, test in tests))
        return Need(step, f"its tests{read and f' of {read}'} never hold together here")

    def _names(self, variables: Iterable[Variable]) -> str:
        names = [name_of(self.story, each.slot) for each in variables if each.slot != HERO]
        return few(names) if names else ""

    def _failing(self, step: int, test: Expression, view: View) -> Need:
        """Why a test that never holds there does not."""
        match test:
            case Apply("or", operands):
                parts = (
                    next((it for it in _conjuncts(each) if not self._possible(step, it, view)), each)
                    for each in operands
                )
                # An item that only this very step gives is no reason, if there is another.
                return min(
                    (self._failing(step, each, view) for each in parts), key=lambda need: need.behind == step
                )
            case Apply("has", (Read(slot),)) | Read(slot) if slot.kind != "visited":
                return self._lacking(step, slot)
            case Apply("==", (Read(slot), Constant(str(text)))):
                return Need(step, f"{name_of(self.story, slot)} is never `{text}` here")
        read = [each for each in self.inquiry.variables.read_by([test]) if each.slot != HERO]
        for slot in (
            each.slot for each in read if each.span == (False, True) and each.slot.kind in ("var", "item")
        ):
            if (
                not self._possible(step, apply("has", Read(slot)), view)
                and (need := self._lacking(step, slot)).behind != step
            ):
                return need
        if bound := self._bound(step, test, view):
            return bound
        if read:
            return Need(step, f"its test of {self._names(read)} never holds here")
        sheet = self.inquiry.variables.read_by([test])
        return Need(step, "it is for another kind of hero" if sheet else "its `if` never holds")

    def _lacking(self, step: int, slot: Slot) -> Need:
        thing, verb = f"`{slot.name}`", "sets" if slot.kind == "var" else "gives"
        written = self.inquiry.variables.writes[slot]
        givers = {
            edge for edge, value in written if not never(value) and (change(slot, value) or (1,))[0] > 0
        }
        if not givers:
            return Need(step, f"nothing {verb} {thing}", thing)
        return Need(step, f"no game comes here with {thing}", thing, self.blocker(givers))

    def _bound(self, step: int, test: Expression, view: View) -> Need | None:
        """For a comparison with a number, how far short it falls."""
        if (compared := comparison(test)) is None or compared[1] == "!=":
            return None
        number, needs = compared[0], compared[2] + {">": 1, "<": -1}.get(compared[1], 0)
        name = self._called(number)
        least, most = hull(list(self.model.reading(self.entries[step][0].source.node, view).cases(number)))
        for operator, word, sign, furthest in ((">=", "most", -1, least), ("<=", "least", 1, most)):
            if not self._possible(step, apply(operator, number, needs), view):
                # By halves, back from what it needs to the first that it may come to.
                never_, may = needs, furthest
                while abs(may - never_) > 1:
                    middle = never_ + sign * (abs(may - never_) // 2)
                    found = self._possible(step, apply(operator, number, middle), view)
                    never_, may = (never_, middle) if found else (middle, may)
                less = " or less" if compared[1] in ("<", "<=") else ""
                wanted = f", and this needs {needs:,}{less}"
                return Need(step, f"{name} is at {word} {may:,} here", wanted=wanted)
        return Need(step, f"{name} is never {needs:,} here")

    def _called(self, number: Expression) -> str:
        if isinstance(number, Read):
            return name_of(self.story, number.slot)
        if isinstance(number, Builtin):
            return "Health" if is_health(number) else f"`{number.name}`"
        names = (f"`{name}`" for name, each in self.story.definitions.items() if each == number)
        read = self._names(self.inquiry.variables.read_by([number]))
        return next(names, f"what it works out from {read}" if read else "what it tests")


def step_of(edge: Edge) -> int | None:
    """The step or the entry that its first command takes."""
    return next(taken([edge.command]), None)


def _conjuncts(test: Expression | None) -> Iterator[Expression]:
    match test:
        case Apply("and", operands):
            yield from (part for each in operands for part in _conjuncts(each))
        case Apply("not", (Apply("not", (inner,)),)):
            yield from _conjuncts(inner)
        case Apply("not", (Apply("or", operands),)):
            yield from (part for each in operands for part in _conjuncts(negation(each)))
        case Apply("not", (Apply(operator, operands),)) if operator in OPPOSITES:
            yield Apply(OPPOSITES[operator], operands)
        case _ if test is not None:
            yield test
