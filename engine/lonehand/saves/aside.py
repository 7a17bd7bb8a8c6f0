"""Fitting what a hero has into an adventure that has been edited.

What has no room is kept aside until an edit makes room, so an edit that is taken back has cost nothing.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from lonehand.play.engine import Engine
from lonehand.play.position import Position
from lonehand.saves.changes import Change, GivenBack, PutAside
from lonehand.saves.renames import Renames
from lonehand.story.expression import LONGEST_TEXT, MOST_NUMBER, Builtin, Slot, Value
from lonehand.story.logic import FALSE

Key = tuple[str, str]
"""`item`, `var` or `tally`, and its name."""


class Aside(NamedTuple):
    value: Value
    bound: int | None = None
    """With one, `value` is the part of a number that lies beyond it. Otherwise it is a whole value."""


Asides = Mapping[Key, Aside]


def at_opening(engine: Engine) -> dict[Key, Aside]:
    items = engine.story.items
    return {("item", id): Aside(amount, items[id].stack) for id, amount in engine.belongings.aside.items()}


def brought(engine: Engine) -> dict[str, int]:
    return {id: item.amount for id, item in engine.belongings.brought.items()}


def over_pack(engine: Engine, position: Position) -> int:
    """By how many things the pack is too full."""
    if not engine.value(engine.program.pack.overfull, position):
        return 0
    return int(engine.value(Builtin("packed"), position)) - (engine.story.pack or 0)


def uncrowded(engine: Engine, position: Position, asides: Asides, over: int) -> tuple[Position, Asides]:
    """With brought keepsakes aside, until the pack is no more `over` than play had made it.

    Otherwise the player would have to leave something for good because of an edit.
    """
    for id in reversed(engine.belongings.brought):
        loose = engine.value(engine.program.pack.loose.get(id, FALSE), position)
        if loose and over_pack(engine, position) > over:
            field = engine.layout.fields[Slot("item", id)]
            amount = int(field.get(position.slots)) + _rest(asides.get(("item", id)))
            asides = {**asides, ("item", id): Aside(amount, 0)}
            position = position._replace(slots=field.put(position.slots, 0))
    return position, asides


def items_aside(asides: Asides) -> dict[str, int]:
    return {id: int(value) for (kind, id), (value, _) in asides.items() if kind == "item" and int(value) > 0}


def aside_data(asides: Asides, later: Asides) -> dict[str, dict[str, Value]]:
    """Those that differ from the `later` ones. An empty one says that nothing is aside."""
    data: dict[str, dict[str, Value]] = {" ".join(key): {} for key in later if key not in asides}
    for key, aside in asides.items():
        if aside != later.get(key):
            data[" ".join(key)] = {name: part for name, part in aside._asdict().items() if part is not None}
    return data


def news(engine: Engine, before: Asides, now: Asides) -> Iterator[Change]:
    """What has come back, or gone aside past a bound. `changes` tells of what the adventure has dropped."""
    story = engine.story
    for kind, name in {**before, **now}:
        old, new = before.get((kind, name)), now.get((kind, name))
        item = story.items.get(name) if kind == "item" else None
        if old == new or (kind == "item" and not item):
            continue
        if new and new.bound is not None and (not item or int(new.value) > 0):
            yield PutAside(
                item.name if item else name, int(new.value), new.bound, bool(item and item.keepsake)
            )
        elif old and old.value and not new:
            yield GivenBack(item.name if item else name)


class Fitting:
    """Tell it what a save holds, place by place from the latest, and it gives what the hero holds now."""

    def __init__(self, engine: Engine, renames: Renames, run: Mapping[str, Any]) -> None:
        """`run` is as a save has it."""
        self._story, self._renames, self._old_texts = engine.story, renames, run["texts"]
        self._most_tallies = dict(zip(engine.referee.tallies, engine.referee.most_tallies, strict=True))
        self._heirs = {was: name for name, variable in self._story.variables.items() for was in variable.was}
        self._brought = brought(engine)
        # Formats 1 and 2 do not say what was brought.
        unseen = {item.id: item.amount for item in engine.keepsakes if item.id not in self._story.items}
        self._brought_then: dict[str, int] = defaultdict(int)
        for id, amount in run.get("brought", unseen | self._brought).items():
            self._brought_then[renames.now("item", id)] += amount
        # Each is by the name in the save too, since `was` can make one thing of two.
        self._held: dict[Key, dict[str, Value]] = defaultdict(dict)
        self._saved: dict[Key, dict[str, Aside]] = defaultdict(dict)
        self.asides = at_opening(engine)
        self.reset: dict[str, None] = {}
        """The variables that could not hold their values."""

    @property
    def saved(self) -> dict[Key, Aside]:
        """What the save has aside."""
        return {key: aside for key in self._saved if (aside := self._aside(key))}

    def fit(self, memory: Mapping[str, Any], tallies: Mapping[str, int]) -> dict[Key, Value]:
        """All the tallies, and the variables and items that `memory` mentions. It updates `asides`."""
        keys: dict[Key, None] = {}
        counts = {name: tallies.get(name, 0) for name in self._most_tallies}
        for kind, held in (
            ("var", memory.get("vars", {})),
            ("item", memory.get("items", {})),
            ("tally", counts),
        ):
            for name, value in held.items():
                keys[key := (kind, self._renames.now(kind, name))] = None
                self._held[key][name] = value
        for label, data in memory.get("aside", {}).items():
            kind, _, name = label.partition(" ")
            heir = self._heirs.get(name, name) if kind == "var" else self._renames.now(kind, name)
            keys[kind, heir] = None
            self._saved[kind, heir].pop(name, None)
            if "value" in data and (kind == "var" or type(data["value"]) is int):
                self._saved[kind, heir][name] = Aside(**data)
        values = {}
        for key in keys:
            value, aside = self._fitted(key)
            self.asides.pop(key, None)
            self.asides |= {key: aside} if aside else {}
            if value is not None:
                values[key] = value
        return values

    def _aside(self, key: Key) -> Aside | None:
        asides = list(self._saved[key].values())
        if key[0] != "item" or not asides:
            return asides[0] if asides else None
        amount, bound = sum(int(each.value) for each in asides), asides[0].bound
        # Format 2 has no bound, and put aside only what was brought.
        return Aside(amount, self._brought_then[key[1]] - amount if bound is None else bound)

    def _fitted(self, key: Key) -> tuple[Value | None, Aside | None]:
        """The value is None where the adventure has no such thing."""
        (kind, name), held, aside = key, list(self._held[key].values()), self._aside(key)
        if kind == "var":
            return self._variable(name, held[-1] if held else None, aside)
        count = sum(map(int, held))
        if kind == "tally" and name in self._most_tallies:
            return _within(0, self._most_tallies[name], count, aside)
        if kind != "item":
            return None, None
        # A keepsake that the story can no longer see stays with the hero, and one that it now sees joins in.
        if more := self._brought.get(name, 0) - self._brought_then[name]:
            count, aside = count + more + _rest(aside), None
        if item := self._story.items.get(name):
            return _within(0, item.stack, count, aside)
        return None, Aside(count + _rest(aside), 0)

    def _variable(
        self, name: str, value: Value | None, aside: Aside | None
    ) -> tuple[Value | None, Aside | None]:
        whole = aside if aside and aside.bound is None else None
        rest = None if whole else aside
        if value is not None and not whole:
            spare: Aside | None = Aside(value + _rest(rest) if type(value) is int else value)
        else:
            spare = whole
        if (variable := self._story.variables.get(name)) is None:
            return None, spare
        start = variable.start
        now = start if value is None else self._accepted(name, value)
        if whole and (back := self._accepted(name, whole.value)) is not None:
            # What has been played since counts too: a number's change is added, and any other change stands.
            if type(back) is int and now is not None:
                now = back + int(now) - int(start)
            elif now in (None, start):
                now = back
            whole = None
        if now is None:
            self.reset[name] = None
            return start, spare
        if type(now) is not int:
            return now, whole
        least = -MOST_NUMBER if variable.least is None else variable.least
        now, rest = _within(least, MOST_NUMBER if variable.most is None else variable.most, now, rest)
        return now, rest or whole

    def _accepted(self, name: str, value: Value) -> Value | None:
        """The value as this variable can have it, bounds apart."""
        variable = self._story.variables[name]
        if type(value) is not type(variable.start):
            return None
        if not isinstance(value, str) or value in variable.texts:
            return value
        if variable.free:
            return value[:LONGEST_TEXT]
        from difflib import get_close_matches

        # Only a text that is new to the story can be this one, retyped.
        old = {text for was in self._held["var", name] for text in self._old_texts.get(was, ())}
        new = {text.casefold(): text for text in variable.texts if text not in old}
        return next((new[text] for text in get_close_matches(value.casefold()[:1000], new, n=1)), None)


def _rest(aside: Aside | None) -> int:
    return aside.value if aside and isinstance(aside.value, int) else 0


def _within(least: int, most: int, number: int, aside: Aside | None) -> tuple[int, Aside | None]:
    """The part of a number that is within bounds, and the rest. The two add up as they did before.

    Nothing comes back until the bound moves, or else to quit and resume would refill a purse.
    """
    rest = _rest(aside)
    if rest and aside == Aside(rest, most if rest > 0 else least) and least <= number <= most:
        return number, aside
    total = number + rest
    held = max(least, min(total, most))
    return held, None if held == total else Aside(total - held, held)
