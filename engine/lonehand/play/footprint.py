"""What a point may read and what it overwrites, known without running it.

The narrower this is, the less the analyser has to tell apart. It must never leave out something that can
change where the story goes, so words count only where filling them in can fail.
"""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from lonehand.play.engine import Engine
from lonehand.rules.condition import DAMAGE, PAUSED
from lonehand.rules.situation import Fight, Ordeal, Situation
from lonehand.story.expression import (
    ROUND,
    Builtin,
    Expression,
    FightValue,
    Read,
    Slot,
    can_fail,
    is_health,
    parts,
)
from lonehand.story.points import Point, challenge_at
from lonehand.story.steps import (
    Ask,
    Back,
    Branch,
    Call,
    Challenge,
    Choices,
    Deed,
    Effect,
    End,
    Go,
    Hold,
    Input,
    Random,
    Return,
    RollDice,
    Set,
    Text,
    ToMenu,
    Undergo,
    health_slot,
)
from lonehand.story.text import Template, expressions


class Footprint(NamedTuple):
    reads: int = 0
    """Bits of the slots."""
    writes: int = 0
    """Bits that it always overwrites."""
    idle: bool = False
    """It cannot fail, and what it reads goes only into what it writes."""
    reads_health: bool = False
    """One of its expressions does."""
    reads_fight: bool = False
    """It looks at how the paused fight stands."""
    reads_condition: int = 0
    """Parts of the hero's condition that the rules read here."""
    clears: int = 0
    """Parts that they always set afresh."""

    @property
    def parts(self) -> int:
        return (
            self.reads_condition | (DAMAGE if self.reads_health else 0) | (PAUSED if self.reads_fight else 0)
        )


def footprint(engine: Engine, point: Point) -> Footprint:
    number, mask = point.step, engine.layout.mask
    match point.stage:
        case "effect":
            return _of_effect(engine, engine.story.steps[number].effects[point.which])
        case "way" | "resume":
            return _of_way(engine, point)
        case "pack":
            return _reading(engine, [Builtin("packed")])
        case "triggers" | "actions":
            return _offering(engine, point)
        case "events":
            return _offering(engine, point)._replace(reads_fight=True)
        case "muster":
            healths = challenge_at(engine.story, number).healths
            writes = mask([ROUND, *(health_slot(number, foe) for foe, _ in healths)])
            return _reading(engine, [health for _, health in healths])._replace(writes=writes)
        case "next_round":
            return Footprint(mask([ROUND]), reads_fight=True)
        case "over":
            results = challenge_at(engine.story, number).results
            return _reading(engine, [value for _, value in results])._replace(
                writes=mask(slot for slot, _ in results)
            )
        case "stalemate":
            return Footprint()
    assert_never(point.stage)


def _of_effect(engine: Engine, effect: Effect) -> Footprint:
    mask = engine.layout.mask
    match effect:
        case Text(paragraphs):
            risky = (
                _if_risky(condition, *(part for entry in entries for part in expressions(entry)))
                for entries, _, condition in paragraphs
            )
            return _reading(engine, [expression for group in risky for expression in group])
        case Set(name, value):
            variable = engine.story.variables[name]
            if variable.free:
                return _reading(engine, _if_risky(value))
            unbounded = type(variable.start) is int and None in (variable.least, variable.most)
            idle = not (unbounded or can_fail(value))
            return _reading(engine, [value])._replace(writes=mask([Slot("var", name)]), idle=idle)
        case Hold(item, _, amount):
            slot = Slot("item", item)
            counted = amount is not None or engine.story.items[item].stack > 1
            idle = amount is None or not can_fail(amount)
            return _reading(engine, [amount], [slot] if counted else [])._replace(
                writes=mask([slot]), idle=idle
            )
        case Deed(name):
            return Footprint(writes=mask(engine.story.asked & {Slot("deed", name)}))
        case RollDice(_, slot, condition):
            return _reading(engine, [condition])._replace(writes=mask([slot]))
        case Undergo(kind, amount):
            return _with_rules(engine, Ordeal(kind, 1), [amount])
    assert_never(effect)


def _of_way(engine: Engine, point: Point) -> Footprint:
    story = engine.story
    match way := story.steps[point.step].way:
        case Choices():
            return _offering(engine, point, story.status)
        case Ask() | Random() | Branch():
            return _offering(engine, point)
        case Input(name):
            return Footprint(writes=engine.layout.mask([Slot("var", name)]))
        case Challenge():
            return _of_challenge(engine, point, way)
        case End(kind):
            return Footprint(reads_health=kind != "death" and point.step == story.scenes[story.death])
        case Go() | ToMenu() | Call() | Return() | Back() | None:
            return Footprint()
    assert_never(way)


def _of_challenge(engine: Engine, point: Point, way: Challenge) -> Footprint:
    terms = [part for each in way.difficulties + way.bonuses for part in (each.value, each.condition)]
    if not isinstance(way.situation, Fight):
        return _with_rules(engine, way.situation, terms)
    found = _with_rules(
        engine, way.situation, [*terms, *(ally.condition for ally in engine.story.allies if not way.alone)]
    )
    reads = found.reads | _offering(engine, point._replace(stage="actions")).reads
    reads |= engine.layout.mask(health_slot(point.step, foe) for foe, _ in way.healths)
    # Its procedure works out for itself whatever reads Health or the fight.
    if point.stage == "resume":
        return Footprint(reads, reads_condition=found.reads_condition, clears=found.clears)
    return Footprint(reads, reads_condition=found.reads_condition & ~PAUSED, clears=found.clears | PAUSED)


def _offering(engine: Engine, point: Point, status: Template = ()) -> Footprint:
    """What it takes to tell which of the point's guarded edges are open."""
    tests, onces = _if_risky(*expressions(status)), []
    for _, kind, target in engine.machine.edges(point):
        if kind in ("option", "interrupt"):
            step = engine.story.steps[target.step]
            tests += [
                step.condition,
                step.weight,
                *_if_risky(step.shown),
                *_if_risky(*expressions(step.say + step.locked)),
            ]
            onces += [Slot("once", target.step)] if step.once else []
    return _reading(engine, tests, onces)


def _with_rules(engine: Engine, situation: Situation, own: list[Expression | None]) -> Footprint:
    story = engine.story
    aids = [ally.aid for ally in story.allies]
    items = engine.referee.relevant(situation, [*story.items.values(), *engine.keepsakes, *aids])
    held = [Slot("item", item.id) for item in items if item is story.items.get(item.id)]
    found = _reading(engine, [*own, *(ally.condition for ally in story.allies if ally.aid in items)], held)
    procedure = engine.referee.procedure(situation, items)
    return found._replace(reads_condition=procedure.reads, clears=procedure.clears)


def _if_risky(*group: Expression | None) -> list[Expression | None]:
    return list(group) if any(part is not None and can_fail(part) for part in group) else []


def _reading(engine: Engine, found: Iterable[Expression | None], also: Iterable[Slot] = ()) -> Footprint:
    leaves = [part for expression in found if expression is not None for part in parts(expression)]
    built_in = [
        engine.builtins[part.name] for part in leaves if isinstance(part, Builtin) and not is_health(part)
    ]
    leaves += [part for expression in built_in for part in parts(expression)]
    return Footprint(
        engine.layout.mask([*(part.slot for part in leaves if isinstance(part, Read)), *also]),
        reads_health=any(map(is_health, leaves)),
        reads_fight=any(isinstance(part, FightValue) for part in leaves),
    )
