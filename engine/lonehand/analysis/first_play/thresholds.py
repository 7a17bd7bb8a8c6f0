"""How often each condition on a number held when a game came to it, and what its numbers then were."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from lonehand.analysis.chart import leaves
from lonehand.play.compiler import Function
from lonehand.play.engine import Engine
from lonehand.play.lowering.nodes import Node
from lonehand.play.stepper import Sighting
from lonehand.story.expression import Apply, Builtin, Expression, Read, Slot, of_a_fight, parts
from lonehand.story.logic import TRUE, both, negation
from lonehand.story.place import Place
from lonehand.story.points import Point
from lonehand.story.steps import If, Text
from lonehand.story.text import Test

MOST_UNSORTED = 50_000
"""Different sightings that are kept, before their conditions are worked out."""


@dataclass
class Threshold:
    """Its counts are of the times that a game came to it."""

    text: str
    scene: str | None
    """None unless it stands in just one."""
    numbers: dict[str, Counter[int]]
    looks: int = 0
    held: int = 0


class _Watch(NamedTuple):
    threshold: Threshold
    values: Function
    """It gives whether the condition is looked at, whether it holds, and each number."""


@dataclass
class Thresholds:
    engine: Engine
    found: dict[Place, Threshold] = field(default_factory=dict)
    _watches: dict[Point, tuple[int, list[_Watch]]] = field(default_factory=dict)
    _sightings: Counter[Sighting] = field(default_factory=Counter)
    _points: list[Point] = field(default_factory=list)

    def watch(self, node: Node) -> tuple[int, int] | None:
        """A number for the node and the bits that its conditions read, if it has any."""
        if node.point not in self._watches:
            watches, read = [], list[Expression]()
            for test, looked_at, scene in self._tests(node):
                numbers = dict(self._numbers(test.condition))
                if numbers or _has_dice(test.condition):
                    spreads = {name: Counter[int]() for name in numbers}
                    threshold = self.found.setdefault(test.place, Threshold(test.text, scene, spreads))
                    threshold.scene = scene if scene == threshold.scene else None
                    read.append(values := Apply("list", (looked_at, test.condition, *numbers.values())))
                    watches.append(_Watch(threshold, self.engine.compiler.function(values)))
            slots = (each.slot for each in leaves(self.engine.program, read) if isinstance(each, Read))
            self._watches[node.point] = self.engine.layout.mask(slots), watches
        bits, watches = self._watches[node.point]
        if not watches:
            return None
        self._points.append(node.point)
        return len(self._points) - 1, bits

    def add(self, sightings: list[Sighting]) -> None:
        self._sightings.update(sightings)
        if len(self._sightings) > MOST_UNSORTED:
            self.result()

    def result(self) -> dict[Place, Threshold]:
        for (number, slots, damage), times in self._sightings.items():
            condition = self.engine.referee.fresh._replace(damage=damage)
            for threshold, values in self._watches[self._points[number]][1]:
                looked_at, held, *numbers = values(slots, condition)
                if looked_at:
                    threshold.looks += times
                    threshold.held += times * held
                    for spread, value in zip(threshold.numbers.values(), numbers, strict=False):
                        spread[value] += times
        self._sightings.clear()
        return {place: each for place, each in self.found.items() if each.looks}

    def _tests(self, node: Node) -> Iterator[tuple[Test, Expression, str | None]]:
        """Each with when it is looked at, and its scene. Those within a fight's rounds are left out."""
        program, (number, stage, which, _) = self.engine.program, node.point
        step, unless = program.story.steps[number], list[Expression]()
        effect = step.effects[which] if stage == "effect" else None
        tests = [effect.test] if isinstance(effect, If) else []
        tests += [each.test for each in effect.paragraphs if each.test] if isinstance(effect, Text) else []
        yield from ((test, TRUE, step.scene) for test in tests if not _of_a_fight(test.condition))
        for command in node.commands if stage in ("way", "triggers") else ():
            target = program.story.steps[command.target.step]
            if command.kind in ("option", "interrupt"):
                if _of_a_fight(command.guard):
                    return
                if target.test and target.condition and target.condition_place:
                    looked_at = both(program.unspent(command.target.step), *unless)
                    yield Test(target.condition, target.test, target.condition_place), looked_at, target.scene
                unless += [negation(command.guard)] if node.kind == "first" else []

    def _numbers(self, part: Expression) -> Iterator[tuple[str, Expression]]:
        """By the author's names for them. A `define` that is a number stands for all that is in it."""
        story = self.engine.story
        match part:
            case Apply("has"):
                pass
            case Apply(operator, operands):
                named = (name for name, tree in story.definitions.items() if tree == part)
                if operator in ("+", "-", "*", "//", "%", "min", "max", "count") and (
                    name := next(named, "")
                ):
                    yield name, part
                else:
                    yield from (each for operand in operands for each in self._numbers(operand))
            case Read(Slot("var", str(name))) if type(story.variables[name].start) is int:
                yield name, part
            case Read(Slot("item", name)):
                yield f"amount({name})", part
            case Builtin("health" | "load" as name):
                yield name, part


def _has_dice(condition: Expression) -> bool:
    return any(isinstance(part, Read) and part.slot.kind == "roll" for part in parts(condition))


def _of_a_fight(condition: Expression) -> bool:
    return any(map(of_a_fight, parts(condition)))
