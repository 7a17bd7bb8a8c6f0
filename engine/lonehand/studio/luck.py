"""Dice that an author has fixed: to force a roll, or to follow a game that the proof has found."""

from collections.abc import Sequence
from typing import NamedTuple

from lonehand.play.dice import BadScript, Dice, ScriptedDice
from lonehand.play.moments import Draw, Lot
from lonehand.play.run import Run
from lonehand.rules.procedure import Outcome, Roll


class Luck(NamedTuple):
    """Of one turn, as a playthrough's step has it."""

    dice: Sequence[int] = ()
    pick: Sequence[int] = ()
    force: Sequence[str] = ()

    def rig(self, run: Run) -> None:
        run.dice = Rigged(run.dice.seed, run.dice.rolled, luck=self)


class Rigged(ScriptedDice):
    """What an edit has made impossible is left to chance."""

    def __init__(self, seed: int, rolled: int = 0, *, luck: Luck) -> None:
        super().__init__(seed, rolled)
        self.luck = luck
        self.faces += luck.dice
        self.picks += luck.pick
        self.outcomes += luck.force

    def throw(self, roll: Roll) -> tuple[int, ...]:
        try:
            return super().throw(roll)
        except BadScript:
            return Dice.throw(self, roll)

    def draw(self, draw: Draw) -> Lot:
        try:
            return super().draw(draw)
        except BadScript:
            return Dice.draw(self, draw)

    def force(self, outcomes: tuple[str, ...]) -> Outcome | None:
        return super().force(outcomes) if self.outcomes and self.outcomes[0] in outcomes else None
