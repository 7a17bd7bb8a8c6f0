"""A run as a save has it: where it stands, what the story remembers, and the way back for undo.

Each part is worked out again only when it changes, so that a turn costs little more however long the game has
been. An undo mark holds only what the decision after it changed.
"""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from lonehand.play.marks import Mark
from lonehand.play.notes import Note
from lonehand.play.position import Position
from lonehand.play.run import MOST_UNDO, Run
from lonehand.saves.aside import Asides, aside_data, at_opening, brought, items_aside
from lonehand.saves.fingerprints import Fingerprint, fingerprint
from lonehand.saves.format import Data
from lonehand.saves.lessons import Lessons
from lonehand.saves.memory import remembered
from lonehand.saves.paths import Head, family, heads, scene_path
from lonehand.saves.positions import position_data
from lonehand.saves.renames import saved_names
from lonehand.story.expression import Slot
from lonehand.story.points import scene_at


class Footstep(NamedTuple):
    """One undo mark."""

    data: Data
    steps: dict[str, Fingerprint]
    """Those that it needs."""
    journal: int
    """The journal's length then."""
    asides: Asides


class Trail:
    """It follows one run. Tell it of each answer and each undo."""

    def __init__(
        self, run: Run, earlier: Sequence[tuple[int, Asides]] = (), asides: Asides | None = None
    ) -> None:
        """`earlier` has, for each of the run's marks, the journal's length and what was aside then."""
        self.run, self.story, self.layout = run, run.story, run.engine.layout
        self._fields = [(slot, field) for slot, field in self.layout.fields.items() if field.ones]
        self._shifts = [field.shift for _, field in self._fields]
        self._opening = run.engine.opening().slots
        self._family = lru_cache(4 * MOST_UNDO)(self._family_paths)
        self._family_prints = lru_cache(8 * MOST_UNDO)(self._fingerprint_family)
        self._scene_print = lru_cache(4 * MOST_UNDO)(self._fingerprint_scene)
        self._memory: dict[str, Data] = {}
        self._steps: dict[str, Fingerprint] = {}
        """Those that the memory needs."""
        self._texts = {name: list(var.texts) for name, var in self.story.variables.items() if var.texts}
        self._lessons = Lessons(self.story)
        self._names = saved_names(self.story)
        slots = [slot for slot in self.layout.fields if slot.kind in ("var", "item")]
        self._remember(
            [*slots, *self.layout.free, *self._differing(run.position._replace(slots=0), run.position)],
            run.notes,
        )
        self._put_aside(at_opening(run.engine) if asides is None else asides)
        self.footsteps: deque[Footstep] = deque()
        later, found = (run.position, self._asides), self._found
        for mark, (length, then) in zip(reversed(run.marks), reversed(earlier), strict=True):
            found -= sum(note[0] == "visited" and not count for note, count in mark.notes.items())
            self.footsteps.appendleft(self._footstep(mark, length, max(0, found), then, *later))
            later = mark.position, then

    def answered(self, journal_length: int) -> None:
        mark = self.run.marks[-1]
        self.footsteps.append(
            self._footstep(mark, journal_length, self._found, self._asides, self.run.position, self._asides)
        )
        self._remember(self._differing(mark.position, self.run.position), mark.notes)
        if len(self.footsteps) > len(self.run.marks):
            first = self.footsteps.popleft()
            if not first.data.get("closes"):
                for section, later in self.footsteps[0].data.get("memory", {}).items():
                    for name, value in later.items():
                        first.data.setdefault("memory", {}).setdefault(section, {}).setdefault(name, value)
                self.footsteps[0] = first._replace(data=first.data | _flags(self.run.marks[0]))

    def undo(self) -> int:
        """Undo the run's last decision, and give the journal's length before it."""
        mark, later = self.run.marks[-1], self.run.position
        self.run.undo()
        self._remember(self._differing(later, self.run.position), mark.notes)
        footstep = self.footsteps.pop()
        self._put_aside(footstep.asides)
        return footstep.journal

    def data(self) -> Data:
        run = self.run
        steps = self._steps | self._around(run.position)
        for footstep in self.footsteps:
            steps |= footstep.steps
        return {
            "seed": run.dice.seed,
            "now": position_data(run.engine, run.position, self._path) | {"dice": run.dice.rolled},
            "memory": {name: dict(section) for name, section in self._memory.items() if section},
            "texts": self._texts,
            "names": self._names,
            "brought": brought(run.engine),
            "steps": steps,
            "learnt": " ".join(self._lessons.words),
            "undo": [footstep.data for footstep in self.footsteps],
        }

    @property
    def _found(self) -> int:
        """Scenes are remembered in the order visited, so a mark needs only their number."""
        return len(self._memory.get("visited", ()))

    def _put_aside(self, asides: Asides) -> None:
        self._asides, self._memory["aside"] = asides, aside_data(asides, {})
        self.run.aside = items_aside(asides)

    def _footstep(
        self,
        mark: Mark,
        journal_length: int,
        found: int,
        asides: Asides,
        later: Position,
        later_asides: Asides,
    ) -> Footstep:
        data = position_data(self.run.engine, mark.position, self._path)
        data |= {"dice": mark.rolled, "journal": journal_length, "found": found, "learnt": mark.learnt}
        data |= _flags(mark)
        steps, changed = self._around(mark.position), self._differing(mark.position, later)
        notes = {note: count for note, count in mark.notes.items() if note[0] != "visited"}
        for section, name, value, step in remembered(self.layout, changed, mark.position, notes, self._path):
            data.setdefault("memory", {}).setdefault(section, {})[name] = value
            if step is not None:
                steps |= self._leading_to(step)
        if aside := aside_data(asides, later_asides):
            data.setdefault("memory", {})["aside"] = aside
        return Footstep(data, steps, journal_length, asides)

    def _remember(self, slots: Iterable[Slot], notes: Iterable[Note]) -> None:
        self._lessons.follow(self.run.learnt)
        counts = {note: self.run.notes.get(note, 0) for note in notes}
        for section, name, value, step in remembered(
            self.layout, slots, self.run.position, counts, self._path
        ):
            # An item that the hero set out with and lost must not look like one that is newly `carried`.
            lost = section == "items" and self.layout.fields[Slot("item", name)].get(self._opening)
            if not (value or lost or section == "vars"):
                self._memory.get(section, {}).pop(name, None)
                continue
            self._memory.setdefault(section, {})[name] = value
            if step is not None:
                self._steps |= self._leading_to(step)
            elif section == "visited" and Slot("visited", name) in self.story.asked:
                self._steps |= self._scene_print(name)

    def _differing(self, one: Position, other: Position) -> Iterator[Slot]:
        yield from (
            slot for slot, index in self.layout.free.items() if one.texts[index] != other.texts[index]
        )
        bits = one.slots ^ other.slots
        while bits:
            slot, field = self._fields[bisect_right(self._shifts, bits.bit_length() - 1) - 1]
            bits &= ~field.mask
            yield slot

    def _around(self, position: Position) -> dict[str, Fingerprint]:
        steps = (position.point.step, *position.point.frames)
        return dict(chain.from_iterable(self._leading_to(step).items() for step in steps))

    def _leading_to(self, number: int) -> dict[str, Fingerprint]:
        """All that it takes to find a step again: its scene, and each list on the way down to it."""
        scene = self.story.steps[number].scene
        found = {} if scene is None else dict(self._scene_print(scene))
        for head in heads(self.story, number):
            found |= self._family_prints(head)
        return found

    def _path(self, number: int) -> str:
        head = next(heads(self.story, number), None)
        return scene_path(scene_at(self.story, number, ())) if head is None else self._family(head)[number]

    def _family_paths(self, head: Head) -> dict[int, str]:
        return family(self.story, head, self._path(head) if isinstance(head, int) else "")

    def _fingerprint_family(self, head: Head) -> dict[str, Fingerprint]:
        return {path: fingerprint(self.story, number, {}) for number, path in self._family(head).items()}

    def _fingerprint_scene(self, scene: str) -> dict[str, Fingerprint]:
        return {scene_path(scene): fingerprint(self.story, self.story.scenes[scene], {})}


def _flags(mark: Mark) -> Data:
    """Those that are not as usual."""
    names = ("joined", "closes", "decisions")
    return {name: value for name in names if (value := getattr(mark, name)) != Mark._field_defaults[name]}
