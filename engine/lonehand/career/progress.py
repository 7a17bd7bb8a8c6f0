"""Which of two versions of a hero is further on. Clocks are not asked, since two devices' may disagree."""

from dataclasses import replace
from typing import Literal

from lonehand.saves.record import Save

Progress = Literal["ahead", "behind", "same", "apart"]


def compare(arriving: Save, here: Save) -> Progress:
    """Each has its journal in `latest`, as `Hall.whole` gives it."""
    if _leads_to(here, arriving):
        return "ahead"
    if _leads_to(arriving, here):
        return "behind"
    alike = replace(arriving.record.hero, name=here.record.hero.name) == here.record.hero
    return "same" if alike and (arriving.latest, arriving.run) == (here.latest, here.run) else "apart"


def _leads_to(earlier: Save, later: Save) -> bool:
    """A longer journal is not enough: undo shortens the newer one, and so does a lost line."""
    return (
        earlier.record.hero.rules == later.record.hero.rules
        and earlier.record.revision <= later.record.revision
        and earlier.record.survived <= later.record.survived
        and earlier.kept + len(earlier.latest) < later.kept + len(later.latest)
        and later.latest[: len(earlier.latest)] == earlier.latest
    )
