"""Which entry a paragraph that varies shows. No rule reads it, and it uses up no dice."""

from collections.abc import Iterable, Iterator

from lonehand.play.dice import scatter
from lonehand.play.events import Varied
from lonehand.story.steps import Text, children
from lonehand.story.story import Story
from lonehand.story.text import Paragraph, wording


def vary(story: Story, seed: int, paragraph: Varied, shown: int) -> str:
    """A shuffle deals every entry once before any comes again."""
    entries = paragraph.entries
    deal, index = divmod(shown, len(entries))
    if paragraph.varies == "sequence":
        return entries[min(shown, len(entries) - 1)]
    if paragraph.varies == "cycle":
        return entries[index]
    name = _name(story, paragraph)
    deck = sorted(range(len(entries)), key=lambda card: scatter(seed, *name, deal, card))
    return entries[deck[index]]


def _name(story: Story, paragraph: Varied) -> tuple[object, ...]:
    """What sets a shuffle apart from all others. It holds no step's number, which any edit can change.

    A scene's first goes by the scene alone. The rest add their words, and how many before them have the same.
    """
    scene = story.steps[paragraph.step].scene
    roots = (*story.anytime, *story.triggers) if scene is None else (story.scenes[scene],)
    earlier: list[list[str]] = []
    for step, number, each in _shuffles(story, roots):
        words = [wording(entry) for entry in each.entries]
        if (step, number) == (paragraph.step, paragraph.number):
            return (scene, scatter(*words), earlier.count(words)) if earlier else (scene,)
        earlier.append(words)
    return scene, paragraph.step, paragraph.number


def _shuffles(story: Story, steps: Iterable[int]) -> Iterator[tuple[int, int, Paragraph]]:
    """Those in the steps and in all that they hold, each after its step and its `Varied.number`."""
    for step in steps:
        for text in story.steps[step].effects:
            if isinstance(text, Text):
                varying = enumerate(each for each in text.paragraphs if each.varies)
                yield from ((step, number, each) for number, each in varying if each.varies == "shuffle")
        yield from _shuffles(story, children(story.steps[step].way))
