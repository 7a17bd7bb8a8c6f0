"""The rules in one line each: told the first time that they matter, and all together in the help."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from lonehand.display.lines import Line, Span, line
from lonehand.display.menus import Entry
from lonehand.display.prompts import Command
from lonehand.play.events import Begun, DeedDone, Gained
from lonehand.play.moments import Choice
from lonehand.play.run import Rolled
from lonehand.rules.events import Rested
from lonehand.rules.hero import NO_RULES
from lonehand.rules.procedure import BreakOff
from lonehand.rules.situation import Contest
from lonehand.rulesets.registry import RULESETS, tabletop

TIPS = {
    "chance": "A choice that rolls dice shows your chance of success, as you stand now.",
    "claim": "You are the referee: you can claim a Trait or an area for a roll by saying how it helps.",
    "contest": "A contest is scored in marks, which are not wounds.",
    "break off": "You can break off on your action. It counts as failure, but you leave alive.",
    "rest": "When you are hurt, you get one Healing roll a day.",
    "deed": "Deeds stay with a hero who survives, and later adventures may ask about them.",
    "keepsake": "A keepsake stays with a hero who survives, and helps in later adventures.",
    "go": "Go takes you to a place that you have found, by a way you know, and stops for anything new.",
    "fight": "Fight on takes the usual decisions for you, until the fight changes or you are badly hurt.",
    "rewind": "Rewind undoes everything back to the start of the chapter, however long ago that was.",
}

COMMANDS = {
    "go": "travel to a place that you have found; one undo takes it back",
    "fight": "fight on, until something changes; one undo takes it back",
    "claim": "say how a Trait or an area helps a roll that its tags do not fit",
    "note": "write in the journal; undo keeps it",
    "sheet": "your attributes, what you carry and how you have grown",
    "journal": "your story so far",
    "undo": "take back your last decision; the dice stay as they were",
    "rewind": "undo back to the start of the chapter",
    "back": "back a step",
    "hall": "back to the hall, with your place kept",
    "cover": "back to the cover, with your place kept",
    "quit": "stop; every decision is saved as you make it, except in practice",
}
IN_A_BOOK = COMMANDS | {"sheet": "how things stand with you", "undo": "take back your last choice"}

HOW_TO_READ = (
    "Type a choice's number or the start of its label, and press Enter. Type a command after a slash, as in "
    "/help."
)
HOW = (
    "Type a choice's number or the start of its label, and press Enter. An empty line takes the choice "
    "marked default. To narrate a Trait in your own words, type them after its label and a colon. "
    "0 takes a menu's way back, and /go with a place's name travels there. "
    "To spend fewer saved successes, type Roll and how many. Type a command after a slash, as in /help."
)


class Controls(NamedTuple):
    """What the help says of one front end."""

    how: str
    """A paragraph on its keys or gestures."""
    how_to_read: str = HOW_TO_READ
    """The same, for a story with no rules."""
    lacks: tuple[str, ...] = ()
    """The commands that it never offers."""


PLAIN = Controls(HOW)


def tips(rules: str, subject: object) -> Iterator[tuple[str, str]]:
    """The name and the text of each rule that matters to an event or to an entry of a menu."""
    if rules == NO_RULES:
        return
    wording = RULESETS[rules].wording
    name: str | None = None
    match subject:
        case Command("go" | "fight" | "rewind" as command):
            name = command
        case Entry(value=Choice(), chance=float()):
            name = "chance"
        case Entry(value=BreakOff()):
            name = "break off"
        case Entry(value=option):
            subject = option
        case Rolled(roll):
            subject = roll
        case Begun(Contest()):
            name = "contest"
        case Rested():
            name = "rest"
        case DeedDone():
            name = "deed"
        case Gained(item) if item.keepsake:
            name = "keepsake"
    if name:
        yield name, TIPS[name]
    yield from ((name, wording.tips[name]) for name in wording.tip(subject))


def how_to_play(controls: Controls, commands: Collection[str], book: bool = False) -> list[Line]:
    """The head of the help, which `Dialogue` puts above a flow's `manual`. `commands` are those on offer."""
    rows = [
        line("row", Span(name, "strong"), f": {does}")
        for name, does in (IN_A_BOOK if book else COMMANDS).items()
        if name in commands and name not in controls.lacks
    ]
    heading = [line("heading", "Commands")] if rows else []
    return [
        line("banner", "Help"),
        line("prose", controls.how_to_read if book else controls.how),
        *heading,
        *rows,
    ]


def manual(rules: str | None = None) -> list[Line]:
    """The rest of the help: the rules of one ruleset or of all."""
    if rules == NO_RULES:
        return []
    lines = []
    for name in tabletop():
        wording = RULESETS[name].wording
        if rules in (None, name):
            lines += [
                line("heading", f"{wording.title} rules"),
                *(line("row", tip) for tip in wording.tips.values()),
            ]
    return [*lines, line("heading", "In any game"), *(line("row", tip) for tip in TIPS.values())]
