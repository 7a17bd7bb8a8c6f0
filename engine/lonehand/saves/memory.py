"""What a story remembers, to a save's `memory` and back: its slots, and the run's notes."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, assert_never

from lonehand.play.notes import Note
from lonehand.play.position import Position
from lonehand.play.run import Run
from lonehand.play.slots import Layout
from lonehand.saves.aside import Fitting
from lonehand.saves.matching import Matches
from lonehand.story.expression import ROUND, Slot, Value

NOTES = {"visited": "visited", "deed": "deeds", "used": "used"}
"""The section for each kind of note. The `visited` and `deed` slots follow from these."""


class Remembered(NamedTuple):
    section: str
    name: str
    value: Value
    step: int | None = None
    """The one that it is about, whose fingerprint the save then needs."""


def remembered(
    layout: Layout,
    slots: Iterable[Slot],
    position: Position,
    notes: Mapping[Note, int],
    path: Callable[[int], str],
) -> Iterator[Remembered]:
    for slot in slots:
        field, name = layout.fields.get(slot), slot.name
        value = field.get(position.slots) if field else position.texts[layout.free[slot]]
        match slot.kind:
            case "var":
                yield Remembered("vars", str(name), value)
            case "item":
                yield Remembered("items", str(name), value)
            case "once" | "due":
                assert isinstance(name, int)
                yield Remembered(slot.kind, path(name), value, name)
            case "fight":
                assert isinstance(name, tuple)
                yield Remembered("fights", f"{path(name[0])} #{name[1]}", value, name[0])
            case "round":
                yield Remembered("fights", "round", value)
            case "visited" | "deed" | "roll":
                pass
            case _:
                assert_never(slot.kind)
    for note, count in notes.items():
        if len(note) == 3:
            owner, step = (path(note[1]), note[1]) if isinstance(note[1], int) else (note[1], None)
            yield Remembered("shown", f"{owner} #{note[2] + 1}", count, step)
        elif note[0] == "claimed":
            yield Remembered("claimed", note[1], count)
        else:
            yield Remembered(NOTES[note[0]], note[1], bool(count))


class Recollection:
    """The slots, as each `memory` that it is given leaves them. An undo mark's takes them back a decision."""

    def __init__(self, run: Run, matches: Matches, trail: Mapping[str, Any]) -> None:
        self.layout, self.matches, self.renames = run.engine.layout, matches, matches.renames
        self.fitting = Fitting(run.engine, self.renames, trail)
        self.tallies: dict[str, Value] = {}
        opening = run.engine.opening()
        self.slots, self.texts = opening.slots, opening.texts
        self._deeds = {self.renames.now("deed", deed) for deed in run.hero.deeds}
        self._visited: dict[str, set[str]] = {}
        """Under which of its names each scene was visited. `was` can make one scene of two."""

    def recall(self, memory: Mapping[str, Any], tallies: Mapping[str, int]) -> dict[Note, int]:
        """Put these in the slots, and give the notes among them."""
        values: dict[Slot, Value] = {}
        notes: dict[Note, int] = {}
        now = self.renames.now
        self.tallies = {}
        for (kind, name), value in self.fitting.fit(memory, tallies).items():
            if kind == "tally":
                self.tallies[name] = value
            else:
                values[Slot("var" if kind == "var" else "item", name)] = value
        for section in ("once", "due"):
            for path, flag in memory.get(section, {}).items():
                if (step := self.matches.step(path)) is not None:
                    values[Slot(section, step)] = flag
        for name, value in memory.get("fights", {}).items():
            if name == "round":
                values[ROUND] = value
            elif about := self._about(name):
                values[Slot("fight", about)] = value
        for name, visited in memory.get("visited", {}).items():
            scene = self.renames.scene(name)
            names = self._visited.setdefault(scene, set())
            (names.add if visited else names.discard)(name)
            values[Slot("visited", scene)] = bool(names)
            notes["visited", scene] = int(bool(names))
        for name, done in memory.get("deeds", {}).items():
            values[Slot("deed", now("deed", name))] = done or now("deed", name) in self._deeds
            notes["deed", now("deed", name)] = int(done)
        for name, used in memory.get("used", {}).items():
            notes["used", name] = int(used)
        for name, count in memory.get("claimed", {}).items():
            notes["claimed", name] = count
        for name, count in memory.get("shown", {}).items():
            path, _, number = name.rpartition(" #")
            owner = path if path.startswith(("routines/", "snippets/")) else self.matches.step(path)
            if owner is not None and number.isdecimal() and len(number) < 10:
                notes["shown", owner, int(number) - 1] = count
        self.slots = self.layout.pack(values, self.slots)
        self.texts = tuple(
            str(values.get(slot, text)) for slot, text in zip(self.layout.free, self.texts, strict=True)
        )
        return notes

    def _about(self, name: str) -> tuple[int, str] | None:
        """The step and the detail in a name such as `scenes/tomb #round`."""
        path, _, detail = name.rpartition(" #")
        step = self.matches.step(path)
        return None if step is None else (step, detail)
