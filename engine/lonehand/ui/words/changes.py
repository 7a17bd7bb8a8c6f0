"""The words for what an author's edit has done to a run."""

from lonehand.display.lines import listed
from lonehand.saves.changes import Change


def changed(change: Change) -> str:
    return f"The adventure has changed, so these have started afresh: {listed(change.names)}."
