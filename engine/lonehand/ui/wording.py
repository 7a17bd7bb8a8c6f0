"""What each ruleset must be able to say."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from lonehand.rules.events import Event
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Decision, Option
from lonehand.rules.situation import Term
from lonehand.ui.lines import Line, Span, percent
from lonehand.ui.menus import Entry, entry

H = TypeVar("H", bound=Hero)


class Wording(ABC, Generic[H]):
    @abstractmethod
    def attribute(self, roll: Any) -> str:
        """The name of the one that is rolled."""

    @abstractmethod
    def rolled(self, roll: Any, faces: Sequence[int], result: int) -> list[Line]:
        """The dice, and the sum that they were read against."""

    @abstractmethod
    def event(self, event: Event, narration: str) -> list[Line]:
        """For the ruleset's own events. Any other has no lines."""

    @abstractmethod
    def option(self, option: Option, decision: Decision) -> Entry:
        """For the ruleset's own options."""


def summed(terms: Sequence[Term]) -> str:
    """As in `normal 6, wounded +1`."""
    (why, value), *rest = terms
    return ", ".join([f"{why} {value}", *(f"{why} {value:+}" for why, value in rest)])


def faces_of(faces: Iterable[tuple[int, bool]]) -> list[Span]:
    """Each face and whether it succeeded, with a space between them."""
    spans = [span for face, hit in faces for span in (Span(str(face), "hit" if hit else "miss"), Span(" "))]
    return spans[:-1]


def roll_entry(label: str, option: Option, detail: str) -> Entry:
    chance = option.roll.chance
    return entry(label, option, f"{detail}, {percent(chance)}")._replace(chance=float(chance), rolls=True)
