"""What one hero's analysis may spend, and the meter that every stage keeps an eye on."""

from collections.abc import Callable
from time import monotonic, process_time
from typing import NamedTuple

import psutil

from lonehand.rules.events import unheard

MEGABYTE = 10**6
BEFORE_SAMPLING = 0.85
"""The share that the search for an exact answer may take in all."""
GLANCE = 0.1
"""Seconds between two looks at the memory, and two reports of progress."""


class Budget(NamedTuple):
    seconds: float = 60
    megabytes: float = 1500


class Spent(Exception):
    """The exact answer is out of reach. The argument is what ran out: time, memory or precision."""


class Meter:
    def __init__(self, budget: Budget, report: Callable[[str], object] = unheard) -> None:
        self.budget, self.report = budget, report
        self.doing = ""
        self._share = 1.0
        self._start = self._glanced = monotonic()
        self._used = process_time()

    def allow(self, share: float, doing: str) -> None:
        """Begin a stage, which may go on until this share of the budget is gone."""
        self._share, self.doing = share, doing
        self.report(doing)

    def tick(self) -> None:
        """Raises `Spent`. It is cheap enough to call every few microseconds."""
        now = monotonic()
        allowed = self._share * self.budget.seconds
        # Time is the processor's, which a busy machine does not use up. The clock is cheaper to read.
        if now - self._start > allowed and process_time() - self._used > allowed:
            raise Spent("time")
        if now - self._glanced > GLANCE:
            self._glanced = now
            self.report(self.doing)
            self.reserve(0)

    def has_room(self, size: int) -> bool:
        return bool(
            psutil.Process().memory_info().rss + size <= self._share * self.budget.megabytes * MEGABYTE
        )

    def reserve(self, size: int) -> None:
        """Call before taking this many bytes at once."""
        if not self.has_room(size):
            raise Spent("memory")
