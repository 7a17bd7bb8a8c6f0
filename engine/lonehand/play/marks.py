"""Where undo can go back to."""

from typing import NamedTuple

from lonehand.play.notes import Note
from lonehand.play.position import Position


class Mark(NamedTuple):
    """All that undo needs to put the run back at one decision."""

    position: Position
    rolled: int
    notes: dict[Note, int]
    """The counts then, of the notes that the decision went on to change."""
    learnt: int = 0
    """How many lessons had been."""
    joined: bool = False
    """The decision was made for the player, and is undone together with the one before."""
    closes: bool = False
    """A new chapter began after it."""
    decisions: int = 1
    """How many it stands for, where those that followed it have no marks of their own."""

    def merged(self, later: "Mark") -> "Mark":
        """It stands for the next mark too. Its `notes` are added to in place, since they may be many."""
        for note, count in later.notes.items():
            self.notes.setdefault(note, count)
        return self._replace(closes=later.closes, decisions=self.decisions + later.decisions)
