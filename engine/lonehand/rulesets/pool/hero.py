"""The pool hero: five attributes, shaped by Traits, and how those grow."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations
from typing import NamedTuple, Self

from lonehand.rules.hero import Flaw, Hero, talent_flaws
from lonehand.rules.scales import Scale

SCALE = Scale(
    {"finesse": "agility", "fortitude": "might", "force": "might", "etiquette": "charm", "insight": "wit"},
    foremost={"might": "force", "agility": "finesse", "wit": "insight", "charm": "etiquette"},
    values=range(1, 6),
    typical=3,
    to_common=lambda value: 2 * value + 2,
    from_common=lambda value: max(1, (value - 2) // 2),
)
FIRST_TRAITS = 2
NEW_TRAIT_POINTS = 5


def health_from(fortitude: int) -> int:
    return fortitude + 3


class Level(NamedTuple):
    raises: str
    lowers: str
    order: int = 0
    """Levels apply by this and then as written. It is 0 unless the written order would leave 1 to 5."""


class Trait(NamedTuple):
    name: str
    tags: tuple[str, ...]
    levels: tuple[Level, ...]
    says: str = ""
    points: int = 0

    @property
    def rating(self) -> int:
        return len(self.levels)

    @property
    def points_to_rise(self) -> int:
        return 2 * self.rating


class Rise(NamedTuple):
    """A Trait has the points for a new level. Take it with `risen`."""

    trait: str
    pairs: tuple[Level, ...]


class NewTrait(NamedTuple):
    """The hero has the points for a new Trait. Take it with `with_trait`."""

    pairs: tuple[Level, ...]


@dataclass(frozen=True, kw_only=True)
class PoolHero(Hero):
    rules = "pool"

    traits: tuple[Trait, ...] = ()

    @cached_property
    def attributes(self) -> Mapping[str, int]:
        values = dict.fromkeys(SCALE.aptitudes, SCALE.typical)
        for _, _, level in self._levels():
            values[level.raises] += 1
            values[level.lowers] -= 1
        return values

    @property
    def max_health(self) -> int:
        return health_from(self.attributes["fortitude"])

    @property
    def talents(self) -> tuple[Trait, ...]:
        return self.traits

    def flaws(self) -> list[Flaw]:
        flaws = [*talent_flaws("traits", self.traits), *self._level_flaws()]
        if len(self.traits) < FIRST_TRAITS:
            flaws.append(Flaw(("traits",), f"a hero has two Traits or more, and this has {len(self.traits)}"))
        return flaws

    def pairs(self, levels: tuple[Level, ...] = ()) -> tuple[Level, ...]:
        """The legal pairs for one more level of a Trait that has these `levels`."""
        return tuple(
            Level(raises, lowers)
            for raises, lowers in permutations(SCALE.aptitudes, 2)
            if self.attributes[raises] + 1 in SCALE.values
            and self.attributes[lowers] - 1 in SCALE.values
            and not any(raises == level.lowers or lowers == level.raises for level in levels)
        )

    def earn(self, used: Collection[str]) -> Self:
        if not any(trait.name in used for trait in self.traits):
            return replace(self, points=self.points + 1)
        traits = (trait._replace(points=trait.points + (trait.name in used)) for trait in self.traits)
        return replace(self, traits=tuple(traits))

    def gains(self) -> tuple[Rise | NewTrait, ...]:
        due: list[Rise | NewTrait] = [
            Rise(trait.name, self.pairs(trait.levels))
            for trait in self.traits
            if trait.points >= trait.points_to_rise
        ]
        if self.points >= NEW_TRAIT_POINTS:
            due.append(NewTrait(self.pairs()))
        return tuple(gain for gain in due if gain.pairs)

    def with_default_gains(self) -> Self:
        for gain in self.gains():
            if isinstance(gain, Rise):
                return self.risen(gain.trait, gain.pairs[0]).with_default_gains()
        return self

    def risen(self, name: str, pair: Level) -> Self:
        """With a new level of a Trait, which must be one of its `pairs`."""
        index = [trait.name for trait in self.traits].index(name)
        trait = self.traits[index]
        return self._with_level(index, trait._replace(points=trait.points - trait.points_to_rise), pair)

    def with_trait(self, trait: Trait) -> Self:
        """With a new Trait, whose one level must be among `pairs()`. It serves creation too."""
        (pair,) = trait.levels
        grown = self._with_level(len(self.traits), trait._replace(levels=()), pair)
        return replace(grown, points=max(0, self.points - NEW_TRAIT_POINTS))

    def _with_level(self, index: int, trait: Trait, pair: Level) -> Self:
        if pair not in self.pairs(trait.levels):
            raise ValueError(f"{trait.name} cannot raise {pair.raises} and lower {pair.lowers}")

        def traits(level: Level) -> tuple[Trait, ...]:
            grown = trait._replace(levels=(*trait.levels, level))
            return (*self.traits[:index], grown, *self.traits[index + 1 :])

        if any(replace(self, traits=traits(pair))._level_flaws()):
            pair = pair._replace(order=1 + max(level.order for _, _, level in self._levels()))
        return replace(self, traits=traits(pair))

    def _levels(self) -> list[tuple[int, int, Level]]:
        written = [
            (index, level_index, level)
            for index, trait in enumerate(self.traits)
            for level_index, level in enumerate(trait.levels)
        ]
        return sorted(written, key=lambda entry: entry[2].order)

    def _level_flaws(self) -> Iterator[Flaw]:
        for index, trait in enumerate(self.traits):
            path = ("traits", index, "levels")
            if not trait.levels:
                yield Flaw(path, f"{trait.name} needs a level that raises one attribute and lowers another")
            raised = {level.raises for level in trait.levels}
            for name in sorted(raised & {level.lowers for level in trait.levels}):
                yield Flaw(path, f"{trait.name} both raises and lowers {name}")
        values = dict.fromkeys(SCALE.aptitudes, SCALE.typical)
        for index, level_index, level in self._levels():
            for name, change in ((level.raises, 1), (level.lowers, -1)):
                values[name] += change
                if values[name] not in SCALE.values:
                    message = f"this level takes {name} to {values[name]}, and it must stay from 1 to 5"
                    yield Flaw(("traits", index, "levels", level_index), message)
