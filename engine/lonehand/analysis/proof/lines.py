"""A few real ways through a fight or a contest, found without listing it.

    line(state, goal) = the first way, depth first and luckiest first, to that outcome or to the round's end

Every line can happen, so what lines reach is certain. Other things can happen too. A frugal line
leaves the tallies alone. Those only add to the hero's options, so it can happen whatever they are.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from lonehand.analysis.proof.effort import Effort
from lonehand.rules.chances import float_results
from lonehand.rules.condition import Condition
from lonehand.rules.events import unheard
from lonehand.rules.fight import FightProcedure
from lonehand.rules.procedure import BreakOff, Decision, Outcome, Procedure, State, StepAside

MOST_WANDERED = 300
HARMFUL = (Outcome.BEATEN, Outcome.DEAD)
SHORTCUTS: dict[type, Outcome] = {BreakOff: Outcome.FAILURE, StepAside: Outcome.ACTION}


class LuckyLine(NamedTuple):
    end: State
    answer: object = None
    """None where the player is not asked."""
    rest: "LuckyLine | None" = None

    def answers(self) -> Iterator[object]:
        line = self
        while line.rest:
            yield line.answer
            line = line.rest


class Lines:
    def __init__(self, procedure: Procedure, effort: Effort) -> None:
        self.procedure, self.effort = procedure, effort
        self._found: dict[tuple[Outcome, bool], dict[State, LuckyLine | None]] = defaultdict(dict)
        self.goals = [Outcome.SUCCESS, Outcome.FAILURE]
        if isinstance(procedure, FightProcedure):
            self.goals += [Outcome.ACTION, Outcome.DEAD]

    def toward(self, goal: Outcome, condition: Condition, *, frugal: bool = False) -> LuckyLine | None:
        """The hero takes no damage on the way, unless that is the goal. To be beaten counts as to die."""
        ends = (*(HARMFUL if goal in HARMFUL else [goal]), Outcome.EVENTS)
        found, first = self._found[goal, frugal], self.procedure.begin(condition, unheard)
        seen: set[State] = set()
        path: list[tuple[State, object, Iterator[tuple[object, State]]]] = []
        onward: Iterator[tuple[object, State]] = iter([(None, first)])
        while True:
            for answer, state in onward:
                if frugal and state[1].tallies != condition.tallies:
                    continue
                line = LuckyLine(state) if state[0] in ends else found.get(state)
                if line:
                    for state, before, _ in reversed(path):
                        line = found[state] = LuckyLine(line.end, answer, line)
                        answer = before
                    return line
                if state not in seen and state not in found and not isinstance(state[0], Outcome):
                    seen.add(state)
                    path.append((state, answer, onward))
                    onward = self._onward(goal, state, frugal)
                    break
            else:
                if not path:
                    found.update(dict.fromkeys(seen))
                    return None
                onward = path.pop()[2]

    def wandering(self, condition: Condition, random: Random) -> LuckyLine | None:
        """One on which the hero fights on, and each result is as likely as any other."""
        state, answers = self.procedure.begin(condition, unheard), list[object]()
        while not isinstance(state[0], Outcome):
            if len(answers) > MOST_WANDERED:
                return None
            self.effort.spend(10)
            asked, options = self._answers(Outcome.SUCCESS, state)
            answer = random.choice(options)
            answers.append(answer if asked else None)
            state = self.procedure.apply(*state, answer, unheard)
        line = LuckyLine(state)
        for answer in reversed(answers):
            line = LuckyLine(state, answer, line)
        return line

    def wins(self, condition: Condition) -> bool:
        """The hero can win frugally, if the story does nothing between rounds."""
        seen = set()
        while condition not in seen and (line := self.toward(Outcome.SUCCESS, condition, frugal=True)):
            if line.end[0] is Outcome.SUCCESS:
                return True
            seen.add(condition)
            condition = line.end[1]
        return False

    def _answers(self, goal: Outcome, state: State) -> tuple[bool, Sequence[object]]:
        moment = self.procedure.moment(*state)
        if not isinstance(moment, Decision):
            return True, sorted((result for result, _ in float_results(moment)), reverse=goal not in HARMFUL)
        options = [each for each in moment.options if SHORTCUTS.get(type(each)) is goal]
        options = options or [each for each in moment.options if type(each) not in SHORTCUTS]
        return len(moment.options) > 1, options

    def _onward(self, goal: Outcome, state: State, frugal: bool) -> Iterator[tuple[object, State]]:
        self.effort.spend(35)
        asked, answers = self._answers(goal, state)
        if frugal and not isinstance(answers[0], int):
            # The first option is the boldest. With any other, a round could end with nothing gained.
            answers = answers[:1]
        apply = self.procedure.apply
        pairs = ((answer if asked else None, apply(*state, answer, unheard)) for answer in answers)
        if goal in HARMFUL:
            return iter(sorted(pairs, key=lambda pair: -pair[1][1].damage))
        return (pair for pair in pairs if pair[1][1].damage <= state[1].damage)
