"""One hero's way through one adventure: the engine, with dice, a memory and undo."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import compress
from typing import NamedTuple, cast

from lonehand.play.belongings import deed_texts
from lonehand.play.choice_odds import ChoiceOdds, Forecast
from lonehand.play.claims import Claiming, open_claims, refunded
from lonehand.play.dice import BadScript, Dice
from lonehand.play.engine import ENDLESS, Engine, Turn
from lonehand.play.events import Claimed, DeedDone, Joined, Parted, Pieced, Retold, Told, Varied
from lonehand.play.learning import Lesson, from_events, from_menu
from lonehand.play.lowering.effects import telling
from lonehand.play.marks import Mark
from lonehand.play.moments import Brink, Choice, Draw, Ending, Fault, Lot, Menu, Question
from lonehand.play.notes import NOTED, Note, counts_after
from lonehand.play.position import Position
from lonehand.play.sum_roll import SumRoll
from lonehand.play.throws import throws
from lonehand.play.uses import Uses
from lonehand.play.variation import picked
from lonehand.rules.events import ChapterBegun, Event, Used
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Decision, Option, Outcome, Roll, Standing
from lonehand.rules.things import Item
from lonehand.story.expression import Apply, Constant, Expression, Read, Slot, Value, rewritten
from lonehand.story.logic import apply, both, failing
from lonehand.story.points import challenge_at, scene_at
from lonehand.story.steps import Text, certain
from lonehand.story.story import Ally, Story
from lonehand.story.text import Meter, Paragraph, Template, filled, unshielded

MOST_UNDO = 100
"""Decisions that can be undone one by one. Before them, one mark stands at the start of their chapter."""
MOST_CHANCES = 10_000
"""Rolls and draws between two decisions. A story that needs more is taken to be going round for ever."""

Waiting = Menu | Question | Decision | Ending


class Rolled(NamedTuple):
    roll: Roll
    faces: tuple[int, ...]
    result: int


class Drawn(NamedTuple):
    lot: Lot


class Run:
    """It rests only at a decision or an ending. Call `begin` first."""

    position: Position
    moment: Waiting

    def __init__(self, story: Story, hero: Hero, dice: Dice) -> None:
        self.story, self.hero, self.dice = story, hero, dice
        self.engine = Engine(story, hero)
        self.forecast = Forecast(self.engine)
        self.uses = Uses(story)
        self.notes: dict[Note, int] = {}
        """How often each has happened. Only `shown` and `claimed` count past 1."""
        self.learnt: dict[Lesson, None] = {}
        """In the order learnt. Undo takes them back."""
        self.aside = self.engine.belongings.aside
        """How many more of each item the hero has than the story has room for. A resumed run is told."""
        self._claim_notes = [(talent.name, ("claimed", talent.name)) for talent in hero.talents]
        self.marks: deque[Mark] = deque()
        self.events: list[Event] = []
        """Since the last answer, and up to the fault if there was one."""

    def begin(self, position: Position | None = None) -> list[Event]:
        """Play from the opening, or from any position, up to the first decision."""
        self._company = self._allies_at(position) if position else []
        position = position or self.engine.opening()
        self.events = []
        # Whatever happens on the way, undo must take back with the decision before.
        self._play(partial(self.engine.start, position), self.marks[-1].notes if self.marks else {})
        return self.events

    def answer(self, option: Option) -> list[Event]:
        """Take one of the moment's options or `claims`, and play on. After a `Fault`, all is as it was."""
        mark = Mark(self.position, self.dice.rolled, {}, len(self.learnt))
        self._company = self.allies
        self.events = []
        try:
            if isinstance(option, Claiming):
                self._play(partial(self._claim, option, mark.notes), mark.notes)
            else:
                self._play(partial(self._apply, self.position, option), mark.notes)
        except (Fault, BadScript):
            self._forget(mark)
            raise
        self.marks.append(mark._replace(closes=True) if ChapterBegun in map(type, self.events) else mark)
        if len(self.marks) > MOST_UNDO + 1 and not (first := self.marks.popleft()).closes:
            self.marks[0] = first.merged(self.marks[0])
        return self.events

    def join(self) -> None:
        """Mark the last decision as `joined`."""
        self.marks[-1] = self.marks[-1]._replace(joined=True)

    def undo(self) -> None:
        """Back to the decision before, with the dice as they were. There must be one in `marks`."""
        mark = self.marks.pop()
        self._forget(mark)
        self.begin(mark.position)
        self.events = []

    def retell(self, steps: Iterable[int]) -> list[Event]:
        """The text of these steps as it would read now."""
        texts = ((step, each) for step in steps for each in certain(self.story.steps[step].effects))
        return [
            Retold(),
            *(
                told
                for step, each in texts
                if isinstance(each, Text)
                for told in self._read(each.paragraphs, step)
            ),
        ]

    @property
    def sheet(self) -> Iterator[Told | Meter]:
        """The adventure's own page of the hero's sheet. A meter's labels are filled in."""
        step = self.position.point.step
        for each in self.story.sheet:
            if isinstance(each, Paragraph):
                yield from self._read([each], step)
            elif self._read([Paragraph((each.name,), None, each.condition)], step):
                yield Meter(each.variable, (self._filled(each.name),), (self._filled(each.opposite),))

    @property
    def title(self) -> str:
        """That of the scene."""
        return self.title_of(self.scene)

    def title_of(self, scene: str) -> str:
        title = self.story.steps[self.story.scenes[scene]].title
        return self._filled(title) if title else ""

    @property
    def scene(self) -> str:
        return scene_at(self.story, self.position.point.step, self.position.point.frames)

    @property
    def health(self) -> int:
        return self.hero.max_health - self.position.condition.damage

    @property
    def badly_hurt(self) -> bool:
        return self.health * 2 <= self.hero.max_health

    @property
    def items(self) -> list[Item]:
        """All that the hero holds, each with its `amount`."""
        items, amounts = self.engine.story.items, self._amounts()
        return [
            items[id]._replace(amount=amount) for id, amount in amounts.items() if amount
        ] + self.engine.keepsakes

    @property
    def idle(self) -> set[str]:
        """The ids of the items whose `if` fails, so that they neither help nor hinder."""
        return self.engine.idle(self.position)

    @property
    def allies(self) -> list[Ally]:
        return self._allies_at(self.position)

    @property
    def status(self) -> str:
        """The story's `status` line. Away from a menu, where nothing has proved it sound, it may be empty."""
        return self._filled(self.story.status)

    @property
    def standings(self) -> tuple[Standing, ...]:
        """The sides of the fight or contest under way."""
        phase = self.position.phase
        if phase is None:
            return ()
        return self.engine.procedure(self.position).standings(phase)

    @property
    def locked_actions(self) -> list[Choice]:
        """Those of the fight's actions that the hero can see and not take."""
        if not isinstance(self.moment, Decision) or not self.moment.acts:
            return []
        try:
            return [entry for entry in self.engine.actions(self.position).entries if entry.locked is not None]
        except Fault:
            return []

    def chances(self) -> dict[str, ChoiceOdds]:
        """Of the story's choices that are on offer and lead to a roll, by trigger."""
        options = self.moment.options if isinstance(self.moment, Menu | Decision) else ()
        return self.forecast.of(self.position, [each for each in options if isinstance(each, Choice)])

    def claims(self) -> Iterator[Claiming]:
        return open_claims(self.forecast, self.position, self.moment, self.noted("claimed"))

    def noted(self, kind: str) -> list[str]:
        """The names of what has been `visited`, done as a `deed`, `used` or `claimed`, in order."""
        return [str(note[1]) for note in self.notes if note[0] == kind]

    def evaluate(self, expression: Expression, position: Position | None = None) -> Value:
        """Any expression, even one about a scene or a deed that the story itself never asks about.

        Raises `ZeroDivisionError`.
        """
        known = rewritten(
            expression,
            lambda leaf: Constant(self.slot(leaf.slot, position)) if isinstance(leaf, Read) else leaf,
        )
        divides, value = self.engine.value(Apply("list", (failing(known), known)), position or self.position)
        if divides:
            raise ZeroDivisionError
        return unshielded(value) if isinstance(value, str) else value

    def slot(self, slot: Slot, position: Position | None = None) -> Value:
        layout, (_, slots, _, _, texts) = self.engine.layout, position or self.position
        if slot in layout.fields:
            return layout.fields[slot].get(slots)
        if slot in layout.free:
            return texts[layout.free[slot]]
        return self._done(str(slot.name)) if slot.kind == "deed" else slot in self.notes

    def survivor(self) -> Hero:
        """The hero after an ending that they survive: with points, deeds and keepsakes, but no gains yet."""
        deeds = deed_texts(self.hero, [self.story], self.noted("deed"))
        return replace(
            self.hero.earn(self.noted("used")),
            deeds=tuple(deeds),
            deed_texts=tuple((deed, text) for deed, text in deeds.items() if text),
            keepsakes=tuple(self.engine.belongings.keepsakes(self._amounts(), self.aside)),
        )

    def _allies_at(self, position: Position) -> list[Ally]:
        if not self.story.allies:
            return []
        present = Apply("list", tuple(both(ally.condition) for ally in self.story.allies))
        return list(compress(self.story.allies, self.engine.value(present, position)))

    def _muster(self, position: Position) -> None:
        """Tell who has come or gone since it was last told."""
        before, self._company = self._company, self._allies_at(position)
        self.events += [Parted(ally) for ally in before if ally not in self._company]
        self.events += [Joined(ally) for ally in self._company if ally not in before]

    def _amounts(self) -> dict[str, int]:
        fields, slots = self.engine.layout.fields, self.position.slots
        return {id: int(fields[Slot("item", id)].get(slots)) for id in self.story.items}

    def _filled(self, template: Template) -> str:
        """Empty if it divides by zero."""
        text = filled(template)
        return str(self.engine.value(apply("if", failing(text), Constant(""), text), self.position))

    def _read(self, paragraphs: Iterable[Paragraph], step: int) -> list[Told]:
        """Nothing is done or noted, and a paragraph that varies shows what it last did."""
        events = self.engine.told(telling(paragraphs, step).reports, self.position)
        return [
            Told(picked(self.story, self.dice.seed, each, lambda note: max(0, self.notes.get(note, 0) - 1)))
            if isinstance(each, Varied | Pieced)
            else cast(Told, each)
            for each in events
        ]

    def _play(self, turn: Callable[[], Turn], before: dict[Note, int]) -> None:
        forced: list[int] = []
        for _ in range(MOST_CHANCES):
            try:
                position, moment, events = turn()
            except Fault as fault:
                self._tell(fault.events, before)
                raise
            self._tell(events, before)
            if not isinstance(moment, Ending):
                self._muster(position)
            answer: Option
            match moment:
                case Menu() | Decision() | Question() | Ending():
                    self.position, self.moment = position, moment
                    if isinstance(moment, Menu):
                        self._learn(from_menu(self.story, moment))
                    return
                case Brink():
                    challenge = challenge_at(self.story, position.point.step)
                    answer = self.dice.force(tuple(key for key, _ in challenge.outcomes))
                case Draw():
                    answer = self.dice.draw(moment)
                    self.events.append(Drawn(answer))
                case SumRoll() if forced := forced or self._forced_sums(position):
                    answer = forced.pop(0)
                    self.events.append(Rolled(moment, moment.faces_for(answer), answer))
                case _:  # Any `Roll`, which is a protocol.
                    answer = self._throw(moment)
            turn = partial(self._apply, position, answer)
        raise self.engine.program.fault(position.point, "endless-loop", ENDLESS)

    def _apply(self, position: Position, answer: Option | int | None) -> Turn:
        claimed = [name for name, note in self._claim_notes if note in self.notes]
        return (
            refunded(self.engine, position, answer, claimed)
            if claimed
            else self.engine.apply(position, answer)
        )

    def _forced_sums(self, position: Position) -> list[int]:
        """At the first dice of a `roll` whose outcome is forced: sums that give it."""
        step, _, which, _ = position.point
        outcome = (
            self.story.steps[step].key == "roll" and not which and self.dice.force(("success", "failure"))
        )
        if not outcome:
            return []
        for sums, _, succeeds in throws(self.forecast.stepper, position):
            if succeeds == (outcome is Outcome.SUCCESS):
                return list(sums)
        raise BadScript(f"no throw of this `roll` gives `{outcome.value}`")

    def _throw(self, roll: Roll) -> int:
        faces = self.dice.throw(roll)
        self.events.append(Rolled(roll, faces, result := roll.read(faces)))
        return result

    def _claim(self, claiming: Claiming, before: dict[Note, int]) -> Turn:
        (claim, path, how), position, events = claiming, self.position, []
        for answer in path:
            position, _, told = self.engine.apply(position, answer)
            events += told
        self._tell((*events, Claimed(claim, how), Used(claim.name)), before)
        condition = self.engine.referee.charged(position.condition, claim.name, 1)
        result = self._throw(claim.roll) if claim.result is None else claim.result
        turn = self._apply(position._replace(condition=condition), result)
        # An area that fits earns nothing from a roll in which the claimed one took its place.
        return turn._replace(events=[event for event in turn.events if not isinstance(event, Used)])

    def _done(self, deed: str) -> bool:
        return ("deed", deed) in self.notes or deed in map(self.story.deed_now, self.hero.deeds)

    def _learn(self, lessons: Iterable[Lesson]) -> None:
        for lesson in lessons:
            self.learnt[lesson] = None

    def _tell(self, events: Sequence[Event], before: dict[Note, int]) -> None:
        """A deed is told only the first time in a hero's life."""
        self._learn(from_events(self.story, events))
        for event in events:
            stale = isinstance(event, DeedDone) and self._done(event.name)
            if isinstance(event, Varied | Pieced):
                event = Told(picked(self.story, self.dice.seed, event, partial(self._show, before)))
            elif isinstance(event, NOTED):
                self._note(counts_after(event, self.notes), before)
            if not stale:
                self.events.append(event)

    def _show(self, before: dict[Note, int], note: Note) -> int:
        shown = self.notes.get(note, 0)
        self._note({note: shown + 1}, before)
        return shown

    def _note(self, counts: dict[Note, int], before: dict[Note, int]) -> None:
        for note, count in counts.items():
            if count != self.notes.get(note, 0):
                before.setdefault(note, self.notes.get(note, 0))
                self._put(note, count)

    def _put(self, note: Note, count: int) -> None:
        if count:
            self.notes[note] = count
        else:
            self.notes.pop(note, None)

    def _forget(self, mark: Mark) -> None:
        self.dice.rolled = mark.rolled
        while len(self.learnt) > mark.learnt:
            self.learnt.popitem()
        for note, count in mark.notes.items():
            self._put(note, count)
