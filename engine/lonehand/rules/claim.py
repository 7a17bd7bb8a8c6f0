"""A claim: the player's ruling that a Trait or an area helps a roll which its tags do not fit.

A claim leads only to a result that the roll could have had, so analysis need not know of it.
"""

from typing import NamedTuple

from lonehand.rules.procedure import Roll


class Claim(NamedTuple):
    name: str
    """Of the Trait or area."""
    roll: Roll
    """The one to throw instead or, with a `result`, the one that is not thrown."""
    result: int | None = None
