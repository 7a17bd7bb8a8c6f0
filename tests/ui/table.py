"""A saved hero at an adventure, played by typed lines, and a house to walk about in."""

from lonehand.career.hall import Hall
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import ready_made_hero
from lonehand.saves.storage import Memory
from lonehand.ui.flows.dialogue import Dialogue
from lonehand.ui.flows.sitting import Sitting
from tests.ui.shell import Shell

HOUSE = """
title: House
vars: {clock: {start: 0, min: 0, max: 999}}
scenes:
  hall:
    title: The hall
    text: A cold hall.
    choices:
      - {say: Ring the bell, once: true, text: Nobody comes.}
      - {say: Upstairs, set: {clock: clock + 1}, go: landing}
      - {say: Cellar, go: cellar}
  landing:
    title: The landing
    text: [A long landing., {cycle: [A board creaks., A door bangs.]}]
    choices:
      - {say: Attic, set: {clock: clock + 1}, go: attic}
      - {say: Downstairs, set: {clock: clock + 1}, go: hall}
  attic:
    title: The dusty attic
    text: Trunks.
    choices:
      - {say: Open a trunk, text: Moths.}
      - {say: Climb down, set: {clock: clock + 1}, go: landing}
  cellar:
    title: The cellar
    choices: [{say: Drink, go: away}, {say: Up, go: hall}]
  away: {end: win}
"""
TOUR = ("Upstairs", "Attic", "Climb down", "Downstairs")
"""It ends in the hall, with the clock at 4."""


class Table:
    def __init__(self, folder, text, hero="Mara", seed=1):
        self.shell, self.hall, self.seed = Shell(folder), Hall(Memory()), seed
        self.name, self.career = self.hall.enrol(ready_made_hero(hero)).hero.name, None
        self.sit(text)

    def sit(self, text):
        if self.career:
            self.career.close()
        self.career = self.hall.open(self.name)
        story = read_adventure(self.shell.story(text, "house"))
        self.dialogue = Dialogue(Sitting(self.career, story, seed=self.seed).play())

    def type(self, *lines):
        for each in lines:
            page = self.dialogue.type(each)
            assert not page.again, page.lines
        return [each.text for each in page.lines]

    @property
    def run(self):
        return self.career.run

    @property
    def where(self):
        return self.run.scene, self.run.slot(("var", "clock"))

    @property
    def journal(self):
        return [each.text for each in self.career.journal.entries()]

    @property
    def entries(self):
        return self.dialogue.page.prompt.offer.entries

    @property
    def places(self):
        self.type("/go")
        found = {each.label: each.mark for each in self.entries if each.locked is None}
        self.type("/back")
        return found
