"""All that is known of one hero, and the save that holds it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from lonehand.career.documents import (
    COUNT,
    FORMAT,
    Invalid,
    block,
    compact,
    member,
    spread,
    versioned,
)
from lonehand.career.journal import ENTRY, Entry, entry_data, entry_from
from lonehand.career.matching import scene_names
from lonehand.career.trail import TRAIL
from lonehand.reader.heroes import hero_data, hero_from_data
from lonehand.reader.problems import Unreadable
from lonehand.rules.hero import Hero
from lonehand.story.story import Story

ENDING = {"kind": frozenset({"win", "loss", "death"}), "title?": str}
CAREER = {
    "chronicles": {str: {"title": str, "survived": COUNT, "endings": {str: ENDING}}},
    "adventure?": {"id": str, "title": str, "source": str, "scene": str, "dead": bool, "run": TRAIL},
}
"""What a save and an export have in common."""
SAVE = {"hero": {str: object}, "resting?": bool, **CAREER, "journal": {"kept": COUNT, "latest": [ENTRY]}}


class Found(NamedTuple):
    """An ending that has been reached."""

    scene: str
    kind: str
    """win, loss or death."""
    title: str = ""


class Chronicle(NamedTuple):
    """What one hero has made of one adventure."""

    title: str
    survived: int = 0
    """How many times."""
    endings: tuple[Found, ...] = ()
    """As they were named then. `endings_in` gives them as they are now."""


class UnderWay(NamedTuple):
    id: str
    title: str
    source: str
    """What `set_out` or `resume` was last given. Empty after an import: look for the `id`."""
    scene: str
    """Its title, or its id if it has none."""
    dead: bool = False
    """The hero has died there. The player may undo, set out again, or lay them to rest."""


class Record(NamedTuple):
    hero: Hero
    """As they set out. Only a survived ending and its gains change them."""
    key: str
    """What their files' names begin with."""
    chronicles: Mapping[str, Chronicle] = {}
    """By the adventure's id, with the latest to have ended last."""
    under_way: UnderWay | None = None
    resting: bool = False

    @property
    def finished(self) -> list[str]:
        """The ids of the adventures that the hero has survived, the latest last."""
        return [name for name, chronicle in self.chronicles.items() if chronicle.survived]

    def endings(self, story: Story) -> list[Found]:
        return endings_in(story, self.chronicles.get(story.id, Chronicle("")).endings)

    def with_ending(self, story: Story, found: Found) -> "Record":
        others = dict(self.chronicles)
        before = others.pop(story.id, Chronicle(""))
        endings = tuple(endings_in(story, [*before.endings, found], keep_missing=True))
        others[story.id] = Chronicle(story.title, before.survived + (found.kind != "death"), endings)
        return self._replace(chronicles=others)


class Save(NamedTuple):
    record: Record
    trail: dict[str, Any] | None = None
    """The run of the adventure under way, of the shape `TRAIL`."""
    kept: int = 0
    latest: tuple[Entry, ...] = ()
    """These two are the journal's."""


def endings_in(story: Story, endings: Iterable[Found], *, keep_missing: bool = False) -> list[Found]:
    """Each once, under the id and title that its scene has now."""
    renamed, now = scene_names(story), {}
    for found in endings:
        scene = renamed.get(found.scene, found.scene)
        if scene in story.scenes:
            now[scene] = Found(scene, found.kind, story.steps[story.scenes[scene]].title)
        elif keep_missing:
            now[scene] = found
    return list(now.values())


def chronicles_data(record: Record) -> dict[str, Any]:
    def ending(found: Found) -> dict[str, str]:
        return {"kind": found.kind} | ({"title": found.title} if found.title else {})

    return {
        name: {"title": title, "survived": survived, "endings": {end.scene: ending(end) for end in endings}}
        for name, (title, survived, endings) in record.chronicles.items()
    }


def heading(record: Record) -> list[str]:
    """The members of a save that no ordinary turn changes."""
    return [
        member("format", str(FORMAT)),
        member("hero", spread(hero_data(record.hero), 1)),
        *[member("resting", "true")] * record.resting,
        member("chronicles", spread(chronicles_data(record), 1)),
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
    return Save(
        save.record._replace(resting=data.get("resting", False)),
        save.trail,
        data["journal"]["kept"],
        entries_from(data["journal"]["latest"]),
    )


def career_from(data: Mapping[str, Any], hero: Hero, key: str) -> Save:
    """`data` has the shape `CAREER`."""
    chronicles = {
        name: Chronicle(
            told["title"], told["survived"], tuple(Found(at, **end) for at, end in told["endings"].items())
        )
        for name, told in data["chronicles"].items()
    }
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
