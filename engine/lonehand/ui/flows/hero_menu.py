"""One hero's own menu: where they will go, and what can be done with their save."""

from collections.abc import Callable, Iterator
from functools import partial

from lonehand.career.admission import may_play, objection
from lonehand.career.chronicles import is_on, met_by
from lonehand.career.hall import Hall
from lonehand.display.lines import Line, line
from lonehand.display.menus import Entry, Offer, entry
from lonehand.display.prompts import Command, Flow, Prompt, choose, retraceable, with_pages
from lonehand.parsing.problems import Unreadable
from lonehand.reader.adventure.story import Heading
from lonehand.saves.errors import Changed, NameTaken, NoVisitors
from lonehand.saves.record import Known, Record
from lonehand.story.story import Story
from lonehand.ui.flows.advancement import advancement
from lonehand.ui.flows.book import Book
from lonehand.ui.flows.deeds import with_deeds_in_words
from lonehand.ui.flows.downloads import export_hero, write_out_journal
from lonehand.ui.flows.heroes import IRON, ask_name, pick_for, saved
from lonehand.ui.flows.host import Host
from lonehand.ui.flows.library import Library
from lonehand.ui.flows.notes import take_note
from lonehand.ui.flows.sitting import Sitting
from lonehand.ui.words import heroes as words
from lonehand.ui.words.errors import MISHAPS, mishap, notices
from lonehand.ui.words.journal import journal_page
from lonehand.ui.words.sheet import sheet

Action = Callable[[], Flow[bool]]
"""What an entry does. True keeps the player at the menu."""


