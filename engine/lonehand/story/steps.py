"""A step: text and effects, in order, and then one way on.

Scenes, choices and outcomes are all steps. They name one another by number: their place in `Story.steps`.
"""

from typing import NamedTuple

from lonehand.rules.situation import Check, Contest, Fight
from lonehand.story.expression import Expression
from lonehand.story.place import Place
from lonehand.story.text import Paragraph, Template

MOST_BONUS = 10


class Text(NamedTuple):
    paragraphs: tuple[Paragraph, ...]


class Set(NamedTuple):
    """One variable of a `set`. A text variable's value is always a `Constant`."""

    variable: str
    value: Expression


class Hold(NamedTuple):
    """One item of a `gain` (held) or a `lose`."""

    item: str
    held: bool


class Deed(NamedTuple):
    name: str


class Undergo(NamedTuple):
    """An effect for the rules: damage, heal or strain, with an amount, or rest, treat or chapter."""

    kind: str
    amount: Expression | None = None


Effect = Text | Set | Hold | Deed | Undergo


class Go(NamedTuple):
    scene: str


class ToMenu(NamedTuple):
    scene: str


class Choices(NamedTuple):
    options: tuple[int, ...]
    otherwise: int | None = None


class Ask(NamedTuple):
    options: tuple[int, ...]
    otherwise: int


class Branch(NamedTuple):
    options: tuple[int, ...]


class Random(NamedTuple):
    options: tuple[int, ...]
    otherwise: int | None = None


class Modifier(NamedTuple):
    """A Difficulty or a Bonus. A `target` is its Difficulty."""

    value: int | Expression
    """Only a Bonus can be an expression. It counts for no more than `MOST_BONUS`."""
    why: str
    """Never empty: the author's words, else the Difficulty's name, else `difficulty` or `bonus`."""
    condition: Expression | None = None


class Challenge(NamedTuple):
    situation: Check | Contest | Fight
    """With all that is fixed. A check's Difficulties and Bonuses, and a fight's asides, come in play."""
    outcomes: tuple[tuple[str, int], ...]
    """Pairs of a key, such as `success`, and its step."""
    difficulties: tuple[Modifier, ...] = ()
    bonuses: tuple[Modifier, ...] = ()


class Call(NamedTuple):
    scene: str
    then: int
    """Where the author wrote none, an empty step, which has no way on."""


class Return(NamedTuple):
    """To the `then` of the innermost open call."""


class Back(NamedTuple):
    """To the menu that encloses the one this came from."""


class End(NamedTuple):
    kind: str
    """win, loss or death."""


WayOn = Go | ToMenu | Choices | Ask | Branch | Random | Challenge | Call | Return | Back | End


class Step(NamedTuple):
    scene: str | None
    """The scene that it is, or is written in; None within `anytime` and `triggers`."""
    parent: int | None
    """The step whose way on holds it."""
    key: str
    """What it is to its parent: `choices`, `ask`, `branch`, `random`, or an outcome's key such as `success`,
    `otherwise` or `then`. With no parent: `scenes`, `anytime` or `triggers`."""
    place: Place
    effects: tuple[Effect, ...] = ()
    way: WayOn | None = None
    say: Template = ()
    condition: Expression | None = None
    once: bool = False
    """True of every trigger."""
    locked: Template = ()
    weight: int = 1
    answers: tuple[str, ...] = ()
    in_fight: bool = False
    id: str | None = None
    title: str = ""
    was: tuple[str, ...] = ()
    test: str = ""
    """The `if` of a trigger or a branch as it was written, since those have no label to be known by."""


def children(way: WayOn | None) -> tuple[int, ...]:
    """The steps written inside a way on."""
    match way:
        case Choices(options, otherwise) | Ask(options, otherwise) | Random(options, otherwise):
            return options if otherwise is None else (*options, otherwise)
        case Branch(options):
            return options
        case Challenge():
            return tuple(step for _, step in way.outcomes)
        case Call():
            return (way.then,)
    return ()
