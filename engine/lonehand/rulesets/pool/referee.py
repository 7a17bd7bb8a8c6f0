"""Which pool rule answers each situation, and what the hero's items bring to it."""

from lonehand.rules.condition import tally
from lonehand.rules.health import Chapter, Nothing
from lonehand.rules.procedure import Procedure
from lonehand.rules.referee import Items, Referee
from lonehand.rules.situation import (
    Check,
    Contest,
    Fight,
    HouseRules,
    Ordeal,
    Situation,
    Term,
    circumstance,
    item_bonuses,
)
from lonehand.rules.things import Item
from lonehand.rulesets.pool.check import PoolCheck, PoolHealing
from lonehand.rulesets.pool.fight import PoolContest, PoolFight, fight_tags
from lonehand.rulesets.pool.hero import PoolHero
from lonehand.rulesets.pool.traits import uses_tally


def _help_from(items: Items, situation: Check | Contest | Fight) -> Term | None:
    """The highest Bonus from items. In a fight, the `damage` of a weapon of any kind is one."""
    if not isinstance(situation, Fight):
        return circumstance(item_bonuses(items, situation.tags))
    weapons = [Term(item.name, item.damage) for item in items if item.weapon]
    return circumstance(weapons + item_bonuses(items, fight_tags(situation)))


class PoolReferee(Referee):
    def __init__(self, hero: PoolHero, house: HouseRules) -> None:
        uses = {f"uses of {trait.name}": trait.rating for trait in hero.traits}
        super().__init__(hero, {"saved successes": house.saved_limit, **uses})
        self.hero, self.house = hero, house

    def relevant(self, situation: Situation, items: Items) -> list[Item]:
        if isinstance(situation, Ordeal):
            return []
        return [item for item in items if _help_from([item], situation)]

    def check(self, check: Check, items: Items) -> Procedure:
        bonus = circumstance([*check.bonuses, *item_bonuses(items, check.tags)])
        return self.make(PoolCheck, self.hero, self.house, check._replace(bonuses=()), bonus)

    def contest(self, contest: Contest, items: Items) -> Procedure:
        return self.make(PoolContest, self.hero, self.house, contest, _help_from(items, contest))

    def fight(self, fight: Fight, items: Items) -> Procedure:
        return self.make(PoolFight, self.hero, self.house, fight, _help_from(items, fight))

    def strain(self, amount: int, items: Items) -> Procedure:
        return self.make(Nothing)

    def healing(self, *, treated: bool) -> Procedure:
        return self.make(PoolHealing, self.hero, self.house, treated)

    def chapter(self) -> Procedure:
        return self.make(Chapter, sum(tally(uses_tally(index)) for index in range(len(self.hero.traits))))
