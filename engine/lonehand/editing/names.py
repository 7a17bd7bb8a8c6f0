"""Where names are declared and used, across an adventure, its playthroughs, its heroes and its sequels."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from lonehand.editing.cursor import spot_at
from lonehand.editing.workspace import Work, Workspace, holds, obstacle
from lonehand.parsing.draft import Draft, NameKind, Occurrence
from lonehand.parsing.shared import entries, shared
from lonehand.parsing.tree import Node
from lonehand.story.expression import Slot
from lonehand.story.place import Place
from lonehand.story.story import Story

_ADVENTURE = re.compile(r"""(?:^|[\s{"'])adventure["']?: +["']?([^"'#,}]*)""")


class Name(NamedTuple):
    kind: NameKind
    name: str
    adventure: Work | None
    """Whose name it is. None in a hero that lies in no adventure's folder."""


def adventure_at(workspace: Workspace, work: Work, cursor: Place) -> Work | None:
    """The one whose names are meant there."""
    if work.kind == "adventure":
        return work
    if work.kind == "hero":
        return workspace.adventure_round(work.main)
    lines = workspace.document(work.main).lines
    named = (_ADVENTURE.search(line) for line in (*lines[cursor.line - 1 :: -1], *lines))
    found = next(filter(None, named), None)
    return workspace.played(found[1].strip(), work.main) if found else None


def name_at(workspace: Workspace, cursor: Place) -> tuple[Name, Place] | None:
    if (work := workspace.work_of(cursor.file)) is None:
        return None
    draft, adventure = workspace.draft(work), adventure_at(workspace, work, cursor)
    for each in draft.names:
        if holds(each.place, cursor):
            played = workspace.played(each.adventure, work.main) if each.adventure else adventure
            return Name(each.kind, each.name, played), each.place
    if adventure and obstacle(draft):
        line = workspace.document(cursor.file).lines[cursor.line - 1]
        for each in workspace.draft(adventure).names:
            if each.declaration and each.name in line:
                for place in _unread(workspace, work, cursor.file, each.kind, each.name):
                    if holds(place, cursor):
                        return Name(each.kind, each.name, adventure), place
    return None


def declarations(workspace: Workspace, name: Name) -> list[Occurrence]:
    """A deck has one on each card. A deed that has none has each place that names it instead."""
    named = _named(workspace.draft(name.adventure), name) if name.adventure else []
    return [each for each in named if each.declaration] or (named if name.kind == "deed" else [])


def uses(workspace: Workspace, name: Name) -> dict[Work, list[Occurrence]]:
    """Its declarations too. Each work that has the word and could mean it is there, even with none."""
    if name.adventure is None:
        return {}
    folders = {
        *workspace.roots,
        *([Path(name.adventure.main).parent] if os.sep in name.adventure.main else []),
    }
    drafts = {
        work: workspace.draft(work) for work in (name.adventure, *workspace.works_in(folders, name.name))
    }
    story = drafts[name.adventure].value
    travels = name.kind == "deed" or _origin(story, name) is not None
    found = {
        work: _named(draft, name)
        for work, draft in drafts.items()
        if work == name.adventure or (travels and work.kind == "adventure" and _shares(story, draft, name))
    }
    mains = {os.path.realpath(work.main) for work in found}

    def is_ours(adventure: str, playthrough: Work) -> bool:
        played = workspace.played(adventure, playthrough.main)
        return played is not None and os.path.realpath(played.main) in mains

    def is_brought(adventure: str, playthrough: Work) -> bool:
        """The hero has it there from ours, since that adventure has no such name of its own."""
        played = workspace.played(adventure, playthrough.main)
        return travels and not (played and _named(workspace.draft(played), name))

    for work, draft in drafts.items():
        if work.kind == "playthrough":
            named = _ADVENTURE.findall(workspace.text(work.main).replace("\n", "#\n"))
            names = {*map(str.strip, named), *(each.adventure for each in draft.names)}
            if ours := {each for each in names if is_ours(each, work)}:
                ours |= {each for each in names if is_brought(each, work)}
                found[work] = [each for each in _named(draft, name) if each.adventure in ours]
        elif work.kind == "hero" and (travels or name.kind == "tag"):
            kept = draft.value.keepsakes if draft.value and name.kind == "item" else ()
            if all(each.origin in ("", _origin(story, name)) for each in kept if each.id == name.name):
                found[work] = _named(draft, name)
    return found


def references(workspace: Workspace, name: Name, *, declared: bool = True) -> list[Place]:
    """With those in scenes that could not be read."""
    places: set[Place] = set()
    for work, found in uses(workspace, name).items():
        draft = workspace.draft(work)
        for file in {each.place.file for each in draft.problems} if obstacle(draft) else ():
            places.update(_unread(workspace, work, file, name.kind, name.name))
        places.update(each.place for each in found)
        places.difference_update(each.place for each in found if each.declaration and not declared)
    return sorted(places)


def shared_names(kind: NameKind) -> dict[str, Node]:
    return entries(shared(f"{kind}s")) if kind in ("item", "foe", "tag") else {}


def outline(workspace: Workspace, works: Iterable[Work | None]) -> list[Occurrence]:
    found = (each for work in works if work for each in workspace.draft(work).names)
    return [each for each in found if each.declaration and each.kind in ("scene", "routine")]


def _named(draft: Draft[Any], name: Name) -> list[Occurrence]:
    return [each for each in draft.names if each[:2] == name[:2]]


def _origin(story: Story | None, name: Name) -> str | None:
    """The id of the adventure whose keepsake it is, if it is one."""
    item = story.items.get(name.name) if story and name.kind == "item" else None
    return item.origin if item and item.keepsake else None


def _shares(story: Story | None, draft: Draft[Story], name: Name) -> bool:
    """A hero can bring it from the one to the other, or an error hides that. Two with one id are copies."""
    other = draft.value
    if story is None or (other and story.id == other.id):
        return False
    if other is None or obstacle(draft):
        return True
    if name.kind == "deed":
        return Slot("deed", name.name) in story.asked | other.asked
    return _origin(story, name) is not None and _origin(story, name) == _origin(other, name)


def _unread(workspace: Workspace, work: Work, file: str, kind: NameKind, name: str) -> Iterator[Place]:
    """Where the word stands and such a name is expected. The index lacks what a fault has cut out."""
    document, word = workspace.document(file), re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    for row, line in enumerate(document.lines):
        for found in word.finditer(line):
            end = document.place(row, found.end(), row, found.end())
            kinds, typed, _ = spot_at(workspace, work, end).names()
            if kind in kinds and typed == name:
                yield document.place(row, found.start(), row, found.end())
