"""Small stories written in place, and a player for them."""

import tempfile
import textwrap
from pathlib import Path

from lonehand.display.menus import match
from lonehand.play.dice import ScriptedDice
from lonehand.play.events import Told
from lonehand.play.moments import Question
from lonehand.play.run import Run
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.heroes import read_hero
from lonehand.ui.words.play import offer

EXAMPLES = Path(__file__).parent.parent / "examples"
MARA = read_hero(EXAMPLES / "heroes/mara.yaml")
"""Finesse 3, Fortitude 2, Force 4, Etiquette 2, Insight 4, and 5 Health."""
BRAM = read_hero(EXAMPLES / "heroes/bram.yaml")
"""Strength 10, Agility 8, Mind 7, Personality 7, and 10 Health."""


def story(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "story.yaml")
        path.write_text("title: Test\n" + textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return read_adventure(path)


class Player:
    def __init__(self, text, hero=BRAM, dice=(), picks=()):
        self.dice = ScriptedDice()
        self.dice.faces += dice
        self.dice.picks += picks
        self.run = Run(story(text), hero, self.dice)
        self.run.begin()

    def choose(self, *labels, dice=()):
        self.dice.faces += dice
        for label in labels:
            moment = self.run.moment
            asked = isinstance(moment, Question)
            self.run.answer(
                moment.reply_to(label) if asked else match(offer(self.run, chances=False), label).entry.value
            )
        return self

    @property
    def said(self):
        return [event.text for event in self.run.events if isinstance(event, Told)]

    @property
    def labels(self):
        return [entry.label for entry in offer(self.run, chances=False).entries if entry.locked is None]
