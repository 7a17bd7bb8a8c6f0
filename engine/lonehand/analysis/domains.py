"""Which conditions a table holds for, where its point looks at the hero's Health or at a paused fight."""

from collections.abc import Callable
from functools import cache

from lonehand.analysis.conditions import Bunch, Conditions
from lonehand.rules.condition import Condition


class Domain:
    """A set of conditions, given by a test. Tables that hold for the same ones share it where they can."""

    def __init__(self, conditions: Conditions, test: Callable[[Condition], bool]) -> None:
        self._conditions, self.test = conditions, test
        self.within = cache(self._within)

    def _within(self, bunch: Bunch) -> Bunch:
        every = self._conditions.all
        return self._conditions.bunch(number for number in bunch if self.test(every[number]))
