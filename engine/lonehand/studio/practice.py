"""The game beside the text: the page's own `Tab`, with an author's sitting in place of the hall."""

import json
import pickle
from base64 import b64decode
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from lonehand.display.lines import Line, bare, emphasised, tidy
from lonehand.display.menus import entry
from lonehand.display.prompts import Flow, choose
from lonehand.parsing.source import decode
from lonehand.reader.adventure.exported import picture_addresses
from lonehand.reader.adventure.folder import adventure_files, on_disk
from lonehand.reader.content import default_heroes
from lonehand.rules.hero import Hero
from lonehand.story.expression import Slot, Value
from lonehand.story.text import wording
from lonehand.studio.books import main_of
from lonehand.studio.calls import Data, Refused, place_data
from lonehand.studio.passages import locate
from lonehand.studio.sitting import AuthorsSitting, Way
from lonehand.ui.web.host import Site
from lonehand.ui.web.tab import Tab
from lonehand.workbench.adventures import Adventure, load
from lonehand.workbench.export_look import style_sheet
from lonehand.workbench.recorder import record
from lonehand.workbench.watching import is_recast

HOW = (
    "Press a choice to pick it, or type its number. This is practice: it follows your edits, and saves "
    "nothing. Press any passage to go to where it is written."
)


class NoBrowser:
    """It stores nothing, so a practice game cannot touch a real hero on the same host."""

    folder, forgetful = "", False

    def names(self) -> list[str]:
        return []

    def put(self, name: str, text: str | None) -> bool:
        return True

    def _nothing(self, *_: object, **__: object) -> None:
        pass

    get = fetch = download = use_pictures = keep_pictures = _nothing


class Practice(Tab):
    """Each method that changes the game gives its `state`."""

    def __init__(self, book: Path, scene: str = "", seed: int | None = None) -> None:
        """Raises `Unreadable`."""
        super().__init__(Site(NoBrowser(), []), seed)
        self.controls = self.controls._replace(how=HOW, how_to_read=HOW)
        self.book, self.written = book, load(main_of(book))
        self._set_out(scene, default_heroes(self.written.story)[0])

    def take_up(self) -> Data:
        """Raises `Unreadable`, and then the game goes on in the story as it was."""
        self.written = load(main_of(self.book))
        story = self.adventure.story
        if is_recast(self.sitting, story) or self.sitting.hero.rules not in story.rules:
            return self.start(self.scene, self.sitting.hero.name)
        self.sitting.take_up(story)
        return self.state(self.enter())

    def start(self, scene: str, hero: str) -> Data:
        """With no `scene`, from the story's own start."""
        heroes = default_heroes(self.written.story)
        self._set_out(scene, next((each for each in heroes if each.name == hero), heroes[0]))
        return self.state(self.enter())

    def follow(self, way: str) -> Data:
        """Play a game that `examiner.py` has pickled."""
        self._set_out("", *pickle.loads(b64decode(way)))
        return self.state(self.enter())

    def answer(self, how: str, *given: object) -> Data:
        """`how` is one of the methods that the page calls on any `Tab`."""
        return self.state(getattr(self, how)(*given))

    def set_value(self, name: str, value: Value) -> Data:
        self.sitting.set_value(name, value)
        return self.state(self.enter())

    def force(self, outcome: str) -> None:
        self.sitting.forced = outcome

    def playthrough(self) -> Data:
        """The game so far, as a new file for the book."""
        adventure, run = self.sitting.recording(self.adventure)
        name = "".join(letter if letter.isalnum() else "-" for letter in run.scene[:40])
        paths = (self.book / f"{name}{f'-{number}' * (number > 1)}.play.yaml" for number in count(1))
        path = next(path for path in paths if not path.exists())
        record(path, adventure, run.hero, run.turns)
        text = path.read_text("utf-8")
        path.unlink()  # The page holds the book, and sends each worker its files.
        return {"file": path.name, "text": text}

    def locate(self, shown: str, page: int) -> Data:
        """Where some words of this page of the game are written."""
        story, steps = self.sitting.story, self._reached.get(page, [])
        # A choice's words are written in the scene that was left for it.
        scenes = [story.scenes[scene] for step in steps if (scene := story.steps[step].scene)]
        paths = adventure_files(self.written.path)
        texts = {str(path): decode(path.read_bytes(), "replace") for path in paths}
        likely = [story.steps[step].place for step in dict.fromkeys([*steps, *scenes])]
        if place := locate(shown, texts, likely):
            return place_data(place, self.book)
        raise Refused("Those words are Lonehand's own.")

    @property
    def adventure(self) -> Adventure:
        """As the author has asked for it to start."""
        written = self.written
        return written.from_scene(self.scene) if self.scene in written.story.scenes else written

    def enter(self, *news: Line, typed: str = "") -> str:
        """The game where it stands, on a fresh leaf."""
        self._reached: dict[int, list[int]] = {}
        """The steps of each page, the latest first."""
        self._begin(self._flow())
        return self._json(list(self.dialogue.page.lines), "leaf")

    def state(self, page: str) -> Data:
        story, sitting, run = self.written.story, self.sitting, self.sitting.run
        here = [run.position.point.step] if run else []
        steps = [step for step in (*sitting.reached[::-1], *here) if step < len(sitting.story.steps)]
        self._reached[self.dialogue.page.number], sitting.reached = steps, []
        keys = {each.picture for each in self.dialogue.page.lines if each.kind == "picture"}
        pictures = picture_addresses(story, on_disk(self.written.path), keys) if keys else iter(())
        return {
            "page": json.loads(page) | {"look": 0},
            "pictures": {key: address.decode() for key, address in pictures},
            "look": style_sheet([story.look]),
            "title": story.title,
            "scenes": [
                {"id": id, "title": bare(emphasised(tidy(wording(step.title))))}
                | place_data(step.place, self.book)
                for id, number in story.scenes.items()
                if (step := story.steps[number]) and not (id == story.death and story.built_in_death)
            ],
            "from": self.adventure.scene or "",
            "scene": run and run.scene,
            "heroes": [hero.name for hero in default_heroes(story) if not hero.is_reader],
            "hero": sitting.hero.name,
            "forced": sitting.forced,
            "values": list(self._values()),
        }

    def _set_out(self, scene: str, hero: Hero, way: Way | None = None) -> None:
        self.scene = scene
        self.sitting = AuthorsSitting(hero, self.adventure.story, self.seed, way)

    def _flow(self) -> Flow[None]:
        while True:
            yield from self.sitting.play()
            yield from choose(self.sitting.meanwhile, [entry("Start again")])
            self._set_out(self.scene, self.sitting.hero)

    def _values(self) -> Iterator[Data]:
        if run := self.sitting.run:
            for name, variable in run.story.variables.items():
                value, texts = run.slot(Slot("var", name)), () if variable.free else variable.texts
                yield {
                    "name": name,
                    "value": value,
                    "min": variable.least,
                    "max": variable.most,
                    "texts": texts,
                }
            for id, item in run.story.items.items():
                held = run.slot(Slot("item", id))
                value = held if item.stack > 1 else bool(held)
                yield {
                    "name": id,
                    "item": item.name,
                    "value": value,
                    "min": 0,
                    "max": item.stack,
                    "texts": (),
                }
