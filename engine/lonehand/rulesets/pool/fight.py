"""Fights and contests in pool: the same rounds, scored in damage or in marks."""

from lonehand.rules.condition import PAUSED, UNTREATED, Condition
from lonehand.rules.events import FoeHit, Marked, Tell
from lonehand.rules.health import wound
from lonehand.rules.procedure import Outcome, Standing, State
from lonehand.rules.situation import Contest, Fight, HouseRules, Tags, Term
from lonehand.rulesets.pool.bout import Bout, Opponent, Round
from lonehand.rulesets.pool.hero import SCALE, PoolHero, health_from


def fight_tags(fight: Fight) -> Tags:
    return fight.tags | {"combat"}


class PoolFight(Bout):
    """Highest Finesse acts first. An attack is Force against twice the defender's Finesse."""

    purpose, measure = "attack", "damage"
    attack = foe_attack = "force"
    defence = foe_defence = "finesse"

    def __init__(self, hero: PoolHero, house: HouseRules, fight: Fight, bonus: Term | None) -> None:
        foes = [
            Opponent(
                name,
                dice=foe.attribute("force"),
                guard=foe.attribute("finesse"),
                most=foe.health or health_from(foe.attribute("fortitude")),
                lead=foe.attribute("finesse") - hero.attributes["finesse"],
                hinders=foe.tactic == "hinder",
                fortitude=foe.attribute("fortitude"),
            )
            for name, foe in zip(fight.names, fight.foes, strict=True)
        ]
        super().__init__(hero, house, foes, fight_tags(fight), bonus)
        self.escape, self.asides, self.spared = fight.escape, fight.asides, fight.beaten
        self.most = hero.max_health
        self.reads |= PAUSED
        self.changes = UNTREATED

    def begin(self, condition: Condition, tell: Tell) -> State:
        if paused := condition.paused:
            return self._end_action(paused, tell), condition._replace(paused=None)
        return super().begin(condition, tell)

    def scored(self, foe: Opponent, amount: int, total: int, tell: Tell) -> None:
        tell(FoeHit(foe.name, amount, foe.most - total))

    def suffer(
        self, marks: int, condition: Condition, amount: int, tell: Tell
    ) -> tuple[Outcome | None, int, Condition]:
        outcome, condition = wound(condition, amount, self.most, tell, spared=self.spared)
        return outcome, marks, condition

    def standings(self, phase: Round) -> tuple[Standing, ...]:
        return tuple(
            Standing(foe.name, "health", foe.most - score, foe.most, foe.dice - bought, foe.lead)
            for foe, score, bought in zip(self.foes, phase.scores, phase.bought, strict=True)
        )


class PoolContest(Bout):
    """The hero always acts first, and the first to `needs` marks wins."""

    purpose, measure = "contest", "marks"

    def __init__(self, hero: PoolHero, house: HouseRules, contest: Contest, bonus: Term | None) -> None:
        self.attack = self.defence = SCALE.native(contest.attribute)
        self.foe_attack = self.foe_defence = SCALE.native(contest.resist or contest.attribute)
        foe, self.needs = contest.against, contest.needs
        resist = foe.attribute(self.foe_attack)
        opponent = Opponent(
            foe.name, resist, resist, contest.needs, lead=-1, hinders=foe.tactic == "hinder", fortitude=None
        )
        super().__init__(hero, house, [opponent], contest.tags, bonus)

    def scored(self, foe: Opponent, amount: int, total: int, tell: Tell) -> None:
        tell(Marked(None, amount, total, self.needs))

    def suffer(
        self, marks: int, condition: Condition, amount: int, tell: Tell
    ) -> tuple[Outcome | None, int, Condition]:
        total = min(self.needs, marks + amount)
        tell(Marked(self.foes[0].name, total - marks, total, self.needs))
        return Outcome.FAILURE if total == self.needs else None, total, condition

    def standings(self, phase: Round) -> tuple[Standing, ...]:
        (foe,) = self.foes
        return (
            Standing(None, "marks", phase.scores[0], self.needs),
            Standing(foe.name, "marks", phase.marks, self.needs, foe.dice),
        )
