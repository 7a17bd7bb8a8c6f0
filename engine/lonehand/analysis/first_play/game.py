"""One game of first play. It is a single loop, since ten thousand games go through it."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple

from lonehand.analysis.first_play.beats import ASIDE, USUAL
from lonehand.analysis.first_play.graph import Fall, Graph, Luck, Move, Node, Rules
from lonehand.analysis.first_play.menus import Plan
from lonehand.analysis.first_play.patience import Patience
from lonehand.analysis.first_play.player import Player
from lonehand.play.moments import Ending, Fault
from lonehand.rules.procedure import Outcome
from lonehand.story.points import scene_at

SHORTEST_STRETCH = 20
"""Choices with nothing new. Each different choice ever taken adds one, since it takes longer to look round a
larger story."""
MOST_UNASKED = 10_000
"""Moves and rolls with no menu between, after which the story is taken to be going round for ever."""
WINS = (Outcome.SUCCESS, Outcome.GREAT)
PAUSES = (Outcome.ACTION, Outcome.EVENTS)

Tries = Counter[tuple[int, Outcome | Literal["begun", "left"]]]
"""By a challenge's step: how often it was begun, came to each outcome, and was left alive with no outcome."""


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
    player, patience = Player(random), Patience(states, state)
    node, seen, known = start, 1 << start.point.step, 0
    choices = rolls = idle = unasked = 0
    scene = blame = action = ending = None
    unsettled = None  # A fight that has paused for the story, and has had no outcome since.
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
                if unsettled is not None:
                    tries[unsettled, "left"] += 1
                blame, unsettled, unasked = None, None, 0
                if seen != known:
                    known, idle, patience.mood = seen, 0, 0
                    if state & mood_mask:
                        state = states.with_mood(state, 0)
                        continue
                elif (idle := idle + 1) >= SHORTEST_STRETCH + len(player.taken):
                    if not patience.wear(state):
                        break
                    idle, state = 0, states.with_mood(state, patience.mood)
                    continue
                player.arrive(node, entry, state & damage_mask)
            node = player.choose(node, entry, seen)
            choices += 1
        elif type(entry) is Rules:
            beats, exits, challenge, mark = entry
            if mark and challenge is not None:
                seen |= mark
                tries[challenge, "begun"] += 1
                if not state & states.paused:
                    if unsettled is not None:
                        tries[unsettled, "left"] += 1
                    blame, unsettled, player.actions = challenge, None, []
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
                    action = player.act(tactic, seen)
                    index = ASIDE if action else USUAL
                beat = beat.after[index] or beats.follow(beat, index)
            if outcome is None:
                break
            state, node = state & beats.keep | beat.bits, exits[outcome]
            if outcome in PAUSES:
                unsettled = challenge
            elif challenge is None:
                if outcome is Outcome.BEATEN:
                    unsettled = None
            else:
                tries[challenge, outcome] += 1
                if challenge == unsettled:
                    unsettled = None
                if challenge == blame and outcome in WINS:
                    blame = None
        elif type(entry) is Luck:
            node = entry.nodes[bisect(entry.bounds, random())]
        elif type(entry) is Fall:
            node, scene = entry
        else:
            ending = entry if type(entry) is Ending else None
            break
    if unsettled is not None and ending and ending.kind != "death":
        tries[unsettled, "left"] += 1
    scene = scene or scene_at(graph.story, node.point.step, node.point.frames)
    return Game(ending, scene, blame, state, seen, choices, rolls)
