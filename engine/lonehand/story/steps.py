"""A step: text and effects, in order, and then one way on.

Scenes, choices and outcomes are all steps. They name one another by number: their index in `Story.steps`.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, assert_never

from lonehand.rules.situation import Check, Contest, Fight, OrdealKind
from lonehand.story.expression import Constant, DiceSum, Expression, Slot
from lonehand.story.place import Place
from lonehand.story.text import Paragraph, Template, Test

MOST_BONUS = 10
MOST_WEIGHT = 1_000_000

EndKind = Literal["win", "loss", "death"]


class Text(NamedTuple):
    paragraphs: tuple[Paragraph, ...]


class Set(NamedTuple):
    """One variable of a `set`."""

    variable: str
    value: Expression


class Hold(NamedTuple):
    """One item of a `gain` (held) or a `lose`."""

    item: str
    held: bool
    amount: Expression | None = None
    """How many, where it is not one."""


class Deed(NamedTuple):
    name: str


class Undergo(NamedTuple):
    """An effect for the rules. Rest, treat and chapter have no amount."""

    kind: OrdealKind
    amount: Expression | None = None
    every: bool = False
    """It is for each foe still standing."""


class RollDice(NamedTuple):
    """Puts the sum of some dice in a slot, for the next effect that is not another of these."""

    dice: DiceSum
    slot: Slot
    condition: Expression | None = None
    """They are rolled only if this holds, since otherwise their sum would go unused."""
    whole: Expression | None = None
    """On an effect's last roll: the expression that reads the sums. It is only for showing."""
    variable: str = ""
    """The one that the effect sets, if it does."""
    decides: bool = False
    """`whole` is the test of a `roll`."""


class Go(NamedTuple):
    scene: str
    leaves: bool = False
    """It drops all open calls."""


class If(NamedTuple):
    """An entry of a `do`: so many of the effects that follow are done only while its test holds."""

    test: Test
    length: int
    entry: int
    """Its index in `Story.entries`."""


class Exit(NamedTuple):
    """The `go` or `leave` of an entry of a `do`. It ends the step."""

    way: Go


Effect = Text | Set | Hold | Deed | Undergo | RollDice | If | Exit


def guarded(effects: Iterable[Effect]) -> Iterator[tuple[Effect, list[If]]]:
    """Each effect, with every `If` that it is within, outermost first."""
    open: list[tuple[int, If]] = []
    for index, effect in enumerate(effects):
        open = [(last, each) for last, each in open if last >= index]
        yield effect, [each for _, each in open]
        if isinstance(effect, If):
            open.append((index + effect.length, effect))


def certain(effects: Iterable[Effect]) -> list[Effect]:
    """Those that depend on no `If`."""
    return [effect for effect, tests in guarded(effects) if not tests and not isinstance(effect, If)]


class ToMenu(NamedTuple):
    scene: str


class Choices(NamedTuple):
    options: tuple[int, ...]
    otherwise: int | None = None
    then: int | None = None
    """Of a menu that the reader makes, for a `shop` or an `offer`: the step that follows it."""


class Ask(NamedTuple):
    options: tuple[int, ...]
    otherwise: int


class Input(NamedTuple):
    variable: str
    then: int
    clue: tuple[Expression, Expression] | None = None
    """A condition, and the number that a first-time player types while it holds."""


class Branch(NamedTuple):
    options: tuple[int, ...]
    otherwise: int | None = None


class Random(NamedTuple):
    options: tuple[int, ...]
    otherwise: int | None = None
    then: int | None = None
    """Of a `draw`: the step that its cards return to."""


class Modifier(NamedTuple):
    """A Difficulty or a Bonus. A `target` is its Difficulty."""

    value: Expression
    limits: range
    """Its value is kept within these."""
    why: str
    """Never empty: the author's words, else the Difficulty's name, else `difficulty` or `bonus`."""
    condition: Expression | None = None


class LastRound(NamedTuple):
    """How far a fight's rounds must be counted."""

    shown: int = 1
    tested: int = 1
    """Where only the way through the story matters, and not its words."""


