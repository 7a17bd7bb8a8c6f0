"""Fights in 2d6. Only the hero rolls: to attack, and to evade each foe's strike."""

from fractions import Fraction
from functools import cache
from operator import sub
from typing import Literal, NamedTuple, cast

from lonehand.rules.condition import DAMAGE, PAUSED, UNTREATED, Condition, Paused, tally
from lonehand.rules.events import BrokeOff, FoeHit, Tell
from lonehand.rules.fight import FightProcedure
from lonehand.rules.health import wound
from lonehand.rules.procedure import (
    BreakOff,
    Decision,
    Option,
    Outcome,
    Standing,
    State,
    StepAside,
)
from lonehand.rules.saved_phase import PhaseData, SavedPhase
from lonehand.rules.situation import Fight, Tags, Term, added
from lonehand.rules.things import Foe, numbered
from lonehand.rulesets.two_d6.hero import TwoD6Hero
from lonehand.rulesets.two_d6.roll import (
    STRAIN,
    Trial,
    UnderRoll,
    add_strain,
    critical,
    goal_terms,
    opposed,
    succeeded,
)

AttackKind = Literal["melee", "missile", "spell"]

ATTACKS: dict[AttackKind, tuple[str, str, str]] = {
    # kind: the hero's attribute, the foe's, and the tag
    "melee": ("strength", "agility", "combat"),
    "missile": ("agility", "agility", "combat"),
    "spell": ("mind", "mind", "magic"),
}
EVADE_TAGS = frozenset({"evasion"})


def attack_tags(kind: AttackKind, fight: Fight) -> Tags:
    return fight.tags | {ATTACKS[kind][2]}


