"""A shop's menu, in which no number changes its meaning while the hero stays.

A digit picks at once and an iron hero cannot undo, so a number that is pressed twice must never make a
different trade. A row that is locked or withdrawn keeps its number, and a new row goes at the end.
"""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from lonehand.display.menus import Entry
from lonehand.play.run import Run
from lonehand.story.points import Point
from lonehand.story.steps import Choices

WITHDRAWN = "It is no longer on offer."


class Visit(NamedTuple):
    point: Point
    rows: dict[int, Entry]
    """By step, in the order first shown."""


_visits: WeakKeyDictionary[Run, Visit] = WeakKeyDictionary()
"""Each run's latest. It is only what has been shown, so no rule reads it and no save keeps it."""


def in_shop(run: Run) -> bool:
    point, steps = run.position.point, run.story.steps
    way = steps[point.step].way
    return point.stage == "way" and isinstance(way, Choices) and any(steps[n].ware for n in way.options[:1])


def steady_rows(run: Run, entries: list[Entry]) -> list[Entry]:
    """The shop's entries as they are now, in the rows that they have had during this visit."""
    earlier = {step: each._replace(locked=WITHDRAWN) for step, each in _shown(run).items()}
    rows = earlier | {each.value.step: each for each in entries}
    _visits[run] = Visit(run.position.point, rows)
    return [each if each.locked is None else _locked(each) for each in rows.values()]


def _locked(row: Entry) -> Entry:
    """It keeps its figures, so that the player can tell what to save up for."""
    hint = "; ".join(filter(None, (row.hint, f"locked: {row.locked}")))
    return row._replace(keeps_number=True, hint=hint, chance=None)


def _shown(run: Run) -> dict[int, Entry]:
    """A visit lasts while each decision is made in the shop, or is what to leave from a full pack."""
    visit, point = _visits.get(run), run.position.point
    if visit is None or visit.point != point or not run.marks:
        return {}
    before = run.marks[-1].position.point
    return visit.rows if before == point or before.stage == "pack" else {}
