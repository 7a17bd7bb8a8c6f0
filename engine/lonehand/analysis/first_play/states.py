"""A game's slots, the hero's condition and the player's mood in one whole number.

A step that has been seen before is then a mask and a dictionary look-up.
"""

from collections.abc import Iterable
from enum import IntEnum

from lonehand.play.engine import Engine
from lonehand.play.footprint import footprint
from lonehand.play.position import Position
from lonehand.rules.condition import DAMAGE, HEALED, PAUSED, UNTREATED, Condition, Paused, tally
from lonehand.story.expression import Builtin, Expression, FightValue, Read, is_health, parts
from lonehand.story.points import Point

PAUSED_BITS = 28


class Mood(IntEnum):
    """Each stretch of choices that brings nothing new moves the player on by one."""

    FRESH = 0
    RESTLESS = 1
    """They try what they had been saving or putting off."""
    BORED = 2
    """They give up, if the story lets them."""
    DESPERATE = 3
    """They no longer flee, and will part with anything."""


class States:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.slots = engine.layout.mask(engine.layout.fields)
        self.numbers = [field for field in engine.layout.fields.values() if field.ones > 1]
        self._mood = self.slots.bit_length()
        self.mood = 3 << self._mood
        widths = {DAMAGE: engine.referee.max_health.bit_length(), HEALED: 1, UNTREATED: 1}
        widths |= {tally(index): most.bit_length() for index, most in enumerate(engine.referee.most_tallies)}
        widths[PAUSED] = PAUSED_BITS
        self._fields: dict[int, tuple[int, int]] = {}
        shift = self._mood + 2
        for part, width in widths.items():
            self._fields[part] = shift, (1 << width) - 1
            shift += width
        self.all = (1 << shift) - 1
        self.damage, self.paused = self.of_parts(DAMAGE), self.of_parts(PAUSED)
        self._pauses: list[Paused | None] = [None]
        self._pause_numbers: dict[Paused | None, int] = {None: 0}
        self._reads: dict[Point, int] = {}

    def of_parts(self, wanted: int) -> int:
        """The bits that hold these parts of a condition."""
        return sum(ones << shift for part, (shift, ones) in self._fields.items() if part & wanted)

    def reads(self, point: Point) -> int:
        """The bits that the story may read there. What the rules read is not among them."""
        if point not in self._reads:
            found = footprint(self.engine, point)
            self._reads[point] = found.reads | self.of_parts(found._replace(reads_condition=0).parts)
        return self._reads[point]

    def read_by(self, expressions: Iterable[Expression]) -> int:
        reads = 0
        for part in (part for expression in expressions for part in parts(expression)):
            if isinstance(part, Read):
                reads |= self.engine.layout.mask([part.slot])
            elif isinstance(part, Builtin):
                reads |= self.damage if is_health(part) else self.read_by([self.engine.builtins[part.name]])
            elif isinstance(part, FightValue):
                reads |= self.paused
        return reads

    def pack(self, condition: Condition) -> int:
        paused = self._pause_numbers.setdefault(condition.paused, len(self._pauses))
        if paused == len(self._pauses):
            self._pauses.append(condition.paused)
        values = (condition.damage, condition.healed, condition.untreated, *condition.tallies, paused)
        return sum([value << shift for value, (shift, _) in zip(values, self._fields.values(), strict=True)])

    def condition(self, state: int) -> Condition:
        damage, healed, untreated, *tallies, paused = [
            state >> shift & ones for shift, ones in self._fields.values()
        ]
        return Condition(damage, bool(healed), bool(untreated), tuple(tallies), self._pauses[paused])

    def position(self, point: Point, state: int) -> Position:
        return Position(point, state & self.slots, self.condition(state))

    def mood_of(self, state: int) -> Mood:
        return Mood(state >> self._mood & 3)

    def with_mood(self, state: int, mood: int) -> int:
        return state & ~self.mood | min(mood, Mood.DESPERATE) << self._mood
