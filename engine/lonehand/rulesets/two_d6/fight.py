"""Fights in 2d6. Only the hero rolls: to attack, and to evade each foe's strike."""

from typing import NamedTuple

from lonehand.rules.condition import DAMAGE, PAUSED, UNTREATED, Condition, tally
from lonehand.rules.events import BrokeOff, FoeHit, Tell
from lonehand.rules.health import wound
from lonehand.rules.procedure import (
    BreakOff,
    Decision,
    Option,
    Outcome,
    Procedure,
    Standing,
    State,
    StepAside,
)
from lonehand.rules.situation import Fight, Tags, Term
from lonehand.rulesets.two_d6.hero import TwoD6Hero
from lonehand.rulesets.two_d6.roll import STRAIN, Trial, UnderRoll, add_strain, critical, opposed, succeeded

ATTACKS = {
    # kind: the hero's attribute, the foe's, and the tag
    "melee": ("strength", "agility", "combat"),
    "missile": ("agility", "agility", "combat"),
    "spell": ("mind", "mind", "magic"),
}
EVADE_TAGS = frozenset({"evasion"})


def attack_tags(kind: str, fight: Fight) -> Tags:
    return fight.tags | {ATTACKS[kind][2]}


def power(strength: int) -> int:
    return max(1, strength // 3)


class Arm(NamedTuple):
    """One way that the hero can attack: the best weapon of its kind, and the best Bonus."""

    kind: str
    weapon: Term | None
    bonus: Term | None


class Attack(NamedTuple):
    kind: str
    foe: int
    name: str
    weapon: str | None
    damage: int
    roll: UnderRoll


class Exchange(NamedTuple):
    wounds: tuple[int, ...]
    """The damage on each foe."""
    strikes: tuple[int, ...] = ()
    """The foes who strike before the hero's next action."""
    kind: str = ""
    """Of the attack being rolled, if one is."""
    foe: int = 0


class TwoD6Fight(Procedure):
    phase_type = Exchange

    def __init__(
        self, hero: TwoD6Hero, fight: Fight, arms: tuple[Arm, ...], evasion: Term | None, overloaded: bool
    ) -> None:
        self.hero, self.fight, self.names = hero, fight, fight.names
        self.arms = {arm.kind: arm for arm in arms}
        self.healths = [foe.health or foe.attribute("strength") for foe in fight.foes]
        self.attacks: dict[tuple[str, int], Trial] = {}
        self.evades: list[Trial] = []
        for index, (name, foe) in enumerate(zip(self.names, fight.foes, strict=True)):
            for kind, _, bonus in arms:
                attribute, against, _ = ATTACKS[kind]
                difficulty, tags = opposed(foe, against, 1, "to hit"), attack_tags(kind, fight)
                self.attacks[kind, index] = Trial(
                    hero, kind, attribute, difficulty, tags, bonus, overloaded, name
                )
            difficulty = opposed(foe, "agility", 3, "to evade")
            self.evades.append(
                Trial(hero, "evade", "agility", difficulty, EVADE_TAGS, evasion, overloaded, name)
            )
        self.faster = tuple(i for i, foe in enumerate(fight.foes) if foe.attribute("agility") > hero.agility)
        self.slower = tuple(i for i in range(len(fight.foes)) if i not in self.faster)
        self.reads = DAMAGE | PAUSED | (tally(STRAIN) if "spell" in self.arms else 0)
        self.changes = UNTREATED

    def begin(self, condition: Condition, tell: Tell) -> State:
        if paused := condition.paused:
            return self._end_action(paused.wounds), condition._replace(paused=None)
        return Exchange((0,) * len(self.healths), self.faster), condition

    def moment(self, phase: Exchange, condition: Condition) -> Decision | UnderRoll:
        if phase.strikes:
            return self.evades[phase.strikes[0]].roll(condition)
        if phase.kind:
            return self.attacks[phase.kind, phase.foe].roll(condition)
        options: list[Option] = [
            Attack(kind, foe, self.names[foe], self._weapon(kind), self._damage(kind), trial.roll(condition))
            for (kind, foe), trial in self.attacks.items()
            if phase.wounds[foe] < self.healths[foe]
        ]
        if condition.damage in self.fight.asides:
            options.append(StepAside())
        if self.fight.escape:
            options.append(BreakOff())
        return Decision(tuple(options))

    def apply(self, phase: Exchange, condition: Condition, answer: Option | int, tell: Tell) -> State:
        match answer:
            case int() if phase.strikes:
                return self._evade(phase, condition, answer, tell)
            case int():
                return self._attack(phase, condition, answer, tell)
            case Attack():
                return Exchange(phase.wounds, (), answer.kind, answer.foe), condition
            case BreakOff():
                tell(BrokeOff())
                return Outcome.FAILURE, condition
            case _:
                return Outcome.ASIDE, condition._replace(paused=phase)

    def standings(self, phase: Exchange) -> tuple[Standing, ...]:
        return tuple(
            Standing(name, "health", most - phase.wounds[foe], most, lead=1 if foe in self.faster else -1)
            for foe, (name, most) in enumerate(zip(self.names, self.healths, strict=True))
        )

    def _weapon(self, kind: str) -> str | None:
        weapon = self.arms[kind].weapon
        return weapon.why if weapon else None

    def _damage(self, kind: str) -> int:
        weapon = self.arms[kind].weapon
        return (power(self.hero.strength) if kind == "melee" else 1) + (weapon.value if weapon else 0)

    def _attack(self, phase: Exchange, condition: Condition, result: int, tell: Tell) -> State:
        kind, foe, wounds = phase.kind, phase.foe, list(phase.wounds)
        self.attacks[kind, foe].made(tell)
        doubled = 2 if critical(result) else 1
        if succeeded(result):
            amount = min(self._damage(kind) * doubled, self.healths[foe] - wounds[foe])
            wounds[foe] += amount
            tell(FoeHit(self.names[foe], amount, self.healths[foe] - wounds[foe]))
        elif kind == "spell":
            condition = add_strain(condition, doubled, tell)
        return self._end_action(tuple(wounds)), condition

    def _evade(self, phase: Exchange, condition: Condition, result: int, tell: Tell) -> State:
        foe = phase.strikes[0]
        self.evades[foe].made(tell)
        outcome = None
        if not succeeded(result):
            amount = power(self.fight.foes[foe].attribute("strength")) + critical(result)
            outcome, condition = wound(
                condition, amount, self.hero.max_health, tell, spared=self.fight.beaten
            )
        return outcome or Exchange(phase.wounds, phase.strikes[1:]), condition

    def _end_action(self, wounds: tuple[int, ...]) -> Exchange | Outcome:
        """The slower foes strike, and then the faster ones open the next round."""
        strikes = tuple(foe for foe in self.slower + self.faster if wounds[foe] < self.healths[foe])
        return Exchange(wounds, strikes) if strikes else Outcome.SUCCESS
