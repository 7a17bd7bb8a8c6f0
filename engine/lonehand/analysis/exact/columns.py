"""Where each state lies in one long vector.

    index(node, condition) = offset(node) + the condition's column among the node's kin

Kin are the nodes at one point, and have a column for each condition that reaches any of them. Where that is a
great many, nodes that share no condition are kept apart: a paused fight's, say, by the foe's first Health.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np

from lonehand.analysis.conditions import Bunch
from lonehand.analysis.exact.nodes import Numbers
from lonehand.analysis.exact.search import NodeSearch
from lonehand.analysis.order import Ints, grouped, ints

MISSING = -(2**40)
"""Any index worked out from this is below 0."""
MANY = 1_000


def _apart(bunches: list[Bunch]) -> list[Bunch]:
    """The smallest sets that share nothing, and each hold some of the bunches whole."""
    whole = frozenset[int]().union(*bunches)
    if len(whole) < MANY:
        return [whole]
    found: list[Bunch] = []
    for bunch in bunches:
        joined = bunch.union(*(each for each in found if not each.isdisjoint(bunch)))
        found = [*(each for each in found if each.isdisjoint(bunch)), joined]
    return found


class Columns:
    def __init__(self, search: NodeSearch) -> None:
        nodes, self._only = search.nodes, cache(search.tables.conditions.only)
        self.kin = np.zeros(nodes.count, dtype=np.int32)
        """For each node, a number that its kin share."""
        self._columns: list[tuple[int, dict[int, int]]] = []
        """For each kin, the parts of the condition that are live there and the column of each condition."""
        for point, rows in grouped(nodes.point_of[: nodes.count]):
            parts, numbers = search.live.parts[nodes.points[point]], nodes.bunch[rows]
            bunches, kin = nodes.bunches.among(numbers), dict[int, int]()
            for conditions in _apart(bunches):
                kin |= dict.fromkeys(conditions, len(self._columns))
                self._columns.append(
                    (parts, {each: column for column, each in enumerate(sorted(conditions))})
                )
            met = [nodes.bunches.number(bunch) for bunch in bunches]
            self.kin[rows] = ints([kin[min(bunch)] for bunch in bunches])[np.searchsorted(met, numbers)]
        widths = ints([len(columns) for _, columns in self._columns])[self.kin]
        self.size = 1 + int(widths.sum())
        self.offsets = np.append(1 + np.cumsum(widths) - widths, MISSING)
        """The last is for node -1, which is none."""

    def of(self, kin: int, conditions: Iterable[int]) -> list[int]:
        """The column of each, once all that is not live there is blanked."""
        parts, columns = self._columns[kin]
        return [columns.get(self._only(parts, condition), MISSING) for condition in conditions]

    def among(self, nodes: Numbers) -> tuple[list[int], Ints]:
        """The kins of these nodes, and which of those each belongs to."""
        kin = self.kin[nodes]
        least = kin.min()
        met = np.bincount(kin - least) > 0
        return (np.flatnonzero(met) + least).tolist(), (np.cumsum(met) - 1)[kin - least]
