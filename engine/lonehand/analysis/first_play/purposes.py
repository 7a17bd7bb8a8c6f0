"""What a choice is for, as its label would tell a player: to heal, to buy, to sell, to go somewhere."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from lonehand.rules.situation import HEALING
from lonehand.rules.things import Item
from lonehand.story.expression import Apply, Constant, Read, Slot
from lonehand.story.points import fight_at
from lonehand.story.steps import (
    Back,
    Call,
    Challenge,
    Choices,
    Effect,
    Go,
    Hold,
    Random,
    Set,
    Text,
    ToMenu,
    Undergo,
    certain,
    children,
)
from lonehand.story.story import Story


class Purpose(NamedTuple):
    heals: bool
    """It can heal, and cannot wound."""
    wounds: bool
    harms: bool
    """It can harm a foe."""
    stays: bool
    """It rolls nothing, and comes back to the menu."""
    gambles: bool
    """It is itself a check, a contest, a `roll` or a `random`."""
    leads: int | None
    """The step of the scene that it plainly goes to."""
    raised: frozenset[Slot]
    """The items and numbers of which it gives the hero more."""
    lowered: frozenset[Slot]
    only_drops: bool


class Purposes:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.of = cache(self._of)
        steps = [self.of(number) for number, step in enumerate(story.steps) if step.key == "choices"]
        trades = [each for each in steps if each.stays and each.raised and each.lowered]
        self.money = {slot for each in trades for slot in each.lowered | each.raised if self._counts(slot)}
        """The numbers and stacks that change hands."""
        self.wares = {slot for each in trades if each.lowered & self.money for slot in each.raised}
        uses = (
            self.of(number) for number, step in enumerate(story.steps) if step.key in ("anytime", "actions")
        )
        self.supplies = {slot for each in uses if each.heals or each.harms for slot in each.lowered}
        """What is used up to heal, or to harm a foe."""
        self.money -= self.supplies

    def offers_healing(self, step: int) -> bool:
        """Its menu has a choice that heals, and can be taken again."""
        steps = self.story.steps
        options = way.options if isinstance(way := steps[step].way, Choices) else ()
        return any(self.of(option).heals and not steps[option].once for option in options)

    def _counts(self, slot: Slot) -> bool:
        return slot.kind == "var" or self.story.items[str(slot.name)].stack > 1

    def _of(self, number: int) -> Purpose:
        step = self.story.steps[number]
        within = [self.story.steps[each] for each in self._within(number, follow_calls=True)]
        kinds = {effect.kind for each in within for effect in each.effects if isinstance(effect, Undergo)}
        # Harm under an `if`, as from hunger, is no part of what the label says.
        sure = (effect for each in within for effect in certain(each.effects))
        wounds = any(isinstance(each, Undergo) and each.kind == "damage" for each in sure)
        wounds |= any(map(fight_at, within))
        changes = [change for effect in certain(step.effects) if (change := _change(effect))]
        return Purpose(
            heals=not wounds and any(kind in kinds for kind in HEALING),
            wounds=wounds,
            harms="foe_damage" in kinds,
            stays=step.way is None or isinstance(step.way, Back),
            gambles=isinstance(step.way, Challenge | Random)
            or any(each.key == "roll" for each in within[1:2]),
            leads=self.story.scenes[step.way.scene] if isinstance(step.way, Go | ToMenu) else None,
            raised=frozenset(slot for slot, more in changes if more),
            lowered=frozenset(slot for slot, more in changes if not more),
            only_drops=bool(changes)
            and all(
                isinstance(each, Text) or (isinstance(each, Hold) and not each.held) for each in step.effects
            ),
        )

    def _within(self, number: int, *, follow_calls: bool) -> Iterator[int]:
        yield number
        way = self.story.steps[number].way
        for child in children(way):
            yield from self._within(child, follow_calls=follow_calls)
        if isinstance(way, Call) and follow_calls:
            yield from self._within(self.story.scenes[way.scene], follow_calls=False)


def _change(effect: Effect) -> tuple[Slot, bool] | None:
    """The item or number that it changes by some amount, and whether there is then more of it."""
    match effect:
        case Hold(item, held):
            return Slot("item", item), held
        case Set(name, Apply("+" | "-" as sign, (Read(slot), amount))) if slot == Slot("var", name):
            negative = isinstance(amount, Constant) and int(amount.value) < 0
            return slot, (sign == "+") != negative
    return None


Use = Literal["cursed", "outclassed", "plain", "handy", "arms"]
USES: tuple[Use, ...] = ("cursed", "outclassed", "plain", "handy", "arms")
"""From the first to be left behind to the last."""


def use_of(item: Item, held: Sequence[Item]) -> Use:
    """What the sheet says that an item adds to the others."""
    others = [each for each in held if each is not item]
    outdone = item.weapon and any(
        each.weapon == item.weapon and each.damage >= item.damage for each in others
    )
    if (item.weapon and not outdone) or item.armour > max((each.armour for each in others), default=0):
        return "arms"
    bonuses = [pair for each in others for pair in each.bonus]
    if any(all(value > rival for name, rival in bonuses if name == tag) for tag, value in item.bonus):
        return "handy"
    if item.hinders:
        return "cursed"
    return "outclassed" if item.weapon or item.armour or item.bonus else "plain"


def worth_of(item: Item) -> int:
    """Roughly how much it helps, less how much it hinders."""
    helps = (1 + item.damage if item.weapon else 0) + item.armour + sum(value for _, value in item.bonus)
    return helps - sum(each.value for each in item.hinders)
