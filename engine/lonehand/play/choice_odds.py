"""What a choice would lead to, so that the player can be told its chance beforehand."""

from functools import cache, lru_cache
from typing import Literal, NamedTuple

from lonehand.play.engine import Engine
from lonehand.play.events import Concluded, Reached
from lonehand.play.moments import Brink, Choice, Draw, Fault, Menu, Moment
from lonehand.play.position import Position
from lonehand.play.sum_roll import SumRoll
from lonehand.rules.chances import Onward, by_default, ends_of, float_results, winning_chance
from lonehand.rules.events import Event, unheard
from lonehand.rules.procedure import Decision, Option, Outcome, Procedure, Roll
from lonehand.rules.situation import Contest, Fight, Situation
from lonehand.story.points import challenge_at, paused_fight
from lonehand.story.steps import End, Go, ToMenu
from lonehand.story.story import Story

MOST_STATES = 12_000
"""Of a fight with events, all its rounds together. More would be a pause that the player can feel."""

Fate = Literal["won", "lost", "unknown"]


class ChoiceOdds(NamedTuple):
    situation: Situation
    chance: float | None
    """Of success by default play. None for a fight that is too large to work out without a pause, or that
    an event may end in a way that is neither plainly won nor plainly lost."""
    roll: Roll | None
    """The default roll, where one roll settles it."""
    fitting: tuple[str, ...] = ()
    """The names of the Traits or areas that could help."""


def choice_odds(engine: Engine, position: Position, choice: Choice) -> ChoiceOdds | None:
    """The first thing that the choice rolls for, if that comes before any other decision or `random`."""
    try:
        after, moment, events = engine.apply(position, choice)
    except Fault:
        return None
    if any(_ends_action(engine.story, event) for event in events):
        return None
    if not isinstance(moment, Brink) and (after.phase is None or after.point.stage != "effect"):
        return None
    engine = engine.wordless
    cursor = engine.open(after)
    situation, procedure = engine.brink(cursor)
    fitting = tuple(engine.referee.fitting(situation, after.condition, engine.situations.held(cursor)))
    if isinstance(situation, Fight) and situation.events:
        return ChoiceOdds(situation, _with_events(engine, after), None, fitting)
    if isinstance(situation, Fight | Contest):
        return ChoiceOdds(situation, winning_chance(procedure, after.condition), None, fitting)
    first = procedure.moment(*procedure.begin(after.condition, unheard))
    roll = first.options[first.default].roll if isinstance(first, Decision) else first
    return ChoiceOdds(situation, float(roll.chance), roll, fitting)


def _ends_action(story: Story, event: Event) -> bool:
    """What is rolled after this is the fight's doing, and not that of the action that was picked."""
    return isinstance(event, Concluded) or (
        isinstance(event, Reached) and story.steps[event.step].key == "events"
    )


@lru_cache(maxsize=64)
def _with_events(engine: Engine, start: Position) -> float | None:
    """The story has a hand in each round, so the engine plays the fight out, and not the rules alone."""

    @cache
    def fight(slots: int) -> Procedure:
        return engine.brink(engine.open(start._replace(slots=slots))).procedure

    def hop(position: Position, answer: Option | int | None) -> Position | Fate:
        events: list[Event] = []
        cursor = engine.open(position, events.append)
        engine.hop(cursor, answer)
        while True:
            for event in events:
                if isinstance(event, Concluded) and isinstance(event.challenge, Fight):
                    return "won" if event.outcome is Outcome.SUCCESS else "lost"
            if cursor.phase is None and not paused_fight(engine.story, cursor.point):
                return _fate(engine.story, start.point.step, cursor.step)
            if cursor.phase is not None or engine.look(cursor) is not None:
                return cursor.position
            engine.hop(cursor)

    def onward(node: Position | Fate) -> Onward[Position | Fate]:
        if isinstance(node, str):
            return ()
        point, slots, condition, phase, texts = node
        if phase is None:
            moment = engine.look(engine.open(node))
            if isinstance(moment, Menu):
                # The pack is too full, and no choice of what to leave is the default.
                return [("unknown", 1.0)]
            return [(hop(node, answer), chance) for answer, chance in _luck(moment)]
        # A fight's procedure serves for any condition. That of an event's own roll does not.
        rules = fight(slots) if point == start.point else engine.brink(engine.open(node)).procedure
        found = []
        for answer, chance in by_default(rules.moment(phase, condition)):
            later, changed = rules.apply(phase, condition, answer, unheard)
            # Only the engine knows where an outcome leads.
            after = (
                hop(node, answer)
                if isinstance(later, Outcome)
                else Position(point, slots, changed, later, texts)
            )
            found.append((after, chance))
        return found

    first: Position | Fate = start
    try:
        ends = ends_of(first, onward, MOST_STATES)
    except Fault:
        return None
    return None if ends is None or "unknown" in ends else ends.get("won", 0.0)


def _luck(moment: Moment | None) -> Onward[Option | int | None]:
    if isinstance(moment, Draw):
        return [(lot, lot.weight / sum(each.weight for each in moment.options)) for lot in moment.options]
    return float_results(moment) if isinstance(moment, SumRoll) else [(None, 1.0)]


def _fate(story: Story, fight: int, step: int) -> Fate:
    """An event has ended the fight at this step. It counts as the outcome that goes there, if any."""
    if step == story.scenes[story.death]:
        return "lost"
    fates: set[Fate] = {
        "won" if key == Outcome.SUCCESS else "lost"
        for key, outcome in challenge_at(story, fight).outcomes
        if step == outcome
        or (isinstance(on := story.steps[outcome].way, Go | ToMenu) and step == story.scenes[on.scene])
    }
    if not fates and isinstance(way := story.steps[step].way, End):
        return "won" if way.kind == "win" else "lost"
    return fates.pop() if len(fates) == 1 else "unknown"
