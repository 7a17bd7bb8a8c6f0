"""All that the rest of Lonehand knows of a ruleset."""

from typing import Any, NamedTuple

from lonehand.rules.referee import Referee
from lonehand.rules.scales import Scale
from lonehand.rulesets.sheet import Sheet
from lonehand.rulesets.wording import Wording


class Ruleset(NamedTuple):
    name: str
    """As files have it. Its heroes have the same name as `rules`."""
    scale: Scale
    referee: type[Referee]
    sheet: Sheet
    wording: Wording[Any]
