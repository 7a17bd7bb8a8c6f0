"""A whole ruleset in one file: one attribute, Pluck, and a die that must show no more than it."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from lonehand.display.lines import line
from lonehand.parsing.shapes import TEXT, Key, Many, Number, Shape
from lonehand.rules.condition import DAMAGE, PAUSED, UNTREATED, Paused
from lonehand.rules.events import FoeHit
from lonehand.rules.fight import FightProcedure
from lonehand.rules.health import Chapter, Nothing, wound
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import BreakOff, Decision, Outcome, Procedure, Standing
from lonehand.rules.referee import Referee
from lonehand.rules.scales import Scale
from lonehand.rulesets.ruleset import Ruleset
from lonehand.rulesets.sheet import Sheet
from lonehand.rulesets.wording import Wording, roll_entry

SCALE = Scale(
    {"pluck": "might"},
    foremost=dict.fromkeys(("might", "agility", "wit", "charm"), "pluck"),
    values=range(1, 6),
    typical=4,
    to_common=lambda value: 2 * value,
    from_common=lambda value: min(5, value // 2),
)


@dataclass(frozen=True, kw_only=True)
class PluckyHero(Hero):
    rules = "pluck"
    max_health = 2
    talents = ()

    pluck: int

    @property
    def attributes(self):
        return {"pluck": self.pluck}

    def flaws(self):
        return []

    def earn(self, used):
        return replace(self, points=self.points + 1)

    def gains(self):
        return ()

    def with_default_gains(self):
        return self


class Die(NamedTuple):
    most: int
    dice: int = 1
    sides: int = 6

    @property
    def chance(self):
        return Fraction(self.most, 6)

    def read(self, faces):
        return int(faces[0] <= self.most)

    def results(self):
        return (0, 1 - self.chance), (1, self.chance)

    def faces_for(self, result):
        return (1 if result else 6,)


class Dare(Procedure):
    def __init__(self, pluck):
        self.die = Die(pluck)

    def begin(self, condition, tell):
        return "rolling", condition

    def moment(self, phase, condition):
        return self.die

    def apply(self, phase, condition, answer, tell):
        return Outcome.SUCCESS if answer else Outcome.FAILURE, condition


class Swing(NamedTuple):
    roll: Die


class Scuffle(FightProcedure):
    """Each swing costs one side 1 Health. The phase is the foe's Health, and whether the die is rolling."""

    reads, changes = DAMAGE | PAUSED, UNTREATED

    def __init__(self, pluck, foe):
        self.die, self.foe, self.healths = Die(pluck), foe, (foe.attribute("pluck"),)

    def begin(self, condition, tell):
        return (self.healths[0], False), condition

    def moment(self, phase, condition):
        return self.die if phase[1] else Decision((Swing(self.die), BreakOff()))

    def apply(self, phase, condition, answer, tell):
        left = phase[0]
        if not isinstance(answer, int):
            return (left, True) if isinstance(answer, Swing) else Outcome.FAILURE, condition
        if answer:
            tell(FoeHit(self.foe.who, 1, left - 1))
            return (left - 1, False) if left > 1 else Outcome.SUCCESS, condition
        outcome, condition = wound(condition, 1, PluckyHero.max_health, tell)
        return outcome or (left, False), condition

    def pause(self, phase):
        return Paused(phase, phase[:1], self.healths)

    def standings(self, phase):
        return (Standing(self.foe.who, "health", phase[0], self.healths[0]),)

    def dump(self, phase):
        return {"left": phase[0]}

    def load(self, saved):
        return saved.number("left", self.healths[0]), False


class PluckReferee(Referee):
    def tally_limits(self):
        return {}

    @staticmethod
    def helps(item, situation):
        return False

    def relevant(self, situation, items):
        return []

    def check(self, check, items):
        return self.make(Dare, self.hero.pluck)

    contest = check

    def fight(self, fight, items):
        return self.make(Scuffle, self.hero.pluck, fight.foes[0])

    def strain(self, amount, items):
        return self.make(Nothing)

    def healing(self, items, *, treated):
        return self.make(Nothing)

    def chapter(self):
        return self.make(Chapter, 0)


class PluckWording(Wording):
    title, blurb, tips = "Pluck", "one die", {}

    def attribute(self, roll):
        return "Pluck"

    def rolled(self, roll, faces, result):
        return [line("roll", f"You dare, and throw {faces[0]}.")]

    def subject(self, decision):
        return "Your swing"

    def option(self, option, decision):
        return roll_entry("Swing", option, "1 damage")

    def _nothing(self, *anything):
        return []

    event = tip = gauges = talents = earned = _nothing

    def create(self, name, counts):
        yield from ()
        return PluckyHero(name=name, pluck=4)

    def advance(self, hero):
        yield from ()


SHEET = Sheet(
    PluckyHero,
    Shape(
        "a plucky hero", {"pluck": Key(Number(1, 5), "Pluck.", True), "knacks": Key(Many(TEXT), "None yet.")}
    ),
    "knacks",
    read=lambda fields: {"pluck": fields.number("pluck")},
    write=lambda hero: {"pluck": hero.pluck},
)
PLUCK = Ruleset("pluck", SCALE, PluckReferee, SHEET, PluckWording())
