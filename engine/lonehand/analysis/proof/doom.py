"""Where a `win` is out of reach: from the opening, or from a loop that the player can go on round.

    lost = all - reaching(wins)        doomed = looping(lost) and reaching(every stop but a fall)

The step to blame is the one on which a game passes from outside `lost` to inside it.
"""

from lonehand.analysis.findings import Finding
from lonehand.analysis.proof.games import Visit
from lonehand.analysis.proof.hunt import Hunt
from lonehand.analysis.proof.inquiry import Answer, Inquiry
from lonehand.analysis.proof.loops import Loops
from lonehand.analysis.proof.model import Mode, Sets, union, within, without
from lonehand.analysis.proof.pasts import hero_at
from lonehand.analysis.proof.roaming import Sights
from lonehand.analysis.proof.traps import ways_out
from lonehand.story.steps import End
from lonehand.story.text import wording

UNWINNABLE = "cannot reach a `win` ending, whatever the choices and the dice"


def find_unwinnable(inquiry: Inquiry, sights: Sights, answer: Answer) -> None:
    """For all pasts at once if that is quick, and else by one winning game after another."""
    model, space, start = inquiry.model, inquiry.space, inquiry.chart.start
    left = model.openings & ~space.any_of(space.just(slots, space.past) for slots in sights.winners)
    losing = space.none
    with inquiry.effort.at_most(inquiry.for_a_warning / 8):
        left &= ~model.reaching(inquiry.wins("sure"), "sure", enough={start: left}).get(start, space.none)
        possible = model.reaching(inquiry.wins("possible"), "possible", enough={start: left})
        losing = left & ~possible.get(start, space.none)
    wins = inquiry.wins("possible")

    def won(visit: Visit) -> bool:
        return inquiry.games.stop(visit.state) is not None and model.has(wins, visit.state)

    while left.satisfiable() and not losing.satisfiable():
        opening = left & space.just(space.pick(left), space.past)
        verdict = Hunt(model, wins, won, openings=opening).run(inquiry.for_a_warning)
        if verdict == "unknown":
            return
        left &= ~opening
        if isinstance(verdict, Visit):
            # The same steps are likely to win for other pasts too.
            steps = {step for each in verdict.trail() for step in (*each.steps, each.state.point.step)}
            along = {point: space.every for point, at in enumerate(inquiry.chart.points) if at.step in steps}
            with inquiry.effort.at_most(inquiry.for_a_warning / 2):
                sure = model.reaching(inquiry.wins("sure"), "sure", inside=along, enough={start: left})
                left &= ~sure.get(start, space.none)
        else:
            losing = opening
    if losing.satisfiable():
        hero = hero_at(space.engine, space.past, space.pick(losing))
        answer.findings.append(inquiry.finding("unwinnable", UNWINNABLE, start)._replace(hero=hero))
    answer.settled = True


def find_doom(inquiry: Inquiry, answer: Answer) -> None:
    story, model = inquiry.story, inquiry.model
    menus = {point: states for point, states in inquiry.lasting().items() if point in inquiry.chart.menus}
    if not any(step.way == End("win") and isinstance(step.way, End) for step in story.steps):
        answer.settled = True
        return
    winning = model.reaching(inquiry.wins("sure"), "sure", enough=menus)
    answer.settled = not without(menus, winning) or _Doom(inquiry, answer, winning).find()


class _Doom:
    def __init__(self, inquiry: Inquiry, answer: Answer, winning: Sets) -> None:
        self.inquiry, self.answer, self.model, self.chart = inquiry, answer, inquiry.model, inquiry.chart
        everywhere = dict.fromkeys(range(len(self.chart.points)), inquiry.space.every)
        self.suspects = self.lost = without(everywhere, winning)
        if not self.model.exact:
            self.lost = without(
                self.lost, self.model.reaching(union(winning, inquiry.wins("possible")), "possible")
            )
        self.meant: set[int] = set()
        for number, step in enumerate(inquiry.story.steps):
            if step.doomed or step.parent in self.meant:
                self.meant.add(number)

    def find(self) -> bool:
        """Whether all were found."""
        loops = self._loops(self.lost, "sure")
        while isinstance(verdict := self._hunt(loops, self.suspects), Visit):
            if not self._report(verdict):
                return False
        if not self.model.exact:
            verdict = self._hunt(loops := self._loops(self.suspects, "possible"), self.lost)
        return verdict == "never" and not loops.unsure

    def _loops(self, lost: Sets, mode: Mode) -> Loops:
        loops = Loops(self.inquiry, lost)
        safe = self.model.reaching(ways_out(self.inquiry, mode, falls=False), mode, enough=loops.menus)
        loops.menus = within(loops.menus, safe)
        return loops

    def _hunt(self, loops: Loops, lost: Sets) -> object:
        """No game counts that is lost at the opening, or in a step that is meant to lose it."""
        chart, model = self.chart, self.model
        barred = {point: states for point, states in lost.items() if chart.points[point].step in self.meant}
        hopeless = lost.get(chart.start, model.space.none)

        def allow(visit: Visit) -> bool:
            steps = (
                *visit.steps,
                *([visit.parent.state.point.step] if visit.parent and not visit.steps else []),
            )
            return self.meant.isdisjoint(steps) or not model.has(lost, visit.state)

        hunt = Hunt(model, loops.menus, loops.through, barred, allow, model.openings & ~hopeless)
        return hunt.run(self.inquiry.for_a_warning)

    def _report(self, visit: Visit) -> bool:
        """False where it is not certain which step is to blame."""
        story, model = self.inquiry.story, self.model
        first = next(each for each in visit.trail() if model.has(self.lost, each.state))
        assert first.parent is not None
        if model.has(self.suspects, first.parent.state):
            return False
        source = first.parent.state.point
        picked = first.steps and story.steps[first.steps[0]].key != "scenes" and source.stage != "effect"
        number = first.steps[0] if picked else source.step
        step, scene = story.steps[number], self.chart.scene(self.chart.numbers[source])
        what = f"`{wording(step.say)}`" if step.say and picked else "this step"
        loop = self.chart.scene(self.chart.numbers[visit.state.point])
        message = f"after {what} the game can be past winning, while the player goes on round scene `{loop}`"
        self.answer.findings.append(self.inquiry.played(first, Finding("doomed", message, step.place, scene)))
        known, self.meant = number in self.meant, self.meant | {number}
        return not known
