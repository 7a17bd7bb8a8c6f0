"""The chance of winning a fight, worked out round by round from the rules as written, without the engine.

The hero is typical, has no Trait or training, saves no successes, and attacks the first foe still standing.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from math import comb
from typing import NamedTuple

LAST_ROUND = 8
"""No event here tells later rounds apart."""


class Foe(NamedTuple):
    health: int
    might: int
    """Force or Strength."""
    speed: int
    """Finesse or Agility."""
    armour: int = 0


class State(NamedTuple):
    hero: int
    foes: tuple
    allies: tuple
    """The might of each."""
    end: str = ""


@dataclass
class Fight:
    rules: str
    health: int
    foes: tuple
    allies: tuple = ()
    armour: int = 0
    bonus: object = lambda state, round: 0
    difficulty: object = lambda state, round: 0
    evading: int = 0
    """The Difficulty on it."""
    events: object = lambda state, round: [(state, 1)]

    def chance(self):
        states, won = {State(self.health, tuple(foe.health for foe in self.foes), self.allies): 1.0}, 0.0
        play, round = cache(self.round), 1
        while sum(states.values()) > 1e-10:
            states = spread(states, lambda state, now=round: play(state, min(now, LAST_ROUND)).items())
            won += sum(chance for state, chance in states.items() if state.end == "won")
            states, round = {state: chance for state, chance in states.items() if not state.end}, round + 1
        return won

    def round(self, start, round):
        typical = 3 if self.rules == "pool" else 8
        order = sorted(enumerate(self.foes), key=lambda pair: -pair[1].speed)
        states = {start: 1.0}
        for index, foe in order:
            if foe.speed > typical:
                states = spread(states, lambda state, index=index: self.strike(state, index, state))
        states = spread(states, lambda state: self.hero_side(state, round))
        for index, foe in order:
            if foe.speed < typical or (foe.speed == typical and self.rules == "2d6"):
                states = spread(states, lambda state, index=index: self.strike(state, index, state))
        return spread(spread(spread(states, judged), lambda state: self.events(state, round)), judged)

    def hero_side(self, before, round):
        states = dict(self.attack(before, None, round))
        for might in before.allies:
            states = spread(states, lambda state, might=might: self.attack(state, might, round))
        for index, foe in enumerate(self.foes):
            if self.rules == "pool" and foe.speed == 3:
                states = spread(states, lambda state, index=index: self.strike(state, index, before))
        return states.items()

    def attack(self, state, ally, round):
        if not any(state.foes):
            return [(state, 1)]
        foe = next(foe for foe, left in zip(self.foes, state.foes, strict=True) if left)
        edge = 0 if ally else self.bonus(state, round) - self.difficulty(state, round)
        if self.rules == "pool":
            wounds = 0 if ally else wounded(self.health - state.hero)
            hits = successes(ally or 3, max(2, 2 * foe.speed + foe.armour - edge) + wounds)
        else:
            power = (ally or 8) // 3
            hit = under((ally or 8) - (foe.speed + 1 - 8) - foe.armour + edge)
            hits = [(0, 1 - hit), (power, hit - 1 / 36), (2 * power, 1 / 36)]
        return spread({state: 1}, lambda state: [(harmed(state, n), chance) for n, chance in hits]).items()

    def strike(self, state, index, as_of):
        foe, left = self.foes[index], as_of.foes[index]
        if not left:
            return [(state, 1)]
        if self.rules == "pool":
            hits = successes(foe.might, 6 + self.armour + wounded(foe.health - left))
        else:
            evade = under(8 - (foe.speed + 3 - 8) - self.evading + self.armour)
            hits = [(0, evade), (foe.might // 3, 35 / 36 - evade), (foe.might // 3 + 1, 1 / 36)]
        return [(hurt(state, amount), chance) for amount, chance in hits]


def spread(states, step):
    found = defaultdict(float)
    for state, chance in states.items():
        for after, share in [(state, 1)] if state.end else step(state):
            found[after] += chance * share
    return found


def judged(state):
    return [(state if any(state.foes) else state._replace(end="won"), 1)]


def hurt(state, amount):
    return state._replace(hero=state.hero - amount) if amount < state.hero else state._replace(end="lost")


def harmed(state, amount):
    first, foes = next(index for index, left in enumerate(state.foes) if left), list(state.foes)
    foes[first] = max(0, foes[first] - amount)
    return state._replace(foes=tuple(foes))


def wounded(damage):
    """With a Fortitude of 3."""
    return 1 + max(0, damage - 3) if damage else 0


def successes(dice, target):
    hit = max(0, 10 - target) / 10
    return [(n, comb(dice, n) * hit**n * (1 - hit) ** (dice - n)) for n in range(dice + 1)]


def under(goal):
    return sum(a + b <= min(11, max(2, goal)) for a in range(1, 7) for b in range(1, 7)) / 36
