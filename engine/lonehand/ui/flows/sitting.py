"""One sitting at an adventure: setting out or resuming, the turns, death, and the ending."""

from functools import partial
from typing import Any

from lonehand.career.career import Career
from lonehand.career.chronicles import is_on, own_id
from lonehand.career.hall import Hall
from lonehand.career.readers import StoryOf
from lonehand.display.lines import Line, Span, emphasised, line, midway, tidy
from lonehand.display.menus import Offer, Pick, entry, folded
from lonehand.display.prompts import Command, Flow, Prompt, as_book, choose, with_commands, with_pages
from lonehand.play.errands import Errand, fighting, in_fight, journey
from lonehand.play.moments import Choice, Ending, Fault, Question
from lonehand.play.position import Position
from lonehand.play.run import MOST_UNDO
from lonehand.rules.events import Event
from lonehand.rules.procedure import Option, is_same
from lonehand.saves.errors import PositionGone, WrongRules
from lonehand.saves.record import Known, UnderWay
from lonehand.story.story import Story
from lonehand.ui.flows import advancement
from lonehand.ui.flows.claims import pick_or_claim
from lonehand.ui.flows.deeds import with_old_deeds_in_words
from lonehand.ui.flows.endings import found_by
from lonehand.ui.flows.notes import take_note
from lonehand.ui.flows.reminders import first_undone, on_resuming, on_undoing
from lonehand.ui.flows.teller import Teller, closing
from lonehand.ui.flows.travel import can_go, in_passing, marked, place_name, where_to
from lonehand.ui.flows.undoing import LONG_CHAPTER, agrees_to_rewind, chapter, last_errand
from lonehand.ui.words import guidance
from lonehand.ui.words.errors import MISHAPS, lost_position, mishap, notices
from lonehand.ui.words.journal import journal_page
from lonehand.ui.words.play import asked, decided, offer, pictured, told
from lonehand.ui.words.rows import Rows
from lonehand.ui.words.sheet import bar, sheet, sides


