"""One game of first play. It is a single loop, since ten thousand games go through it."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from lonehand.analysis.first_play.beats import ASIDE, USUAL
from lonehand.analysis.first_play.fights import Tactic
from lonehand.analysis.first_play.graph import Fall, Graph, Luck, Move, Node, Rules
from lonehand.analysis.first_play.menus import Plan
from lonehand.analysis.first_play.patience import Patience
from lonehand.play.moments import Ending, Fault
from lonehand.rules.procedure import Outcome
from lonehand.story.points import scene_at

HURT = 2
"""A choice that hurts counts as taken so many times more."""
LAST = 1_000_000
MOST_CURES = 3
"""In one fight, so that healing for free does not make it endless."""
CURIOSITY = 1 / 3
"""The chance in each round of trying an action whose use is not plain. Each is tried once in a fight."""
MOST_UNASKED = 10_000
"""Moves and rolls with no menu between, after which the story is taken to be going round for ever."""
WINS = (Outcome.SUCCESS, Outcome.GREAT)
PAUSES = (Outcome.ACTION, Outcome.EVENTS)

Tries = Counter[tuple[int, Outcome | None]]
"""By a challenge's step: how often it was begun (None), and how often it came to each outcome."""


class Game(NamedTuple):
    ending: Ending | None
    """None if the player was trapped or lost, or met a fault."""
    scene: str
    """The last before the ending."""
    blame: int | None
    """The challenge that was under way or had just gone badly."""
    state: int
    seen: int
    choices: int
    rolls: int


def play(graph: Graph, start: Node, state: int, random: Callable[[], float], tries: Tries) -> Game:
    states, learn = graph.states, graph.learn
    damage_mask, mood_mask = states.damage, states.mood
    node, seen, known, choices, rolls, damage = start, 1 << start.point.step, 0, 0, 0, 0
    taken: dict[object, int] = {}
    urged: dict[object, int] = {}
    hurtful: set[object] = set()
    tried: list[Node] = []
    last: object = None
    scene = blame = action = ending = None
    patience = Patience(states, state)
    idle, stretch, unasked = 0, patience.stretch(0), 0
    while (unasked := unasked + 1) < MOST_UNASKED:
        entry = node.known.get(state & node.mask) or learn(node, state)
        if type(entry) is Move:
            node, keep, put, marks = entry
            state = state & keep | put
            seen |= marks
        elif type(entry) is Plan:
            if action:
                node, action = action, None
                continue
            if not entry.aside:
                blame, unasked = None, 0
                if (now := state & damage_mask) > damage:
                    taken[last] = taken.get(last, 0) + HURT
                    hurtful.add(last)
                elif now < damage:
                    urged.clear()
                elif hurtful:
                    hurtful.discard(last)
                damage = now
                if seen != known:
                    known, idle, patience.mood = seen, 0, 0
                    if state & mood_mask:
                        state ^= state & mood_mask
                        continue
                elif (idle := idle + 1) >= stretch and idle >= (stretch := patience.stretch(len(taken))):
                    if not patience.wear(state):
                        break
                    idle, state = 0, states.with_mood(state, patience.mood)
                    continue
            for pick, most, needs in entry.urges:
                if urged.get(pick[0], 0) < most and seen & needs == needs:
                    urged[pick[0]] = urged.get(pick[0], 0) + 1
                    break
            else:
                least, ties, wary = 2.0 * LAST, entry.picks, entry.wary
                for pick in entry.picks:
                    # Of the choices never taken, the way back to a known scene comes last.
                    times = taken.get(pick[0]) or (0.5 if seen & pick[1] else 0)
                    if wary and pick[0] in hurtful:
                        times += LAST
                    if times < least:
                        least, ties = times, [pick]
                    elif times == least:
                        ties.append(pick)
                pick = ties[int(random() * len(ties))]
            key, _, counts, node = pick
            taken[key] = taken.get(key, 0) + counts
            choices += 1
            if not entry.aside:
                last = key
        elif type(entry) is Rules:
            beats, exits, challenge, mark = entry
            if mark and challenge is not None:
                seen |= mark
                tries[challenge, None] += 1
                if not state & states.paused:
                    blame, tried = challenge, []
            beat = beats.first.get(state & beats.mask) or beats.begin(state & beats.mask)
            while (outcome := beat.outcome) is None and (unasked := unasked + 1) < MOST_UNASKED:
                if (bounds := beat.bounds) is not None:
                    index = bisect(bounds, random())
                    rolls += 1
                else:
                    try:
                        tactic = graph.tactics.at(node.point, beats, beat, state & beats.keep | beat.bits)
                    except Fault:
                        break
                    action = _action(tactic, tried, seen, random)
                    index = ASIDE if action else USUAL
                beat = beat.after[index] or beats.follow(beat, index)
            if outcome is None:
                break
            state, node = state & beats.keep | beat.bits, exits[outcome]
            if challenge is not None and outcome not in PAUSES:
                tries[challenge, outcome] += 1
                if challenge == blame and outcome in WINS:
                    blame = None
        elif type(entry) is Luck:
            node = entry.nodes[bisect(entry.bounds, random())]
        elif type(entry) is Fall:
            node, scene = entry
        else:
            ending = entry if type(entry) is Ending else None
            break
    scene = scene or scene_at(graph.story, node.point.step, node.point.frames)
    return Game(ending, scene, blame, state, seen, choices, rolls)


def _action(tactic: Tactic[Node], tried: list[Node], seen: int, random: Callable[[], float]) -> Node | None:
    """The story's action that the hero takes, if any. `tried` has those of this fight so far."""
    cure, best, novelties = tactic
    if cure and tried.count(cure) < MOST_CURES:
        best = cure
    elif not best and novelties:
        # One that leads back to a known scene is a way to flee.
        fresh = [node for leads, node in novelties if node not in tried and not seen & leads]
        if fresh and random() < CURIOSITY:
            best = fresh[int(random() * len(fresh))]
    if best:
        tried.append(best)
    return best
