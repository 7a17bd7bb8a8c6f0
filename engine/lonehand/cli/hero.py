"""`lonehand hero`: look at heroes, and move them in and out of the save folder."""

import json
from pathlib import Path

import click

from lonehand.career.hall import Hall
from lonehand.cli.common import find_hero, open_hall, reporting, saves_option
from lonehand.display.lines import line, tidy
from lonehand.reader.heroes import hero_data
from lonehand.saves.errors import NameTaken, NoSuchHero
from lonehand.saves.record import Record
from lonehand.ui.console.disk import read_file, write_file
from lonehand.ui.console.plain import Plain
from lonehand.ui.flows.heroes import admit, name_objection, whereabouts
from lonehand.ui.words.errors import name_taken
from lonehand.ui.words.journal import markdown
from lonehand.ui.words.sheet import outline, sheet

file_argument = click.argument("file", type=click.Path(path_type=Path), required=False)
force_option = click.option("--force", is_flag=True, help="Replace FILE if it exists.")


@click.group("hero")
@saves_option
def command() -> None:
    """List, show, export and import heroes, and their journals."""


@command.command("list")
@saves_option
def list_heroes() -> None:
    """List the saved heroes, living and at rest."""
    hall = open_hall()
    with reporting(hall):
        records = hall.heroes() + hall.resting()
    for record in records:
        click.echo(tidy(f"{record.hero.name} ({outline(record.hero)}), {whereabouts(record)}"))
    if not records:
        click.echo("No heroes are saved yet. Run `lonehand` to pick or create one.")


@command.command()
@click.argument("name")
@click.option("--json", "as_json", is_flag=True, help="Give the hero as a hero file has it.")
@saves_option
def show(name: str, as_json: bool) -> None:
    """Show a hero's sheet. NAME may also be a ready-made hero or a hero file."""
    hall = open_hall()
    with reporting(hall):
        record = _saved(hall, name)
        hero = record.hero if record else find_hero(name, hall)
    if as_json:
        click.echo(json.dumps(hero_data(hero), indent=2, ensure_ascii=False).encode())
    else:
        Plain().show(
            [*sheet(hero), *([line("notice", f"{hero.name}: {whereabouts(record)}.")] if record else [])]
        )


@command.command()
@click.argument("name")
@file_argument
@force_option
@saves_option
def export(name: str, file: Path | None, force: bool) -> None:
    """Write out a whole hero, journal and all.

    It goes to FILE, or to standard output.
    """
    hall = open_hall()
    with reporting(hall):
        _deliver(hall.export(_required(hall, name)), file, force)


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--as", "name", metavar="NAME", help="Give the hero another name.")
@saves_option
def import_hero(file: Path, name: str | None) -> None:
    """Add a hero from an export or a hero file. It never replaces one."""
    hall = open_hall()
    if name is not None and (objection := name_objection((), name := tidy(name))):
        raise click.BadParameter(objection, param_hint="--as")
    with reporting(hall):
        try:
            record = admit(hall, read_file(file), str(file), name)
        except NameTaken as taken:
            message = f"{name_taken(taken.name)} Give this one another name with --as."
            raise click.ClickException(tidy(message)) from None
    click.echo(tidy(f"{record.hero.name} has joined the hall."))


@command.command()
@click.argument("name")
@file_argument
@force_option
@saves_option
def journal(name: str, file: Path | None, force: bool) -> None:
    """Write out a hero's story as Markdown.

    It goes to FILE, or to standard output.
    """
    hall = open_hall()
    with reporting(hall):
        record = _required(hall, name)
        _deliver(markdown(record.hero.name, hall.journal(record).entries()).encode(), file, force)


def _saved(hall: Hall, name: str) -> Record | None:
    """The living hero of this name, or else the last of that name to be laid to rest."""
    if record := hall.find(name):
        return record
    return next(
        (each for each in reversed(hall.resting()) if each.hero.name.casefold() == name.casefold()), None
    )


def _required(hall: Hall, name: str) -> Record:
    if record := _saved(hall, name):
        return record
    raise NoSuchHero(name)


def _deliver(data: bytes, file: Path | None, force: bool) -> None:
    if file is None or str(file) == "-":
        click.echo(data, nl=False)
    else:
        write_file(file, data, replace=force, advice="Add --force to replace it.")
