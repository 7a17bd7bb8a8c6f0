"""Single rolls in 2d6: a check, resisting strain, and Healing."""

from typing import NamedTuple

from lonehand.rules.condition import Condition, tally
from lonehand.rules.events import Tell
from lonehand.rules.health import HEALING_TAGS, Healing, Mending
from lonehand.rules.procedure import Outcome, Procedure, State
from lonehand.rules.situation import Check, Term, added, highest
from lonehand.rulesets.two_d6.hero import SCALE, TwoD6Hero
from lonehand.rulesets.two_d6.roll import (
    STRAIN,
    Result,
    Trial,
    UnderRoll,
    add_strain,
    critical,
    opposed,
    succeeded,
)

STRAIN_TAGS = frozenset({"resolve"})


class Rolling(NamedTuple):
    rolling: bool = True


class OneRoll(Procedure):
    def __init__(self, trial: Trial) -> None:
        self.trial, self.reads = trial, trial.reads

    def begin(self, condition: Condition, tell: Tell) -> State:
        return Rolling(), condition

    def moment(self, phase: Rolling, condition: Condition) -> UnderRoll:
        return self.trial.roll(condition)


class TwoD6Check(OneRoll):
    def __init__(self, hero: TwoD6Hero, check: Check, bonus: Term | None, overloaded: bool) -> None:
        self.check = check
        difficulties = list(check.difficulties)
        if check.against:
            resist = SCALE.native(check.resist or check.attribute)
            difficulties.append(opposed(check.against, resist))
        own = added(highest(difficulties), Term("", 2 * (check.needs - 1), "needs", check.needs))
        attribute = SCALE.native(check.attribute)
        super().__init__(Trial(hero, "check", attribute, own, check.tags, bonus, overloaded))

    def apply(self, phase: Rolling, condition: Condition, answer: int, tell: Tell) -> State:
        self.trial.made(tell)
        if answer == Result.CRITICAL_SUCCESS and self.check.great:
            return Outcome.GREAT, condition
        if answer == Result.CRITICAL_FAILURE and self.check.botch:
            return Outcome.BOTCH, condition
        return Outcome.SUCCESS if succeeded(answer) else Outcome.FAILURE, condition


class Resisting(OneRoll):
    """Strain is resisted by a normal Mind check. Failure adds it all."""

    def __init__(self, hero: TwoD6Hero, amount: int, bonus: Term | None, hindrance: Term | None) -> None:
        super().__init__(Trial(hero, "strain", "mind", added(hindrance), STRAIN_TAGS, bonus))
        self.amount = amount

    def apply(self, phase: Rolling, condition: Condition, answer: int, tell: Tell) -> State:
        self.trial.made(tell)
        return Outcome.DONE, condition if succeeded(answer) else add_strain(condition, self.amount, tell)


class TwoD6Healing(Healing):
    """A normal Strength check, with a Bonus of 2 when treated. It restores 2 Health, 4 if critical."""

    def __init__(self, hero: TwoD6Hero, treated: bool, remedy: Term | None) -> None:
        super().__init__(treated, hero.max_health, overnight=tally(STRAIN))
        bonus = highest(added(Term("", 2, "treated") if treated else None, remedy))
        self.trial = Trial(hero, "healing", "strength", (), HEALING_TAGS, bonus)

    def moment(self, phase: Mending, condition: Condition) -> UnderRoll:
        return self.trial.roll(condition)

    def apply(self, phase: Mending, condition: Condition, answer: int, tell: Tell) -> State:
        self.trial.made(tell)
        return self.finish(condition, (4 if critical(answer) else 2) if succeeded(answer) else 0, tell)
