"""Turns a game that was played into a playthrough that plays it again."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from lonehand.career.hall import practice
from lonehand.display.menus import Pick, match
from lonehand.parsing.problems import Unreadable
from lonehand.play.claims import Claiming
from lonehand.play.dice import Dice, ScriptedDice
from lonehand.play.events import Begun, Concluded
from lonehand.play.moments import Ending, Fault, Question
from lonehand.play.position import Position
from lonehand.play.run import Drawn, Rolled, Run
from lonehand.reader.adventure.folder import is_main_file
from lonehand.reader.adventure.source import PLAYTHROUGH_SUFFIXES, SUFFIXES
from lonehand.reader.content import bundled_adventures, find_hero
from lonehand.reader.heroes import hero_data
from lonehand.rules.events import Event
from lonehand.rules.hero import Hero
from lonehand.rules.procedure import Decision, Option, is_same
from lonehand.story.story import Story
from lonehand.ui.flows.sitting import Sitting
from lonehand.ui.words.play import offer
from lonehand.ui.words.rows import Rows
from lonehand.workbench.adventures import Adventure

Step = dict[str, Any]


class RecordedTurn(NamedTuple):
    answer: Option | None
    """None for the opening."""
    events: Sequence[Event]
    """Those that followed it, up to the `Fault` if there was one."""


class RecordedRun(Run):
    """A run that keeps its turns. One that is undone, or that ends in a fault, is not among them."""

    def __init__(self, story: Story, hero: Hero, dice: Dice) -> None:
        super().__init__(story, hero, dice)
        self.turns: list[RecordedTurn] = []

    def begin(self, position: Position | None = None) -> list[Event]:
        events = super().begin(position)
        self.turns = self.turns or [RecordedTurn(None, events)]
        return events

    def answer(self, option: Option) -> list[Event]:
        events = super().answer(option)
        self.turns.append(RecordedTurn(option, events))
        return events

    def undo(self) -> None:
        del self.turns[-self.marks[-1].decisions :]
        super().undo()


class RecordedSitting(Sitting):
    """A practice game that keeps its turns, as `RecordedRun` does."""

    def __init__(self, hero: Hero, story: Story, seed: int | None) -> None:
        super().__init__(practice(hero), story, seed=seed)
        self.turns: list[RecordedTurn] = []

    def set_out(self) -> list[Event]:
        events = super().set_out()
        self.turns = [RecordedTurn(None, events)]
        return events

    def answer(self, option: Option, given: Pick | str) -> list[Event]:
        events = super().answer(option, given)
        self.turns.append(RecordedTurn(option, events))
        return events

    def undo(self, marks: int = 1) -> int:
        decisions = super().undo(marks)
        del self.turns[-decisions:]
        return decisions


def record(
    path: Path, adventure: Adventure, hero: Hero, turns: Sequence[RecordedTurn], *, overwrite: bool = False
) -> None:
    """Write a playthrough of these turns, the opening first. If the last ends in a `Fault`, so does it.

    Raises `OSError`, which is `FileExistsError` for a file that it was not asked to overwrite.
    """
    check_destination(path, adventure, overwrite=overwrite)
    folder = path.resolve().parent
    top: Step = {"adventure": _adventure_name(adventure.path, folder)}
    if not hero.is_reader:
        top["hero"] = _hero_name(hero, adventure.story, folder)
    if adventure.scene is not None:
        top["from"] = adventure.scene
    if adventure.values:
        top["set"] = dict(adventure.values)
    steps = _steps(adventure.story, hero, turns)
    text = _dump(top) + "steps:\n" + "".join(line for step in steps for line in _lines(step))
    with path.open("w" if overwrite else "x", encoding="utf-8") as file:
        file.write(text)


def check_destination(path: Path, adventure: Adventure, *, overwrite: bool = False) -> None:
    """Raises the `OSError` that `record` would, as far as it can be known before the game is played."""
    if os.path.lexists(path) and not overwrite:
        raise FileExistsError(f"{path} is already there; give another name, or delete it first")
    if not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise OSError(f"{path.parent} is not a folder that can be written to")
    source, name = adventure.path.resolve(), path.name.lower()
    home = source.parent if is_main_file(source) else source
    if (
        path.resolve().is_relative_to(home)
        and name.endswith(SUFFIXES)
        and not name.endswith(PLAYTHROUGH_SUFFIXES)
    ):
        raise OSError(f"{path} would be read as part of the adventure; end its name with .play.yaml")


def _steps(story: Story, hero: Hero, turns: Sequence[RecordedTurn]) -> list[Step]:
    """The turns are played again, since a label can be known only at its menu."""
    dice = ScriptedDice()
    run, rows = Run(story, hero, dice), Rows(shops_only=True)
    steps: list[Step] = []
    defaults = 0
    """How many of the last steps only take a dice decision's default."""
    scene = None
    for number, (answer, events) in enumerate(turns):
        script = script_of(events)
        dice.faces += script.get("dice", ())
        dice.picks += script.get("pick", ())
        dice.outcomes += script.get("force", ())
        steps.append({**_chosen(run, rows, answer), **script} if number else script)
        defaults = defaults + 1 if number and _is_default(run, answer) and "force" not in script else 0
        try:
            run.answer(answer) if number else run.begin()
        except Fault:
            steps.append({"expect": {"holds": True}})
            break
        if isinstance(run.moment, Ending):
            steps[-defaults - 1 :] = [_merged(steps[-defaults - 1 :]), {"expect": {"ending": run.scene}}]
        elif not isinstance(run.moment, Decision) and (defaults or run.scene != scene):
            # An `expect` takes the defaults itself, so they need no steps of their own.
            steps[-defaults - 1 :] = [_merged(steps[-defaults - 1 :]), {"expect": {"scene": run.scene}}]
            scene = run.scene
    if not any("expect" in step for step in steps):
        steps.append({"expect": {"holds": True}})
    return [step for step in steps if step]


