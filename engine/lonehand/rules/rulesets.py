"""The rulesets, by the names that files use."""

from lonehand.rules.hero import Hero
from lonehand.rules.pool.hero import PoolHero
from lonehand.rules.two_d6.hero import TwoD6Hero

RULESETS: dict[str, type[Hero]] = {kind.rules: kind for kind in (PoolHero, TwoD6Hero)}
