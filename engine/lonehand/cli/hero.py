"""`lonehand hero`: look at heroes, move them in and out of the save folder, and rename or delete them."""

import json
import sys
from functools import partial
from pathlib import Path

import click

from lonehand.career.hall import Hall
from lonehand.career.names import folded
from lonehand.career.progress import compare
from lonehand.cli.common import find_hero, open_disk, open_hall, reporting, saves_option
from lonehand.display.lines import line, tidy
from lonehand.reader.heroes import hero_data
from lonehand.saves.errors import BlankName, NameTaken, NoSuchHero
from lonehand.saves.folder import Folder
from lonehand.saves.record import Record, Save
from lonehand.ui.console.disk import read_file, write_file
from lonehand.ui.console.plain import Plain
from lonehand.ui.flows.arrivals import Admit, read_hero
from lonehand.ui.flows.deeds import with_deeds_in_words
from lonehand.ui.flows.heroes import name_objection
from lonehand.ui.flows.library import Library
from lonehand.ui.words import heroes as words
from lonehand.ui.words.errors import BLANK_NAME, name_taken, notices
from lonehand.ui.words.heroes import whereabouts
from lonehand.ui.words.journal import markdown
from lonehand.ui.words.sheet import outline, sheet


def _new_name(context: click.Context, parameter: click.Parameter, typed: str | None) -> str | None:
    if typed is not None and (objection := name_objection((), tidy(typed))):
        raise click.BadParameter(objection)
    return typed and tidy(typed)


file_argument = click.argument("file", type=click.Path(path_type=Path), required=False)
force_option = click.option("--force", is_flag=True, help="Replace FILE if it exists.")
yes_option = click.option("--yes", is_flag=True, help="Do not ask first.")
as_option = click.option(
    "--as", "rename", metavar="NAME", callback=_new_name, help="Give the hero another name."
)
replace_option = click.option(
    "--replace", is_flag=True, help="Replace the hero of that name. It asks if that one has more."
)
which_option = click.option(
    "--which", type=click.IntRange(1), metavar="N", help="Which of the deleted heroes of that name."
)


@click.group("hero")
@saves_option
def command() -> None:
    """List, show, export, import, rename and delete heroes."""


@command.command("list")
@click.option("--deleted", is_flag=True, help="List the deleted and replaced heroes instead.")
@saves_option
def list_heroes(deleted: bool) -> None:
    """List the saved heroes, living and at rest."""
    hall = open_hall()
    with reporting(hall):
        everyone = hall.everyone()
    records = [record for record in everyone if bool(record.removed) == deleted]
    for record in sorted(records, key=lambda record: record.resting):
        click.echo(_row(record))
    if records:
        return
    if deleted:
        click.echo("No heroes have been deleted.")
    elif everyone:
        click.echo("Every hero has been deleted. `lonehand hero list --deleted` lists them.")
    else:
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
        hero = with_deeds_in_words(record, Library(hall, open_disk()).story) if record else hero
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
@as_option
@replace_option
@yes_option
@saves_option
def import_hero(file: Path, rename: str | None, replace: bool, yes: bool) -> None:
    """Add a hero from an export, a hero file or a conflicted save."""
    hall = open_hall()
    with reporting(hall):
        data = read_file(file)
        save = read_hero(hall, data, str(file), (Folder(file.parent), file.name))
        _arrive(hall, save, partial(hall.add, save), rename, replace=replace, yes=yes)
        if copy := hall.conflicts.holding(data):
            hall.conflicts.settle(copy)


@command.command("rename")
@click.argument("name")
@click.argument("new", callback=_new_name)
@saves_option
def rename_hero(name: str, new: str) -> None:
    """Give a hero another name."""
    hall = open_hall()
    with reporting(hall):
        record = _required(hall, name)
        if holder := hall.holder(new, but=record.key):
            raise NameTaken(holder.hero.name)
        click.echo(tidy(words.renamed(record, hall.rename(record, new))))


