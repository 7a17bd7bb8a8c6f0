"""All that a game can come across, each as one bit, so that what a game has seen is one whole number."""

from collections.abc import Hashable

from lonehand.play.cursor import Cursor
from lonehand.story.expression import Expression
from lonehand.story.steps import Deed, Text
from lonehand.story.story import Story
from lonehand.story.text import wording


class Marks:
    """A step's bit is its number. Those of challenges, deeds and paragraphs follow as they are met."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.indexes: dict[Hashable, int] = {}
        self.words: dict[int, int] = {}
        """How many each paragraph has, by its index."""

    def __len__(self) -> int:
        return len(self.story.steps) + len(self.indexes)

    def index(self, key: Hashable) -> int:
        return self.indexes.setdefault(key, len(self))

    def passing(self, cursor: Cursor) -> tuple[int, list[Expression]]:
        """The marks of the cursor's point, and any conditions that they depend on."""
        number, stage, which, _ = cursor.point
        step = self.story.steps[number]
        marks = 1 << number | (1 << self.story.scenes[step.scene] if step.scene else 0)
        effect = step.effects[which] if stage == "effect" else None
        if isinstance(effect, Deed):
            marks |= 1 << self.index(("deed", effect.name))
        tests: list[Expression] = []
        for order, (entries, _, condition) in enumerate(
            effect.paragraphs if isinstance(effect, Text) else ()
        ):
            if condition is not None:
                tests.append(condition)
            if cursor.holds(condition):
                index = self.index(("paragraph", number, which, order))
                if index not in self.words:
                    self.words[index] = len(wording(entries[0]).split())
                marks |= 1 << index
        return marks, tests
