"""The words for the pool ruleset."""

from collections.abc import Sequence

from lonehand.rules.events import Event
from lonehand.rules.pool.bout import ActionLost, Aim, DiceBought, Split
from lonehand.rules.pool.hero import PoolHero
from lonehand.rules.pool.roll import SIDES, PoolRoll
from lonehand.rules.pool.traits import Invoke, Invoked, Saved, Throw
from lonehand.rules.procedure import Decision
from lonehand.ui.lines import Line, Span, count, line, midway, opening, prose
from lonehand.ui.menus import Entry, entry
from lonehand.ui.wording import Wording, faces_of, roll_entry, summed

VERBS = {"attack": "attack with", "healing": "try to heal with"}


def dice(number: int) -> str:
    return count(number, "die", "dice")


def successes(number: int) -> str:
    return count(number, "success", "successes")


def task(roll: PoolRoll) -> str:
    return f"{dice(roll.dice)} over {roll.target}"


class PoolWording(Wording[PoolHero]):
    def attribute(self, roll: PoolRoll) -> str:
        return roll.pool[0].why

    def rolled(self, roll: PoolRoll, faces: Sequence[int], result: int) -> list[Line]:
        verb, *rest = VERBS.get(roll.purpose, "roll").split()
        doing = " ".join([f"{opening(roll.who)} {verb}s" if roll.who else f"You {verb}", *rest])
        good = (result >= roll.needs) != bool(roll.who)
        verdict = Span(successes(result) if result else "no successes", "good" if good else "bad")
        shown = faces_of((face, roll.succeeds(face)) for face in faces)
        notes = [f"dice: {summed(roll.pool)}"] * (len(roll.pool) > 1)
        notes += ["a 10 always succeeds"] * (roll.tens_succeed and roll.target >= SIDES)
        notes += [f"needs {roll.needs}"] * (roll.needs > 1)
        return [
            line("roll", f"{doing} {self.attribute(roll)}: ", *shown, ", ", verdict),
            line("sum", "; ".join([f"{task(roll)}: {summed(roll.terms)}", *notes])),
        ]

    def event(self, event: Event, narration: str) -> list[Line]:
        match event:
            case Invoked(trait, says, worth):
                told = [line("prose", narration)] if narration else prose(says)
                return [*told, line("roll", f"You invoke {trait}: ", Span(successes(worth), "good"))]
            case Saved(amount, held):
                return [line("boon", f"You save {successes(amount)}, and hold {held}.")]
            case DiceBought(None, amount):
                return [line("harm", f"You lose {dice(amount)} from your next action.")]
            case DiceBought(str(foe), amount):
                return [line("event", f"{opening(foe)} loses {dice(amount)} from their next action.")]
            case ActionLost(None):
                return [line("harm", "You have no dice left, and cannot act.")]
            case ActionLost(str(foe)):
                return [line("event", f"{opening(foe)} has no dice left, and cannot act.")]
        return []

    def option(self, option: Throw | Invoke | Aim | Split, decision: Decision) -> Entry:
        match option:
            case Throw(extra, roll):
                alone = sum(isinstance(other, Throw) for other in decision.options) == 1
                label = "Roll" if alone else f"Roll with {extra or 'no'} saved"
                return roll_entry(label, option, task(roll) + f", needs {roll.needs}" * (roll.needs > 1))
            case Aim(_, name, roll):
                return roll_entry(f"Attack {midway(name)}", option, task(roll))
            case Invoke():
                hint = f"{successes(option.successes)} for certain, {count(option.uses, 'use')} left"
                return entry(f"Invoke {option.trait}", option, hint)._replace(narrated=True)
        marks = option.measure == "marks"
        score = f"score {count(option.score, 'mark')}" if marks else f"deal {option.score} damage"
        parts = (score, f"buy off {dice(option.dice)}", f"save {option.saved}")
        label = ", ".join(part for part, amount in zip(parts, option[:3], strict=True) if amount)
        return entry(opening(label), option, ("wins" if marks else "fells them") * option.finishes)
