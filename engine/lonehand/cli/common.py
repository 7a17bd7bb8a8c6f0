"""What several commands share: the save folder, the front end, finding a hero, and reporting a mishap."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import repeat
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from lonehand.career.hall import Hall
    from lonehand.rules.hero import Hero
    from lonehand.saves.folder import Folder
    from lonehand.story.story import Story
    from lonehand.ui.console.disk import Disk
    from lonehand.ui.console.front import Front
    from lonehand.ui.reports.origins import Origin


def _keep(context: click.Context, option: click.Parameter, value: object) -> None:
    """So that the option means the same before a command's name as after it."""
    if value:
        context.meta[f"lonehand.{option.name}"] = value


saves_option = click.option(
    "--saves",
    metavar="DIR",
    expose_value=False,
    callback=_keep,
    help="The save folder. Default: LONEHAND_SAVES, else your data folder.",
)
plain_option = click.option(
    "--plain",
    is_flag=True,
    expose_value=False,
    callback=_keep,
    help="Print lines and read one answer a line. Implied without a terminal.",
)


def _here(context: click.Context, argument: click.Parameter, value: str | None) -> str:
    from lonehand.reader.adventure.folder import main_file_in
    from lonehand.reader.adventure.source import MAIN_FILE

    if value is None and not main_file_in(Path()):
        raise click.UsageError(f"Name an ADVENTURE, since this folder has no `{MAIN_FILE}`.")
    return os.curdir if value is None else value


adventure_argument = click.argument("adventure", required=False, callback=_here)


def open_hall() -> "Hall":
    """It touches the save folder only when asked for something."""
    from lonehand.career.hall import Hall

    return Hall(_save_folder())


def open_disk() -> "Disk":
    from lonehand.ui.console.disk import Disk
    from lonehand.ui.console.installed import InstalledOnDisk

    return Disk(InstalledOnDisk(_save_folder()))


def _save_folder() -> "Folder":
    from lonehand.saves.folder import Folder

    given = click.get_current_context().meta.get("lonehand.saves")
    return Folder(given or os.environ.get("LONEHAND_SAVES"))


def open_front() -> "Front":
    plain = click.get_current_context().meta.get("lonehand.plain") or os.environ.get("TERM") == "dumb"
    if plain or not (sys.stdin.isatty() and sys.stdout.isatty()):
        from lonehand.ui.console.plain import Plain

        return Plain()
    from lonehand.ui.terminal.screen import Terminal

    return Terminal()


def find_hero(name: str, hall: "Hall", own: Sequence["Hero"] = ()) -> "Hero":
    """`H`: a saved hero's name, an adventure's `own`, a ready-made one's, or a file. It saves nothing."""
    from lonehand.parsing.problems import Unreadable
    from lonehand.reader import content

    if record := hall.find(name):
        return record.hero
    try:
        return content.find_hero(name, own=own)
    except Unreadable:
        # Every save is read only now, for the names that the problem may suggest.
        return content.find_hero(name, also=[record.hero.name for record in hall.heroes()], own=own)


def hero_for(story: "Story", name: str, hall: "Hall") -> "Hero":
    """As `find_hero`. Raises `WrongRules` or `NoVisitors` for one who may not play."""
    from lonehand.career.admission import admit
    from lonehand.saves.record import Record

    hero = find_hero(name, hall, story.heroes)
    admit(story, hall.find(name) or Record(hero, ""))
    return hero


def hero_origins(names: Sequence[str], heroes: Sequence["Hero"]) -> "list[Origin]":
    """Where `find_hero` found the hero for each different name. With no names, none is the player's."""
    hall = open_hall()

    def origin(name: str | None, hero: "Hero") -> "Origin":
        if name is not None and (hall.find(name) or os.path.isfile(name)):  # noqa: PTH113
            return "saved" if hall.find(name) else "file"
        return "reader" if hero.is_reader else "own" if hero.home else "ready-made"

    return list(map(origin, dict.fromkeys(names) or repeat(None), heroes))


@contextmanager
def reporting(hall: "Hall | None" = None, status: int = 1) -> Iterator[None]:
    """Print an unreadable file, a fault or trouble with a save, and exit. The hall's notices come too."""
    from lonehand.ui.words.errors import MISHAPS, mishap, notices

    lines = []
    try:
        yield
    except MISHAPS as error:
        lines = mishap(error)
        raise SystemExit(status) from None
    finally:
        for line in notices(hall.notices() if hall else ()) + lines:
            click.echo(line.text, err=True)
