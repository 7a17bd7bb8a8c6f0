"""All that a story remembers, packed in one whole number so that a position is cheap to copy and compare."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from lonehand.story.expression import MOST_NUMBER, Slot, Value
from lonehand.story.story import Story, Variable

FLAG = (False, True)


class Field(NamedTuple):
    """A slot's bits hold the place of its value among `values`."""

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


class Layout:
    """Where each of one story's slots lies. `visited` and `deed` have slots only where the story asks."""

    def __init__(self, story: Story) -> None:
        flags = [Slot("item", item) for item in story.items] + sorted(story.asked)
        flags += [Slot("once", number) for number, step in enumerate(story.steps) if step.once]
        ranges = [(Slot("var", name), _values(variable)) for name, variable in story.variables.items()]
        self.fields: dict[Slot, Field] = {}
        shift = 0
        for slot, values in ranges + [(slot, FLAG) for slot in flags]:
            width = _last(values).bit_length()
            self.fields[slot] = Field(shift, (1 << width) - 1, values)
            shift += width

    def pack(self, values: Mapping[Slot, Value], slots: int = 0) -> int:
        """`slots` with these values put in. Those that have no slot here are left out."""
        for slot, value in values.items():
            if slot in self.fields:
                slots = self.fields[slot].put(slots, value)
        return slots

    def mask(self, slots: Iterable[Slot]) -> int:
        return sum(self.fields[slot].mask for slot in set(slots))
