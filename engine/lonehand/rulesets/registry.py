"""The rulesets, by the names that files use."""

from lonehand.rulesets.none import NONE
from lonehand.rulesets.pool.ruleset import POOL
from lonehand.rulesets.two_d6.ruleset import TWO_D6

RULESETS = {ruleset.name: ruleset for ruleset in (POOL, TWO_D6, NONE)}


def tabletop() -> tuple[str, ...]:
    """The names of those that a hero can play by: all but `none`."""
    return tuple(name for name in RULESETS if name != NONE.name)
