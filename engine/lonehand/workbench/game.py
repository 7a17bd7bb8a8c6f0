"""The Python API: start a game, read it, choose, and script its dice. Playthroughs run on it too."""

from collections.abc import Collection, Iterable
from pathlib import Path

from lonehand.career.admission import objection
from lonehand.display.folding import caseless
from lonehand.display.lines import Line, bare, emphasised, line, listed, tidy
from lonehand.display.menus import Entry, Miss, Offer, match
from lonehand.play.claims import Claiming
from lonehand.play.dice import BadScript, ScriptedDice
from lonehand.play.moments import Ending, Menu, Question
from lonehand.reader.content import find_hero
from lonehand.reader.expressions.templates import read_expression
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Decision, Option
from lonehand.saves.record import Known
from lonehand.story.expression import Value
from lonehand.ui.words.errors import mishap
from lonehand.ui.words.play import asked, ended, offer, pictured, told
from lonehand.ui.words.rows import Rows
from lonehand.workbench.advancement import Advancement
from lonehand.workbench.adventures import Adventure, BadStart, load
from lonehand.workbench.recorder import RecordedRun, record

MOST_DEFAULTS = 10_000
"""In a row. A fight that takes more is one in which neither side can do any harm."""


class BadChoice(ValueError):
    """A label that picks nothing, or more than one thing. The game is as it was."""


