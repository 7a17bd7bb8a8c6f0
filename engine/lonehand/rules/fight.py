"""What fights have in common under every ruleset: stopping for the story, and what it can do to the foes."""

from abc import abstractmethod

from lonehand.rules.condition import PAUSED, Condition, Paused, Phase
from lonehand.rules.events import FoeHealed, FoeHit, Tell
from lonehand.rules.procedure import Outcome, Procedure, State
from lonehand.rules.situation import Ordeal


class FightProcedure(Procedure):
    """It stops with `ACTION` or `EVENTS` and a paused condition, from which `begin` takes it up again."""

    watched = False
    healths: tuple[int, ...]
    """What each foe begins with."""

    def opening(self) -> Paused:
        """How it stands before anyone has acted."""
        return Paused(None, self.healths, self.healths)

    @abstractmethod
    def pause(self, phase: Phase) -> Paused: ...

    def stop(self, outcome: Outcome, phase: Phase, condition: Condition) -> State:
        if outcome in (Outcome.ACTION, Outcome.EVENTS):
            return outcome, condition._replace(paused=self.pause(phase))
        if self.watched and outcome is not Outcome.DEAD:
            return outcome, condition._replace(paused=self.pause(phase)._replace(phase=None))
        return outcome, condition


class FoeEffect(Procedure):
    """`foe_damage` or `foe_heal`. Armour does not stop it, and the fallen stay down."""

    reads = PAUSED

    def __init__(self, ordeal: Ordeal) -> None:
        self.ordeal = ordeal

    def begin(self, condition: Condition, tell: Tell) -> State:
        ordeal, paused = self.ordeal, condition.paused
        assert paused is not None
        health = list(paused.health)
        standing = [index for index, left in enumerate(health) if left]
        for index in standing if ordeal.every else standing[:1]:
            if ordeal.kind == "foe_damage":
                amount = min(ordeal.amount, health[index])
                health[index] -= amount
                tell(FoeHit(ordeal.foes[index], amount, health[index]))
            elif amount := min(ordeal.amount, paused.most[index] - health[index]):
                health[index] += amount
                tell(FoeHealed(ordeal.foes[index], amount, health[index]))
        return Outcome.DONE, condition._replace(paused=paused._replace(health=tuple(health)))
