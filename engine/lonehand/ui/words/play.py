"""A run in words: lines for what has happened, and a menu for what it waits for."""

from collections.abc import Iterable
from functools import lru_cache, partial

from lonehand.display.lines import (
    Line,
    Span,
    bare,
    count,
    emphasised,
    line,
    listed,
    midway,
    percent,
    prose,
    spoken,
    tidy,
)
from lonehand.display.menus import Entry, Offer, entry
from lonehand.play.choice_odds import ChoiceOdds
from lonehand.play.events import (
    Begun,
    Claimed,
    Concluded,
    DeedDone,
    Entered,
    Gained,
    Joined,
    Left,
    Lost,
    Parted,
    Reached,
    Refunded,
    Retold,
    Summed,
    Told,
)
from lonehand.play.moments import LONGEST_INPUT, Choice, Ending, Menu, Question
from lonehand.play.run import Rolled, Run
from lonehand.play.sum_roll import SumRoll
from lonehand.rules.events import (
    Beaten,
    BrokeOff,
    ChapterBegun,
    Event,
    FoeHealed,
    FoeHit,
    Healed,
    Marked,
    Rested,
    Wounded,
)
from lonehand.rules.procedure import BreakOff, Decision, Option, Outcome
from lonehand.rules.situation import Check, Contest, Fight, Ordeal
from lonehand.rules.things import Who, numbered
from lonehand.rulesets.registry import RULESETS
from lonehand.rulesets.wording import agreeing
from lonehand.story.steps import Picture, RollDice
from lonehand.story.story import Story
from lonehand.ui.words.sums import Working
from lonehand.ui.words.things import change
from lonehand.ui.words.uses import choice_does, item_does

VERDICTS = {
    (Check, Outcome.GREAT): line("boon", "A great success."),
    (Check, Outcome.BOTCH): line("harm", "A botch."),
    (Contest, Outcome.SUCCESS): line("boon", "You win the contest."),
    (Contest, Outcome.FAILURE): line("harm", "You lose the contest."),
    (Fight, Outcome.SUCCESS): line("boon", "You win the fight."),
}
"""The roll itself says whether a check succeeded, and the last blow how a fight was lost."""

ENDINGS = {"win": "You have won", "loss": "You have lost", "death": "You have died"}
HURT = (
    "{Who} takes {amount} damage, and has {health} Health left.",
    "{Who} take {amount} damage, and have {health} Health left.",
)
FELLED = ("{Who} takes {amount} damage, and falls.", "{Who} take {amount} damage, and fall.")
MENDED = (
    "{Who} recovers {amount}, and has {health} Health.",
    "{Who} recover {amount}, and have {health} Health.",
)
NEARLY_CERTAIN = 0.999
WORDLESS = (Reached, Left)

# A player comes back to the same passages and menus again and again.
_prose = lru_cache(maxsize=1024)(prose)


def told(run: Run, events: Iterable[Event], narration: str = "") -> list[Line]:
    """`narration` is the player's own words, if the events open with something that they narrate."""
    lines: list[Line] = []
    for event in events:
        if isinstance(event, Told):
            lines += _prose(event.text)
        elif not isinstance(event, WORDLESS):
            lines += _event(run, event, narration)
    return lines


def offer(run: Run, chances: bool = True) -> Offer:
    """The options of a menu or a dice decision. Leave out `chances` where only the labels matter."""
    moment, odds = run.moment, run.chances() if chances else {}
    if isinstance(moment, Menu):
        return Offer(tuple(_choice(run, choice, odds) for choice in moment.entries))
    assert isinstance(moment, Decision)
    entries = [_option(run, option, moment, odds) for option in moment.options]
    entries = [_with_risk(run, each) for each in entries] if chances else entries
    return Offer((*entries, *(_choice(run, choice, odds) for choice in run.locked_actions)), moment.default)


def decided(run: Run) -> str:
    """What a dice decision or a full pack asks. A story's menu speaks for itself."""
    if run.position.point.stage == "pack":
        return (
            f"You can carry only {count(run.story.pack or 0, 'thing', 'things')}. What do you leave behind?"
        )
    return RULESETS[run.hero.rules].wording.subject(run.moment) if isinstance(run.moment, Decision) else ""


def asked(question: Question) -> str:
    """What to type. It also serves as the reason for refusing a line."""
    if (blank := question.blank) is None:
        return "Type your answer."
    if blank.numbers is not None:
        return f"Type a whole number from {blank.numbers[0]} to {blank.numbers[-1]}."
    if not blank.value:
        return f"Type up to {LONGEST_INPUT} characters."
    return f'Type up to {LONGEST_INPUT} characters, or nothing for "{blank.value}".'


def ended(ending: Ending, story: Story) -> Line:
    """A story with no rules passes no verdict on its reader."""
    return line("ending", f"The end. {ENDINGS[ending.kind]}." if story.has_rules else "The end.")


def pictured(picture: Picture | None) -> list[Line]:
    return [line("picture", picture.alt)._replace(picture=picture.key)] if picture else []


def weighs(run: Run) -> bool:
    return RULESETS[run.hero.rules].wording.weighs or run.story.pack is not None


def deed_words(deed: str, text: str | None) -> str:
    return bare(emphasised(text or "")).rstrip(".") or spoken(deed)


