"""What an item or a spell is for, read from the choices that use it, without giving the story away.

A use is an `anytime` choice or a fight's action. What an item does in one scene is that scene's secret. So is
a use, or a branch of one, that waits on something the player cannot see, for as long as it waits.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from lonehand.rules.situation import Check
from lonehand.story.expression import Apply, Constant, Expression, Read, Slot, parts
from lonehand.story.logic import always, both
from lonehand.story.steps import Branch, Call, Challenge, Choices, Effect, Exit, Hold, Random, Set, guarded
from lonehand.story.story import Story
from lonehand.story.text import Meter, expressions, wording

MOST_STEPS = 30
"""That are read for one use. Calls can share steps, so there may be very many ways through."""

Where = Literal["menus", "anywhere", "fights", "one fight"]
Manner = Literal["surely", "perhaps"] | Check
"""How an effect comes about. With a check, it is on success."""


class Part(NamedTuple):
    effect: Effect
    manner: Manner
    tests: tuple[Expression, ...]
    """The conditions of the branches and the entries of `do` that it is in."""


class Use(NamedTuple):
    step: int
    where: Where
    tests: tuple[Expression, ...]
    """All of which must hold for it to be on offer."""
    parts: tuple[Part, ...]

    @property
    def items(self) -> list[str]:
        """The ids of those that it asks for."""
        return [id for id in map(_needed, self.tests) if id]

    @property
    def changed(self) -> set[Slot]:
        effects = [part.effect for part in self.parts]
        return {Slot("var", each.variable) for each in effects if isinstance(each, Set)} | {
            Slot("item", each.item) for each in effects if isinstance(each, Hold) and not each.held
        }


class Uses:
    def __init__(self, story: Story) -> None:
        self.story = story

    @cached_property
    def by_step(self) -> dict[int, Use]:
        story, found = self.story, list[Use]()
        for number in story.anytime:
            step = story.steps[number]
            where: Where = "menus" if not step.in_fight else "anywhere" if step.at_menus else "fights"
            found += self._choices(Use(number, where, (), ()), set())
        for number, step in enumerate(story.steps):
            if step.key == "actions":
                found += self._choices(Use(number, "one fight", (), ()), set())
        return {use.step: use for use in found}

    @cached_property
    def by_item(self) -> dict[str, list[Use]]:
        found: dict[str, list[Use]] = {}
        for use in self.by_step.values():
            for id in use.items:
                found.setdefault(id, []).append(use)
        return found

    @cached_property
    def shown(self) -> set[Slot]:
        """The numbers that are no secret: the status line or the sheet both reads them and names them."""
        story = self.story
        always = [each for each in story.sheet if each.condition is None]
        lines = [story.status, *(each.entries[0] for each in always if not isinstance(each, Meter))]
        found = {Slot("var", each.variable) for each in always if isinstance(each, Meter)}
        for template in lines:
            read = [part for each in expressions(template) for part in parts(each)]
            words = " ".join(
                [wording(template), *(str(each.value) for each in read if isinstance(each, Constant))]
            )
            found |= {
                each.slot
                for each in read
                if isinstance(each, Read) and each.slot.kind == "var" and self.counts(each.slot)
                if str(each.slot.name).replace("_", " ").casefold() in words.casefold()
            }
        return found

    def counts(self, slot: Slot) -> bool:
        """It is a number or an item, and not a turn of the plot."""
        if slot.kind == "var":
            return type(self.story.variables[str(slot.name)].start) is int
        return slot.kind == "item"

    def _choices(self, use: Use, seen: set[int]) -> Iterator[Use]:
        """A choice that opens a menu, or calls a scene that is one, stands for that menu's choices too."""
        steps, step = self.story.steps, self.story.steps[use.step]
        unused = (Apply("not", (Read(Slot("once", use.step)),)),) if step.once else ()
        use = use._replace(tests=(*use.tests, *_conjuncts(step.condition), *unused))
        yield use._replace(parts=tuple(self._parts(use.step, "surely", ())))
        way = steps[self.story.scenes[step.way.scene]].way if isinstance(step.way, Call) else step.way
        for option in way.options if isinstance(way, Choices) else ():
            if option not in seen and not steps[option].ware:
                seen.add(option)
                yield from self._choices(use._replace(step=option), seen)

    def _parts(self, first: int, manner: Manner, tests: tuple[Expression, ...]) -> Iterator[Part]:
        """Its effects, up to the next decision or the next scene."""
        steps, waiting = self.story.steps, [(first, manner, tests)]
        for _ in range(MOST_STEPS):
            if not waiting:
                return
            number, manner, tests = waiting.pop()
            way = steps[number].way
            for effect, guards in guarded(steps[number].effects):
                if isinstance(effect, Exit) and not guards:
                    way = None
                    break
                inner = (test for each in guards for test in _conjuncts(each.test.condition))
                yield Part(effect, "perhaps" if guards else manner, (*tests, *inner))
            match way:
                case Branch((success, *_)) if steps[number].key == "roll":
                    waiting.append((success, "perhaps", tests))
                case Branch((only, *_)) if always(both(steps[only].condition)) and not steps[only].once:
                    waiting.append((only, manner, tests))
                case Branch(options, otherwise) | Random(options, otherwise):
                    ways = options if otherwise is None else (*options, otherwise)
                    waiting += [(n, "perhaps", (*tests, *_conjuncts(steps[n].condition))) for n in ways[::-1]]
                case Challenge(Check() as check, outcomes):
                    waiting.append(
                        (dict(outcomes)["success"], check if manner == "surely" else "perhaps", tests)
                    )
                case Call(scene, then):
                    waiting += [(then, manner, tests), (self.story.scenes[scene], manner, tests)]


def _conjuncts(test: Expression | None) -> Iterator[Expression]:
    if isinstance(test, Apply) and test.operator == "and":
        for operand in test.operands:
            yield from _conjuncts(operand)
    elif test is not None:
        yield test


def _needed(test: Expression) -> str:
    match test:
        case Apply("has" | ">" | ">=", (Read(Slot("item", str(id))), *_)):
            return id
    return ""
