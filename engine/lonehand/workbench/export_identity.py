"""The identity that an export gives a site, by which a reader's browser finds its heroes."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lonehand.parsing.problems import quote
from lonehand.reader.adventure.folder import on_disk
from lonehand.reader.adventure.story import read_heading, top_of
from lonehand.reader.content import bundled_adventures
from lonehand.ui.web.identity import CAMPAIGN, Identity, Work


class Edition(NamedTuple):
    """What one export notes for the next into the same folder or archive."""

    adventures: tuple[Work, ...] = ()
    identity: Identity = Identity(())


def edition_of(paths: Sequence[Path], title: str, earlier: Edition | None = None) -> Edition:
    """Any number of strangers may bundle the campaign, so it identifies only a site that has nothing else."""
    adventures, bundled = tuple(map(_work, paths)), bundled_adventures()
    own = [each for each in adventures if each.id not in bundled]
    campaign = [Work(CAMPAIGN, title)] if len(own) < len(adventures) else []
    works, forebears = (own, campaign) if own else (campaign, [])
    # In one folder, an id or a title in common is enough to know the same site.
    if earlier and any(_is_akin(old, new) for old in earlier.adventures for new in adventures):
        for old in (*earlier.identity.works, *earlier.identity.forebears):
            if old.id == CAMPAIGN:
                (forebears if own else works).append(old)
            elif any(_is_akin(each, new) for each in earlier.adventures for new in own):
                works.append(old)
    return Edition(adventures, Identity(tuple(dict.fromkeys(works)), tuple(dict.fromkeys(forebears))))


def warnings(edition: Edition, earlier: Edition | None) -> Iterator[str]:
    before = earlier.adventures if earlier else ()
    gone = [old for old in before if all(old.id != new.id for new in edition.adventures)]
    added = [new for new in edition.adventures if all(old.id != new.id for old in before)]
    for old in gone:
        if new := next((each for each in added if each.title == old.title), added[0] if added else None):
            yield (
                f"the last export here had the id {quote(old.id)}, and {new.title} has {quote(new.id)}. "
                f"Saves know an adventure by its id, so if this is the same one, give it "
                f"{quote(f'id: {old.id}')} and export again."
            )
    for each in edition.adventures:
        if not (each.chosen or each.author):
            yield (
                f"{each.title} has no `id` and no `author`, so browsers know it by its file's name and its "
                "title alone. Add an `author`, so that readers keep their saves if one of those changes."
            )


def _is_akin(old: Work, new: Work) -> bool:
    return old.id == new.id or old.title == new.title


def _work(path: Path) -> Work:
    heading = read_heading(path)
    return Work(heading.id, heading.title, heading.author, "id" in top_of(on_disk(path)).value)
