"""Single rolls in pool: a check, and Healing."""

from typing import NamedTuple

from lonehand.rules.condition import DAMAGE, Condition, tally
from lonehand.rules.events import Tell
from lonehand.rules.health import HEALING_TAGS, Healing, Mending
from lonehand.rules.procedure import Decision, Outcome, Procedure, State
from lonehand.rules.saved_phase import SavedPhase
from lonehand.rules.scales import NORMAL_TARGET
from lonehand.rules.situation import NORMAL, Check, HouseRules, Term, highest
from lonehand.rulesets.pool.hero import SCALE, PoolHero
from lonehand.rulesets.pool.roll import PoolRoll, opposed, pool_terms, target_terms, wound_modifier
from lonehand.rulesets.pool.traits import SAVED, Invoke, Reserves, Throw

GREAT_MARGIN = 2


class Attempt(NamedTuple):
    rolling: bool = False
    extra: int = 0


class PoolCheck(Procedure):
    def __init__(self, hero: PoolHero, house: HouseRules, check: Check, bonus: Term | None) -> None:
        self.hero, self.house, self.check, self.bonus = hero, house, check, bonus
        self.attribute = SCALE.native(check.attribute)
        self.reserves = Reserves(hero, house, check.tags)
        self.reads = tally(SAVED) | self.reserves.trait_parts | (DAMAGE if check.wounds else 0)
        bases = [term._replace(value=NORMAL_TARGET + term.value) for term in check.difficulties]
        if foe := check.against:
            resist = SCALE.native(check.resist or check.attribute)
            bases.append(opposed("their", resist, foe.attribute(resist)))
        self.base = highest(bases) or NORMAL._replace(value=NORMAL_TARGET)

    def begin(self, condition: Condition, tell: Tell) -> State:
        return Attempt(), condition

    def moment(self, phase: Attempt, condition: Condition) -> Decision | PoolRoll:
        if phase.rolling:
            return self._roll(condition, phase.extra)
        throws = [Throw(extra, self._roll(condition, extra)) for extra in self.reserves.spends(condition)]
        worth = max(self.hero.attributes[self.attribute], self.check.needs)
        return Decision((*throws, *self.reserves.invocations(condition, worth)))

    def apply(self, phase: Attempt, condition: Condition, answer: Throw | Invoke | int, tell: Tell) -> State:
        if isinstance(answer, Throw):
            return Attempt(True, answer.extra), self.reserves.spend(condition, answer.extra)
        if isinstance(answer, Invoke):
            condition, answer = self.reserves.invoke(condition, answer, tell), answer.successes
        surplus = answer - self.check.needs
        if surplus < 0:
            return Outcome.FAILURE, condition
        if self.check.great and surplus >= GREAT_MARGIN:
            return Outcome.GREAT, self.reserves.save(condition, surplus - GREAT_MARGIN, tell)
        return Outcome.SUCCESS, self.reserves.save(condition, surplus, tell)

    def load(self, saved: SavedPhase) -> Attempt:
        return Attempt()

    def _roll(self, condition: Condition, extra: int) -> PoolRoll:
        values = self.hero.attributes
        wounds = wound_modifier(condition.damage, values["fortitude"]) if self.check.wounds else 0
        pool = pool_terms(self.attribute, values[self.attribute], extra=extra)
        terms = target_terms((self.base,), self.bonus, wounds)
        return PoolRoll("check", pool, terms, self.house.tens_succeed, self.check.needs)


class PoolHealing(Healing):
    """A Fortitude roll against 7, or 5 when treated. Each success restores 1 Health."""

    def __init__(self, hero: PoolHero, house: HouseRules, treated: bool, bonus: Term | None) -> None:
        super().__init__(treated, hero.max_health, overnight=tally(SAVED))
        self.house, self.bonus, self.fortitude = house, bonus, hero.attributes["fortitude"]
        self.reserves = Reserves(hero, house, HEALING_TAGS)
        self.reads |= self.reserves.trait_parts

    def moment(self, phase: Mending, condition: Condition) -> Decision | PoolRoll:
        base = Term("", 5, "treated") if self.treated else Term("", 7, "untreated")
        terms = target_terms((base,), self.bonus, wound_modifier(condition.damage, self.fortitude))
        roll = PoolRoll("healing", pool_terms("fortitude", self.fortitude), terms, self.house.tens_succeed)
        if phase.rolling:
            return roll
        return Decision((Throw(0, roll), *self.reserves.invocations(condition, self.fortitude)))

    def apply(self, phase: Mending, condition: Condition, answer: Throw | Invoke | int, tell: Tell) -> State:
        if isinstance(answer, Throw):
            return Mending(rolling=True), condition
        if isinstance(answer, Invoke):
            condition, answer = self.reserves.invoke(condition, answer, tell), answer.successes
        return self.finish(condition, answer, tell)
