"""What the player must be told when an author's edit has altered their run. The words are in `ui`."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, NamedTuple

from lonehand.saves.matching import Matches
from lonehand.saves.paths import scene_of
from lonehand.story.expression import Slot
from lonehand.story.text import wording


class VariablesReset(NamedTuple):
    """These could not hold what they held, or may be renamed ones with no `was`. They have started afresh."""

    names: tuple[str, ...]


class Vanished(NamedTuple):
    """The hero had these, and the adventure has them no longer."""

    kind: Literal["item", "deed", "variable", "scene"]
    names: tuple[str, ...]


class TakenFor(NamedTuple):
    """A scene, or a `once` that is used, is taken to be another, though it is not plainly the same."""

    kind: Literal["scene", "choice"]
    old: str
    new: str


class OfferedAfresh(NamedTuple):
    """A used `once` that had effects has gone, and a new one beside it might be that one rewritten."""

    label: str


class PutAside(NamedTuple):
    """So much of an item, a variable or a tally lies beyond its bound, and waits."""

    name: str
    amount: int
    bound: int
    keepsake: bool = False


class GivenBack(NamedTuple):
    """There is room again for all that was aside."""

    name: str


Change = VariablesReset | Vanished | TakenFor | OfferedAfresh | PutAside | GivenBack


def changes(matches: Matches, run: Mapping[str, Any], unfit: tuple[str, ...]) -> Iterator[Change]:
    """`run` is as a save has it, and `unfit` the variables that could not hold their values."""
    story, renames, memory = matches.story, matches.renames, run["memory"]
    yield from _variables(matches, run, unfit)
    names = run.get("names", {})
    held = (id for id, held in memory.get("items", {}).items() if held)
    if items := [names.get(f"item {id}", id) for id in held if renames.now("item", id) not in story.items]:
        yield Vanished("item", tuple(items))
    if done := [deed for deed, done in memory.get("deeds", {}).items() if done]:
        given = set(story.deeds_given)
        if deeds := [deed for deed in done if renames.now("deed", deed) not in given]:
            yield Vanished("deed", tuple(deeds))
    spent = [path for path, used in memory.get("once", {}).items() if used]
    yield from _scenes(matches, run, spent)
    for path in spent:
        old = matches.saved.get(path, {})
        if path in matches.guessed:
            step = story.steps[matches.found[path]]
            yield TakenFor("choice", old["say"], wording(step.say) or " | ".join(step.answers))
        elif path in matches.replaced and "does" in old:
            yield OfferedAfresh(old.get("say", ""))


def _variables(matches: Matches, run: Mapping[str, Any], unfit: tuple[str, ...]) -> Iterator[Change]:
    story, now, saved = matches.story, matches.renames.now, run["memory"].get("vars", {})
    changed = {name for mark in run["undo"] for name in mark.get("memory", {}).get("vars", ())}
    # A save does not say how a variable started, except that a text variable's start is its first text.
    filled = {name for name, value in saved.items() if value and [value] != run["texts"].get(name, [])[:1]}
    gone = {name for name in changed | filled if now("var", name) not in story.variables}
    known = {now("var", name) for name in saved}
    known |= {key.removeprefix("var ") for key in run["memory"].get("aside", ()) if key.startswith("var ")}
    possibly_renamed = tuple(name for name in story.variables if name not in known) if gone else ()
    if unfit or possibly_renamed:
        yield VariablesReset(unfit + possibly_renamed)
    if gone & changed and not possibly_renamed:
        yield Vanished("variable", tuple(sorted(gone & changed)))


def _scenes(matches: Matches, run: Mapping[str, Any], spent: list[str]) -> Iterator[Change]:
    """A scene that has gone matters if a `once` in it was used, or if a new one is asked about."""
    story, renames = matches.story, matches.renames
    yield from (TakenFor("scene", old, new) for old, new in renames.guessed_scenes.items())
    mattered = set(filter(None, map(scene_of, spent)))
    known = set(map(renames.scene, renames.known_scenes))
    if any(Slot("visited", scene) in story.asked for scene in story.scenes.keys() - known):
        mattered |= {scene for scene, visited in run["memory"].get("visited", {}).items() if visited}
    if scenes := sorted(scene for scene in mattered if renames.scene(scene) not in story.scenes):
        yield Vanished("scene", tuple(scenes))
