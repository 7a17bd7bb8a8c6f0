"""What the rules do to the hero's condition at each point, as relations between before and after.

    sure(outcome) <= what can really happen <= possible(outcome)

A rule that is listed has the two equal. A fight or a contest that is only sketched is sure of its lucky
lines, and counts anything as possible that does not heal the hero. A fight is sketched only if it can always
end: the hero may break off, or can fell every foe however hurt while no event keeps healing them.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from itertools import product
from typing import cast

from oxidd.util import BooleanOperator

from lonehand.analysis.process import ones
from lonehand.analysis.proof.chart import Chart
from lonehand.analysis.proof.games import Games
from lonehand.analysis.proof.meanings import Meanings
from lonehand.analysis.proof.space import Before, Foes
from lonehand.analysis.proof.variants import Sorter, Variants
from lonehand.analysis.proof.words import States
from lonehand.rules.condition import DAMAGE, HEALED, PAUSED, UNTREATED, Condition, Paused, tally
from lonehand.rules.fight import FightProcedure, FoeEffect
from lonehand.rules.procedure import Outcome, Procedure
from lonehand.rules.situation import Check
from lonehand.story.expression import FightValue, can_fail, parts
from lonehand.story.points import challenge_at, fight_at
from lonehand.story.steps import Challenge, Undergo

Pauses = tuple[Paused | None, ...]
Goals = tuple[Outcome, ...] | None
"""Those of a sketch's lines. None for a rule that is listed."""
Exits = dict[Hashable, dict[Condition, list[Condition]]]
"""A condition with no tallies stands for any, which are left as they were."""
End = tuple[Hashable, Condition]
TALLIES = -tally(0)
"""Every part from the first tally on."""
UNPAUSED: Pauses = (None,)


def trigger_of(outcome: Hashable) -> str:
    return "next" if outcome is Outcome.DONE else str(outcome)


def _in_order(pauses: set[Paused | None]) -> Pauses:
    """The order bears on how much is done before giving up, which must be the same in every run."""
    return tuple(sorted(pauses, key=repr))


