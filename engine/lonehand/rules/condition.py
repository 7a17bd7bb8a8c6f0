"""What an adventure does to a hero. None of it outlasts the adventure."""

from typing import Any, NamedTuple

Phase = Any
"""How far a procedure has got. It is hashable, and only its own procedure looks inside it."""


class Paused(NamedTuple):
    """A fight that has stopped for the story, which may look at it and harm or heal its foes."""

    phase: Phase | None
    """None once it is over."""
    health: tuple[int, ...]
    """What each foe has left."""
    most: tuple[int, ...]
    """What each began with."""

    @property
    def wounds(self) -> tuple[int, ...]:
        return tuple([most - left for most, left in zip(self.most, self.health, strict=True)])


class Condition(NamedTuple):
    damage: int = 0
    healed: bool = False
    """Today's Healing roll is used."""
    untreated: bool = False
    """The hero is hurt, and has taken damage since the last treated roll."""
    tallies: tuple[int, ...] = ()
    """The ruleset's own counts, which its referee names. Each starts at 0."""
    paused: Paused | None = None

    def with_tally(self, index: int, count: int) -> "Condition":
        tallies = self.tallies
        if tallies[index] == count:
            return self
        tallies = (*tallies[:index], count, *tallies[index + 1 :])
        return Condition(self.damage, self.healed, self.untreated, tallies, self.paused)

    def cleared(self, parts: int) -> "Condition":
        """With these parts as they are at the start of an adventure."""
        return blend(parts, Condition(tallies=(0,) * len(self.tallies)), self)


# A set of a condition's parts is a mask of these bits.
DAMAGE, HEALED, UNTREATED, PAUSED = 1, 2, 4, 8


def tally(index: int) -> int:
    return 16 << index


def blend(parts: int, source: Condition, rest: Condition) -> Condition:
    """The condition with these parts of `source` and all others of `rest`."""
    pairs = enumerate(zip(source.tallies, rest.tallies, strict=True))
    return Condition(
        (source if parts & DAMAGE else rest).damage,
        (source if parts & HEALED else rest).healed,
        (source if parts & UNTREATED else rest).untreated,
        tuple([ours if parts & tally(index) else theirs for index, (ours, theirs) in pairs]),
        (source if parts & PAUSED else rest).paused,
    )
