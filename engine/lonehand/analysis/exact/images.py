"""The rules' procedures, listed in full and paid for as they are.

image(process, conditions) = for each outcome, the conditions that it can leave the hero in
"""

from collections import Counter, defaultdict
from collections.abc import Hashable
from functools import cache

from lonehand.analysis.conditions import Bunch
from lonehand.analysis.exact.effort import RULE_NODE, Estimate
from lonehand.analysis.process import Process

AT_A_TIME = 256


class Images:
    def __init__(self, effort: Estimate) -> None:
        self.effort, self.of = effort, cache(self._image)
        self._entered = defaultdict[Process, set[int]](set)
        self._listed = Counter[Process]()

    def _image(self, process: Process, bunch: Bunch) -> dict[Hashable, Bunch]:
        for condition in sorted(bunch - self._entered[process]):
            process.entry(process.split(condition)[0])
        self._entered[process] |= bunch
        while numbers := range(self._listed[process], len(process.nodes))[:AT_A_TIME]:
            self.effort.spend(RULE_NODE, len(numbers))
            for number in numbers:
                process.node(number)
            self._listed[process] = numbers.stop
        return process.image(bunch)
