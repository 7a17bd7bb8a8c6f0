"""The shape of every rule that takes more than one moment: decisions and rolls, down to an outcome."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Any, Literal, NamedTuple, Protocol

from lonehand.rules.condition import Condition, Phase
from lonehand.rules.events import Tell
from lonehand.rules.saved_phase import PhaseData, SavedPhase
from lonehand.rules.things import Who


class Outcome(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"
    GREAT = "great"
    BOTCH = "botch"
    BEATEN = "beaten"
    DEAD = "dead"
    DONE = "done"
    """An effect has run its course."""
    ACTION = "action"
    """A fight is paused, for the hero to spend their action on something that the story offers."""
    EVENTS = "events"
    """A fight is paused at the end of a round."""


class Roll(Hashable, Protocol):
    """A chance. Play throws its dice and analysis lists its results. Rules go on from the result alone."""

    @property
    def dice(self) -> int: ...

    @property
    def sides(self) -> int: ...

    @property
    def chance(self) -> Fraction:
        """That the roll succeeds."""

    def read(self, faces: Sequence[int]) -> int:
        """The result that these faces make."""

    def results(self) -> tuple[tuple[int, Fraction], ...]:
        """Each result that can come up, with its exact chance."""

    def faces_for(self, result: int) -> tuple[int, ...]:
        """Some faces that make this result."""


Option = Any
"""A named tuple. One that leads straight to a roll has it as `roll`."""


def is_same(one: Option, other: Option) -> bool:
    """Named tuples of different classes can compare equal."""
    return type(one) is type(other) and one == other


class Decision(NamedTuple):
    """A dice decision. The player is asked only if it has more than one option."""

    options: tuple[Option, ...]
    default: int = 0
    """The option that the blind player takes."""
    acts: bool = False
    """It is the hero's action in a round of a fight."""


class BreakOff(NamedTuple):
    """Leave the fight or contest."""


class StepAside(NamedTuple):
    """Spend the action on something that the story offers."""


class Standing(NamedTuple):
    """How one side stands: its Health in a fight, or the marks it has scored in a contest."""

    who: Who | None
    measure: Literal["health", "marks"]
    value: int
    most: int
    dice: int | None = None
    """Those of its next action, where it rolls any."""
    lead: int | None = None
    """In a fight: over 0 if it acts before the hero, 0 if at the same moment, and under 0 if after."""
    target: bool = False
    """The hero is deciding what to do to this one, among several."""


State = tuple[Phase | Outcome, Condition]


class Procedure(ABC):
    """One rule applied to one situation. It keeps no state: it goes from one `State` to the next."""

    reads = 0
    """The parts of the condition that bear on what happens."""
    changes = 0
    """The parts that it may alter without reading them."""
    clears = 0
    """The parts that it always sets afresh."""

    @abstractmethod
    def begin(self, condition: Condition, tell: Tell) -> State: ...

    def moment(self, phase: Phase, condition: Condition) -> Decision | Roll:
        raise TypeError(f"{type(self).__name__} is over as soon as it begins")

    def apply(self, phase: Phase, condition: Condition, answer: Option | int, tell: Tell) -> State:
        """Go on from one of the moment's options, or from its roll's result."""
        raise TypeError(f"{type(self).__name__} is over as soon as it begins")

    def standings(self, phase: Phase) -> tuple[Standing, ...]:
        return ()

    def risk(self, phase: Phase, condition: Condition, option: Option) -> Fraction | None:
        """Where an option can weaken a foe's next attack, the chance that the attack succeeds after it."""
        return None

    def dump(self, phase: Phase) -> PhaseData:
        """A phase at which the player decides, or a fight is paused. No other is ever saved."""
        return {}

    def load(self, saved: SavedPhase) -> Phase:
        """From what `dump` gave in this or any earlier release. Raises `ValueError` if it does not fit."""
        raise ValueError(f"{type(self).__name__} asks the player nothing")
