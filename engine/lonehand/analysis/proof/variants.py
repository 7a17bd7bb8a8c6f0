"""Which of the rules' procedures a point runs, in which states.

    a cell = the states that agree on every ingredient: each modifier, ally, amount and kind of kit

The engine is asked about one state of each cell. Items count by the best of each sort, and by their total
weight, so kits are sorted an item at a time and never listed.
"""

from collections.abc import Hashable, Iterator
from functools import cache

from lonehand.analysis.proof.effort import GaveUp
from lonehand.analysis.proof.meanings import Meanings
from lonehand.analysis.proof.space import Space
from lonehand.analysis.proof.words import States
from lonehand.play.cursor import Cursor, Setting
from lonehand.play.moments import Fault
from lonehand.play.position import Position
from lonehand.rules.events import unheard
from lonehand.rules.procedure import Procedure
from lonehand.rules.situation import Fight, Ordeal, Situation
from lonehand.rules.things import MOST_HEALTH, Item
from lonehand.story.expression import (
    Apply,
    Builtin,
    Expression,
    FightValue,
    Read,
    Slot,
    Value,
    is_health,
    parts,
)
from lonehand.story.points import Point, challenge_at
from lonehand.story.steps import Challenge, Undergo, health_slot

Partition = list[States]
Variants = dict[Procedure | None, States]
"""None has the states in which asking divides by zero."""


def is_live(expression: Expression) -> bool:
    """It can change while the rules run a fight."""
    return any(is_health(part) or isinstance(part, FightValue) for part in parts(expression))


class _Sample(Cursor):
    """At one state of a diagram, which has a fight's values and not the fight."""

    def __init__(self, space: Space, point: Point, state: int) -> None:
        engine, slots = space.engine, state & (1 << space.slot_bits) - 1
        setting = Setting(engine.story, engine.hero, engine.layout, engine.builtins)
        super().__init__(setting, Position(point, slots, space.condition_of(state)), unheard)
        self.space, self.sampled = space, state

    def fight_value(self, value: FightValue) -> int:
        return self.space.read(self.sampled, value)


class Sorter:
    def __init__(self, meanings: Meanings) -> None:
        self.meanings, self.space, self.engine = meanings, meanings.space, meanings.engine
        self._kits = cache(self._sort_kits)

    def variants(self, point: Point, actions: list[int]) -> Variants:
        """A cell's procedure offers a fight's actions as its states do, as far as these `actions` go."""
        space, cells = self.space, [self.space.every]
        for partition in self._ingredients(point, actions):
            if partition != [space.every]:
                space.effort.spend(len(cells) * len(partition))
                cells = [both for cell in cells for part in partition if (both := cell & part).satisfiable()]
        found: Variants = {}
        for cell in cells:
            space.effort.spend(100)
            if cell.exists(space.unknowns) != cell:
                raise GaveUp
            try:
                procedure = self.engine.brink(_Sample(space, point, space.pick(cell))).procedure
            except Fault:
                procedure = None
            found[procedure] = found.get(procedure, space.none) | cell
        return found

    def _ingredients(self, point: Point, actions: list[int]) -> Iterator[Partition]:
        story = self.engine.story
        situation: Situation
        if point.stage == "effect":
            effect = story.steps[point.step].effects[point.which]
            assert isinstance(effect, Undergo)
            situation = Ordeal(effect.kind, 1)
            yield self._values(effect.amount, range(max(MOST_HEALTH, self.engine.hero.max_health) + 1))
        else:
            way = challenge_at(story, point.step)
            situation = way.situation
            yield from self._of_challenge(point, way, actions)
        fights = isinstance(situation, Fight)
        for ally in story.allies:
            if fights or self.engine.referee.relevant(situation, [ally.aid]) or self._risky(ally.condition):
                yield from self._term(ally.condition, fights)
        yield from self._kits(situation)

    def _of_challenge(self, point: Point, way: Challenge, actions: list[int]) -> Iterator[Partition]:
        fights, numbers = isinstance(way.situation, Fight), self.space.numbers
        for each in way.difficulties + way.bonuses:
            yield from self._term(each.condition, fights)
            yield from self._term(each.value, fights, each.limits)
        for foe, health in way.healths:
            given = self.meanings.cases(numbers.clamp(self.meanings.of(health).value, 1, MOST_HEALTH)) or {}
            kept = self.space.word(health_slot(point.step, foe))
            yield [numbers.within(kept, value, value) for value in given]
        steady = self.space.none
        for number in actions:
            step = self.engine.story.steps[number]
            spent = self.meanings.of(Read(Slot("once", number))).value if step.once else self.space.none
            if step.condition and (is_live(step.condition) or self._risky(step.condition)):
                yield from ([spent, ~spent], *self._term(step.condition, True))
            else:
                steady |= ~spent & self.meanings.of(step.condition).value
        yield [steady, ~steady]

    def _risky(self, expression: Expression | None) -> bool:
        return self.meanings.failing([expression]).satisfiable()

    def _term(
        self, term: Expression | None, fights: bool, limits: range | None = None
    ) -> Iterator[Partition]:
        """A fight works out for itself what is live, from the parts that are not."""
        if not (fights and term and is_live(term)):
            yield self._values(term, limits)
        elif isinstance(term, Apply):
            for operand in term.operands:
                yield from self._term(operand, True)

    def _values(self, expression: Expression | None, limits: range | None) -> Partition:
        value, fails = self.meanings.of(expression)
        if limits and expression:
            value = self.space.numbers.clamp(value, limits[0], limits[-1])
        if (cases := self.meanings.cases(value)) is None:
            raise GaveUp
        return [
            each for each in (*(states & ~fails for states in cases.values()), fails) if each.satisfiable()
        ]

    def _sort_kits(self, situation: Situation) -> list[Partition]:
        referee, space, own = self.engine.referee, self.space, self.engine.story.items
        relevant = referee.relevant(situation, [*own.values(), *self.engine.keepsakes])
        kits: dict[Hashable, tuple[list[Item], States]] = {None: ([], space.every)}
        # Weapons come first, since a Bonus to a kind of attack shows only once the hero can make it.
        for item in sorted(relevant, key=lambda item: not item.weapon):
            bare = item._replace(name="", weight=0)
            if not referee.relevant(situation, [bare]):
                continue
            held = self._held(item) if item is own.get(item.id) else space.every
            before, kits = kits, {}
            for kit, states in before.values():
                for items, some in ((kit, states & ~held), ([*kit, bare], states & held)):
                    if some.satisfiable():
                        space.effort.spend(40)
                        key = referee.procedure(situation, items)
                        items, others = kits.get(key, (items, space.none))
                        kits[key] = items, others | some
        loads: dict[Procedure, States] = {}
        if any(item.weight for item in relevant):
            weights: dict[Value, States] | None = self.meanings.cases(self.meanings.of(Builtin("load")).value)
            if weights is None:
                raise GaveUp
            for weight, states in weights.items():
                key = referee.procedure(situation, [Item("", "", weight=int(weight))])
                loads[key] = loads.get(key, space.none) | states
        return [[states for _, states in kits.values()], list(loads.values()) or [space.every]]

    def _held(self, item: Item) -> States:
        states: States = self.meanings.of(Apply("has", (Read(Slot("item", item.id)),))).value
        return states
