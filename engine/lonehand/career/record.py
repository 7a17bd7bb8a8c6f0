"""All that is known of one hero, and the save that holds it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from lonehand.career.chronicles import (
    CHRONICLES,
    Chronicle,
    Found,
    Known,
    chronicles_data,
    chronicles_from,
    endings_in,
    known_as,
)
from lonehand.career.documents import COUNT, FORMAT, Invalid, block, compact, member, spread, versioned
from lonehand.career.journal import ENTRY, Entry, entry_data, entry_from
from lonehand.career.trail import TRAIL
from lonehand.reader.heroes import hero_data, hero_from_data
from lonehand.reader.problems import Unreadable
from lonehand.rules.hero import Hero
from lonehand.story.story import Story

CAREER = {
    "chronicles": CHRONICLES,
    "adventure?": {"id": str, "title": str, "source": str, "scene": str, "dead": bool, "run": TRAIL},
}
"""What a save and an export have in common."""
SAVE = {"hero": {str: object}, "resting?": bool, **CAREER, "journal": {"kept": COUNT, "latest": [ENTRY]}}


class UnderWay(NamedTuple):
    id: str
    title: str
    source: str
    """What `set_out` or `resume` was last given. Empty after an import: look for the `id`."""
    scene: str
    """Its title, which may be empty."""
    dead: bool = False
    """The hero has died there. The player may undo, set out again, or lay them to rest."""


class Record(NamedTuple):
    hero: Hero
    """As they set out. Only a survived ending and its gains change them."""
    key: str
    """What their files' names begin with."""
    chronicles: Mapping[str, Chronicle] = {}
    """By the id that the hero knows each by, with the latest to have ended last."""
    under_way: UnderWay | None = None
    resting: bool = False

    @property
    def finished(self) -> list[str]:
        """The ids of the adventures that the hero has survived, the latest last."""
        return [name for name, chronicle in self.chronicles.items() if chronicle.survived]

    def id_of(self, adventure: Known) -> str:
        """The id by which this hero knows it."""
        met = [Known(id, each.title, each.source) for id, each in self.chronicles.items()]
        return known_as(adventure, [Known(*self.under_way[:3]), *met] if self.under_way else met)

    def is_on(self, adventure: Known) -> bool:
        return self.under_way is not None and self.under_way.id == self.id_of(adventure)

    def with_ending(self, story: Story, source: str, found: Found) -> "Record":
        others = dict(self.chronicles)
        before = others.pop(story.id, Chronicle(""))
        endings = tuple(endings_in(story, [*before.endings, found], keep_missing=True))
        others[story.id] = Chronicle(story.title, before.survived + (found.kind != "death"), endings, source)
        return self._replace(chronicles=others)

    def renamed(self, adventure: Known) -> "Record":
        """With the adventure under way taken to be this one. Its endings and keepsakes follow it."""
        assert self.under_way is not None
        old, others = self.under_way.id, dict(self.chronicles)
        chronicle = others.pop(old, None)
        new = self._replace(chronicles=others, under_way=None).id_of(adventure)
        if chronicle:
            _, survived, endings, _ = others.pop(new, Chronicle(""))
            others[new] = Chronicle(
                adventure.title, survived + chronicle.survived, endings + chronicle.endings, adventure.source
            )
        kept = (item._replace(origin=new) if item.origin == old else item for item in self.hero.keepsakes)
        return self._replace(
            hero=replace(
                self.hero, keepsakes=tuple({(item.origin, item.id): item for item in kept}.values())
            ),
            chronicles=others,
            under_way=self.under_way._replace(id=new, title=adventure.title, source=adventure.source),
        )

    def without_sources(self) -> "Record":
        """A path would tell others about this machine, and mean nothing on theirs."""
        return self._replace(
            chronicles={id: each._replace(source="") for id, each in self.chronicles.items()},
            under_way=self.under_way and self.under_way._replace(source=""),
        )


class Save(NamedTuple):
    record: Record
    trail: dict[str, Any] | None = None
    """The run of the adventure under way, of the shape `TRAIL`."""
    kept: int = 0
    latest: tuple[Entry, ...] = ()
    """These two are the journal's."""


def heading(record: Record) -> list[str]:
    """The members of a save that no ordinary turn changes."""
    return [
        member("format", str(FORMAT)),
        member("hero", spread(hero_data(record.hero), 1)),
        *[member("resting", "true")] * record.resting,
        member("chronicles", spread(chronicles_data(record.chronicles), 1)),
    ]


def save_text(
    head: list[str], under_way: UnderWay | None, trail: str, kept: int, latest: Iterable[Entry]
) -> str:
    members = list(head)
    if under_way:
        adventure = [f'"{name}": {compact(value)}' for name, value in under_way._asdict().items()]
        members.append(member("adventure", block([*adventure, member("run", trail)], 1)))
    entries = block([compact(entry_data(entry)) for entry in latest], 2, "[]")
    return block([*members, member("journal", block([f'"kept": {kept}', f'"latest": {entries}'], 1))], 0)


def save_from(document: Any, key: str) -> Save:
    """Raises `Invalid` or `Later`."""
    data = versioned(document, SAVE)
    save = career_from(data, hero_from(data["hero"]), key)
    record, journal = save.record._replace(resting=data.get("resting", False)), data["journal"]
    return Save(record, save.trail, journal["kept"], entries_from(journal["latest"]))


def career_from(data: Mapping[str, Any], hero: Hero, key: str) -> Save:
    """`data` has the shape `CAREER`."""
    chronicles = chronicles_from(data["chronicles"])
    adventure = dict(data.get("adventure", {}))
    trail = adventure.pop("run", None)
    return Save(Record(hero, key, chronicles, UnderWay(**adventure) if adventure else None), trail)


def hero_from(data: Any) -> Hero:
    try:
        return hero_from_data(data, "")
    except Unreadable:
        raise Invalid("hero") from None


def keepable(hero: Hero) -> Hero:
    """The hero as a save would give them back. Raises the reader's `Unreadable` if it would not."""
    return hero_from_data(hero_data(hero), hero.name)


def entries_from(data: Iterable[Any]) -> tuple[Entry, ...]:
    try:
        return tuple(map(entry_from, data))
    except Invalid:
        raise Invalid("journal") from None
