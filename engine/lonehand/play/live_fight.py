"""A fight whose terms depend on how it stands: on the hero's Health or the foes'."""

from collections.abc import Callable
from fractions import Fraction

from lonehand.rules.condition import Condition, Paused, Phase
from lonehand.rules.events import Tell
from lonehand.rules.fight import FightProcedure
from lonehand.rules.procedure import Decision, Option, Roll, Standing, State, StepAside
from lonehand.rules.saved_phase import PhaseData, SavedPhase


class LiveFight(FightProcedure):
    def __init__(
        self, plain: FightProcedure, variant: Callable[[int, Paused], FightProcedure], reads_fight: bool
    ) -> None:
        """`variant` gives the procedure for the hero's damage and the foes' Health, and `plain` is any of
        those. They all have the same phases."""
        self.plain, self.variant, self.reads_fight = plain, variant, reads_fight
        self.reads, self.changes, self.clears = plain.reads, plain.changes, plain.clears
        self.healths = plain.healths
        self._variants: dict[int | tuple[int, Paused], FightProcedure] = {}

    def begin(self, condition: Condition, tell: Tell) -> State:
        return self._for(condition.damage, condition.paused or self.opening()).begin(condition, tell)

    def moment(self, phase: Phase, condition: Condition) -> Decision | Roll:
        return self._now(phase, condition).moment(phase, condition)

    def apply(self, phase: Phase, condition: Condition, answer: Option | int, tell: Tell) -> State:
        return self._now(phase, condition).apply(phase, condition, answer, tell)

    def pause(self, phase: Phase) -> Paused:
        return self.plain.pause(phase)

    def standings(self, phase: Phase) -> tuple[Standing, ...]:
        return self.plain.standings(phase)

    def risk(self, phase: Phase, condition: Condition, option: Option) -> Fraction | None:
        return self._now(phase, condition).risk(phase, condition, option)

    def dump(self, phase: Phase) -> PhaseData:
        return self.plain.dump(phase)

    def load(self, saved: SavedPhase) -> Phase:
        return self.plain.load(saved)

    def _now(self, phase: Phase, condition: Condition) -> FightProcedure:
        if self.reads_fight:
            return self._for(condition.damage, self.plain.pause(phase))
        return self._variants.get(condition.damage) or self._for(condition.damage, self.opening())

    def _for(self, damage: int, paused: Paused) -> FightProcedure:
        key = (damage, paused._replace(phase=None)) if self.reads_fight else damage
        if key not in self._variants:
            self._variants[key] = self.variant(damage, paused)
        return self._variants[key]


class ForcedAside(LiveFight):
    """A fight in which listing the actions meets a fault. The hero's turn must lead to that fault."""

    def __init__(self, plain: FightProcedure) -> None:
        super().__init__(plain, lambda damage, paused: plain, False)

    def moment(self, phase: Phase, condition: Condition) -> Decision | Roll:
        moment = self.plain.moment(phase, condition)
        aside = isinstance(moment, Decision) and any(isinstance(each, StepAside) for each in moment.options)
        return Decision((StepAside(),), acts=True) if aside else moment
