"""The pure engine: a position and an answer go in, and the next position comes out, with what happened.

It has no random numbers, files or wording. Play rolls its chances, a playthrough scripts them and the
analyser lists them. `look` and `hop` take the smallest step; `start` and `apply` repeat them for play.
"""

from collections.abc import Callable
from typing import NamedTuple

from lonehand.play import offers
from lonehand.play.cursor import Cursor
from lonehand.play.effects import perform
from lonehand.play.events import Begun, Concluded, Entered, Left, Reached
from lonehand.play.machine import StoryMachine
from lonehand.play.moments import Brink, Choice, Ending, Fault, Lot, Moment, Reply
from lonehand.play.position import Point, Position, interrupted, scene_at
from lonehand.play.slots import Layout
from lonehand.rules.events import Event, Tell, unheard
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Decision, Option, Outcome, State, StepAside
from lonehand.rules.situation import Check, Fight, Ordeal, Situation, Term
from lonehand.rules.things import Item
from lonehand.rulesets.registry import RULESETS
from lonehand.story.expression import Slot, Value
from lonehand.story.steps import MOST_BONUS, Ask, Challenge, Choices, End, Modifier, Random, Undergo
from lonehand.story.story import Story

MOST_HOPS = 100_000
"""Between two decisions. A story that needs more is taken to be going round for ever."""
MOST_TOLD = 50
"""Of the events that lead up to a fault. An endless loop has a great many."""
ENDLESS = "the story goes round and round with nothing for the player to decide"


class Turn(NamedTuple):
    position: Position
    moment: Moment
    events: list[Event]


