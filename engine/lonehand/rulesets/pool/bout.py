"""Rounds of opposed rolls: what fights and contests have in common.

A round is the faster foes' strikes, the hero's action, the allies' attacks, and then the strikes of the tied
foes and the slower. Where nothing happens between rounds, those are lined up with the next round's first.
"""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Literal, cast

from lonehand.rules.condition import DAMAGE, Condition, tally
from lonehand.rules.events import BrokeOff, Tell, unheard
from lonehand.rules.procedure import BreakOff, Decision, Option, Outcome, Procedure, State, StepAside
from lonehand.rules.saved_phase import PhaseData, SavedPhase
from lonehand.rules.situation import Fight, HouseRules, Tags, Term, added
from lonehand.rulesets.pool.hero import SCALE, PoolHero
from lonehand.rulesets.pool.roll import PoolRoll, Purpose, opposed, pool_terms, target_terms, wound_modifier
from lonehand.rulesets.pool.round import (
    ActionLost,
    Aim,
    DiceBought,
    Modifiers,
    Opponent,
    Round,
    Split,
    Stage,
    Strikes,
)
from lonehand.rulesets.pool.traits import SAVED, Invoke, Reserves, Throw

MOST_SUCCESSES = 100
"""More than any roll can give."""


class Bout(Procedure):
    purpose: Purpose
    measure: Literal["damage", "marks"]
    attack: str
    """The attributes that the hero rolls and is rolled against, and the foes' likewise."""
    defence: str
    foe_attack: str
    foe_defence: str
    wounds = True
    """Whether the hero's wounds make their rolls harder."""

    def __init__(
        self,
        hero: PoolHero,
        house: HouseRules,
        foes: list[Opponent],
        tags: Tags,
        modifiers: Modifiers,
        fight: Fight,
    ) -> None:
        """`fight` says how the rounds run. A contest's is the plainest."""
        self.hero, self.house, self.foes, self.modifiers, self.fight = hero, house, foes, modifiers, fight
        self.dice = hero.attributes[self.attack]
        self.reserves = Reserves(hero, house, tags)
        self.reads = DAMAGE | tally(SAVED) | self.reserves.trait_parts
        order = sorted(range(len(foes)), key=lambda index: -foes[index].lead)
        self.faster = [index for index in order if foes[index].lead > 0]
        self.tied = [index for index in order if foes[index].lead == 0]
        slower = [index for index in order if foes[index].lead < 0]
        self.closers = slower if fight.events else slower + self.faster
        self.closing: Stage = "closing" if fight.events else "strikes"
        self._roll, self._strike, self._splits = cache(self.roll), cache(self.strike), cache(self.splits)
        self._assist, self._living = cache(self.assist), cache(self.living)

    @abstractmethod
    def scored(self, foe: Opponent, amount: int, total: int, tell: Tell) -> None:
        """Report the hero's damage or marks."""

    @abstractmethod
    def suffer(
        self, marks: int, condition: Condition, amount: int, tell: Tell
    ) -> tuple[Outcome | None, int, Condition]:
        """Take a foe's damage or marks."""

    def stop(self, outcome: Outcome, phase: Round, condition: Condition) -> State:
        return outcome, condition

    def begin(self, condition: Condition, tell: Tell) -> State:
        unhurt = (0,) * len(self.foes)
        strikes = tuple((index, 0, 0) for index in self.faster)
        return self.go_on(Round("strikes", unhurt, unhurt, strikes=strikes), condition, tell)

    def moment(self, phase: Round, condition: Condition) -> Decision | PoolRoll:
        if phase.allies:
            return self._assist(phase.allies[0], self._living(phase.scores)[0])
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
        _, scores, bought, hindered, marks, foe, _, strikes, allies = phase
        match answer:
            case int() if allies:
                return self._assisted(phase, condition, answer, tell)
            case int() if strikes:
                return self._struck(phase, condition, answer, tell)
            case 0:
                return self.end_action(phase, condition, tell)
            case int():
                return Round("split", scores, bought, 0, marks, foe, answer), condition
            case Split():
                return self._spend(phase, condition, answer, tell)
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
                return self.go_on(Round("leaving", scores, bought, strikes=strikes), condition, tell)
            case StepAside():
                return self.stop(Outcome.ACTION, Round("act", scores, bought), condition)
        raise TypeError(answer)

    def risk(self, phase: Round, condition: Condition, option: Option) -> Fraction | None:
        """The allies attack first, and may wound the foe or fell it."""
        if not isinstance(option, Split) or option.finishes:
            return None
        ways = {self._score(phase.scores, phase.foe, option.score, unheard): Fraction(1)}
        for ally in self.fight.present:
            before, ways = ways, defaultdict(Fraction)
            for scores, chance in before.items():
                for foe in self._living(scores)[:1]:
                    for successes, share in self._assist(ally, foe).results():
                        ways[self._score(scores, foe, successes, unheard)] += chance * share
        bought = [option.dice] * len(self.foes)
        hits = (
            chance * self._strike(*strike, scores[phase.foe]).chance
            for scores, chance in ways.items()
            for strike in self._due([phase.foe], scores, bought, unheard)
        )
        return sum(hits, Fraction(0))

    def dump(self, phase: Round) -> PhaseData:
        return {
            "stage": phase.stage,
            "scores": list(phase.scores),
            "bought": list(phase.bought),
            "hindered": phase.hindered,
            "marks": phase.marks,
            "foe": phase.foe,
            "amount": phase.amount,
        }

    def load(self, saved: SavedPhase) -> Round:
        return Round(
            cast(Stage, saved.word("stage", ("act", "aimed", "split", "closing"))),
            saved.numbers("scores", [foe.most for foe in self.foes]),
            saved.numbers("bought", [SCALE.values[-1]] * len(self.foes)),
            saved.number("hindered", self.dice),
            saved.number("marks", self.foes[0].most),
            saved.number("foe", len(self.foes) - 1),
            saved.number("amount", MOST_SUCCESSES),
        )

    def roll(self, foe: int, hindered: int, extra: int, damage: int) -> PoolRoll:
        """The hero's attribute against twice the foe's."""
        base = (*self._guard(foe), *added(self.modifiers.difficulty))
        wounds = wound_modifier(damage, self.hero.attributes["fortitude"]) if self.wounds else 0
        pool = pool_terms(self.attack, self.dice, hindered, extra)
        terms = target_terms(base, self.modifiers.bonus, wounds)
        return PoolRoll(self.purpose, pool, terms, self.house.tens_succeed)

    def assist(self, ally: int, foe: int) -> PoolRoll:
        """An ally attacks as a foe does."""
        helper = self.fight.allies[ally]
        pool = pool_terms(self.attack, helper.attribute(self.attack))
        return PoolRoll("ally", pool, self._guard(foe), self.house.tens_succeed, who=helper.who)

    def strike(self, foe: int, bought: int, wounds: int, taken: int) -> PoolRoll:
        """A foe's attribute against twice the hero's."""
        base = (
            opposed("your", self.defence, self.hero.attributes[self.defence]),
            *added(self.modifiers.armour),
        )
        striker = self.foes[foe]
        pool = pool_terms(self.foe_attack, striker.dice, bought)
        roll = PoolRoll(self.purpose, pool, target_terms(base, None, wounds), self.house.tens_succeed)
        return roll._replace(who=striker.who, tied=foe in self.tied, falling=taken >= striker.most)

    def splits(self, foe: int, taken: int, bought: int, successes: int, room: int) -> Decision:
        """Every split that wastes no success it could use, with the most damage first."""
        left = self.foes[foe].most - taken
        options = (
            [Split(left, 0, min(room, successes - left), self.measure, True)] if successes >= left else []
        )
        for score in range(min(successes, left - 1), -1, -1):
            for dice in range(min(successes - score, self.foes[foe].dice) + 1):
                if score + dice and successes - score - dice <= room:
                    options.append(Split(score, dice, successes - score - dice, self.measure, False))
        tied = self.foes[foe].dice - bought if foe in self.tied else None
        return Decision(tuple(option._replace(tied=tied) for option in options))

    def living(self, scores: tuple[int, ...]) -> list[int]:
        return [index for index, foe in enumerate(self.foes) if scores[index] < foe.most]

    def end_action(
        self, before: Round, condition: Condition, tell: Tell, after: tuple[int, ...] = (), dice: int = 0
    ) -> State:
        """`after` is the scores, and `dice` those bought off the foe aimed at, if the action did anything."""
        scores, bought = after or before.scores, [0] * len(self.foes)
        bought[before.foe] = dice
        tied = self._due(self.tied, before.scores, before.bought, tell)
        if self.fight.present and self._living(scores):
            phase = Round("allies", scores, tuple(bought), strikes=tied, allies=self.fight.present)
            return phase, condition
        return self._close(before, scores, bought, tied, condition, tell)

    def next_round(self, phase: Round, condition: Condition, tell: Tell) -> State:
        strikes = self._due(self.faster, phase.scores, phase.bought, tell)
        bought = tuple([0 if index in self.faster else dice for index, dice in enumerate(phase.bought)])
        return self.go_on(
            Round("strikes", phase.scores, bought, phase.hindered, strikes=strikes), condition, tell
        )

    def go_on(self, phase: Round, condition: Condition, tell: Tell) -> State:
        if phase.strikes:
            return phase, condition
        if phase.stage == "leaving":
            return self.stop(Outcome.FAILURE, phase, condition)
        living = self._living(phase.scores)
        if not living:
            return self.stop(Outcome.SUCCESS, phase, condition)
        if phase.stage == "closing":
            return self.stop(Outcome.EVENTS, phase, condition)
        if phase.hindered >= self.dice:
            tell(ActionLost(None))
            return self.end_action(phase, condition, tell)
        _, scores, bought, hindered, marks, _, _, _, _ = phase
        return Round("act", scores, bought, hindered, marks, living[0]), condition

    def _guard(self, foe: int) -> tuple[Term, ...]:
        defender = self.foes[foe]
        return (
            opposed("their", self.foe_defence, defender.guard),
            *added(Term("", defender.armour, "armour")),
        )

    def _actions(self, phase: Round, condition: Condition) -> Decision:
        hindered, damage = phase.hindered, condition.damage
        spends = self.reserves.spends(condition)
        living = self._living(phase.scores)
        options: list[Option]
        if phase.stage == "act" and len(living) > 1:
            options = [Aim(i, self.foes[i].who, self._roll(i, hindered, spends[0], damage)) for i in living]
        else:
            options = [Throw(extra, self._roll(phase.foe, hindered, extra, damage)) for extra in spends]
            options += self.reserves.invocations(condition, self.dice)
        if phase.stage != "act":
            return Decision(tuple(options))
        default = 0
        if self.fight.actions:
            options.append(StepAside())
        if self.fight.escape:
            if options[0].roll.hopeless and all(
                self._assist(ally, living[0]).hopeless for ally in self.fight.present
            ):
                default = len(options)
            options.append(BreakOff())
        return Decision(tuple(options), default, self.purpose == "attack")

    def _score(self, scores: tuple[int, ...], foe: int, successes: int, tell: Tell) -> tuple[int, ...]:
        """Each success is 1 damage or 1 mark, up to what finishes the foe."""
        total = min(scores[foe] + successes, self.foes[foe].most)
        if total > scores[foe]:
            self.scored(self.foes[foe], total - scores[foe], total, tell)
        return (*scores[:foe], total, *scores[foe + 1 :])

    def _spend(self, phase: Round, condition: Condition, split: Split, tell: Tell) -> State:
        foe, scores = self.foes[phase.foe], self._score(phase.scores, phase.foe, split.score, tell)
        if split.dice:
            tell(DiceBought(foe.who, split.dice, phase.foe in self.tied))
        condition = self.reserves.save(condition, split.saved, tell)
        return self.end_action(phase, condition, tell, scores, split.dice)

    def _assisted(self, phase: Round, condition: Condition, successes: int, tell: Tell) -> State:
        scores = self._score(phase.scores, self._living(phase.scores)[0], successes, tell)
        if phase.allies[1:] and self._living(scores):
            return phase._replace(scores=scores, allies=phase.allies[1:]), condition
        return self._close(phase, scores, list(phase.bought), phase.strikes, condition, tell)

    def _close(
        self,
        before: Round,
        scores: tuple[int, ...],
        bought: list[int],
        tied: Strikes,
        condition: Condition,
        tell: Tell,
    ) -> State:
        """Line up the strikes that follow the hero's side. Dice bought off their makers are then used up."""
        strikes = tied + self._due(self.closers, scores, bought, tell)
        for index in self.closers:
            bought[index] = 0
        phase = Round(self.closing, scores, tuple(bought), 0, before.marks, 0, 0, strikes)
        return self.go_on(phase, condition, tell)

    def _due(self, order: list[int], scores: tuple[int, ...], bought: Sequence[int], tell: Tell) -> Strikes:
        strikes = []
        for index in order:
            foe = self.foes[index]
            if scores[index] >= foe.most:
                continue
            if bought[index] >= foe.dice:
                tell(ActionLost(foe.who))
            else:
                wounds = wound_modifier(scores[index], foe.fortitude) if foe.fortitude else 0
                strikes.append((index, bought[index], wounds))
        return tuple(strikes)

    def _struck(self, phase: Round, condition: Condition, successes: int, tell: Tell) -> State:
        """A foe spends everything on damage or, if it hinders, one on damage and the rest on dice."""
        stage, scores, bought, hindered, marks, _, _, strikes, _ = phase
        amount = min(successes, 1) if self.foes[strikes[0][0]].hinders else successes
        if amount:
            outcome, marks, condition = self.suffer(marks, condition, amount, tell)
            if outcome:
                return self.stop(outcome, phase, condition)
        if stage != "leaving" and (dice := min(successes - amount, self.dice - hindered)):
            tell(DiceBought(None, dice))
            hindered += dice
        return self.go_on(Round(stage, scores, bought, hindered, marks, 0, 0, strikes[1:]), condition, tell)
