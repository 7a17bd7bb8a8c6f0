"""How long a first-time player goes on with nothing new."""

from lonehand.analysis.first_play.states import States

MOST_STRETCHES = 8
"""In a row, after which the player stops without an ending."""
MOST_RECORDS = 20
"""So that a number that grows for ever does not hold them for ever."""


class Patience:
    __slots__ = ("_ranges", "_records", "_start", "mood", "states")

    def __init__(self, states: States, start: int) -> None:
        self.states, self._start = states, start
        self.mood = self._records = 0
        self._ranges: dict[int, range] = {}

    def wear(self, state: int) -> bool:
        """A stretch has gone by. False if the player stops. A number at a new high or low is progress."""
        record = False
        for field in self.states.numbers:
            first, now = self._start >> field.shift & field.ones, state >> field.shift & field.ones
            span = self._ranges.get(field.shift, range(first, first + 1))
            record |= now not in span
            self._ranges[field.shift] = range(min(span.start, now), max(span.stop, now + 1))
        self._records += record
        if not (record and self.mood and self._records <= MOST_RECORDS):
            self.mood += 1
        return self.mood < MOST_STRETCHES
