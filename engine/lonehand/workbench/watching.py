"""`play --watch`: a practice game that takes up each saved edit where it stands."""

import os
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from lonehand.career.hall import practice
from lonehand.display.lines import Line, line, listed
from lonehand.display.menus import Miss, Pick, entry, match
from lonehand.display.prompts import Flow, Prompt, choose
from lonehand.parsing.problems import Unreadable
from lonehand.play.claims import Claiming
from lonehand.play.dice import Dice
from lonehand.play.events import Entered
from lonehand.play.moments import Choice, Ending, Fault, Question
from lonehand.play.run import Run
from lonehand.reader.adventure.folder import adventure_files
from lonehand.rules.events import Event
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Decision, Option
from lonehand.saves.errors import WrongRules
from lonehand.saves.restoring import Restored, restore
from lonehand.saves.trail import Trail
from lonehand.story.story import Story
from lonehand.ui.flows.claims import claim_picks
from lonehand.ui.flows.dialogue import Dialogue
from lonehand.ui.flows.sitting import Sitting
from lonehand.ui.words.errors import lost_position, mishap
from lonehand.ui.words.journal import read_back
from lonehand.ui.words.play import offer
from lonehand.ui.words.rows import Rows
from lonehand.workbench.adventures import Adventure, BadStart
from lonehand.workbench.retelling import retold

# The studio imports this module in a browser, which has no terminal and no processes.
if TYPE_CHECKING:
    from lonehand.ui.console.front import Front
    from lonehand.workbench.proving import Prover

AGAIN = "To start again, press Esc or type /back."
FOUND = "Checking the adventure has found something new. Your game goes on."

Version = list[tuple[Path, int, int]]
Seat = tuple[int, list[type]]
"""Which of the rules' options was taken, and the kinds on offer. Unlike a label, it outlasts a foe's name."""


class Edited(Exception):
    """One of the adventure's files has been saved."""


class Trapped(Exception):
    """The proof has found traps. The arguments describe them."""


class Files:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.read = self.seen = self._version()

    def poll(self) -> None:
        """An editor may save in several strokes, so a change counts once it has held still for a poll."""
        before, self.seen = self.seen, self._version()
        if before == self.seen != self.read:
            self.read = self.seen
            raise Edited

    def _version(self) -> Version:
        with suppress(OSError, Unreadable):
            return [
                (file, (facts := file.stat()).st_mtime_ns, facts.st_size)
                for file in adventure_files(self.path)
            ]
        return []


class Said(NamedTuple):
    typed: str
    """A label, or the answer to an `ask`."""
    entered: bool
    """It led into a scene."""
    claiming: Claiming | None = None
    seat: Seat | None = None
    rig: Callable[[Run], None] | None = None
    """What the author did to the dice for it."""


