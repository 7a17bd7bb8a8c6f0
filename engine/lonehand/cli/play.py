"""`lonehand play`."""

import os
from pathlib import Path

import click

from lonehand.career import hall as halls
from lonehand.career.admission import admit
from lonehand.career.hall import Hall
from lonehand.cli.common import (
    adventure_argument,
    hero_for,
    open_disk,
    open_front,
    open_hall,
    plain_option,
    reporting,
    saves_option,
)
from lonehand.display.lines import line
from lonehand.display.menus import entry
from lonehand.display.prompts import Flow, choose
from lonehand.reader.adventure.story import read_adventure, read_heading
from lonehand.reader.adventure.zip_paths import every_adventure
from lonehand.rules.hero import Hero
from lonehand.story.story import Story
from lonehand.ui.console.disk import read_file
from lonehand.ui.flows.book import Book
from lonehand.ui.flows.heroes import pick_for, saved
from lonehand.ui.flows.library import Library
from lonehand.ui.flows.sitting import Sitting


@click.command("play")
@adventure_argument
@click.option(
    "--hero",
    "name",
    metavar="H",
    help="A saved hero's name, a ready-made hero's, the adventure's own, or a hero file.",
)
@click.option("--seed", type=int, metavar="N", help="Fix the dice of a new run.")
@click.option(
    "--practice", is_flag=True, help="Play from the start with a copy of the hero, and save nothing."
)
@click.option("--watch", is_flag=True, help="Practise, and take up each edit as it is saved.")
@click.option("--from", "scene", metavar="SCENE", help="Practise from this scene.")
@click.option(
    "--set",
    "settings",
    metavar="VAR=VALUE",
    multiple=True,
    help="Practise with this value at the start; ITEM=true gives an item. It may be repeated.",
)
@click.option(
    "--record",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Practise, and write the game to a new file as a playthrough.",
)
@plain_option
@saves_option
def command(
    adventure: str,
    name: str | None,
    seed: int | None,
    practice: bool,
    watch: bool,
    scene: str | None,
    settings: tuple[str, ...],
    record: Path | None,
) -> None:
    """Play an adventure.

    ADVENTURE is a file, a folder, a zip or an adventure's id. A saved hero resumes where they stopped.
    A story with `rules: none` takes no hero: it begins, or goes on from your place.
    """
    if watch and record:
        raise click.UsageError("--record cannot go with --watch: a recording is of one version of the story.")
    hall = open_hall()
    with reporting(hall):
        path = _named(adventure)
        if watch or record or settings or scene is not None:
            from lonehand.cli.rehearsal import Rehearsal

            rehearsal = Rehearsal(path, scene, settings, seed, lambda story: _hero(name, story, hall))
            front = open_front()
            raise SystemExit(int(rehearsal.watch(front) if watch else rehearsal.play(front, record)))
        story = read_adventure(path)

        def flow() -> Flow[None]:
            hero = yield from _hero(name, story, hall)
            if practice:
                yield from Sitting(halls.practice(hero), story, seed=seed).play()
            elif hero.is_reader:
                yield from Book(Library(hall, open_disk()), story, open_disk().source_of(path), seed).read()
            else:
                yield from _in_earnest(hall, hero, name, story, open_disk().source_of(path), seed)

        troubled = open_front().converse(flow()).troubled
    raise SystemExit(int(troubled))


def _named(adventure: str) -> Path:
    """The player picks from a zip that has several."""
    paths, picked = every_adventure(Path(adventure)), []
    if len(paths) == 1:
        return open_disk().find(adventure)
    entries = [entry(read_heading(path).title, path) for path in paths]

    def flow() -> Flow[None]:
        picked.append((yield from choose("Which adventure?", entries)))

    troubled = open_front().converse(flow()).troubled
    if not picked:
        raise SystemExit(int(troubled))
    return Path(picked[0])


def _hero(name: str | None, story: Story, hall: Hall) -> Flow[Hero]:
    if name is not None:
        return hero_for(story, name, hall)
    return (yield from pick_for(hall, story)) if story.has_rules else story.heroes[0]


def _in_earnest(
    hall: Hall, hero: Hero, name: str | None, story: Story, source: str, seed: int | None
) -> Flow[None]:
    if name and os.path.isfile(name) and not hall.holder(hero.name):  # noqa: PTH113 - it never raises.
        # An exported hero arrives whole, journal and all.
        hall.admit(read_file(Path(name)), name)
    record = saved(hall, hero)
    admit(story, record)
    if record.hero != hero:
        yield line(
            "notice",
            f"{hero.name} is a saved hero, who plays in place of the file. --practice plays the file.",
        )
    if Path(source).is_absolute():
        hall.remember(story, source)
    with hall.open(record.hero.name) as career:
        story_of = Library(hall, open_disk()).story
        yield from Sitting(career, story, source=source, seed=seed, hall=hall, story_of=story_of).play()