class Relations:
    def __init__(self, meanings: Meanings, chart: Chart, games: Games, *, sketching: bool) -> None:
        self.space, self.chart, self.sketching = meanings.space, chart, sketching
        self.tables, self.lines = games.tables, games.lines
        self.story, self.sorter = chart.story, Sorter(meanings)
        self.sketched, self.before = cache(self._sketched), cache(self._before)
        self._variants: dict[Hashable, Variants] = {}
        self._flow, self._exits = cache(self._flow_through), cache(self._list_exits)
        self._relation, self._cube = cache(self._relate), cache(self._make_cube)
        self._frame, self._cores = cache(self._make_frame), cache(self._list_cores)
        treats = any(
            isinstance(each, Undergo) and each.kind == "treat"
            for step in self.story.steps
            for each in step.effects
        )
        self.used = ~0 if treats else ~UNTREATED
        """The parts of the condition that anything reads."""

    def variants(self, point: int, *, listed: bool = False) -> Variants:
        """Only a fight that is `listed` is told apart by the actions on offer."""
        at, step = self.chart.points[point], self.chart.step(point)
        actions: list[int] = []
        if at.stage == "effect":
            fight = self.chart.fights[point]
            key: Hashable = (
                repr(step.effects[at.which]),
                None if fight is None else self.chart.points[fight].step,
            )
        elif fight_at(step):
            edges = self.space.engine.machine.edges(at._replace(stage="actions"))
            actions = [edge.target.step for edge in edges if listed]
            key = at.step, *actions
        else:
            way = challenge_at(self.story, at.step)
            key = way.situation, isinstance(way.situation, Check), repr((way.difficulties, way.bonuses))
        if key not in self._variants:
            self._variants[key] = self.sorter.variants(at, actions)
        return self._variants[key]

    def risky(self, point: int) -> bool:
        """Asking the rules here might divide by zero."""
        at, step = self.chart.points[point], self.chart.step(point)
        terms = [ally.condition for ally in self.story.allies]
        if at.stage == "effect":
            terms.append(cast(Undergo, step.effects[at.which]).amount)
        else:
            way = challenge_at(self.story, at.step)
            terms += [
                part for each in way.difficulties + way.bonuses for part in (each.value, each.condition)
            ]
        return any(term and can_fail(term) for term in terms)

    def _sketched(self, point: int) -> bool:
        at, step, fight = self.chart.points[point], self.chart.step(point), self.chart.fights[point]
        if at.stage == "effect":
            on_foes = any(isinstance(procedure, FoeEffect) for procedure in self.variants(point))
            return on_foes and fight is not None and self.sketched(fight)
        if at.stage != "way":
            return fight is not None and self.sketched(fight)
        way = challenge_at(self.story, at.step)
        if not self.sketching or isinstance(way.situation, Check) or self.risky(point):
            return False
        situation = fight_at(step)
        return situation is None or situation.escape or self._can_be_won(point, way)

    def _can_be_won(self, point: int, way: Challenge) -> bool:
        terms = [part for each in way.difficulties + way.bonuses for part in (each.value, each.condition)]
        if any(isinstance(part, FightValue) for term in terms if term for part in parts(term)):
            return False
        for number, step in enumerate(self.story.steps):
            if any(isinstance(each, Undergo) and each.kind == "foe_heal" for each in step.effects):
                while (parent := self.story.steps[number].parent) is not None and number not in way.events:
                    number = parent
                if number in way.events and not self.story.steps[number].once:
                    return False
        return all(
            self.lines(procedure).wins(core)
            for procedure in self.variants(point)
            if procedure
            for core in self._cores(DAMAGE, False)
        )

    def _before(self, point: int, trigger: str, sure: bool) -> Before:
        """From the states after this outcome, those before it."""
        if self.sketched(point) and not sure:
            return self._anything(point, trigger)
        fight = self.chart.fights[point]
        pauses = UNPAUSED if fight is None else _in_order(self._flow(fight)[point])
        by_parts: dict[int, States] = defaultdict(lambda: self.space.none)
        for procedure, cell, goals in self._cases(point):
            own = pauses if self._parts(procedure) & PAUSED else UNPAUSED
            key = procedure, own, goals, self.chart.points[point].stage == "effect"
            by_parts[self._parts(procedure)] |= cell & self._relation(key, self.foes(point), trigger)
        frames = [(self._frame(each), relation) for each, relation in by_parts.items()]
        return lambda states: self.space.any_of(through(states, relation) for through, relation in frames)

    def _anything(self, point: int, trigger: str) -> Before:
        space, numbers, most = self.space, self.space.numbers, self.space.engine.referee.max_health
        if self.chart.points[point].stage == "effect":
            changed, relation = PAUSED, space.every
        else:
            changed = 0
            for procedure in filter(None, self.variants(point)):
                changed |= self._parts(procedure)
            harms = fight_at(self.chart.step(point)) is not None
            changed = changed | DAMAGE if harms else changed & ~DAMAGE
            relation = space.all_of(
                numbers.below(space.raw(name, True), space.digits[name].last + 1)
                for name in space.names(changed)
            )
            if harms:
                after = space.raw(DAMAGE, True)
                alive = numbers.below(after, most)
                relation &= ~numbers.signs(after, space.raw(DAMAGE))[-1]
                relation &= ~alive if trigger == Outcome.DEAD else alive
        through = self._frame(changed)
        return lambda states: through(states, relation)

    def _cases(self, point: int) -> list[tuple[Procedure, States, Goals]]:
        """Each procedure, and where it is run."""
        at, goals = self.chart.points[point], None
        if at.stage != "effect" and self.sketched(point):
            goals = tuple(Outcome(key) for key, _ in challenge_at(self.story, at.step).outcomes)
        variants = self.variants(point, listed=goals is None).items()
        return [(procedure, cell, goals) for procedure, cell in variants if procedure]

    def _flow_through(self, fight: int) -> dict[int, set[Paused | None]]:
        """How the fight may stand at each point of it. A sketch takes no action."""
        chart, edges = self.chart, self.space.engine.machine.edges
        flow: dict[int, set[Paused | None]] = defaultdict(set)
        waiting: dict[int, set[Paused | None]] = {fight: {None}}
        while waiting:
            new = waiting.pop(point := next(iter(waiting)))
            at = chart.points[point]
            pausing = point == fight or at.stage == "resume"
            if at.stage == "effect" and isinstance(chart.step(point).effects[at.which], Undergo):
                pausing = any(isinstance(procedure, FoeEffect) for procedure in self.variants(point))
            after: dict[str, set[Paused | None]] = defaultdict(set)
            ordered = _in_order(new) if pausing else ()
            for procedure, _, goals in self._cases(point) if pausing else ():
                for paused in ordered:
                    for outcome, pairs in self._exits_of(
                        procedure, paused, goals, at.stage == "effect"
                    ).items():
                        ends = {end.paused for ends in pairs.values() for end in ends}
                        after[trigger_of(outcome)] |= ends if self._parts(procedure) & PAUSED else {paused}
            for (trigger, _, _), target in zip(edges(at), chart.next[point], strict=True):
                if chart.fights[target] == fight:
                    self.space.effort.spend(len(new))
                    if more := (after[trigger] if pausing else new) - flow[target]:
                        flow[target] |= more
                        waiting.setdefault(target, set()).update(more)
        return flow

    def _exits_of(self, procedure: Procedure, paused: Paused | None, goals: Goals, fallen: bool) -> Exits:
        if paused and isinstance(procedure, FightProcedure) and paused.most != procedure.healths:
            return {}
        return self._exits(procedure, paused if self._parts(procedure) & PAUSED else None, goals, fallen)

    def _list_exits(self, procedure: Procedure, paused: Paused | None, goals: Goals, fallen: bool) -> Exits:
        exits: Exits = defaultdict(lambda: defaultdict(list))
        ends = self._sketch(procedure, paused, goals) if goals else self._list(procedure, paused, fallen)
        for core, (outcome, end) in ends:
            self.space.effort.spend(3)
            exits[outcome][core].append(end)
        return exits

    def _list(
        self, procedure: Procedure, paused: Paused | None, fallen: bool
    ) -> Iterator[tuple[Condition, End]]:
        rule, conditions = self.tables.rule(procedure), self.tables.conditions
        for core in (each._replace(paused=paused) for each in self._cores(self._parts(procedure), fallen)):
            for outcome, after in map(rule.leaf, ones(rule.reachable(conditions.number(core)))):
                yield core, (outcome, conditions.all[after])

    def _sketch(
        self, procedure: Procedure, paused: Paused | None, goals: tuple[Outcome, ...]
    ) -> Iterator[tuple[Condition, End]]:
        lines, own, frugal = self.lines(procedure), self._parts(procedure), set[int]()
        for core in self._cores(own & ~TALLIES, False):
            core = core._replace(paused=paused)
            frugal |= {core.damage} if lines.wins(core) else set()
            for line in filter(None, (lines.toward(goal, core, frugal=True) for goal in goals)):
                yield core._replace(tallies=()), (line.end[0], line.end[1]._replace(tallies=()))
        for core in (
            each._replace(paused=paused) for each in self._cores(own, False) if each.damage not in frugal
        ):
            if costly := lines.toward(Outcome.SUCCESS, core):
                yield core, costly.end

    def _relate(self, key: tuple[Procedure, Pauses, Goals, bool], foes: Foes, trigger: str) -> States:
        procedure, pauses, goals, fallen = key
        space, own, found = self.space, self._parts(procedure), self.space.none
        tallies = (
            space.numbers.signs(space.raw(name), space.raw(name, True)) for name in space.names(own & TALLIES)
        )
        unchanged = space.all_of(signs[0] for signs in tallies)
        for paused in pauses:
            for outcome, pairs in self._exits_of(procedure, paused, goals, fallen).items():
                for core, ends in pairs.items() if trigger_of(outcome) == trigger else ():
                    space.effort.spend(5 + 2 * len(ends))
                    after = space.any_of(self._cube(end, own, foes, True) for end in ends)
                    found |= self._cube(core, own, foes, False) & (
                        after if core.tallies else after & unchanged
                    )
        return found

    def _make_cube(self, condition: Condition, own: int, foes: Foes, after: bool) -> States:
        """Where no fight is paused, nothing reads how one stands."""
        space = self.space
        values = space.values(condition, foes).items()
        return space.all_of(
            space.equal(name, code, after) for name, code in values if space.parts[name] & own
        )

    def _make_frame(self, own: int) -> Callable[[States, States], States]:
        space = self.space
        names = space.names(own)
        variables = [each for name in names for each in space.digits[name].variables]
        renaming = States.make_substitution([(each, space.manager.var(each + 1)) for each in variables])
        after = space.variables(names, after=True)

        def through(states: States, relation: States) -> States:
            return states.substitute(renaming).apply_exists(BooleanOperator.AND, relation, after)

        return through

    def _list_cores(self, own: int, fallen: bool) -> list[Condition]:
        """Every condition that differs in these parts. Only an effect can meet a hero who has `fallen`."""
        referee = self.space.engine.referee
        lasts = {DAMAGE: referee.max_health - (not fallen), HEALED: 1, UNTREATED: 1}
        lasts |= {tally(index): most for index, most in enumerate(referee.most_tallies)}
        values = product(*(range(last + 1 if part & own else 1) for part, last in lasts.items()))
        return [Condition(hurt, bool(healed), bool(raw), tuple(rest)) for hurt, healed, raw, *rest in values]

    def _parts(self, procedure: Procedure) -> int:
        return (procedure.reads | procedure.changes | procedure.clears) & self.used

    def foes(self, point: int) -> Foes:
        fight = self.chart.fights[point]
        situation = fight_at(self.chart.step(point if fight is None else fight))
        return situation.foes if situation else ()
