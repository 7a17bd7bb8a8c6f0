"""Adventures that the player has installed, and what installing one more would do.

Each is kept as a site keeps it. Saves know it by a source that ends with its id, so one of another author's
with that id and another title is never taken for it.
"""

import json
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from hashlib import blake2b
from typing import Any, Literal, NamedTuple, Protocol

from lonehand.career.chronicles import is_same
from lonehand.career.hall import Hall
from lonehand.parsing.problems import Unreadable, quote, refusal
from lonehand.parsing.source import Document
from lonehand.parsing.tree import packed, unpacked
from lonehand.reader.adventure.exported import MISSHAPEN, bound, exported_source, picture_addresses, unbound
from lonehand.reader.adventure.source import MOST_UNPACKED, Source
from lonehand.reader.adventure.story import Heading, heading_in, story_and_data, top_of
from lonehand.saves.record import Known
from lonehand.story.story import Story

PREFIX = "installed/"


class Label(NamedTuple):
    """All that is needed to list an adventure, and to compare another with it."""

    source: str
    id: str
    top: list[Any]
    """The keys of its heading, `packed`, so that a later version reads them in its own way."""
    dated: str
    digests: list[str]
    """Of each version that has been installed. The last is this one's."""

    @property
    def heading(self) -> Heading:
        return heading_in(unpacked(self.top, Document(self.id)), self.id)

    @property
    def text(self) -> str:
        """One line."""
        return json.dumps(self._asdict())


class Parcel(NamedTuple):
    label: Label
    story: bytes
    """As `bound` gives it."""
    pictures: dict[str, bytes]
    """By key, each one's data: URI."""


class Installed(Protocol):
    """Where they are kept. Any method may raise a `SaveError`."""

    def labels(self) -> list[Label]: ...

    def story(self, label: Label) -> Story:
        """Raises `Unreadable`."""

    def put(self, parcel: Parcel) -> None:
        """In place of the one with its id. All or nothing, even if the program is killed."""

    def remove(self, label: Label) -> None: ...


Verdict = Literal["new", "same", "newer", "older", "other", "bundled"]
"""`other` has the id of an installed one and another title or author, or its title and no id to go by."""


class Plan(NamedTuple):
    verdict: Verdict
    parcel: Parcel
    old: Label | None = None

    @property
    def in_doubt(self) -> bool:
        """It needs the player's word."""
        return self.verdict in ("older", "other")


def labels_from(texts: Iterable[str | bytes]) -> list[Label]:
    """In the order of their titles. One that is damaged counts as not installed, so installing mends it."""
    found = []
    for text in texts:
        try:
            label = Label(**json.loads(text))
            found.append((label.heading.title.casefold(), label.id, label))
        except (*MISSHAPEN, Unreadable):
            continue
    return [label for _, _, label in sorted(found)]


def installed_story(installed: Installed, source: str) -> Story:
    """Raises `Unreadable`."""
    for label in installed.labels():
        if label.source == source:
            return installed.story(label)
    fix = "install it again, and each hero goes on from where they were"
    raise refusal("no-file", "this adventure is no longer installed", source.split("/", 2)[-1], fix)


def install(parcel: Parcel, installed: Installed, hall: Hall) -> None:
    """The hall stops listing it by any path, and so heroes who were on it there follow."""
    installed.put(parcel)
    label = parcel.label
    for known in hall.adventures():
        if is_same(Known(label.id, label.heading.title, label.source), known):
            hall.forget(known.source)


def plans(
    sources: Iterable[Source],
    labels: list[Label],
    bundled: Collection[str],
    picture: Callable[[Source, str], bytes] = Source.picture,
) -> list[Plan]:
    """For the adventures of one file. Raises `Unreadable` if any is broken. Nothing is stored."""
    made: dict[str, Plan] = {}
    size = 0
    for source in sources:
        plan = _plan(source, labels, bundled, picture)
        id = plan.parcel.label.id
        if made.setdefault(id, plan) is not plan:
            message = f"another adventure here has the id {quote(id)} too"
            raise refusal("bad-value", message, source.main, "give each an `id` of its own")
        # They may share their pictures, and each is given a copy.
        if (size := size + sum(map(len, plan.parcel.pictures.values()))) > MOST_UNPACKED:
            message = (
                f"the pictures of all these adventures pass {MOST_UNPACKED // 10**6} MB, which is the limit"
            )
            raise refusal("too-large", message, source.main)
    return list(made.values())


def _plan(
    source: Source, labels: list[Label], bundled: Collection[str], picture: Callable[[Source, str], bytes]
) -> Plan:
    story, data = story_and_data(source, partial(picture, source))
    top = top_of(source)
    old = next(_rivals(story, top.value, labels), None)
    # With no `id` it goes by its file's name, which a new version or a second download may well change.
    renamed = old is not None and old.id != story.id
    if old and renamed:
        story, data = story_and_data(source._replace(id=old.id), None)
    del data["shared"]
    text, pictures = bound(data), dict(picture_addresses(story, source))
    # Aliases are written out in it, so it may pass a limit that its files did not.
    exported_source(unbound(text), story.id, source.main, lambda file: None)
    digest = _digest(json.dumps(data["files"]).encode(), *pictures.values())
    known_as = old.source if old else f"{PREFIX}{_digest((story.author or story.title).encode())}/{story.id}"
    earlier = [each for each in old.digests if each != digest] if old else []
    parcel = Parcel(Label(known_as, story.id, packed(top), source.dated, [*earlier, digest]), text, pictures)
    if story.id.casefold() in map(str.casefold, bundled):
        return Plan("bundled", parcel)
    if old is None:
        return Plan("new", parcel)
    if digest == old.digests[-1]:
        return Plan("same", parcel._replace(label=old), old)
    if (story.title, story.author) != (old.heading.title, old.heading.author) or (
        renamed and not story.author
    ):
        return Plan("other", parcel, old)
    is_older = source.dated < old.dated if source.dated and old.dated else digest in old.digests
    return Plan("older" if is_older else "newer", parcel, old)


def _rivals(story: Story, keys: Collection[object], labels: list[Label]) -> Iterator[Label]:
    """The installed adventures whose place this one would take, the likeliest first."""
    yield from (label for label in labels if label.id == story.id)
    for label in labels if "id" not in keys else ():
        if (label.heading.title, label.heading.author) == (story.title, story.author):
            yield label


def _digest(*parts: bytes) -> str:
    return blake2b(b"\0".join(parts), digest_size=8).hexdigest()
