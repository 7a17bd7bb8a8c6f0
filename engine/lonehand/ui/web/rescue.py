"""Offering the player the unsaved heroes in whose place another tab has stored its own."""

from lonehand.career.hall import Hall
from lonehand.display.lines import line
from lonehand.display.menus import entry
from lonehand.display.prompts import Flow, choose
from lonehand.saves.storage import Memory
from lonehand.ui.flows.downloads import export_hero
from lonehand.ui.flows.host import Host
from lonehand.ui.web import words


def rescue(displaced: Memory, host: Host) -> Flow[None]:
    """Offer each of the heroes, until the player lets them go."""
    hall = Hall(displaced)
    records = hall.everyone()
    reading = all(each.hero.is_reader for each in records)
    why, onward = (
        (words.PLACE_DISPLACED, words.TO_THE_COVER) if reading else (words.DISPLACED, words.TO_THE_HALL)
    )
    yield from (line("problem", why.format(each.hero.name)) for each in records)
    entries = [entry(words.DOWNLOAD_DISPLACED.format(each.hero.name), each) for each in records]
    entries.append(entry(onward, None, words.REST_IS_LOST))
    while record := (yield from choose(words.KEEP_WHICH, entries, lasting=True)):
        yield from export_hero(hall, host, record)
    displaced.files.clear()
