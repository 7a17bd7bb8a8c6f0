"""The hero at a glance: the live bar, the sides of a fight, and the whole sheet."""

from collections.abc import Sequence

from lonehand.display.lines import (
    Line,
    Span,
    Style,
    bare,
    count,
    emphasised,
    line,
    opening,
    spoken,
    tidy,
)
from lonehand.display.prompts import Gauge, Side
from lonehand.play.belongings import deed_texts
from lonehand.play.run import Run
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Standing
from lonehand.rules.things import Item
from lonehand.rulesets.registry import RULESETS
from lonehand.rulesets.talents import attribute_row
from lonehand.rulesets.wording import agreeing
from lonehand.story.expression import Builtin
from lonehand.story.story import Ally
from lonehand.story.text import wording as unfilled
from lonehand.ui.words.meters import own_page
from lonehand.ui.words.play import deed_words, weighs
from lonehand.ui.words.things import ally_facts, item_facts
from lonehand.ui.words.uses import item_does, spells

MEASURES = {"health": "Health", "marks": "Marks"}
TURNS = {
    # For one foe, and for several.
    1: ("acts first", "act first"),
    0: ("acts at the same moment", "act at the same moment"),
    -1: ("acts after you", "act after you"),
}
CROWD = 4
"""With more foes, a decision about one of them shows that one alone, to leave room for its menu."""


def bar(run: Run) -> tuple[Gauge, ...]:
    hero = run.hero
    tone: Style = "bad" if run.badly_hurt else "good"
    gauges = [
        Gauge(hero.name, style="strong"),
        Gauge("Health", run.health, hero.max_health, tone, meter=True),
        *RULESETS[hero.rules].wording.gauges(hero, run.position.condition, run.items),
    ]
    gauges = [*(() if hero.is_reader else gauges), *_pack(run), Gauge(bare(emphasised(run.status)))]
    return tuple(gauge._replace(label=label) for gauge in gauges if (label := tidy(gauge.label)))


def sides(run: Run) -> tuple[Side, ...]:
    standings = run.standings
    targets = [each for each in standings if each.target]
    return tuple(map(_side, targets if targets and len(standings) > CROWD else standings))


def sheet(hero: Hero, run: Run | None = None) -> list[Line]:
    """With a `run`, the hero as they are in it."""
    wording = RULESETS[hero.rules].wording
    lines = [line("banner", "How things stand")] if hero.is_reader else _by_the_rules(hero, run)
    weighed = weighs(run) if run else wording.weighs
    if run and (page := list(own_page(run))):
        lines += page if hero.is_reader else [line("heading", run.story.title), *page]
    if items := run.items if run else hero.keepsakes:
        lines.append(line("heading", "Carrying" if run else "Keepsakes"))
        lines += [_item(item, items, run, weighed=weighed) for item in items]
    if run and (aside := [item for item in run.engine.story.items.values() if item.id in run.aside]):
        lines.append(line("heading", "Kept aside, for lack of room"))
        lines += [line("row", f"{opening(item.name)} ({run.aside[item.id]})") for item in aside]
    if run and (known := [_spell(run, *each) for each in spells(run)]):
        lines += [line("heading", "You can"), *known]
    if run and run.allies:
        lines += [line("heading", "With you"), *(_ally(run, ally) for ally in run.allies)]
    deeds = deed_texts(hero, [run.story], run.noted("deed")) if run else deed_texts(hero, [])
    # A hero who replays after a rename has the deed under both ids.
    rows = {deed_row(run.story.deed_now(deed) if run else deed, text): None for deed, text in deeds.items()}
    return [*lines, line("heading", "Deeds"), *rows] if rows else lines


def _by_the_rules(hero: Hero, run: Run | None) -> list[Line]:
    wording = RULESETS[hero.rules].wording
    lines = [line("banner", hero.name), line("prose", f"{wording.title} rules. {hero.summary}".strip())]
    if hero.iron:
        lines.append(line("prose", "An iron hero: no decision can be undone."))
    lines += [line("heading", "Attributes"), attribute_row(hero)._replace(kind="row")]
    if run:
        lines += [line("heading", "Now"), line("row", "; ".join(gauge.text for gauge in bar(run)[1:]))]
    return lines + wording.talents(hero)


def deed_row(deed: str, text: str) -> Line:
    return line("row", opening(deed_words(deed, text)))


def outline(hero: Hero) -> str:
    """Enough to tell heroes apart in a list."""
    talents = ", ".join(talent.name for talent in hero.talents)
    return tidy(": ".join(filter(None, (RULESETS[hero.rules].wording.title, talents))))


def _pack(run: Run) -> list[Gauge]:
    if (most := run.story.pack) is None:
        return []
    packed = int(run.evaluate(Builtin("packed")))
    return [Gauge("Pack", packed, most, "bad" if packed >= most else "")]


def _side(standing: Standing) -> Side:
    who, measure, value, most, dice, lead, target = standing
    gauge = Gauge(MEASURES[measure], value, most, "good" if who is None else "bad", meter=True)
    notes = [] if dice is None else [count(dice, "die", "dice")]
    if who and lead is not None:
        notes.append(agreeing(who, *TURNS[(lead > 0) - (lead < 0)]))
    notes += ["your target"] if target else []
    note = "down" if measure == "health" and not value else ", ".join(notes)
    return Side(opening(tidy(who.name)) if who else "You", gauge, note)


def _item(item: Item, items: Sequence[Item], run: Run | None, *, weighed: bool) -> Line:
    facts = [str(item.amount)] if item.stack > 1 else []
    if item.keepsake and sum(other.name.casefold() == item.name.casefold() for other in items) > 1:
        facts.append(f"from {item.origin_title or spoken(item.origin)}")
    facts += item_does(run, item, weighed=weighed) if run else item_facts(item, weighed=weighed)
    facts += ["keepsake"] if run and item.keepsake else []
    text = emphasised(f". {tidy(item.text)}") if item.text else ()
    return line("row", Span(opening(item.name), "strong"), f" ({'; '.join(facts)})" if facts else "", *text)


def _spell(run: Run, step: int, does: str) -> Line:
    """A part of its label that is filled in may need a fight, so it is left out."""
    label = bare(emphasised(tidy(unfilled(run.story.steps[step].say))))
    return line("row", Span(label, "strong"), f" ({does})")


def _ally(run: Run, ally: Ally) -> Line:
    return line("row", Span(opening(ally.fighter.name), "strong"), f" ({ally_facts(run, ally)})")
