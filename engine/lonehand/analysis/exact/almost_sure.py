"""What a player can make sure of by trying again for as long as it takes.

A way that succeeds once in 10^15 laps adds less to a value than a float can hold, so no sweep sees it. But
if no lap risks anything, the chances do not matter, only which steps are possible:

    sure(node) = the highest, over its options, of the lower of
                 the least `sure` that the option can lead to (it risks nothing), and
                 the greatest that it can lead to in fewer steps (it gets somewhere)

The first is solved from above, the second from below, in turn until they meet.
"""

from collections.abc import Callable

import numpy as np

from lonehand.analysis.budget import Meter
from lonehand.analysis.exact.solver import Options
from lonehand.analysis.order import Floats

WORTHWHILE = 1e-11


def sure_values(options: Options, values: Floats, meter: Meter) -> Floats:
    """`values` are what each node is known to be worth at least. So is the result, which may be higher."""
    starts, targets = options.chances.indptr[:-1], options.chances.indices

    def settle(current: Floats, worth: Callable[[Floats], Floats], keep: np.ufunc) -> Floats:
        while True:
            meter.tick()
            new = values.copy()
            new[options.nodes] = np.maximum(values[options.nodes], options.highest(worth(current)))
            keep(new, current, out=new)
            if (new == current).all():
                return current
            current = new

    def risked(current: Floats) -> Floats:
        return np.minimum.reduceat(current[targets], starts)

    def reached(current: Floats) -> Floats:
        return np.minimum(risks, np.maximum.reduceat(current[targets], starts))

    above = values.copy()
    above[options.nodes] = np.maximum(1, values[options.nodes])
    while True:
        above = settle(above, risked, np.minimum)
        risks = risked(above)
        below = settle(values, reached, np.maximum)
        if (below == above).all():
            return below
        if (below <= values + WORTHWHILE).all():
            return values
        above = below
