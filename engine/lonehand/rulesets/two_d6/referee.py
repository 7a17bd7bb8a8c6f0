"""Which 2d6 rule answers each situation, and what the hero's items bring to it."""

from collections.abc import Collection

from lonehand.rules.claim import Claim
from lonehand.rules.condition import Condition
from lonehand.rules.health import Chapter, is_healing, remedy
from lonehand.rules.procedure import Procedure
from lonehand.rules.referee import Items, Referee
from lonehand.rules.situation import (
    Check,
    Contest,
    Fight,
    Ordeal,
    Situation,
    Tags,
    Term,
    added,
    armour,
    circumstance,
    highest,
    hindrances,
    item_bonuses,
)
from lonehand.rules.things import Item
from lonehand.rulesets.two_d6.check import STRAIN_TAGS, Resisting, TwoD6Check, TwoD6Healing
from lonehand.rulesets.two_d6.contest import TwoD6Contest
from lonehand.rulesets.two_d6.fight import ATTACKS, EVADE_TAGS, Arm, Guard, TwoD6Fight, attack_tags
from lonehand.rulesets.two_d6.hero import SCALE, TwoD6Hero
from lonehand.rulesets.two_d6.roll import MOST_STRAIN, UnderRoll, best_training


class TwoD6Referee(Referee):
    hero: TwoD6Hero

    def tally_limits(self) -> dict[str, int]:
        return {"strain": MOST_STRAIN}

    @staticmethod
    def helps(item: Item, situation: Situation) -> bool:
        if is_healing(situation):
            return remedy([item]) is not None
        armed = isinstance(situation, Fight) and (item.weapon or item.armour)
        return bool(armed) or any(circumstance(item_bonuses([item], tags)) for _, tags in _rolls(situation))

    def relevant(self, situation: Situation, items: Items) -> list[Item]:
        heavy = self._weighed_down(situation, items)
        return [
            item
            for item in items
            if self.helps(item, situation)
            or (heavy and item.weight)
            or any(hindrances([item], tags, attribute, SCALE) for attribute, tags in _rolls(situation))
        ]

    @staticmethod
    def tags(situation: Situation, items: Items = ()) -> Tags:
        if isinstance(situation, Fight):
            kinds = (
                kind for kind in ATTACKS if kind == "melee" or any(item.weapon == kind for item in items)
            )
            return EVADE_TAGS.union(*(attack_tags(kind, situation) for kind in kinds))
        return Referee.tags(situation).union(*(tags for _, tags in _rolls(situation)))

    def claims(
        self, situation: Situation, roll: UnderRoll, condition: Condition, claimed: Collection[str]
    ) -> list[Claim]:
        """The area's Bonus takes the place of any other training's. It must better the chance."""
        tags = self.tags(situation)
        if isinstance(situation, Fight):
            tags = attack_tags(next(kind for kind in ATTACKS if kind == roll.purpose), situation)
        untrained = roll.terms[:-1] if best_training(self.hero, tags) else roll.terms
        found = [
            Claim(area.name, roll._replace(terms=(*untrained, Term(area.name, area.bonus))))
            for area in self.hero.training
            if area.name not in claimed
        ]
        possible = dict(roll.results()).keys()
        return [
            each
            for each in found
            if each.roll.chance > roll.chance and dict(each.roll.results()).keys() <= possible
        ]

    def check(self, check: Check, items: Items) -> Procedure:
        bare, bonus = _settled(check, items)
        return self.make(TwoD6Check, self.hero, bare, bonus, self._weighed_down(check, items))

    def contest(self, contest: Contest, items: Items) -> Procedure:
        bare, bonus = _settled(contest, items)
        return self.make(TwoD6Contest, self.hero, bare, bonus, self._weighed_down(contest, items))

    def fight(self, fight: Fight, items: Items) -> TwoD6Fight:
        arms = []
        for kind, (attribute, _, _) in ATTACKS.items():
            weapon = highest(Term(item.name, item.damage) for item in items if item.weapon == kind)
            if weapon or kind == "melee":
                terms = _terms(items, attribute, attack_tags(kind, fight), fight.bonuses, fight.difficulties)
                arms.append(Arm(kind, weapon, *terms))
        guard = Guard(*_terms(items, "agility", EVADE_TAGS, added(armour(items))))
        bare = fight._replace(bonuses=(), difficulties=())
        return self.make(TwoD6Fight, self.hero, bare, tuple(arms), guard, self.hero.overloaded(items))

    def strain(self, amount: int, items: Items) -> Procedure:
        return self.make(Resisting, self.hero, min(amount, MOST_STRAIN), *_terms(items, "mind", STRAIN_TAGS))

    def healing(self, items: Items, *, treated: bool) -> Procedure:
        return self.make(TwoD6Healing, self.hero, treated, remedy(items))

    def chapter(self) -> Procedure:
        return self.make(Chapter, 0)

    def _weighed_down(self, situation: Situation, items: Items) -> bool:
        """Load tells only on Agility checks."""
        return any(attribute == "agility" for attribute, _ in _rolls(situation)) and self.hero.overloaded(
            items
        )


def _rolls(situation: Situation) -> list[tuple[str, Tags]]:
    """The attribute and the tags of each kind of roll in it on which items can bear."""
    if isinstance(situation, Fight):
        attacks = [(attribute, attack_tags(kind, situation)) for kind, (attribute, _, _) in ATTACKS.items()]
        return [*attacks, ("agility", EVADE_TAGS)]
    if isinstance(situation, Ordeal):
        return [("mind", STRAIN_TAGS)] if situation.kind == "strain" else []
    return [(SCALE.native(situation.attribute), situation.tags)]


def _terms(
    items: Items,
    attribute: str,
    tags: Tags,
    bonuses: tuple[Term, ...] = (),
    difficulties: tuple[Term, ...] = (),
) -> tuple[Term | None, Term | None]:
    """The highest circumstance Bonus and the highest Difficulty, of the story's and the items'."""
    return (
        circumstance([*bonuses, *item_bonuses(items, tags)]),
        highest([*difficulties, *hindrances(items, tags, attribute, SCALE)]),
    )


def _settled(situation: Check | Contest, items: Items) -> tuple[Check | Contest, Term | None]:
    """The situation with just the Difficulty that counts, and its Bonus."""
    ((attribute, tags),) = _rolls(situation)
    bonus, difficulty = _terms(items, attribute, tags, situation.bonuses, situation.difficulties)
    return situation._replace(bonuses=(), difficulties=(difficulty,) if difficulty else ()), bonus
