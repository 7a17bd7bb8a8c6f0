"""Saves and exports, to data and back. An export is a hero file with all the rest under the key `career`."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from lonehand.parsing.files import text_of, tree_from
from lonehand.parsing.nesting import check_nesting
from lonehand.parsing.problems import Unreadable
from lonehand.parsing.source import decode
from lonehand.reader.hero_tree import hero_from_tree
from lonehand.reader.heroes import hero_data, hero_from_data, is_broken_export
from lonehand.rules.hero import Hero
from lonehand.saves.errors import CutOff, Damaged, TooLarge, TooNew
from lonehand.saves.format import (
    EXPORT,
    FORMAT,
    JOURNAL_ENTRY,
    MOST_BYTES,
    SAVE,
    Data,
    Later,
    from_bytes,
    to_bytes,
    upgrade,
)
from lonehand.saves.record import Chronicle, Found, JournalEntry, Record, Save, UnderWay
from lonehand.saves.validation import Invalid, conform

# Every turn saves the same hero.
_hero_data = lru_cache(maxsize=1)(hero_data)


def save_data(save: Save) -> Data:
    return {
        "format": FORMAT,
        "hero": _hero_data(save.record.hero),
        **({"removed": save.record.removed} if save.record.removed else {}),
        **({"successor": save.successor} if save.successor else {}),
        **_career_data(save),
        "journal": {
            "kept": save.kept,
            "latest": [entry_data(entry) for entry in save.latest],
            **({} if save.struck is None else {"struck": save.struck}),
        },
    }


def save_from(document: Any, key: str) -> Save:
    """Raises `Invalid` or `Later`."""
    data = upgrade(document, SAVE)
    try:
        hero = hero_from_data(data["hero"], "")
    except Unreadable:
        raise Invalid("hero") from None
    save, journal = _career_from(data, hero, key), data["journal"]
    record = save.record._replace(removed=data.get("removed"))
    latest = _entries_from(journal["latest"])
    return Save(record, save.run, journal["kept"], latest, journal.get("struck"), data.get("successor", ""))


def keepable(hero: Hero) -> Hero:
    """The hero as a save would give them back. Raises the reader's `Unreadable` if it would not."""
    return hero_from_data(hero_data(hero), hero.name)


def export_bytes(save: Save, entries: Iterable[JournalEntry]) -> bytes:
    career = {
        "format": FORMAT,
        **_career_data(save._replace(record=save.record.without_sources())),
        "journal": [entry_data(entry) for entry in entries],
    }
    return to_bytes(hero_data(save.record.hero) | {"career": career}, indent=1)


def imported(data: bytes, filename: str) -> Save:
    """An export has its whole journal as `latest`. A save file has left its `kept` entries behind."""
    if len(data) > MOST_BYTES:
        raise TooLarge(filename, MOST_BYTES)
    try:
        save = _export_from(data, filename)
    except Invalid as flaw:
        raise Damaged(filename, flaw.part) from None
    except Later as later:
        raise TooNew(filename, later.version) from None
    return save._replace(record=save.record.without_sources())


def _export_from(data: bytes, filename: str) -> Save:
    check_nesting(decode(data, "replace"), filename)
    try:
        document = from_bytes(data)
    except Invalid as flaw:
        if is_broken_export(decode(data, "replace")):
            raise CutOff(filename, getattr(flaw.__cause__, "lineno", None)) from None
        document = None
    if isinstance(document, dict) and {"format", "hero"} <= document.keys():
        return save_from(document, "")
    if not isinstance(document, dict) or "career" not in document:
        root, problems = tree_from(text_of(data, filename), filename)
        if isinstance(root.value, dict) and "career" in root.value:
            # It is an export that is no longer JSON. To take only its sheet would lose the rest unnoticed.
            raise Invalid
        return Save(Record(hero_from_tree(root, problems), ""))
    career = upgrade(document.pop("career"), EXPORT)
    save = _career_from(career, hero_from_data(document, filename), "")
    return save._replace(latest=_entries_from(career["journal"]))


def _career_data(save: Save) -> Data:
    record = save.record
    data: Data = {"chronicles": {id: _chronicle_data(each) for id, each in record.chronicles.items()}}
    if record.resting:
        data["resting"] = True
    if record.revision:
        data["revision"] = record.revision
    if on := record.under_way:
        where = {"id": on.id, "title": on.title, "source": on.source, "scene": on.scene, "dead": on.dead}
        data["adventure"] = where | {"run": save.run}
    return data


def _career_from(data: Mapping[str, Any], hero: Hero, key: str) -> Save:
    chronicles = {id: _chronicle_from(each) for id, each in data["chronicles"].items()}
    record = Record(
        hero, key, chronicles, resting=data.get("resting", False), revision=data.get("revision", 0)
    )
    if "adventure" not in data:
        return Save(record)
    on = data["adventure"]
    under_way = UnderWay(on["id"], on["title"], on["source"], on["scene"], on["dead"])
    return Save(record._replace(under_way=under_way), on["run"])


def _chronicle_data(chronicle: Chronicle) -> Data:
    return {
        "title": chronicle.title,
        **({"source": chronicle.source} if chronicle.source else {}),
        "survived": chronicle.survived,
        **({"deeds": list(chronicle.deeds)} if chronicle.deeds else {}),
        "endings": {
            found.scene: {key: part for key, part in found._asdict().items() if part and key != "scene"}
            for found in chronicle.endings
        },
    }


def _chronicle_from(data: Mapping[str, Any]) -> Chronicle:
    endings = (Found(scene, **end) for scene, end in data["endings"].items())
    return Chronicle(
        data["title"], data["survived"], tuple(endings), data.get("source", ""), tuple(data.get("deeds", ()))
    )


def entry_data(entry: JournalEntry) -> list[Any]:
    spans = ([text, style] if style else text for text, style in entry.spans)
    return [entry.kind, *spans, *([{"picture": entry.picture}] if entry.picture else [])]


def entry_from(data: Any) -> JournalEntry:
    parts = conform(data, JOURNAL_ENTRY)
    picture = parts.pop()["picture"] if parts and isinstance(parts[-1], dict) else ""
    spans = [(part, "") if isinstance(part, str) else tuple(part) for part in parts[1:]]
    if not parts or not isinstance(parts[0], str) or any(len(span) != 2 for span in spans):
        raise Invalid
    return JournalEntry(parts[0], tuple(spans), picture)


def _entries_from(data: Iterable[Any]) -> tuple[JournalEntry, ...]:
    try:
        return tuple(map(entry_from, data))
    except Invalid:
        raise Invalid("journal") from None
