"""Rounds of opposed rolls: what fights and contests have in common.

Nothing changes a foe between one action of the hero's and the next. So each action ends by lining up every
strike that falls due before the next: the tied foes', the slower foes', then the faster foes' of the new
round.
"""

from abc import abstractmethod
from functools import cache
from typing import NamedTuple

from lonehand.rules.condition import DAMAGE, Condition, tally
from lonehand.rules.events import BrokeOff, Tell
from lonehand.rules.procedure import BreakOff, Decision, Option, Outcome, Procedure, State, StepAside
from lonehand.rules.situation import HouseRules, Tags, Term
from lonehand.rulesets.pool.hero import PoolHero
from lonehand.rulesets.pool.roll import PoolRoll, opposed, pool_terms, target_terms, wound_modifier
from lonehand.rulesets.pool.traits import SAVED, Invoke, Reserves, Throw


class Opponent(NamedTuple):
    name: str
    dice: int
    guard: int
    """The attribute that the hero rolls against."""
    most: int
    """The damage or marks that finish it."""
    lead: int
    """Over 0 if it acts before the hero, 0 if at the same moment."""
    hinders: bool
    fortitude: int | None
    """None where marks are scored, which are not wounds."""


class Aim(NamedTuple):
    """Pick which foe to attack. `roll` is the default roll against it."""

    foe: int
    name: str
    roll: PoolRoll


class Split(NamedTuple):
    """Successes spent on damage or marks (`measure`), on the foe's dice, and on saving."""

    score: int
    dice: int
    saved: int
    measure: str
    finishes: bool
    tied: int | None = None
    """If the foe acts at this same moment, the dice that it rolls whatever the split."""


class DiceBought(NamedTuple):
    victim: str | None
    """None is the hero."""
    amount: int
    tied: bool = False
    """They come off the action after the one that the foe is taking now."""


class ActionLost(NamedTuple):
    who: str | None


class Round(NamedTuple):
    stage: str
    """act, aimed, roll, split, strikes or leaving."""
    scores: tuple[int, ...]
    """The damage or marks on each foe."""
    bought: tuple[int, ...]
    """The dice off each foe's next action."""
    hindered: int = 0
    """The dice off the hero's."""
    marks: int = 0
    """Those scored against the hero."""
    foe: int = 0
    amount: int = 0
    """The extra dice of the roll, or the successes to split."""
    strikes: tuple[tuple[int, int, int], ...] = ()
    """Those due, each as a foe, its dice bought off and its wound modifier."""


