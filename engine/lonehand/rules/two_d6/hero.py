"""The 2d6 hero: four attributes, areas of training, and how those grow."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from lonehand.rules.hero import Flaw, Hero, talent_flaws
from lonehand.rules.scales import TWO_D6_ATTRIBUTES, TWO_D6_TYPICAL
from lonehand.rules.situation import HouseRules
from lonehand.rules.two_d6.referee import TwoD6Referee

MOST_MOVED = 4
FIRST_TRAINING = 2
"""A new hero's Bonuses add up to this: two areas of Expertise or one of Mastery."""
MASTERY_POINTS = 3
NEW_AREA_POINTS = 3
LEVELS = {"expertise": 1, "mastery": 2}


class Area(NamedTuple):
    name: str
    tags: tuple[str, ...]
    level: str = "expertise"
    points: int = 0

    @property
    def bonus(self) -> int:
        return LEVELS[self.level]


class NewArea(NamedTuple):
    """The hero has the points for a new Expertise. Take it with `with_area`."""


@dataclass(frozen=True, kw_only=True)
class TwoD6Hero(Hero):
    rules = "2d6"

    strength: int = TWO_D6_TYPICAL
    agility: int = TWO_D6_TYPICAL
    mind: int = TWO_D6_TYPICAL
    personality: int = TWO_D6_TYPICAL
    training: tuple[Area, ...] = ()

    @cached_property
    def attributes(self) -> Mapping[str, int]:
        return {name: getattr(self, name) for name in TWO_D6_ATTRIBUTES}

    @property
    def max_health(self) -> int:
        return self.strength

    @property
    def talents(self) -> tuple[Area, ...]:
        return self.training

    @property
    def moved(self) -> int:
        """The points that have gone from some attributes to others."""
        return sum(max(0, value - TWO_D6_TYPICAL) for value in self.attributes.values())

    def referee(self, house: HouseRules) -> TwoD6Referee:
        return TwoD6Referee(self)

    def flaws(self) -> list[Flaw]:
        flaws = list(talent_flaws("training", self.training))
        total = sum(self.attributes.values())
        if total != TWO_D6_TYPICAL * len(TWO_D6_ATTRIBUTES):
            flaws.append(Flaw(("attributes",), f"the attributes must add up to 32, and these make {total}"))
        elif self.moved > MOST_MOVED:
            message = f"a hero may move 4 points away from 8 in each, and this moves {self.moved}"
            flaws.append(Flaw(("attributes",), message))
        if sum(area.bonus for area in self.training) < FIRST_TRAINING:
            flaws.append(Flaw(("training",), "a hero has at least two areas of Expertise or one of Mastery"))
        return flaws

    def earn(self, used: Collection[str]) -> Self:
        def grown(area: Area) -> Area:
            if area.level == "mastery":
                return area
            points = area.points + (area.name in used)
            if points >= MASTERY_POINTS:
                return area._replace(level="mastery", points=0)
            return area._replace(points=points)

        return replace(self, training=tuple(map(grown, self.training)), points=self.points + 1)

    def gains(self) -> tuple[NewArea, ...]:
        return (NewArea(),) if self.points >= NEW_AREA_POINTS else ()

    def with_default_gains(self) -> Self:
        return self

    def with_area(self, area: Area) -> Self:
        """With a new area. It serves creation too."""
        return replace(self, training=(*self.training, area), points=0)
