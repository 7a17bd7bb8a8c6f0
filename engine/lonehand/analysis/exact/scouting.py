"""A quick look at how large a story is, before any fight is listed.

    nodes found by the scout <= nodes that a game can come to

It is the search with one condition at each node, and with a few seeded games in place of each of the rules'
procedures. Each node is priced as if all the conditions met so far could reach it.
"""

from collections.abc import Hashable
from functools import cache
from random import Random

from lonehand.analysis.conditions import FRESH, Bunch
from lonehand.analysis.exact.effort import MOVE, MOVE_BACK, RULE_NODE, STATE, Estimate
from lonehand.analysis.exact.search import NodeSearch
from lonehand.analysis.liveness import Liveness
from lonehand.analysis.process import Fork, Leaf, Process
from lonehand.analysis.tables import Tables
from lonehand.rules.condition import PAUSED

GAMES = 12
LONGEST = 200
"""A game in a procedure is dropped after this many steps."""


class Scout:
    def __init__(self, tables: Tables, live: Liveness, effort: Estimate) -> None:
        self.conditions, self.live, self.effort = tables.conditions, live, effort
        self.search = NodeSearch(tables, live, effort, cache(self._image), lambda new, old: old or new)
        self._random, self._ends, self._width = Random(0), cache(self._play), cache(self._count)
        self._met = {FRESH}

    def look(self) -> None:
        """Raises `Spent` if the story is too large."""
        for fan in self.search.fans():
            targets = fan.pairs()[1]
            width = self._width(self.live.parts[fan.point] & ~PAUSED, len(self._met))
            self.effort.spend(STATE, width * len(fan.nodes))
            self.effort.spend(MOVE, width * len(targets))
            self.effort.spend(MOVE_BACK, width * self.search.nodes.count_spread(targets))

    def _count(self, parts: int, _met: int) -> int:
        return len({self.conditions.only(parts, condition) for condition in self._met})

    def _image(self, process: Process, bunch: Bunch) -> dict[Hashable, Bunch]:
        """For each outcome the least hurt condition, which has most of the story ahead of it."""
        (condition,) = bunch
        core, rest = process.split(condition)
        ends = [
            (leaf.outcome, self.conditions.blend(process.parts, leaf.core, rest))
            for leaf in self._ends(process, core)
        ]
        self._met.update(after for _, after in ends)
        ends.sort(key=lambda end: self.conditions.all[end[1]][:4], reverse=True)
        return {outcome: self.conditions.bunch([after]) for outcome, after in ends}

    def _play(self, process: Process, core: int) -> list[Leaf]:
        """Every result of a roll is as likely as any other. Half of the games take the default decisions."""
        leaves, listed = [], len(process.nodes)
        for game in range(GAMES):
            node = process.node(process.entry(core))
            for _ in range(LONGEST):
                if not isinstance(node, Fork):
                    leaves.append(node)
                    break
                weights = node.blind if node.decides and game % 2 else None
                node = process.node(self._random.choices(node.nodes, weights)[0])
        self.effort.spend(RULE_NODE, len(process.nodes) - listed)
        return leaves