class Bout(Procedure):
    phase_type = Round
    purpose: str
    measure: str
    attack: str
    """The attributes that the hero rolls and is rolled against, and the foes' likewise."""
    defence: str
    foe_attack: str
    foe_defence: str
    escape = True
    asides: frozenset[int] = frozenset()

    def __init__(
        self, hero: PoolHero, house: HouseRules, foes: list[Opponent], tags: Tags, bonus: Term | None
    ) -> None:
        self.hero, self.house, self.foes, self.bonus = hero, house, foes, bonus
        self.dice = hero.attributes[self.attack]
        self.reserves = Reserves(hero, house, tags)
        self.reads = DAMAGE | tally(SAVED) | self.reserves.trait_parts
        order = sorted(range(len(foes)), key=lambda index: -foes[index].lead)
        self.faster = [index for index in order if foes[index].lead > 0]
        self.tied = [index for index in order if foes[index].lead == 0]
        self.slower = [index for index in order if foes[index].lead < 0]
        self._roll, self._strike, self._splits = cache(self.roll), cache(self.strike), cache(self.splits)

    @abstractmethod
    def scored(self, foe: Opponent, amount: int, total: int, tell: Tell) -> None:
        """Report the hero's damage or marks."""

    @abstractmethod
    def suffer(
        self, marks: int, condition: Condition, amount: int, tell: Tell
    ) -> tuple[Outcome | None, int, Condition]:
        """Take a foe's damage or marks."""

    def begin(self, condition: Condition, tell: Tell) -> State:
        unhurt = (0,) * len(self.foes)
        strikes = tuple((index, 0, 0) for index in self.faster)
        return self._go_on(Round("strikes", unhurt, unhurt, strikes=strikes), tell), condition

    def moment(self, phase: Round, condition: Condition) -> Decision | PoolRoll:
        if phase.strikes:
            foe, bought, wounds = phase.strikes[0]
            return self._strike(foe, bought, wounds, phase.scores[foe])
        if phase.stage == "roll":
            return self._roll(phase.foe, phase.hindered, phase.amount, condition.damage)
        if phase.stage == "split":
            foe, room = phase.foe, self.reserves.room(condition)
            return self._splits(foe, phase.scores[foe], phase.bought[foe], phase.amount, room)
        return self._actions(phase, condition)

    def apply(self, phase: Round, condition: Condition, answer: Option | int, tell: Tell) -> State:
        _, scores, bought, hindered, marks, foe, _, _ = phase
        match answer:
            case Split():
                return self._spend(phase, answer, tell), self.reserves.save(condition, answer.saved, tell)
            case int() if phase.strikes:
                return self._struck(phase, condition, answer, tell)
            case 0:
                return self._end_action(phase, tell), condition
            case int():
                return Round("split", scores, bought, 0, marks, foe, answer), condition
            case Throw():
                rolling = Round("roll", scores, bought, hindered, marks, foe, answer.extra)
                return rolling, self.reserves.spend(condition, answer.extra)
            case Invoke():
                splitting = Round("split", scores, bought, 0, marks, foe, answer.successes)
                return splitting, self.reserves.invoke(condition, answer, tell)
            case Aim():
                return Round("aimed", scores, bought, hindered, marks, answer.foe), condition
            case BreakOff():
                tell(BrokeOff())
                strikes = self._due(self.tied, scores, bought, tell)
                return self._go_on(Round("leaving", scores, bought, strikes=strikes), tell), condition
            case _:
                return Outcome.ASIDE, condition._replace(paused=Round("act", scores, bought))

    def roll(self, foe: int, hindered: int, extra: int, damage: int) -> PoolRoll:
        """The hero's attribute against twice the foe's."""
        base = opposed("their", self.foe_defence, self.foes[foe].guard)
        terms = target_terms(base, self.bonus, wound_modifier(damage, self.hero.attributes["fortitude"]))
        pool = pool_terms(self.attack, self.dice, hindered, extra)
        return PoolRoll(self.purpose, pool, terms, self.house.tens_succeed)

    def strike(self, foe: int, bought: int, wounds: int, taken: int) -> PoolRoll:
        """A foe's attribute against twice the hero's."""
        base = opposed("your", self.defence, self.hero.attributes[self.defence])
        striker = self.foes[foe]
        pool = pool_terms(self.foe_attack, striker.dice, bought)
        roll = PoolRoll(self.purpose, pool, target_terms(base, None, wounds), self.house.tens_succeed)
        return roll._replace(who=striker.name, tied=foe in self.tied, falling=taken >= striker.most)

    def splits(self, foe: int, taken: int, bought: int, successes: int, room: int) -> Decision:
        """Every split that wastes no success it could use, with the most damage first."""
        left = self.foes[foe].most - taken
        options = [Split(left, 0, min(room, successes - left), self.measure, True)] * (successes >= left)
        for score in range(min(successes, left - 1), -1, -1):
            for dice in range(min(successes - score, self.foes[foe].dice) + 1):
                if score + dice and successes - score - dice <= room:
                    options.append(Split(score, dice, successes - score - dice, self.measure, False))
        tied = self.foes[foe].dice - bought if foe in self.tied else None
        return Decision(tuple(option._replace(tied=tied) for option in options))

    def _actions(self, phase: Round, condition: Condition) -> Decision:
        hindered, damage = phase.hindered, condition.damage
        spends = self.reserves.spends(condition)
        living = self._living(phase.scores)
        options: list[Option]
        if phase.stage == "act" and len(living) > 1:
            options = [Aim(i, self.foes[i].name, self._roll(i, hindered, spends[0], damage)) for i in living]
        else:
            options = [Throw(extra, self._roll(phase.foe, hindered, extra, damage)) for extra in spends]
            options += self.reserves.invocations(condition, self.dice)
        default = 0
        if phase.stage == "act":
            if damage in self.asides:
                options.append(StepAside())
            if self.escape:
                default = len(options) if options[0].roll.hopeless else 0
                options.append(BreakOff())
        return Decision(tuple(options), default)

    def _spend(self, phase: Round, split: Split, tell: Tell) -> Round | Outcome:
        foe, scores = self.foes[phase.foe], list(phase.scores)
        if split.score:
            scores[phase.foe] += split.score
            self.scored(foe, split.score, scores[phase.foe], tell)
        if split.dice:
            tell(DiceBought(foe.name, split.dice, phase.foe in self.tied))
        return self._end_action(phase, tell, tuple(scores), split.dice)

    def _end_action(
        self, before: Round, tell: Tell, after: tuple[int, ...] = (), dice: int = 0
    ) -> Round | Outcome:
        """`after` is the scores, and `dice` those bought off the foe aimed at, if the action did anything."""
        scores, bought = after or before.scores, [0] * len(self.foes)
        bought[before.foe] = dice
        strikes = self._due(self.tied, before.scores, before.bought, tell)
        strikes += self._due(self.slower + self.faster, scores, tuple(bought), tell)
        # Only dice bought in a tie outlast the strikes now due.
        if self.foes[before.foe].lead:
            bought[before.foe] = 0
        return self._go_on(Round("strikes", scores, tuple(bought), 0, before.marks, 0, 0, strikes), tell)

    def _due(
        self, order: list[int], scores: tuple[int, ...], bought: tuple[int, ...], tell: Tell
    ) -> tuple[tuple[int, int, int], ...]:
        strikes = []
        for index in order:
            foe = self.foes[index]
            if scores[index] >= foe.most:
                continue
            if bought[index] >= foe.dice:
                tell(ActionLost(foe.name))
            else:
                wounds = wound_modifier(scores[index], foe.fortitude) if foe.fortitude else 0
                strikes.append((index, bought[index], wounds))
        return tuple(strikes)

    def _struck(self, phase: Round, condition: Condition, successes: int, tell: Tell) -> State:
        """A foe spends everything on damage or, if it hinders, one on damage and the rest on dice."""
        stage, scores, bought, hindered, marks, _, _, strikes = phase
        amount = min(successes, 1) if self.foes[strikes[0][0]].hinders else successes
        if amount:
            outcome, marks, condition = self.suffer(marks, condition, amount, tell)
            if outcome:
                return outcome, condition
        if stage == "strikes" and (dice := min(successes - amount, self.dice - hindered)):
            tell(DiceBought(None, dice))
            hindered += dice
        return self._go_on(Round(stage, scores, bought, hindered, marks, 0, 0, strikes[1:]), tell), condition

    def _go_on(self, phase: Round, tell: Tell) -> Round | Outcome:
        if phase.strikes:
            return phase
        if phase.stage == "leaving":
            return Outcome.FAILURE
        living = self._living(phase.scores)
        if not living:
            return Outcome.SUCCESS
        if phase.hindered >= self.dice:
            tell(ActionLost(None))
            return self._end_action(phase, tell)
        return Round("act", phase.scores, phase.bought, phase.hindered, phase.marks, living[0])

    def _living(self, scores: tuple[int, ...]) -> list[int]:
        return [index for index, foe in enumerate(self.foes) if scores[index] < foe.most]
