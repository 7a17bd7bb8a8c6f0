"""The words for what an author's edit has done to a run."""

from typing import assert_never

from lonehand.display.lines import bare, emphasised, listed, opening, spoken
from lonehand.saves.changes import (
    Change,
    GivenBack,
    OfferedAfresh,
    PutAside,
    TakenFor,
    Vanished,
    VariablesReset,
)

MOST_NAMED = 12
VANISHED = {
    "item": "The adventure has changed, and no longer has what you were carrying: {}. It is kept aside.",
    "deed": "The adventure has changed, and no longer knows of what you did: {}.",
    "variable": "The adventure has changed, and no longer keeps track of these: {}.",
    "scene": "The adventure has changed, and no longer has these scenes, or what you did there: {}.",
}
TAKEN_FOR = {
    "scene": 'The adventure has changed. The scene "{new}" is taken to be "{old}", under a new name.',
    "choice": 'The adventure has changed. "{new}" is taken to be "{old}", which you have already chosen.',
}


def changed(change: Change) -> str:
    match change:
        case VariablesReset(names):
            return f"The adventure has changed, so these have started afresh: {_some(names)}."
        case Vanished(kind, names):
            return VANISHED[kind].format(_some(tuple(map(spoken, names)) if kind == "deed" else names))
        case TakenFor(kind, old, new):
            return TAKEN_FOR[kind].format(old=bare(emphasised(old)), new=bare(emphasised(new)))
        case OfferedAfresh(""):
            return "The adventure has changed, and something that has happened once may happen again."
        case OfferedAfresh(label):
            gone = bare(emphasised(label))
            return f'The adventure has changed, and "{gone}" is gone. What replaces it counts as new.'
        case PutAside(name, bound=0, keepsake=True):
            until = "there is room, or you come through the adventure"
            return f"{opening(name)}: your pack no longer holds it. It is kept aside for you until {until}."
        case PutAside(name, amount, bound, keepsake):
            limit = f"{'no more' if amount > 0 else 'no less'} than {bound:,}"
            until = "that changes, or you come through it" if keepsake else "that changes"
            rest = f"The rest ({amount:,}) is kept aside for you until {until}."
            return f"{opening(name)}: this adventure allows {limit}. {rest}"
        case GivenBack(name):
            return f"{opening(name)}: the adventure has changed, and you have back what was kept aside."
    assert_never(change)


def _some(names: tuple[str, ...]) -> str:
    more = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{more} more"] if more > 0 else names)
