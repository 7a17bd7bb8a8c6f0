"""A position opened up to be worked on. It is the machine's model, and the facts that expressions read."""

from lonehand.play.moments import Fault
from lonehand.play.position import Point, Position, scene_at
from lonehand.play.slots import Layout
from lonehand.rules.events import Tell, unheard
from lonehand.rules.hero import Hero
from lonehand.rulesets.conversion import every_attribute
from lonehand.story.expression import Expression, Slot, Value
from lonehand.story.story import Story
from lonehand.story.text import Template, fill


class Cursor:
    def __init__(
        self, story: Story, hero: Hero, layout: Layout, position: Position, tell: Tell = unheard
    ) -> None:
        self.story, self.hero, self.fields, self.tell = story, hero, layout.fields, tell
        (step, self.stage, self.frames, self.phase), self.slots, self.condition = position
        self.state = str(step)
        """The step, by its name on the machine. Only the machine changes it."""
        self.written = 0
        """The bits of `slots` that have been set since it was opened."""

    @property
    def step(self) -> int:
        return int(self.state)

    @property
    def point(self) -> Point:
        return Point(int(self.state), self.stage, self.frames, self.phase)

    @property
    def position(self) -> Position:
        return Position(self.point, self.slots, self.condition)

    @property
    def scene(self) -> str:
        return scene_at(self.story, self.step, self.frames)

    def slot(self, slot: Slot) -> Value:
        return self.fields[slot].get(self.slots)

    def builtin(self, name: str) -> Value:
        match name:
            case "hero":
                return self.hero.name
            case "rules":
                return self.hero.rules
            case "health":
                return self.hero.max_health - self.condition.damage
            case "max_health":
                return self.hero.max_health
        return every_attribute(self.hero.attributes)[name]

    def knows(self, tag: str) -> bool:
        return self.hero.knows(tag)

    def put(self, slot: Slot, value: Value) -> None:
        """Does nothing where the story has no such slot, because it never asks."""
        if field := self.fields.get(slot):
            self.slots = field.put(self.slots, value)
            self.written |= field.mask

    def value(self, expression: Expression, step: int | None = None) -> Value:
        """`step` is the one it is written in, where that is not the cursor's."""
        try:
            return expression.evaluate(self)
        except ZeroDivisionError:
            raise self._divided_by_zero(step) from None

    def fill(self, template: Template, step: int | None = None) -> str:
        try:
            return fill(template, self)
        except ZeroDivisionError:
            raise self._divided_by_zero(step) from None

    def status(self) -> str:
        try:
            return self.fill(self.story.status)
        except Fault as fault:
            raise Fault(
                fault.code, fault.message, self.story.status_place or fault.place, fault.scene
            ) from None

    def holds(self, condition: Expression | None, step: int | None = None) -> bool:
        return condition is None or bool(self.value(condition, step))

    def spent(self, step: int) -> bool:
        return self.story.steps[step].once and bool(self.slot(Slot("once", step)))

    def on_offer(self, step: int) -> bool:
        return not self.spent(step) and self.holds(self.story.steps[step].condition, step)

    def fault(self, code: str, what: str, step: int | None = None) -> Fault:
        place = self.story.steps[self.step if step is None else step].place
        return Fault(code, f"in scene `{self.scene}`, {what}", place, self.scene)

    def _divided_by_zero(self, step: int | None) -> Fault:
        return self.fault("division-by-zero", "an expression divides by zero", step)
