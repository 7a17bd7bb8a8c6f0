"""The rows of the story's menus, in which no number changes its meaning.

A digit picks at once and an iron hero cannot undo, so a number that is pressed again must not do something
else. A row that is locked or withdrawn keeps its number, and a new row takes the next.
"""

from lonehand.display.menus import Entry, Offer
from lonehand.play.moments import Menu
from lonehand.play.run import Run
from lonehand.story.steps import Choices

WITHDRAWN = "It is no longer on offer."
LAST_DIGIT = 9


class Rows:
    """It holds only what has been shown, so no rule reads it and no save keeps it."""

    def __init__(self, *, shops_only: bool = False) -> None:
        """A playthrough counts the rows of any other menu afresh, so it has `shops_only`."""
        self.shops_only = shops_only
        self._menus: dict[int, list[Entry]] = {}
        """By a menu's step, the row that each number last stood for."""

    def steady(self, run: Run, offer: Offer) -> Offer:
        """A shop lists even its withdrawn rows, so that none moves, and starts afresh at each visit."""
        point, steps = run.position.point, run.story.steps
        way = steps[point.step].way
        if not isinstance(run.moment, Menu) or point.stage != "way" or not isinstance(way, Choices):
            return offer
        shop = any(steps[each].ware for each in way.options[:1])
        if self.shops_only and not shop:
            return offer
        earlier = [] if shop and not _stayed(run) else self._menus.get(point.step, [])
        rows = self._menus[point.step] = [each._replace(locked=WITHDRAWN, mark="") for each in earlier]
        seats = {each.value.step: index for index, each in enumerate(earlier)}
        listed = {each.value.step for each in offer.entries}
        vacant = [index for step, index in seats.items() if step not in listed]
        # The numbers of spent choices serve again only to spare the player a second digit.
        spent = [i for i in vacant if earlier[i].locked == WITHDRAWN and steps[earlier[i].value.step].once]
        unnumbered = []
        for place, each in enumerate(offer.entries):
            seat = seats.get(each.value.step)
            if seat is None and each.locked is not None and not shop:
                unnumbered.append((place, each))
                continue
            if seat is None:
                heirs = [index for index in vacant if earlier[index].label == each.label]
                heirs += [index for index in spent if index in vacant and len(rows) >= LAST_DIGIT]
                seat = vacant.pop(vacant.index(heirs[0])) if heirs else len(rows)
            rows[seat : seat + 1] = [each._replace(number=seat + 1)]
        gone = [] if shop else [rows[index] for index in vacant]
        shown = [_with_reason(each) for index, each in enumerate(rows) if shop or index not in vacant]
        for place, each in unnumbered:
            shown.insert(place, each)
        return Offer(tuple(shown), withdrawn=tuple(gone))


def _with_reason(row: Entry) -> Entry:
    """A locked row keeps its figures, so that the player can tell what to save up for."""
    if row.locked is None:
        return row
    return row._replace(hint="; ".join(filter(None, (row.hint, f"locked: {row.locked}"))), chance=None)


def _stayed(run: Run) -> bool:
    """The last decision was made at this menu, or was what to leave from a full pack."""
    before = run.marks[-1].position.point if run.marks else None
    return before is not None and (before == run.position.point or before.stage == "pack")
