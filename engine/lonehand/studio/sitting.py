"""An author's game: it follows each edit, and they may set its values, force its rolls and record it."""

from collections import deque
from contextlib import suppress
from functools import partial
from pathlib import Path

from lonehand.display.lines import Line, line
from lonehand.display.menus import Pick
from lonehand.display.prompts import Flow
from lonehand.play.dice import BadScript, Dice
from lonehand.play.events import Reached
from lonehand.play.moments import Ending, Fault, Question
from lonehand.play.run import Run
from lonehand.rules.events import Event
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Option, is_same
from lonehand.story.expression import Slot, Value
from lonehand.story.story import Story
from lonehand.studio.calls import Refused
from lonehand.studio.luck import Luck, Rigged
from lonehand.ui.words.errors import mishap
from lonehand.ui.words.play import offer
from lonehand.workbench.adventures import Adventure, BadStart
from lonehand.workbench.recorder import RecordedRun, reply_for
from lonehand.workbench.watching import Said, WatchedSitting, meaning

Way = list[tuple[Option | None, Luck]]
"""The turns of a game. The first is the opening, and has no option."""

NOT_REPEATABLE = (
    "A playthrough could not repeat this game, because a value was set, or the story changed, on the way. "
    "Start again, and set any values before your first choice."
)


class AuthorsSitting(WatchedSitting):
    again, meanwhile = "Press Restart to see the difference.", "Go on writing, or:"

    def __init__(self, hero: Hero, story: Story, seed: int | None, way: Way | None = None) -> None:
        """It begins by playing the `way`."""
        super().__init__(hero, story, seed)
        self.commands = ()
        (_, self.opening), *turns = way or [(None, Luck())]
        self.waiting = deque[Said | tuple[Option | None, Luck]](turns)
        """Moves that are to be made for the author."""
        self.forced = ""
        """The outcome of the next roll."""
        self.settings: dict[int, dict[str, Value]] = {}
        """What the author has set, by how many answers had been given."""
        self.reached: list[int] = []
        """Steps, in order. Whoever reads it may clear it."""
        self._replaying = False

    @property
    def run(self) -> Run | None:
        """None if even the opening cannot be played."""
        return getattr(self.career, "run", None)

    def set_out(self) -> list[Event]:
        self.career.dice = partial(Rigged, luck=self.opening)
        return self._moved(super().set_out())

    def answer(self, option: Option, given: Pick | str) -> list[Event]:
        run, forcing = self.career.run, bool(self.forced) and not self._replaying
        if forcing:
            Luck(force=[self.forced]).rig(run)
        dice = run.dice
        try:
            events = super().answer(option, given)
        except BadScript:  # No throw of this `roll` gives the outcome.
            events = super().answer(option, given)
        finally:
            run.dice = Dice(dice.seed, dice.rolled)
        if isinstance(dice, Rigged) and not dice.outcomes:
            self.said[-1] = self.said[-1]._replace(rig=dice.luck.rig)
            self.forced = "" if forcing else self.forced
        return self._moved(events)

    def take_up(self, story: Story) -> None:
        """An ending is played again, since it may be the very words that have changed."""
        before, self._replaying = list(self.said), True
        with suppress(BadScript):
            super().take_up(story)
        self._replaying = False
        if len(self.said) == len(before) - 1:
            self.waiting.append(before[-1])

    def set_value(self, name: str, value: Value) -> None:
        """Of a variable, or the count of an item. Raises `Refused`."""
        try:
            self._put(name, value)
        except (BadStart, Fault) as error:
            raise Refused(error.message if isinstance(error, Fault) else str(error)) from None
        self.settings.setdefault(len(self.said), {})[name] = value

    def recording(self, adventure: Adventure) -> tuple[Adventure, RecordedRun]:
        """The same game from its start, in the story as it now is. Raises `Refused`."""
        if self.run is None:
            raise Refused("There is no game to keep, since this one could not begin.")
        with suppress(BadStart, BadScript, Fault):
            for name, value in (each for values in self.settings.values() for each in values.items()):
                adventure = adventure.with_value(name, value)
            run = RecordedRun(adventure.story, self.hero, Rigged(self.dice_seed, luck=self.opening))
            run.begin()
            for said in self.said:
                if again := meaning(run, said):
                    run.answer(again[0])
            if (len(run.turns) - 1, run.scene) == (len(self.said), self.run.scene):
                return adventure, run
        raise Refused(NOT_REPEATABLE)

    def _moved(self, events: list[Event]) -> list[Event]:
        """A new game or a new move drops the settings that came after it. A replay applies them again."""
        run, now = self.career.run, len(self.said)
        run.dice = Dice(run.dice.seed, run.dice.rolled)
        self.reached += [event.step for event in events if isinstance(event, Reached)]
        if now and not self._replaying:
            self.settings = {turn: values for turn, values in self.settings.items() if turn < now}
        for name, value in self.settings.get(now, {}).items():
            with suppress(BadStart, Fault):
                self._put(name, value)
        return events

    def _put(self, name: str, value: Value) -> None:
        run = self.run
        if run is None or isinstance(run.moment, Ending):
            raise BadStart("the game is over, so start again or undo first")
        story = Adventure(run.story, Path()).with_value(name, value).story
        position, layout = run.position, run.engine.layout
        slot = Slot("var" if name in story.variables else "item", name)
        value = story.variables[name].start if name in story.variables else story.items[name].carried
        if slot in layout.free:
            texts = list(position.texts)
            texts[layout.free[slot]] = str(value)
            position = position._replace(texts=tuple(texts))
        elif value in layout.fields[slot].values:
            position = position._replace(slots=layout.pack({slot: value}, position.slots))
        else:
            raise BadStart(f"the story never gives `{name}` that value")
        self.career.alter(position, partial(self._entries, [], ""))

    def _turn(self) -> Flow[None]:
        run = self.career.run
        if not self.waiting:
            yield from super()._turn()
            return
        move = self.waiting.popleft()
        again = meaning(run, move) if isinstance(move, Said) else _taking(run, *move)
        if again is None:
            self.waiting.clear()
            return
        option, given = again
        yield line("answer", given) if isinstance(given, str) else Line("answer", given.entry.spans)
        try:
            yield from self.teller.account(self.answer(option, given))
            self.turn += 1
        except Fault as fault:
            yield from mishap(fault)


def _taking(run: Run, option: Option, luck: Luck) -> tuple[Option, Pick | str] | None:
    luck.rig(run)
    if isinstance(run.moment, Question):
        return option, reply_for(run.moment, option)
    entries = offer(run, chances=False).entries
    return next(((each.value, Pick(each)) for each in entries if is_same(each.value, option)), None)
