"""`lonehand install`"""

from pathlib import Path

import click

from lonehand.career.installed import install, plans
from lonehand.cli.common import open_disk, open_hall, reporting, saves_option
from lonehand.display.lines import printable
from lonehand.parsing.problems import quote
from lonehand.reader.adventure.folder import on_disk
from lonehand.reader.adventure.zip_paths import zip_of, zipped_sources
from lonehand.reader.content import bundled_adventures, find_adventure
from lonehand.ui.words import installing as words


@click.command("install")
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--replace",
    is_flag=True,
    help="Replace the installed one even with an older version, or with one of another title or author.",
)
@saves_option
def command(file: Path, replace: bool) -> None:
    """Put an adventure in the hall for good.

    FILE is a zip, a folder or a YAML file. It is copied, so you need not keep it. A newer version replaces
    the one that is installed, and saves follow.
    """
    hall, installed = open_hall(), open_disk().installed
    with reporting(hall):
        sources = zipped_sources(file) if zip_of(file) == file else [on_disk(find_adventure(file))]
        wanted = plans(sources, installed.labels(), bundled_adventures())
        held = [plan for plan in wanted if plan.in_doubt and not replace]
        for plan in wanted:
            if plan in held:
                said = f"{words.doubt(plan)}\nIt is not installed. To install it all the same, add --replace."
                click.echo(printable(said), err=True)
            elif plan.verdict == "bundled":
                click.echo(printable(words.outcome(plan)), err=True)
            else:
                install(plan.parcel, installed, hall)
                id = quote(plan.parcel.label.id)
                click.echo(printable(f"{words.outcome(plan)}\nIt is in the hall, and its id is {id}."))
    raise SystemExit(int(bool(held) or all(plan.verdict == "bundled" for plan in wanted)))
