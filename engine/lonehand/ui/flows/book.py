"""A story with no rules, from its cover: beginning, continuing, and copies of the reader's place."""

from functools import partial

from lonehand.career.readers import doubtful, free_name, reader_of, reads, ready_reader
from lonehand.display.lines import bare, emphasised, line
from lonehand.display.menus import Entry, Offer, entry
from lonehand.display.prompts import Command, Flow, Prompt, as_book, choose, retraceable, with_pages
from lonehand.parsing.problems import Unreadable
from lonehand.saves.record import Known, Record
from lonehand.story.story import Story
from lonehand.ui.flows.downloads import export_hero
from lonehand.ui.flows.endings import found_by
from lonehand.ui.flows.library import Library
from lonehand.ui.flows.sitting import Sitting
from lonehand.ui.words.errors import MISHAPS, mishap, notices


class Book:
    def __init__(self, library: Library, story: Story, source: str, seed: int | None) -> None:
        self.library, self.hall, self.host = library, library.hall, library.host
        self.story, self.source, self.seed = story, source, seed
        self.known = Known(story.id, story.title, source)

    def cover(self, *, door: bool = False) -> Flow[None]:
        """With `door` it is the first menu that there is, so it has no way back."""
        return as_book(with_pages(self._cover(door), {"help": list}))

    def read(self, commands: tuple[str, ...] = (), *, again: bool = False) -> Flow[None]:
        """Begin or continue."""
        if self.source not in self.host.bundled():
            self.hall.remember(self.story, self.source)
        record = self._reader()
        if record and (before := doubtful(record, self.known)):
            question = f'You have read "{before.title}", which is no longer here. Is this the same story?'
            if (same := (yield from _sure(question))) is None:
                return
            record = record if same else None
        with self.hall.open(ready_reader(self.hall, self.story, record)) as career:
            if again:
                career.abandon()
            sitting = Sitting(career, self.story, source=self.source, seed=self.seed, commands=commands)
            yield from sitting.play()

    def _reader(self) -> Record | None:
        return reader_of(self.hall, self.known, self.library.story)

    def _cover(self, door: bool) -> Flow[None]:
        while True:
            offer = Offer(tuple(self._entries(self._reader())), 0)
            yield from notices(self.hall.notices())
            given = yield (
                Prompt("", offer, door=True) if door else Prompt(self.story.title, offer, commands=("back",))
            )
            if isinstance(given, Command):
                return
            try:
                yield from given.entry.value()
            except MISHAPS as error:
                yield from mishap(error)

    def _entries(self, record: Record | None) -> list[Entry]:
        read, on = partial(self.read, ("cover",)), record and record.under_way
        if not on:
            entries = [entry("Begin", read)]
        elif on.dead:
            entries = [entry("Read again", partial(read, again=True)), entry("Turn to the last page", read)]
        else:
            entries = [entry("Continue", read, bare(emphasised(on.scene))), entry("Begin again", self._again)]
        if record and record.chronicles:
            entries.append(entry("Endings found", self._endings))
        if record:
            entries.append(entry("Save a copy", self._save))
        return [*entries, entry("Load a copy", self._load)]

    def _again(self) -> Flow[None]:
        if (yield from _sure("Begin again? You lose your place, and keep the endings that you have found.")):
            yield from self.read(("cover",), again=True)

    def _endings(self) -> Flow[None]:
        if record := self._reader():
            yield line("banner", self.story.title)
            yield from found_by(record, self.story)

    def _save(self) -> Flow[None]:
        if record := self._reader():
            yield from export_hero(self.hall, self.host, record)

    def _load(self) -> Flow[None]:
        if not (file := (yield from self.host.fetch(hero=False))):
            return
        try:
            save = self.hall.read(*file)
        except Unreadable:
            save = None
        if not save or not reads(save.record, self.known):
            yield line("problem", f"{file[1]} is not a copy of a place in {self.story.title}.")
            return
        here = self._reader()
        if not here or (yield from _sure("Load it? Its place, journal and endings replace those here.")):
            self.hall.add(save, free_name(self.hall, self.story, here), here)
            yield line("notice", "The copy is loaded.")


def _sure(question: str) -> Flow[bool | None]:
    return retraceable(partial(choose, question, [entry("No", False), entry("Yes", True)], lasting=True))
