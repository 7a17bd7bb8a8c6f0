"""The rules as a first-time player meets them: a graph of rolls, with the dice decisions already taken.

It grows as games need it, and all the points that have one procedure share it.
"""

from itertools import accumulate

from lonehand.analysis.first_play.states import Mood, States
from lonehand.rules.chances import float_results
from lonehand.rules.condition import Condition
from lonehand.rules.events import unheard
from lonehand.rules.procedure import BreakOff, Decision, Option, Outcome, Procedure, State, StepAside

POOR_CHANCE = 0.6


def is_hurt(damage: int, most: int) -> bool:
    return 3 * damage >= most


def is_badly_hurt(damage: int, most: int) -> bool:
    return 2 * damage >= most


def is_nearly_dead(damage: int, most: int) -> bool:
    return is_badly_hurt(damage, most) and most - damage <= max(2, most // 3)


def decide(decision: Decision, condition: Condition, most: int, *, flees: bool) -> Option:
    """The default, which is the best attack, unless it is time to flee or to do without dice."""
    options = decision.options
    if decision.acts and flees and is_nearly_dead(condition.damage, most):
        for option in options:
            if isinstance(option, BreakOff):
                return option
    usual = options[decision.default]
    roll = getattr(options[0] if isinstance(usual, BreakOff) else usual, "roll", None)
    sure = [each for each in options if not (hasattr(each, "roll") or isinstance(each, BreakOff | StepAside))]
    if roll and sure and (roll.chance < POOR_CHANCE or is_badly_hurt(condition.damage, most)):
        return sure[0]
    return usual


class Beat:
    """A roll, the end of the procedure, or the hero's action where the story offers others."""

    __slots__ = ("after", "answers", "bits", "bounds", "outcome", "state")

    def __init__(self, state: State, answers: list[Option | int], bounds: list[float] | None) -> None:
        self.state, self.answers = state, answers
        self.bounds = bounds
        """Of a roll: a random number below the first gives the first answer, and so on."""
        self.after: list[Beat | None] = [None] * len(answers)
        self.outcome = state[0] if isinstance(state[0], Outcome) else None
        self.bits = 0
        """The condition, packed, unless it is a roll."""


USUAL, ASIDE = 0, 1
"""The answers at the hero's action."""


class Beats:
    def __init__(self, procedure: Procedure, states: States, mood: Mood) -> None:
        self.procedure, self.states = procedure, states
        self.flees = mood < Mood.DESPERATE
        self.mask = states.of_parts(procedure.reads | procedure.changes | procedure.clears)
        self.keep = states.all & ~self.mask
        self.first: dict[int, Beat] = {}
        self._made: dict[State, Beat] = {}

    def __len__(self) -> int:
        return len(self._made)

    def begin(self, bits: int) -> Beat:
        beat = self.first[bits] = self._beat(self.procedure.begin(self.states.condition(bits), unheard))
        return beat

    def follow(self, beat: Beat, index: int) -> Beat:
        found = beat.after[index] = self._beat(
            self.procedure.apply(*beat.state, beat.answers[index], unheard)
        )
        return found

    def _beat(self, state: State) -> Beat:
        beat = self._made.get(state)
        if beat is None:
            beat = self._made[state] = self._make(state)
        return beat

    def _make(self, state: State) -> Beat:
        phase, condition = state
        answers: list[Option | int] = []
        if not isinstance(phase, Outcome):
            moment = self.procedure.moment(phase, condition)
            if not isinstance(moment, Decision):
                results, chances = zip(*float_results(moment), strict=True)
                return Beat(state, list(results), list(accumulate(chances))[:-1])
            answers = [decide(moment, condition, self.states.engine.referee.max_health, flees=self.flees)]
            if not any(isinstance(option, StepAside) for option in moment.options):
                return self._beat(self.procedure.apply(phase, condition, answers[USUAL], unheard))
            answers.append(StepAside())
        beat = Beat(state, answers, None)
        beat.bits = self.states.pack(condition) & self.mask
        return beat
