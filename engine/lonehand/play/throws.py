"""Every way that the dice of a `roll` can fall."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from lonehand.play.position import Position
from lonehand.play.stepper import Stand, Stepper


class Throw(NamedTuple):
    sums: tuple[int, ...]
    """One for each set of dice."""
    chance: Fraction
    succeeds: bool


def throws(stepper: Stepper, position: Position) -> Iterator[Throw]:
    """From the first of its dice. A throw that meets a fault is left out."""
    (number, _, _, _), slots, condition, _, _ = position
    steps = stepper.program.story.steps

    def from_dice(stand: Stand, slots: int, sums: tuple[int, ...], chance: Fraction) -> Iterator[Throw]:
        dice = stand.compiled.node.dice
        assert dice is not None
        for take, (total, share) in zip(stand.takes, dice.results(), strict=True):
            arrival, so_far = stepper.follow(take, slots, condition), chance * share
            outcome = next(
                (each.target.step for each in arrival.commands if each.target.step != number), None
            )
            if outcome is not None:
                yield Throw((*sums, total), so_far, steps[outcome].key == "success")
            elif isinstance(arrival.at, Stand):
                yield from from_dice(arrival.at, arrival.slots, (*sums, total), so_far)

    return from_dice(stepper.stand(position.point), slots, (), Fraction(1))
