"""A flow is a generator that yields lines to show and prompts to answer. It does no input or output."""

from collections.abc import Callable, Generator, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar

from lonehand.display.lines import Line, Style, line
from lonehand.display.menus import Entry, Offer

T = TypeVar("T")

KEYS = {
    "go": ("g", "G"),
    "fight": ("f", "F"),
    "claim": ("c", "C"),
    "note": ("n", "N"),
    "sheet": ("s", "S"),
    "journal": ("j", "J"),
    "undo": ("u", "U"),
    "rewind": ("r", "R"),
    "help": ("h", "H", "?"),
    "back": ("escape",),
    "hall": ("escape",),
    "cover": ("escape",),
    "quit": ("q", "Q"),
}
"""What the single keys of a menu do. The first of each is the one to show."""
COMMANDS = tuple(KEYS)
COMMAND_LABELS = {"go": "go to", "fight": "fight on"}
"""What a key or a button says, where that is not the command's name."""


class Gauge(NamedTuple):
    """One part of the live bar: a count, or just a `label`."""

    label: str
    value: int | None = None
    most: int | None = None
    style: Style = ""
    meter: bool = False
    """It is worth drawing as well as saying."""

    @property
    def text(self) -> str:
        if self.value is None:
            return self.label
        return f"{self.label} {self.value}" + ("" if self.most is None else f" of {self.most}")


class Side(NamedTuple):
    """How a foe stands in a fight, or either side in a contest."""

    name: str
    gauge: Gauge
    note: str = ""

    @property
    def text(self) -> str:
        return f"{self.name}: " + ", ".join(filter(None, (self.gauge.text, self.note)))


class PlaceMap(NamedTuple):
    """How the places of an offer lie, for a front end that can draw them. Each is its entry's index."""

    links: tuple[tuple[int, int], ...]
    """From one place to another."""
    here: int | None


class Prompt(NamedTuple):
    """Its answer is a `Command`, or else a `Pick` where there is an `offer` and the typed text where not."""

    question: str = ""
    offer: Offer | None = None
    optional: bool = False
    """Where a line is to be typed, it may be empty."""
    path: bool = False
    """The line is a file's path, so a first slash need not make it a command."""
    bar: tuple[Gauge, ...] = ()
    sides: tuple[Side, ...] = ()
    commands: tuple[str, ...] = ()
    """Those of `COMMANDS` that are on offer. The player can always quit."""
    parting: str = ""
    """What to say if the player quits here."""
    draft: str = ""
    """What the player typed here and was refused, left or went back to. A field should start with it."""
    lasting: bool = False
    """The pick cannot be taken back, so no run of Enters may make it.

    A front end with a selection starts with none, whatever the offer's default, until the player moves or
    types a number. Plain mode and playthroughs still take the default for an empty line.
    """
    turn: int | None = None
    """In an adventure, it goes up with each decision and down with each undo. See `Page.undone`."""
    door: bool = False
    """It is the hall's first menu."""
    echo: bool = True
    """The answer is shown as a line. Without this, the flow shows it in a form of its own."""
    chart: PlaceMap | None = None
    book: bool = False
    """It is in a story with no rules, where no help or button speaks of heroes or their dice."""

    def detour(self, question: str, offer: Offer | None = None) -> "Prompt":
        """A question on the way to this one's answer, with the same bar and a way back."""
        return Prompt(
            question,
            offer,
            bar=self.bar,
            commands=("back",),
            parting=self.parting,
            turn=self.turn,
            echo=False,
        )


class Command(NamedTuple):
    name: str


Flow = Generator[Line | Prompt, Any, T]


def choose(
    question: str,
    entries: Iterable[Entry],
    default: int | None = 0,
    bar: Iterable[Gauge] = (),
    *,
    lasting: bool = False,
) -> Flow[Any]:
    """The value of the entry that the player picks. See `Prompt.lasting`."""
    pick = yield Prompt(question, Offer(tuple(entries), default), bar=tuple(bar), lasting=lasting)
    return pick.entry.value


def enquire(question: str, objection: Callable[[str], str | None]) -> Flow[str]:
    """A typed line to which there is no objection. One that is refused comes back as the draft."""
    draft = ""
    while True:
        typed: str = yield Prompt(question, draft=draft)
        reason = objection(typed)
        if not reason:
            return typed
        yield line("notice", reason)
        draft = typed


def all_lasting(flow: Flow[T]) -> Flow[T]:
    """The same flow, with each of its prompts `lasting`."""
    return _amended(flow, lambda prompt: prompt._replace(lasting=True))


def as_book(flow: Flow[T]) -> Flow[T]:
    """The same flow, with `book` on each of its prompts."""
    return _amended(flow, lambda prompt: prompt._replace(book=True))


def _amended(flow: Flow[T], amend: Callable[[Prompt], Prompt]) -> Flow[T]:
    answer = None
    try:
        while True:
            step = flow.send(answer)
            answer = yield amend(step) if isinstance(step, Prompt) else step
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        flow.close()


def with_pages(flow: Flow[T], pages: Mapping[str, Callable[[], Iterable[Line]]]) -> Flow[T]:
    """At each of the flow's prompts, offer commands that show some lines and change nothing."""

    def show(name: str, prompt: Prompt) -> Flow[None]:
        yield from pages[name]()

    return with_commands(flow, {name: partial(show, name) for name in pages})


def with_commands(flow: Flow[T], commands: Mapping[str, Callable[[Prompt], Flow[None]]]) -> Flow[T]:
    """At each of the flow's prompts, offer commands that are given the prompt, and then come back to it."""
    answer = None
    try:
        while True:
            step = flow.send(answer)
            if isinstance(step, Prompt):
                step = step._replace(commands=tuple(dict.fromkeys((*step.commands, *commands))))
            while isinstance(answer := (yield step), Command) and answer.name in commands:
                assert isinstance(step, Prompt)
                yield from commands[answer.name](step)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        flow.close()


def retraceable(begin: Callable[[], Flow[T]], *, leave: bool = True) -> Flow[T | None]:
    """Offer `back` at each prompt of a flow that changes nothing outside itself.

    With `leave` the first prompt has it too, and going back from there gives None.
    A generator cannot run backwards, so going back plays a new one in silence, up to the answer before.
    """
    trail: list[object] = []
    draft = ""
    try:
        while True:
            flow = begin()
            step = next(flow)
            for earlier in trail:
                while isinstance(step, Line):
                    step = next(flow)
                step = flow.send(earlier)
            while True:
                if isinstance(step, Line):
                    step = flow.send((yield step))
                    continue
                if step.draft and trail[-1:] == [step.draft]:
                    # A refused answer is no step to go back to.
                    trail.pop()
                commands = ("back",) if leave or trail else ()
                answer = yield step._replace(commands=commands, draft=draft or step.draft)
                draft = ""
                if isinstance(answer, Command):
                    break
                trail.append(answer)
                step = flow.send(answer)
            if not trail:
                return None
            draft = last if isinstance(last := trail.pop(), str) else ""
    except StopIteration as stop:
        result: T = stop.value
        return result
