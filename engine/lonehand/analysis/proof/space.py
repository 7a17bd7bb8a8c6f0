"""Every state that a hero could be in at one point, as the variables of a decision diagram.

    state = the slots' bits, as a position has them, and above those the bits of the hero's condition

In a diagram the condition comes first, then numbers, then flags. A code past the end of a slot's range reads
as that end, so every code is some state.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from oxidd.bcdd import BCDDManager
from oxidd.util import BooleanOperator

from lonehand.analysis.proof import survey
from lonehand.analysis.proof.effort import Effort, GaveUp
from lonehand.analysis.proof.words import Arithmetic, States, Word
from lonehand.play.engine import Engine
from lonehand.rules.condition import DAMAGE, HEALED, PAUSED, UNTREATED, Condition, Paused, tally
from lonehand.rules.things import MOST_HEALTH, Foe
from lonehand.story.expression import Slot

WIDE = 8
"""Numbers of this many bits are interleaved, so that they can be added to one another."""
MOST_PAUSES = 2**18 - 1
NODE_BYTES = 100
MOST_NODES = 100_000_000
LEAST_CHARGE = 8
LITTER = 1_000_000
"""Nodes made between two collections."""

Foes = tuple[Foe, ...]
Bounds = Mapping[Slot, tuple[int, int]]
"""The first and last index among a slot's values."""
Before = Callable[[States], States]
"""From the states after some change, those before it."""


class Digits(NamedTuple):
    variables: tuple[int, ...]
    """Lowest bit first."""
    shift: int
    first: int
    last: int

    @property
    def full(self) -> bool:
        """Every code is in range."""
        return (self.first, self.last + 1) == (0, 1 << len(self.variables))


