"""The names of a hero's files, and of the copies that sync tools leave beside them."""

import re
import unicodedata
from collections.abc import Iterable
from hashlib import blake2b
from itertools import count
from typing import NamedTuple

_FILE = re.compile(r"([a-z0-9-]+-[0-9a-f]{12})-([1-9][0-9]{0,8})(\D.*)")
_OWN_KINDS = re.compile(r"\.(backup|damaged-\d|settled-\d)")


class HeroFile(NamedTuple):
    stem: str
    """From the name that the hero was first saved under."""
    number: int
    """Which of the heroes with that stem they are."""
    rest: str

    @property
    def key(self) -> str:
        return f"{self.stem}-{self.number}"

    @property
    def name(self) -> str:
        return self.key + self.rest

    @property
    def is_save(self) -> bool:
        return self.rest in (".json", ".backup.json")

    @property
    def is_journal(self) -> bool:
        """The hero's own, one that was set aside, or a conflicted copy of one."""
        return self.rest.endswith(".jsonl")

    @property
    def is_conflicted_copy(self) -> bool:
        """Of a save. Each tool adds its own words, in the user's language, so any addition counts."""
        return self.rest != ".json" and self.rest.endswith(".json") and not _OWN_KINDS.search(self.rest)


def hero_files(names: Iterable[str]) -> list[HeroFile]:
    matches = filter(None, map(_FILE.fullmatch, names))
    return sorted(HeroFile(found[1], int(found[2]), found[3]) for found in matches)


def slug_of(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain.lower()))[:24].strip("-") or "hero"


def stem_of(name: str) -> str:
    """Safe on any file system. The slug is for people, and the digest tells names apart."""
    spelling = unicodedata.normalize("NFC", name).encode(errors="backslashreplace")
    return f"{slug_of(name)}-{blake2b(spelling, digest_size=6).hexdigest()}"


def unused(names: Iterable[str], before: str, after: str) -> str:
    """The first name, with a number between these two parts, that no file has."""
    taken = set(names)
    return next(free for number in count(1) if (free := f"{before}-{number}{after}") not in taken)
