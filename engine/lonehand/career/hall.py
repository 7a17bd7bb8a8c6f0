"""The hall: every hero in one storage, living or at rest, and what it remembers of the player."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from hashlib import blake2b

from lonehand.career.career import Career, journal_of
from lonehand.career.preferences import Preferences
from lonehand.rules.hero import Hero
from lonehand.saves.encoding import export_bytes, imported, keepable, save_data, save_from
from lonehand.saves.errors import InUse, NameTaken, NoSuchHero, Notice, NotSaved, SaveError, reason
from lonehand.saves.journal import Journal
from lonehand.saves.record import Known, Record, Save
from lonehand.saves.storage import Memory, Release, Storage
from lonehand.saves.store import Store
from lonehand.story.story import Story

_FILE = re.compile(r"([a-z0-9-]+)-([1-9][0-9]{0,8})\.(.+)")
"""A hero's stem, which of the heroes of that name they are, and the kind of file."""


def _same(name: str) -> str:
    """Two spellings that look the same are one name."""
    return unicodedata.normalize("NFC", name)


def _slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain.lower()))[:24].strip("-") or "hero"


def _stem(name: str) -> str:
    """Safe on any file system. The slug is for people, and the digest tells names apart."""
    digest = blake2b(_same(name).encode(errors="backslashreplace"), digest_size=6).hexdigest()
    return f"{_slug(name)}-{digest}"


def _lock_of(key: str) -> str:
    return key.rpartition("-")[0]


def practice(hero: Hero) -> Career:
    """A career that keeps nothing, and touches no storage."""
    return Career(Store(Memory()), Save(Record(hero, "practice")), lambda: None, practice=True)


class Hall:
    """Any call may raise a `SaveError`. A listing passes over a hero who has one, and makes it a notice."""

    def __init__(self, storage: Storage) -> None:
        self._store = Store(storage)
        self._preferences = Preferences(self._store)

    def notices(self) -> list[Notice]:
        """What the player has yet to be told. Each is given once."""
        return self._store.notices()

    def heroes(self) -> list[Record]:
        """The living, by name."""
        return [record for record in self._everyone() if not record.resting]

    def resting(self) -> list[Record]:
        """Those laid to rest, by name, and the earliest first among those of one name."""
        return [record for record in self._everyone() if record.resting]

    def named(self, name: str) -> Record | None:
        """The living hero with just this name."""
        for key in reversed(self._keys()):
            if _lock_of(key) == _stem(name) and (record := self._living(key)):
                return record if _same(record.hero.name) == _same(name) else None
        return next((record for record in self._alike(name) if _same(record.hero.name) == _same(name)), None)

    def find(self, typed: str) -> Record | None:
        """The living hero with this name or, failing that, the only one who has it in another letter case."""
        if record := self.named(typed):
            return record
        alike = self._alike(typed)
        return alike[0] if len(alike) == 1 else None

    def last_played(self) -> Record | None:
        """The living hero who was last opened."""
        name = self._preferences.last_played()
        try:
            return None if name is None else self.named(name)
        except SaveError as trouble:
            self._store.tell(trouble)
            return None

    def enrol(self, hero: Hero) -> Record:
        """Save a new hero. Raises `NameTaken`, or the reader's `Unreadable` for an illegal one."""
        return self._add(Save(Record(hero, "")))

    def open(self, name: str) -> Career:
        """The living hero with just this name, locked for play. Raises `InUse` if another program has it."""
        record = self.named(name)
        if record is None:
            raise NoSuchHero(name)
        with ExitStack() as failed:
            release = self._lock(_lock_of(record.key), name)
            failed.callback(release)
            save = self._load(record.key, locked=True)
            if save is None or save.record.resting:
                raise NoSuchHero(name)
            self._preferences.played(save.record.hero.name)
            career = Career(self._store, save, release)
            failed.pop_all()
        return career

    def journal(self, record: Record) -> Journal:
        """To read, whether the hero is living, at rest, or being played elsewhere."""
        return journal_of(self._store, self._reload(record))

    def export(self, record: Record) -> bytes:
        """One JSON file with the whole hero: sheet, endings, journal and adventure. It is a hero file too."""
        save = self._reload(record)
        return export_bytes(save, journal_of(self._store, save).entries())

    def admit(self, data: bytes, filename: str, rename: str | None = None) -> Record:
        """Import an export or a plain hero file, as a living hero. `filename` is only for messages.

        After `NameTaken`, try again with a name to `rename` them to. Faults in the sheet itself are raised
        as the reader raises them.
        """
        return self._add(imported(data, filename, rename))

    def adventures(self) -> list[Known]:
        """Those that the player has opened by path, the latest first."""
        return self._preferences.adventures()

    def remember(self, story: Story, source: str) -> None:
        self._preferences.remember(Known(story.id, story.title, source))

    def forget(self, source: str) -> None:
        self._preferences.forget(source)

    def explained(self) -> frozenset[str]:
        """The rules that have been explained to the player, with any hero."""
        return self._preferences.explained()

    def explain(self, *rules: str) -> None:
        self._preferences.explain(rules)

    def _files(self) -> Iterator[tuple[str, int, str]]:
        for name in self._store.names():
            if found := _FILE.fullmatch(name):
                yield found[1], int(found[2]), found[3]

    def _keys(self) -> list[str]:
        saves = {(stem, number) for stem, number, kind in self._files() if kind in ("json", "backup.json")}
        return [f"{stem}-{number}" for stem, number in sorted(saves)]

    def _load(self, key: str, *, locked: bool = False) -> Save | None:
        return self._store.get(key, lambda data: save_from(data, key), None if locked else _lock_of(key))

    def _reload(self, record: Record) -> Save:
        save = self._load(record.key)
        if save is None:
            raise NoSuchHero(record.hero.name)
        return save

    def _living(self, key: str) -> Record | None:
        save = self._load(key)
        return None if save is None or save.record.resting else save.record

    def _everyone(self) -> list[Record]:
        records = []
        for key in self._keys():
            try:
                records += [save.record] if (save := self._load(key)) else []
            except SaveError as trouble:
                self._store.tell(trouble)
        return sorted(records, key=lambda record: record.hero.name.casefold())

    def _alike(self, name: str) -> list[Record]:
        """The living who have this name in any case. Another hero's trouble does not stop the search."""
        records = []
        for key in self._keys():
            try:
                records += [record] if (record := self._living(key)) else []
            except SaveError as trouble:
                if _lock_of(_lock_of(key)) == _slug(name) != "hero":
                    raise
                self._store.tell(trouble)
        folded = _same(name).casefold()
        return [record for record in records if _same(record.hero.name).casefold() == folded]

    def _lock(self, stem: str, name: str) -> Release:
        try:
            release = self._store.storage.lock(stem)
        except OSError as error:
            raise NotSaved(self._store.storage.where(""), reason(error)) from None
        if release is None:
            raise InUse(name)
        return release

    def _add(self, save: Save) -> Record:
        hero = keepable(save.record.hero)
        name, stem = hero.name, _stem(hero.name)
        if self.named(name):
            raise NameTaken(name)
        release = self._lock(stem, name)
        try:
            if self.named(name):
                raise NameTaken(name)
            # A number is never used twice, so nothing of an earlier hero's is written over.
            number = 1 + max((number for other, number, _ in self._files() if other == stem), default=0)
            record = save.record._replace(hero=hero, key=f"{stem}-{number}")
            journal = journal_of(self._store, save._replace(record=record))
            with suppress(OSError):
                journal.file()
            self._store.put(record.key, save_data(Save(record, save.run, journal.kept, (*journal.latest,))))
        finally:
            release()
        return record
