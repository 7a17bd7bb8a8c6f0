"""A run as a save has it: where it stands, what the story remembers, and the way back for undo.

Each part is kept as JSON and written again only when it changes, so that a turn costs the same however long
the game has been. An undo mark holds only what the decision after it changed.
"""

import json
from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from lonehand.play.position import Position, interrupted, scene_at
from lonehand.play.run import MOST_UNDO, Mark, Note, Run
from lonehand.rules.condition import Phase
from lonehand.rules.procedure import Standing
from lonehand.saves.fingerprints import Head, family, heads, likeness, opposition, scene_path
from lonehand.story.expression import Slot, Value
from lonehand.story.steps import Ask, Call, Challenge, Choices, End, Undergo

SLOTS = {"var": "vars", "item": "items", "once": "once"}
NOTES = {"visited": "visited", "deed": "deeds", "used": "used", "shown": "shown"}
"""The sections of a memory. The `visited` and `deed` slots follow from the notes."""
WAITS: dict[type, str] = {Choices: "menu", Ask: "question", Challenge: "challenge", End: "ending"}


def finished(standings: Iterable[Standing]) -> list[int]:
    """Which sides, from 1, have fallen or have all their marks."""
    return [
        place
        for place, side in enumerate(standings, 1)
        if side.value == (0 if side.measure == "health" else side.most)
    ]


class Footstep(NamedTuple):
    """One undo mark."""

    data: dict[str, Any]
    families: tuple[Head, ...]
    journal: int
    """The journal's length then."""


