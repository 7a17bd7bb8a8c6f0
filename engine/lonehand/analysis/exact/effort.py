"""Whether an exact answer fits the budget, judged by counting and not by the clock.

    time = the sum, over each kind of work, of its count times its price; and so for memory

So the same story gets the same verdict on a busy machine, and gets it long before the budget is gone. The
prices are about those of a slow machine. The meter still stops a search that costs more than its price.
"""

from typing import NamedTuple

from lonehand.analysis.budget import BEFORE_SAMPLING, MEGABYTE, Meter, Spent


class Price(NamedTuple):
    microseconds: float
    size: float
    """In bytes."""


ASK = Price(200, 1000)
"""A call to the engine."""
PASS = Price(200, 1000)
"""One array of states taken one way on, however short it is."""
RULE_NODE = Price(35, 700)
"""A state inside a fight, a contest or a check."""
NODE = Price(1, 50)
EDGE = Price(1, 20)
STATE = Price(0.1, 12)
"""A node with one condition."""
MOVE = Price(0.05, 0)
"""An edge with one condition."""
LOOPED_MOVE = Price(0.5, 0)
"""The same on a loop, where it is swept many times."""
MOVE_BACK = Price(3, 0)
"""One that leads to a node already spread. It is all that the scout sees of a loop."""
RUNAWAY_LAP = Price(20_000, 0)
"""One more of very many laps of an act, while an unbounded number changes. They may well never stop."""
WIDE = 5
"""How many times dearer an edge is where keys are too wide for a word."""


class Estimate:
    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self.microseconds = self.size = 0.0

    def spend(self, price: Price, count: float = 1) -> None:
        """Raises `Spent`."""
        self.microseconds += price.microseconds * count
        self.size += price.size * count
        if self.size > BEFORE_SAMPLING * self.meter.budget.megabytes * MEGABYTE:
            raise Spent("memory")
        if self.microseconds > BEFORE_SAMPLING * self.meter.budget.seconds * 1e6:
            raise Spent("time")
        self.meter.tick()
