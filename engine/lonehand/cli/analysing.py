"""What `check` and `odds` share: their options, their heroes, and showing progress."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from lonehand.analysis.budget import Budget
from lonehand.cli.common import adventure_argument, hero_for, open_disk, open_hall, saves_option
from lonehand.parsing.problems import Unreadable
from lonehand.reader.adventure.story import Warn, read_adventure
from lonehand.reader.content import default_heroes
from lonehand.rules.hero import Hero
from lonehand.saves.errors import NoVisitors, WrongRules
from lonehand.story.story import Story
from lonehand.ui.words.errors import mishap

INTERRUPTED = 130


def positive(text: str) -> float:
    if not float(text) > 0:
        raise ValueError("it must be a number over 0")
    return float(text)


def budget_options(command: Callable[..., None]) -> Callable[..., None]:
    def limit(name: str, default: float, what: str) -> Any:
        return click.option(name, type=positive, default=default, metavar="N", show_default=True, help=what)

    for option in (
        limit("--megabytes", Budget().megabytes, "The memory allowed: for a proof, or for each hero's odds."),
        limit("--seconds", Budget().seconds, "The time allowed: for a proof, or for each hero's odds."),
    ):
        command = option(command)
    return command


def analysis_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        saves_option,
        budget_options,
        click.option("--json", "as_json", is_flag=True, help="Print the result as JSON."),
        click.option(
            "--hero",
            "names",
            multiple=True,
            metavar="H",
            help="A hero's name or a hero file. Give any number. Default: the adventure's own heroes, or "
            "else all the ready-made ones.",
        ),
        adventure_argument,
    ):
        command = option(command)
    return command


def load(adventure: str, names: Sequence[str], warn: Warn | None = None) -> tuple[Path, Story, list[Hero]]:
    """Raises `Unreadable` for what is wrong inside the files, and a usage error for a wrong call."""
    with _as_usage():
        path = open_disk().find(adventure)
    story = read_adventure(path, warn)
    with _as_usage():
        heroes = [hero_for(story, name, open_hall()) for name in dict.fromkeys(names)]
    return path, story, heroes or default_heroes(story)


@contextmanager
def _as_usage() -> Iterator[None]:
    try:
        yield
    except (WrongRules, NoVisitors) as refusal:
        raise click.UsageError(mishap(refusal)[0].text) from None
    except Unreadable as unreadable:
        if unreadable.problems[0].code == "no-file":
            raise click.UsageError(str(unreadable)) from None
        raise


@contextmanager
def showing_progress(names: Sequence[str]) -> Iterator[Callable[[int, str | None], None]]:
    """A row for each name, on a terminal. Ctrl-C ends the program.

    It gives a function that takes a row and what is being done, or None to clear the row.
    """
    console = Console(stderr=True)
    columns = (SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn())
    # It is refreshed by hand, because a process that has threads cannot safely fork.
    progress = Progress(
        *columns,
        console=console,
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    rows = [progress.add_task(f"{name}: waiting", total=1, start=False) for name in names]

    def show(index: int, doing: str | None) -> None:
        progress.start_task(rows[index])
        description = f"{names[index]}: {doing}"
        progress.update(rows[index], description=description, visible=doing is not None, refresh=True)

    try:
        with progress:
            yield show
    except KeyboardInterrupt:
        click.echo("Stopped before it was finished, so there is no result.", err=True)
        raise SystemExit(INTERRUPTED) from None


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))
