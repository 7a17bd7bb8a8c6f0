"""The parts of the 2d6 ruleset, in one record."""

from lonehand.rulesets.ruleset import Ruleset
from lonehand.rulesets.two_d6.hero import SCALE, TwoD6Hero
from lonehand.rulesets.two_d6.referee import TwoD6Referee
from lonehand.rulesets.two_d6.sheet import SHEET
from lonehand.rulesets.two_d6.wording import TwoD6Wording

TWO_D6 = Ruleset(TwoD6Hero.rules, SCALE, TwoD6Referee, SHEET, TwoD6Wording())
