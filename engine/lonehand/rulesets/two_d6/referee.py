"""Which 2d6 rule answers each situation, and what the hero's items bring to it."""

from lonehand.rules.health import Chapter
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
    highest,
    item_bonuses,
)
from lonehand.rules.things import Item
from lonehand.rulesets.two_d6.check import STRAIN_TAGS, Resisting, TwoD6Check, TwoD6Healing
from lonehand.rulesets.two_d6.contest import TwoD6Contest
from lonehand.rulesets.two_d6.fight import ATTACKS, EVADE_TAGS, Arm, TwoD6Fight, attack_tags
from lonehand.rulesets.two_d6.hero import SCALE, TwoD6Hero
from lonehand.rulesets.two_d6.roll import MOST_STRAIN


class TwoD6Referee(Referee):
    def __init__(self, hero: TwoD6Hero, house: HouseRules) -> None:
        super().__init__(hero, {"strain": MOST_STRAIN})
        self.hero = hero

    def relevant(self, situation: Situation, items: Items) -> list[Item]:
        if isinstance(situation, Ordeal):
            return [
                item for item in items if situation.kind == "strain" and item_bonuses([item], STRAIN_TAGS)
            ]
        fighting, heavy = isinstance(situation, Fight), self._weighed_down(situation, items)
        tags = situation.tags
        if isinstance(situation, Fight):
            tags = EVADE_TAGS.union(*(attack_tags(kind, situation) for kind in ATTACKS))
        return [
            item
            for item in items
            if item_bonuses([item], tags) or (fighting and item.weapon) or (heavy and item.weight)
        ]

    def check(self, check: Check, items: Items) -> Procedure:
        bonus = circumstance([*check.bonuses, *item_bonuses(items, check.tags)])
        heavy = self._weighed_down(check, items)
        return self.make(TwoD6Check, self.hero, check._replace(bonuses=()), bonus, heavy)

    def contest(self, contest: Contest, items: Items) -> Procedure:
        bonus = circumstance(item_bonuses(items, contest.tags))
        return self.make(TwoD6Contest, self.hero, contest, bonus, self._weighed_down(contest, items))

    def fight(self, fight: Fight, items: Items) -> Procedure:
        arms = []
        for kind in ATTACKS:
            weapon = highest(Term(item.name, item.damage) for item in items if item.weapon == kind)
            if weapon or kind == "melee":
                arms.append(Arm(kind, weapon, circumstance(item_bonuses(items, attack_tags(kind, fight)))))
        evasion = circumstance(item_bonuses(items, EVADE_TAGS))
        return self.make(TwoD6Fight, self.hero, fight, tuple(arms), evasion, self.hero.overloaded(items))

    def strain(self, amount: int, items: Items) -> Procedure:
        bonus = circumstance(item_bonuses(items, STRAIN_TAGS))
        return self.make(Resisting, self.hero, min(amount, MOST_STRAIN), bonus)

    def healing(self, *, treated: bool) -> Procedure:
        return self.make(TwoD6Healing, self.hero, treated)

    def chapter(self) -> Procedure:
        return self.make(Chapter, 0)

    def _weighed_down(self, situation: Check | Contest | Fight, items: Items) -> bool:
        """Load tells only on Agility checks, which every fight has."""
        agile = isinstance(situation, Fight) or SCALE.native(situation.attribute) == "agility"
        return agile and self.hero.overloaded(items)
