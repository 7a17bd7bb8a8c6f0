"""A position opened up to be worked on. It is the machine's model, and the facts that expressions read."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from lonehand.play.moments import Fault
from lonehand.play.position import Position
from lonehand.play.slots import Layout
from lonehand.rules.events import Tell
from lonehand.rules.hero import Hero
from lonehand.rules.things import Foe
from lonehand.story.expression import Expression, FightValue, Slot, Value
from lonehand.story.points import fight_at, paused_fight, scene_at
from lonehand.story.story import Story
from lonehand.story.text import Template, fill


class Setting(NamedTuple):
    """All that stays the same through one hero's adventure."""

    story: Story
    hero: Hero
    layout: Layout
    builtins: Mapping[str, Expression]
    """What each built-in name but `health` stands for."""


class Cursor:
    state: str
    """The point's name on the machine, while the machine moves it."""

    def __init__(self, setting: Setting, position: Position, tell: Tell) -> None:
        self.story, self.hero, self.layout, self.builtins = setting
        self.fields, self.tell = self.layout.fields, tell
        self.point, self.slots, self.condition, self.phase, self.texts = position
        self.written = 0
        """The bits of `slots` that have been set since it was opened."""

    @property
    def step(self) -> int:
        return self.point.step

    @property
    def position(self) -> Position:
        return Position(self.point, self.slots, self.condition, self.phase, self.texts)

    @property
    def scene(self) -> str:
        return scene_at(self.story, self.point.step, self.point.frames)

    @property
    def foes(self) -> tuple[Foe, ...]:
        """Those of the paused fight."""
        point = paused_fight(self.story, self.point)
        fight = point and fight_at(self.story.steps[point.step])
        return fight.foes if fight else ()

    def slot(self, slot: Slot) -> Value:
        if field := self.fields.get(slot):
            return field.get(self.slots)
        return self.texts[self.layout.free[slot]] if self.texts else ""

    def builtin(self, name: str) -> Value:
        return (
            self.hero.max_health - self.condition.damage
            if name == "health"
            else self.builtins[name].evaluate(self)
        )

    def fight_value(self, value: FightValue) -> int:
        assert self.condition.paused is not None
        return value.of(self.condition.paused, self.foes)

    def knows(self, tag: str) -> bool:
        return self.hero.knows(tag)

    def put(self, slot: Slot, value: Value) -> None:
        """Does nothing where the story has no such slot, because it never asks."""
        if field := self.fields.get(slot):
            self.slots = field.put(self.slots, value)
            self.written |= field.mask
        elif self.texts and (index := self.layout.free.get(slot)) is not None:
            self.texts = (*self.texts[:index], str(value), *self.texts[index + 1 :])

    def value(self, expression: Expression, step: int | None = None) -> Value:
        """`step` is the one it is written in, where that is not the cursor's."""
        try:
            return expression.evaluate(self)
        except ZeroDivisionError:
            raise self._divided_by_zero(step) from None

    def fill(self, template: Template, step: int | None = None) -> str:
        if len(template) == 1 and isinstance(words := template[0], str):
            return words
        try:
            return fill(template, self)
        except ZeroDivisionError:
            raise self._divided_by_zero(step) from None

    @contextmanager
    def dividing(self) -> Iterator[None]:
        """For expressions of the cursor's own step that are worked out by other means than `value`."""
        try:
            yield
        except ZeroDivisionError:
            raise self._divided_by_zero(None) from None

    def status(self) -> str:
        try:
            return self.fill(self.story.status)
        except Fault as fault:
            raise Fault(
                fault.code, fault.message, self.story.status_place or fault.place, fault.scene
            ) from None

    def holds(self, condition: Expression | None, step: int | None = None) -> bool:
        return condition is None or bool(self.value(condition, step))

    def has(self, item: str) -> bool:
        return bool(self.slot(Slot("item", item)))

    def spent(self, step: int) -> bool:
        return self.story.steps[step].once and bool(self.slot(Slot("once", step)))

    def on_offer(self, step: int) -> bool:
        return not self.spent(step) and self.holds(self.story.steps[step].condition, step)

    def fault(self, code: str, what: str, step: int | None = None) -> Fault:
        place = self.story.steps[self.step if step is None else step].place
        return Fault(code, f"in scene `{self.scene}`, {what}", place, self.scene)

    def _divided_by_zero(self, step: int | None) -> Fault:
        return self.fault("division-by-zero", "an expression divides by zero", step)
