"""What can be told about a story's slots by reading it: which are ever written, and which go together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from lonehand.story.expression import Expression, FightValue, Read, Slot, parts
from lonehand.story.steps import Challenge, Deed, Hold, Input, RollDice, Set, Step, Text, Undergo
from lonehand.story.story import Story
from lonehand.story.text import expressions

MOST_TIES = 8
"""A slot that more steps than this mention belongs with none of them."""


def reads(found: Iterable[Expression | None]) -> Iterator[Slot]:
    return (part.slot for each in found if each is not None for part in parts(each) if isinstance(part, Read))


def written(step: Step) -> Iterator[Slot]:
    """Its variables, items and deeds."""
    for effect in step.effects:
        if isinstance(effect, Set):
            yield Slot("var", effect.variable)
        elif isinstance(effect, Hold):
            yield Slot("item", effect.item)
        elif isinstance(effect, Deed):
            yield Slot("deed", effect.name)
    if isinstance(step.way, Input):
        yield Slot("var", step.way.variable)


def changeable(story: Story) -> set[Slot]:
    """The variables, items and deeds that a game can change."""
    dropped = [Slot("item", id) for id, item in story.items.items() if story.pack and item.weight]
    return {slot for step in story.steps for slot in written(step)}.union(dropped)


def highest_roll(story: Story) -> int:
    rolls = (effect.dice for step in story.steps for effect in step.effects if isinstance(effect, RollDice))
    return max((dice * sides for dice, sides in rolls), default=0)


def fight_values(story: Story) -> list[FightValue]:
    """Those that it reads anywhere."""
    found = (
        part
        for step in story.steps
        for each in _expressions(step)
        if each is not None
        for part in parts(each)
        if isinstance(part, FightValue)
    )
    return list(dict.fromkeys([FightValue("foes_left"), *found]))


def in_company(story: Story) -> list[Slot]:
    """Slots, each near those that the same steps mention. That keeps diagrams small."""
    groups: list[list[Slot]] = []
    mentions = defaultdict(list)
    for number, step in enumerate(story.steps):
        group = [*reads([step.condition]), *written(step)]
        for owner in (number, step.parent if group else None):
            if owner is not None and story.steps[owner].once:
                group.append(Slot("once", owner))
        groups.append(group)
        for slot in group:
            mentions[slot].append(group)
    placed: dict[Slot, None] = {}
    for group in groups:
        waiting = group[::-1]
        while waiting:
            if (slot := waiting.pop()) not in placed:
                placed[slot] = None
                if len(mentions[slot]) <= MOST_TIES:
                    waiting += [other for each in mentions[slot] for other in each]
    return list(placed)


def _expressions(step: Step) -> Iterator[Expression | None]:
    yield from (step.condition, step.weight, step.shown, *expressions(step.say + step.locked))
    for effect in step.effects:
        if isinstance(effect, Text):
            for entries, _, condition in effect.paragraphs:
                yield from (condition, *(part for entry in entries for part in expressions(entry)))
        elif isinstance(effect, Set):
            yield effect.value
        elif isinstance(effect, Hold | Undergo):
            yield effect.amount
        elif isinstance(effect, RollDice):
            yield effect.condition
    if isinstance(way := step.way, Challenge):
        yield from (part for each in way.difficulties + way.bonuses for part in (each.value, each.condition))
        yield from (value for _, value in (*way.results, *way.healths))
