"""What a hero has made of each adventure, and which adventure a file is.

An adventure's id is by default its file's name, which two adventures can share. So a hero knows the second
`story.yaml` that they meet as `story/2`, and its place, endings and keepsakes stay apart from the first's.
"""

import unicodedata
from collections.abc import Iterable, Mapping
from itertools import chain, count
from pathlib import PurePath
from typing import Any, NamedTuple

from lonehand.career.documents import COUNT
from lonehand.career.matching import scene_names
from lonehand.story.story import Story

ENDING = {"kind": frozenset({"win", "loss", "death"}), "title?": str}
CHRONICLES = {str: {"title": str, "source?": str, "survived": COUNT, "endings": {str: ENDING}}}


class Known(NamedTuple):
    """What tells one adventure from another."""

    id: str
    title: str
    source: str
    """What finds it again: a bundled id or a full path. Empty after an import."""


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
    source: str = ""


def known_as(adventure: Known, met: Iterable[Known]) -> str:
    """The id by which a hero knows this adventure, given those that they have met.

    An id that is the file's name must be borne out by the same source, or else the same title.
    """
    id, title, source = adventure
    file = PurePath(unicodedata.normalize("NFC", source))
    if id not in (file.stem, file.name):
        return id
    namesakes = [each for each in met if own_id(each.id) == id]
    taken = {each.id for each in namesakes}
    candidates = chain(
        (each.id for each in namesakes if each.source == source),
        (each.id for each in namesakes if each.title == title),
        (free for number in count(1) if (free := f"{id}/{number}".removesuffix("/1")) not in taken),
    )
    return next(candidates)


def is_same(adventure: Known, met: Known) -> bool:
    """Whether this is an adventure that a hero has met."""
    id = own_id(met.id)
    return known_as(adventure, [met._replace(id=id)]) == id


def own_id(known: str) -> str:
    """The adventure's own id, from the one by which a hero knows it."""
    id, slash, number = known.rpartition("/")
    return id if slash and number.isdecimal() else known


def with_id(story: Story, id: str) -> Story:
    """The story, and so its keepsakes, under another id."""
    if id == story.id:
        return story
    items = {
        name: item._replace(origin=id) if item.origin == story.id else item
        for name, item in story.items.items()
    }
    return story._replace(id=id, items=items)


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


def chronicles_data(chronicles: Mapping[str, Chronicle]) -> dict[str, Any]:
    def ending(found: Found) -> dict[str, str]:
        return {"kind": found.kind} | ({"title": found.title} if found.title else {})

    return {
        id: {
            "title": title,
            **({"source": source} if source else {}),
            "survived": survived,
            "endings": {found.scene: ending(found) for found in endings},
        }
        for id, (title, survived, endings, source) in chronicles.items()
    }


def chronicles_from(data: Mapping[str, Any]) -> dict[str, Chronicle]:
    """`data` has the shape `CHRONICLES`."""
    return {
        id: Chronicle(**told | {"endings": tuple(Found(at, **end) for at, end in told["endings"].items())})
        for id, told in data.items()
    }
