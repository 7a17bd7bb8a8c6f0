"""The hall: continue, pick or create a hero, pick an adventure, and look back on what has been found."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from lonehand.career.chronicles import is_on, is_same
from lonehand.career.hall import Hall
from lonehand.display.lines import Line, line
from lonehand.display.menus import Entry, Offer, entry
from lonehand.display.prompts import Command, Flow, Prompt, choose, enquire, retraceable, with_pages
from lonehand.parsing.problems import Unreadable
from lonehand.reader.adventure.story import Heading
from lonehand.reader.content import ready_made_heroes
from lonehand.rules.hero import Hero
from lonehand.rulesets.registry import RULESETS
from lonehand.saves.errors import NameTaken
from lonehand.saves.record import Known, Record
from lonehand.story.story import Story
from lonehand.ui.flows.advancement import advancement
from lonehand.ui.flows.endings import endings_page
from lonehand.ui.flows.heroes import admit, create_hero, due, name_objection, pick_hero, saved, whereabouts
from lonehand.ui.flows.host import Host
from lonehand.ui.flows.sitting import Sitting
from lonehand.ui.words.errors import MISHAPS, mishap, name_taken, notices
from lonehand.ui.words.guidance import manual
from lonehand.ui.words.journal import journal_page, markdown
from lonehand.ui.words.sheet import outline, sheet

WELCOME = "Solo adventures, played by real tabletop rules. One hero can grow through them all."

Errand = Callable[[], Flow[bool | None]]
"""What an entry of a menu does. True keeps the player at a hero's menu."""


