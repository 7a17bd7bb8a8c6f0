"""All that a story remembers, packed in one whole number so that a position is cheap to copy and compare."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from lonehand.rules.things import MOST_HEALTH
from lonehand.story.expression import MOST_DICE, MOST_NUMBER, MOST_ROUNDS, MOST_SIDES, ROUND, Slot, Value
from lonehand.story.steps import Challenge, health_slot
from lonehand.story.story import Story, Variable

FLAG = (False, True)


class Field(NamedTuple):
    """A slot's bits hold the index of its value among `values`."""

    shift: int
    ones: int
    values: range | tuple[Value, ...]

    @property
    def mask(self) -> int:
        return self.ones << self.shift

    def get(self, slots: int) -> Value:
        return self.values[slots >> self.shift & self.ones]

    def put(self, slots: int, value: Value) -> int:
        return slots & ~self.mask | self.values.index(value) << self.shift  # type: ignore[arg-type]


def _values(variable: Variable) -> range | tuple[Value, ...]:
    if isinstance(variable.start, bool):
        return FLAG
    if isinstance(variable.start, str):
        return variable.texts
    least = -MOST_NUMBER if variable.least is None else variable.least
    return range(least, (MOST_NUMBER if variable.most is None else variable.most) + 1)


def _last(values: range | tuple[Value, ...]) -> int:
    """The index of the last. `len` of a long range overflows where Python is 32-bit, as it is on the web."""
    return values.stop - values.start - 1 if isinstance(values, range) else len(values) - 1


def _fight_slots(story: Story) -> Iterator[Slot]:
    for number, step in enumerate(story.steps):
        if isinstance(way := step.way, Challenge):
            yield from (health_slot(number, foe) for foe, _ in way.healths)
            yield from (slot for slot, _ in way.results)


class Layout:
    """Where each of one story's slots lies. `visited` and `deed` have slots only where the story asks."""

    def __init__(self, story: Story) -> None:
        flags = sorted(story.asked)
        onces = (number for number, step in enumerate(story.steps) if step.once and step.key != "triggers")
        flags += [Slot("once", number) for number in onces]
        flags += [Slot("due" if story.steps[number].repeats else "once", number) for number in story.triggers]
        ranges = [
            (Slot("var", name), _values(variable))
            for name, variable in story.variables.items()
            if not variable.free
        ]
        ranges += [(Slot("item", name), range(item.stack + 1)) for name, item in story.items.items()]
        free = (name for name, variable in story.variables.items() if variable.free)
        self.free = {Slot("var", name): index for index, name in enumerate(free)}
        """The variables that have no bits, with the index of each in a position's `texts`."""
        ranges += [(slot, range(MOST_HEALTH + 1)) for slot in _fight_slots(story)]
        ranges.append((ROUND, range(MOST_ROUNDS + 1)))
        rolls = [Slot("roll", index) for index in range(story.rolls)]
        ranges += [(slot, range(MOST_DICE * MOST_SIDES + 1)) for slot in rolls]
        self.fields: dict[Slot, Field] = {}
        shift = 0
        for slot, values in ranges + [(slot, FLAG) for slot in flags]:
            width = _last(values).bit_length()
            self.fields[slot] = Field(shift, (1 << width) - 1, values)
            shift += width
        self.rolls = self.mask(rolls)

    def pack(self, values: Mapping[Slot, Value], slots: int = 0) -> int:
        """`slots` with these values put in. Those that have no slot here are left out."""
        for slot, value in values.items():
            if slot in self.fields:
                slots = self.fields[slot].put(slots, value)
        return slots

    def mask(self, slots: Iterable[Slot]) -> int:
        return sum(self.fields[slot].mask for slot in set(slots) if slot not in self.free)
