"""An adventure that knows where it came from, and jumping into the middle of one."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from lonehand.parsing.problems import quote
from lonehand.parsing.reading import nearest, whole_number
from lonehand.parsing.shapes import TRUTHS
from lonehand.parsing.source import harmless
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import find_adventure
from lonehand.rules.things import Item
from lonehand.story.expression import MOST_NUMBER, Value
from lonehand.story.story import Story, Variable
from lonehand.story.text import spell


class BadStart(ValueError):
    """A game cannot start as it was asked to."""


class Adventure(NamedTuple):
    story: Story
    path: Path
    scene: str | None = None
    """The scene that it has been made to start at, as `values` are what it has been made to start with."""
    values: Mapping[str, Value] = {}

    def from_scene(self, scene: str) -> "Adventure":
        """The same adventure, starting at another scene."""
        if scene not in self.story.scenes:
            raise BadStart(no_such("scene", scene, self.story.scenes))
        return self._replace(story=self.story._replace(start=scene), scene=scene)

    def with_value(self, name: str, value: Value) -> "Adventure":
        """The same adventure, starting with another value of a variable, or another count of an item."""
        story, typed = self.story, harmless(spell(value))
        if name in story.variables:
            variable = _starting(name, story.variables[name], typed)
            story, value = story._replace(variables={**story.variables, name: variable}), variable.start
        elif name in story.items:
            item = story.items[name]._replace(carried=_amount(story.items[name], typed))
            story = story._replace(items={**story.items, name: item})
            value = item.carried if item.stack > 1 else bool(item.carried)
        else:
            raise BadStart(no_such("variable or item", name, [*story.variables, *story.items]))
        return self._replace(story=story, values={**self.values, name: value})


def load(adventure: str | Path) -> Adventure:
    """From a file, a folder or a bundled id. Raises `Unreadable` with every problem."""
    path = find_adventure(adventure)
    return Adventure(read_adventure(path), path)


def no_such(what: str, name: str, known: Collection[str]) -> str:
    meant = nearest(name, known)
    return f"there is no {what} {quote(name)}" + (f"; did you mean {quote(meant)}?" if meant else "")


def _starting(name: str, variable: Variable, typed: str) -> Variable:
    if isinstance(variable.start, str):
        return variable._replace(start=typed, texts=tuple(dict.fromkeys((*variable.texts, typed))))
    if isinstance(variable.start, bool):
        return variable._replace(start=_truth(name, typed))
    number = whole_number(typed.strip())
    if number is None:
        raise BadStart(f"`{name}` takes a whole number, and {quote(typed)} is not one")
    if (bound := max(-MOST_NUMBER, min(MOST_NUMBER, int(variable.clamp(number))))) != number:
        raise BadStart(f"`{name}` cannot go {'above' if number > bound else 'below'} {bound:,}")
    return variable._replace(start=number)


def _amount(item: Item, typed: str) -> int:
    """`true` is as many as the story gives, or else one."""
    number = whole_number(typed.strip())
    if number is None and (held := TRUTHS.get(typed.strip().lower())) is not None:
        return max(1, item.carried) if held else 0
    if number is None or not 0 <= number <= item.stack:
        takes = f"`true`, `false` or a number from 0 to {item.stack:,}"
        raise BadStart(f"{quote(item.id)} takes {takes}, and {quote(typed)} is none of those")
    return number


def _truth(name: str, typed: str) -> bool:
    truth = TRUTHS.get(typed.strip().lower())
    if truth is None:
        raise BadStart(f"{quote(name)} takes `true` or `false`, and {quote(typed)} is neither")
    return truth
