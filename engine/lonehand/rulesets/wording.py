"""What each ruleset must be able to say."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic, TypeVar

from lonehand.display.lines import Line, Span, midway, opening, percent
from lonehand.display.menus import Entry, entry
from lonehand.display.prompts import Flow, Gauge
from lonehand.rules.claim import Claim
from lonehand.rules.condition import Condition
from lonehand.rules.events import Event
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Decision, Option
from lonehand.rules.situation import Term
from lonehand.rules.things import Item, Who
from lonehand.rulesets.talents import TagCounts

H = TypeVar("H", bound=Hero)


class Wording(ABC, Generic[H]):
    title: str
    blurb: str
    """For someone choosing between the rulesets."""
    tips: Mapping[str, str]
    """Each rule in one line, under a name that no other ruleset uses. The help lists them all."""
    weighs = False
    """What an item weighs matters."""
    claim_cost = ""

    @abstractmethod
    def attribute(self, roll: Any) -> str:
        """The name of the one that is rolled."""

    @abstractmethod
    def rolled(self, roll: Any, faces: Sequence[int], result: int) -> list[Line]:
        """The dice, and the sum that they were read against."""

    @abstractmethod
    def event(self, event: Event, narration: str) -> list[Line]:
        """For the ruleset's own events. Any other has no lines."""

    def claimed(self, claim: Claim) -> str:
        """What a claim gives."""
        return percent(claim.roll.chance)

    @abstractmethod
    def subject(self, decision: Decision) -> str:
        """What a dice decision is for. It names the attribute, unless each option's hint does."""

    @abstractmethod
    def option(self, option: Option, decision: Decision) -> Entry:
        """For the ruleset's own options."""

    def risk(self, option: Option, chance: Fraction) -> str:
        """The hint of an option that has a `Procedure.risk`."""
        return percent(chance)

    @abstractmethod
    def tip(self, subject: object) -> Iterable[str]:
        """The names of the rules that matter to an event, an option or a roll."""

    @abstractmethod
    def gauges(self, hero: H, condition: Condition, items: Sequence[Item]) -> list[Gauge]:
        """What the live bar shows after Health."""

    @abstractmethod
    def talents(self, hero: H) -> list[Line]:
        """The sheet's part on Traits or training, with the points toward each gain."""

    @abstractmethod
    def create(self, name: str, counts: TagCounts) -> Flow[H]:
        """Guide the player to a legal new hero."""

    @abstractmethod
    def earned(self, before: H, after: H) -> list[Line]:
        """The points that an adventure has brought."""

    def changes(self, before: H, after: H) -> list[Line]:
        """What growing has done to the hero's chances."""
        return []

    @abstractmethod
    def advance(self, hero: H) -> Flow[H | None]:
        """The hero with one more of their gains. None if there is none, or the player puts it off."""


def summed(terms: Sequence[Term], reasons: Mapping[str, str]) -> str:
    """As in `6 (normal) - 2 (lockpicks)`. `reasons` has the words for each kind of term but `named`."""

    def reason(term: Term) -> str:
        return term.why if term.kind == "named" else reasons[term.kind].format(term.why.title(), term.rating)

    first, *rest = terms
    others = (f"{'-' if term.value < 0 else '+'} {abs(term.value)} ({reason(term)})" for term in rest)
    return " ".join([f"{first.value} ({reason(first)})", *others])


def agreeing(who: Who, one: str, many: str, **values: object) -> str:
    """The sentence that suits one foe or several. `{Who}` opens it, and `{who}` stands within it."""
    return (many if who.plural else one).format(Who=opening(who.name), who=midway(who.name), **values)


def faces_of(faces: Iterable[tuple[int, bool]]) -> list[Span]:
    """Each face and whether it succeeded, with a space between them."""
    spans = [span for face, hit in faces for span in (Span(str(face), "hit" if hit else "miss"), Span(" "))]
    return spans[:-1]


def roll_entry(label: str, option: Option, detail: str) -> Entry:
    chance = option.roll.chance
    return entry(label, option, f"{detail}, {percent(chance)}")._replace(chance=float(chance), rolls=True)