class HeroMenu:
    """`record` is the hero as the player last saw them. A ready-made one is saved only on setting out."""

    def __init__(self, library: Library, record: Record, seed: int | None) -> None:
        self.library, self.hall, self.host = library, library.hall, library.host
        self.record, self.seed = record, seed

    def flow(self) -> Flow[None]:
        """It ends when the hero is no longer living, or no longer at rest, as they were at first."""
        resting, staying = self.record.resting, True
        while staying:
            yield from self._catch_up()
            if self._is_gone() or self.record.resting != resting:
                return
            yield from notices(self.hall.notices())
            action = yield from with_pages(self._ask(), {"sheet": self._sheet, "journal": self._journal})
            try:
                staying = bool(action and (yield from action()))
            except Changed as change:
                self.record = change.now or self.record._replace(removed="deleted")
                yield from mishap(change)
            except MISHAPS as error:
                yield from mishap(error)

    def resume(self) -> Flow[bool]:
        """Continue the adventure that the player was shown, from wherever the hero now stands in it."""
        shown = self.record.under_way
        yield from self._catch_up()
        on = self.record.under_way
        if self._is_gone() or not self.record.living:
            return False
        if not (on and shown and on.id == shown.id):
            return True
        try:
            story, source = self.library.find(on.adventure)
        except Unreadable as error:
            yield from mishap(error)
        else:
            return (yield from self._sit(story, source))
        moved = " If it has moved, pick the hero and open it by its path." if self.host.paths else ""
        yield line("notice", f"{on.title} cannot be opened here. The place in it is kept.{moved}")
        return False

    def _catch_up(self) -> Iterator[Line]:
        before, now = self.record, self.hall.current(self.record)
        if now != before and not self._is_gone():
            self.record = now or before._replace(removed="deleted")
            yield line("notice", words.changed_elsewhere(before, now))

    def _is_gone(self) -> bool:
        return self.record.removed is not None

    def _check(self) -> None:
        if (now := self.hall.current(self.record)) != self.record:
            raise Changed(self.record, now)

    def _ask(self) -> Flow[Action | None]:
        record, name, default = self.record, self.record.hero.name, 0
        if record.resting:
            question, entries = f"{name}, at rest", [entry("Leave them")]
        else:
            question, entries = f"Where will {name} go?", []
            for each, suggested in self._adventures():
                default = len(entries) if suggested else default
                entries.append(each)
            if record.hero.gains() and not record.under_way:
                entries.append(entry("Take an advancement", self._advance))
        if record.key:
            entries += [
                entry("Export the hero", partial(self._hand_over, export_hero), "to play elsewhere"),
                entry("Write out the journal", partial(self._hand_over, write_out_journal), "as Markdown"),
                entry("Rename the hero", self._rename),
                entry("Delete the hero", self._delete),
            ]
        if record.living and record.key and not record.hero.iron:
            entries.append(entry("Make the hero iron", self._make_iron, IRON))
        commands = ("back", "note") if record.living else ("back",)
        prompt = Prompt(question, Offer(tuple(entries), default), commands=commands)
        given = yield prompt
        if given == Command("note"):
            return partial(self._note, prompt)
        return None if isinstance(given, Command) else given.entry.value

    def _adventures(self) -> Iterator[tuple[Entry, bool]]:
        """Each entry, and whether it is the one to suggest."""
        record, on = self.record, self.record.under_way
        suggested = None if on else self.library.suggested(record)
        if on:
            yield entry(f"Continue {on.title}", self.resume, words.whereabouts(record)), False
        for source, each in self.host.bundled().items():
            if may_play(each, record) and not is_on(record, Known(each.id, each.title, source)):
                hint = self._hint(each, suggested)
                yield entry(each.title, partial(self._open, source), hint), each == suggested
        if self.host.paths:
            books = self.library.books()
            for known in self.hall.adventures():
                if not is_on(record, known) and known not in books:
                    yield entry(known.title, partial(self._remembered, known.source), known.source), False
            yield entry("Open an adventure by its path", self._by_path), False

    def _hint(self, adventure: Heading, suggested: Heading | None) -> str:
        if adventure == suggested:
            return f"suggested. {adventure.summary}"
        return "survived" if adventure.id in self.record.finished else ""

    def _sheet(self) -> list[Line]:
        return self._page(lambda now: sheet(with_deeds_in_words(now, self.library.story)))

    def _journal(self) -> list[Line]:
        return self._page(
            lambda now: journal_page(now.hero.name, self.hall.journal(now).entries() if now.key else ())
        )

    def _page(self, make: Callable[[Record], list[Line]]) -> list[Line]:
        """It leaves `record` alone, since the menu that the player goes back to is still the old one."""
        try:
            now = self.hall.current(self.record)
            page = make(now) if now else []
        except MISHAPS as error:
            return mishap(error)
        news = [] if now == self.record else [line("notice", words.changed_elsewhere(self.record, now))]
        return [*page[:1], *news, *notices(self.hall.notices()), *page[1:]]

    def _open(self, source: str) -> Flow[bool]:
        return self._sit(self.host.load(source), source)

    def _remembered(self, source: str) -> Flow[bool]:
        try:
            story = self.host.load(source)
        except Unreadable as error:
            yield from mishap(error)
            if (yield from choose("Take it off the list?", [entry("No", False), entry("Yes", True)])):
                self.hall.forget(source)
            return True
        return (yield from self._sit(story, source))

    def _by_path(self) -> Flow[bool]:
        typed = yield Prompt("Type the path of an adventure's file or folder.", path=True, commands=("back",))
        if isinstance(typed, Command):
            return True
        return (yield from self._open(self.host.locate(typed)))

    def _sit(self, story: Story, source: str) -> Flow[bool]:
        if not story.has_rules:
            yield from Book(self.library, story, source, self.seed).read(("hall",))
            return False
        if source not in self.host.bundled():
            self.hall.remember(story, source)
        self._check()
        refusal = objection(story, self.record.hero, met_by(self.record))
        if isinstance(refusal, NoVisitors):
            # The hall does not list the own heroes of an adventure that is opened by its path.
            yield from notices([refusal])
            self.record = saved(self.hall, (yield from pick_for(self.hall, story)))
        elif refusal:
            raise refusal
        if not self.record.key:
            self.record = self.hall.enrol(self.record.hero)
        with self.hall.open(self.record) as career:
            sitting = Sitting(
                career,
                story,
                source=source,
                seed=self.seed,
                hall=self.hall,
                commands=("hall",),
                story_of=self.library.story,
            )
            yield from sitting.play()
        self._take_own_change()
        return sitting.declined

    def _advance(self) -> Flow[bool]:
        self._check()
        with self.hall.open(self.record) as career:
            yield from advancement(career)
        self._take_own_change()
        return True

    def _note(self, prompt: Prompt) -> Flow[bool]:
        yield from take_note(self._write, prompt)
        return True

    def _write(self, note: Line) -> Iterator[Line]:
        """It is shown first, so that the words are not lost if it cannot be saved."""
        yield note
        yield from self._catch_up()
        if not self.record.key:
            self.record = self.hall.enrol(self.record.hero)
        with self.hall.open(self.record) as career:
            career.write([note])
        self._take_own_change()

    def _make_iron(self) -> Flow[bool]:
        name, entries = self.record.hero.name, [entry("No", False), entry("Yes, for good", True)]
        question = f"Make {name} iron? No decision of theirs could be undone, and nor can this."
        if (yield from retraceable(partial(choose, question, entries, lasting=True))):
            self.record = self.hall.make_iron(self.record)
            yield line("notice", f"{name} is now an iron hero.")
        return True

    def _take_own_change(self) -> None:
        """From the storage, since the last save may have failed."""
        self.record = self.hall.current(self.record) or self.record

    def _hand_over(self, write: Callable[[Hall, Host, Record], Flow[None]]) -> Flow[bool]:
        yield from self._catch_up()
        if not self._is_gone():
            yield from write(self.hall, self.host, self.record)
        return True

    def _rename(self) -> Flow[bool]:
        self._check()
        before = self.record
        while name := (yield from ask_name(self.hall, f"Type a new name for {before.hero.name}.", before)):
            self._check()
            try:
                self.record = self.hall.rename(before, name)
            except NameTaken as taken:
                yield from notices([taken])
            else:
                yield line("notice", words.renamed(before, self.record))
                break
        return True

    def _delete(self) -> Flow[bool]:
        self._check()
        record, entries = self.record, [entry("No", False), entry("Yes, delete", True)]
        if not (
            yield from retraceable(partial(choose, words.delete_question(record), entries, lasting=True))
        ):
            return True
        self._check()
        self.hall.delete(record)
        yield line("notice", f"{record.hero.name} is now among the deleted heroes.")
        return False
