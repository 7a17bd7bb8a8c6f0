"""A fight whose terms depend on how it stands: on the hero's Health or the foes'.

While the rules run, the story's slots stay as they are. So its expressions are worked out beforehand as far
as they can be, and what is left of them picks the rules' procedure at each step.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from lonehand.rules.condition import Condition, Paused, Phase
from lonehand.rules.events import Tell
from lonehand.rules.fight import FightProcedure
from lonehand.rules.procedure import Decision, Option, Roll, Standing, State
from lonehand.rules.saved_phase import PhaseData, SavedPhase
from lonehand.rules.things import Foe
from lonehand.story.expression import (
    Apply,
    Constant,
    Expression,
    Facts,
    FightValue,
    Slot,
    Value,
    is_health,
    parts,
)


def residue(expression: Expression, facts: Facts) -> Expression:
    """What is left of it once all but `health` and the fight's values is known (partial evaluation)."""
    if not isinstance(expression, Apply):
        live = is_health(expression) or isinstance(expression, FightValue)
        return expression if live else Constant(expression.evaluate(facts))
    name, operands = expression.operator, [residue(operand, facts) for operand in expression.operands]
    known = [operand.value for operand in operands if isinstance(operand, Constant)]
    if name in ("and", "or"):
        if (name == "or") in known:
            return Constant(name == "or")
        operands = [operand for operand in operands if not isinstance(operand, Constant)]
        if len(operands) == 1:
            return operands[0]
    elif name == "if" and isinstance(operands[0], Constant):
        return operands[1 if operands[0].value else 2]
    left = Apply(name, tuple(operands))
    try:
        return (
            Constant(left.evaluate(facts)) if all(isinstance(each, Constant) for each in operands) else left
        )
    except ZeroDivisionError:
        # It may lie on a side that is never taken.
        return left


def live_parts(*residues: Expression) -> Iterator[Expression]:
    return (part for each in residues for part in parts(each) if not isinstance(part, Constant | Apply))


class FightFacts(NamedTuple):
    """All that a residue can read."""

    health: int
    paused: Paused
    foes: tuple[Foe, ...]

    def builtin(self, name: str) -> Value:
        return self.health

    def fight_value(self, value: FightValue) -> int:
        return value.of(self.paused, self.foes)

    def slot(self, slot: Slot) -> Value:
        raise TypeError(slot)

    def knows(self, tag: str) -> bool:
        raise TypeError(tag)


class LiveFight(FightProcedure):
    def __init__(
        self,
        plain: FightProcedure,
        variant: Callable[[Facts], FightProcedure],
        foes: tuple[Foe, ...],
        max_health: int,
        reads_fight: bool,
    ) -> None:
        """`plain` is any of the procedures that `variant` gives. They all have the same phases."""
        self.plain, self.variant, self.foes = plain, variant, foes
        self.max_health, self.reads_fight = max_health, reads_fight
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
            self._variants[key] = self.variant(FightFacts(self.max_health - damage, paused, self.foes))
        return self._variants[key]
