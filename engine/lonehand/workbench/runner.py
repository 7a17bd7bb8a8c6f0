"""Runs playthroughs, and says why one failed."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from lonehand.parsing.problems import Problem, Unreadable, describe
from lonehand.parsing.source import harmless
from lonehand.play.dice import BadScript
from lonehand.play.events import Reached
from lonehand.play.moments import Fault
from lonehand.reader.adventure.folder import main_file
from lonehand.reader.adventure.source import PLAYTHROUGH_SUFFIXES
from lonehand.reader.content import find_adventure
from lonehand.reader.playthroughs import Cast, Choose, Embark, Expect, Playthrough, read_playthrough
from lonehand.rules.hero import Hero
from lonehand.saves.record import Known
from lonehand.story.place import Place
from lonehand.ui.words.play import told
from lonehand.workbench.advancement import Unfinished
from lonehand.workbench.adventures import Adventure, BadStart, load
from lonehand.workbench.coverage import Coverage
from lonehand.workbench.expectations import Mismatch, mismatches, standing
from lonehand.workbench.game import BadChoice, Game, hero_for

LAST_LINES = 12


class Failed(Exception):
    """Its text is the whole report."""


class Case(NamedTuple):
    """A playthrough with one of its heroes."""

    path: Path
    playthrough: Playthrough | Unreadable
    cast: Cast | None = None

    @property
    def hero(self) -> str:
        """Empty unless the file has several."""
        if isinstance(self.playthrough, Unreadable) or not self.cast or len(self.playthrough.heroes) == 1:
            return ""
        return self.cast.hero.name if isinstance(self.cast.hero, Hero) else self.cast.hero or ""


def cases(path: Path) -> list[Case]:
    """A file that cannot be read is one case, which fails."""
    try:
        playthrough = read_playthrough(path)
    except Unreadable as error:
        return [Case(path, error)]
    return [Case(path, playthrough, cast) for cast in playthrough.heroes]


def playthroughs_in(folder: Path) -> list[Path]:
    return files_in(folder, PLAYTHROUGH_SUFFIXES)


def files_in(folder: Path, suffixes: tuple[str, ...]) -> list[Path]:
    """At any depth, but not in hidden folders or virtual environments, where others' would be."""
    found = []
    for inside, folders, files in os.walk(folder):
        folders[:] = [
            name
            for name in folders
            if name[0] != "." and not os.path.lexists(Path(inside, name, "pyvenv.cfg"))
        ]
        found += [Path(inside, name) for name in files if name.lower().endswith(suffixes)]
    return sorted(path for path in found if not path.name.startswith("."))


class Runner:
    """Reads each adventure once, and keeps count of what its playthroughs reach."""

    def __init__(self) -> None:
        self._adventures: dict[Path, Adventure] = {}
        self.coverage: dict[Path, Coverage] = {}

    def run(self, case: Case) -> None:
        """Raises `Failed`."""
        if isinstance(case.playthrough, Unreadable):
            raise Failed(str(case.playthrough))
        assert case.cast is not None
        trial = _Trial(self, case.playthrough, case.cast)
        try:
            trial.play()
        finally:
            for game in trial.games:
                events = [event for turn in game.run.turns for event in turn.events]
                reached = (event.step for event in events if isinstance(event, Reached))
                self.coverage[main_file(game.adventure.path).resolve()].add(reached)

    def adventure(self, name: str, beside: Path) -> Adventure:
        path = find_adventure(name, beside)
        key = main_file(path).resolve()
        if key not in self._adventures:
            self._adventures[key] = load(path)
            self.coverage[key] = Coverage(self._adventures[key].story)
        return self._adventures[key]


