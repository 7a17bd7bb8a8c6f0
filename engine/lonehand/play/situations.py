"""What a `rule` node puts to one hero's referee, and the procedure that it answers with."""

from collections import ChainMap
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from lonehand.play.compiler import Compiler, Function
from lonehand.play.live_fight import ForcedAside, LiveFight
from lonehand.play.lowering.nodes import Node
from lonehand.play.moments import Brink
from lonehand.rules.condition import PAUSED, Condition, Paused
from lonehand.rules.fight import FightProcedure
from lonehand.rules.referee import Referee
from lonehand.rules.situation import Fight, Ordeal, Situation, Term
from lonehand.rules.things import MOST_HEALTH, Item, numbered
from lonehand.story.edges import spares
from lonehand.story.expression import Apply, Constant, Expression, FightValue, Read, Slot, is_health, parts
from lonehand.story.logic import apply, both, clamped, either, failing
from lonehand.story.points import challenge_at, counts_rounds
from lonehand.story.steps import Challenge, Modifier, Undergo, health_slot

Values = Iterator[Any]


class Factor(NamedTuple):
    """One thing in the story's state that bears on a rule."""

    value: Expression
    helps: bool | None
    """More of it is better for the hero. None where it may be better or worse."""


class Situations:
    """What all of one hero's rule calls share."""

    def __init__(self, compiler: Compiler, referee: Referee, keepsakes: list[Item]) -> None:
        self.compiler, self.referee, self.keepsakes = compiler, referee, keepsakes
        story = compiler.program.story
        every = [*story.items.values(), *keepsakes, *(ally.aid for ally in story.allies)]
        self.relevant = cache(lambda situation: set(map(id, referee.relevant(situation, every))))
        """The identities of the items that could bear on a situation."""
        self.live_fights: dict[Hashable, LiveFight] = {}


