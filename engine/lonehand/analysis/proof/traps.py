"""Softlocks: states from which no ending is left, and loops from which none is left but Health reaching 0.

    stuck = lasting - reaching(every stop)        fatal = looping(all - reaching(every stop but a fall))

A fault counts as a stop, because it is reported for itself. So does a trap, once found, since a hero in
another condition may be caught short of it.
"""

from collections import defaultdict
from collections.abc import Callable

from lonehand.analysis.findings import Finding
from lonehand.analysis.proof.chart import loops
from lonehand.analysis.proof.games import Visit
from lonehand.analysis.proof.hunt import Hunt
from lonehand.analysis.proof.inquiry import Answer, Inquiry
from lonehand.analysis.proof.loops import Loops
from lonehand.analysis.proof.model import Mode, Sets, union, within, without

MOST_SCENES_NAMED = 6
MOST_EXPLORED = 3000
"""States of one trap, to see where it ends up."""
STUCK, FATAL = "with no way to any ending", "with no way to any ending but running out of Health"


def ways_out(inquiry: Inquiry, mode: Mode, *, falls: bool) -> Sets:
    model = inquiry.model
    endings = dict.fromkeys(model.endings, inquiry.space.every if falls else ~model.fallen)
    return union(endings, model.faults(model.hazards, mode))


def find_traps(inquiry: Inquiry, answer: Answer) -> None:
    model, lasting = inquiry.model, inquiry.lasting()
    safe = model.reaching(ways_out(inquiry, "sure", falls=False), "sure", enough=lasting)
    if without(lasting, safe):
        _Traps(inquiry, answer, safe).find()
    answer.settled = not answer.doubts


class _Traps:
    def __init__(self, inquiry: Inquiry, answer: Answer, safe: Sets) -> None:
        self.inquiry, self.answer, self.safe = inquiry, answer, safe
        self.model, self.chart = inquiry.model, inquiry.chart
        self.everywhere = dict.fromkeys(range(len(self.chart.points)), inquiry.space.every)
        self.reported: Sets = {}

    def find(self) -> None:
        while self._next(falls=True):
            pass
        while self._next(falls=False):
            pass

    def _next(self, *, falls: bool) -> bool:
        """Whether it found one more."""
        inquiry, model = self.inquiry, self.model
        reported = {point: states & model.alive for point, states in self.reported.items()}
        out = union(self.safe, reported, ways_out(inquiry, "sure", falls=falls))
        suspects = without(self.everywhere, model.reaching(out, "sure"))
        targets, accept, loop = self._targets(suspects, falls=falls)
        if not targets:
            return False
        certain, aimed, hit = suspects, targets, accept
        if not model.exact:
            possible = model.reaching(union(out, ways_out(inquiry, "possible", falls=falls)), "possible")
            certain = without(suspects, possible)
            aimed, hit, _ = self._targets(certain, falls=falls)
        verdict = Hunt(model, aimed, hit).run(inquiry.for_an_error)
        if isinstance(verdict, Visit):
            self._report(verdict, certain, STUCK if falls else FATAL)
            return True
        if verdict == "never" and not model.exact and (loop or aimed != targets):
            verdict = Hunt(model, targets, accept).run(inquiry.for_an_error)
        if verdict != "never" or (loop and loop.unsure):
            self.answer.doubts.append(
                inquiry.doubt(f"may be caught {STUCK if falls else FATAL}", aimed or targets)
            )
            self.reported = union(self.reported, targets)
        return False

    def _targets(self, lost: Sets, *, falls: bool) -> tuple[Sets, Callable[[Visit], bool], Loops | None]:
        if falls:
            targets = within(self.inquiry.lasting(), lost)
            return targets, lambda visit: self.model.has(targets, visit.state), None
        loop = Loops(self.inquiry, lost)
        return loop.menus, loop.through, loop

    def _report(self, visit: Visit, lost: Sets, how: str) -> None:
        """A trap is named by its nearest menu, or by its nearest step if it has none."""
        chart, graph = self.chart, defaultdict(set)
        visits, seen = [visit], {visit.state}
        for each in visits:
            for after in self.inquiry.games.onward(each, listed=False) if len(seen) < MOST_EXPLORED else ():
                if after.state.point in chart.numbers:
                    graph[chart.numbers[each.state.point]].add(chart.numbers[after.state.point])
                    graph[chart.numbers[after.state.point]]
                    if after.state not in seen:
                        seen.add(after.state)
                        visits.append(after)
        here, groups = chart.numbers[visit.state.point], loops(graph)
        inside = set(next((each for each in groups if how is STUCK or here in each), [here]))
        members = [each for each in visits if chart.numbers[each.state.point] in inside]

        def obscure(each: Visit) -> bool:
            point = chart.numbers[each.state.point]
            return point not in chart.menus or chart.step(point).scene is None

        first = min(members, key=obscure) if how is STUCK else visit
        point = chart.numbers[first.state.point]
        scenes = list(
            dict.fromkeys(chart.scene(chart.numbers[each.state.point]) for each in [first, *members])
        )
        where = ", ".join(f"`{scene}`" for scene in scenes[:MOST_SCENES_NAMED])
        where += " and more" if scenes[MOST_SCENES_NAMED:] else ""
        message = f"the player can be caught in scene {where}, {how}"
        finding: Finding = self.inquiry.finding("softlock", message, point)
        self.answer.findings.append(self.inquiry.played(first, finding))
        self.reported = union(self.reported, {each: lost[each] for each in inside | {here} if each in lost})
