"""All that the rest of Lonehand knows of a ruleset."""

from collections.abc import Callable
from typing import Any, NamedTuple

from lonehand.rules.referee import Referee
from lonehand.rules.scales import Scale
from lonehand.rules.situation import HouseRules
from lonehand.rulesets.sheet import Sheet
from lonehand.rulesets.wording import Wording


class Ruleset(NamedTuple):
    name: str
    """As files have it. Its heroes have the same name as `rules`."""
    scale: Scale
    referee: Callable[[Any, HouseRules], Referee]
    """For one of its heroes."""
    sheet: Sheet
    wording: Wording[Any]
