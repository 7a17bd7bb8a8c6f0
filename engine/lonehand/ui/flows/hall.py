"""The hall's first menu: continue, pick, create or import a hero, and look back on what has been found."""

from collections.abc import Collection
from functools import partial

from lonehand.career.hall import Hall
from lonehand.career.readers import reads
from lonehand.display.lines import line
from lonehand.display.menus import Entry, Offer, entry
from lonehand.display.prompts import Flow, Prompt, as_book, choose, retraceable, with_pages
from lonehand.reader.adventure.story import Heading
from lonehand.saves.record import Known, Record
from lonehand.ui.flows.arrivals import conflicted_copies, deleted_heroes, import_hero
from lonehand.ui.flows.book import Book
from lonehand.ui.flows.endings import endings_page
from lonehand.ui.flows.hero_menu import HeroMenu
from lonehand.ui.flows.heroes import Created, create_hero, enrol, names_taken, pick_hero, visitors_rules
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

    @property
    def adventures(self) -> Collection[Heading]:
        return self.host.bundled().values()

    def flow(self) -> Flow[None]:
        """A site that has only stories with no rules has a shelf of them instead, or the cover of its one."""
        yield line("banner", "Lonehand")
        yield line("prose", WELCOME)
        try:
            while any(each.has_rules for each in self.adventures):
                yield from with_pages(self._door(), {"help": manual})
            books = self.library.books()
            while len(books) > 1:
                yield from as_book(
                    with_pages(
                        self._ask("Which will you read?", list(map(self._book_entry, books))), {"help": list}
                    )
                )
            yield from self._read(books[0], door=True)
        except MISHAPS as error:
            yield from mishap(error)

    def _door(self) -> Flow[None]:
        hall = self.hall
        last = hall.last_played()
        entries = [self._continue_entry(last)] if last and not last.hero.is_reader else []
        entries.append(entry("Pick a hero", self._pick))
        entries += [entry("Create a hero", self._create)] if visitors_rules(self.adventures) else []
        for book in self.library.books():
            entries.insert(0 if last and reads(last, book) else len(entries), self._book_entry(book))
        entries += [entry("Endings found", self._endings), entry("Import a hero", self._import)]
        entries += self.host.errands(hall)
        everyone = hall.everyone()
        if any(each.resting and not each.removed for each in everyone):
            entries.append(entry("Heroes at rest", self._resting))
        if any(each.removed for each in everyone):
            entries.append(entry("Deleted heroes", self._deleted))
        if hall.conflicts.files():
            entries.append(entry("Conflicted copies", self._conflicts, "left by a sync tool"))
        yield from self._ask("The hall", entries)

    def _ask(self, question: str, entries: list[Entry]) -> Flow[None]:
        yield from notices(self.hall.notices())
        action = (yield Prompt(question, Offer(tuple(entries), 0), door=True)).entry.value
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

    def _book_entry(self, book: Known) -> Entry:
        heading = self.host.bundled().get(book.source)
        return entry(
            f"Read {book.title}", partial(self._read, book), heading.summary if heading else book.source
        )

    def _read(self, book: Known, *, door: bool = False) -> Flow[None]:
        story, source = self.library.find(book)
        if story.has_rules:
            yield line("notice", f"{story.title} has rules now, so pick a hero for it.")
        else:
            yield from Book(self.library, story, source, self.seed).cover(door=door)

    def _resume(self, record: Record) -> Flow[None]:
        yield from HeroMenu(self.library, record, self.seed).resume()

    def _with(self, record: Record | None) -> Flow[None]:
        if record and not record.hero.is_reader:
            yield from HeroMenu(self.library, record, self.seed).flow()

    def _pick(self) -> Flow[None]:
        picked = yield from pick_hero(self.hall, self.adventures, counts=self.host.tag_counts)
        if isinstance(picked, Created):
            picked = yield from enrol(self.hall, picked.hero)
        yield from self._with(picked)

    def _create(self) -> Flow[None]:
        rules = visitors_rules(self.adventures)
        create = partial(create_hero, names_taken(self.hall), rules, self.host.tag_counts)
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
