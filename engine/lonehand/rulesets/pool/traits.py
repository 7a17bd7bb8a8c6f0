"""The hero's two ways to sway a roll: invoking a Trait, and spending saved successes."""

from typing import NamedTuple

from lonehand.rules.condition import Condition, tally
from lonehand.rules.events import Tell, Used
from lonehand.rules.hero import fits
from lonehand.rules.situation import HouseRules, Tags
from lonehand.rulesets.pool.hero import PoolHero
from lonehand.rulesets.pool.roll import PoolRoll

SAVED = 0
"""The tally of saved successes. After it comes one for each Trait: its uses this session."""


def uses_tally(trait: int) -> int:
    return 1 + trait


def uses_left(hero: PoolHero, trait: int, condition: Condition) -> int:
    """A Trait has as many in a session as its rating."""
    return hero.traits[trait].rating - condition.tallies[uses_tally(trait)]


class Throw(NamedTuple):
    """Roll, with `extra` saved successes spent on a die each."""

    extra: int
    roll: PoolRoll


class Invoke(NamedTuple):
    which: int
    """The index of the Trait among the hero's."""
    trait: str
    says: str
    successes: int
    uses: int
    """How many it has left, this one included."""


class Invoked(NamedTuple):
    trait: str
    says: str
    successes: int


class Saved(NamedTuple):
    amount: int
    held: int


class Reserves:
    """What one hero can bring to a roll with these tags."""

    def __init__(self, hero: PoolHero, house: HouseRules, tags: Tags) -> None:
        self.hero, self.limit = hero, house.saved_limit
        self.fitting = [(index, trait) for index, trait in enumerate(hero.traits) if fits(trait, tags)]
        self.trait_parts = sum(tally(uses_tally(index)) for index, _ in self.fitting)

    def invocations(self, condition: Condition, worth: int) -> list[Invoke]:
        return [
            Invoke(index, trait.name, trait.says, worth, left)
            for index, trait in self.fitting
            if (left := uses_left(self.hero, index, condition)) > 0
        ]

    def invoke(self, condition: Condition, option: Invoke, tell: Tell) -> Condition:
        tell(Invoked(option.trait, option.says, option.successes))
        tell(Used(option.trait))
        uses = uses_tally(option.which)
        return condition.with_tally(uses, condition.tallies[uses] + 1)

    def spends(self, condition: Condition) -> range:
        """How many saved successes the hero may spend. The default, all of them, comes first."""
        return range(condition.tallies[SAVED], -1, -1)

    def spend(self, condition: Condition, extra: int) -> Condition:
        return condition.with_tally(SAVED, condition.tallies[SAVED] - extra)

    def room(self, condition: Condition) -> int:
        return max(0, self.limit - condition.tallies[SAVED])

    def save(self, condition: Condition, surplus: int, tell: Tell) -> Condition:
        amount = min(surplus, self.room(condition))
        if not amount:
            return condition
        held = condition.tallies[SAVED] + amount
        tell(Saved(amount, held))
        return condition.with_tally(SAVED, held)
