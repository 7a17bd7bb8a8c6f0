"""`lonehand new`"""

import os
import shlex
from pathlib import Path

import click

from lonehand.parsing.source import harmless
from lonehand.reader.adventure.source import MAIN_FILE
from lonehand.workbench.new import KINDS, make_adventure


@click.command("new")
@click.argument("words", nargs=-1, required=True, metavar="NAME")
@click.option(
    "--kind",
    type=click.Choice(KINDS, case_sensitive=False),
    default="story",
    show_default=True,
    help="What to start from: branching scenes, a novel with no dice, a gamebook with a clock, a town over a "
    "dungeon, or decks of short scenes.",
)
def command(words: tuple[str, ...], kind: str) -> None:
    """Start an adventure of your own.

    It makes the folder NAME, with a short adventure to change, a playthrough and editor set-up.
    """
    name = " ".join(words)
    if not name.strip() or "\n" in name or harmless(name) != name:
        raise click.BadParameter("it needs some letters, and no control characters", param_hint="NAME")
    folder = Path(name)
    try:
        make_adventure(folder, kind)
    except OSError as error:
        raise click.ClickException(f"{folder} cannot be made: {error.strerror}.") from None
    typed = f"./{folder}" if str(folder).startswith("-") else str(folder)
    if shlex.quote(typed) != typed:
        # Every shell knows double quotes, but a few marks keep their meaning inside them.
        typed = shlex.quote(typed) if os.name != "nt" and set(typed) & set('"$`\\!') else f'"{typed}"'
    click.echo(
        f"Made {folder}. The story is in {folder / MAIN_FILE}: open it in a text editor.\n\n"
        f"Play it, and see each edit as you save:\n  lonehand play {typed} --watch\n"
        f"Look for mistakes:\n  lonehand check {typed}\n"
        f"Run its playthroughs:\n  lonehand test {typed}"
    )