class RuleCall:
    def __init__(self, shared: Situations, node: Node) -> None:
        self.shared, self.node, self.referee = shared, node, shared.referee
        self.program = program = shared.compiler.program
        story, point = program.story, node.point
        effect = story.steps[point.step].effects[point.which] if point.stage == "effect" else None
        self._way: Challenge | None = None
        self.situation: Situation
        """With all that is fixed."""
        if isinstance(effect, Undergo):
            self.situation, own = self._ordeal(effect)
        else:
            self._way = challenge_at(story, point.step)
            self.situation, own = self._challenge(self._way)
        self.fight = isinstance(self.situation, Fight)
        relevant = shared.relevant(self.situation)
        self._items = [item for item in story.items.values() if id(item) in relevant]
        self._sides = [_sides(item, story.item_conditions.get(item.id)) for item in self._items]
        joining = self._way is not None and self.fight and not self._way.alone
        self._allies = [
            ally for ally in story.allies if joining or (id(ally.aid) in relevant and not self.fight)
        ]
        self.factors = [
            *(factor for sides in self._sides for factor, _ in sides),
            *(Factor(both(ally.condition), True) for ally in self._allies),
            *own,
        ]
        values = [factor.value for factor in self.factors]
        self._live = [self.fight and any(map(_is_live, parts(value))) for value in values]
        self.inputs = [part for value in values for part in _settled(value)] if any(self._live) else values
        """Two states get the same procedure if these are the same. A fight works out the rest as it goes."""
        self._brinks: dict[Hashable, Brink] = {}

    @cached_property
    def parts(self) -> tuple[int, int]:
        """Those of the hero's condition that the rules may read here, and those that they set afresh."""
        procedure = self.referee.procedure(self.situation, [*self._items, *self.shared.keepsakes])
        if self.fight and self.node.point.stage == "way":
            return procedure.reads & ~PAUSED, procedure.clears | PAUSED
        return procedure.reads, procedure.clears

    def brink(self, slots: int, condition: Condition) -> Brink:
        inputs = self._inputs(slots, condition)
        found = self._brinks.get(inputs)
        if found is None:
            found = self._live_fight(slots, inputs) if any(self._live) else self.plain(inputs)
            self._brinks[inputs] = found
        return found

    def plain(self, values: Sequence[Any]) -> Brink:
        """For one value of each factor."""
        rest, items = iter(values), list[Item]()
        for item, sides in zip(self._items, self._sides, strict=True):
            lacking = [without for _, without in sides if not next(rest)]
            if len(lacking) < len(sides):
                items.append(item._replace(**ChainMap(*lacking)) if lacking else item)
        present = tuple(index for index in range(len(self._allies)) if next(rest))
        items += [*self.shared.keepsakes, *(self._allies[index].aid for index in present)]
        situation, way = self.situation, self._way
        if isinstance(situation, Ordeal):
            situation = situation._replace(amount=next(rest))
            return Brink(situation, self.referee.procedure(situation, items))
        assert way is not None
        difficulties, bonuses = _terms(way.difficulties, rest), _terms(way.bonuses, rest)
        if not isinstance(situation, Fight):
            situation = situation._replace(difficulties=difficulties, bonuses=bonuses)
            return Brink(situation, self.referee.procedure(situation, items))
        foes = list(situation.foes)
        for index, _ in way.healths:
            foes[index] = foes[index]._replace(health=next(rest))
        fight = situation._replace(foes=tuple(foes))
        faulty, actions = rest
        now = fight._replace(present=present, actions=actions, difficulties=difficulties, bonuses=bonuses)
        procedure = self.referee.fight(now, items)
        return Brink(fight, self.referee.make(ForcedAside, procedure) if faulty else procedure)

    @cached_property
    def _inputs(self) -> Function:
        return self._listing(self.inputs)

    def _listing(self, values: Sequence[Expression]) -> Function:
        return self.shared.compiler.function(Apply("list", tuple(values)), self.node.foes)

    def _ordeal(self, effect: Undergo) -> tuple[Ordeal, list[Factor]]:
        kind, on_foes = effect.kind, effect.kind in ("foe_damage", "foe_heal")
        spared = kind == "damage" and bool(spares(self.program.story, self.node.point))
        ordeal = Ordeal(kind, 1, spared, numbered(self.node.foes) if on_foes else (), effect.every)
        return ordeal, [
            Factor(clamped(effect.amount or Constant(0), 0, MOST_HEALTH), kind in ("heal", "foe_damage"))
        ]

    def _challenge(self, way: Challenge) -> tuple[Situation, list[Factor]]:
        program, point, situation, factors = self.program, self.node.point, way.situation, []
        for terms, helps in ((way.difficulties, False), (way.bonuses, True)):
            for term in terms:
                value = clamped(term.value, term.limits[0], term.limits[-1])
                # A Difficulty under 0 is easier than none.
                plain = helps or (isinstance(value, Constant) and int(value.value) >= 0)
                factors += [Factor(both(term.condition), helps if plain else None), Factor(value, helps)]
        if isinstance(situation, Fight):
            story = program.story
            situation = situation._replace(
                allies=() if way.alone else tuple(ally.fighter for ally in story.allies),
                events=bool(way.events) or counts_rounds(story, way),
            )
            healths = (Read(health_slot(point.step, foe)) for foe, _ in way.healths)
            factors += [Factor(clamped(health, 1, MOST_HEALTH), False) for health in healths]
            actions = program.node(point._replace(stage="actions"))
            guards = [each.guard for each in actions.commands]
            listed = either(*map(failing, guards), *guards)
            faulty = both(listed, either(*(each.when for each in actions.faults)))
            factors += [Factor(faulty, None), Factor(listed, True)]
        return situation, factors

    def _live_fight(self, slots: int, inputs: Hashable) -> Brink:
        referee, foes = self.referee, self.node.foes
        factors = [factor.value for factor in self.factors]
        values = self._listing(factors)

        def variant(damage: int, paused: Paused) -> Brink:
            return self.plain(values(slots, referee.fresh._replace(damage=damage, paused=paused)))

        whole = (1,) * len(foes)
        fight, plain = variant(referee.max_health - 1, Paused(None, whole, whole))
        assert isinstance(plain, FightProcedure)
        # Fights that differ only in what does not bear on their rolls share one procedure.
        live = [value for value, is_live in zip(factors, self._live, strict=True) if is_live]
        settled = self._listing([part for value in live for part in _settled(value)])(slots, referee.fresh)
        key = (self, inputs) if any(self._live[:-2]) else (plain, repr(live), settled)
        if key not in self.shared.live_fights:
            reads_fight = any(isinstance(part, FightValue) for value in live for part in parts(value))

            def procedures(damage: int, paused: Paused) -> Any:
                return variant(damage, paused).procedure

            self.shared.live_fights[key] = LiveFight(plain, procedures, reads_fight)
        return Brink(fight, self.shared.live_fights[key])


def _sides(item: Item, condition: Expression | None) -> list[tuple[Factor, dict[str, Any]]]:
    """An item is a factor for each way that it counts, so that each has one direction.

    Each comes with the item's fields as they are without it. A weight counts whatever the item's `if`.
    """
    held = apply("has", Read(Slot("item", item.id)))
    in_use, sides = both(held, condition), list[tuple[Factor, dict[str, Any]]]()
    if item.bonus or item.weapon or item.armour or not (item.weight or item.hinders):
        sides.append((Factor(in_use, True), {"bonus": (), "weapon": None, "armour": 0}))
    if item.hinders:
        sides.append((Factor(in_use, False), {"hinders": ()}))
    return [*sides, (Factor(held, False), {"weight": 0})] if item.weight else sides


def _terms(modifiers: tuple[Modifier, ...], values: Values) -> tuple[Term, ...]:
    pairs = [(next(values), Term(each.why, next(values))) for each in modifiers]
    return tuple(term for applies, term in pairs if applies)


def _is_live(part: Expression) -> bool:
    """It can change while the rules run a fight."""
    return is_health(part) or isinstance(part, FightValue)


def _settled(value: Expression) -> Iterator[Expression]:
    """Its largest parts that stay as they are while the rules run."""
    if not any(map(_is_live, parts(value))):
        yield value
    elif isinstance(value, Apply):
        for operand in value.operands:
            yield from _settled(operand)
