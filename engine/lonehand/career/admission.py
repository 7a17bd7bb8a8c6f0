"""Who may play an adventure."""

from collections.abc import Iterable

from lonehand.career.chronicles import met_by, own_id
from lonehand.reader.adventure.story import Heading
from lonehand.rules.hero import Hero
from lonehand.saves.errors import NoVisitors, WrongRules
from lonehand.saves.record import Known, Record
from lonehand.story.story import Story


def objection(
    adventure: Story | Heading, hero: Hero, met: Iterable[Known] = ()
) -> WrongRules | NoVisitors | None:
    """A hero is no visitor who is its own, has been in it before, or comes from the one that it follows."""
    if hero.rules not in adventure.rules:
        return WrongRules(hero.rules, adventure.rules)
    near = {adventure.id, adventure.follows}
    known = any(own_id(each.id) in near or each.title == adventure.title for each in met)
    if adventure.visitors or known or hero.home in near:
        return None
    return NoVisitors(hero.name, tuple(each.name for each in adventure.heroes))


def may_play(adventure: Story | Heading, record: Record) -> bool:
    return objection(adventure, record.hero, met_by(record)) is None


def admit(story: Story, record: Record) -> None:
    """Raises `WrongRules` or `NoVisitors`."""
    if refusal := objection(story, record.hero, met_by(record)):
        raise refusal