def script_of(events: Sequence[Event]) -> Step:
    forced = [
        event.outcome.value
        for before, event in pairwise(events)
        if isinstance(before, Begun) and isinstance(event, Concluded)
    ]
    script = {
        "dice": [face for event in events if isinstance(event, Rolled) for face in event.faces],
        "pick": [event.lot.number for event in events if isinstance(event, Drawn)],
        "force": forced,
    }
    return {key: values for key, values in script.items() if values}


def _merged(steps: list[Step]) -> Step:
    first, *rest = steps
    for key in ("dice", "pick"):
        if values := [value for step in (first, *rest) for value in step.get(key, ())]:
            first[key] = values
    return first


def _is_default(run: Run, answer: Option) -> bool:
    moment = run.moment
    return isinstance(moment, Decision) and is_same(answer, moment.options[moment.default])


def _chosen(run: Run, rows: Rows, answer: Option) -> Step:
    if isinstance(answer, Claiming):
        return {"choose": _typed(run, rows, answer.path[0]), "claim": answer.claim.name, "how": answer.how}
    return {"choose": _typed(run, rows, answer)}


def _typed(run: Run, rows: Rows, answer: Option) -> str | int:
    """What a player would type for this answer: its label, or its number where that label is not enough."""
    if isinstance(run.moment, Question):
        return reply_for(run.moment, answer)
    menu = rows.steady(run, offer(run, chances=False))
    for entry, number in zip(menu.entries, menu.numbers, strict=True):
        if number and is_same(entry.value, answer):
            found = match(menu, entry.label)
            return entry.label if entry.label and isinstance(found, Pick) and found.entry is entry else number
    raise ValueError(f"{answer} is not on offer in scene `{run.scene}`")


def reply_for(question: Question, answer: Option) -> str:
    """A line that the question takes as this answer."""
    if question.blank:
        return str(answer.answers[0])
    guesses = (*answer.answers[:1], "something else")
    lines = (guess + " else" * more for more in count() for guess in guesses)
    return next(line for line in lines if (reply := question.reply_to(line)) and reply.step == answer.step)


def _adventure_name(source: Path, folder: Path) -> str:
    source = source.resolve()
    for name, path in bundled_adventures().items():
        if path.resolve() == source and not folder.is_relative_to(source) and not (folder / name).exists():
            return name
    # On Windows there is no relative path to another drive.
    with suppress(ValueError):
        source = Path(os.path.relpath(source, folder))
    return source.as_posix()


def _hero_name(hero: Hero, story: Story, folder: Path) -> object:
    """Any but a ready-made or own hero is written out in full, since a saved one will go on changing."""
    with suppress(Unreadable):
        if not (folder / hero.name).is_file() and find_hero(hero.name, folder, own=story.heroes) == hero:
            return hero.name
    # A playthrough does not know the adventures by which a hero came to be welcome here.
    hero = hero if story.visitors else replace(hero, home=story.id)
    return {key: value for key, value in hero_data(hero).items() if value}


def _lines(step: Step) -> Iterator[str]:
    for index, (key, value) in enumerate(step.items()):
        yield "    " if index else "  - "
        yield _dump({key: value}, flow=None if isinstance(value, list | dict) else False)


def _dump(data: Step, flow: bool | None = False) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=flow, width=2**30)
