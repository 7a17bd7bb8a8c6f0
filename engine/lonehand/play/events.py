"""What the story reports, beside the rules' own events."""

from typing import Any, NamedTuple

from lonehand.play.position import Position
from lonehand.rules.claim import Claim
from lonehand.rules.procedure import Outcome
from lonehand.rules.situation import Check, Contest, Fight
from lonehand.rules.things import Item
from lonehand.story.steps import RollDice
from lonehand.story.story import Ally


class Reached(NamedTuple):
    """A step has begun: a scene, a choice or an outcome."""

    step: int


class Entered(NamedTuple):
    scene: str
    title: str


class Left(NamedTuple):
    """From now on the scene counts as visited."""

    scene: str


class Told(NamedTuple):
    """A paragraph, filled in, with its emphasis marks."""

    text: str


Pieces = tuple[Any, ...]
"""An operator and its operands, of a text in which a snippet varies."""


class Pieced(NamedTuple):
    """A paragraph in which a snippet varies."""

    pieces: Pieces


class Varied(NamedTuple):
    """A paragraph that shows one entry each time. No rule reads which, so the run picks."""

    varies: str
    entries: tuple[str | Pieces, ...]
    step: int | str
    """Or the path of the routine or the snippet that it is written in."""
    number: int
    """Among the paragraphs there that vary, from 0."""


class Retold(NamedTuple):
    """The author has rewritten the passage where the hero stands. Its new paragraphs follow."""


class Summed(NamedTuple):
    """The last dice of an effect have been rolled, and `position` holds all that its number reads."""

    effect: RollDice
    position: Position


class Gained(NamedTuple):
    item: Item
    amount: int = 1
    held: int = 1
    """How many the hero now has."""


class Lost(NamedTuple):
    item: Item
    amount: int = 1
    held: int = 0


class Joined(NamedTuple):
    ally: Ally


class Parted(NamedTuple):
    ally: Ally


class DeedDone(NamedTuple):
    name: str


class Begun(NamedTuple):
    challenge: Check | Contest | Fight


class Claimed(NamedTuple):
    claim: Claim
    how: str


class Refunded(NamedTuple):
    """What one claim of this Trait cost has been given back."""

    name: str


class Concluded(NamedTuple):
    challenge: Check | Contest | Fight
    outcome: Outcome