class Trail:
    """It follows one run. Tell it of each answer and each undo."""

    def __init__(self, run: Run, journal_lengths: Iterable[int] = ()) -> None:
        self.run, self.story = run, run.story
        self._fields = [(slot, field) for slot, field in run.engine.layout.fields.items() if field.ones]
        self._shifts = [field.shift for _, field in self._fields]
        self._opening = run.engine.opening().slots
        self._family = lru_cache(4 * MOST_UNDO)(self._family_paths)
        self._described = lru_cache(8 * MOST_UNDO)(self._describe)
        self._memory: dict[str, dict[str, Value]] = {name: {} for name in (*SLOTS.values(), *NOTES.values())}
        self._remembered: dict[Head, None] = {}
        self._fingerprints: dict[str, Any] = {}
        """The likenesses of the families that the memory names."""
        self._texts = {name: list(var.texts) for name, var in self.story.variables.items() if var.texts}
        slots = [slot for slot in run.engine.layout.fields if slot.kind in ("var", "item")]
        self._remember([*slots, *self._differing(0, run.position.slots)], run.notes)
        positions = [*(mark.position for mark in run.marks), run.position]
        marks = zip(run.marks, positions[1:], journal_lengths, strict=False)
        self.footsteps = deque((self._footstep(*mark) for mark in marks), maxlen=MOST_UNDO)

    def answered(self, journal_length: int) -> None:
        mark = self.run.marks[-1]
        self.footsteps.append(self._footstep(mark, self.run.position, journal_length))
        self._remember(self._differing(mark.position.slots, self.run.position.slots), mark.notes)

    def undo(self) -> int:
        """Undo the run's last decision, and give the journal's length before it."""
        mark, slots = self.run.marks[-1], self.run.position.slots
        self.run.undo()
        self._remember(self._differing(slots, self.run.position.slots), mark.notes)
        return self.footsteps.pop().journal

    def data(self) -> dict[str, Any]:
        run = self.run
        named = chain(self._families(run.position), *[footstep.families for footstep in self.footsteps])
        steps = dict(self._fingerprints)
        for head in dict.fromkeys(named):
            steps |= self._described(head)
        return {
            "seed": run.dice.seed,
            "now": self._place(run.position, run.dice.rolled),
            "memory": {name: dict(section) for name, section in self._memory.items() if section},
            "texts": self._texts,
            "steps": steps,
            "undo": [footstep.data for footstep in self.footsteps],
        }

    def _place(self, position: Position, rolled: int) -> dict[str, Any]:
        (number, stage, frames, phase), _, condition = position
        step = self.story.steps[number]
        effect = step.effects[stage] if stage < len(step.effects) else None
        place: dict[str, Any] = {
            "at": self._path(number),
            "waits": effect.kind if isinstance(effect, Undergo) else WAITS[type(step.way)],
            "calls": [self._path(frame) for frame in frames if isinstance(self.story.steps[frame].way, Call)],
        }
        outer = interrupted(self.story, frames)
        if outer is not None:
            place["interrupted"] = {"at": self._path(outer), "after": frames.index(outer)}
            if condition.paused is not None:
                bout = self._bout(position, outer, condition.paused)
                place["paused"] = {"phase": json.loads(json.dumps(condition.paused._asdict())), "bout": bout}
        if phase is not None:
            place["phase"] = json.loads(json.dumps(phase._asdict()))
            place["bout"] = None if effect else self._bout(position, number, phase)
        tallies = zip(self.run.engine.referee.tallies, condition.tallies, strict=True)
        place |= {"damage": condition.damage, "healed": condition.healed, "untreated": condition.untreated}
        place["tallies"] = {name: count for name, count in tallies if count}
        return {name: part for name, part in place.items() if part} | {"dice": rolled}

    def _bout(self, position: Position, number: int, phase: Phase) -> dict[str, Any]:
        engine, step = self.run.engine, self.story.steps[number]
        assert isinstance(step.way, Challenge)
        point = position.point._replace(step=number, stage=len(step.effects))
        procedure = engine.brink(engine.open(position._replace(point=point))).procedure
        bout = {"against": opposition(step.way), "finished": finished(procedure.standings(phase))}
        return {name: part for name, part in bout.items() if part}

    def _footstep(self, mark: Mark, later: Position, journal_length: int) -> Footstep:
        slots = list(self._differing(mark.position.slots, later.slots))
        memory: dict[str, dict[str, Value]] = {}
        families = list(self._families(mark.position))
        for section, name, value, step in self._entries(slots, mark.position.slots, mark.notes):
            memory.setdefault(section, {})[name] = value
            families += heads(self.story, step) if step is not None else ()
        line = self._place(mark.position, mark.rolled) | {"journal": journal_length}
        return Footstep(line | {"memory": memory} if memory else line, (*families,), journal_length)

    def _remember(self, slots: Iterable[Slot], notes: Iterable[Note]) -> None:
        counts = {note: self.run.notes.get(note, 0) for note in notes}
        fields = self.run.engine.layout.fields
        for section, name, value, step in self._entries(slots, self.run.position.slots, counts):
            # An item that the hero set out with and lost must not look like one that is newly `carried`.
            lost = section == "items" and fields[Slot("item", name)].get(self._opening)
            if value or lost or section == "vars":
                self._memory[section][name] = value
                for head in heads(self.story, step) if step is not None else ():
                    self._remembered[head] = None
                    self._fingerprints |= self._described(head)
            else:
                self._memory[section].pop(name, None)

    def _entries(
        self, slots: Iterable[Slot], packed: int, counts: Mapping[Note, int]
    ) -> Iterator[tuple[str, str, Value, int | None]]:
        """Each as its section, its name there, its value and the step that it is about."""
        for slot in slots:
            value = self.run.engine.layout.fields[slot].get(packed)
            if isinstance(slot.name, int):
                yield "once", self._path(slot.name), value, slot.name
            elif slot.kind in SLOTS:
                yield SLOTS[slot.kind], slot.name, value, None
        for note, count in counts.items():
            if len(note) == 3:
                yield "shown", f"{self._path(note[1])} #{note[2] + 1}", count, note[1]
            else:
                yield NOTES[note[0]], note[1], bool(count), None

    def _differing(self, one: int, other: int) -> Iterator[Slot]:
        bits = one ^ other
        while bits:
            slot, field = self._fields[bisect_right(self._shifts, bits.bit_length() - 1) - 1]
            bits &= ~field.mask
            yield slot

    def _families(self, position: Position) -> Iterator[Head]:
        for number in (position.point.step, *position.point.frames):
            yield from heads(self.story, number)

    def _path(self, number: int) -> str:
        head = next(heads(self.story, number), None)
        return scene_path(scene_at(self.story, number, ())) if head is None else self._family(head)[number]

    def _family_paths(self, head: Head) -> dict[int, str]:
        return family(self.story, head, self._path(head) if isinstance(head, int) else "")

    def _describe(self, head: Head) -> dict[str, Any]:
        return {path: likeness(self.story, n, {}) for n, path in self._family(head).items()}
