"""`lonehand export`"""

import shlex
from pathlib import Path

import click

from lonehand.analysis.budget import Budget
from lonehand.cli.analysing import budget_options, load
from lonehand.cli.check import examine
from lonehand.cli.common import reporting
from lonehand.display.lines import count, listed, printable
from lonehand.parsing.problems import quote
from lonehand.reader.adventure.story import read_heading
from lonehand.reader.content import bundled_adventures
from lonehand.rules.hero import Hero
from lonehand.story.story import Story
from lonehand.ui.flows.hall import WELCOME
from lonehand.ui.reports.check import check_text
from lonehand.workbench.export import Cover, runtime_files, site_files
from lonehand.workbench.export_folder import NotExported, made_before, write_site


@click.command("export")
@click.argument("adventures", nargs=-1, metavar="[ADVENTURE]...")
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A new folder, or one that an earlier export made.",
)
@click.option(
    "--runtime",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Copy Pyodide from here (npm's `pyodide` package), so that the site asks nothing of its CDN.",
)
@click.option("--title", help="The site's title. Default: that of the first adventure named.")
@budget_options
def command(
    adventures: tuple[str, ...],
    out: Path,
    runtime: Path | None,
    title: str | None,
    seconds: float,
    megabytes: float,
) -> None:
    """Write adventures as a web page that any file host can serve.

    With none named, it holds the bundled campaign. One named by its path is checked first, as by
    `lonehand check`, and refused if it has errors.
    """
    bundled = bundled_adventures()
    try:
        with reporting():
            made_before(out)
            copied = runtime_files(runtime) if runtime else None
            loaded = [load(name, ()) for name in adventures]
            _refuse_twins([(path, story.id) for path, story, _ in loaded])
            for name, (path, story, heroes) in zip(adventures, loaded, strict=True):
                # The project's own tests prove the campaign. What is named by a path may have been edited.
                if path != bundled.get(name.casefold()):
                    _prove(story, heroes, Budget(seconds, megabytes))
            paths = [path for path, _, _ in loaded] or list(bundled.values())
            cover = _cover(paths) if loaded else Cover("Lonehand", "", WELCOME)
            files = site_files(paths, cover._replace(title=title or cover.title), copied)
            write_site(out, files)
    except NotExported as refusal:
        raise click.ClickException(printable(str(refusal))) from None
    size = sum(map(len, files.values())) / 10**6
    click.echo(
        printable(
            f"Wrote {count(len(paths), 'adventure')} to {out} ({size:.1f} MB). "
            "Put that folder on any file host, or try it at http://localhost:8000 with:\n"
            f"  python -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(out))}"
        )
    )


def _cover(paths: list[Path]) -> Cover:
    headings = list(map(read_heading, paths))
    authors = dict.fromkeys(heading.author for heading in headings if heading.author)
    return Cover(headings[0].title, listed(authors) if authors else "", headings[0].summary)


def _refuse_twins(ids: list[tuple[Path, str]]) -> None:
    seen: dict[str, Path] = {}
    for path, id in ids:
        if id in seen:
            raise NotExported(
                f"{seen[id]} and {path} have the same id, {quote(id)}, so saves could not tell them apart. "
                "Leave one out, or give it an `id` of its own."
            )
        seen[id] = path


def _prove(story: Story, heroes: list[Hero], budget: Budget) -> None:
    """Warnings are left to `lonehand check`."""
    problems, searches = examine(story, heroes, budget)
    errors = [each for each in problems if each.problem.severity == "error"]
    if errors or any(search.excess for search in searches):
        click.echo(printable(f"{story.title}:\n{check_text(errors, searches)}"), err=True)
    if errors:
        raise NotExported(f"{story.title} has {count(len(errors), 'error')}, so nothing was exported.")