def power(strength: int) -> int:
    return max(1, strength // 3)


def dealt(damage: int, result: int, left: int) -> int:
    """What an attack does to a foe with so much Health left."""
    return min(damage * (2 if critical(result) else 1), left) if succeeded(result) else 0


@cache
def _worth(roll: UnderRoll, damage: int, left: int) -> Fraction:
    """The damage that an attack can be expected to do."""
    return sum((chance * dealt(damage, result, left) for result, chance in roll.results()), Fraction(0))


class Arm(NamedTuple):
    """One way that the hero can attack: the best weapon of its kind, and the highest Bonus and Difficulty."""

    kind: AttackKind
    weapon: Term | None
    bonus: Term | None
    difficulty: Term | None


class Guard(NamedTuple):
    """The highest Bonus and Difficulty on evading."""

    bonus: Term | None
    difficulty: Term | None


class Attack(NamedTuple):
    kind: AttackKind
    foe: int
    weapon: str | None
    damage: int
    roll: UnderRoll


class Exchange(NamedTuple):
    wounds: tuple[int, ...]
    """The damage on each foe."""
    strikes: tuple[int, ...] = ()
    """The foes whose strikes are due."""
    closing: bool = False
    """The round ends after them. Otherwise the hero acts."""
    attack: tuple[AttackKind, int] | None = None
    """The kind and the foe of the hero's attack, while it is rolled."""
    allies: tuple[int, ...] = ()
    """Those who have yet to attack."""


class TwoD6Fight(FightProcedure):
    def __init__(
        self, hero: TwoD6Hero, fight: Fight, arms: tuple[Arm, ...], guard: Guard, overloaded: bool
    ) -> None:
        self.hero, self.fight, self.foes, self.watched = hero, fight, numbered(fight.foes), fight.watched
        self.arms = {arm.kind: arm for arm in arms}
        self.healths = tuple(foe.health or foe.attribute("strength") for foe in fight.foes)
        self.attacks: dict[tuple[AttackKind, int], Trial] = {}
        self.evades: list[Trial] = []
        for index, (who, foe) in enumerate(zip(self.foes, fight.foes, strict=True)):
            for kind, _, bonus, difficulty in arms:
                attribute, against, _ = ATTACKS[kind]
                own, tags = (*_to_hit(foe, against), *added(difficulty)), attack_tags(kind, fight)
                self.attacks[kind, index] = Trial(hero, kind, attribute, own, tags, bonus, overloaded, who)
            own = (opposed(foe, "agility", "evade"), *added(guard.difficulty))
            self.evades.append(Trial(hero, "evade", "agility", own, EVADE_TAGS, guard.bonus, overloaded, who))
        self.faster = tuple(i for i, foe in enumerate(fight.foes) if foe.attribute("agility") > hero.agility)
        slower = tuple(i for i in range(len(fight.foes)) if i not in self.faster)
        # Where nothing happens between rounds, one round's last strikes and the next's first are one line.
        self.closers = slower if fight.events else slower + self.faster
        self.reads = DAMAGE | PAUSED | (tally(STRAIN) if "spell" in self.arms else 0)
        self.changes = UNTREATED
        self._assist, self._actions = cache(self.assist), cache(self.actions)

    def begin(self, condition: Condition, tell: Tell) -> State:
        paused = condition.paused
        if paused is None:
            return Exchange((0,) * len(self.healths), self.faster), condition
        phase, condition = Exchange(paused.wounds), condition._replace(paused=None)
        if cast(Exchange, paused.phase).closing and any(paused.health):
            return Exchange(phase.wounds, self._standing(phase.wounds, self.faster)), condition
        return self._after_action(phase, self.fight.present, condition)

    def moment(self, phase: Exchange, condition: Condition) -> Decision | UnderRoll:
        if phase.strikes:
            return self.evades[phase.strikes[0]].roll(condition)
        if phase.attack:
            return self.attacks[phase.attack].roll(condition)
        if phase.allies:
            return self._assist(phase.allies[0], self._standing(phase.wounds)[0])
        return self._actions(phase.wounds, condition.tallies)

    def apply(self, phase: Exchange, condition: Condition, answer: Option | int, tell: Tell) -> State:
        match answer:
            case int() if phase.strikes:
                return self._evade(phase, condition, answer, tell)
            case int() if phase.attack:
                kind, foe = phase.attack
                self.attacks[kind, foe].made(tell)
                if kind == "spell" and not succeeded(answer):
                    condition = add_strain(condition, 2 if critical(answer) else 1, tell)
                phase = self._hit(phase, foe, self._damage(kind), answer, tell)
                return self._after_action(phase, self.fight.present, condition)
            case int():
                ally, *others = phase.allies
                damage = power(self.fight.allies[ally].attribute("strength"))
                phase = self._hit(phase, self._standing(phase.wounds)[0], damage, answer, tell)
                return self._after_action(phase, tuple(others), condition)
            case Attack():
                return Exchange(phase.wounds, attack=(answer.kind, answer.foe)), condition
            case BreakOff():
                tell(BrokeOff())
                return self.stop(Outcome.FAILURE, phase, condition)
            case StepAside():
                return self.stop(Outcome.ACTION, phase, condition)
        raise TypeError(answer)

    def pause(self, phase: Exchange) -> Paused:
        return Paused(phase, tuple(map(sub, self.healths, phase.wounds)), self.healths)

    def standings(self, phase: Exchange) -> tuple[Standing, ...]:
        return tuple(
            Standing(who, "health", most - phase.wounds[foe], most, lead=1 if foe in self.faster else -1)
            for foe, (who, most) in enumerate(zip(self.foes, self.healths, strict=True))
        )

    def dump(self, phase: Exchange) -> PhaseData:
        return {
            "wounds": list(phase.wounds),
            "stage": "closing" if phase.closing else "act",
        }

    def load(self, saved: SavedPhase) -> Exchange:
        return Exchange(
            saved.numbers("wounds", self.healths),
            closing=saved.word("stage", ("act", "closing"), "act") == "closing",
        )

    def actions(self, wounds: tuple[int, ...], tallies: tuple[int, ...]) -> Decision:
        """The default is the attack that can be expected to do most to the first foe still standing."""
        condition = Condition(tallies=tallies)
        attacks = [
            Attack(kind, foe, self._weapon(kind), self._damage(kind), trial.roll(condition))
            for (kind, foe), trial in self.attacks.items()
            if wounds[foe] < self.healths[foe]
        ]
        first = attacks[0].foe
        left = self.healths[first] - wounds[first]
        best = max(attacks[: len(self.arms)], key=lambda each: _worth(each.roll, each.damage, left))
        options: list[Option] = [*attacks]
        if self.fight.actions:
            options.append(StepAside())
        if self.fight.escape:
            options.append(BreakOff())
        return Decision(tuple(options), attacks.index(best), acts=True)

    def assist(self, ally: int, foe: int) -> UnderRoll:
        """An ally's melee attack, which the player rolls."""
        helper = self.fight.allies[ally]
        terms = goal_terms("strength", helper.attribute("strength"), _to_hit(self.fight.foes[foe], "agility"))
        return UnderRoll("ally", terms, self.foes[foe], helper.who)

    def _weapon(self, kind: AttackKind) -> str | None:
        weapon = self.arms[kind].weapon
        return weapon.why if weapon else None

    def _damage(self, kind: AttackKind) -> int:
        weapon = self.arms[kind].weapon
        return (power(self.hero.strength) if kind == "melee" else 1) + (weapon.value if weapon else 0)

    def _standing(self, wounds: tuple[int, ...], order: tuple[int, ...] | None = None) -> tuple[int, ...]:
        foes = range(len(wounds)) if order is None else order
        return tuple([foe for foe in foes if wounds[foe] < self.healths[foe]])

    def _hit(self, phase: Exchange, foe: int, damage: int, result: int, tell: Tell) -> Exchange:
        wounds = list(phase.wounds)
        if amount := dealt(damage, result, self.healths[foe] - wounds[foe]):
            wounds[foe] += amount
            tell(FoeHit(self.foes[foe], amount, self.healths[foe] - wounds[foe]))
        return Exchange(tuple(wounds))

    def _evade(self, phase: Exchange, condition: Condition, result: int, tell: Tell) -> State:
        wounds, (foe, *others), closing, _, _ = phase
        self.evades[foe].made(tell)
        if not succeeded(result):
            amount = power(self.fight.foes[foe].attribute("strength")) + (1 if critical(result) else 0)
            outcome, condition = wound(
                condition, amount, self.hero.max_health, tell, spared=self.fight.beaten
            )
            if outcome:
                return self.stop(outcome, phase, condition)
        return self._go_on(Exchange(wounds, tuple(others), closing), condition)

    def _after_action(self, phase: Exchange, allies: tuple[int, ...], condition: Condition) -> State:
        """These allies attack, and then the slower foes strike."""
        if phase.wounds == self.healths:
            return self.stop(Outcome.SUCCESS, phase, condition)
        if allies:
            return phase._replace(allies=allies), condition
        strikes = self._standing(phase.wounds, self.closers)
        return self._go_on(Exchange(phase.wounds, strikes, self.fight.events), condition)

    def _go_on(self, phase: Exchange, condition: Condition) -> State:
        if phase.strikes or not phase.closing:
            return phase, condition
        return self.stop(Outcome.EVENTS, phase, condition)


def _to_hit(foe: Foe, against: str) -> tuple[Term, ...]:
    return opposed(foe, against, "hit"), Term("", foe.armour, "armour")
