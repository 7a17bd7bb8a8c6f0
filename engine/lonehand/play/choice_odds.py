"""The chance of each choice in a menu, so that the player can be told it beforehand."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache, partial
from typing import Literal, NamedTuple

from lonehand.play.compiler import Function
from lonehand.play.engine import Engine
from lonehand.play.lookahead import NextRoll, next_roll, rolling_options
from lonehand.play.moments import Choice
from lonehand.play.position import Position
from lonehand.play.stepper import Stand, Stepper
from lonehand.play.throws import throws
from lonehand.rules.chances import MOST_STATES, Onward, by_default, ends_of, winning_chance
from lonehand.rules.condition import Condition, Phase
from lonehand.rules.events import unheard
from lonehand.rules.procedure import Decision, Outcome, Procedure, Roll, State
from lonehand.rules.situation import Contest, Fight, Situation
from lonehand.story.points import after_effects, challenge_at, paused_fight
from lonehand.story.steps import End, Go, ToMenu
from lonehand.story.story import Story

WITH_EVENTS = 3
"""A fight with events may have so many times more states. Its rounds share the rules' work."""

Fate = Literal["won", "lost", "unknown"]
FightState = tuple[Stand, int, Condition, Phase | None]


class ChoiceOdds(NamedTuple):
    situation: Situation | None
    """None for a `roll`."""
    chance: float | None
    """Of success by default play. None for a fight that is too large to work out without a pause, or that
    an event may end in a way that is neither plainly won nor plainly lost."""
    roll: Roll | None
    """The default roll, where one roll settles it."""
    fitting: tuple[str, ...] = ()
    """The names of the Traits or areas that could help."""


class Forecast:
    def __init__(self, engine: Engine) -> None:
        self.engine, self.stepper = engine, Stepper(engine)
        self._rolling = cache(partial(rolling_options, self.stepper))
        self._with_events = lru_cache(maxsize=64)(self._play_out)

    def next_roll(self, position: Position, choice: Choice) -> NextRoll | None:
        """It plays ahead only from a choice that could come to one."""
        if position.phase is None and choice.trigger not in self._rolling(position.point):
            return None
        return next_roll(self.stepper, position, choice)

    def of(self, position: Position, choices: Iterable[Choice]) -> dict[str, ChoiceOdds]:
        """By trigger, for those that roll. A menu's fights share one limit, so they never hold it up."""
        found = ((choice.trigger, self.next_roll(position, choice)) for choice in choices)
        rolls = {trigger: roll for trigger, roll in found if roll and roll.own}
        if not rolls:
            return {}
        fights = {at for at, brink, _ in rolls.values() if brink and isinstance(brink.situation, Fight)}
        most = MOST_STATES // max(1, len(fights))
        return {trigger: self._odds(roll, most) for trigger, roll in rolls.items()}

    def at_outset(self, step: int) -> float | None:
        """The chance at a step's challenge or `roll`, for the hero as they set out, if it is known."""
        engine, opening = self.engine, self.engine.opening()
        entry = self.stepper.entry(after_effects(engine.story, step))
        at, slots, condition, _ = self.stepper.follow(entry, opening.slots, opening.condition)
        if not isinstance(at, Stand):
            return None
        brink = at.compiled.call.brink(slots, condition) if at.kind == "rule" else None
        return self._odds(NextRoll(Position(at.point, slots, condition), brink, True), MOST_STATES).chance

    def _odds(self, found: NextRoll, most: int) -> ChoiceOdds:
        position, brink, _ = found
        if brink is None:
            chance = sum(each.chance for each in throws(self.stepper, position) if each.succeeds)
            return ChoiceOdds(None, float(chance), self.engine.at(position.point).node.dice)
        (situation, procedure), condition, idle = brink, position.condition, self.engine.idle(position)
        helping = [item for item in self.engine.held(position.slots) if item.id not in idle]
        fitting = tuple(self.engine.referee.fitting(situation, condition, helping))
        if isinstance(situation, Fight) and situation.events:
            return ChoiceOdds(situation, self._with_events(position, WITH_EVENTS * most), None, fitting)
        if isinstance(situation, Fight | Contest):
            most = most if isinstance(situation, Fight) else MOST_STATES
            return ChoiceOdds(situation, winning_chance(procedure, condition, most), None, fitting)
        first = procedure.moment(*procedure.begin(condition, unheard))
        roll = first.options[first.default].roll if isinstance(first, Decision) else first
        return ChoiceOdds(situation, float(roll.chance), roll, fitting)

    @cached_property
    def _wordless(self) -> Stepper:
        return Stepper(Engine.wordless(self.engine.written, self.engine.hero))

    def _play_out(self, start: Position, most: int) -> float | None:
        """The story has a hand in each round, so it is played through too, and not the rules alone."""
        stepper, story = self._wordless, self.engine.story
        fight = stepper.stand(start.point)

        def take(function: Function, slots: int, condition: Condition) -> FightState | Fate:
            arrival = stepper.follow(function, slots, condition)
            for command in arrival.commands:
                if not paused_fight(story, command.target):
                    return _fate(story, start.point.step, command.target.step)
            at = arrival.at
            # Where the pack is too full, no choice of what to leave is the default.
            return (at, *arrival[1:3], None) if isinstance(at, Stand) and at.kind != "choose" else "unknown"

        @cache
        def ruled(
            procedure: Procedure, phase: Phase | None, condition: Condition
        ) -> list[tuple[State, float]]:
            if phase is None:
                return [(procedure.begin(condition, unheard), 1.0)]
            ways = by_default(procedure.moment(phase, condition))
            return [(procedure.apply(phase, condition, answer, unheard), chance) for answer, chance in ways]

        def after(stand: Stand, slots: int, state: State) -> FightState | Fate:
            phase, condition = state
            if not isinstance(phase, Outcome):
                return stand, slots, condition, phase
            if phase is Outcome.BEATEN or (stand is fight and phase is not Outcome.EVENTS):
                return "won" if phase is Outcome.SUCCESS else "lost"
            return take(stand.takes[stand.compiled.index_of(phase)], slots, condition)

        def onward(place: FightState | Fate) -> Onward[FightState | Fate]:
            if isinstance(place, str):
                return ()
            stand, slots, condition, phase = place
            if stand.kind == "weighted":
                weights = stand.compiled.weights(slots, condition)
                ways = zip(stand.takes, weights, strict=True)
                return [
                    (take(each, slots, condition), weight / sum(weights)) for each, weight in ways if weight
                ]
            stand = fight if stand.point.stage == "resume" else stand
            states = ruled(stand.compiled.call.brink(slots, condition).procedure, phase, condition)
            return [(after(stand, slots, state), chance) for state, chance in states]

        first: FightState | Fate = fight, start.slots, start.condition, None
        ends = ends_of(first, onward, most)
        return None if ends is None or "unknown" in ends else ends.get("won", 0.0)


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
