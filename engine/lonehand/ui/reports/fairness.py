"""Advice on whether a game of dice is fair, by how first play fares."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from lonehand.display.lines import listed

LEAST_WIN, MOST_WIN, MOST_DEATH, WIDEST_GAP = 0.35, 0.8, 0.2, 0.15
LEAST_SWING = 0.35
"""Rolls decide a game where winning them all, and not losing them all, adds this to the chance of a win."""
FAIR = (
    f"Rolls decide this game. As a guide, such a game is fair if each hero wins {LEAST_WIN:.0%} to "
    f"{MOST_WIN:.0%} of first plays and dies in at most {MOST_DEATH:.0%}, and the rulesets' wins are within "
    f"{100 * WIDEST_GAP:.0f} points."
)


class Showing(NamedTuple):
    hero: str
    rules: str
    win: float
    death: float
    stuck: bool = False
    """Some game never ends, in first play or in blind play."""


def gap(showings: Sequence[Showing]) -> float:
    """Between the rulesets' mean wins."""
    wins = _wins(showings).values()
    return max(wins) - min(wins)


def verdict(showings: Sequence[Showing]) -> list[str]:
    """Each sentence can be read alone."""
    if misses := unfair(showings):
        return ["You may want to tune it.", *misses]
    return ["By these figures, the adventure is fair."]


def unfair(showings: Sequence[Showing]) -> list[str]:
    """A sentence for each way in which the adventure is not fair."""
    heroes = defaultdict(list)
    for hero, _, win, death, stuck in showings:
        if stuck:
            heroes["Some games never end"].append(hero)
        if win < LEAST_WIN:
            heroes[f"First play wins under {LEAST_WIN:.0%}"].append(hero)
        if win > MOST_WIN:
            heroes[f"First play wins over {MOST_WIN:.0%}"].append(hero)
        if death > MOST_DEATH:
            heroes[f"First play dies over {MOST_DEATH:.0%} of the time"].append(hero)
    said = [f"{miss} for {listed(names)}." for miss, names in heroes.items()]
    if gap(showings) > WIDEST_GAP:
        wins = listed(f"~{win:.0%} in {rules}" for rules, win in _wins(showings).items())
        said.append(f"The rulesets are ~{100 * gap(showings):.0f} points apart: first play wins {wins}.")
    return said


def _wins(showings: Sequence[Showing]) -> dict[str, float]:
    rulesets = dict.fromkeys(each.rules for each in showings)
    return {rules: mean(each.win for each in showings if each.rules == rules) for rules in rulesets}
