"""Fights and contests in pool: the same rounds, scored in damage or in marks."""

from operator import sub
from typing import cast

from lonehand.rules.condition import PAUSED, UNTREATED, Condition, Paused
from lonehand.rules.events import FoeHit, Marked, Tell
from lonehand.rules.fight import FightProcedure
from lonehand.rules.health import wound
from lonehand.rules.procedure import Outcome, Standing, State
from lonehand.rules.situation import Contest, Fight, HouseRules, Tags
from lonehand.rules.things import numbered
from lonehand.rulesets.pool.bout import Bout
from lonehand.rulesets.pool.hero import SCALE, PoolHero, health_from
from lonehand.rulesets.pool.round import Modifiers, Opponent, Round


def fight_tags(fight: Fight) -> Tags:
    return fight.tags | {"combat"}


class PoolFight(FightProcedure, Bout):
    """Highest Finesse acts first. An attack is Force against twice the defender's Finesse."""

    purpose, measure = "attack", "damage"
    attack = foe_attack = "force"
    defence = foe_defence = "finesse"

    def __init__(self, hero: PoolHero, house: HouseRules, fight: Fight, modifiers: Modifiers) -> None:
        foes = [
            Opponent(
                who,
                dice=foe.attribute("force"),
                guard=foe.attribute("finesse"),
                most=foe.health or health_from(foe.attribute("fortitude")),
                lead=foe.attribute("finesse") - hero.attributes["finesse"],
                hinders=foe.tactic == "hinder",
                fortitude=foe.attribute("fortitude"),
                armour=foe.armour,
            )
            for who, foe in zip(numbered(fight.foes), fight.foes, strict=True)
        ]
        super().__init__(hero, house, foes, fight_tags(fight), modifiers, fight)
        self.most, self.watched = hero.max_health, fight.watched
        self.healths = tuple(foe.most for foe in foes)
        self.reads |= PAUSED
        self.changes = UNTREATED

    def begin(self, condition: Condition, tell: Tell) -> State:
        paused = condition.paused
        if paused is None:
            return Bout.begin(self, condition, tell)
        phase: Round = cast(Round, paused.phase)
        condition = condition._replace(paused=None)
        if phase.stage != "closing":
            return self.end_action(phase, condition, tell, paused.wounds)
        phase = phase._replace(scores=paused.wounds)
        if not any(paused.health):
            return self.stop(Outcome.SUCCESS, phase, condition)
        return self.next_round(phase, condition, tell)

    def pause(self, phase: Round) -> Paused:
        return Paused(phase, tuple(map(sub, self.healths, phase.scores)), self.healths)

    def scored(self, foe: Opponent, amount: int, total: int, tell: Tell) -> None:
        tell(FoeHit(foe.who, amount, foe.most - total))

    def suffer(
        self, marks: int, condition: Condition, amount: int, tell: Tell
    ) -> tuple[Outcome | None, int, Condition]:
        outcome, condition = wound(condition, amount, self.most, tell, spared=self.fight.beaten)
        return outcome, marks, condition

    def standings(self, phase: Round) -> tuple[Standing, ...]:
        target = phase.foe if phase.stage == "split" and len(self.foes) > 1 else None
        return tuple(
            Standing(foe.who, "health", foe.most - score, foe.most, foe.dice - bought, foe.lead, n == target)
            for n, (foe, score, bought) in enumerate(zip(self.foes, phase.scores, phase.bought, strict=True))
        )


class PoolContest(Bout):
    """The hero always acts first, and the first to `needs` marks wins."""

    purpose, measure = "contest", "marks"

    def __init__(self, hero: PoolHero, house: HouseRules, contest: Contest, modifiers: Modifiers) -> None:
        self.attack = self.defence = SCALE.native(contest.attribute)
        self.foe_attack = self.foe_defence = SCALE.native(contest.resist or contest.attribute)
        foe, self.needs, self.wounds = contest.against, contest.needs, contest.wounds
        resist = foe.attribute(self.foe_attack)
        opponent = Opponent(
            foe.who, resist, resist, contest.needs, lead=-1, hinders=foe.tactic == "hinder", fortitude=None
        )
        super().__init__(hero, house, [opponent], contest.tags, modifiers, Fight((foe,)))

    def scored(self, foe: Opponent, amount: int, total: int, tell: Tell) -> None:
        tell(Marked(None, amount, total, self.needs))

    def suffer(
        self, marks: int, condition: Condition, amount: int, tell: Tell
    ) -> tuple[Outcome | None, int, Condition]:
        total = min(self.needs, marks + amount)
        tell(Marked(self.foes[0].who, total - marks, total, self.needs))
        return Outcome.FAILURE if total == self.needs else None, total, condition

    def standings(self, phase: Round) -> tuple[Standing, ...]:
        (foe,) = self.foes
        return (
            Standing(None, "marks", phase.scores[0], self.needs),
            Standing(foe.who, "marks", phase.marks, self.needs, foe.dice),
        )