@command.command()
@click.argument("name")
@yes_option
@saves_option
def delete(name: str, yes: bool) -> None:
    """Delete a hero. `restore` brings them back."""
    hall = open_hall()
    with reporting(hall):
        record = _required(hall, name)
        if not yes:
            click.confirm(tidy(words.delete_question(record)), abort=True)
        hall.delete(record)
    click.echo(tidy(f"{record.hero.name} has been deleted. `lonehand hero restore` brings them back."))


@command.command()
@click.argument("name")
@which_option
@as_option
@replace_option
@yes_option
@saves_option
def restore(name: str, which: int | None, rename: str | None, replace: bool, yes: bool) -> None:
    """Bring back a deleted or replaced hero."""
    hall = open_hall()
    with reporting(hall):
        record = _removed(hall, name, which)
        _arrive(hall, hall.whole(record), partial(hall.restore, record), rename, replace=replace, yes=yes)


@command.command()
@click.argument("name")
@which_option
@yes_option
@saves_option
def erase(name: str, which: int | None, yes: bool) -> None:
    """Remove a deleted hero's files, for good."""
    hall = open_hall()
    with reporting(hall):
        record = _removed(hall, name, which)
        if not yes:
            click.confirm(tidy(words.erase_question(record)), abort=True)
        hall.erase(record)
    click.echo(tidy(words.erased(record)))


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


def _row(record: Record) -> str:
    return tidy(f"{record.hero.name} ({outline(record.hero)}), {whereabouts(record)}")


def _arrive(hall: Hall, save: Save, admit: Admit, rename: str | None, *, replace: bool, yes: bool) -> None:
    old = None
    try:
        record = admit(rename, None)
    except BlankName:
        raise click.ClickException(f"{BLANK_NAME} Give this one a name with --as.") from None
    except NameTaken as taken:
        old = hall.holder(taken.name)
        if old and not _may_replace(hall, save, old, replace=replace, yes=yes):
            advice = "Add --yes to replace them anyway" if replace else "Add --replace to replace them"
            message = f"{taken.name} is as before. {advice}, or give this one another name with --as."
            raise click.ClickException(tidy(message)) from None
        record = admit(rename, old)
    click.echo(tidy(words.joined(save, record, old, hall.resting())))


def _may_replace(hall: Hall, arriving: Save, record: Record, *, replace: bool, yes: bool) -> bool:
    here, name = hall.whole(record), record.hero.name
    progress = compare(arriving, here)
    told = [*notices(hall.notices()), line("notice", name_taken(name))]
    for each in told + words.comparison(arriving, here, progress):
        click.echo(each.text, err=True)
    if replace and (yes or progress in ("ahead", "same")):
        return True
    question = f"Replace the {name} who is here? `lonehand hero restore` would bring them back."
    return sys.stdin.isatty() and click.confirm(tidy(question), err=True)


def _removed(hall: Hall, name: str, which: int | None) -> Record:
    records = [record for record in hall.removed() if folded(record.hero.name) == folded(name)]
    if not records:
        raise click.ClickException(tidy(f"There is no deleted hero called {name}."))
    if (which is None and len(records) > 1) or (which or 1) > len(records):
        rows = [
            f"{number}. {_row(record)}; {words.journal_length(hall.whole(record))}"
            for number, record in enumerate(records, 1)
        ]
        raise click.ClickException("\n".join(["Say which one with --which N.", *rows]))
    return records[(which or 1) - 1]


def _saved(hall: Hall, name: str) -> Record | None:
    """The living hero of this name, or else the last of that name to be laid to rest."""
    if record := hall.find(name):
        return record
    return next((each for each in reversed(hall.resting()) if folded(each.hero.name) == folded(name)), None)


def _required(hall: Hall, name: str) -> Record:
    if record := _saved(hall, name):
        return record
    raise NoSuchHero(name)


def _deliver(data: bytes, file: Path | None, force: bool) -> None:
    if file is None or str(file) == "-":
        click.echo(data, nl=False)
    else:
        write_file(file, data, replace=force, advice="Add --force to replace it.")
