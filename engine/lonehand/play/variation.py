"""Which entry a paragraph that varies shows. No rule reads it, and it uses up no dice."""

from lonehand.play.dice import scatter
from lonehand.play.events import Varied
from lonehand.story.story import Story


def vary(story: Story, seed: int, paragraph: Varied, shown: int) -> str:
    """A shuffle deals every entry once before any comes again.."""
    entries = paragraph.entries
    deal, index = divmod(shown, len(entries))
    if paragraph.varies == "sequence":
        return entries[min(shown, len(entries) - 1)]
    if paragraph.varies == "cycle":
        return entries[index]
    scene = story.steps[paragraph.step].scene
    deck = sorted(range(len(entries)), key=lambda card: scatter(seed, scene, deal, card))
    return entries[deck[index]]
