"""One hero, open for play. Every change is one atomic write, so a kill leaves it made or unmade."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Self

from lonehand.career.chronicles import (
    id_of,
    is_on,
    with_adventure_renamed,
    with_deeds,
    with_ending,
    with_id,
    with_rename_followed,
)
from lonehand.play.dice import Dice
from lonehand.play.moments import Ending, Fault
from lonehand.play.position import Position
from lonehand.play.run import Run
from lonehand.rules.events import Event
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Option
from lonehand.saves.aside import at_opening, news
from lonehand.saves.copies import own_journal
from lonehand.saves.encoding import keepable, save_data
from lonehand.saves.errors import Notice, NotSaved, OnAdventure, SavedAgain, WrongRules
from lonehand.saves.format import COUNT, Data
from lonehand.saves.journal import Words
from lonehand.saves.record import Found, JournalEntry, Known, Record, Save, UnderWay
from lonehand.saves.restoring import restore
from lonehand.saves.storage import Release
from lonehand.saves.store import Store
from lonehand.saves.trail import Trail
from lonehand.story.story import Story

Scribe = Callable[[list[Event]], Iterable[Words]]
"""Turns what has just happened into journal entries. It is called once the run has moved, before the save."""

MOST_RECAP = 40
NOTE = "note"
"""The kind of a journal entry that the player has written. Nothing strikes one."""


def silent(events: list[Event]) -> tuple[()]:
    """The `Scribe` that keeps no journal."""
    return ()


def _admitted(record: Record, story: Story, source: str) -> Story:
    """The story as this hero knows it, if they may play it."""
    adventure = Known(story.id, story.title, source)
    if record.under_way and not is_on(record, adventure):
        raise OnAdventure(record.under_way.title)
    if record.hero.rules not in story.rules:
        raise WrongRules(record.hero.rules, story.rules)
    return with_id(story, id_of(record, adventure))


class Career:
    """From `Hall.open` or `practice`. It holds the hero's lock until it is closed.

    A save that fails does not stop play. It is a `NotSaved` notice, and the next save makes up for it.
    """

    run: Run
    """From `set_out` or `resume` on. Read it freely, but move it only through this career."""

    def __init__(self, store: Store, save: Save, release: Release, *, practice: bool = False) -> None:
        self.record, self.practice = save.record, practice
        self.journal = own_journal(store, save)
        self._store, self._release = store, release
        self._trail: Trail | None = None
        self._run_data = save.run
        self.dice: Callable[[int], Dice] = Dice
        """Those of a new run, from its seed."""
        self._source = ""
        self._unsaved: Data | None = None
        with suppress(OSError):
            self.journal.open()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def hero(self) -> Hero:
        """After a survived ending this is the advanced hero, and `run.hero` the one who set out."""
        return self.record.hero

    @property
    def saved(self) -> bool:
        """The last save was written."""
        return not self._unsaved

    @property
    def can_undo(self) -> bool:
        """Never for an iron hero. Death can be undone, but not an ending by which the hero has grown."""
        return not self.hero.iron and self._trail is not None and bool(self._trail.footsteps)

    @property
    def stays(self) -> bool:
        """The run is at an ending that leaves the hero as they were: a death, or any of a reader's."""
        moment = self.run.moment
        return isinstance(moment, Ending) and (moment.kind == "death" or self.hero.is_reader)

    def notices(self) -> list[Notice]:
        """What the player has yet to be told. The hall's are among them."""
        return self._store.notices()

    def recap(self) -> list[JournalEntry]:
        """What the last decision led to: the entries to show on resuming."""
        since = self._trail.footsteps[-1].journal if self._trail and self._trail.footsteps else 0
        return self.journal.last(min(len(self.journal) - since, MOST_RECAP))

    def entries_since(self, mark: int) -> list[JournalEntry]:
        """The journal from the decision that was taken at `run.marks[mark]`."""
        return self.journal.last(len(self.journal) - self._playing().footsteps[mark].journal)

    def set_out(
        self,
        story: Story,
        scribe: Scribe = silent,
        *,
        source: str = "",
        seed: int | None = None,
        position: Position | None = None,
    ) -> list[Event]:
        """Begin an adventure, or begin the one under way again, as the hero was. Offer any gains first.

        `source` is how to find the adventure again: a bundled id or a full path. Raises `OnAdventure`,
        `WrongRules` or `Fault`, having changed nothing.
        """
        record = with_rename_followed(self.record, story, source)
        story = _admitted(record, story, source)
        run = Run(story, record.hero, self.dice(int.from_bytes(os.urandom(4)) if seed is None else seed))
        events = run.begin(position)
        self.record = record
        self._follow(Trail(run), source)
        for change in news(run.engine, {}, at_opening(run.engine)):
            self._store.tell(change)
        self._moved(scribe(events))
        return events

    def resume(
        self,
        story: Story,
        scribe: Scribe = silent,
        *,
        source: str = "",
        fall_back: bool = False,
        renamed: bool = False,
    ) -> list[Event]:
        """Take up the adventure under way, as `story` now has it. It may be called again after an edit.

        There are events only if an edit has made the story move on. `scribe` is also given the passage where
        the hero stands, if that has been rewritten. If their position is gone it raises `PositionGone`,
        unless told to `fall_back` to the one which that offers. Like `OnAdventure`, `WrongRules` and `Fault`,
        that changes nothing. `renamed` says that `story` is the adventure under way, though it seems not.
        """
        record = (
            with_adventure_renamed(self.record, Known(story.id, story.title, source))
            if renamed
            else self.record
        )
        under_way = record.under_way
        if under_way is None or self._run_data is None:
            raise ValueError("the hero is not on an adventure")
        story = _admitted(record, story, source)
        run, trail, changes, gone, length, retold = restore(story, record.hero, self._run_data)
        if gone and not fall_back:
            raise gone
        for change in changes:
            self._store.tell(change)
        self.record = record
        self._follow(trail, source)
        if length is not None:
            self._strike(length)
        events = [*retold, *run.events]
        if events or gone or (isinstance(run.moment, Ending) and not self.stays):
            self._moved(scribe(events) if events else ())
        elif renamed or (under_way.title, under_way.source) != (story.title, self._source):
            self._amend(
                self.record._replace(under_way=under_way._replace(title=story.title, source=self._source)), ()
            )
        return run.events

    def answer(self, option: Option, scribe: Scribe = silent, *, joined: bool = False) -> list[Event]:
        """Take one of `run.moment`'s options, play on and save. After a `Fault`, all is as it was.

        For `joined`, see `Mark`.

        If that reaches an ending which the hero survives, the same save records it, ends the adventure and
        gives the hero their points, deeds and keepsakes. `hero.gains()` then waits for `grow`.
        """
        trail = self._playing()
        events = self.run.answer(option)
        if joined:
            self.run.join()
        trail.answered(len(self.journal))
        self._note_deeds(str(note[1]) for note in self.run.marks[-1].notes if note[0] == "deed")
        self._moved(scribe(events))
        return events

    def undo(self, marks: int = 1) -> None:
        """Back so many marks, with the dice and the journal as they were, but for notes. See `can_undo`."""
        self._strike(min(self._playing().undo() for _ in range(marks)))
        self._moved(())

    def alter(self, position: Position, scribe: Scribe = silent) -> None:
        """Give the present decision other values, as an author may. After a `Fault`, all is as it was."""
        run, before = self.run, self.run.position
        earlier = [(each.journal, each.asides) for each in self._playing().footsteps]
        try:
            events = run.begin(position)
        except Fault:
            run.begin(before)
            raise
        self._follow(Trail(run, earlier), self._source)
        self._moved(scribe(events))

    def abandon(self, entries: Iterable[Words] = ()) -> None:
        """Give up the adventure under way. The hero is as they set out, and the journal keeps it all."""
        self._trail = None
        self._amend(self.record._replace(under_way=None), entries)

    def grow(self, hero: Hero, entries: Iterable[Words] = ()) -> None:
        """Keep the hero with a gain taken, as from `with_default_gains`. Only between adventures.

        Raises the reader's `Unreadable` for an illegal hero.
        """
        if self.record.under_way or hero.name != self.hero.name:
            raise ValueError("only the same hero, between adventures, can be kept")
        self._amend(self.record._replace(hero=keepable(hero)), entries)

    def write(self, entries: Iterable[Words]) -> None:
        """Add to the journal outside a turn."""
        self.journal.add(entries)
        self._save()

    def lay_to_rest(self, entries: Iterable[Words] = ()) -> None:
        """The hero joins `Hall.resting`, journal and all, and their name is free."""
        self._trail = None
        self._amend(self.record._replace(resting=True), entries)
        # Once more, so that the backup cannot bring them back beside a new hero of their name.
        self._save()

    def close(self) -> None:
        """Let go of the hero. If the last save failed, it is tried once more: see `saved`."""
        if self._unsaved:
            self._put(self._unsaved)
        self._release()
        self._release = lambda: None

    def _strike(self, length: int) -> None:
        struck = self.journal.last(max(0, len(self.journal) - length))
        self.journal.strike(length)
        self.journal.add(entry for entry in struck if entry.kind == NOTE)

    def _playing(self) -> Trail:
        if self._trail is None:
            raise ValueError("no adventure is being played")
        return self._trail

    def _follow(self, trail: Trail, source: str) -> None:
        self.run, self._trail = trail.run, trail
        before = self.record.under_way
        self._source = source or (before.source if before else "")
        self._note_deeds(self.run.noted("deed"))

    def _note_deeds(self, deeds: Iterable[str]) -> None:
        self.record = with_deeds(self.record, self.run.story, self._source, deeds)

    def _moved(self, entries: Iterable[Words]) -> None:
        run, story, record = self.run, self.run.story, self.record
        title = run.title
        under_way = UnderWay(story.id, story.title, self._source, title)
        if not isinstance(run.moment, Ending):
            self._run_data = self._playing().data()
            self.record = record._replace(under_way=under_way)
            self.write(entries)
            return
        record = with_ending(record, story, self._source, Found(run.moment.scene, run.moment.kind, title))
        if self.stays:
            self._run_data = self._playing().data()
            self._amend(record._replace(under_way=under_way._replace(dead=True)), entries)
        else:
            self._trail = None
            self._amend(record._replace(hero=run.survivor(), under_way=None), entries)

    def _amend(self, record: Record, entries: Iterable[Words]) -> None:
        self.record = record
        self.write(entries)

    def _save(self) -> None:
        journal = self.journal
        self.record = self.record._replace(revision=min(self.record.revision + 1, COUNT[-1]))
        save = Save(self.record, self._run_data, journal.kept, (*journal.latest,), journal.struck)
        self._put(save_data(save))
        if self.saved:
            # If this fails nothing is lost, since each save holds the entries until they are filed.
            with suppress(OSError):
                journal.file()

    def _put(self, document: Data) -> None:
        try:
            self._store.put(self.record.key, document)
        except NotSaved as trouble:
            if self.saved:
                self._store.tell(trouble)
            self._unsaved = document
        else:
            if not self.saved:
                self._store.tell(SavedAgain(self._store.storage.where(f"{self.record.key}.json")))
            self._unsaved = None
