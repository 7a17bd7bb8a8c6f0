"""All that a game can come across, each as one bit, so that what a game has seen is one whole number."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from lonehand.play.events import DeedDone, Pieced, Told, Varied
from lonehand.play.lowering.nodes import Command, Node, Report
from lonehand.story.expression import Apply, Constant, Expression
from lonehand.story.story import Story


class Marks:
    """A step's bit is its number. Those of challenges, deeds and paragraphs follow as they are met."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.indexes: dict[Hashable, int] = {}
        self._lengths: dict[int, int] = defaultdict(int)
        """For each power of two, the paragraphs whose count of words has that bit."""

    def of(self, key: Hashable) -> int:
        return 1 << self.indexes.setdefault(key, len(self.story.steps) + len(self.indexes))

    def earned(self, node: Node, command: Command) -> Iterator[tuple[int, Report | None]]:
        for number in (node.point.step, command.target.step):
            scene = self.story.steps[number].scene
            yield 1 << number | (0 if scene is None else 1 << self.story.scenes[scene]), None
        for order, report in enumerate(command.reports):
            if report.event is DeedDone:
                yield self.of(("deed", *report.fields)), report
            elif report.event in (Told, Varied, Pieced):
                mark = self.of(("paragraph", node.point.step, node.point.which, order))
                words = len(_wording(report.expressions[0]).split())
                for bit in range(words.bit_length()):
                    self._lengths[1 << bit] |= mark * (words >> bit & 1)
                yield mark, report

    def words(self, seen: int) -> int:
        return sum(length * (seen & marks).bit_count() for length, marks in self._lengths.items())


def _wording(text: Expression) -> str:
    """Of a paragraph that varies, the first entry's. Each thing that is filled in counts as a word."""
    if isinstance(text, Apply) and text.operator in ("list", "fill"):
        return "".join(map(_wording, text.operands[: 1 if text.operator == "list" else None]))
    return str(text.value) if isinstance(text, Constant) else "…"
