"""Work, counted and not timed, so that a busy machine gives up at the same place as an idle one.

A unit is about a microsecond.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from oxidd.util import DDMemoryError

from lonehand.analysis.budget import Budget, Meter

UNITS_A_SECOND = 700_000
RULE_STATE = 30
"""What listing one state of a fight or a roll costs."""


class GaveUp(Exception):
    """The innermost allowance is used up."""


class Effort(Meter):
    def __init__(self, meter: Meter) -> None:
        super().__init__(meter.budget, meter.report)
        self.whole = min(meter.budget.seconds, 1e9) * UNITS_A_SECOND
        self.spent, self._limit = 0, self.whole

    def spend(self, units: int) -> None:
        self.spent += units
        if self.spent > self._limit:
            raise GaveUp
        super().tick()

    def tick(self) -> None:
        self.spend(RULE_STATE)

    @contextmanager
    def at_most(self, units: float) -> Iterator[None]:
        """The block is left early if it needs more, or if its diagrams outgrow the memory."""
        outer = self._limit
        self._limit = min(outer, self.spent + units)
        try:
            yield
        except (GaveUp, DDMemoryError):
            pass
        finally:
            self._limit = outer

    def excuse(self) -> None:
        """Allow what it takes to write up a finding, though the budget is gone."""
        self.budget, self._limit = Budget(inf, inf), inf

    @property
    def left(self) -> float:
        return self._limit - self.spent
