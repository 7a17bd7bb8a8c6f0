"""Games that try to see everything: each takes the way on that has been taken least.

Most of a book is seen like this in a moment, which leaves few steps to be hunted one by one.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from random import Random

from lonehand.analysis.proof.games import Games, Visit
from lonehand.play.moments import Ending, Fault
from lonehand.story.place import Place

PATIENCE = 1500
"""Moves with nothing new, beyond a few for each point of the story."""
LONGEST = 400
"""The same, within one game."""
DETOUR = 12
"""The same, while some way on has never been taken, and going back to it would lose nothing."""


class Sights:
    def __init__(self) -> None:
        self.steps: set[int] = set()
        self.faults: dict[tuple[str, Place], Visit] = {}
        self.winners: set[int] = set()
        """The slots at the opening of each game that was won."""

    def roam(self, games: Games, openings: Sequence[int], wanted: set[int]) -> None:
        random, taken, starts = Random(0), Counter[object](), cycle(openings)
        untried: list[tuple[object, int, Visit]] = []
        listed: set[object] = set()
        idle = in_game = 0
        key: object
        visit = games.opening(opening := next(starts))
        self.steps.update(visit.steps)
        while idle < PATIENCE + 3 * len(games.chart.points):
            known, ways = len(self.steps), list[tuple[object, Visit]]()
            for each in games.onward(visit, listed=False) if not self._stops(games, visit, opening) else ():
                self.steps.update(each.steps)
                if not self._stops(games, each, opening):
                    ways.append((key := (visit.state.point, each.state.point, each.steps), each))
                    if key not in listed:
                        listed.add(key)
                        untried.append((key, opening, each))
            idle, in_game = (idle + 1, in_game + 1) if len(self.steps) == known else (0, 0)
            if not idle and wanted <= self.steps and self.winners >= set(openings):
                return
            while untried and taken[untried[-1][0]]:
                untried.pop()
            alike = untried and not (untried[-1][2].state.slots ^ visit.state.slots) & games.unmarked
            if ways and in_game < (DETOUR if alike else LONGEST + len(games.chart.points)):
                key, visit = min(ways, key=lambda way: (taken[way[0]] or -2) + 2 * random.random())
            elif untried:
                (key, opening, visit), in_game = untried.pop(), 0
            else:
                key, visit, in_game = None, games.opening(opening := next(starts)), 0
            taken[key] += 1

    def _stops(self, games: Games, visit: Visit, opening: int) -> bool:
        stop = games.stop(visit.state)
        if isinstance(stop, Fault):
            self.faults.setdefault((stop.code, stop.place), visit)
        elif isinstance(stop, Ending) and stop.kind == "win":
            self.winners.add(opening)
        return stop is not None