class Challenge(NamedTuple):
    situation: Check | Contest | Fight
    """With all that is fixed. The rest is worked out in play."""
    outcomes: tuple[tuple[str, int], ...]
    """Pairs of a key, such as `success`, and its step."""
    difficulties: tuple[Modifier, ...] = ()
    bonuses: tuple[Modifier, ...] = ()
    actions: tuple[int, ...] = ()
    """This and the rest are a fight's."""
    events: tuple[int, ...] = ()
    healths: tuple[tuple[int, Expression], ...] = ()
    """Each foe whose Health is worked out when it begins, by index."""
    alone: bool = False
    results: tuple[tuple[Slot, Expression], ...] = ()
    """The values of the fight that its outcomes read, each with the slot that keeps it for them."""
    last_round: LastRound = LastRound()


def health_slot(fight: int, foe: int) -> Slot:
    """Where the Health that was worked out for a foe is kept, while the fight at this step lasts."""
    return Slot("fight", (fight, f"foe {foe + 1}"))


class Call(NamedTuple):
    scene: str
    then: int
    """Where the author wrote none, an empty step, which has no way on."""
    card: bool = False
    """It calls a card of a deck, and `then` belongs to the `draw` or `offer` round it."""


class Return(NamedTuple):
    """To the `then` of the innermost open call."""


class Back(NamedTuple):
    """To the menu that encloses the one this came from."""


class End(NamedTuple):
    kind: EndKind


WayOn = Go | ToMenu | Choices | Ask | Input | Branch | Random | Challenge | Call | Return | Back | End


class Picture(NamedTuple):
    file: str
    """Its path from the adventure's folder, with forward slashes."""
    alt: str
    key: str
    """Hex digits that name it in a journal and on a site, apart from any other adventure's."""


class Step(NamedTuple):
    scene: str | None
    """The scene that it is, or is written in; None within `anytime` and `triggers`."""
    parent: int | None
    """The step whose way on holds it."""
    key: str
    """What it is to its parent: `choices`, `ask`, `branch`, `random`, `actions`, `events`, or an outcome's
    key such as `success` or `then`. With no parent: `scenes`, `anytime` or `triggers`.

    A `roll` is a step of that key, whose effects throw the dice and whose `Branch` reads them."""
    place: Place
    effects: tuple[Effect, ...] = ()
    way: WayOn | None = None
    say: Template = ()
    condition: Expression | None = None
    once: bool = False
    """True of every trigger but those that repeat."""
    locked: Template = ()
    shown: Expression | None = None
    """It is shown as locked only while this holds."""
    weight: Expression = Constant(1)
    answers: tuple[str, ...] = ()
    mentions: bool = False
    """Its `answers` may stand anywhere in the typed line."""
    in_fight: bool = False
    at_menus: bool = True
    """These two say where an anytime choice is offered."""
    fight: int | None = None
    """The step of the fight whose action or event it is, or is written in."""
    ware: str = ""
    """Of a choice in a shop: the id of the item that it buys or sells."""
    doomed: bool = False
    """The author means that the game may be past winning after it."""
    id: str | None = None
    title: Template = ()
    was: tuple[str, ...] = ()
    test: str = ""
    """Its `if`, or a `roll`, as it was written."""
    picture: Picture | None = None
    condition_place: Place | None = None
    """Where the expression of its `if` is. None if the author wrote none, as for most wares of a shop."""
    repeats: bool = False
    """It is a trigger that falls due at each of the story's own choices."""
    clue: Expression | None = None
    """A first-time player takes it while this holds. They never guess an answer that has one."""


def children(way: WayOn | None) -> tuple[int, ...]:
    """The steps written inside a way on."""
    match way:
        case Choices(options, otherwise, then) | Random(options, otherwise, then):
            return tuple(dict.fromkeys(step for step in (*options, otherwise, then) if step is not None))
        case Ask(options, otherwise) | Branch(options, otherwise):
            return options if otherwise is None else (*options, otherwise)
        case Challenge():
            return (*way.actions, *way.events, *(step for _, step in way.outcomes))
        case Call():
            return () if way.card else (way.then,)
        case Input():
            return (way.then,)
        case Go() | ToMenu() | Return() | Back() | End() | None:
            return ()
    assert_never(way)
