"""Loops of the story: the same menu again, with the same slots, whatever the hero's condition.

    looping(inside) = the greatest X at menus with  X = before+(X, in any condition), by way of `inside`

That is an upper bound. Whether one state is on a loop is shown by playing round it. An `anytime` choice that
only shows text is no way round, or a notebook would make a loop of every menu.
"""

from collections import deque

from lonehand.analysis.proof.endless_numbers import unbounded
from lonehand.analysis.proof.games import State, Visit
from lonehand.analysis.proof.inquiry import Inquiry
from lonehand.analysis.proof.model import Sets, within
from lonehand.story.expression import Slot
from lonehand.story.steps import Back, Step, Text

MOST_TRIED = 400
"""States, in the search for the way round one loop."""


def _only_shows(step: Step) -> bool:
    return isinstance(step.way, Back | None) and all(isinstance(effect, Text) for effect in step.effects)


class Loops:
    def __init__(self, inquiry: Inquiry, inside: Sets) -> None:
        """`inside` has all that can follow any state of its own that is on a loop."""
        self.inquiry, model, space = inquiry, inquiry.model, inquiry.space
        self.unsure = False
        """Some state was neither played round nor shown to be on no loop."""
        self._known: dict[State, bool] = {}
        scratch = [slot for slot in space.engine.layout.fields if slot.kind in ("fight", "round", "roll")]
        endless = [Slot("var", name) for name in unbounded(inquiry.story)]
        self._kept = ~space.engine.layout.mask(scratch + endless)
        story, points = inquiry.story, inquiry.chart.points
        self._glances = {number for number in story.anytime if _only_shows(story.steps[number])}
        inside = {
            point: states for point, states in inside.items() if points[point].step not in self._glances
        }
        self.menus = within(
            {point: inside[point] for point in inquiry.chart.menus & set(inside)}, inquiry.lasting()
        )
        with inquiry.effort.at_most(inquiry.for_a_warning / 2):
            while self.menus:
                again = {point: states.exists(space.condition) for point, states in self.menus.items()}
                seeds: Sets = {}
                for move in (move for point in again for move in model.into[point] if move.source in inside):
                    before = model.before(move, again[move.target], "possible") & inside[move.source]
                    seeds[move.source] = seeds.get(move.source, space.none) | before
                fewer = within(self.menus, model.reaching(seeds, "possible", inside=inside))
                if fewer == self.menus:
                    break
                self.menus = fewer

    def through(self, visit: Visit) -> bool:
        if not self.inquiry.model.has(self.menus, visit.state):
            return False
        if visit.state not in self._known:
            self._known[visit.state] = self._comes_round(visit)
        return self._known[visit.state]

    def _comes_round(self, start: Visit) -> bool:
        games, model = self.inquiry.games, self.inquiry.model
        point, slots, _ = start.state
        seen, waiting, whole = {start.state}, deque([start]), True
        while waiting and len(seen) < MOST_TRIED * (1 if model.sketchy else 10):
            visit = waiting.popleft()
            listed = model.lists(visit.state)
            whole = whole and listed
            for each in games.onward(visit, listed=listed):
                if not self._glances.isdisjoint(each.steps):
                    continue
                if each.state.point == point and not (each.state.slots ^ slots) & self._kept:
                    return True
                if each.state not in seen:
                    seen.add(each.state)
                    # What has changed nothing is the likeliest to come round.
                    (waiting.append if (each.state.slots ^ slots) & self._kept else waiting.appendleft)(each)
        self.unsure |= bool(waiting) or not whole
        return False