class Engine:
    """One adventure, played by one hero."""

    def __init__(self, story: Story, hero: Hero) -> None:
        self.story, self.hero = story, hero
        self.referee = RULESETS[hero.rules].referee(hero, story.house_rules)
        self.layout = Layout(story)
        self.machine = StoryMachine(story)
        own = {(item.origin, item.id) for item in story.items.values()}
        self.keepsakes = [item for item in hero.keepsakes if (item.origin, item.id) not in own]
        """Those from elsewhere. They help and weigh, but this story can neither see nor take them."""

    def opening(self) -> Position:
        """Before the first scene's first word."""
        kept = {(item.origin, item.id) for item in self.hero.keepsakes}
        values: dict[Slot, Value] = {Slot("deed", deed): True for deed in self.hero.deeds}
        values |= {Slot("var", name): variable.start for name, variable in self.story.variables.items()}
        for name, item in self.story.items.items():
            values[Slot("item", name)] = item.carried or (item.origin, item.id) in kept
        return Position(
            Point(self.story.scenes[self.story.start]), self.layout.pack(values), self.referee.fresh
        )

    def open(self, position: Position, tell: Tell = unheard) -> Cursor:
        return Cursor(self.story, self.hero, self.layout, position, tell)

    def start(self, position: Position) -> Turn:
        """Go on from any position to the first that waits for something."""

        def arrive(cursor: Cursor) -> None:
            if position.point.stage == 0 and position.point.phase is None:
                self._announce(cursor)

        return self._turn(position, arrive)

    def apply(self, position: Position, answer: Option | int | None) -> Turn:
        """`answer` is one of the moment's options, or its roll's result. Raises `Fault`."""

        def take(cursor: Cursor) -> None:
            if isinstance(answer, Choice) and cursor.phase is not None:
                self.hop(cursor, StepAside())
            self.hop(cursor, answer)

        return self._turn(position, take)

    def look(self, cursor: Cursor) -> Moment | None:
        """What the cursor waits for. None where the story goes on by itself."""
        number = cursor.step
        step = self.story.steps[number]
        later = cursor.stage - len(step.effects)
        if cursor.phase is not None:
            return self.brink(cursor).procedure.moment(cursor.phase, cursor.condition)
        if later < 0:
            return self.brink(cursor) if isinstance(step.effects[cursor.stage], Undergo) else None
        match step.way:
            case Choices() if later:
                return offers.menu(cursor, step.way, self.machine.edges(number))
            case Challenge():
                return offers.asides(cursor, self.machine.edges(number)) if later else self.brink(cursor)
            case Ask():
                return offers.question(cursor, step.way, self.machine.edges(number))
            case Random():
                return offers.draw(cursor, step.way, self.machine.edges(number))
            case End(kind):
                fallen = cursor.condition.damage >= self.referee.max_health
                return Ending(cursor.scene, "death" if fallen else kind)
        return None

    def hop(self, cursor: Cursor, answer: Option | int | None = None) -> None:
        """Do one effect, follow one edge, or take one step of the rules."""
        step = self.story.steps[cursor.step]
        effect = step.effects[cursor.stage] if cursor.stage < len(step.effects) else None
        if isinstance(answer, Choice | Reply | Lot):
            if not self._follow(cursor, answer.trigger):
                raise ValueError("that is not on offer")
        elif isinstance(effect or step.way, Undergo | Challenge):
            self._consult(cursor, answer)
        elif effect is not None:
            perform(cursor, effect)
            cursor.stage += 1
        elif isinstance(step.way, Choices) and cursor.stage == len(step.effects):
            if not any(self._follow(cursor, f"trigger_{place}") for place in range(len(self.story.triggers))):
                cursor.stage += 1
        elif isinstance(step.way, Choices | Ask | Random):
            self._follow(cursor, "otherwise")
        elif not self._follow(cursor, self.machine.edges(cursor.step)[0].trigger):
            raise cursor.fault("no-open-call", "a `return` has no `call` to return to")

    def brink(self, cursor: Cursor) -> Brink:
        """What the cursor's stage puts to the rules, and their procedure for it."""
        situation = self._situation(cursor)
        return Brink(situation, self.referee.procedure(situation, self.items(cursor.slots)))

    def items(self, slots: int) -> list[Item]:
        """All that the hero holds."""
        fields = self.layout.fields
        held = [item for name, item in self.story.items.items() if fields[Slot("item", name)].get(slots)]
        return held + self.keepsakes

    def _turn(self, position: Position, first: Callable[[Cursor], None]) -> Turn:
        events: list[Event] = []
        cursor = self.open(position, events.append)
        try:
            first(cursor)
            moment = self._settle(cursor)
        except Fault as fault:
            fault.events = events[:MOST_TOLD]
            raise
        return Turn(cursor.position, moment, events)

    def _settle(self, cursor: Cursor) -> Moment:
        landmark = None
        for hops in range(1, MOST_HOPS):
            moment, answer = self.look(cursor), None
            match moment:
                case None | Brink(Ordeal()):
                    pass
                case Brink() if cursor.condition.paused is not None:
                    pass
                case Decision((answer,)):
                    pass
                case Decision():
                    return self._with_asides(cursor, moment)
                case _:
                    return moment
            self.hop(cursor, answer)
            # Brent's test: a true loop comes back to a landmark that moves at each power of two.
            if hops >= 64 and cursor.position == landmark:
                break
            if hops >= 64 and hops.bit_count() == 1:
                landmark = cursor.position
        raise cursor.fault("endless-loop", ENDLESS)

    def _with_asides(self, cursor: Cursor, decision: Decision) -> Decision:
        """The story's own choices stand in the place that the rules keep for them."""
        options, default = decision
        for place, option in enumerate(options):
            if isinstance(option, StepAside):
                asides = offers.asides(cursor, self.machine.edges(cursor.step)).entries
                options = (*options[:place], *asides, *options[place + 1 :])
                return Decision(options, default + (len(asides) - 1) * (default > place))
        return decision

    def _situation(self, cursor: Cursor) -> Situation:
        step = self.story.steps[cursor.step]
        call = step.effects[cursor.stage] if cursor.stage < len(step.effects) else step.way
        if isinstance(call, Undergo):
            return Ordeal(call.kind, 0 if call.amount is None else int(cursor.value(call.amount)))
        assert isinstance(call, Challenge)

        def terms(modifiers: tuple[Modifier, ...]) -> tuple[Term, ...]:
            return tuple(
                Term(why, value if isinstance(value, int) else min(MOST_BONUS, int(cursor.value(value))))
                for value, why, condition in modifiers
                if cursor.holds(condition)
            )

        if isinstance(call.situation, Check):
            return call.situation._replace(difficulties=terms(call.difficulties), bonuses=terms(call.bonuses))
        if isinstance(call.situation, Fight) and interrupted(self.story, cursor.frames) is None:
            asides = offers.damage_with_asides(cursor, self.machine.edges(cursor.step))
            return call.situation._replace(asides=asides)
        return call.situation

    def _consult(self, cursor: Cursor, answer: Option | int | None) -> None:
        situation, procedure = self.brink(cursor)
        challenge = None if isinstance(situation, Ordeal) else situation
        state: State
        if cursor.phase is not None:
            state = procedure.apply(cursor.phase, cursor.condition, answer, cursor.tell)
        else:
            if challenge and cursor.condition.paused is None:
                cursor.tell(Begun(challenge))
            forced = isinstance(answer, Outcome)
            state = (answer, cursor.condition) if forced else procedure.begin(cursor.condition, cursor.tell)
        outcome, cursor.condition = state
        if not isinstance(outcome, Outcome):
            cursor.phase = outcome
        elif outcome in (Outcome.DONE, Outcome.ASIDE):
            cursor.stage, cursor.phase = cursor.stage + 1, None
        else:
            cursor.phase = None
            if challenge:
                cursor.tell(Concluded(challenge, outcome))
            self._conclude(cursor, outcome)

    def _conclude(self, cursor: Cursor, outcome: Outcome) -> None:
        if outcome is not Outcome.DEAD:
            self._follow(cursor, outcome.value)
        elif cursor.step == self.story.scenes[self.story.death]:
            cursor.stage = len(self.story.steps[cursor.step].effects)
        else:
            cursor.condition = cursor.condition._replace(paused=None)
            self._follow(cursor, "die")

    def _follow(self, cursor: Cursor, trigger: str) -> bool:
        source, frames = cursor.step, cursor.frames
        edge = self.machine.fire(cursor, trigger)
        if edge is None:
            return False
        if edge.kind in ("go", "menu", "call", "return", "die"):
            scene = scene_at(self.story, source, frames)
            cursor.put(Slot("visited", scene), True)
            cursor.tell(Left(scene))
        if edge.kind not in ("menu", "again", "resume"):
            if self.story.steps[cursor.step].once:
                cursor.put(Slot("once", cursor.step), True)
            self._announce(cursor)
        return True

    def _announce(self, cursor: Cursor) -> None:
        step = self.story.steps[cursor.step]
        cursor.tell(Reached(cursor.step))
        if step.key == "scenes":
            cursor.tell(Entered(cursor.scene, step.title))
