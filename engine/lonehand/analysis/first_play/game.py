"""One game of first play. It is a single loop, since ten thousand games go through it."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Hashable
from functools import cache, partial
from itertools import accumulate
from typing import Literal, NamedTuple

from lonehand.analysis.first_play.fights import Tactic, Tactics
from lonehand.analysis.first_play.marks import Marks
from lonehand.analysis.first_play.menus import Leanings, MenuPlan
from lonehand.analysis.first_play.patience import BEFORE_DOUBT, MOST_IDLE, SHORTEST_STRETCH, Patience
from lonehand.analysis.first_play.player import Player
from lonehand.analysis.first_play.temper import Mood, decide
from lonehand.analysis.rolls import ASIDE, USUAL, RollGraph, RollState
from lonehand.analysis.sampling import KnownTraps
from lonehand.play.compiled import trigger_of
from lonehand.play.compiler import Function
from lonehand.play.engine import Engine, forced
from lonehand.play.moments import Ending, Fault
from lonehand.play.run import MOST_CHANCES
from lonehand.play.stepper import Stand, Stepper, Watcher
from lonehand.rules.condition import Condition
from lonehand.rules.procedure import Outcome, Procedure
from lonehand.story.points import scene_at, start_of
from lonehand.story.steps import children

LONG_WAY = 50
"""Moves with nothing to wait for, after which it is asked whether they ever end."""
MOST_RIGGED = 200
"""Choices with nothing new, or chances in a row, in a game whose luck is fixed."""
WINS = (Outcome.SUCCESS, Outcome.GREAT)
PAUSES = (Outcome.ACTION, Outcome.EVENTS)

Tries = Counter[tuple[int, Outcome | Literal["begun", "left"]]]
"""By a challenge's step: how often it was begun, came to each outcome, and was left alive with no outcome."""


class PlayedGame(NamedTuple):
    end: Ending | Literal["stuck", "unfinished"]
    """Stuck is at a fault or in a trap. Unfinished has gone on for too long with nothing new."""
    scene: str
    """The last before the ending."""
    blame: int | None
    """The challenge that was under way or had just gone badly."""
    slots: int
    damage: int
    seen: int
    choices: int
    rolls: int


class RuleNote(NamedTuple):
    exits: dict[Outcome, int]
    """The index of each outcome's option."""
    challenge: int | None
    """Its step, unless this is an effect."""
    mark: int
    """0 unless a challenge begins here."""


class Table:
    """What all of one hero's games share."""

    def __init__(self, engine: Engine, marks: Marks, watcher: Watcher) -> None:
        self.engine, self.marks, self.opening = engine, marks, engine.opening()
        self.stepper = Stepper(engine, marks.earned, watcher)
        self.leanings, self.traps = Leanings(self.stepper), KnownTraps(self.stepper)
        self.tactics = Tactics(self.leanings)
        self.numbers = [field for field in engine.layout.fields.values() if field.ones > 1]
        self.graphs: dict[tuple[Procedure, bool], RollGraph] = {}
        self.chosen: dict[Hashable, Tactic] = {}
        self.plans = 0
        self.alike: dict[MenuPlan, MenuPlan] = {}
        """Most plans are equal to others. Sharing them keeps the games within the processor's cache."""
        self.action_reads = cache(lambda stand: self.tactics.reads(stand.point._replace(stage="actions")))

    def __len__(self) -> int:
        """How much it has learnt."""
        return self.plans + len(self.chosen) + len(self.traps.known) + sum(map(len, self.graphs.values()))

    def graph(self, procedure: Procedure, flees: bool) -> RollGraph:
        policy = partial(decide, most=self.engine.referee.max_health, flees=flees)
        graph = self.graphs[procedure, flees] = RollGraph(procedure, policy)
        return graph

    def tactic(self, stand: Stand, graph: RollGraph, now: RollState, slots: int, flees: bool) -> Tactic:
        key = stand, now, slots & self.action_reads(stand)
        if key not in self.chosen:
            self.chosen[key] = self.tactics.choose(stand, graph.procedure, now, slots, flees)
        return self.chosen[key]

    def is_endless(self, take: Function, slots: int, condition: Condition) -> bool:
        return isinstance(self.stepper.follow(take, slots, condition).at, Fault)

    def outcome_of_roll(self, stand: Stand, outcome: Outcome) -> Function | None:
        """The way on from it, where the stand is at the dice of a `roll`."""
        story, (number, _, _, frames) = self.engine.story, stand.point
        if story.steps[number].key != "roll":
            return None
        success, failure = children(story.steps[number].way)
        return self.stepper.entry(start_of(story, success if outcome in WINS else failure, frames))

    def rule_note(self, stand: Stand) -> RuleNote:
        indexes, (step, stage, _, _) = stand.compiled.indexes, stand.point
        exits = {
            outcome: indexes[trigger_of(outcome)] for outcome in Outcome if trigger_of(outcome) in indexes
        }
        mark = self.marks.of(("challenge", step)) if stage == "way" else 0
        return RuleNote(exits, None if stage == "effect" else step, mark)


