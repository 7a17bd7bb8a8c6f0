"""The pure engine: a position and an answer go in, and the next position comes out, with what happened.

It has no random numbers, files or wording. Play rolls its chances and a playthrough scripts them. It knows no
effect or way on either: it takes the commands of the story's nodes, and moves on the story's machine.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, NamedTuple

from lonehand.play.belongings import Belongings
from lonehand.play.compiled import CompiledNode, performance
from lonehand.play.compiler import Compiler, Function
from lonehand.play.events import Begun, Concluded
from lonehand.play.lowering.nodes import Command, Hazard, Report
from lonehand.play.lowering.pack import OTHER_LOAD
from lonehand.play.lowering.program import Program
from lonehand.play.machine import Firing, StoryMachine
from lonehand.play.moments import Choice, Ending, Fault, Lot, Menu, Moment, Question, Reply
from lonehand.play.offers import offering
from lonehand.play.position import Position
from lonehand.play.situations import Situations
from lonehand.rules.condition import Condition, Phase
from lonehand.rules.events import Event
from lonehand.rules.fight import FightProcedure
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Decision, Option, Outcome, Procedure, State, StepAside
from lonehand.rules.situation import Ordeal
from lonehand.rules.things import Item
from lonehand.rulesets.conversion import every_attribute
from lonehand.rulesets.registry import RULESETS
from lonehand.story.expression import Expression, Slot, Value
from lonehand.story.points import Point, start_of
from lonehand.story.story import Story
from lonehand.story.text import shielded

MOST_HOPS = 100_000
"""Commands between two decisions. A story that needs more is taken to be going round for ever."""
MOST_TOLD = 50
"""Of the events that lead up to a fault. An endless loop has a great many."""
ENDLESS = "the story goes round and round with nothing for the player to decide"


class Turn(NamedTuple):
    position: Position
    moment: Moment
    events: list[Event]


@dataclass(slots=True)
class Cursor:
    """A position that is being moved on, with what has happened since it set out."""

    point: Point
    slots: int
    condition: Condition
    phase: Phase | None
    texts: tuple[str, ...]
    events: list[Event] = field(default_factory=list)

    @property
    def position(self) -> Position:
        return Position(self.point, self.slots, self.condition, self.phase, self.texts)


class Engine:
    """One adventure, played by one hero."""

    def __init__(self, story: Story, hero: Hero, lower: Callable[[Story], Program] = Program) -> None:
        """`lower` is given the story with the hero's belongings in it."""
        self.belongings = Belongings(story, hero)
        self.written, self.program = story, lower(self.belongings.story)
        self.story, self.layout = self.program.story, self.program.layout
        self.hero, self.keepsakes = hero, self.belongings.foreign
        self.referee = RULESETS[hero.rules].referee(hero, story.house_rules)
        facts: dict[str, Value] = {
            "hero": shielded(hero.name),
            "rules": hero.rules,
            "max_health": hero.max_health,
        }
        facts |= {OTHER_LOAD: sum(item.weight for item in self.keepsakes), **every_attribute(hero.attributes)}
        self.compiler = Compiler(self.program, hero, facts)
        situations = Situations(self.compiler, self.referee, self.keepsakes)
        self.at = cache(lambda point: CompiledNode(situations, self.program.node(point)))
        self._offering = cache(lambda point: offering(self.at(point)))
        self._performances: dict[int, tuple[Function, Firing | None]] = {}
        """By the identity of each command that has been taken. The program keeps them all."""

    @classmethod
    def wordless(cls, story: Story, hero: Hero) -> "Engine":
        """For where only a game's course matters. It tells fewer rounds of a fight apart."""
        return cls(story, hero, lambda story: Program(story, words=False))

    @cached_property
    def machine(self) -> StoryMachine:
        return StoryMachine(self.compiler)

    def opening(self) -> Position:
        """Before the first scene's first word."""
        story = self.story
        values: dict[Slot, Value] = {Slot("deed", story.deed_now(deed)): True for deed in self.hero.deeds}
        values |= {Slot("var", name): variable.start for name, variable in story.variables.items()}
        values |= {Slot("item", id): amount for id, amount in self.belongings.opening().items()}
        start = start_of(story, story.scenes[story.start])
        texts = (str(values[each]) for each in self.layout.free)
        return Position(start, self.layout.pack(values), self.referee.fresh, None, tuple(texts))

    def start(self, position: Position) -> Turn:
        """Go on from any position to the first that waits for something."""
        return self._turn(position, self._arrive, None)

    def apply(self, position: Position, answer: Option | int | None) -> Turn:
        """`answer` is one of the moment's options, or its roll's result. Raises `Fault`."""
        return self._turn(position, self._answer, answer)

    def value(self, expression: Expression, position: Position) -> Any:
        point, slots, condition, _, texts = position
        return self.compiler.function(expression, self.program.node(point).foes)(slots, condition, texts)

    def told(self, reports: tuple[Report, ...], position: Position) -> list[Event]:
        """What these would tell there."""
        point, slots, condition, _, texts = position
        perform = performance(
            self.compiler, self.program.node(point), Command("", "next", point, reports=reports)
        )
        return list(perform(slots, condition, texts)[2])

    def procedure(self, position: Position) -> Procedure:
        """That of the rule at the position."""
        return self.at(position.point).call.brink(position.slots, position.condition).procedure

    def held(self, slots: int) -> list[Item]:
        fields = self.layout.fields
        own = (item for id, item in self.story.items.items() if fields[Slot("item", id)].get(slots))
        return [*own, *self.keepsakes]

    def idle(self, position: Position) -> set[str]:
        """The ids of the items whose `if` fails."""
        return {id for id, test in self.story.item_conditions.items() if not self.value(test, position)}

    def actions(self, position: Position) -> Menu:
        """All that the story offers in place of the hero's action in a fight, locked entries included."""
        procedure = self.procedure(position)
        assert isinstance(procedure, FightProcedure)
        point = position.point._replace(stage="actions")
        condition = position.condition._replace(paused=procedure.pause(position.phase))
        menu = self._offering(point)(position.slots, condition, position.texts)
        assert isinstance(menu, Menu)
        return menu

    def _turn(
        self, position: Position, first: Callable[[Cursor, Option], None], answer: Option | None
    ) -> Turn:
        cursor = Cursor(*position)
        try:
            first(cursor, answer)
            moment = self._settle(cursor)
        except Fault as fault:
            fault.events = cursor.events[:MOST_TOLD]
            raise
        if self.layout.rolls and isinstance(moment, Menu | Question | Decision | Ending):
            # The sums of effects' dice have been used by now, and no save holds them.
            cursor.slots &= ~self.layout.rolls
        return Turn(cursor.position, moment, cursor.events)

    def _arrive(self, cursor: Cursor, answer: None) -> None:
        point = cursor.point
        if cursor.phase is None and point == start_of(self.story, point.step, point.frames):
            cursor.events += self.told(self.program.arrival(point.step), cursor.position)

    def _answer(self, cursor: Cursor, answer: Option | int | None) -> None:
        if cursor.phase is not None and isinstance(answer, Choice):
            self._consult(cursor, StepAside())
        here = self.at(cursor.point)
        if here.node.kind == "rule":
            self._consult(cursor, answer)
        elif isinstance(answer, int) and here.node.dice:
            self._take(cursor, here, here.options[answer - here.node.dice.dice])
        elif isinstance(answer, Choice | Reply | Lot) and answer.trigger in here.indexes:
            if isinstance(answer, Reply) and answer.fills:
                self._fill(cursor, Slot("var", answer.fills[0]), answer.fills[1])
            self._take(cursor, here, here.options[here.indexes[answer.trigger]])
        else:
            raise ValueError("that is not on offer")

    def _fill(self, cursor: Cursor, slot: Slot, value: Value) -> None:
        cursor.slots = self.layout.pack({slot: value}, cursor.slots)
        if cursor.texts and (index := self.layout.free.get(slot)) is not None:
            cursor.texts = (*cursor.texts[:index], str(value), *cursor.texts[index + 1 :])

    def _settle(self, cursor: Cursor) -> Moment:
        landmark = None
        for hops in range(1, MOST_HOPS):
            point, slots, condition = cursor.point, cursor.slots, cursor.condition
            here = self.at(point)
            if cursor.phase is not None:
                moment = here.call.brink(slots, condition).procedure.moment(cursor.phase, condition)
                if not isinstance(moment, Decision):
                    return moment
                if len(moment.options) > 1:
                    return self._with_actions(cursor, moment)
                self._consult(cursor, moment.options[0])
            elif isinstance(found := here.automatic(slots, condition), Command):
                self._take(cursor, here, found)
            elif isinstance(found, Hazard):
                raise self.program.fault(point, *found[1:])
            elif here.node.kind != "rule":
                return self._offering(point)(slots, condition, cursor.texts)
            elif point.stage == "way":
                return here.call.brink(slots, condition)
            else:
                self._consult(cursor, None)
            # Brent's test: a true loop comes back to a landmark that moves at each power of two.
            if hops >= 64 and cursor.position == landmark:
                break
            if hops >= 64 and hops.bit_count() == 1:
                landmark = cursor.position
        raise self.program.fault(cursor.point, "endless-loop", ENDLESS)

    def _take(self, cursor: Cursor, here: CompiledNode, command: Command) -> None:
        if (known := self._performances.get(id(command))) is None:
            firing = self.machine.add(here.node, command)
            known = self._performances[id(command)] = performance(self.compiler, here.node, command), firing
        (perform, firing), slots, condition = known, cursor.slots, cursor.condition
        if firing:
            self.machine.fire(firing, slots, condition)
        cursor.point = command.target
        cursor.slots, cursor.texts, events = perform(slots, condition, cursor.texts)
        cursor.events += events
        if command.unpauses and condition.paused:
            cursor.condition = condition._replace(paused=None)

    def _consult(self, cursor: Cursor, answer: Option | int | None) -> None:
        """Begin, resume or go on with a rule. If that gives an outcome, take its command."""
        here, tell = self.at(cursor.point), cursor.events.append
        situation, procedure = here.call.brink(cursor.slots, cursor.condition)
        state: State
        if cursor.phase is not None:
            state = procedure.apply(cursor.phase, cursor.condition, answer, tell)
        else:
            if cursor.point.stage == "resume":
                cursor.point = cursor.point._replace(stage="way")
            elif not isinstance(situation, Ordeal):
                tell(Begun(situation))
            if isinstance(answer, Outcome):
                state = forced(procedure, answer, cursor.condition)
            else:
                state = procedure.begin(cursor.condition, tell)
        outcome, cursor.condition = state
        cursor.phase = None if isinstance(outcome, Outcome) else outcome
        if isinstance(outcome, Outcome):
            if not isinstance(situation, Ordeal) and outcome not in (Outcome.ACTION, Outcome.EVENTS):
                tell(Concluded(situation, outcome))
            self._take(cursor, here, here.options[here.index_of(outcome)])

    def _with_actions(self, cursor: Cursor, decision: Decision) -> Decision:
        """With the story's actions in place of the rules' `StepAside`."""
        options, default, _ = decision
        for index, option in enumerate(options):
            if isinstance(option, StepAside):
                actions = self.actions(cursor.position).options
                options = (*options[:index], *actions, *options[index + 1 :])
                return decision._replace(
                    options=options, default=default + len(actions) - 1 if default > index else default
                )
        return decision


def forced(procedure: Procedure, outcome: Outcome, condition: Condition) -> State:
    """An outcome with no dice. A fight that is won so has no foe left, and any other has them all whole."""
    if not isinstance(procedure, FightProcedure):
        return outcome, condition
    paused = procedure.opening()
    if outcome is Outcome.SUCCESS:
        paused = paused._replace(health=(0,) * len(paused.health))
    return outcome, condition._replace(paused=paused)
