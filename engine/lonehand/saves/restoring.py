"""Puts a run back where a save left it, in an adventure that its author may have changed since."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any, NamedTuple

from lonehand.play.dice import Dice
from lonehand.play.marks import Mark
from lonehand.play.moments import Fault
from lonehand.play.notes import Note
from lonehand.play.position import Position
from lonehand.play.run import MOST_UNDO, Run
from lonehand.rules.events import Event
from lonehand.rules.hero import Hero
from lonehand.saves.aside import Asides, news, uncrowded
from lonehand.saves.changes import Change, changes
from lonehand.saves.errors import PositionGone
from lonehand.saves.fingerprints import fingerprint
from lonehand.saves.lessons import recalled
from lonehand.saves.matching import Matches
from lonehand.saves.memory import Recollection
from lonehand.saves.paths import heads, scene_of
from lonehand.saves.positions import Positions
from lonehand.saves.renames import Renames
from lonehand.saves.trail import Trail
from lonehand.story.points import after_effects
from lonehand.story.steps import Choices, Text, certain
from lonehand.story.story import Story

Data = Mapping[str, Any]


class Restored(NamedTuple):
    run: Run
    """Its `events` are empty unless an edit has made the story move on."""
    trail: Trail
    changes: list[Change]
    gone: PositionGone | None = None
    """Given where the run stands at an earlier position than the save's."""
    journal_length: int | None = None
    """The journal's length at that position, unless it is the start."""
    retold: tuple[Event, ...] = ()
    """The passage where the hero stands, if the author has rewritten it."""


class Stop(NamedTuple):
    """Where the save stands, or one of its undo marks. `position` is None if it is gone."""

    position: Position | None
    saved: Data
    notes: dict[Note, int]
    """Those that differ from the next stop's."""
    asides: Asides
    learnt: int


def restore(story: Story, hero: Hero, trail: Data) -> Restored:
    """`trail` is as `Trail.data` gives it. Raises `Fault` only if even the start cannot be played."""
    run = Run(story, hero, Dice(trail["seed"]))
    matches = Matches(story, trail["steps"], Renames(story, trail))
    memory, positions = Recollection(run, matches, trail), Positions(run.engine, matches)
    fitting = memory.fitting
    lessons = recalled(story, matches.renames, trail)
    learnt = list(dict.fromkeys(filter(None, lessons)))
    # How many are left of each number of the save's lessons. They are in `learnt` in the order first met.
    ranks = {lesson: rank for rank, lesson in enumerate(learnt, 1)}
    left = list(accumulate((ranks[each] if each else 0 for each in lessons), max, initial=0))

    def stop_at(saved: Data, remembered: Data) -> Stop:
        notes = memory.recall(remembered, saved.get("tallies", {}))
        position = positions.position({**saved, "tallies": memory.tallies}, memory.slots, memory.texts)
        count = left[min(saved.get("learnt", 0), len(lessons))]
        asides: Asides = dict(fitting.asides)
        # Play weighs the pack before any way on. Among effects, formats 1 and 2 do not say how full it was.
        if position and (over := saved.get("over", 0 if position.point.stage == "way" else None)) is not None:
            position, asides = uncrowded(run.engine, position, asides, over)
        return Stop(position, saved, notes, asides, count)

    stops = [stop_at(trail["now"], trail["memory"])._replace(learnt=len(learnt))]
    told = [*changes(matches, trail, tuple(fitting.reset)), *news(run.engine, fitting.saved, stops[0].asides)]
    found = [*trail["memory"].get("visited", ())]
    for saved in reversed(trail["undo"][-MOST_UNDO - 1 :]):
        count = saved.get("found", len(found))
        stop = stop_at(saved, {"visited": dict.fromkeys(found[count:], False), **saved.get("memory", {})})
        del found[count:]
        stops.append(
            stop if stop.position and positions.waits(stop.position) else stop._replace(position=None)
        )

    notes: dict[Note, int] = {}
    fault = None
    for back, stop in enumerate(stops):
        notes |= stop.notes
        if stop.position is None:
            continue
        run.notes = {note: count for note, count in notes.items() if count}
        run.learnt = dict.fromkeys(learnt[: stop.learnt])
        run.dice.rolled = stop.saved["dice"]
        earlier = _mark(run, stops[back + 1 :])
        try:
            _take_up(run, stop.position)
        except Fault as error:
            fault = fault or error
            continue
        decisions = sum(each.saved.get("decisions", 1) for each in stops[1 : back + 1])
        gone = _gone(run, matches, trail["now"], decisions, fault) if back else None
        retold = _retold(run, matches, stop.position.point.step)
        return Restored(run, Trail(run, earlier, stop.asides), told, gone, stop.saved.get("journal"), retold)
    run = Run(story, hero, Dice(trail["seed"]))
    run.begin()
    return Restored(run, Trail(run), [], _gone(run, matches, trail["now"], None, fault))


def _mark(run: Run, earlier: list[Stop]) -> list[tuple[int, Asides]]:
    """Give the run its undo marks, but for positions that are gone, and return a `Trail`'s `earlier`."""
    run.marks.clear()
    marks = []
    notes: dict[Note, int] = {}
    closes, decisions = False, 0
    for position, saved, changed, asides, learnt in earlier:
        notes |= changed
        closes, decisions = closes or saved.get("closes", False), decisions + saved.get("decisions", 1)
        if position is not None:
            joined = saved.get("joined", False)
            run.marks.appendleft(Mark(position, saved["dice"], notes, learnt, joined, closes, decisions))
            marks.append((saved["journal"], asides))
            notes, closes, decisions = {}, False, 0
    return marks[::-1]


def _retold(run: Run, matches: Matches, number: int) -> tuple[Event, ...]:
    """The passage is the text of the scene, and of each step on the way down to the hero's."""
    story, paths = (
        run.story,
        {step: path for path in matches.saved if (step := matches.step(path)) is not None},
    )
    passage = [step for step in (number, *heads(story, number)) if isinstance(step, int)][::-1]
    passage = [
        step for step in passage if any(isinstance(each, Text) for each in certain(story.steps[step].effects))
    ]
    rewritten = any(
        step in paths and matches.saved[paths[step]].get("text") != fingerprint(story, step, {}).get("text")
        for step in passage
    )
    return tuple(run.retell(passage)) if rewritten and run.position.point.step == number else ()


def _take_up(run: Run, position: Position) -> None:
    point = position.point
    if isinstance(run.story.steps[point.step].way, Choices) and point.stage == "way":
        # A trigger that the author has added gets its turn before the menu.
        point = after_effects(run.story, point.step, point.frames)
    rolled = run.dice.rolled
    run.begin(position._replace(point=point))
    if (run.position, run.dice.rolled) == (position, rolled):
        run.events = []


def _gone(run: Run, matches: Matches, saved: Data, back: int | None, fault: Fault | None) -> PositionGone:
    paths = [saved["at"], *([saved["interrupted"]["at"]] if "interrupted" in saved else [])]
    paths += reversed(saved.get("calls", ()))
    scenes = [matches.renames.scene(scene) for scene in map(scene_of, paths) if scene is not None]
    missing = [scene for scene in scenes if scene not in run.story.scenes]
    return PositionGone([*missing, *scenes, run.story.start][0], bool(missing), run.scene, back, fault)