def _event(run: Run, event: Event, narration: str) -> list[Line]:
    if isinstance(event, Entered):
        heading = [Line("title", emphasised(tidy(event.title)))] if event.title else []
        return heading + pictured(run.story.steps[run.story.scenes[event.scene]].picture)
    wording, most = RULESETS[run.hero.rules].wording, run.hero.max_health
    match event:
        case Retold():
            return [line("heading", "This passage has been rewritten, and now reads:")]
        case Rolled(SumRoll(dice, sides), faces, result):
            shown = " ".join(map(str, faces))
            return [
                line("roll", f"You roll {dice}d{sides}: ", f"{shown} make {result}" if dice > 1 else shown)
            ]
        case Summed(RollDice(whole=whole, variable=variable, decides=decides), position) if whole is not None:
            working = Working(partial(run.evaluate, position=position), variable)
            return working.lines(whole) + (working.verdict(whole) if decides else [])
        case Rolled(roll, faces, result):
            return wording.rolled(roll, faces, result)
        case Claimed(claim, how):
            worth = Span(wording.claimed(claim), "good")
            return [line("prose", how), line("roll", f"By your own ruling, you claim {claim.name}: ", worth)]
        case Refunded(name):
            return [
                line(
                    "boon",
                    f"{name} could do more here than the dice, so the use that you claimed comes back.",
                )
            ]
        case Gained() | Lost() | Joined() | Parted():
            return [change(run, event)]
        case DeedDone(name):
            return [line("boon", f"A deed to be remembered: {deed_words(name, run.story.deeds.get(name))}.")]
        case Begun(Fight() as fight):
            return [
                line("event", f"A fight with {listed(midway(foe.name) for foe in numbered(fight.foes))}.")
            ]
        case Begun(Contest(against=foe, needs=needs)):
            return [
                line("event", f"A contest with {midway(foe.name)}: first to {count(needs, 'mark', 'marks')}.")
            ]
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
            return [line("event", "A new chapter begins.")] if run.story.has_rules else []
        case FoeHit(foe, amount, health):
            return [line("event", agreeing(foe, *(HURT if health else FELLED), amount=amount, health=health))]
        case FoeHealed(foe, amount, health):
            return [line("harm", agreeing(foe, *MENDED, amount=amount, health=health))]
        case Marked(None, amount, marks, needs):
            return [line("boon", f"You score {count(amount, 'mark', 'marks')}: {marks} of {needs}.")]
        case Marked(Who() as foe, amount, marks, needs):
            scored = f"{count(amount, 'mark', 'marks')}: {marks} of {needs}"
            return [
                line("harm", agreeing(foe, "{Who} scores {scored}.", "{Who} score {scored}.", scored=scored))
            ]
        case BrokeOff():
            return [line("event", "You break off.")]
    return wording.event(event, narration)


def _option(run: Run, option: Option, decision: Decision, chances: dict[str, ChoiceOdds]) -> Entry:
    if isinstance(option, Choice):
        action = _choice(run, option, chances)
        return action._replace(hint="; ".join(filter(None, (action.hint, "takes your action"))))
    if isinstance(option, BreakOff):
        return entry("Break off", option, "counts as failure")
    return RULESETS[run.hero.rules].wording.option(option, decision)


def _with_risk(run: Run, said: Entry) -> Entry:
    _, _, condition, phase, _ = run.position
    risk = run.engine.procedure(run.position).risk(phase, condition, said.value)
    if risk is None:
        return said
    return said._replace(hint=RULESETS[run.hero.rules].wording.risk(said.value, risk), chance=float(1 - risk))


@lru_cache(maxsize=1024)
def _plain(choice: Choice) -> Entry:
    if choice.leaves:
        return entry(f"Leave {midway(choice.label)}", choice)
    locked = None if choice.locked is None else bare(emphasised(tidy(choice.locked)))
    return Entry(emphasised(tidy(choice.label)), choice, locked=locked)


def _choice(run: Run, choice: Choice, chances: dict[str, ChoiceOdds]) -> Entry:
    plain = _plain(choice)
    if ware := choice.leaves or run.story.steps[choice.step].ware:
        item = run.engine.story.items[ware]
        facts = "; ".join(item_does(run, item, weighed=weighs(run)))
        return plain._replace(hint=tidy(facts or bare(emphasised(item.text)).rstrip(".")))
    if choice.locked is not None:
        return plain
    odds = chances.get(choice.trigger)
    does = choice_does(run, choice.step, rolled=odds is not None)
    if odds:
        return plain._replace(hint="; ".join(filter(None, (does, _hint(run, odds)))), chance=odds.chance)
    return plain._replace(hint=does) if does else plain


def _hint(run: Run, odds: ChoiceOdds) -> str:
    if not odds.fitting:
        return _chance(run, odds)
    fit = "{} fits" if len(odds.fitting) == 1 else "{} fit"
    return f"{_chance(run, odds)}; {fit.format(listed(odds.fitting))}"


def _chance(run: Run, odds: ChoiceOdds) -> str:
    situation, chance, roll, _ = odds
    if roll is None:
        kind = "fight" if isinstance(situation, Fight) else "contest"
        # This chance is a float, which can round a very small risk away.
        return kind if chance is None else f"{kind}, {percent(min(chance, NEARLY_CERTAIN))} to win"
    if situation is None:
        return f"{roll.dice}d{roll.sides}, {percent(chance or 0)}"
    hint = f"{RULESETS[run.hero.rules].wording.attribute(roll)}, {percent(roll.chance)}"
    if isinstance(situation, Ordeal):
        return hint + (" to resist strain" if situation.kind == "strain" else " to heal")
    return hint