class HallFlow:
    """One visit to the hall. Its `flow` goes on until the player quits."""

    def __init__(self, hall: Hall, host: Host, seed: int | None = None) -> None:
        self.hall, self.host, self.seed = hall, host, seed

    def flow(self) -> Flow[None]:
        yield line("banner", "Lonehand")
        yield line("prose", WELCOME)
        try:
            while True:
                yield from with_pages(self._door(), {"help": manual})
        except MISHAPS as error:
            yield from mishap(error)

    def _door(self) -> Flow[None]:
        hall, entries = self.hall, []
        if (last := hall.last_played()) and last.under_way:
            entries.append(
                entry(f"Continue as {last.hero.name}", partial(self._resume, last), whereabouts(last))
            )
        elif last:
            suggested = self._suggested(last)
            hint = f"next: {suggested.title}{due(last)}" if suggested else whereabouts(last)
            entries.append(entry(f"Continue as {last.hero.name}", partial(self._with, last.hero), hint))
        entries += [entry("Pick a hero", self._pick), entry("Create a hero", self._create)]
        entries += [entry("Endings found", self._endings), entry("Import a hero", self._import)]
        entries += [entry("Heroes at rest", self._resting)] * bool(hall.resting())
        yield from notices(hall.notices())
        errand = yield from choose("The hall", entries)
        try:
            yield from errand()
        except MISHAPS as error:
            yield from mishap(error)

    def _pick(self) -> Flow[None]:
        if hero := (yield from retraceable(partial(pick_hero, self.hall, self._rules()))):
            yield from self._with(hero)

    def _create(self) -> Flow[None]:
        if hero := (yield from retraceable(partial(create_hero, self._taken(), self._rules()))):
            yield from self._with(hero)

    def _with(self, hero: Hero) -> Flow[None]:
        """One hero's own menu. A ready-made hero is saved only on setting out."""
        if hero not in ready_made_heroes():
            saved(self.hall, hero)
        staying = True
        while staying:
            record = self.hall.named(hero.name) or Record(hero, "")
            entries = list(self._adventures(record))
            first = next(
                (place for place, each in enumerate(entries) if each.hint.startswith("suggested")), 0
            )
            if record.hero.gains() and not record.under_way:
                entries.append(entry("Take an advancement", partial(self._advance, hero)))
            staying = yield from self._menu(f"Where will {hero.name} go?", entries, first, record)

    def _menu(self, question: str, entries: list[Entry], first: int, record: Record) -> Flow[bool]:
        """With the hero's sheet, whole journal and files to hand."""
        if record.key:
            entries = [*entries, entry("Export the hero", partial(self._export, record), "to play elsewhere")]
            entries += [entry("Write out the journal", partial(self._write_out, record), "as Markdown")]

        def ask() -> Flow[Errand | None]:
            given = yield Prompt(question, Offer(tuple(entries), first), commands=("back",))
            return None if isinstance(given, Command) else given.entry.value

        def journal() -> list[Line]:
            return journal_page(record.hero.name, self.hall.journal(record).entries() if record.key else ())

        yield from notices(self.hall.notices())
        errand = yield from with_pages(ask(), {"sheet": partial(sheet, record.hero), "journal": journal})
        try:
            return bool(errand and (yield from errand()))
        except MISHAPS as error:
            yield from mishap(error)
            return True

    def _suggested(self, record: Record) -> Heading | None:
        """What follows the latest adventure survived, or else the first that is new to the hero."""
        done = record.finished
        fresh = [
            each
            for each in self.host.bundled().values()
            if each.id not in done and record.hero.rules in each.rules
        ]
        return next(
            iter([each for id in reversed(done) for each in fresh if each.follows == id] + fresh), None
        )

    def _adventures(self, record: Record) -> Iterator[Entry]:
        hero, place = record.hero, record.under_way
        suggested = None if place else self._suggested(record)
        if place:
            yield entry(f"Continue {place.title}", partial(self._resume, record), whereabouts(record))
        for source, each in self.host.bundled().items():
            if hero.rules in each.rules and not is_on(record, Known(each.id, each.title, source)):
                hint = "survived" * (each.id in record.finished)
                hint = f"suggested. {each.summary}" if each == suggested else hint
                yield entry(each.title, partial(self._open, hero, source), hint)
        if self.host.paths:
            for known in self.hall.adventures():
                if not is_on(record, known):
                    yield entry(known.title, partial(self._remembered, hero, known.source), known.source)
            yield entry("Open an adventure by its path", partial(self._by_path, hero))

    def _find(self, wanted: Known) -> tuple[Story, str]:
        """An adventure and its source: where it was or, if it has gone from there, wherever else it is known.

        One with errors has not gone, so an older copy never stands in for it. Raises `Unreadable`.
        """
        failures = []
        others = [each.source for each in self._known() if is_same(each, wanted)]
        for source in dict.fromkeys(filter(None, [wanted.source, *others])):
            try:
                return self.host.load(source), source
            except Unreadable as error:
                failures.append(error)
                if error.problems[0].code != "no-file":
                    break
        raise failures[0] if failures else Unreadable([])

    def _bundled(self) -> list[Known]:
        return [Known(each.id, each.title, source) for source, each in self.host.bundled().items()]

    def _known(self) -> Iterator[Known]:
        yield from self._bundled()
        yield from self.hall.adventures() if self.host.paths else ()

    def _resume(self, record: Record) -> Flow[bool]:
        place = record.under_way
        assert place is not None
        try:
            story, source = self._find(place.adventure)
        except Unreadable as error:
            yield from mishap(error)
        else:
            return (yield from self._sit(record.hero, story, source))
        moved = " If it has moved, pick the hero and open it by its path." * self.host.paths
        yield line("notice", f"{place.title} cannot be opened here. The place in it is kept.{moved}")
        return False

    def _open(self, hero: Hero, source: str) -> Flow[bool]:
        return self._sit(hero, self.host.load(source), source)

    def _remembered(self, hero: Hero, source: str) -> Flow[bool]:
        try:
            story = self.host.load(source)
        except Unreadable as error:
            yield from mishap(error)
            if (yield from choose("Take it off the list?", [entry("No", False), entry("Yes", True)])):
                self.hall.forget(source)
            return True
        return (yield from self._sit(hero, story, source))

    def _by_path(self, hero: Hero) -> Flow[bool]:
        typed = yield Prompt("Type the path of an adventure's file or folder.", commands=("back",))
        if isinstance(typed, Command):
            return True
        return (yield from self._open(hero, self.host.locate(typed)))

    def _sit(self, hero: Hero, story: Story, source: str) -> Flow[bool]:
        if source not in self.host.bundled():
            self.hall.remember(story, source)
        with self.hall.open(saved(self.hall, hero).hero.name) as career:
            sitting = Sitting(
                career, story, source=source, seed=self.seed, hall=self.hall, commands=("hall",)
            )
            yield from sitting.play()
        return sitting.declined

    def _advance(self, hero: Hero) -> Flow[bool]:
        with self.hall.open(saved(self.hall, hero).hero.name) as career:
            yield from advancement(career)
        return True

    def _export(self, record: Record) -> Flow[bool]:
        yield from self.host.deliver(self.hall.export(record), f"{_file_stem(record)}.json")
        return True

    def _write_out(self, record: Record) -> Flow[bool]:
        text = markdown(record.hero.name, self.hall.journal(record).entries())
        yield from self.host.deliver(text.encode(), f"{_file_stem(record)}-journal.md")
        return True

    def _import(self) -> Flow[None]:
        file = yield from self.host.fetch()
        if file is None:
            return
        try:
            record = admit(self.hall, *file)
        except NameTaken as taken:
            question = f"{name_taken(taken.name)} Type another name for this one."
            name = yield from retraceable(partial(enquire, question, partial(name_objection, self._taken())))
            if name is None:
                return
            record = admit(self.hall, *file, rename=name)
        yield line("notice", f"{record.hero.name} has joined the hall.")
        yield from self._with(record.hero)

    def _resting(self) -> Flow[None]:
        entries = [
            entry(each.hero.name, each, f"{outline(each.hero)}; {whereabouts(each)}")
            for each in self.hall.resting()
        ]
        if record := (yield from retraceable(partial(choose, "Heroes at rest", entries))):
            yield from sheet(record.hero)
            while (yield from self._menu(f"{record.hero.name}, at rest", [entry("Leave them")], 0, record)):
                pass

    def _endings(self) -> Flow[None]:
        yield from endings_page(self.hall, self._bundled(), self._story)

    def _story(self, wanted: Known) -> Story | None:
        with suppress(Unreadable):
            return self._find(wanted)[0]
        return None

    def _rules(self) -> list[str]:
        """Those by which a hero would have somewhere to go."""
        return [
            name
            for name in RULESETS
            if self.host.paths or any(name in each.rules for each in self.host.bundled().values())
        ]

    def _taken(self) -> set[str]:
        return {record.hero.name.casefold() for record in self.hall.heroes()}


def _file_stem(record: Record) -> str:
    return "-".join(re.findall(r"\w+", record.hero.name))[:40] or "hero"
