"""`lonehand uninstall`"""

import click

from lonehand.cli.common import open_disk, reporting, saves_option
from lonehand.display.lines import printable
from lonehand.parsing.problems import listing, quote
from lonehand.ui.words import installing as words


@click.command("uninstall")
@click.argument("id")
@saves_option
def command(id: str) -> None:
    """Take an installed adventure out of the hall.

    No hero is changed. One who is in the middle of it goes on from there if you install it again.
    """
    installed = open_disk().installed
    with reporting():
        if (label := installed.named(id)) is None:
            ids = [each.id for each in installed.labels()]
            others = f"Give {listing(ids)}." if ids else "None is installed."
            raise click.ClickException(printable(f"No installed adventure has the id {quote(id)}. {others}"))
        installed.remove(label)
    click.echo(printable(words.removed(label)))
