"""What a point puts to the rules, and the procedure that they answer with."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from lonehand.play.cursor import Cursor
from lonehand.play.live_fight import FightFacts, LiveFight, live_parts, residue
from lonehand.play.machine import StoryMachine
from lonehand.play.moments import Brink
from lonehand.rules.condition import Paused
from lonehand.rules.fight import FightProcedure
from lonehand.rules.referee import Referee
from lonehand.rules.situation import Fight, Ordeal, Term
from lonehand.rules.things import Item, numbered
from lonehand.story.edges import spares
from lonehand.story.expression import Apply, Constant, Expression, Facts, FightValue
from lonehand.story.points import Point, challenge_at, counts_rounds
from lonehand.story.steps import Challenge, Modifier, Undergo, health_slot
from lonehand.story.story import Ally

ALWAYS = Constant(True)


class FightPlan(NamedTuple):
    """A fight, with residues for all that may change while the rules run it."""

    fight: Fight
    items: tuple[Item, ...]
    allies: tuple[Ally, ...]
    difficulties: tuple[Modifier, ...]
    bonuses: tuple[Modifier, ...]
    actions: Expression
    """Some action is on offer."""

    @property
    def terms(self) -> list[Expression]:
        modifiers = self.difficulties + self.bonuses
        found = [ally.condition for ally in self.allies]
        found += [part for each in modifiers for part in (each.condition, each.value)]
        return [each for each in found if each is not None]


class Situations:
    def __init__(self, referee: Referee, machine: StoryMachine, keepsakes: list[Item]) -> None:
        self.referee, self.machine, self.story = referee, machine, machine.story
        self.keepsakes = keepsakes
        self._live: dict[Hashable, LiveFight] = {}
        self._latest: tuple[Point, int, Brink] | None = None
        """Play asks about one fight, with the same slots, at its every step."""

    def brink(self, cursor: Cursor) -> Brink:
        point = cursor.point
        step = self.story.steps[point.step]
        if point.stage == "effect":
            effect = step.effects[point.which]
            assert isinstance(effect, Undergo)
            ordeal = self._ordeal(cursor, effect)
            return Brink(ordeal, self.referee.procedure(ordeal, self._aids(cursor)))
        way = challenge_at(self.story, point.step)
        if isinstance(way.situation, Fight):
            if self._latest is None or self._latest[:2] != (point, cursor.slots):
                self._latest = point, cursor.slots, self._fight(cursor, way, way.situation)
            return self._latest[2]
        with cursor.dividing():
            difficulties, bonuses = _terms(way.difficulties, cursor), _terms(way.bonuses, cursor)
        situation = way.situation._replace(difficulties=difficulties, bonuses=bonuses)
        return Brink(situation, self.referee.procedure(situation, self._aids(cursor)))

    def held(self, cursor: Cursor) -> list[Item]:
        return [item for name, item in self.story.items.items() if cursor.has(name)] + self.keepsakes

    def _aids(self, cursor: Cursor) -> list[Item]:
        return self.held(cursor) + [ally.aid for ally in self.story.allies if cursor.holds(ally.condition)]

    def _ordeal(self, cursor: Cursor, effect: Undergo) -> Ordeal:
        amount = 0 if effect.amount is None else int(cursor.value(effect.amount))
        if effect.kind in ("foe_damage", "foe_heal"):
            return Ordeal(effect.kind, amount, foes=numbered(cursor.foes), every=effect.every)
        return Ordeal(effect.kind, amount, effect.kind == "damage" and bool(spares(self.story, cursor.point)))

    def _fight(self, cursor: Cursor, way: Challenge, fight: Fight) -> Brink:
        plan = self._plan(cursor, way, fight)
        with cursor.dividing():
            # The foes' Health matters only to which variant this is, and any will do.
            whole = (1,) * len(fight.foes)
            plain = self._variant(plan, FightFacts(1, Paused(None, whole, whole), fight.foes))
        live = list(live_parts(plan.actions, *plan.terms))
        if not live:
            return Brink(plan.fight, plain)
        # Where only the offer of actions varies, all that come to the same rolls can share one procedure.
        key = plan if any(live_parts(*plan.terms)) else (plain, plan.actions)
        if key not in self._live:
            reads_fight = any(isinstance(part, FightValue) for part in live)
            variant = partial(self._variant, plan)
            self._live[key] = LiveFight(plain, variant, fight.foes, self.referee.max_health, reads_fight)
        return Brink(plan.fight, self._live[key])

    def _plan(self, cursor: Cursor, way: Challenge, fight: Fight) -> FightPlan:
        story, point = self.story, cursor.point
        foes = list(fight.foes)
        for index, _ in way.healths:
            foes[index] = foes[index]._replace(health=int(cursor.slot(health_slot(point.step, index))))
        allies = () if way.alone else story.allies
        fight = fight._replace(
            foes=tuple(foes),
            allies=tuple(ally.fighter for ally in allies),
            events=bool(way.events) or counts_rounds(story, way),
        )

        def left(expression: Expression | None) -> Expression:
            return ALWAYS if expression is None else residue(expression, cursor)

        def modifiers(written: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
            return tuple(
                each._replace(value=left(each.value), condition=left(each.condition)) for each in written
            )

        actions = (edge.target.step for edge in self.machine.edges(point._replace(stage="actions")))
        tests = tuple(story.steps[step].condition or ALWAYS for step in actions if not cursor.spent(step))
        return FightPlan(
            fight,
            tuple(self.held(cursor)),
            tuple(ally._replace(condition=left(ally.condition)) for ally in allies),
            modifiers(way.difficulties),
            modifiers(way.bonuses),
            left(Apply("or", tests)),
        )

    def _variant(self, plan: FightPlan, facts: Facts) -> FightProcedure:
        present = tuple(index for index, ally in enumerate(plan.allies) if _holds(ally.condition, facts))
        try:
            actions = _holds(plan.actions, facts)
        except ZeroDivisionError:
            # It is raised in earnest when the actions are listed.
            actions = True
        fight = plan.fight._replace(
            present=present,
            actions=actions,
            difficulties=_terms(plan.difficulties, facts),
            bonuses=_terms(plan.bonuses, facts),
        )
        return self.referee.fight(fight, [*plan.items, *(plan.allies[index].aid for index in present)])


def _holds(condition: Expression | None, facts: Facts) -> bool:
    return condition is None or bool(condition.evaluate(facts))


def _terms(modifiers: tuple[Modifier, ...], facts: Facts) -> tuple[Term, ...]:
    return tuple(
        Term(each.why, min(max(int(each.value.evaluate(facts)), each.limits[0]), each.limits[-1]))
        for each in modifiers
        if _holds(each.condition, facts)
    )
