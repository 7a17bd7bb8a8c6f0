"""`rules: none`: a ruleset with nothing in it, so that such a story needs no engine or saves of its own.

Its hero is the reader. The story is refused if it asks the rules for anything but a new chapter.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NoReturn, Self

from lonehand.parsing.shapes import Shape
from lonehand.rules.health import Chapter
from lonehand.rules.hero import NO_RULES, Flaw, Hero
from lonehand.rules.referee import Referee
from lonehand.rules.scales import Scale
from lonehand.rulesets.ruleset import Ruleset
from lonehand.rulesets.sheet import Sheet
from lonehand.rulesets.wording import Wording


def _never(*_: Any, **__: Any) -> NoReturn:
    raise AssertionError("a story with no rules has no challenges and no advancement")


def _nothing(*_: Any, **__: Any) -> list[Any]:
    return []


@dataclass(frozen=True, kw_only=True)
class Reader(Hero):
    rules = NO_RULES
    max_health = 1
    talents = ()

    @property
    def attributes(self) -> Mapping[str, int]:
        return {}

    def flaws(self) -> list[Flaw]:
        return []

    def earn(self, used: Collection[str]) -> Self:
        return self

    def gains(self) -> tuple[()]:
        return ()

    def with_default_gains(self) -> Self:
        return self


class NoReferee(Referee):
    helps = staticmethod(_never)
    relevant = _nothing
    check = contest = fight = strain = healing = _never

    def chapter(self) -> Chapter:
        return self.make(Chapter, 0)

    def tally_limits(self) -> Mapping[str, int]:
        return {}


class NoWording(Wording[Reader]):
    title, blurb = "A story", ""
    event = tip = gauges = talents = earned = _nothing
    attribute = rolled = subject = option = create = advance = _never


NONE = Ruleset(
    NO_RULES,
    Scale({}, {}, range(0), 0, int, int),
    NoReferee,
    Sheet(Reader, Shape("a reader", {}), "", lambda fields: {}, lambda hero: {}),
    NoWording(),
)