class _Trial:
    """One case, played."""

    def __init__(self, runner: Runner, playthrough: Playthrough, cast: Cast) -> None:
        self.runner, self.playthrough, self.cast = runner, playthrough, cast
        self.folder = playthrough.path.parent
        self.games: list[Game] = []
        self.scripted = cast.place
        """The last step with `dice`, `pick` or `force`, which is to blame if they do not fit."""

    @property
    def game(self) -> Game:
        return self.games[-1]

    def play(self) -> None:
        steps = self.playthrough.steps
        adventure = self._first_adventure()
        with self._at(self.cast.place):
            self._begin(adventure, hero_for(adventure, self.cast.hero, self.folder), steps[0])
        for step, following in zip(steps, (*steps[1:], None), strict=True):
            with self._at(step.place):
                match step:
                    case Choose(label=str(label)):
                        self._choose(step, label)
                    case Expect():
                        self.game.settle()
                        if found := list(mismatches(self.game, step)):
                            raise self._failure(*found)
                    case Embark():
                        self._embark(step, following)
        with self._at(steps[-1].place):
            dice = self.game.dice
            if dice.faces or dice.picks or dice.outcomes:
                self.game.settle()
            self.game.check_script()

    def _first_adventure(self) -> Adventure:
        playthrough = self.playthrough
        with self._at(playthrough.places["adventure"]):
            adventure = self.runner.adventure(playthrough.adventure, self.folder)
        if playthrough.start is not None:
            with self._at(playthrough.places["from"]):
                adventure = adventure.from_scene(playthrough.start)
        for place, name, value in playthrough.starting_values:
            with self._at(place):
                adventure = adventure.with_value(name, value)
        return adventure

    def _begin(self, adventure: Adventure, hero: Hero, first: object) -> None:
        met = [Known(game.run.story.id, game.run.story.title, "") for game in self.games]
        self.games.append(Game(adventure, hero, self.playthrough.seed or 0, met))
        if isinstance(first, Choose) and first.label is None:
            self.scripted = first.place
            self.game.begin(first.dice, first.pick, first.force)
        else:
            self.game.begin()

    def _choose(self, step: Choose, label: str) -> None:
        game = self.game
        game.settle(until=label)
        if not game.deciding:
            game.check_script()
        if step.dice or step.pick or step.force:
            self.scripted = step.place
        try:
            game.choose(label, step.dice, step.pick, step.force, claim=step.claim, how=step.how)
        except BadChoice as error:
            happened = str(error) if game.asking or game.recognises(label) else standing(game)
            raise self._failure(Mismatch(step.place, f"to choose “{label}”", happened)) from None

    def _embark(self, step: Embark, following: object) -> None:
        game = self.game
        game.settle()
        game.check_script()
        if not game.ending or game.ending.kind == "death":
            raise self._failure(Mismatch(step.place, "an ending that the hero survives", standing(game)))
        self._begin(self.runner.adventure(step.adventure, self.folder), game.hero, following)

    @contextmanager
    def _at(self, place: Place) -> Iterator[None]:
        """Whatever goes wrong within is a failure at this place in the playthrough."""
        try:
            yield
        except BadScript as error:
            raise self._report(f"{_heading(self.scripted)}\n    {error}") from None
        except (BadStart, Unfinished) as error:
            raise self._report(f"{_heading(place)}\n    {error}") from None
        except Fault as fault:
            problem = describe(Problem(fault.code, fault.message, fault.place))
            since = [line.text for line in told(self.game.run, self.game.run.events)]
            text = f"{_heading(place)}\n    the story cannot go on from here\n{problem}"
            raise self._report(text, since if fault.code != "endless-loop" else ()) from None
        except Unreadable as error:
            here = all(problem.place.file == place.file for problem in error.problems)
            raise self._report(str(error) if here else f"{_heading(place)}\n{error}") from None

    def _failure(self, *found: Mismatch) -> Failed:
        return self._report(
            "\n".join(
                f"{_heading(place)}\n    expected: {expected}\n    happened: {happened}"
                for place, expected, happened in found
            )
        )

    def _report(self, text: str, since: Sequence[str] = ()) -> Failed:
        """`since` is what was told in a turn that did not come to its end."""
        shown = [*(each for game in self.games for each in game.transcript), *since]
        played = "\n".join(shown).splitlines()
        if played:
            hero = self.game.run.hero
            text += "\nThe last lines of play" + (":" if hero.is_reader else f", as {hero.name}:")
            text += "".join(f"\n    | {line}" for line in played[-LAST_LINES:])
        return Failed(harmless(text))


def _heading(place: Place) -> str:
    return f"{place.file}:{place.line}: {place.source.strip()}"