def play(table: Table, random: Callable[[], float], tries: Tries, luck: Outcome | None = None) -> PlayedGame:
    """With `luck`, every challenge and `roll` has that outcome, and the player is soon tired."""
    where, slots, condition, _, _ = table.opening
    player, patience, graphs = (
        Player(random, len(table.engine.story.steps)),
        Patience(table.numbers, slots),
        table.graphs,
    )
    take, seen, known, choose = table.stepper.entry(where), 1 << where.step, 0, player.choose
    choices = rolls = idle = mood = moves = unasked = effects = 0
    desperate, most_idle, most_unasked = int(Mood.DESPERATE), MOST_IDLE, MOST_CHANCES
    if luck:
        most_idle = most_unasked = MOST_RIGGED
    blame = action = None
    unsettled = None  # A fight that has paused for the story, and has had no outcome since.
    end: Ending | Literal["stuck", "unfinished"] = "stuck"
    while True:
        move, slots, condition, marks = take(slots, condition)
        seen |= marks
        where = move.source or where
        if take := move.onward:
            if (moves := moves + 1) == LONG_WAY and table.is_endless(take, slots, condition):
                break
            continue
        moves = 0
        if (stand := move.waits) is None or unasked >= most_unasked:
            break
        if (kind := stand.kind) == "choose":
            if action is not None:
                take, action = stand.takes[action], None
                continue
            if (menu := stand.note) is None:
                menu = stand.note = table.leanings.plans_for(stand)
            if not menu.aside:
                if unsettled is not None:
                    tries[unsettled, "left"] += 1
                blame = unsettled = None
                if seen != known:
                    known = seen
                    idle = mood = patience.stretches = 0
                elif (idle := idle + 1) >= SHORTEST_STRETCH and idle >= SHORTEST_STRETCH + player.tried:
                    patience.wear(slots, idle)
                    idle, mood = 0, min(patience.stretches, desperate)
                    if patience.stretches % BEFORE_DOUBT == 0 and table.traps.hold((stand, slots, condition)):
                        break
                    if patience.idle > most_idle:
                        end = "unfinished"
                        break
            plans = menu.by_mood[mood]
            if (plan := plans.get(key := menu.key(slots, condition))) is None:
                plan = table.leanings.plan(stand, slots, condition, Mood(mood))
                plan = plans[key] = table.alike.setdefault(plan, plan)
                table.plans += 1
            take, choices, unasked = stand.takes[choose(stand, plan, seen, condition[0])], choices + 1, 0
            if menu.typed:
                number, new = (
                    (plan.typed, False) if plan.typed is not None else player.guess(stand, menu.typed[1])
                )
                slots, idle = table.engine.layout.fields[menu.typed[0]].put(slots, number), 0 if new else idle
        elif kind == "rule":
            if (note := stand.note) is None:
                note = stand.note = table.rule_note(stand)
            exits, challenge, mark = note
            if mark:
                seen, unasked = seen | mark, unasked + 1
                tries[challenge, "begun"] += 1
                if not condition.paused:
                    if unsettled is not None:
                        tries[unsettled, "left"] += 1
                    blame, unsettled, player.actions = challenge, None, []
            procedure, flees = stand.compiled.call.brink(slots, condition)[1], mood < desperate
            if luck and mark and luck in exits:
                take, condition = stand.takes[exits[luck]], forced(procedure, luck, condition)[1]
                continue
            graph = graphs.get((procedure, flees))
            if graph is None:
                graph = table.graph(procedure, flees)
            now = graph.first.get(condition) or graph.begin(condition)
            while (outcome := now.outcome) is None and (
                unasked := 0 if now.asked else unasked + 1
            ) < MOST_CHANCES:
                if (bounds := now.bounds) is not None:
                    index = bisect(bounds, random())
                    rolls += 1
                else:
                    action = player.act(table.tactic(stand, graph, now, slots, flees), seen)
                    index = USUAL if action is None else ASIDE
                now = now.after[index] or graph.follow(now, index)
            if outcome is None:
                break
            take, condition, effects = stand.takes[exits[outcome]], now.state[1], effects + 1
            # A loop of effects has no roll in it to count, so every tenth rule counts as one.
            unasked = 0 if now.asked else unasked + (effects % 10 == 0)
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
        elif kind == "weighted":
            if luck and (outcome_of_roll := table.outcome_of_roll(stand, luck)):
                take, unasked = outcome_of_roll, unasked + 1
                continue
            bounds = list(accumulate(stand.compiled.weights(slots, condition)))
            take, unasked = stand.takes[bisect(bounds, random() * bounds[-1])], unasked + 1
        else:
            end = stand.ending(slots, condition)
            break
    if not isinstance(end, Ending):
        where = move.point
    elif unsettled is not None and end.kind != "death":
        tries[unsettled, "left"] += 1
    scene = scene_at(table.engine.story, where.step, where.frames)
    return PlayedGame(end, scene, blame, slots, condition.damage, seen, choices, rolls)
