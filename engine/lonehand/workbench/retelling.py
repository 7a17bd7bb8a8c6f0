"""What an author is shown of the present scene after an edit: its words, and none of its dice."""

from collections.abc import Iterator
from itertools import pairwise

from lonehand.display.lines import Line

LATEST = 2
"""Decisions whose words are told again, besides the one that opened the scene."""
RESULTS = ("sum", "event", "harm", "boon")


def retold(journal: list[Line], decisions: int) -> list[Line]:
    """The scene's opening and its latest words. So many `decisions` have been taken since it opened."""
    start = max((index + 1 for index, each in enumerate(journal) if each.kind == "banner"), default=0)
    answers = [index for index in range(start, len(journal)) if journal[index].kind == "answer"]
    turns = [journal[first:stop] for first, stop in pairwise([start, *answers, len(journal)])]
    opening, *later = turns[-decisions - 1 :]
    title = max((index for index, each in enumerate(opening) if each.kind == "title"), default=0)
    return [each for turn in (opening[title:], *later[-LATEST:]) for each in _without_dice(turn)]


def _without_dice(turn: list[Line]) -> Iterator[Line]:
    """Nor what came of them, nor an answer that did nothing but roll them."""
    if [each.kind for each in turn[:2]] == ["answer", "roll"]:
        turn = turn[1:]
    rolled = False
    for each in turn:
        rolled = each.kind == "roll" or (rolled and each.kind in RESULTS)
        if not rolled:
            yield each
