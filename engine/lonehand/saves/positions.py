"""A position to a save's data and back, if the adventure still has it and the rules allow it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from lonehand.play.engine import Engine
from lonehand.play.moments import Fault, Menu, Question
from lonehand.play.position import Position
from lonehand.rules.condition import Condition, Paused, Phase
from lonehand.rules.fight import FightProcedure
from lonehand.rules.procedure import Decision, Procedure, Standing
from lonehand.rules.saved_phase import SavedPhase
from lonehand.saves.aside import over_pack
from lonehand.saves.fingerprints import Former, opposition
from lonehand.saves.format import Data
from lonehand.saves.matching import Matches
from lonehand.story.expression import ROUND
from lonehand.story.points import (
    Frames,
    Point,
    challenge_at,
    counts_rounds,
    fight_at,
    interrupted,
    paused_fight,
)
from lonehand.story.steps import Ask, Call, Challenge, Choices, End, Exit, Input, Step, Undergo

WAITS: dict[type, str] = {
    Choices: "menu",
    Ask: "question",
    Input: "input",
    Challenge: "challenge",
    End: "ending",
}


def position_data(engine: Engine, position: Position, path: Callable[[int], str]) -> Data:
    """Its slots are not in it: they are the run's `memory`."""
    story, (point, slots, condition, phase, _) = engine.story, position
    step, frames = story.steps[point.step], point.frames
    effect = step.effects[point.which] if point.stage == "effect" else None
    waits = (
        effect.kind
        if isinstance(effect, Undergo)
        else "pack"
        if point.stage == "pack"
        else WAITS[type(step.way)]
    )
    data: Data = {
        "at": path(point.step),
        "waits": waits,
        "nth": _stops(step, waits).index(point.which) if point.stage != "way" else 0,
        "calls": [path(frame) for frame in frames if isinstance(story.steps[frame].way, Call)],
    }
    if (outer := interrupted(story, frames)) is not None:
        data["interrupted"] = {"at": path(outer), "after": frames.index(outer)}
    if (paused := condition.paused) and (fight := paused_fight(story, point)):
        data["paused"] = _phase_data(engine, Position(fight, slots, condition), paused.phase)
        data["paused"]["wounds"] = list(paused.wounds)
    if phase is not None:
        data |= _phase_data(engine, position, phase)
    tallies = zip(engine.referee.tallies, condition.tallies, strict=True)
    data |= {"damage": condition.damage, "healed": condition.healed, "untreated": condition.untreated}
    data["tallies"] = {name: count for name, count in tallies if count}
    data = {name: part for name, part in data.items() if part}
    return data if point.stage == "way" else data | {"over": over_pack(engine, position)}


def _stops(step: Step, waits: str) -> list[int]:
    """The `which` of each point among a step's effects at which it may wait for this."""
    effects = enumerate(step.effects)
    if waits == "pack":
        return [0, *(index + 1 for index, each in effects if isinstance(each, Exit))]
    return [index for index, each in effects if isinstance(each, Undergo) and each.kind == waits]


def _phase_data(engine: Engine, position: Position, phase: Phase) -> Data:
    procedure = engine.procedure(position)
    if position.point.stage == "effect":
        return {"phase": procedure.dump(phase)}
    return {
        "phase": procedure.dump(phase),
        "bout": _bout(engine, position.point, procedure.standings(phase), {}),
    }


def _bout(engine: Engine, point: Point, standings: Iterable[Standing], former: Former) -> Data:
    """A fight is still the same one if it has the same foes, and the same of them have fallen."""
    finished = [
        number
        for number, side in enumerate(standings, 1)
        if side.value == (0 if side.measure == "health" else side.most)
    ]
    against = opposition(challenge_at(engine.story, point.step), former)
    return {"against": against, **({"finished": finished} if finished else {})}


class Gone(Exception):
    """The adventure has no such position."""


