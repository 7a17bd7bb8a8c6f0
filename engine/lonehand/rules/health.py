"""Damage, and the days that mend it. These are the same under both rulesets."""

from collections.abc import Iterable
from typing import NamedTuple

from lonehand.rules.condition import DAMAGE, HEALED, UNTREATED, Condition
from lonehand.rules.events import Beaten, ChapterBegun, Healed, Rested, Tell, Wounded
from lonehand.rules.procedure import Outcome, Procedure, State
from lonehand.rules.saved_phase import SavedPhase
from lonehand.rules.situation import Ordeal, Situation, Term, circumstance, item_bonuses
from lonehand.rules.things import Item

HEALING_TAGS = frozenset({"endurance", "medicine"})


def is_healing(situation: Situation) -> bool:
    return isinstance(situation, Ordeal) and situation.kind in ("rest", "treat")


def remedy(items: Iterable[Item]) -> Term | None:
    """The best Bonus that items give to Healing. Of its tags, only `medicine` counts for them."""
    return circumstance(item_bonuses(items, frozenset({"medicine"})))


def wound(
    condition: Condition, amount: int, most: int, tell: Tell, *, spared: bool = False
) -> tuple[Outcome | None, Condition]:
    """Take damage. At 0 Health the hero dies or, if `spared`, is beaten and left with 1."""
    if amount <= 0:
        return None, condition
    damage, outcome = condition.damage + amount, None
    if damage >= most:
        damage, outcome = (most - 1, Outcome.BEATEN) if spared else (most, Outcome.DEAD)
    if damage > condition.damage:
        tell(Wounded(damage - condition.damage, most - damage))
        condition = Condition(damage, condition.healed, True, condition.tallies, condition.paused)
    if outcome is Outcome.BEATEN:
        tell(Beaten())
    return outcome, condition


def heal(condition: Condition, amount: int, most: int, tell: Tell) -> Condition:
    """The dead are past healing."""
    damage = max(0, condition.damage - amount) if condition.damage < most else most
    if damage < condition.damage:
        tell(Healed(condition.damage - damage, most - damage))
    return condition._replace(damage=damage, untreated=condition.untreated and damage > 0)


class Damage(Procedure):
    reads, changes = DAMAGE, UNTREATED

    def __init__(self, amount: int, most: int, spared: bool = False) -> None:
        self.amount, self.most, self.spared = amount, most, spared

    def begin(self, condition: Condition, tell: Tell) -> State:
        outcome, condition = wound(condition, self.amount, self.most, tell, spared=self.spared)
        return outcome or Outcome.DONE, condition


class Heal(Damage):
    def begin(self, condition: Condition, tell: Tell) -> State:
        return Outcome.DONE, heal(condition, self.amount, self.most, tell)


class Nothing(Procedure):
    """An effect that means nothing under this ruleset, or at this size."""

    def begin(self, condition: Condition, tell: Tell) -> State:
        return Outcome.DONE, condition


class Chapter(Procedure):
    """A new session, for whatever a ruleset counts by the session."""

    def __init__(self, tallies: int) -> None:
        self.clears = tallies

    def begin(self, condition: Condition, tell: Tell) -> State:
        tell(ChapterBegun())
        return Outcome.DONE, condition.cleared(self.clears)


class Mending(NamedTuple):
    rolling: bool = False


class Healing(Procedure):
    """One Healing roll a day, and only when hurt. A ruleset supplies the roll and calls `finish`."""

    def __init__(self, treated: bool, most: int, overnight: int) -> None:
        """`overnight` is the tallies that a rest clears."""
        self.treated, self.most = treated, most
        self.reads = DAMAGE | HEALED | (UNTREATED if treated else 0)
        self.changes = UNTREATED
        self.clears = 0 if treated else overnight

    def begin(self, condition: Condition, tell: Tell) -> State:
        hurt = 0 < condition.damage < self.most
        if hurt and not condition.healed and (condition.untreated or not self.treated):
            return Mending(), condition
        return self._end(condition, tell)

    def load(self, saved: SavedPhase) -> Mending:
        return Mending()

    def finish(self, condition: Condition, amount: int, tell: Tell) -> State:
        condition = heal(condition, amount, self.most, tell)
        if self.treated:
            condition = condition._replace(healed=True, untreated=False)
        return self._end(condition, tell)

    def _end(self, condition: Condition, tell: Tell) -> State:
        if self.treated:
            return Outcome.DONE, condition
        tell(Rested())
        return Outcome.DONE, condition.cleared(self.clears | HEALED)
