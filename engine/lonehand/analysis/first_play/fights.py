"""What a first-time player does with their action, where the story offers more than the rules do."""

from functools import cache
from typing import Generic, NamedTuple

from lonehand.analysis.first_play.beats import USUAL, Beat, Beats, is_badly_hurt, is_nearly_dead
from lonehand.analysis.first_play.menus import Leanings, Node
from lonehand.play.moments import Brink, Choice, Draw, Ending, Fault, Menu, Question
from lonehand.play.position import Position
from lonehand.rules.chances import by_default, float_results
from lonehand.rules.condition import Paused
from lonehand.rules.events import Event, FoeHit, Healed, Wounded
from lonehand.rules.fight import FightProcedure
from lonehand.rules.procedure import BreakOff, Decision, Option, Outcome, Procedure, State
from lonehand.story.points import Point, paused_fight

DEEPEST = 3
"""Rolls and menus within an action that the player thinks through."""
MOST_HOPS = 200


class Prospect(NamedTuple):
    """What can be expected of an action."""

    harm: float = 0
    healing: float = 0
    """Less any wounds."""
    leaving: float = 0
    """The chance that it ends the fight."""


class Tactic(NamedTuple, Generic[Node]):
    """Actions in the order that they are considered. Failing all, the hero does as the rules suggest."""

    cure: Node | None
    best: Node | None
    novelties: list[tuple[int, Node]]
    """Those whose use is not plain, each with the mark of the scene that it goes to."""


class Tactics(Generic[Node]):
    def __init__(self, leanings: Leanings[Node]) -> None:
        self.leanings, self.states, self.engine = leanings, leanings.states, leanings.engine
        self._reads, self._blow = cache(self._reads_within), cache(_blow)
        self._tactics: dict[tuple[Point, Beat, int], Tactic[Node]] = {}
        self._prospects: dict[tuple[Point, str, tuple[int, ...], int], Prospect] = {}

    def __len__(self) -> int:
        return len(self._tactics)

    def at(self, point: Point, beats: Beats, beat: Beat, state: int) -> Tactic[Node]:
        key = point, beat, state & self._reads(point)
        if key not in self._tactics:
            self._tactics[key] = self._choose(
                Point(point.step, "actions", 0, point.frames), beats, beat, state
            )
        return self._tactics[key]

    def _choose(self, point: Point, beats: Beats, beat: Beat, state: int) -> Tactic[Node]:
        assert isinstance(beats.procedure, FightProcedure)
        paused, condition = beats.procedure.pause(beat.state[0]), self.states.condition(state)
        position = Position(point, state & self.states.slots, condition._replace(paused=paused))
        cursor = self.engine.open(position)
        menu = self.engine.look(cursor)
        assert isinstance(menu, Menu)
        leanings, most = self.leanings, self.engine.referee.max_health
        prospects = {
            choice: self._prospect(position, choice, paused, state)
            for choice in menu.options
            if leanings.outlook(cursor, choice, state) != "bad ending"
        }

        def best(measure: str, least: float) -> Node | None:
            worth = {choice: getattr(prospect, measure) for choice, prospect in prospects.items()}
            choice = max(worth, key=worth.__getitem__, default=None)
            return leanings.node(point, choice) if choice and worth[choice] > least else None

        cure = best("healing", 0) if is_badly_hurt(condition.damage, most) else None
        usual = beat.answers[USUAL]
        if beats.flees and is_nearly_dead(condition.damage, most):
            if isinstance(usual, BreakOff):
                return Tactic(cure, None, [])
            if way_out := best("leaving", 0):
                return Tactic(cure, way_out, [])
        novelties = [
            (0 if promise.leads is None else 1 << promise.leads, leanings.node(point, choice))
            for choice in prospects
            if not (promise := leanings.promises.of(choice.step)).heals
            and not (choice.anytime and (promise.wounds or self.engine.story.steps[choice.step].at_menus))
        ]
        return Tactic(cure, best("harm", self._blow(beats.procedure, beat.state, usual)), novelties)

    def _prospect(self, position: Position, choice: Choice, paused: Paused, state: int) -> Prospect:
        reads = self._reads(position.point, choice.trigger) | self.states.damage
        key = position.point, choice.trigger, paused.health, state & reads
        if key not in self._prospects:
            try:
                self._prospects[key] = self._foresee(position, choice, DEEPEST)
            except Fault:
                self._prospects[key] = Prospect()
        return self._prospects[key]

    def _foresee(self, position: Position, answer: Option | int | None, depth: int) -> Prospect:
        events: list[Event] = []
        cursor, rest = self.engine.open(position, events.append), Prospect()
        for _ in range(MOST_HOPS):
            self.engine.hop(cursor, answer)
            if cursor.point.stage in ("resume", "over"):
                break
            if not paused_fight(self.engine.story, cursor.point):
                rest = Prospect(leaving=1)
                break
            moment, answer = self.engine.look(cursor), None
            if isinstance(moment, Decision):
                answer = moment.options[moment.default]
            elif moment is not None and not isinstance(moment, Brink):
                if isinstance(moment, Ending | Question) or not depth:
                    break
                if isinstance(moment, Menu):
                    found = [self._foresee(cursor.position, each, depth - 1) for each in moment.options]
                    rest = Prospect(*map(max, zip(*found, strict=True)))
                elif isinstance(moment, Draw):
                    total = sum(lot.weight for lot in moment.options)
                    rest = self._mean(
                        cursor.position, [(lot, lot.weight / total) for lot in moment.options], depth
                    )
                else:
                    rest = self._mean(cursor.position, list(float_results(moment)), depth)
                break
        healing = sum(each.amount for each in events if isinstance(each, Healed))
        healing -= sum(each.amount for each in events if isinstance(each, Wounded))
        return Prospect(rest.harm + _harm(events), rest.healing + healing, rest.leaving)

    def _mean(self, position: Position, ways: list[tuple[Option | int, float]], depth: int) -> Prospect:
        found = [[chance * part for part in self._foresee(position, way, depth - 1)] for way, chance in ways]
        return Prospect(*map(sum, zip(*found, strict=True)))

    def _reads_within(self, fight: Point, trigger: str | None = None) -> int:
        """The slots on which a fight's actions depend, or just the one with this trigger."""
        waiting = [Point(fight.step, "actions", 0, fight.frames)]
        if trigger:
            waiting = [
                edge.target for edge in self.engine.machine.edges(waiting[0]) if edge.trigger == trigger
            ]
        seen, reads = set(waiting), 0
        for point in waiting:
            reads |= self.states.reads(point)
            for _, _, target in self.engine.machine.edges(point):
                if (
                    target not in seen
                    and target.stage != "resume"
                    and paused_fight(self.engine.story, target)
                ):
                    seen.add(target)
                    waiting.append(target)
        return reads & self.states.slots


def _harm(events: list[Event]) -> int:
    return sum(each.amount for each in events if isinstance(each, FoeHit))


def _blow(procedure: Procedure, state: State, answer: Option | int, rolled: bool = False) -> float:
    """The damage that the hero's own attack can be expected to do."""
    events: list[Event] = []
    after = procedure.apply(*state, answer, events.append)
    if _harm(events) or isinstance(after[0], Outcome) or isinstance(answer, BreakOff):
        return _harm(events)
    moment = procedure.moment(*after)
    rolls = not isinstance(moment, Decision)
    if (rolls and rolled) or (isinstance(moment, Decision) and moment.acts):
        return 0
    return sum(chance * _blow(procedure, after, way, rolled or rolls) for way, chance in by_default(moment))
