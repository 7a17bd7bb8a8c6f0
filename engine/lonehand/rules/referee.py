"""The one door into a ruleset during an adventure: a situation goes in and its procedure comes out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence

from lonehand.rules.condition import Condition
from lonehand.rules.health import Damage, Heal, Nothing
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Procedure
from lonehand.rules.situation import Check, Contest, Fight, Ordeal, Situation
from lonehand.rules.things import Item

Items = Sequence[Item]


class Referee(ABC):
    """One hero's ruleset, under one adventure's house rules."""

    def __init__(self, hero: Hero, tallies: Mapping[str, int]) -> None:
        self.max_health = hero.max_health
        self.tallies = tuple(tallies)
        """The names of a condition's tallies, as saves have them."""
        self.most_tallies = tuple(tallies.values())
        """The most that each can be."""
        self.fresh = Condition(tallies=(0,) * len(tallies))
        self._made: dict[Hashable, Procedure] = {}

    def procedure(self, situation: Situation, items: Items = ()) -> Procedure:
        """Situations that come to the same thing get the same object, so analysis does their work once."""
        match situation:
            case Check():
                return self.check(situation, items)
            case Contest():
                return self.contest(situation, items)
            case Fight():
                return self.fight(situation, items)
            case Ordeal("damage" | "heal" | "strain", amount) if amount <= 0:
                return self.make(Nothing)
            case Ordeal("damage" | "heal" as kind, amount):
                most = self.max_health
                return self.make(Damage if kind == "damage" else Heal, min(amount, most), most)
            case Ordeal("strain", amount):
                return self.strain(amount, items)
            case Ordeal("rest" | "treat" as kind):
                return self.healing(treated=kind == "treat")
            case _:
                return self.chapter()

    def make(self, kind: Callable[..., Procedure], *terms: Hashable) -> Procedure:
        key = (kind, *terms)
        if key not in self._made:
            self._made[key] = kind(*terms)
        return self._made[key]

    @abstractmethod
    def relevant(self, situation: Situation, items: Items) -> list[Item]:
        """Of all the items that the hero might hold, those that could bear on the situation."""

    @abstractmethod
    def check(self, check: Check, items: Items) -> Procedure: ...

    @abstractmethod
    def contest(self, contest: Contest, items: Items) -> Procedure: ...

    @abstractmethod
    def fight(self, fight: Fight, items: Items) -> Procedure: ...

    @abstractmethod
    def strain(self, amount: int, items: Items) -> Procedure: ...

    @abstractmethod
    def healing(self, *, treated: bool) -> Procedure: ...

    @abstractmethod
    def chapter(self) -> Procedure: ...
