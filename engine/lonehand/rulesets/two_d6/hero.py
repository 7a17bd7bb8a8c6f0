"""The 2d6 hero: four attributes, areas of training, and how those grow."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from lonehand.rules.hero import Flaw, Hero, talent_flaws
from lonehand.rules.scales import Scale
from lonehand.rules.things import Item

SCALE = Scale(
    {"strength": "might", "agility": "agility", "mind": "wit", "personality": "charm"},
    foremost={"might": "strength", "agility": "agility", "wit": "mind", "charm": "personality"},
    values=range(2, 13),
    typical=8,
    to_common=int,
    from_common=int,
)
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

    strength: int = SCALE.typical
    agility: int = SCALE.typical
    mind: int = SCALE.typical
    personality: int = SCALE.typical
    training: tuple[Area, ...] = ()

    @cached_property
    def attributes(self) -> Mapping[str, int]:
        return {name: getattr(self, name) for name in SCALE.aptitudes}

    @property
    def max_health(self) -> int:
        return self.strength

    @property
    def talents(self) -> tuple[Area, ...]:
        return self.training

    @property
    def moved(self) -> int:
        """The points that have gone from some attributes to others."""
        return sum(max(0, value - SCALE.typical) for value in self.attributes.values())

    def overloaded(self, items: Iterable[Item]) -> bool:
        return sum(item.weight for item in items) > self.strength

    def flaws(self) -> list[Flaw]:
        flaws = list(talent_flaws("training", self.training))
        total = sum(self.attributes.values())
        if total != SCALE.typical * len(SCALE.aptitudes):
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
        return replace(self, training=(*self.training, area), points=max(0, self.points - NEW_AREA_POINTS))
