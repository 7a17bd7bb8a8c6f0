"""Puts a run back where a save left it, in an adventure that its author may have changed since."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from lonehand.play.dice import Dice
from lonehand.play.moments import Fault
from lonehand.play.position import Position
from lonehand.play.run import MOST_UNDO, Mark, Note, Run
from lonehand.rules.hero import Hero
from lonehand.saves.changes import Change, VariablesReset
from lonehand.saves.errors import PlaceGone
from lonehand.saves.fingerprints import scene_of
from lonehand.saves.matching import Matches
from lonehand.saves.positions import Places
from lonehand.story.expression import Slot, Value
from lonehand.story.steps import Choices
from lonehand.story.story import Story

Data = Mapping[str, Any]


class Restored(NamedTuple):
    run: Run
    """Its `events` are empty unless an edit has made the story move on."""
    journal_lengths: list[int]
    """One for each of the run's marks."""
    changes: list[Change]
    gone: PlaceGone | None = None
    """Given where the run stands at an earlier place than the save's."""
    journal_length: int | None = None
    """The journal's length at that place, unless it is the start."""


class Recollection:
    """What the story remembers, as slots and notes. Each undo mark takes it back one decision."""

    def __init__(self, run: Run, matches: Matches, texts: Data) -> None:
        self.story, self.hero, self.layout = run.story, run.hero, run.engine.layout
        self.matches, self.texts = matches, texts
        self.slots = run.engine.opening().slots
        self.heirs = {matches.former.get(name, name): name for name in run.story.variables}
        """Each variable, by the name that the save would have for it."""
        self.reset: dict[str, None] = {}
        self._visited: dict[str, set[str]] = {}
        """Under which of its names each scene was visited. `was` can make one scene of two."""

    def recall(self, memory: Data) -> dict[Note, int]:
        """Put these in the slots, and give the notes among them."""
        values: dict[Slot, Value] = {}
        notes: dict[Note, int] = {}
        for name, value in memory.get("vars", {}).items():
            if heir := self.heirs.get(name):
                values[Slot("var", heir)] = self._fitted(heir, value, self.texts.get(name, ()))
        for name, held in memory.get("items", {}).items():
            values[Slot("item", name)] = held
        for path, used in memory.get("once", {}).items():
            if (step := self.matches.step(path)) is not None:
                values[Slot("once", step)] = used
        for name, visited in memory.get("visited", {}).items():
            scene = self.matches.scene(name)
            names = self._visited.setdefault(scene, set())
            (names.add if visited else names.discard)(name)
            values[Slot("visited", scene)] = bool(names)
            notes["visited", scene] = int(bool(names))
        for name, done in memory.get("deeds", {}).items():
            values[Slot("deed", name)] = done or name in self.hero.deeds
            notes["deed", name] = int(done)
        for name, used in memory.get("used", {}).items():
            notes["used", name] = int(used)
        for name, count in memory.get("shown", {}).items():
            path, _, number = name.rpartition(" #")
            if (step := self.matches.step(path)) is not None and number.isdecimal() and len(number) < 10:
                notes["shown", step, int(number) - 1] = count
        self.slots = self.layout.pack(values, self.slots)
        return notes

    def usurpers(self, trail: Data) -> list[str]:
        """The new variables, if one that held something has gone. It may have been renamed."""
        saved = trail["memory"].get("vars", {})
        changed = {name for mark in trail["undo"] for name in mark.get("memory", {}).get("vars", ())}
        # A save does not say how a variable started, except that a text variable's start is its first text.
        held = changed | {
            name for name, value in saved.items() if value and [value] != self.texts.get(name, [])[:1]
        }
        return (
            [heir for name, heir in self.heirs.items() if name not in saved]
            if held - self.heirs.keys()
            else []
        )

    def _fitted(self, name: str, value: Value, old_texts: Collection[str]) -> Value:
        variable = self.story.variables[name]
        if type(value) is type(variable.start):
            if not isinstance(value, str) or value in variable.texts:
                return variable.clamp(value)
            from difflib import get_close_matches

            # Only a text that is new to the story can be this one, retyped.
            new = {text.casefold(): text for text in variable.texts if text not in old_texts}
            for text in get_close_matches(value.casefold()[:1000], new, n=1):
                return new[text]
        self.reset[name] = None
        return variable.start


class Stop(NamedTuple):
    """A place in the save. `position` is None if it is gone."""

    position: Position | None
    saved: Data
    notes: dict[Note, int]
    """Those that differ from the next place's."""


def restore(story: Story, hero: Hero, trail: Data) -> Restored:
    """`trail` has the shape `TRAIL`. Raises `Fault` only if even the start cannot be played."""
    run = Run(story, hero, Dice(trail["seed"]))
    matches = Matches(story, trail["steps"], trail["memory"].get("vars", {}))
    memory, places = Recollection(run, matches, trail["texts"]), Places(run.engine, matches)
    notes = memory.recall(trail["memory"])
    reset = (*memory.reset, *memory.usurpers(trail))
    changes = [VariablesReset(reset)] if reset else []
    stops = [Stop(places.position(trail["now"], memory.slots), trail["now"], notes)]
    for saved in reversed(trail["undo"][-MOST_UNDO:]):
        notes = memory.recall(saved.get("memory", {}))
        position = places.position(saved, memory.slots)
        stops.append(Stop(position if position and places.waits(position) else None, saved, notes))

    notes, fault = {}, None
    for back, stop in enumerate(stops):
        notes |= stop.notes
        if stop.position is None:
            continue
        run.notes = {note: count for note, count in notes.items() if count}
        run.dice.rolled = stop.saved["dice"]
        lengths = _mark(run, stops[back + 1 :])
        try:
            _take_up(run, stop.position)
        except Fault as error:
            fault = fault or error
            continue
        gone = _gone(run, matches, trail["now"], back, fault) if back else None
        return Restored(run, lengths, changes, gone, stop.saved.get("journal"))
    run = Run(story, hero, Dice(trail["seed"]))
    run.begin()
    return Restored(run, [], [], _gone(run, matches, trail["now"], None, fault))


def _mark(run: Run, earlier: list[Stop]) -> list[int]:
    """Give the run its undo marks, and return their journal lengths. Undo passes over a place that's gone."""
    run.marks.clear()
    lengths = []
    notes: dict[Note, int] = {}
    for position, saved, changed in earlier:
        notes |= changed
        if position is not None:
            run.marks.appendleft(Mark(position, saved["dice"], notes))
            lengths.append(saved["journal"])
            notes = {}
    return lengths[::-1]


def _take_up(run: Run, position: Position) -> None:
    point = position.point
    step = run.story.steps[point.step]
    if isinstance(step.way, Choices) and point.stage > len(step.effects):
        # A trigger that the author has added gets its turn before the menu.
        point = point._replace(stage=len(step.effects))
    rolled = run.dice.rolled
    run.begin(position._replace(point=point))
    if (run.position, run.dice.rolled) == (position, rolled):
        run.events = []


def _gone(run: Run, matches: Matches, place: Data, back: int | None, fault: Fault | None) -> PlaceGone:
    paths = [place["at"], *([place["interrupted"]["at"]] if "interrupted" in place else [])]
    paths += reversed(place.get("calls", ()))
    scenes = [matches.scene(scene) for scene in map(scene_of, paths) if scene is not None]
    missing = [scene for scene in scenes if scene not in run.story.scenes]
    return PlaceGone([*missing, *scenes, run.story.start][0], bool(missing), run.scene, back, fault)
