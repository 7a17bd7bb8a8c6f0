"""What a point may read and what it overwrites, known without running it.

The narrower this is, the less the analyser has to tell apart. It must never leave out something that can
change where the story goes, so words count only where filling them in can fail.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lonehand.play.engine import Engine
from lonehand.play.position import Point, interrupted, landing
from lonehand.rules.condition import DAMAGE
from lonehand.rules.situation import Ordeal, Situation
from lonehand.story.expression import Builtin, Expression, Read, Slot, can_fail, parts
from lonehand.story.steps import (
    Branch,
    Challenge,
    Choices,
    Deed,
    Effect,
    End,
    Hold,
    Set,
    Text,
    Undergo,
    WayOn,
)
from lonehand.story.text import expressions


class Footprint(NamedTuple):
    reads: int = 0
    """Bits of the slots."""
    writes: int = 0
    """Bits that it always overwrites."""
    idle: bool = False
    """It cannot fail, and what it reads goes only into what it writes."""
    gauges: bool = False
    """One of its expressions reads `health`."""
    feels: int = 0
    """Parts of the hero's condition that the rules read here."""
    clears: int = 0
    """Parts that they always set afresh."""

    @property
    def parts(self) -> int:
        return self.feels | (DAMAGE if self.gauges else 0)


def footprint(engine: Engine, point: Point) -> Footprint:
    step = engine.story.steps[point.step]
    if point.stage < len(step.effects):
        return _of_effect(engine, step.effects[point.stage])
    return _of_way(engine, point, step.way, later=point.stage > len(step.effects))


def successors(engine: Engine, point: Point) -> list[Point]:
    """Every point that one hop might lead to, taking all that the rules do at a point as one."""
    story, (number, stage, frames, _) = engine.story, point
    step, onward = story.steps[number], [Point(number, stage + 1, frames)]

    def along(*, only: str | None = None, but: str | None = None) -> list[Point]:
        edges = (
            edge
            for edge in engine.machine.edges(number)
            if only in (None, edge.family) and edge.family != but
        )
        return [target for edge in edges if (target := landing(story, number, frames, edge))]

    if stage < len(step.effects):
        effect = step.effects[stage]
        if not isinstance(effect, Undergo) or effect.kind != "damage":
            return onward
        # Damage in the death scene itself skips to its end.
        dying = number == story.scenes[story.death]
        return onward + ([Point(number, len(step.effects), frames)] if dying else along(only="die"))
    at_way = stage == len(step.effects)
    if isinstance(step.way, Choices):
        return onward + along(only="trigger") if at_way else along(but="trigger")
    if isinstance(step.way, Challenge):
        asides = along(only="anytime")
        return along(but="anytime") + (onward if asides else []) if at_way else asides
    return along()


def _of_effect(engine: Engine, effect: Effect) -> Footprint:
    match effect:
        case Text(paragraphs):
            risky = (
                _if_risky(condition, *(part for entry in entries for part in expressions(entry)))
                for entries, _, condition in paragraphs
            )
            return _reading(engine, [expression for group in risky for expression in group])
        case Set(name, value):
            variable = engine.story.variables[name]
            unbounded = type(variable.start) is int and None in (variable.least, variable.most)
            writes = engine.layout.mask([Slot("var", name)])
            return _reading(engine, [value])._replace(writes=writes, idle=not (unbounded or can_fail(value)))
        case Hold(item, _):
            return Footprint(writes=engine.layout.mask([Slot("item", item)]))
        case Deed(name):
            return Footprint(writes=engine.layout.mask(engine.story.asked & {Slot("deed", name)}))
        case Undergo(kind, amount):
            return _with_rules(engine, _reading(engine, [amount]), Ordeal(kind, 1))


def _of_way(engine: Engine, point: Point, way: WayOn | None, later: bool) -> Footprint:
    story = engine.story
    match way:
        case Choices() if not later:
            return _offering(engine, _offered(engine, point, "trigger"))
        case Choices(options):
            return _offering(engine, [*options, *_offered(engine, point, "anytime")], story.status)
        case Challenge():
            asides = _offering(engine, _offered(engine, point, "anytime"))
            if later:
                return asides
            sizes = [value for value, _, _ in way.bonuses if not isinstance(value, int)]
            tests = _reading(engine, [*sizes, *(each.condition for each in way.difficulties + way.bonuses)])
            return _with_rules(engine, tests._replace(reads=tests.reads | asides.reads), way.situation)
        case Branch(options):
            return _offering(engine, options[:-1])
        case End(kind):
            return Footprint(gauges=kind != "death" and point.step == story.scenes[story.death])
    return _offering(engine, _offered(engine, point, "option"))


def _offered(engine: Engine, point: Point, family: str) -> list[int]:
    """The steps behind the point's edges of one family: trigger, anytime or option."""
    if family != "option" and interrupted(engine.story, point.frames) is not None:
        return []
    edges = engine.machine.edges(point.step)
    return [edge.target for edge in edges if edge.target is not None and edge.family == family]


def _offering(engine: Engine, options: Iterable[int], status: tuple[str | Expression, ...] = ()) -> Footprint:
    tests, onces = _if_risky(*expressions(status)), []
    for number in options:
        step = engine.story.steps[number]
        tests += [step.condition, *_if_risky(*expressions(step.say + step.locked))]
        onces += [Slot("once", number)] if step.once else []
    return _reading(engine, tests, onces)


def _with_rules(engine: Engine, own: Footprint, situation: Situation) -> Footprint:
    items = engine.referee.relevant(situation, [*engine.story.items.values(), *engine.keepsakes])
    held = engine.layout.mask(Slot("item", item.id) for item in items if item not in engine.keepsakes)
    procedure = engine.referee.procedure(situation, items)
    return own._replace(reads=own.reads | held, feels=procedure.reads, clears=procedure.clears)


def _if_risky(*group: Expression | None) -> list[Expression | None]:
    return list(group) if any(part is not None and can_fail(part) for part in group) else []


def _reading(engine: Engine, found: Iterable[Expression | None], also: Iterable[Slot] = ()) -> Footprint:
    def leaves() -> Iterator[Expression]:
        return (part for expression in found if expression is not None for part in parts(expression))

    slots = [part.slot for part in leaves() if isinstance(part, Read)]
    gauges = any(isinstance(part, Builtin) and part.name == "health" for part in leaves())
    return Footprint(engine.layout.mask([*slots, *also]), gauges=gauges)
