"""The parts of the pool ruleset, in one record."""

from lonehand.rulesets.pool.hero import SCALE, PoolHero
from lonehand.rulesets.pool.referee import PoolReferee
from lonehand.rulesets.pool.sheet import SHEET
from lonehand.rulesets.pool.wording import PoolWording
from lonehand.rulesets.ruleset import Ruleset

POOL = Ruleset(PoolHero.rules, SCALE, PoolReferee, SHEET, PoolWording())
