"""Showing, picking and inventing a Trait or an area: what the rulesets' sheets and guides share."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from lonehand.display.lines import Line, Span, count, line, listed
from lonehand.display.menus import entry
from lonehand.display.prompts import Flow, Gauge, choose, enquire
from lonehand.parsing.shared import shared_tags
from lonehand.rules.hero import MOST_TAGS, Hero, Talent

T = TypeVar("T", bound=Talent)
TagCounts = Mapping[str, int]
"""How often each tag comes up in the adventures at hand. Empty where that is not to be shown."""

LONGEST_NAME = 60
LATER = entry("Decide later")
COUNTED = "Beside each tag is how often it comes up in the adventures here."
BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Unicode counts these as letters or symbols, but they are drawn as nothing."""


class Sketch(NamedTuple):
    """A Trait or area that the player has invented."""

    name: str
    tags: tuple[str, ...]


def attribute_gauges(hero: Hero) -> list[Gauge]:
    gauges = [Gauge(name.title(), value) for name, value in hero.attributes.items()]
    return [*gauges, Gauge("Health", hero.max_health)]


def attribute_row(hero: Hero) -> Line:
    return line("event", ", ".join(gauge.text for gauge in attribute_gauges(hero)))


def talent_row(talent: Talent, level: str, points: str, *effects: str) -> Line:
    facts = f", {level}: " + "; ".join([*effects, f"fits {', '.join(talent.tags)}"])
    return line("row", Span(talent.name, "strong"), facts, Span(f" ({points})" if points else "", "quiet"))


def too_long(name: str) -> str | None:
    return f"A name can have up to {LONGEST_NAME} characters." if len(name) > LONGEST_NAME else None


def invisible(name: str) -> str | None:
    """Spaces, joiners and marks with no letter to stand on are no name."""
    unseen = ("Cc", "Cf", "Me", "Mn", "Zl", "Zp", "Zs")
    if all(each in BLANKS or unicodedata.category(each) in unseen for each in name):
        return "A name needs a character that can be seen."
    return None


def pick_talent(
    question: str,
    hero: Hero,
    shared: Iterable[T],
    counts: TagCounts,
    *,
    later: bool = False,
    worth: Callable[[T], str] = lambda _: "",
) -> Flow[T | Sketch | None]:
    """One that the hero lacks. With `later`, the default is to put it off, which gives None.

    `worth` gives the end of a shared one's hint.
    """
    taken = {talent.name.casefold() for talent in hero.talents}
    entries = [*([LATER] if later else []), entry("Invent your own", Sketch)]
    first = 0 if later else 1
    entries += [
        entry(talent.name, talent, ", ".join(_counted(tag, counts) for tag in talent.tags) + worth(talent))
        for talent in shared
        if talent.name.casefold() not in taken
    ]
    question = f"{question}. {COUNTED}" if counts else f"{question}:"
    picked: T | type[Sketch] | None = yield from choose(question, entries, first, attribute_gauges(hero))
    if not isinstance(picked, type):
        return picked

    def objection(name: str) -> str | None:
        if name.casefold() in taken:
            return f"{hero.name} already has {name}."
        return invisible(name) or too_long(name)

    name = yield from enquire("What is it called?", objection)
    return Sketch(name, (yield from _pick_tags(name, counts)))


def _counted(tag: str, counts: TagCounts) -> str:
    return f"{tag} {counts.get(tag, 0)}" if counts else tag


def _pick_tags(name: str, counts: TagCounts) -> Flow[tuple[str, ...]]:
    """Each tag keeps its number from one pick to the next."""
    chosen: list[str] = []
    hints = {
        tag: f"{count(counts.get(tag, 0), 'time', 'times')}. {text}" if counts else text
        for tag, text in shared_tags().items()
    }
    while len(chosen) < MOST_TAGS:
        entries = [
            entry(tag, tag, "picked; again drops it" if tag in chosen else text)
            for tag, text in hints.items()
        ]
        if chosen:
            question = f"{name} helps with {listed(chosen)}. What else?"
            tag = yield from choose(question, [*entries, entry("That is all")], len(entries))
        else:
            tag = yield from choose(f"What does {name} help with? Pick up to three.", entries, None)
        if tag is None:
            break
        chosen = [each for each in chosen if each != tag] if tag in chosen else [*chosen, tag]
    return tuple(chosen)