class Space:
    def __init__(self, engine: Engine, effort: Effort, past: Bounds, assumed: Bounds) -> None:
        """`past` has the slots that may start at any of several values. `assumed` narrows others' ranges."""
        self.engine, self.effort, self.past = engine, effort, past
        nodes = int(min(MOST_NODES, effort.budget.megabytes * 1e6 / NODE_BYTES))
        self.manager = BCDDManager(max(nodes, 1000), 1 << (20 if len(engine.story.steps) > 100 else 16), 1)
        self.every, self.none = self.manager.true(), self.manager.false()
        self.numbers = Arithmetic(self.every)
        self.start = engine.opening().slots
        self.digits: dict[Hashable, Digits] = {}
        """By slot, by part of the condition, or by value of the fight."""
        self.shifts: list[int] = []
        """The bit of a state that each variable is."""
        self.unknowns = self.every
        """The variables that stand for what could not be worked out."""
        self.fight_values = survey.fight_values(engine.story)
        self._pauses: dict[Foes, dict[Paused, int]] = {}
        self._tidy_at = LITTER
        self._lay_out_condition()
        self._lay_out_slots(assumed)
        self.manager.add_vars(len(self.shifts))
        self.word, self.code, self.equal = cache(self._word), cache(self._code), cache(self._equal)
        self.condition = self.variables(self.parts)

    def variables(self, names: Iterable[Hashable], *, after: bool = False) -> States:
        """As a set to quantify over. The condition has a second copy, for how it is `after` a rule."""
        found = sorted(each + after for name in names for each in self.digits[name].variables)
        return self.all_of(map(self.manager.var, reversed(found)))

    def all_of(self, sets: Iterable[States]) -> States:
        found = self.every
        for each in sets:
            found &= each
        return found

    def any_of(self, sets: Iterable[States]) -> States:
        return ~self.all_of(~each for each in sets)

    def raw(self, name: Hashable, after: bool = False) -> Word:
        return self.numbers.unsigned([self.manager.var(each + after) for each in self.digits[name].variables])

    def unknown(self, width: int) -> list[States]:
        bits = [self.manager.var(each) for each in self.manager.add_vars(width)]
        self.shifts += [self.size] * width
        self.unknowns &= self.all_of(bits)
        return bits

    def assign(self, slot: Slot, index: Word) -> Before | None:
        """The slot takes the value at this index. None where it has no bits."""
        if slot not in self.digits:
            return None
        if index.least == index.most:
            value, variables = self.equal(slot, index.least), self.variables([slot])
            return lambda states: states.apply_exists(BooleanOperator.AND, value, variables)
        pairs = [(each, index.bit(bit)) for bit, each in enumerate(self.digits[slot].variables)]
        substitution = States.make_substitution(pairs)

        def before(states: States) -> States:
            self.effort.spend(len(pairs) ** 3 // 30)
            return states.substitute(substitution)

        return before

    def choose(self, slot: Slot, first: int, last: int) -> Before:
        """The slot may take any of these."""
        if slot not in self.digits:
            return lambda states: states
        values, variables = self.numbers.within(self.raw(slot), first, last), self.variables([slot])
        return lambda states: states.apply_exists(BooleanOperator.AND, values, variables)

    def names(self, parts: int) -> list[Hashable]:
        return [name for name, part in self.parts.items() if part & parts]

    def values(self, condition: Condition, foes: Foes) -> dict[Hashable, int]:
        values: dict[Hashable, int] = {DAMAGE: condition.damage, HEALED: condition.healed}
        values |= {UNTREATED: condition.untreated}
        values |= {tally(index): count for index, count in enumerate(condition.tallies)}
        if paused := condition.paused:
            known = self._pauses.setdefault(foes, {})
            values[PAUSED] = known.setdefault(paused, len(known))
            values |= {value: value.of(paused, foes) for value in self.fight_values}
            if len(known) > MOST_PAUSES:
                raise GaveUp
        return values

    def just(self, state: int, names: Iterable[Hashable]) -> States:
        """The states that agree with this one on these."""
        found = sorted((name for name in names if name in self.digits), key=self.digits.__getitem__)
        return self.all_of(self._reading(name, self.read(state, name)) for name in reversed(found))

    def read(self, state: int, name: Hashable) -> int:
        variables, shift, _, _ = self.digits[name]
        return state >> shift & (1 << len(variables)) - 1

    def holds(self, states: States, state: int) -> bool:
        shifts = self.shifts
        while (variable := states.node_var()) is not None:
            states = states.cofactor_true() if state >> shifts[variable] & 1 else states.cofactor_false()  # type: ignore[assignment]
        return states.valid()

    def pick(self, states: States) -> int:
        """One of them, with as little set as comes easily."""
        state = self._fixed
        while (variable := states.node_var()) is not None:
            high, states = states.cofactors()  # type: ignore[misc]
            if not states.satisfiable():
                state, states = state | 1 << self.shifts[variable], high
        for name, (_, shift, first, last) in self._ranged:
            code = self.read(state, name)
            state += min(max(code, first), last) - code << shift
        return state

    def condition_of(self, state: int) -> Condition:
        """Without its paused fight."""
        tallies = tuple(self.read(state, tally(index)) for index in range(len(self.engine.referee.tallies)))
        damage, healed, untreated = (self.read(state, part) for part in (DAMAGE, HEALED, UNTREATED))
        return Condition(damage, bool(healed), bool(untreated), tallies)

    def openings(self) -> States:
        fixed = self.just(self.start, (name for name in self.digits if name not in self.past))
        return fixed & self.all_of(
            self.numbers.within(self.raw(slot), *self.past[slot]) for slot in self.past
        )

    def charge(self, states: States) -> int:
        """Pay for having made it. It gives its size in nodes."""
        self.effort.spend(LEAST_CHARGE + (size := states.node_count()) // 3)
        if self.manager.approx_num_inner_nodes() > self._tidy_at:
            self.manager.gc()
            self._tidy_at = 2 * self.manager.num_inner_nodes() + LITTER
        return size

    def _reading(self, name: Hashable, value: int) -> States:
        if not self.digits[name].full and value in self.digits[name][2:]:
            return self.numbers.within(self.word(name), value, value)
        return self.equal(name, value)

    def _word(self, name: Hashable) -> Word:
        """The index of a slot's value, or the value of a part of the condition."""
        if name in self.digits:
            return self.numbers.clamp(self.raw(name), *self.digits[name][2:])
        assert isinstance(name, Slot)
        field = self.engine.layout.fields[name]
        return self.numbers.constant(self.start >> field.shift & field.ones)

    def _code(self, condition: Condition, foes: Foes) -> int:
        return sum(value << self.digits[name].shift for name, value in self.values(condition, foes).items())

    def _equal(self, name: Hashable, code: int, after: bool = False) -> States:
        bits = (self.manager.var(each + after) for each in self.digits[name].variables)
        return self.all_of(bit if code >> index & 1 else ~bit for index, bit in enumerate(bits))

    def _lay_out_condition(self) -> None:
        referee = self.engine.referee
        lasts: dict[Hashable, int] = {
            PAUSED: MOST_PAUSES,
            **dict.fromkeys(self.fight_values, MOST_HEALTH),
        }
        self.parts: dict[Hashable, int] = dict.fromkeys(lasts, PAUSED)
        plain = {DAMAGE: referee.max_health, HEALED: 1, UNTREATED: 1}
        for part, last in (plain | {tally(index): n for index, n in enumerate(referee.most_tallies)}).items():
            lasts[part], self.parts[part] = last, part
        fields = self.engine.layout.fields.values()
        self.slot_bits = self.size = max(field.shift + field.ones.bit_length() for field in fields)
        for name, last in lasts.items():
            variables: list[int] = []
            for bit in reversed(range(last.bit_length())):
                variables.insert(0, len(self.shifts))
                self.shifts += [self.size + bit] * 2
            self.digits[name] = Digits(tuple(variables), self.size, 0, last)
            self.size += last.bit_length()

    def _lay_out_slots(self, assumed: Bounds) -> None:
        story, fields = self.engine.story, self.engine.layout.fields
        changing, roll = survey.changeable(story) | set(self.past), survey.highest_roll(story)
        bounds: dict[Slot, tuple[int, int]] = {}
        for slot in dict.fromkeys([*survey.in_company(story), *fields]):
            if slot in fields and (slot in changing or slot.kind not in ("var", "item", "deed")):
                last = roll if slot.kind == "roll" else len(fields[slot].values) - 1
                bounds[slot] = assumed.get(slot, (0, last))
        widths = {
            slot: last.bit_length() or 1 for slot, (_, last) in bounds.items() if last or slot in assumed
        }
        wide = [slot for slot, width in widths.items() if width >= WIDE]
        groups: list[Sequence[Slot]] = [[slot] for slot, width in widths.items() if 1 < width < WIDE]
        groups += [wide, *([slot] for slot, width in widths.items() if width == 1)]
        variables: dict[Slot, list[int]] = {slot: [] for slot in widths}
        for group in groups:
            for bit in reversed(range(max(map(widths.__getitem__, group), default=0))):
                for slot in (slot for slot in group if bit < widths[slot]):
                    variables[slot].insert(0, len(self.shifts))
                    self.shifts.append(fields[slot].shift + bit)
        self.slots = list(widths)
        for slot in self.slots:
            self.digits[slot] = Digits(tuple(variables[slot]), fields[slot].shift, *bounds[slot])
        self._fixed = self.start & ~self.engine.layout.mask(self.slots)
        self._ranged = [(name, each) for name, each in self.digits.items() if not each.full]
