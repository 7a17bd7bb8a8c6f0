"""What the engine can be waiting for: a decision, a chance, or nothing more."""

from typing import NamedTuple

from lonehand.play.answers import Listening, meant
from lonehand.rules.events import Event
from lonehand.rules.procedure import Decision, Procedure, Roll
from lonehand.rules.situation import Situation
from lonehand.story.place import Place
from lonehand.story.steps import EndKind


class Choice(NamedTuple):
    step: int
    trigger: str
    label: str
    anytime: bool = False
    locked: str | None = None
    """Why it cannot be picked, if it cannot."""


class Menu(NamedTuple):
    entries: tuple[Choice, ...]
    """In the order shown, locked ones included."""
    status: str = ""

    @property
    def options(self) -> tuple[Choice, ...]:
        return tuple([entry for entry in self.entries if entry.locked is None])


class Reply(NamedTuple):
    step: int
    trigger: str
    answers: tuple[str, ...]
    """The lines that lead here. The `otherwise` has none."""


class Question(NamedTuple):
    """An `ask`. The last option is its `otherwise`."""

    options: tuple[Reply, ...]
    heard: tuple[tuple[int, Listening], ...] = ()
    """Each step that is on offer, even one that no line can reach, with what it takes."""

    def reply_to(self, line: str) -> Reply:
        index = meant(line, [listening for _, listening in self.heard])
        step = None if index is None else self.heard[index][0]
        return next((reply for reply in self.options if reply.step == step), self.options[-1])


class Lot(NamedTuple):
    step: int
    trigger: str
    weight: int
    number: int
    """Its position in the `random` as written, from 1."""


class Draw(NamedTuple):
    """A `random`, with the entries that are on offer."""

    options: tuple[Lot, ...]


class Brink(NamedTuple):
    """The rules are about to be called. Answer None to let them, or with an `Outcome` to do without."""

    situation: Situation
    procedure: Procedure


class Ending(NamedTuple):
    scene: str
    kind: EndKind


Moment = Menu | Question | Decision | Draw | Brink | Ending | Roll


class Fault(Exception):
    """The story cannot go on, through a mistake of its author's."""

    def __init__(self, code: str, message: str, place: Place, scene: str) -> None:
        super().__init__(code, message, place, scene)
        self.code, self.message, self.place, self.scene = code, message, place, scene
        self.events: list[Event] = []
        """What the engine had reported since its last answer."""

    def __str__(self) -> str:
        return self.message