class Positions:
    def __init__(self, engine: Engine, matches: Matches) -> None:
        self.engine, self.story, self.steps, self.matches = engine, engine.story, engine.story.steps, matches
        self._never_returning: set[Point] = set()

    def position(self, data: Mapping[str, Any], slots: int, texts: tuple[str, ...]) -> Position | None:
        """`data` has each of the referee's tallies, within its limit."""
        try:
            return self._position(data, slots)._replace(texts=texts)
        except (Gone, Fault):
            return None

    def waits(self, position: Position) -> bool:
        """The player has something to decide there, as undo needs."""
        try:
            turn = self.engine.start(position)
        except Fault:
            return False
        return turn.position == position and isinstance(turn.moment, Menu | Question | Decision)

    def _position(self, data: Mapping[str, Any], slots: int) -> Position:
        point = self._point(data)
        position = Position(point, slots, self._condition(data))
        fight = paused_fight(self.story, point)
        _require((fight is not None) == ("paused" in data))
        if fight:
            paused, slots = self._paused(data["paused"], position._replace(point=fight))
            position = Position(point, slots, position.condition._replace(paused=paused))
        if data["waits"] in ("menu", "question", "input", "pack", "ending"):
            return position
        position = self._mustered(position)
        procedure, phase = self._phase(data, position)
        try:
            moment = procedure.moment(phase, position.condition)
        except LookupError:
            raise Gone from None
        _require(isinstance(moment, Decision) and len(moment.options) > 0)
        return position._replace(phase=phase)

    def _point(self, data: Mapping[str, Any]) -> Point:
        """It goes by what is waited for, so effects that are added before it are not done late."""
        number, waits = self._step(data["at"]), data["waits"]
        step = self.steps[number]
        frames, dropped = self._frames(data)
        _require("interrupted" in data or step.scene is not None)
        stops, nth = _stops(step, waits), data.get("nth", 0)
        if waits == WAITS.get(type(step.way)):
            point = Point(number, "way", 0, frames)
        elif nth < len(stops):
            point = Point(number, "pack" if waits == "pack" else "effect", stops[nth], frames)
        else:
            raise Gone
        _require(not dropped or self._never_returns(point))
        return point

    def _frames(self, data: Mapping[str, Any]) -> tuple[Frames, bool]:
        """Without any call that the adventure no longer has, and whether there was one."""
        found = [self.matches.step(path) for path in data.get("calls", ())]
        frames = [
            step if step is not None and isinstance(self.steps[step].way, Call) else None for step in found
        ]
        if "interrupted" in data:
            outer = self._step(data["interrupted"]["at"])
            _require(isinstance(self.steps[outer].way, Choices) or fight_at(self.steps[outer]) is not None)
            frames.insert(data["interrupted"]["after"], outer)
        return tuple(step for step in frames if step is not None), None in frames

    def _never_returns(self, start: Point) -> bool:
        """No way on from here comes to a `return` that has no call to return to."""
        points, seen = [start], {start}
        for point in points:
            node = self.engine.program.node(point)
            if any(fault.code == "no-open-call" for fault in node.faults):
                return False
            new = {command.target for command in node.commands} - seen - self._never_returning
            seen |= new
            points += new
        self._never_returning |= seen
        return True

    def _step(self, path: str) -> int:
        number = self.matches.step(path)
        if number is None:
            raise Gone
        return number

    def _condition(self, data: Mapping[str, Any]) -> Condition:
        referee, counts = self.engine.referee, data["tallies"]
        return Condition(
            min(data.get("damage", 0), referee.max_health),
            data.get("healed", False),
            data.get("untreated", False),
            tuple(counts[name] for name in referee.tallies),
        )

    def _mustered(self, position: Position) -> Position:
        """A foe's Health that an edit has made an expression is worked out now. Rounds that it has begun to
        count start at 1."""
        engine, step, slots = self.engine, position.point.step, position.slots
        if position.point.stage != "way" or not isinstance(way := self.steps[step].way, Challenge):
            return position
        healths, fields = engine.program.muster(step), engine.layout.fields
        if not all(fields[slot].get(slots) for slot, _ in healths):
            slots = engine.layout.pack(
                {slot: engine.value(value, position) for slot, value in healths}, slots
            )
        if counts_rounds(self.story, way) and not fields[ROUND].get(slots):
            slots = fields[ROUND].put(slots, 1)
        return position._replace(slots=slots)

    def _paused(self, data: Mapping[str, Any], fight: Position) -> tuple[Paused, int]:
        """And the slots."""
        fight = self._mustered(fight)
        procedure, phase = self._phase(data, fight)
        assert isinstance(procedure, FightProcedure)
        paused = procedure.pause(phase)
        wounds = data.get("wounds", paused.wounds)
        _require(len(wounds) == len(paused.most))
        health = tuple(max(0, most - wound) for most, wound in zip(paused.most, wounds, strict=True))
        return paused._replace(health=health), fight.slots

    def _phase(self, data: Mapping[str, Any], position: Position) -> tuple[Procedure, Phase]:
        procedure = self.engine.procedure(position)
        try:
            phase = procedure.load(SavedPhase(data.get("phase", {})))
        except ValueError:
            raise Gone from None
        if position.point.stage == "way":
            bout = _bout(self.engine, position.point, procedure.standings(phase), self.matches.renames.former)
            _require(bout == data.get("bout"))
        return procedure, phase


def _require(holds: bool) -> None:
    if not holds:
        raise Gone
