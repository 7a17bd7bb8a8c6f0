"""Renaming, with `was` for readers' saves. The result is read back, and refused unless it is complete."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from lonehand.editing.names import Name, name_at, uses
from lonehand.editing.workspace import Edit, Work, Workspace, obstacle
from lonehand.editing.yaml_edits import (
    after,
    as_id,
    before,
    below,
    entry_at,
    is_alias,
    keys_of,
    with_declaration,
    with_entries,
)
from lonehand.parsing.draft import Occurrence
from lonehand.parsing.problems import Problem, in_quotes, quote
from lonehand.parsing.shared import bundled_folder
from lonehand.parsing.source import composed
from lonehand.parsing.tree import Node
from lonehand.reader.adventure.story import DEATH
from lonehand.reader.adventure.zip_paths import zip_of
from lonehand.reader.expressions.tokens import is_word
from lonehand.story.place import Place

SAVED = ("scene", "variable", "item", "foe", "deed")
"""Saves know these by name."""

Uses = dict[Work, list[Occurrence]]


class Refused(Exception):
    """Its text says why, for the author."""


def renamable(workspace: Workspace, cursor: Place) -> tuple[Name, Place, Uses]:
    """Raises `Refused`."""
    workspace.look_again()
    if (found := name_at(workspace, cursor)) is None:
        raise Refused("there is no name here")
    name, place = found
    if name.kind == "tag":
        raise Refused("heroes have tags too, so a new name would no longer fit them")
    used = uses(workspace, name)
    for work in used:
        if error := obstacle(workspace.draft(work)):
            raise Refused(f"an error may be hiding some of its uses. First mend {_told(error)}")
    owners = [Path(work.main) for work in used if _owns(workspace, work, name, used[work])]
    if not owners:
        raise Refused(f"the {name.kind} {quote(name.name)} is not this adventure's own")
    if any(_is_installed(workspace, main) for main in owners):
        raise Refused(f"{quote(name.name)} belongs to an adventure that is zipped, or comes with Lonehand")
    return name, place, used


def rename(workspace: Workspace, cursor: Place, new: str) -> list[Edit]:
    """Raises `Refused`."""
    name, _, used = renamable(workspace, cursor)
    new = composed(new.strip())
    if new == name.name:
        return []
    if not all(map(is_word, re.split("[- ]", new))):
        raise Refused("a name has letters, digits and `_`; an id may have hyphens and spaces too")
    saved: list[Edit] = []
    for work, found in used.items():
        if found and (story := workspace.story(work)):
            taken = any(each[:2] == (name.kind, new) for each in workspace.draft(work).names)
            if taken or (name.kind == "scene" and new in story.scenes):
                raise Refused(f"the {name.kind} {quote(new)} is already named in {Path(work.main).name}")
            saved += _keep_saves(workspace, work, name, new, found) if name.kind in SAVED else ()
    places = {each.place for found in used.values() for each in found}
    # In an expression, an id that is no plain word needs quotes, and YAML may allow only one kind there.
    for mark in "\"'":
        edits = [*saved, *(Edit(place, _spelled(new, place, mark)) for place in places)]
        if not (fault := _fault(workspace, workspace.edited(edits), name, new, used)):
            return sorted(edits)
    raise Refused(fault)


def _told(problem: Problem) -> str:
    return f"{Path(problem.place.file).name}, line {problem.place.line}: {problem.message}"


def _owns(workspace: Workspace, work: Work, name: Name, found: list[Occurrence]) -> bool:
    if (story := workspace.story(work)) is None:
        return False
    if name.kind == "deed":
        return name.name in story.deeds_given
    return any(each.declaration for each in found) and not (
        name.kind == "item" and story.items[name.name].borrowed
    )


def _is_installed(workspace: Workspace, main: Path) -> bool:
    opened = str(main) in workspace.texts or any(map(main.is_relative_to, workspace.roots))
    return bool(zip_of(main)) or (main.is_relative_to(bundled_folder("scenarios")) and not opened)


def _spelled(new: str, place: Place, mark: str) -> str:
    in_call = place.source[: place.column - 1].rstrip().endswith("(")
    return f"{mark}{new}{mark}" if in_call and not is_word(new) else new


def _keep_saves(
    workspace: Workspace, work: Work, name: Name, new: str, found: list[Occurrence]
) -> Iterator[Edit]:
    root, old = workspace.tree(work.main), as_id(name.name)
    declared = next((each.place for each in found if each.declaration), None)
    entry = declared and entry_at(workspace.tree(declared.file), declared)
    if not entry:
        yield with_declaration(root, "deeds", new, f"{{was: {old}}}", root.place)
        return
    node = keys_of(entry[0])[entry[1]]
    story = workspace.story(work)
    if story and name[:2] == ("scene", DEATH) and story.death == DEATH and DEATH not in keys_of(root):
        yield below(root, keys_of(root)["title"].span[2], f"death: {new}", 0)
    if isinstance(node.value, str) and not node.blank:
        yield from _unfolded(node, "start" if name.kind == "variable" else "text", old)
        return
    # With no `name`, the player reads the id, and playthroughs choose by it.
    added = {"name": old} if name.kind in ("item", "foe") and "name" not in keys_of(node) else {}
    was = keys_of(node).get("was")
    if was is None:
        added["was"] = old
    else:
        yield from _listed(was, old, new)
    if added:
        yield with_entries(node, added)


def _unfolded(node: Node, key: str, old: str) -> Iterator[Edit]:
    """`coins: 3` as `coins: {start: 3, was: …}`."""
    row, _, end_row, _ = node.span
    if is_alias(node):
        raise Refused("its value is an alias, so `was` cannot be added: write the value out")
    if row != end_row:
        margin = " " * (node.key_span[1] + 2)
        same_line = row == node.key_span[0]
        added = f"\n{margin}was: {old}\n{margin}{key}:"
        gap = node.document.place(*node.key_span[2:], *node.span[:2])
        yield Edit(gap, f":{added} ") if same_line else below(node, node.key_span[0], added[1:], 0)
        rows = range(row + same_line, end_row + 1)
        yield from (Edit(node.document.place(each, 0, each, 0), "  ") for each in rows)
    elif node.unquoted and re.search(r"[,\[\]{}:?]", str(node.value)):
        yield Edit(node.place, f"{{{key}: {in_quotes(str(node.value))}, was: {old}}}")
    else:
        yield from (before(node.place, f"{{{key}: "), after(node.place, f", was: {old}}}"))


def _listed(was: Node, old: str, new: str) -> Iterator[Edit]:
    """One more former name. A name that is taken up again is no longer among them."""
    names = was.value if isinstance(was.value, list) else [was]
    if again := next((each for each in names if each.value == new), None):
        yield Edit(again.place, old)
    elif was.blank or not names:
        yield Edit(was.place, " " * (was.value == "") + old)
    elif isinstance(was.value, str):
        yield Edit(was.place, f"[{as_id(was.value)}, {old}]")
    elif was.style:
        yield after(names[-1].place, f", {old}")
    else:
        yield below(was, names[-1].span[2], f"- {old}", names[-1].place.source.index("-"))


def _fault(workspace: Workspace, renamed: Workspace, name: Name, new: str, used: Uses) -> str:
    """Empty if all reads as it did, but for the name."""
    for work, found in used.items():
        then, now = workspace.draft(work), renamed.draft(work)
        more = Counter(each.code for each in now.problems) - Counter(each.code for each in then.problems)
        if errors := [each for each in now.problems if each.code in more and each.severity == "error"]:
            return f"it would cause an error at {_told(errors[0])}"
        changed = set(found)
        expected = Counter((each.kind, new if each in changed else each.name) for each in then.names)
        if work.kind == "adventure" and found and not any(each.declaration for each in found):
            expected[name.kind, new] += 1
        if name[:2] == ("scene", DEATH):
            expected[name.kind, new] = sum(each[:2] == (name.kind, new) for each in now.names)
        if expected != Counter(each[:2] for each in now.names):
            return f"in {Path(work.main).name}, that would change what some other name means"
    return ""
