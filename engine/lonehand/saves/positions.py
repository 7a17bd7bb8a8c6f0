"""Turns a place in a save into a position, if the adventure still has it and the rules allow it."""

from collections.abc import Mapping
from typing import Any, get_args

from lonehand.play.engine import Engine
from lonehand.play.moments import Fault, Menu, Question
from lonehand.play.position import Point, Position
from lonehand.rules.condition import Condition, Phase
from lonehand.rules.events import unheard
from lonehand.rules.procedure import Decision
from lonehand.saves.fingerprints import opposition
from lonehand.saves.matching import Matches
from lonehand.saves.trail import WAITS, finished
from lonehand.story.edges import fight_at
from lonehand.story.steps import Call, Challenge, Choices, Undergo

Data = Mapping[str, Any]


class Gone(Exception):
    """The adventure has no such place."""


class Places:
    def __init__(self, engine: Engine, matches: Matches) -> None:
        self.engine, self.steps, self.matches = engine, engine.story.steps, matches

    def position(self, place: Data, slots: int) -> Position | None:
        """`place` has the shape `PLACE`."""
        try:
            return self._position(place, slots)
        except (Gone, Fault):
            return None

    def waits(self, position: Position) -> bool:
        """The player has something to decide there, as undo needs."""
        try:
            moment = self.engine.start(position)
        except Fault:
            return False
        return moment.position == position and isinstance(moment.moment, Menu | Question | Decision)

    def _position(self, place: Data, slots: int) -> Position:
        number = self._step(place["at"])
        frames = [self._step(path) for path in place.get("calls", ())]
        _require(all(isinstance(self.steps[frame].way, Call) for frame in frames))
        condition = self._condition(place)
        if "interrupted" in place:
            outer = self._step(place["interrupted"]["at"])
            frames.insert(place["interrupted"]["after"], outer)
            if "paused" in place:
                _require(fight_at(self.steps[outer]) is not None)
                fight = Point(outer, len(self.steps[outer].effects), tuple(frames[: frames.index(outer)]))
                paused = self._phase(place["paused"], Position(fight, slots, condition))
                condition = condition._replace(paused=paused)
            else:
                _require(isinstance(self.steps[outer].way, Choices))
        else:
            _require(self.steps[number].scene is not None)
        point = Point(number, self._stage(number, place["waits"]), tuple(frames))
        if place["waits"] not in ("menu", "question", "ending"):
            point = point._replace(phase=self._phase(place, Position(point, slots, condition)))
        return Position(point, slots, condition)

    def _step(self, path: str) -> int:
        number = self.matches.step(path)
        if number is None:
            raise Gone
        return number

    def _stage(self, number: int, waits: str) -> int:
        """It goes by what is waited for, so effects that are added before it are not done late."""
        step = self.steps[number]
        if waits == WAITS.get(type(step.way)):
            return len(step.effects) + (waits == "menu")
        for stage, effect in enumerate(step.effects):
            if isinstance(effect, Undergo) and effect.kind == waits:
                return stage
        raise Gone

    def _condition(self, place: Data) -> Condition:
        referee, counts = self.engine.referee, place.get("tallies", {})
        limits = zip(referee.tallies, referee.most_tallies, strict=True)
        return Condition(
            min(place.get("damage", 0), referee.max_health),
            place.get("healed", False),
            place.get("untreated", False),
            tuple([min(counts.get(name, 0), most) for name, most in limits]),
        )

    def _phase(self, saved: Data, position: Position) -> Phase:
        """A fight is still the same one if it has the same foes, and the same of them have fallen."""
        point, _, condition = position
        step = self.steps[point.step]
        procedure = self.engine.brink(self.engine.open(position)).procedure
        kind: Any = procedure.phase_type
        fields, bout = saved.get("phase", {}), saved.get("bout", {})
        _require(kind is not None and set(fields) == set(kind._fields))
        phase = kind(**{name: _typed(value, kind.__annotations__[name]) for name, value in fields.items()})
        if isinstance(step.way, Challenge) and point.stage == len(step.effects):
            _require(bout.get("against") == opposition(step.way))
        try:
            # The rules trust their phases, so one with a foe too many shows only when it is used.
            standings, moment = procedure.standings(phase), procedure.moment(phase, condition)
            if "at" not in saved:
                procedure.begin(condition._replace(paused=phase), unheard)
        except (LookupError, ValueError):
            raise Gone from None
        _require(isinstance(moment, Decision) and len(moment.options) > 0)
        _require(all(0 <= side.value <= side.most for side in standings))
        _require(finished(standings) == bout.get("finished", []))
        return phase


def _require(holds: bool) -> None:
    if not holds:
        raise Gone


def _typed(value: Any, hint: Any) -> Any:
    """A field of a phase, from JSON: text, a number, or a tuple of them."""
    hints = get_args(hint)
    if not hints:
        _require(type(value) is hint)
        return value
    _require(isinstance(value, list))
    if hints[-1] is ...:
        hints = hints[:1] * len(value)
    _require(len(hints) == len(value))
    return tuple(map(_typed, value, hints))
