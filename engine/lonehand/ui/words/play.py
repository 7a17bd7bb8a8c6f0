"""A run in words: lines for what has happened, and a menu for what it waits for."""

from collections.abc import Iterable

from lonehand.display.lines import (
    Line,
    bare,
    count,
    emphasised,
    line,
    listed,
    midway,
    opening,
    percent,
    prose,
    spoken,
    tidy,
)
from lonehand.display.menus import Entry, Offer, entry
from lonehand.play.choice_odds import Prospect
from lonehand.play.events import Begun, Concluded, DeedDone, Entered, Gained, Lost, Told
from lonehand.play.moments import Choice, Ending, Menu
from lonehand.play.run import Rolled, Run
from lonehand.rules.events import (
    Beaten,
    BrokeOff,
    ChapterBegun,
    Event,
    FoeHit,
    Healed,
    Marked,
    Rested,
    Wounded,
)
from lonehand.rules.procedure import BreakOff, Decision, Option, Outcome
from lonehand.rules.situation import Check, Contest, Fight, Ordeal
from lonehand.rulesets.registry import RULESETS

VERDICTS = {
    (Check, Outcome.GREAT): line("boon", "A great success."),
    (Check, Outcome.BOTCH): line("harm", "A botch."),
    (Contest, Outcome.SUCCESS): line("boon", "You win the contest."),
    (Contest, Outcome.FAILURE): line("harm", "You lose the contest."),
    (Fight, Outcome.SUCCESS): line("boon", "You win the fight."),
}
"""The roll itself says whether a check succeeded, and the last blow how a fight was lost."""

ENDINGS = {"win": "You have won", "loss": "You have lost", "death": "You have died"}
NEARLY_CERTAIN = 0.999


def told(run: Run, events: Iterable[Event], narration: str = "") -> list[Line]:
    """`narration` is the player's own words, if the events open with something that they narrate."""
    return [each for event in events for each in _event(run, event, narration)]


def offer(run: Run, chances: bool = True) -> Offer:
    """The options of a menu or a dice decision. Leave out `chances` where only the labels matter."""
    moment = run.moment
    if isinstance(moment, Menu):
        return Offer(tuple(_choice(run, choice, chances) for choice in moment.entries))
    assert isinstance(moment, Decision)
    return Offer(tuple(_option(run, option, moment) for option in moment.options), moment.default)


def decided(run: Run) -> str:
    """What a dice decision is about. A story's menu speaks for itself."""
    return RULESETS[run.hero.rules].wording.subject(run.moment) if isinstance(run.moment, Decision) else ""


def ended(ending: Ending) -> Line:
    return line("ending", f"The end. {ENDINGS[ending.kind]}.")


def _event(run: Run, event: Event, narration: str) -> list[Line]:
    wording, most = RULESETS[run.hero.rules].wording, run.hero.max_health
    match event:
        case Told(text):
            return prose(text)
        case Entered(_, title) if title:
            return [Line("title", emphasised(tidy(title)))]
        case Rolled(roll, faces, result):
            return wording.rolled(roll, faces, result)
        case Gained(item):
            return [line("boon", f"Gained: {item.name}.")]
        case Lost(item):
            return [line("event", f"Lost: {item.name}.")]
        case DeedDone(name):
            return [line("boon", f"A deed to be remembered: {spoken(name)}.")]
        case Begun(Fight() as fight):
            return [line("event", f"A fight with {listed(map(midway, fight.names))}.")]
        case Begun(Contest(against=foe, needs=needs)):
            return [line("event", f"A contest with {midway(foe.name)}: first to {count(needs, 'mark')}.")]
        case Concluded(challenge, outcome) if (type(challenge), outcome) in VERDICTS:
            return [VERDICTS[type(challenge), outcome]]
        case Wounded(amount, health):
            return [line("harm", f"You take {amount} damage. Health {health} of {most}.")]
        case Healed(amount, health):
            return [line("boon", f"You recover {amount}. Health {health} of {most}.")]
        case Beaten():
            return [line("harm", "You are beaten, but alive.")]
        case Rested():
            return [line("event", "A new day begins.")]
        case ChapterBegun():
            return [line("event", "A new chapter begins.")]
        case FoeHit(foe, amount, health):
            left = f"has {health} Health left" if health else "falls"
            return [line("event", f"{opening(foe)} takes {amount} damage, and {left}.")]
        case Marked(None, amount, marks, needs):
            return [line("boon", f"You score {count(amount, 'mark')}: {marks} of {needs}.")]
        case Marked(str(foe), amount, marks, needs):
            return [line("harm", f"{opening(foe)} scores {count(amount, 'mark')}: {marks} of {needs}.")]
        case BrokeOff():
            return [line("event", "You break off.")]
    return wording.event(event, narration)


def _option(run: Run, option: Option, decision: Decision) -> Entry:
    if isinstance(option, Choice):
        return _choice(run, option, chances=False)._replace(hint="takes your action")
    if isinstance(option, BreakOff):
        return entry("Break off", option, "counts as failure")
    return RULESETS[run.hero.rules].wording.option(option, decision)


def _choice(run: Run, choice: Choice, chances: bool) -> Entry:
    plain = Entry(emphasised(tidy(choice.label)), choice)
    if choice.locked is not None:
        return plain._replace(locked=bare(emphasised(tidy(choice.locked))))
    if chances and (prospect := run.prospect(choice)):
        return plain._replace(hint=_hint(run, prospect), chance=prospect.chance)
    return plain


def _hint(run: Run, prospect: Prospect) -> str:
    situation, chance, roll = prospect
    if roll is None:
        kind = "fight" if isinstance(situation, Fight) else "contest"
        # This chance is a float, which can round a very small risk away.
        return kind if chance is None else f"{kind}, {percent(min(chance, NEARLY_CERTAIN))} to win"
    hint = f"{RULESETS[run.hero.rules].wording.attribute(roll)}, {percent(roll.chance)}"
    if isinstance(situation, Ordeal):
        return hint + (" to resist strain" if situation.kind == "strain" else " to heal")
    return hint
