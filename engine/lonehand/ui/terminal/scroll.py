"""The story as rows: those still to be printed, those on the screen, and where a page may end."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from lonehand.display.lines import Kind, Line, set_apart
from lonehand.ui.terminal.typeset import Row, struck, typeset

MOST_READ_BACK = 2000
"""Lines."""
RESULTS = ("sum", "event", "harm", "boon")
HEADS = ("banner", "title", "heading", "answer")


class Bond(IntEnum):
    """How firmly a row holds to the one above it. A page ends at the weakest bond that it can."""

    NONE = 0
    SEQUEL = 1
    """The story that follows from a roll."""
    RESULT = 2
    """A roll's sum and harm, or what a heading stands over."""
    WRAPPED = 3


class Strip(NamedTuple):
    row: Row
    source: int
    """The index of its line."""
    bond: Bond


class Scroll:
    """It only keeps count. Whoever takes rows from it prints them."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.pages: list[int | None] = []
        """For each line, the number of its page, if it is of the story under way."""
        self.undone: set[int] = set()
        self.waiting: list[Strip] = []
        self.shown: list[Strip] = []
        """The rows just above the cursor that are known to be still on the screen."""
        self.fresh = 0
        """How many of the last `shown` the player may not have read."""

    def add(self, lines: Iterable[Line], page: int | None, width: int) -> None:
        start = len(self.lines)
        self.lines += lines
        self.pages += [page] * (len(self.lines) - start)
        self.waiting += self._strips(start, len(self.lines), width)

    def close_story(self) -> None:
        """No later undo can strike what is here, though its pages may have the same numbers."""
        self.pages = [None] * len(self.lines)

    def fits(self, room: int) -> bool:
        return self.fresh + len(self.waiting) - self._known() <= room

    def take(self, room: int | None = None) -> list[Row]:
        """The next page, for a screen with so many rows. Without `room`, all that waits."""
        count, known = len(self.waiting), self._known()
        if room is not None and not self.fits(room):
            first = 0 if self.fresh else known + 1
            ends = range(first, min(count - 1, known + room - self.fresh) + 1)
            count = min(reversed(ends), key=lambda end: self.waiting[end].bond, default=first)
        taken, self.waiting = self.waiting[:count], self.waiting[count:]
        self.shown += taken
        self.fresh += max(0, len(taken) - known)
        return [strip.row for strip in taken]

    def squeeze(self, room: int) -> None:
        """Only so many rows are left on the screen above the live ones."""
        del self.shown[: max(0, len(self.shown) - room)]
        self.fresh = min(self.fresh, len(self.shown))

    def skip(self, keep: int = 0) -> None:
        """Drop the rows that wait, but for the last `keep`."""
        if len(self.waiting) > keep:
            self.waiting = self.waiting[len(self.waiting) - keep :]

    def strike(self, pages: range, width: int) -> tuple[int, list[Row]]:
        """Mark these pages as undone. It gives how many rows to erase, and the rows to print instead."""
        new = {index for index, page in enumerate(self.pages) if page is not None and page in pages}
        new -= self.undone
        self.undone |= new
        start = next((index for index, strip in enumerate(self.shown) if strip.source in new), None)
        if start is None:
            return 0, []
        old = self.shown[start:]
        sources = dict.fromkeys(strip.source for strip in old)
        self.shown[start:] = [strip for index in sources for strip in self._strips(index, index + 1, width)]
        return len(old), [strip.row for strip in self.shown[start:]]

    def rewind(self, width: int) -> list[Row]:
        """For a window of a new size: what may be unread waits again. It gives the rows to erase."""
        unread = self.shown[len(self.shown) - self.fresh :]
        if again := unread + self.waiting:
            self.waiting = list(self._strips(again[0].source, again[-1].source + 1, width))
            if again[0].row and not self.waiting[0].row:
                # The blank row above it was not counted as unread, so it is still there.
                del self.waiting[0]
        self.squeeze(0)
        return [strip.row for strip in unread]

    def past(self, width: int) -> list[Row]:
        """What has been printed, to read back."""
        stop = len(self.lines)
        if self.waiting:
            stop = self.waiting[0].source + (self.waiting[0].bond == Bond.WRAPPED)
        return [strip.row for strip in self._strips(max(0, stop - MOST_READ_BACK), stop, width)]

    def _known(self) -> int:
        """The rows at the head of a page that are no news: blank ones, and the player's own answer."""
        if self.fresh:
            return 0
        news = (
            index
            for index, strip in enumerate(self.waiting)
            if strip.row and self.lines[strip.source].kind != "answer"
        )
        return next(news, len(self.waiting))

    def _strips(self, start: int, stop: int, width: int) -> Iterator[Strip]:
        rolled = False
        for index in range(start, stop):
            each = self.lines[index]
            above = self.lines[index - 1].kind if index else None
            rows = struck(each, width) if index in self.undone else typeset(each, width)
            if set_apart(above, each.kind):
                rows.insert(0, [])
            bond = _bond(above, each.kind, rolled)
            yield from (
                Strip(row, index, Bond.WRAPPED if number else bond) for number, row in enumerate(rows)
            )
            rolled = each.kind == "roll" or (rolled and each.kind in (*RESULTS, "tip"))


def _bond(above: Kind | None, below: Kind, rolled: bool) -> Bond:
    if above in HEADS or (rolled and below in RESULTS):
        return Bond.RESULT
    return Bond.SEQUEL if below == "ending" or (rolled and below not in ("roll", "answer")) else Bond.NONE
