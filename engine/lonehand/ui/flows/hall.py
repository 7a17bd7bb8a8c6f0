"""The hall's first menu: continue, pick, create or import a hero, and look back on what has been found."""

from functools import partial

from lonehand.career.hall import Hall
from lonehand.display.lines import line
from lonehand.display.menus import Entry, Offer, entry
from lonehand.display.prompts import Flow, Prompt, choose, retraceable, with_pages
from lonehand.saves.record import Record
from lonehand.ui.flows.arrivals import conflicted_copies, deleted_heroes, import_hero
from lonehand.ui.flows.endings import endings_page
from lonehand.ui.flows.hero_menu import HeroMenu
from lonehand.ui.flows.heroes import Created, create_hero, enrol, names_taken, pick_hero
from lonehand.ui.flows.host import Host
from lonehand.ui.flows.library import Library
from lonehand.ui.words.errors import MISHAPS, mishap, notices
from lonehand.ui.words.guidance import manual
from lonehand.ui.words.heroes import due, summary, whereabouts
from lonehand.ui.words.sheet import sheet

WELCOME = "Solo adventures, played by real tabletop rules. One hero can grow through them all."


class HallFlow:
    """One visit to the hall. Its `flow` goes on until the player quits."""

    def __init__(self, hall: Hall, host: Host, seed: int | None = None) -> None:
        self.hall, self.host, self.seed = hall, host, seed
        self.library = Library(hall, host)

    def flow(self) -> Flow[None]:
        yield line("banner", "Lonehand")
        yield line("prose", WELCOME)
        try:
            while True:
                yield from with_pages(self._door(), {"help": manual})
        except MISHAPS as error:
            yield from mishap(error)

    def _door(self) -> Flow[None]:
        hall = self.hall
        entries = [self._continue_entry(last)] if (last := hall.last_played()) else []
        entries += [entry("Pick a hero", self._pick), entry("Create a hero", self._create)]
        entries += [entry("Endings found", self._endings), entry("Import a hero", self._import)]
        entries += self.host.errands(hall)
        everyone = hall.everyone()
        if any(each.resting and not each.removed for each in everyone):
            entries.append(entry("Heroes at rest", self._resting))
        if any(each.removed for each in everyone):
            entries.append(entry("Deleted heroes", self._deleted))
        if hall.conflicts.files():
            entries.append(entry("Conflicted copies", self._conflicts, "left by a sync tool"))
        yield from notices(hall.notices())
        action = (yield Prompt("The hall", Offer(tuple(entries), 0), door=True)).entry.value
        try:
            yield from action()
        except MISHAPS as error:
            yield from mishap(error)

    def _continue_entry(self, last: Record) -> Entry:
        label = f"Continue as {last.hero.name}"
        if last.under_way:
            return entry(label, partial(self._resume, last), whereabouts(last))
        suggested = self.library.suggested(last)
        hint = f"next: {suggested.title}{due(last)}" if suggested else whereabouts(last)
        return entry(label, partial(self._with, last), hint)

    def _resume(self, record: Record) -> Flow[None]:
        yield from HeroMenu(self.library, record, self.seed).resume()

    def _with(self, record: Record | None) -> Flow[None]:
        if record:
            yield from HeroMenu(self.library, record, self.seed).flow()

    def _pick(self) -> Flow[None]:
        picked = yield from pick_hero(self.hall, self.library.rules(), counts=self.host.tag_counts)
        if isinstance(picked, Created):
            picked = yield from enrol(self.hall, picked.hero)
        yield from self._with(picked)

    def _create(self) -> Flow[None]:
        create = partial(create_hero, names_taken(self.hall), self.library.rules(), self.host.tag_counts)
        if hero := (yield from retraceable(create)):
            yield from self._with((yield from enrol(self.hall, hero)))

    def _import(self) -> Flow[None]:
        if file := (yield from self.host.fetch()):
            yield from self._with((yield from import_hero(self.hall, self.library.rules(), *file)))

    def _conflicts(self) -> Flow[None]:
        yield from self._with((yield from conflicted_copies(self.hall, self.library.rules())))

    def _deleted(self) -> Flow[None]:
        yield from self._with((yield from deleted_heroes(self.hall)))

    def _resting(self) -> Flow[None]:
        entries = [entry(each.hero.name, each, summary(each)) for each in self.hall.resting()]
        if not entries:
            yield line("notice", "There is no hero at rest any more.")
        elif record := (yield from retraceable(partial(choose, "Heroes at rest", entries))):
            yield from sheet(record.hero)
            yield from self._with(record)

    def _endings(self) -> Flow[None]:
        yield from endings_page(self.hall, self.library.bundled(), self.library.story)
