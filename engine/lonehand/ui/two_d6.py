"""The words for the 2d6 ruleset."""

from collections.abc import Sequence

from lonehand.rules.events import Event
from lonehand.rules.procedure import Decision
from lonehand.rules.two_d6.contest import Press
from lonehand.rules.two_d6.fight import Attack
from lonehand.rules.two_d6.hero import TwoD6Hero
from lonehand.rules.two_d6.roll import Result, Strained, UnderRoll, succeeded
from lonehand.ui.lines import Line, Span, line, midway, spoken
from lonehand.ui.menus import Entry
from lonehand.ui.wording import Wording, faces_of, roll_entry, summed

AIMS = {
    "melee": " to strike {}",
    "missile": " to shoot {}",
    "spell": " to cast at {}",
    "evade": " to evade {}",
    "contest": " against {}",
    "healing": " to heal",
    "strain": " to resist strain",
}


def aim(roll: UnderRoll) -> str:
    return AIMS.get(roll.purpose, "").format(midway(roll.foe or ""))


class TwoD6Wording(Wording[TwoD6Hero]):
    def attribute(self, roll: UnderRoll) -> str:
        return roll.terms[0].why

    def rolled(self, roll: UnderRoll, faces: Sequence[int], result: int) -> list[Line]:
        won = succeeded(result)
        verdict = Span(spoken(Result(result).name).lower(), "good" if won else "bad")
        shown = faces_of((face, won) for face in faces)
        doing = f"You roll {self.attribute(roll)}{aim(roll)}: "
        return [
            line("roll", doing, *shown, f" make {sum(faces)}, ", verdict),
            line("sum", f"2 dice at or under {roll.goal}: {summed(roll.terms)}"),
        ]

    def event(self, event: Event, narration: str) -> list[Line]:
        if isinstance(event, Strained):
            return [line("harm", f"You take {event.amount} strain, and have {event.strain}.")]
        return []

    def option(self, option: Attack | Press, decision: Decision) -> Entry:
        detail = f"{option.roll.goal} or under"
        if isinstance(option, Press):
            return roll_entry("Roll", option, detail)
        blow = f"{option.weapon}, " * bool(option.weapon) + f"{option.damage} damage"
        return roll_entry(f"Roll{aim(option.roll)}", option, f"{blow}, {detail}")