class WatchedSitting(Sitting):
    """It remembers the answers, so that the present scene can be played again in the author's new words."""

    again, meanwhile = AGAIN, "Save an edit, or:"

    def __init__(self, hero: Hero, story: Story, seed: int | None) -> None:
        self.hero, self.dice_seed = hero, int.from_bytes(os.urandom(4)) if seed is None else seed
        super().__init__(practice(hero), story, seed=self.dice_seed, commands=("back",))
        self.said: list[Said] = []
        self.starts = _starts(story)

    def set_out(self) -> list[Event]:
        self.said, self.starts, self.teller.career = [], _starts(self.story), self.career
        return super().set_out()

    def answer(self, option: Option, given: Pick | str) -> list[Event]:
        seat = _seat(self.career.run, option)
        events = super().answer(option, given)
        entered = any(isinstance(event, Entered) for event in events)
        typed = given if isinstance(given, str) else given.entry.label
        self.said.append(Said(typed, entered, option if isinstance(option, Claiming) else None, seat))
        return events

    def undo(self, marks: int = 1) -> int:
        decisions = super().undo(marks)
        del self.said[-decisions:]
        return decisions

    def take_up(self, story: Story) -> None:
        """Get ready for `play` to go on in the edited story. If nothing here applies, it just resumes."""
        self.story, self.rows = story._replace(id=self.story.id), Rows()
        entrance = self._entrance()
        lately = self.said[entrance:]
        with suppress(Fault, WrongRules):
            if not self.said:
                self.career = practice(self.hero)
            elif not self.career.record.under_way:
                # An ending cannot be undone, so the game is played again up to its last decision.
                self._from_the_start(self.said[:-1])
            elif self.outdated() and self._comes_back(self.said, opening=True):
                self._from_the_start(self.said)
            elif self._comes_back(lately, opening=entrance is None):
                if entrance is None:
                    self._from_the_start(lately)
                    return
                self.career.resume(self.story)
                for _ in lately:
                    self.undo()
                self._repeat(lately)

    def outdated(self) -> list[str]:
        """The variables that now start otherwise than they did in this game."""
        now = _starts(self.story)
        return [name for name, start in now.items() if self.starts.get(name, start) != start]

    def _entrance(self) -> int | None:
        """The index of the answer that led into the present scene."""
        return max((turn for turn, said in enumerate(self.said) if said.entered), default=None)

    def _resume(self, *, renamed: bool = False) -> Flow[bool]:
        """As in any sitting, but with an author's choices where the place is gone, and no old rolls."""
        if gone := self._restored().gone:
            yield line("notice", lost_position(gone))
            if gone.whole_scene:
                keep = f"give it `was: {gone.scene}`: this game and your players' saves will follow it"
                yield line("notice", f"If you have renamed that scene, {keep}.")
            entries = [entry(f'Go back to "{gone.offer}"', gone.decisions)] if gone.decisions else []
            back = yield from choose(self.meanwhile, [*entries, entry("Start again", 0)])
            if not back:
                yield from self._begin()
                return True
            self.career.resume(self.story, partial(self._entries, [], ""), fall_back=True)
            del self.said[-back:]
        if names := self.outdated():
            stale = f"This game began before you changed the start of {listed(names)}."
            yield line("notice", f"{stale} {self.again}")
        self.career.resume(self.story, partial(self._entries, [], ""))
        entrance = self._entrance()
        since = self.said if entrance is None else self.said[entrance + 1 :]
        yield self._banner()
        yield from retold(read_back(self.career.journal.entries()), len(since))
        return True

    def _restored(self) -> Restored:
        """A copy of the run, in the story as it now is."""
        run = self.career.run
        return restore(self.story, self.hero, Trail(run, [(0, {})] * len(run.marks)).data())

    def _from_the_start(self, answers: list[Said]) -> None:
        self.career = practice(self.hero)
        self.set_out()
        self._repeat(answers)

    def _repeat(self, answers: list[Said]) -> None:
        for said in answers:
            if not (again := meaning(self.career.run, said)):
                return
            self.answer(*again)

    def _comes_back(self, answers: list[Said], *, opening: bool) -> bool:
        """On a copy of the run, the last answers still lead to where it stands."""
        before, restored = self.career.run, self._restored()
        run, place = restored.run, restored.run.position.point
        near = sum(mark.decisions == 1 for mark in run.marks)
        if restored.gone or run.events or len(answers) > near or len(run.marks) != len(before.marks):
            return False
        if isinstance(run.moment, Ending) and run.moment.kind != "death":
            return False
        if opening:
            run = Run(self.story, self.hero, Dice(self.dice_seed))
            run.begin()
        for _ in () if opening else answers:
            run.undo()
        for said in answers:
            if not (again := meaning(run, said)):
                return False
            run.answer(again[0])
        return run.position.point == place


def _lines(problem: str) -> list[Line]:
    return [line("source" if index else "problem", row) for index, row in enumerate(problem.split("\n"))]


def is_recast(sitting: WatchedSitting, story: Story) -> bool:
    """The edit has given the story rules or taken them away, or has changed its own hero who is playing."""
    hero, before = sitting.hero, sitting.story
    if hero.is_reader:
        return story.has_rules
    return not story.has_rules or (hero in before.heroes and hero not in story.heroes)


def _starts(story: Story) -> dict[str, str]:
    return {name: repr(variable.start) for name, variable in story.variables.items()}


