"""The form that a story is lowered to, as in PRISM: at each point, a list of guarded commands.

No expression in a node can go wrong: dividing by zero gives 0, and what would stop a game is among `faults`.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from lonehand.play.sum_roll import SumRoll
from lonehand.rules.events import Event
from lonehand.rules.things import Foe
from lonehand.story.edges import EdgeKind
from lonehand.story.expression import Constant, Expression, Slot
from lonehand.story.logic import FALSE, TRUE, always
from lonehand.story.place import Place
from lonehand.story.points import Point

NodeKind = Literal[
    "first",  # the first command that is open is taken
    "choose",  # the player picks among those that are open
    "weighted",  # chance picks among them, by weight
    "rule",  # the rules run, and their outcome is the trigger of the command to take
    "stop",  # the game is over
]
Assignment = tuple[Slot, Expression]


class Report(NamedTuple):
    """An event that a command tells. Its expressions are worked out before the command's assignments."""

    event: Callable[..., Event]
    fields: tuple[object, ...]
    """Each is an expression, or else is given as it is."""
    when: Expression = TRUE
    placed: bool = False
    """The event has one more field: the position with the assignments made."""

    @property
    def expressions(self) -> list[Expression]:
        return [each for each in self.fields if isinstance(each, Expression)]

    @property
    def fixed(self) -> bool:
        """It is always told, and always the same."""
        return (
            self.when is TRUE and not self.placed and all(type(each) is Constant for each in self.expressions)
        )

    def constants(self) -> list[object]:
        return [each.value if isinstance(each, Constant) else each for each in self.fields]


class Label(NamedTuple):
    """How a command reads in a menu."""

    say: Expression
    locked: Expression = FALSE
    """While this holds, it is shown though it cannot be picked."""
    reason: Expression = Constant("")
    leaves: str = ""
    """The id of the item that it leaves behind, where the pack is too full."""


class Command(NamedTuple):
    trigger: str
    kind: EdgeKind
    target: Point
    guard: Expression = TRUE
    """It is open while this holds."""
    assignments: tuple[Assignment, ...] = ()
    """In order. Each value is within its slot's range."""
    reports: tuple[Report, ...] = ()
    automatic: bool = True
    """It is taken at once if it is open, so neither the player nor chance has a say."""
    unpauses: bool = False
    """It leads out of a fight, so the hero's condition forgets how that stood."""
    weight: Expression = Constant(1)
    label: Label | None = None
    entry: int | None = None
    """At an `If`, its number among the story's `steps` and then its `entries`."""


class Hazard(NamedTuple):
    """A fault that stops any game which comes to its node while `when` holds."""

    when: Expression
    code: str
    what: str
    place: Place


class Node(NamedTuple):
    point: Point
    kind: NodeKind
    commands: tuple[Command, ...] = ()
    faults: tuple[Hazard, ...] = ()
    """The first that holds is met. If none does, some command is open."""
    ending: Expression | None = None
    """Of a `stop`: its kind."""
    typed: tuple[Slot, range] | None = None
    """The player types one of these numbers into this slot, and then the one command is taken."""
    dice: SumRoll | None = None
    """Of a `weighted` node whose commands are the sums of these dice, lowest first."""
    foes: tuple[Foe, ...] = ()
    """Those of the fight that is here or is paused here, which its values are about."""

    @property
    def straight(self) -> bool:
        """Its first command is taken in every state."""
        return self.kind == "first" and not self.faults and always(self.commands[0].guard)

    @property
    def options(self) -> list[Command]:
        """The commands that wait for the player, for chance or for the rules."""
        return [command for command in self.commands if not command.automatic]
