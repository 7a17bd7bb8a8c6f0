"""The attributes of all the rulesets together, and conversion among them by way of the common scale."""

from collections.abc import Mapping

from lonehand.rules.scales import Attribute
from lonehand.rulesets.registry import RULESETS, tabletop

_SCALES = [RULESETS[name].scale for name in tabletop()]

ATTRIBUTES = {name: scale for scale in _SCALES for name in scale.aptitudes}
"""Each with the scale that it is on."""


def attribute(*names: str) -> Attribute:
    return Attribute(names, ATTRIBUTES[names[0]].aptitudes[names[0]])


def every_attribute(given: Mapping[str, int]) -> dict[str, int]:
    """Each as given, else converted from the first other ruleset that gives its like, else typical."""

    def value(name: str) -> int:
        scale = ATTRIBUTES[name]
        for other in _SCALES:
            if other is not scale and (like := other.foremost[scale.aptitudes[name]]) in given:
                return scale.from_common(other.to_common(given[like]))
        return scale.typical

    return {name: given[name] if name in given else value(name) for name in ATTRIBUTES}
