"""Contests in 2d6: the hero checks again and again, and each roll scores for one side."""

from typing import NamedTuple

from lonehand.rules.condition import Condition
from lonehand.rules.events import BrokeOff, Marked, Tell
from lonehand.rules.procedure import BreakOff, Decision, Outcome, Procedure, Standing, State
from lonehand.rules.saved_phase import PhaseData, SavedPhase
from lonehand.rules.situation import Contest, Term
from lonehand.rulesets.two_d6.hero import SCALE, TwoD6Hero
from lonehand.rulesets.two_d6.roll import Trial, UnderRoll, critical, opposed, succeeded


class Press(NamedTuple):
    """Check again."""

    roll: UnderRoll


class Marks(NamedTuple):
    ours: int = 0
    theirs: int = 0
    rolling: bool = False


class TwoD6Contest(Procedure):
    def __init__(self, hero: TwoD6Hero, contest: Contest, bonus: Term | None, overloaded: bool) -> None:
        self.needs, self.foe = contest.needs, contest.against.who
        attribute = SCALE.native(contest.attribute)
        resist = SCALE.native(contest.resist or contest.attribute)
        difficulty = (opposed(contest.against, resist, "score"), *contest.difficulties)
        self.trial = Trial(hero, "contest", attribute, difficulty, contest.tags, bonus, overloaded, self.foe)
        self.reads = self.trial.reads

    def begin(self, condition: Condition, tell: Tell) -> State:
        return Marks(), condition

    def moment(self, phase: Marks, condition: Condition) -> Decision | UnderRoll:
        roll = self.trial.roll(condition)
        return roll if phase.rolling else Decision((Press(roll), BreakOff()))

    def apply(self, phase: Marks, condition: Condition, answer: Press | BreakOff | int, tell: Tell) -> State:
        if isinstance(answer, Press):
            return phase._replace(rolling=True), condition
        if isinstance(answer, BreakOff):
            tell(BrokeOff())
            return Outcome.FAILURE, condition
        self.trial.made(tell)
        won = succeeded(answer)
        before = phase.ours if won else phase.theirs
        marks = min(self.needs, before + (2 if critical(answer) else 1))
        tell(Marked(None if won else self.foe, marks - before, marks, self.needs))
        if marks == self.needs:
            return Outcome.SUCCESS if won else Outcome.FAILURE, condition
        return Marks(marks, phase.theirs) if won else Marks(phase.ours, marks), condition

    def dump(self, phase: Marks) -> PhaseData:
        return {"ours": phase.ours, "theirs": phase.theirs}

    def load(self, saved: SavedPhase) -> Marks:
        return Marks(saved.number("ours", self.needs), saved.number("theirs", self.needs))

    def standings(self, phase: Marks) -> tuple[Standing, ...]:
        return (
            Standing(None, "marks", phase.ours, self.needs),
            Standing(self.foe, "marks", phase.theirs, self.needs),
        )
