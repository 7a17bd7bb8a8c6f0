"""What a hero has made of each adventure, and which adventure a file is.

An adventure's id is by default its file's name, which two adventures can share. So a hero knows the second
`story.yaml` that they meet as `story/2`, and its position, endings and keepsakes stay apart from the first's.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count
from pathlib import PurePath

from lonehand.rules.things import MOST_STACK, Item
from lonehand.saves.fingerprints import fingerprint, shared_words
from lonehand.saves.record import Chronicle, Found, Known, Record
from lonehand.saves.renames import ALIKE, scene_names
from lonehand.story.steps import End
from lonehand.story.story import Story
from lonehand.story.text import expressions, wording


def known_as(adventure: Known, met: Iterable[Known]) -> str:
    """The id by which a hero knows this adventure, given those that they have met.

    An id that is the file's name must be borne out by the same source, or else the same title.
    """
    id, title, source = adventure
    if not _is_file_name(id, source):
        return id
    namesakes = [each for each in met if own_id(each.id) == id]
    taken = {each.id for each in namesakes}
    candidates = chain(
        (each.id for each in namesakes if each.source == source),
        (each.id for each in namesakes if each.title == title),
        (free for number in count(1) if (free := f"{id}/{number}".removesuffix("/1")) not in taken),
    )
    return next(candidates)


def _is_file_name(id: str, source: str) -> bool:
    file = PurePath(unicodedata.normalize("NFC", source))
    return id in (file.stem, file.name)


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


def _title(story: Story, scene: str, found: Found) -> str:
    """One that is filled in reads as it did when the ending was found."""
    title = story.steps[story.scenes[scene]].title
    return found.title if any(expressions(title)) else wording(title)


def _words(story: Story, scene: str) -> str:
    words: str = fingerprint(story, story.scenes[scene], {}).get("words", "")
    return words


def _scene_now(story: Story, found: Found) -> str | None:
    """By its id or by `was`, or else the one ending of its kind that is most like it.

    That goes by the text, and by the title only where no text was kept.
    """
    scene = scene_names(story).get(found.scene, found.scene)
    if scene in story.scenes:
        return scene
    ranks = defaultdict(list)
    for scene, number in story.scenes.items():
        step = story.steps[number]
        if isinstance(step.way, End) and step.way.kind == found.kind:
            likeness = shared_words({"words": found.words}, {"words": _words(story, scene)})
            titled = bool(found.title) and wording(step.title) == found.title
            if likeness >= ALIKE or (titled and not found.words):
                ranks[likeness, titled].append(scene)
    best = ranks[max(ranks)] if ranks else []
    return best[0] if len(best) == 1 else None


def endings_in(story: Story, endings: Iterable[Found]) -> list[Found]:
    """Each once, as its scene is now. One that the story no longer has stays as it was found."""
    now = {}
    for found in endings:
        if (scene := _scene_now(story, found)) is not None:
            found = Found(scene, found.kind, _title(story, scene, found), _words(story, scene))
        now[found.scene] = found
    return list(now.values())


def met_by(record: Record) -> list[Known]:
    """The adventures that a hero has been in, by the ids that the hero knows them by."""
    met = [Known(id, each.title, each.source) for id, each in record.chronicles.items()]
    return [record.under_way.adventure, *met] if record.under_way else met


def id_of(record: Record, adventure: Known) -> str:
    """The id by which this hero knows it."""
    return known_as(adventure, met_by(record))


def is_on(record: Record, adventure: Known) -> bool:
    return record.under_way is not None and record.under_way.id == id_of(record, adventure)


def with_ending(record: Record, story: Story, source: str, found: Found) -> Record:
    others = dict(record.chronicles)
    before = others.pop(story.id, Chronicle(""))
    endings = tuple(endings_in(story, [*before.endings, found]))
    survived = before.survived + (found.kind != "death")
    others[story.id] = Chronicle(story.title, survived, endings, source, before.deeds)
    return record._replace(chronicles=others)


def with_deeds(record: Record, story: Story, source: str, done: Iterable[str]) -> Record:
    before = record.chronicles.get(story.id, Chronicle(story.title, source=source))
    deeds = tuple(dict.fromkeys((*before.deeds, *done)))
    if deeds == before.deeds:
        return record
    return record._replace(chronicles={**record.chronicles, story.id: before._replace(deeds=deeds)})


def with_adventure_renamed(record: Record, adventure: Known) -> Record:
    """With the adventure under way taken to be this one. Its endings and keepsakes follow it."""
    on = record.under_way
    assert on is not None
    record, new = _moved(record._replace(under_way=None), on.id, adventure)
    return record._replace(under_way=on._replace(id=new, title=adventure.title, source=adventure.source))


def with_rename_followed(record: Record, story: Story, source: str) -> Record:
    """Between adventures: if this story seems new but is one that the hero has met, all follows it."""
    adventure = Known(story.id, story.title, source)
    if record.under_way or id_of(record, adventure) in record.chronicles:
        return record
    for id, chronicle in reversed(list(record.chronicles.items())):
        if is_renamed(own_id(id), chronicle, story, source):
            return _moved(record, id, adventure)[0]
    return record


def is_renamed(id: str, chronicle: Chronicle, story: Story, source: str) -> bool:
    """It has the title, and an ending that the hero found. Two files with ids of their own are two."""
    had_own_id = bool(chronicle.source) and not _is_file_name(id, chronicle.source)
    if had_own_id and not _is_file_name(story.id, source) and source != chronicle.source:
        return False
    # Every story has a death, so that counts only for a hero who has found nothing else.
    telling = [found for found in chronicle.endings if found.kind != "death"] or chronicle.endings
    # A like text is not enough here, since two adventures may well end in the same words.
    scenes = story.scenes.keys() | scene_names(story).keys()
    # A hero who has come to no ending there may still have done a deed.
    signs = [found.scene in scenes for found in telling] or [deed in story.deeds for deed in chronicle.deeds]
    return chronicle.title == story.title and any(signs)


def _moved(record: Record, old: str, adventure: Known) -> tuple[Record, str]:
    """With the endings and keepsakes of `old` given to this adventure, and the id that they now have."""
    others = dict(record.chronicles)
    chronicle = others.pop(old, None)
    new = id_of(record._replace(chronicles=others), adventure)
    if chronicle:
        _, survived, endings, _, deeds = others.pop(new, Chronicle(""))
        others[new] = Chronicle(
            adventure.title,
            survived + chronicle.survived,
            endings + chronicle.endings,
            adventure.source,
            deeds + chronicle.deeds,
        )
    kept: dict[tuple[str, str], Item] = {}
    for item in record.hero.keepsakes:
        item = item._replace(origin=new) if item.origin == old else item
        if (twin := kept.get((item.origin, item.id))) and max(item.stack, twin.stack) > 1:
            amount = min(MOST_STACK, item.amount + twin.amount)
            item = item._replace(amount=amount, stack=max(item.stack, amount))
        kept[item.origin, item.id] = item
    hero = replace(record.hero, keepsakes=tuple(kept.values()))
    return record._replace(hero=hero, chronicles=others), new