class Game:
    """One hero in one adventure. It reads and writes no saves."""

    def __init__(self, adventure: Adventure, hero: Hero, seed: int = 0, met: Iterable[Known] = ()) -> None:
        """Nothing happens until `begin`. `met` has the adventures that the hero has been in."""
        story = adventure.story
        if story.has_rules and hero.rules not in story.rules:
            rules = " or ".join(story.rules)
            raise BadStart(f"{story.title} is for {rules} heroes, and {hero.name} is a {hero.rules} hero")
        if refusal := objection(story, hero, met):
            raise BadStart(mishap(refusal)[0].text)
        self.adventure = adventure
        self.dice = ScriptedDice(seed)
        self.run = RecordedRun(story, hero, self.dice)
        self._pages: list[tuple[bool, list[Line]]] = []
        """For each turn: whether it began with a story choice, and its lines, the answer first."""
        self._rows = Rows(shops_only=True)
        self._advancement: Advancement | None = None

    def begin(
        self, dice: Iterable[int] = (), pick: Iterable[int] = (), force: str | Iterable[str] = ()
    ) -> None:
        self._script(dice, pick, force)
        self._turn(True, pictured(self.adventure.story.picture), self.run.begin())

    @property
    def scene(self) -> str:
        return self.run.scene

    @property
    def ending(self) -> Ending | None:
        """With its `scene`, and its `kind`: win, loss or death."""
        return self.run.moment if isinstance(self.run.moment, Ending) else None

    @property
    def asking(self) -> bool:
        """The story waits for a typed answer, and offers no labels."""
        return isinstance(self.run.moment, Question)

    @property
    def deciding(self) -> bool:
        """The rules wait for a dice decision."""
        return isinstance(self.run.moment, Decision)

    @property
    def text(self) -> str:
        """All that has been shown since the last story choice, a paragraph to a line."""
        since = max(turn for turn, (chosen, _) in enumerate(self._pages) if chosen)
        return "\n".join(
            each.text for _, page in self._pages[since:] for each in page if each.kind != "answer"
        )

    @property
    def transcript(self) -> list[str]:
        """The whole game so far, with `> ` before each answer."""
        return [
            f"> {each.text}" if each.kind == "answer" else each.text
            for _, page in self._pages
            for each in page
        ]

    @property
    def status(self) -> str:
        return bare(emphasised(self.run.moment.status)) if isinstance(self.run.moment, Menu) else ""

    @property
    def menu(self) -> Offer:
        """Its entries include the locked ones. After an ending, they are the hero's advancement."""
        if self._advancement:
            return self._advancement.offer
        return (
            Offer(())
            if self.ending or self.asking
            else self._rows.steady(self.run, offer(self.run, chances=False))
        )

    @property
    def options(self) -> list[str]:
        """The labels that can be picked."""
        return [entry.label for entry in self.menu.entries if entry.locked is None]

    @property
    def hero(self) -> Hero:
        """As they set out. After an ending that they survive, advanced, with defaults for all not chosen."""
        return self._advancement.hero if self._advancement else self.run.hero

    def value(self, expression: str) -> Value:
        """Raises `Unreadable` for an expression that the story could not have."""
        return self.run.evaluate(read_expression(expression, self.adventure.story))

    def choose(
        self,
        label: str,
        dice: Iterable[int] = (),
        pick: Iterable[int] = (),
        force: str | Iterable[str] = (),
        *,
        claim: str | None = None,
        how: str = "",
    ) -> None:
        """Answer as a player would in `--plain`. The rest is as in a playthrough's step."""
        if claim is not None and (self.ending or self.asking):
            raise BadChoice("There is no roll here to claim.")
        if self.ending:
            self._advance(label)
            self._script(dice, pick, force)
            return
        moment, narration = self.run.moment, ""
        if isinstance(moment, Question):
            option: Option = moment.reply_to(tidy(label))
            if option is None:
                raise BadChoice(f'"{tidy(label)}" does not fit. {asked(moment)}')
        else:
            found = match(self.menu, label)
            if isinstance(found, Miss):
                raise BadChoice(found.why)
            option, label, narration = found.entry.value, found.entry.label, found.narration or ""
            if claim is not None:
                option = self._claiming(found.entry, claim, tidy(how))
        chosen = not self.deciding
        if chosen:
            self.check_script()
        self._script(dice, pick, force)
        try:
            events = self.run.answer(option)
        except Exception:
            self._clear_script()
            raise
        self._turn(chosen, [line("answer", label)], events, narration)

    def settle(self, until: str | None = None) -> None:
        """Take the default of each dice decision, up to the first that `until` matches."""
        for _ in range(MOST_DEFAULTS):
            if not self.deciding or (until is not None and self.recognises(until)):
                return
            self.choose("")
        what = "dice decisions follow one another for ever when each takes its default"
        raise self.run.engine.program.fault(self.run.position.point, "endless-loop", what)

    def recognises(self, label: str) -> bool:
        """It matches something on the menu, if only a locked choice, or several."""
        found = match(self.menu, label)
        return not isinstance(found, Miss) or bool(found.near)

    def undo(self) -> None:
        """Back to the decision before. Whatever is left of the script is dropped."""
        if self.run.hero.iron:
            raise BadChoice(f"{self.run.hero.name} is an iron hero, and cannot undo.")
        if not self.run.marks:
            raise BadChoice("There is nothing to undo.")
        self.run.undo()
        del self._pages[len(self.run.turns) :]
        self._advancement = None
        self._clear_script()

    def check_script(self) -> None:
        """Raises `BadScript` if any scripted faces, picks or outcomes are unused, and drops them."""
        queues: dict[str, Collection[object]]
        queues = {"dice": self.dice.faces, "pick": self.dice.picks, "force": self.dice.outcomes}
        left = [f"`{key}: [{', '.join(map(str, queue))}]`" for key, queue in queues.items() if queue]
        if left:
            self._clear_script()
            raise BadScript(f"the game had no use for {' or '.join(left)}")

    def record(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Write the game so far as a playthrough."""
        record(Path(path), self.adventure, self.run.hero, self.run.turns, overwrite=overwrite)

    def _claiming(self, picked: Entry, name: str, how: str) -> Claiming:
        """A claim spends what it must, so an entry that has an amount stands for all that have."""
        alike = [each for each in self.menu.entries if each.amount is not None]
        options = [each.value for each in ([picked] if picked.amount is None else alike)]
        claims = {caseless(each.claim.name): each for each in self.run.claims() if each.path[0] in options}
        if caseless(name) not in claims:
            names = listed(each.claim.name for each in claims.values()) if claims else "nothing"
            raise BadChoice(f'{name} cannot be claimed for "{picked.label}". What can: {names}.')
        if not how:
            raise BadChoice("A claim needs words for how it helps.")
        return claims[caseless(name)]._replace(how=how)

    def _turn(self, chosen: bool, echo: list[Line], events: list[object], narration: str = "") -> None:
        lines = echo + told(self.run, events, narration)
        if ending := self.ending:
            lines.append(ended(ending, self.run.story))
            self._advancement = (
                None
                if ending.kind == "death" or self.run.hero.is_reader
                else Advancement(self.run.survivor())
            )
        self._pages.append((chosen, lines))

    def _advance(self, label: str) -> None:
        if not (self._advancement and self._advancement.waiting):
            raise BadChoice(f"The adventure is over, at the ending `{self.scene}`.")
        if miss := self._advancement.choose(label):
            raise BadChoice(miss.why)

    def _script(self, dice: Iterable[int], pick: Iterable[int], force: str | Iterable[str]) -> None:
        self.dice.faces += dice
        self.dice.picks += pick
        self.dice.outcomes += [force] if isinstance(force, str) else force

    def _clear_script(self) -> None:
        for queue in (self.dice.faces, self.dice.picks, self.dice.outcomes):
            queue.clear()


def load_hero(hero: str | Path) -> Hero:
    """From a hero file or a ready-made hero's name. Raises `Unreadable` with every problem."""
    return find_hero(str(hero))


def hero_for(adventure: Adventure, hero: Hero | str | Path | None, beside: Path = Path()) -> Hero:
    """With none given, the first of the adventure's own. Raises `BadStart` or `Unreadable`."""
    own = adventure.story.heroes
    if hero is None and not own:
        raise BadStart(f"{adventure.story.title} has no heroes of its own, so name a `hero`, such as Mara")
    if hero is None:
        return own[0]
    return hero if isinstance(hero, Hero) else find_hero(str(hero), beside, own=own)


def start(
    adventure: Adventure | str | Path,
    hero: Hero | str | Path | None = None,
    *,
    seed: int = 0,
    dice: Iterable[int] = (),
    pick: Iterable[int] = (),
    force: str | Iterable[str] = (),
) -> Game:
    """A game at its first decision. `dice`, `pick` and `force` script whatever comes before that."""
    adventure = adventure if isinstance(adventure, Adventure) else load(adventure)
    game = Game(adventure, hero_for(adventure, hero), seed)
    game.begin(dice, pick, force)
    return game
