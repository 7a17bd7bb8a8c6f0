"""A hero's chances in ordinary trouble, by which a player can weigh one gain against another."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from lonehand.display.lines import Line, line, listed, percent
from lonehand.rules.chances import winning_chance
from lonehand.rules.hero import Hero
from lonehand.rules.referee import Referee
from lonehand.rules.scales import Attribute, Scale
from lonehand.rules.situation import Check, Fight, HouseRules, Situation
from lonehand.rules.things import Foe

HOUSE = HouseRules(tens_succeed=True)
"""Those of the bundled adventures."""


class Prospects:
    """The hero is unhurt and empty-handed, and plays by default. The foe is typical in every attribute."""

    def __init__(
        self, referee: Callable[[Any, HouseRules], Referee], scale: Scale, bearing: Callable[[Any], Hashable]
    ) -> None:
        """`bearing` gives all of a hero that bears on default play."""
        self.referee, self.scale, self.bearing = referee, scale, bearing
        self.foe = Foe("", "", tuple((name, scale.typical) for name in scale.aptitudes))
        self._known: dict[Hashable, str] = {}

    def check(self, hero: Hero, attribute: str, *tags: str) -> str:
        rolled = Attribute((attribute,), self.scale.aptitudes[attribute])
        return self._chance(hero, Check(rolled, tags=frozenset(map(str.casefold, tags))))

    def fight(self, hero: Hero) -> str:
        return self._chance(hero, Fight((self.foe,)))

    def checks_changed(self, before: Hero, after: Hero, *tags: str) -> str:
        pairs = (
            (name, *(self.check(each, name, *tags) for each in (before, after))) for name in after.attributes
        )
        return ", ".join(f"{name.title()} from {old} to {new}" for name, old, new in pairs if old != new)

    def changes(self, before: Hero, after: Hero) -> list[Line]:
        """A line for each kind of roll whose chance is not what it was."""
        plain = self.checks_changed(before, after)
        by_change: dict[str, list[str]] = {}
        for tag in _tags(after):
            by_change.setdefault(self.checks_changed(before, after, tag), []).append(tag)
        said = [f"A normal check: {plain}."] if plain else []
        said += [
            f"A normal check of {listed(tags, 'or')}: {change}."
            for change, tags in by_change.items()
            if change not in ("", plain)
        ]
        if (old := self.fight(before)) != (new := self.fight(after)):
            said.append(f"A fight with a typical foe: from {old} to {new}.")
        return [line("event", each) for each in said]

    def _chance(self, hero: Hero, situation: Situation) -> str:
        if (key := (self.bearing(hero), situation)) not in self._known:
            referee = self.referee(hero, HOUSE)
            self._known[key] = percent(winning_chance(referee.procedure(situation), referee.fresh) or 0)
        return self._known[key]


def _tags(hero: Hero) -> Iterable[str]:
    return dict.fromkeys(tag for talent in hero.talents for tag in talent.tags)
