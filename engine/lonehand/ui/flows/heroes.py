"""Picking a hero: a saved one, a ready-made one, or a new one."""

from collections.abc import Collection
from functools import partial

from lonehand.career.hall import Hall
from lonehand.display.lines import bare, count, emphasised
from lonehand.display.menus import entry
from lonehand.display.prompts import Flow, choose, enquire, retraceable
from lonehand.parsing.problems import Unreadable
from lonehand.reader.content import ready_made_heroes
from lonehand.rules.hero import Hero
from lonehand.rulesets.registry import RULESETS
from lonehand.rulesets.talents import too_long
from lonehand.saves.record import Record
from lonehand.ui.words.errors import NotAHero, name_taken, notices
from lonehand.ui.words.sheet import outline, sheet


def whereabouts(record: Record) -> str:
    survived = sum(chronicle.survived for chronicle in record.chronicles.values())
    if record.resting:
        return f"at rest, with {count(survived, 'adventure')} survived"
    if place := record.under_way:
        scene = bare(emphasised(place.scene))
        return f"died in {place.title}" if place.dead else f"in {place.title}" + f": {scene}" * bool(scene)
    return (f"{count(survived, 'adventure')} survived" if survived else "yet to set out") + due(record)


def due(record: Record) -> str:
    """To follow other words about a hero who is between adventures."""
    return "; an advancement is waiting" * bool(record.hero.gains())


def pick_hero(hall: Hall, rules: Collection[str] = tuple(RULESETS), first: str = "") -> Flow[Hero]:
    """One of these rulesets, and saved only if they were before. `first` is an adventure's id to favour."""
    records = hall.heroes()
    yield from notices(hall.notices())
    taken = {record.hero.name.casefold() for record in records}
    records.sort(key=lambda record: not (record.under_way and record.under_way.id == first))
    entries = [
        entry(record.hero.name, record.hero, f"{outline(record.hero)}; {whereabouts(record)}")
        for record in records
        if record.hero.rules in rules
    ]
    entries += [
        entry(hero.name, hero, f"{RULESETS[hero.rules].wording.title}. {hero.summary}")
        for name in RULESETS
        for hero in ready_made_heroes()
        if hero.rules == name in rules and hero.name.casefold() not in taken
    ]
    hero: Hero | None = yield from choose("Who will you be?", [*entries, entry("Create a hero")])
    return hero or (yield from create_hero(taken, rules))


def create_hero(taken: Collection[str], rules: Collection[str] = tuple(RULESETS)) -> Flow[Hero]:
    """A legal hero, not yet saved. `taken` has the names in use, case-folded."""
    name = yield from enquire("What is your hero's name?", partial(name_objection, taken))
    entries = [
        entry(RULESETS[each].wording.title, RULESETS[each].wording, RULESETS[each].wording.blurb)
        for each in RULESETS
        if each in rules
    ]
    wording = entries[0].value if len(entries) == 1 else (yield from choose("By which rules?", entries))
    hero: Hero = yield from wording.create(name)
    yield from sheet(hero)
    yield from choose("Is this your hero? Go back to change anything.", [entry(f"Yes, keep {name}")])
    return hero


def name_objection(taken: Collection[str], name: str) -> str | None:
    if not name:
        return "A hero needs a name."
    return name_taken(name) if name.casefold() in taken else too_long(name)


def saved(hall: Hall, hero: Hero) -> Record:
    """The saved hero of this name. One is saved now, if there is none."""
    return hall.named(hero.name) or hall.enrol(hero)


def admit(hall: Hall, data: bytes, filename: str, rename: str | None = None) -> Record:
    """As `Hall.admit`, for a file that may be anything at all."""
    try:
        return hall.admit(data, filename, rename)
    except Unreadable as error:
        raise NotAHero(filename, error) from None


def pick_for(hall: Hall, rules: Collection[str], adventure: str) -> Flow[Hero]:
    """Where there is no hall to go back to."""
    hero = yield from retraceable(partial(pick_hero, hall, rules, adventure), leave=False)
    assert hero is not None
    return hero
