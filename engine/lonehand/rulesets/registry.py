"""The rulesets, by the names that files use."""

from lonehand.rulesets.pool.ruleset import POOL
from lonehand.rulesets.two_d6.ruleset import TWO_D6

RULESETS = {ruleset.name: ruleset for ruleset in (POOL, TWO_D6)}
