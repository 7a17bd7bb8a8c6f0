"""A table to play the rules at, with fixed dice, and short ways to write heroes, foes and challenges."""

from lonehand.rules.procedure import Decision, Outcome
from lonehand.rules.situation import Check, Contest, Fight, HouseRules, Ordeal, Term
from lonehand.rules.things import Foe, Item
from lonehand.rulesets.conversion import attribute as named
from lonehand.rulesets.conversion import every_attribute
from lonehand.rulesets.pool.hero import Level, PoolHero, Trait
from lonehand.rulesets.registry import RULESETS
from lonehand.rulesets.two_d6.hero import Area, TwoD6Hero

REST, TREAT, CHAPTER = Ordeal("rest"), Ordeal("treat"), Ordeal("chapter")


def trait(name, *tags, levels=("etiquette/insight",), **more):
    """Each level is written `raised/lowered`. The default leaves fights and Health alone."""
    return Trait(name, tags or ("other",), tuple(Level(*level.split("/")) for level in levels), **more)


def pool_hero(*traits, **more):
    """With no Traits, the typical hero: all 3s and nothing that fits."""
    return PoolHero(name="Ash", traits=traits, **more)


def area(name, *tags, **more):
    return Area(name, tags or ("other",), **more)


def two_d6_hero(*training, **more):
    return TwoD6Hero(name="Ash", training=training, **more)


def foe(name="Wolf", health=None, tactic="damage", armour=0, **attributes):
    return Foe(name.lower(), name, tuple(every_attribute(attributes).items()), health, tactic, armour)


def item(name, bonus=None, **more):
    return Item(name, name, bonus=tuple((bonus or {}).items()), **more)


def check(attribute, *difficulties, bonuses=(), tags=(), **more):
    def terms(values):
        return tuple(Term("given", value) for value in values)

    return Check(named(*attribute.split()), terms(difficulties), terms(bonuses), frozenset(tags), **more)


def contest(attribute, against, tags=(), **more):
    return Contest(named(attribute), against, tags=frozenset(tags), **more)


def fight(*foes, tags=(), allies=(), **more):
    return Fight(foes, frozenset(tags), allies=allies, present=tuple(range(len(allies))), **more)


class Table:
    """One hero's adventure. Each move returns the table, so that moves chain."""

    def __init__(self, hero, *items, damage=0, saved=0, strain=0, **house):
        self.referee = RULESETS[hero.rules].referee(hero, HouseRules(**house))
        self.items, self.events = items, []
        hurt = self.referee.fresh._replace(damage=damage, untreated=damage > 0)
        self.condition = hurt.with_tally(0, saved or strain)

    def face(self, situation):
        self.procedure = self.referee.procedure(situation, self.items)
        self.phase, self.condition = self.procedure.begin(self.condition, self.events.append)
        return self

    def choose(self, kind, /, **fields):
        """Take the one option of this kind that has these fields."""
        (option,) = [
            option
            for option in self.offered(kind)
            if all(getattr(option, name) == value for name, value in fields.items())
        ]
        return self._answer(option)

    def defaults(self):
        """Take the default of every decision, up to the next roll or the outcome."""
        while not self.outcome and isinstance(self.moment, Decision):
            self._answer(self.moment.options[self.moment.default])
        return self

    def throw(self, *faces):
        """The faces of the next roll, which must have just so many dice."""
        assert self.roll.dice == len(faces)
        return self._answer(self.roll.read(faces))

    def offered(self, kind):
        return [option for option in self.moment.options if isinstance(option, kind)]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def moment(self):
        assert not self.outcome, f"it has already ended in {self.outcome}"
        return self.procedure.moment(self.phase, self.condition)

    @property
    def roll(self):
        """The next roll. Any decisions before it take their default."""
        return self.defaults().moment

    @property
    def outcome(self):
        return self.phase if isinstance(self.phase, Outcome) else None

    @property
    def health(self):
        return self.referee.max_health - self.condition.damage

    @property
    def standings(self):
        """Each foe's Health, or the hero's marks and then the opponent's."""
        return [standing.value for standing in self.procedure.standings(self.phase)]

    @property
    def saved(self):
        return self.condition.tallies[self.referee.tallies.index("saved successes")]

    @property
    def strain(self):
        return self.condition.tallies[self.referee.tallies.index("strain")]

    def _answer(self, answer):
        tell = self.events.append
        self.phase, self.condition = self.procedure.apply(self.phase, self.condition, answer, tell)
        return self
