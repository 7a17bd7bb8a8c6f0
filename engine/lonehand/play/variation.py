"""Which entry a paragraph that varies shows. No rule reads it, and it uses up no dice."""

from collections.abc import Callable, Iterable, Iterator

from lonehand.play.dice import scatter
from lonehand.play.events import Pieced, Pieces, Varied
from lonehand.play.notes import Note
from lonehand.story.expression import OPERATORS
from lonehand.story.steps import Text, children
from lonehand.story.story import Story
from lonehand.story.text import Paragraph, wording


def picked(story: Story, seed: int, paragraph: Varied | Pieced, shown: Callable[[Note], int]) -> str:
    """Its words. `shown` is asked, of each varied text on the way, how often that has come before."""

    def pick(text: Varied) -> str:
        return words(_entry(story, seed, text, shown(("shown", text.step, text.number))))

    def words(text: str | Pieces) -> str:
        if not isinstance(text, tuple):
            return text
        if text[0] == "vary":
            return pick(Varied(text[1], text[4:], *text[2:4]))
        return str(OPERATORS[text[0]](*map(words, text[1:])))

    return pick(paragraph) if isinstance(paragraph, Varied) else words(paragraph.pieces)


def _entry(story: Story, seed: int, paragraph: Varied, shown: int) -> str | Pieces:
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
    if isinstance(paragraph.step, str):
        return paragraph.step, paragraph.number
    scene = story.steps[paragraph.step].scene
    roots = (*story.anytime, *story.triggers) if scene is None else (story.scenes[scene],)
    earlier: list[list[str]] = []
    for step, each in _shuffles(story, roots):
        words = [wording(entry) for entry in each.entries]
        if (step, each.number) == (paragraph.step, paragraph.number):
            return (scene, scatter(*words), earlier.count(words)) if earlier else (scene,)
        earlier.append(words)
    return scene, paragraph.step, paragraph.number


def _shuffles(story: Story, steps: Iterable[int]) -> Iterator[tuple[int, Paragraph]]:
    """Those written in the steps and in all that they hold, each after its step."""
    for step in steps:
        for text in story.steps[step].effects:
            if isinstance(text, Text):
                yield from (
                    (step, each) for each in text.paragraphs if each.varies == "shuffle" and not each.owner
                )
        yield from _shuffles(story, children(story.steps[step].way))
