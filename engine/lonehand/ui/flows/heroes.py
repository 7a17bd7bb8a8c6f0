"""Picking a hero: a saved one, a ready-made one, or a new one."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from lonehand.career.admission import may_play
from lonehand.career.hall import Hall
from lonehand.career.names import folded
from lonehand.display.lines import line
from lonehand.display.menus import entry
from lonehand.display.prompts import Flow, choose, enquire, retraceable
from lonehand.display.visible import is_visible
from lonehand.reader.adventure.story import Heading
from lonehand.reader.content import default_heroes
from lonehand.rules.hero import Hero
from lonehand.rulesets.registry import RULESETS, tabletop
from lonehand.rulesets.talents import TagCounts, too_long
from lonehand.saves.errors import NameTaken
from lonehand.saves.record import Record
from lonehand.story.story import Story
from lonehand.ui.flows.tags import installed_tag_counts
from lonehand.ui.words.errors import BLANK_NAME, name_taken, notices
from lonehand.ui.words.heroes import changed_elsewhere, summary
from lonehand.ui.words.sheet import sheet

Counting = Callable[[str], TagCounts]
"""It is given the name of a ruleset."""

Adventures = Collection[Story | Heading]

IRON = "no undo, for good"
RENAME = "Type another name for this one."


class Created(NamedTuple):
    """A hero whom the player has just made, and who is not yet saved."""

    hero: Hero


def visitors_rules(adventures: Adventures) -> list[str]:
    """Those by which a new hero would have somewhere to go."""
    return [name for name in tabletop() if any(each.visitors and name in each.rules for each in adventures)]


def pick_hero(
    hall: Hall, adventures: Adventures, story: Story | None = None, counts: Counting = installed_tag_counts
) -> Flow[Record | Created | None]:
    """A ready-made hero's record has no key.

    For one `story`, only those who may play it are offered. In the hall any saved hero is, and going back
    gives None.
    """
    taken, rules = names_taken(hall), visitors_rules(adventures)
    records = [record for record in hall.heroes() if not record.hero.is_reader]
    yield from notices(hall.notices())
    records.sort(key=lambda record: not (story and record.under_way and record.under_way.id == story.id))
    entries = [
        entry(record.hero.name, record, summary(record))
        for record in records
        if story is None or may_play(story, record)
    ]
    own = [hero for each in adventures if each.has_rules for hero in each.heroes]
    ready = {hero: None for each in adventures if not each.heroes for hero in default_heroes(each)}
    saved = {(folded(record.hero.name), record.hero.home) for record in records}
    for hero in [*own, *sorted(ready, key=lambda hero: tabletop().index(hero.rules))]:
        hint = f"{RULESETS[hero.rules].wording.title}. {hero.summary}"
        if folded(hero.name) not in taken:
            entries.append(entry(hero.name, Record(hero, ""), hint))
        elif hero.home and (folded(hero.name), hero.home) not in saved:
            entries.append(entry(f"{hero.name}, under another name", Created(hero), hint))
    entries += [entry("Create a hero")] if rules else []

    # Going back plays this again, so it must not read the hall, which may have changed.
    def ask() -> Flow[Record | Created]:
        picked: Record | Created | None = yield from choose("Who will you be?", entries)
        if isinstance(picked, Created):
            name = yield from enquire(
                f"{name_taken(picked.hero.name)} {RENAME}", partial(name_objection, taken)
            )
            return Created(replace(picked.hero, name=name))
        return picked or Created((yield from create_hero(taken, rules, counts)))

    only: object = entries[0].value if story and len(entries) == 1 else None
    return only if isinstance(only, Record) else (yield from retraceable(ask, leave=story is None))


def pick_for(hall: Hall, story: Story) -> Flow[Hero]:
    """Where there is no hall to go back to. It saves nothing."""
    while True:
        picked = yield from pick_hero(hall, [story], story)
        if isinstance(picked, Created):
            return (yield from _freely_named(hall, picked.hero))
        assert picked is not None
        now = hall.current(picked)
        if now == picked:
            return picked.hero
        yield line("notice", changed_elsewhere(picked, now))


def create_hero(
    taken: Collection[str], rules: Collection[str] = tabletop(), counts: Counting = installed_tag_counts
) -> Flow[Hero]:
    """A legal hero, not yet saved. `taken` is as from `names_taken`."""
    name = yield from enquire("What is your hero's name?", partial(name_objection, taken))
    entries = [
        entry(RULESETS[each].wording.title, each, RULESETS[each].wording.blurb)
        for each in RULESETS
        if each in rules
    ]
    picked = entries[0].value if len(entries) == 1 else (yield from choose("By which rules?", entries))
    hero: Hero = yield from RULESETS[picked].wording.create(name, counts(picked))
    yield from sheet(hero)
    entries = [entry(f"Yes, keep {name}", False), entry(f"Make {name} iron", True, IRON)]
    return replace(hero, iron=(yield from choose("Is this your hero? Go back to change anything.", entries)))


def enrol(hall: Hall, hero: Hero) -> Flow[Record]:
    """Save a hero whom the player has made, under another name if theirs has just been taken."""
    while True:
        hero = yield from _freely_named(hall, hero)
        try:
            return hall.enrol(hero)
        except NameTaken:
            continue


def _freely_named(hall: Hall, hero: Hero) -> Flow[Hero]:
    while folded(hero.name) in (taken := names_taken(hall)):
        question = f"A hero called {hero.name} has just been saved in another window. Name this one afresh."
        hero = replace(hero, name=(yield from enquire(question, partial(name_objection, taken))))
    return hero


def names_taken(hall: Hall, but: Record | None = None) -> set[str]:
    return {folded(record.hero.name) for record in hall.heroes() if but is None or record.key != but.key}


def ask_name(hall: Hall, question: str, but: Record | None = None) -> Flow[str | None]:
    """One that no living hero has, `but` for this one. None if the player goes back."""
    return retraceable(partial(enquire, question, partial(name_objection, names_taken(hall, but))))


def name_objection(taken: Collection[str], name: str) -> str | None:
    if not is_visible(name):
        return BLANK_NAME
    return name_taken(name) if folded(name) in taken else too_long(name)


def saved(hall: Hall, hero: Hero) -> Record:
    """The saved hero of this name. One is saved now, if there is none."""
    return hall.holder(hero.name) or hall.enrol(hero)