def _seat(run: Run, option: Option) -> Seat | None:
    if not isinstance(run.moment, Decision) or isinstance(option, Choice | Claiming):
        return None
    options = [(type(each), each) for each in run.moment.options]
    return options.index((type(option), option)), [kind for kind, _ in options]


def meaning(run: Run, said: Said) -> tuple[Option, Pick | str] | None:
    """The option that an answer stands for now, if any. The dice are made ready for it."""
    typed = said.typed
    if said.rig:
        said.rig(run)
    if said.claiming:
        same = (pick for pick in claim_picks(run, said.claiming) if pick.entry.label == typed)
        return next(((pick.entry.value, pick) for pick in same), None)
    if isinstance(run.moment, Question):
        reply = run.moment.reply_to(typed)
        return reply and (reply, typed)
    if isinstance(run.moment, Ending):
        return None
    menu = offer(run, chances=False)
    found = match(menu, typed)
    if not isinstance(found, Miss) and found.entry.label == typed:
        return found.entry.value, found
    if said.seat and isinstance(run.moment, Decision):
        index, kinds = said.seat
        if kinds == [type(each) for each in run.moment.options]:
            return menu.entries[index].value, Pick(menu.entries[index], "")
    return None


class Watch:
    def __init__(
        self,
        path: Path,
        load: Callable[[], Adventure],
        cast: Callable[[Story], Flow[Hero]],
        seed: int | None,
        prover: "Prover | None" = None,
    ) -> None:
        """`cast` finds the hero, once there is a story that can be read."""
        self.files, self.load, self.cast, self.seed = Files(path), load, cast, seed
        self.prover = prover
        self.hero: Hero | None = None
        self.sitting: WatchedSitting | None = None

    def play(self, front: "Front") -> Dialogue:
        """Until the player quits."""
        news = f"Each edit that you save will be taken up here. {AGAIN}"
        try:
            while True:
                # Shown, not presented, so that no page of the old version is left waiting for a key.
                front.show([line("notice", news)])
                with suppress(Edited), front.attending():
                    return self._converse(front, self._flow())
                news = "The adventure has been saved, and read again."
        finally:
            if self.prover:
                self.prover.stop()

    def _converse(self, front: "Front", flow: Flow[None]) -> Dialogue:
        """As a front end does, but a trap that is found is shown above the prompt that waits."""
        with closing(Dialogue(flow, front.controls)) as dialogue:
            front.present(dialogue.page)
            while dialogue.page.prompt is not None:
                try:
                    front.ask(dialogue, self._poll)
                except Trapped as trapped:
                    front.show(
                        [line("notice", FOUND), *(each for text in trapped.args for each in _lines(text))]
                    )
                else:
                    front.present(dialogue.page)
            # No prompt follows to bring the last page out.
            front.show([])
            return dialogue

    def _poll(self) -> None:
        self.files.poll()
        if self.prover and (traps := self.prover.news()):
            raise Trapped(*traps)

    def _flow(self) -> Flow[None]:
        if self.prover:
            self.prover.stop()
        try:
            story = self.load().story
        except (Unreadable, BadStart) as error:
            yield from mishap(error) if isinstance(error, Unreadable) else [line("problem", str(error))]
            while True:
                yield Prompt("Waiting for you to mend it and save.", optional=True)
        if self.sitting and is_recast(self.sitting, story):
            self.hero = self.sitting = None
        self.hero = self.hero or (yield from self.cast(story))
        if self.prover and self.hero.rules in story.rules:
            self.prover.start(self.hero)
        if self.sitting:
            self.sitting.take_up(story)
        else:
            self.sitting = WatchedSitting(self.hero, story, self.seed)
        while True:
            yield from self.sitting.play()
            entries = [entry("Start again", "again"), entry("Quit", "quit")]
            if self.sitting.career.record.under_way:
                entries.insert(1, entry("Go on", "on"))
            wish = yield from choose(self.sitting.meanwhile, entries)
            if wish == "quit":
                return
            if wish == "again":
                self.sitting = WatchedSitting(self.hero, story, self.seed)
