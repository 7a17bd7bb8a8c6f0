"""A whole hero in one file: a hero file, in JSON, with all the rest under the key `career`."""

from dataclasses import replace

from lonehand.career.chronicles import chronicles_data
from lonehand.career.documents import FORMAT, MOST_BYTES, Invalid, Later, decode, encode, spread, versioned
from lonehand.career.journal import ENTRY, Entry, entry_data
from lonehand.career.record import CAREER, Record, Save, career_from, entries_from
from lonehand.career.trouble import Damaged, TooLarge, TooNew
from lonehand.reader.files import text_of, tree_from
from lonehand.reader.heroes import hero_data, hero_from_data, hero_from_tree


def export_bytes(save: Save, entries: list[Entry]) -> bytes:
    record = save.record.without_sources()
    career = {"format": FORMAT, "chronicles": chronicles_data(record.chronicles)}
    if record.under_way:
        career["adventure"] = record.under_way._asdict() | {"run": save.trail}
    career["journal"] = [entry_data(entry) for entry in entries]
    return encode(spread(hero_data(record.hero) | {"career": career}))


def imported(data: bytes, filename: str, rename: str | None) -> Save:
    """With the whole journal as its `latest` entries."""
    if len(data) > MOST_BYTES:
        raise TooLarge(filename, MOST_BYTES)
    try:
        save = _read(data, filename)
    except Invalid as flaw:
        raise Damaged(filename, flaw.part) from None
    except Later as later:
        raise TooNew(filename, later.version) from None
    record = save.record.without_sources()
    hero = record.hero if rename is None else replace(record.hero, name=rename)
    return save._replace(record=record._replace(hero=hero))


def _read(data: bytes, filename: str) -> Save:
    try:
        document = decode(data)
    except Invalid:
        document = None
    if not isinstance(document, dict) or "career" not in document:
        root, problems = tree_from(text_of(data, filename), filename)
        if isinstance(root.value, dict) and "career" in root.value:
            # It is an export that is no longer JSON. To take only its sheet would lose the rest unnoticed.
            raise Invalid
        return Save(Record(hero_from_tree(root, problems), ""))
    career = versioned(document.pop("career"), {**CAREER, "journal": [ENTRY]})
    save = career_from(career, hero_from_data(document, filename), "")
    return save._replace(latest=entries_from(career["journal"]))