class Sitting:
    """The game moves only through `set_out`, `answer` and `undo`, so a subclass can follow it."""

    def __init__(
        self,
        career: Career,
        story: Story,
        *,
        source: str = "",
        seed: int | None = None,
        position: Position | None = None,
        hall: Hall | None = None,
        commands: tuple[str, ...] = (),
        story_of: StoryOf = lambda _: None,
    ) -> None:
        """The `hall` remembers which rules have been explained. Any of `commands` ends the sitting."""
        self.career, self.story, self.story_of = career, story, story_of
        self.source, self.seed, self.position = source, seed, position
        self.teller, self.commands = Teller(career, hall), commands
        self.rows = Rows()
        self.playing = False
        self.turn = 0
        self.carried = 0
        """How many moves of an errand have been made, while one is under way."""
        self.declined = False
        """The player chose to leave their save as it was, so nothing was played."""

    def play(self) -> Flow[None]:
        """Resume, if the hero is on this adventure, and otherwise set out. The career stays open."""
        pages = {"sheet": self._sheet, "journal": self._journal, "help": self._help}
        story = self.story
        if not (story.has_rules or story.sheet or story.items or story.deeds):
            del pages["sheet"]
        flow = with_commands(with_pages(self._sit(), pages), {"note": partial(take_note, self._note)})
        try:
            yield from flow if story.has_rules else as_book(flow)
        except MISHAPS as error:
            yield from mishap(error)

    def set_out(self) -> list[Event]:
        scribe = partial(self._entries, [self._banner(), *pictured(self.story.picture)], "")
        return self.career.set_out(
            self.story, scribe, source=self.source, seed=self.seed, position=self.position
        )

    def answer(self, option: Option, given: Pick | str) -> list[Event]:
        """`given` is the entry picked, or the line typed at an `ask`."""
        said = line("answer", given) if isinstance(given, str) else Line("answer", given.entry.spans)
        scribe = partial(self._entries, [said], _narration(given))
        return self.career.answer(option, scribe, joined=self.carried > 0)

    def undo(self, marks: int = 1) -> int:
        """Gives how many answers it has taken back."""
        decisions = sum(mark.decisions for mark in [*self.career.run.marks][-marks:])
        self.career.undo(marks)
        return decisions

    def _sit(self) -> Flow[None]:
        career, story = self.career, self.story
        yield from notices(career.notices())
        if career.hero.rules not in story.rules:
            raise WrongRules(career.hero.rules, story.rules)
        under_way = career.record.under_way
        if is_on(career.record, Known(story.id, story.title, self.source)):
            self.playing = yield from self._resume()
        elif under_way and career.hero.is_reader:
            # A reader has just one story, so this is it under another name.
            self.playing = yield from self._resume(renamed=True)
        elif under_way:
            self.playing = yield from self._elsewhere(under_way)
        else:
            yield from advancement.before_setting_out(career)
            yield from self._begin()
            self.playing = True
        self.declined = not self.playing
        while self.playing:
            yield from notices(career.notices())
            moment = career.run.moment
            if not isinstance(moment, Ending):
                yield from self._turn()
            elif career.hero.is_reader:
                yield from self._the_end()
            elif moment.kind == "death":
                yield from self._death()
            else:
                self.playing = False
                yield from advancement.advancement(career)
        yield from self._last_save()

    def _last_save(self) -> Flow[None]:
        """Play goes on after a failed save, but it does not stop unsaved without the player's word."""
        entries = [entry("Try again", True), entry("Leave it unsaved", False)]
        while not self.career.saved:
            who = "you have" if self.career.hero.is_reader else f"{self.career.hero.name} has"
            question = f"What {who} done since the last good save is not saved."
            given = yield Prompt(question, Offer(tuple(entries), 0), parting=self._prompt().parting)
            if not given.entry.value:
                return
            self.career.write(())
            yield from notices(self.career.notices())

    def _begin(self) -> Flow[None]:
        self.rows = Rows()
        yield self._banner()
        yield from pictured(self.story.picture)
        if self.story.summary:
            yield Line("prose", tuple(Span(text, "em") for text, _ in emphasised(tidy(self.story.summary))))
        yield from self.teller.account(self.set_out())

    def _elsewhere(self, on: UnderWay) -> Flow[bool]:
        """The hero is on another adventure, or on this one under another name. True if play goes on."""
        name, story = self.career.hero.name, self.story
        yield line("notice", f"{name} is already on another adventure: {on.title}.")
        if story.follows and story.follows not in map(own_id, self.career.record.finished):
            # The story's own warning would come too late to save that place.
            ahead = f"{story.title} follows an adventure that {name} has not finished"
            yield line("notice", f"{ahead}, and may give away what happens in earlier ones.")
        entries = [
            entry("No, keep that place", "keep"),
            entry(f"Yes, give it up and begin {story.title}", "give up"),
        ]
        if story.id == own_id(on.id) or story.title == on.title or self.source == on.source:
            entries.append(entry("This is that adventure, renamed", "renamed", "go on from the same place"))
        question = f"Give up {on.title}? {name} would be as they were before it."
        wish = yield from choose(question, entries, lasting=True)
        if wish == "renamed":
            return (yield from self._resume(renamed=True))
        if wish == "keep":
            return False
        self.career.abandon([line("notice", f"{name} gave up {on.title}.")])
        yield from advancement.before_setting_out(self.career)
        yield from self._begin()
        return True

    def _resume(self, *, renamed: bool = False) -> Flow[bool]:
        career, scribe = self.career, partial(self._entries, [], "")
        resume = partial(career.resume, self.story, scribe, source=self.source, renamed=renamed)
        try:
            resume()
        except PositionGone as gone:
            if career.hero.iron and career.record.under_way and career.record.under_way.dead:
                return (yield from self._after_an_iron_death())
            yield line("notice", lost_position(gone))
            entries = [entry("Yes, go on from there", True), entry("No, leave the save as it is", False)]
            if not (yield from choose(f'Go back to "{gone.offer}"?', entries, lasting=True)):
                return False
            resume(fall_back=True)
        yield self._banner()
        yield from on_resuming(career)
        return True

    def _after_an_iron_death(self) -> Flow[bool]:
        """An edit has removed where the hero died. To go back further would undo the death."""
        entries = [entry("Yes, from the start", True), entry("No, leave the save as it is", False)]
        question = f"{self.career.hero.name} died here, and the adventure has changed since. Set out again?"
        if not (yield from choose(question, entries, lasting=True)):
            return False
        yield from self._begin()
        return True

    def _turn(self) -> Flow[None]:
        run = self.career.run
        moment = run.moment
        prompt = self._prompt()._replace(bar=bar(run), sides=sides(run))
        given: Any
        if isinstance(moment, Question):
            given = yield from _typed(prompt, moment)
        else:
            menu = self.rows.steady(run, marked(run, offer(run)))
            errands = ("fight",) if in_fight(run) else ("go",) if can_go(run) else ()
            prompt = prompt._replace(question=decided(run), commands=(*errands, *prompt.commands))
            yield from self.teller.tips([*run.standings, *menu.entries, *map(Command, errands)])
            given = yield from pick_or_claim(run, prompt._replace(offer=folded(menu)))
        try:
            if given == Command("go"):
                yield from self._go(prompt)
            elif given == Command("fight"):
                yield line("answer", "Fight on")
                yield from self._carry_out(fighting(run))
            elif isinstance(given, Command):
                yield from self._obey(given)
            else:
                option = moment.reply_to(given) if isinstance(moment, Question) else given.entry.value
                events = self.answer(option, given)
                self.turn += 1
                yield from self.teller.account(events, _narration(given))
        except Fault as fault:
            yield from mishap(fault)
            cure = "choose otherwise" if self.career.hero.iron else "undo, or choose otherwise"
            yield line("notice", f"That is a mistake in the adventure. Nothing is lost: {cure}.")
        self.carried = 0

    def _go(self, prompt: Prompt) -> Flow[None]:
        run = self.career.run
        if route := (yield from where_to(run, prompt)):
            name = midway(place_name(run, route.scene))
            yield line("answer", f"Go to {name}")
            yield from self._carry_out(journey(run, route))
            if run.position.point.step != route.moves[-1].menu and not isinstance(run.moment, Ending):
                yield line("notice", f"You stop on the way to {name}.")

    def _carry_out(self, errand: Errand) -> Flow[None]:
        """Play its moves, each as if picked, but no more than one undo can take back."""
        run = self.career.run
        option = next(errand, None)
        while option is not None:
            entries = offer(run, chances=False).entries
            picked = next(each for each in entries if is_same(each.value, option))
            events = self.answer(option, Pick(picked))
            self.turn, self.carried = self.turn + 1, self.carried + 1
            option = next(errand, None) if self.carried < MOST_UNDO else None
            if isinstance(picked.value, Choice):
                yield line("event", Span(picked.label, "quiet"))
                events = events if option is None else list(in_passing(run, events))
            yield from self.teller.account(events)

    def _death(self) -> Flow[None]:
        career, name = self.career, self.career.hero.name
        entries = [entry("Set out again", "again", f"from the start, as {name} was before it")]
        if career.can_undo:
            entries.insert(0, entry("Undo the last decision", "undo", "the same choice brings the same dice"))
        if not career.practice:
            entries.append(entry(f"Lay {name} to rest", "rest", "for good; the journal is kept"))
        given = yield self._prompt()._replace(
            question=f"{name} has died. What now?", offer=Offer(tuple(entries)), lasting=True
        )
        wish = given.name if isinstance(given, Command) else given.entry.value
        if wish == "again":
            yield from self._begin()
        elif wish == "rest":
            farewell = line("notice", f"{name} is laid to rest, and is remembered in the hall.")
            career.lay_to_rest([farewell])
            self.playing = False
            yield from notices(career.notices()) + ([farewell] if career.saved else [])
        else:
            yield from self._obey(Command(wish))

    def _the_end(self) -> Flow[None]:
        """Of a story with no rules, where one ending is like another."""
        career, entries = self.career, [entry("Read again", "again")]
        if career.can_undo:
            entries.append(entry("Undo the last choice", "undo"))
        yield from found_by(career.record, career.run.story)
        given = yield self._prompt()._replace(offer=Offer(tuple(entries)), lasting=True)
        wish = given.name if isinstance(given, Command) else given.entry.value
        yield from self._begin() if wish == "again" else self._obey(Command(wish))

    def _obey(self, command: Command) -> Flow[None]:
        if command.name not in ("undo", "rewind"):
            self.playing = False
        elif not self.career.can_undo:
            yield line("notice", "There is nothing to undo.")
        else:
            run = self.career.run
            marks = last_errand(run) if command.name == "undo" else 0
            if marks or (yield from agrees_to_rewind(run, self._prompt()._replace(bar=bar(run)))):
                marks = marks or chapter(run)
                first, decisions = first_undone(self.career, marks), self.undo(marks)
                self.turn -= decisions
                yield from on_undoing(self.career, first, decisions)
                yield from self.teller.tips([Command("rewind")] if chapter(run) >= LONG_CHAPTER else [])

    def _prompt(self) -> Prompt:
        career = self.career
        parting = f"Saved. {'You' if career.hero.is_reader else career.hero.name} will go on from here."
        if career.practice or not career.saved:
            parting = (
                "This was practice, so nothing is saved." if career.practice else "The last save failed."
            )
        commands = self.commands if career.hero.iron else ("undo", *self.commands)
        if career.can_undo and chapter(career.run) > last_errand(career.run):
            commands = ("rewind", *commands)
        return Prompt(commands=commands, parting=parting, turn=self.turn)

    def _entries(self, first: list[Line], narration: str, events: list[Event]) -> list[Line]:
        """What the journal keeps: all that was shown, but for tips."""
        return [*first, *told(self.career.run, events, narration), *closing(self.career.run)]

    def _banner(self) -> Line:
        return line("banner", self.story.title)

    def _note(self, note: Line) -> list[Line]:
        self.career.write([note])
        return [note, *notices(self.career.notices())]

    def _sheet(self) -> list[Line]:
        hero = with_old_deeds_in_words(self.career.record, self.story_of)
        return sheet(hero, self.career.run if self.playing else None)

    def _journal(self) -> list[Line]:
        """This adventure's part. The hall has the whole."""
        entries = self.career.journal.entries()
        start = max((index for index, each in enumerate(entries) if each.kind == "banner"), default=0)
        return journal_page(self.career.hero.name, entries[start:])

    def _help(self) -> list[Line]:
        return guidance.manual(self.career.hero.rules)


def _typed(prompt: Prompt, question: Question) -> Flow[Command | str]:
    """A line that the question takes. One that it refuses stays in the field."""
    blank = question.blank
    prompt = prompt._replace(question=asked(question), optional=blank is not None and blank.numbers is None)
    while True:
        given: Command | str = yield prompt
        if isinstance(given, Command) or question.reply_to(given):
            return given
        yield line("notice", "That does not fit.")
        prompt = prompt._replace(draft=given)


def _narration(given: Pick | str) -> str:
    return "" if isinstance(given, str) else given.narration or ""
