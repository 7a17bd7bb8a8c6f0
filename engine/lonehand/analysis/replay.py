"""A way, played as a real game.

Invariant: the analyser blanks only what cannot change where the story goes. So the real game offers the same
options in the same order, though their words may differ, and comes to the same place.
"""

from collections import deque
from typing import NamedTuple, cast

from lonehand.analysis.ways import Way
from lonehand.play.dice import Dice
from lonehand.play.moments import Choice, Draw, Ending, Fault, Lot, Reply
from lonehand.play.run import Run
from lonehand.rules.events import Event
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Option, Roll
from lonehand.story.story import Story


class WayDice(Dice):
    """The luck of a way. Once that is used up they are ordinary dice."""

    def __init__(self, way: Way) -> None:
        super().__init__(0)
        self.results = deque(move for move in way if isinstance(move, int))
        self.lots = deque(move for move in way if isinstance(move, Lot))

    def throw(self, roll: Roll) -> tuple[int, ...]:
        return roll.faces_for(self.results.popleft()) if self.results else super().throw(roll)

    def draw(self, draw: Draw) -> Lot:
        return self.lots.popleft() if self.lots else super().draw(draw)


class Replay(NamedTuple):
    run: Run
    turns: list[tuple[Option | None, list[Event]]]
    """Each option taken, with what followed. The first is the opening, and has None."""
    fault: Fault | None


def decisions(way: Way) -> list[Option]:
    return [move for move in way if not isinstance(move, int | Lot)]


def _same(one: Choice | Reply, other: Choice | Reply) -> bool:
    """Their words may differ."""
    return one.trigger == other.trigger and (
        not isinstance(one, Reply) or one.fills == cast(Reply, other).fills
    )


def replay(story: Story, hero: Hero, way: Way) -> Replay:
    run, turns, option = Run(story, hero, WayDice(way)), list[tuple[Option | None, list[Event]]](), None
    try:
        turns.append((None, run.begin()))
        for option in decisions(way):
            if isinstance(option, Choice | Reply) and not isinstance(run.moment, Ending):
                real = (each for each in run.moment.options if isinstance(each, Choice | Reply))
                option = next(each for each in real if _same(each, option))
            turns.append((option, run.answer(option)))
    except Fault as fault:
        return Replay(run, [*turns, (option, run.events)], fault)
    return Replay(run, turns, None)
