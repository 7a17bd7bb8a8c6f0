"""`lonehand export`"""

import os
from contextlib import suppress
from pathlib import Path

import click

from lonehand.analysis.budget import Budget
from lonehand.cli.analysing import budget_options, load
from lonehand.cli.check import examine
from lonehand.cli.common import reporting
from lonehand.display.lines import count, printable
from lonehand.parsing.problems import quote
from lonehand.reader.adventure.folder import main_file_in
from lonehand.reader.adventure.source import is_zip
from lonehand.reader.adventure.zip_paths import every_adventure
from lonehand.reader.content import bundled_adventures
from lonehand.rules.hero import Hero
from lonehand.story.story import Story
from lonehand.ui.flows.hall import WELCOME
from lonehand.ui.reports.check import closing_text, problem_text, reported
from lonehand.workbench.export import Cover, cover_of, runtime_files, site_files
from lonehand.workbench.export_archive import archived_edition, write_archive
from lonehand.workbench.export_folder import Files, NotExported, last_edition, write_site
from lonehand.workbench.export_identity import edition_of, warnings
from lonehand.workbench.export_server import HOST, server_of


@click.command("export")
@click.argument("adventures", nargs=-1, metavar="[ADVENTURE]...")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A new folder, or one that an earlier export made.",
)
@click.option(
    "--zip",
    "archive",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write the site as one zip file, as itch.io takes it.",
)
@click.option("--serve", is_flag=True, help="Serve the site to this machine alone, until Ctrl-C.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="For --serve. Default: 8000.")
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
    out: Path | None,
    archive: Path | None,
    serve: bool,
    port: int,
    runtime: Path | None,
    title: str | None,
    seconds: float,
    megabytes: float,
) -> None:
    """Write adventures as a web page that any file host can serve.

    With none named, it holds the adventure whose folder you are in, or else the bundled campaign. Yours is
    checked first, as by `lonehand check`, and refused if it has errors. Give one or more of --out, --zip
    and --serve.
    """
    if not (out or archive or serve):
        raise click.UsageError("Say where the site should go: --out DIR, --zip FILE or --serve.")
    if not adventures and main_file_in(Path()):
        adventures = (os.curdir,)
    try:
        with reporting():
            found = [last_edition(out) if out else None, archived_edition(archive) if archive else None]
            earlier = next(filter(None, found), None)
            copied = runtime_files(runtime) if runtime else None
            paths = _proved(adventures, Budget(seconds, megabytes))
            cover = cover_of(paths) if adventures else Cover("Lonehand", "", WELCOME)
            cover = cover._replace(title=title or cover.title)
            edition = edition_of(paths, cover.title, earlier)
            files = site_files(paths, cover, copied, edition.identity)
        held = count(len(paths), "adventure", "adventures") if adventures else "the bundled campaign"
        cautions = list(warnings(edition, earlier))
        if out:
            write_site(out, files, edition)
            size = sum(map(len, files.values())) / 10**6
            click.echo(printable(f"Wrote {held} to {out} ({size:.1f} MB). Put that folder on any file host."))
        if archive:
            cautions += write_archive(archive, files, edition)
            size = archive.stat().st_size / 10**6
            click.echo(printable(f"Wrote {held} to {archive} ({size:.1f} MB)."))
        for warning in cautions:
            click.echo(printable(f"Warning: {warning}"), err=True)
        if serve:
            _serve(files, port)
        else:
            click.echo("To try it in your browser, run this command again with --serve.")
    except NotExported as refusal:
        raise click.ClickException(printable(str(refusal))) from None


def _proved(adventures: tuple[str, ...], budget: Budget) -> list[Path]:
    bundled = bundled_adventures()
    adventures = tuple(each for name in adventures for each in _each_in(name))
    loaded = [load(name, ()) for name in adventures]
    _refuse_twins([(path, story.id) for path, story, _ in loaded])
    for name, (path, story, heroes) in zip(adventures, loaded, strict=True):
        # The project's own tests prove the campaign. What is named by a path may have been edited.
        if path != bundled.get(name.casefold()):
            _prove(story, heroes, budget)
    return [path for path, _, _ in loaded] or list(bundled.values())


def _each_in(name: str) -> list[str]:
    return list(map(str, every_adventure(Path(name)))) if is_zip(name) else [name]


def _serve(files: Files, port: int) -> None:
    with server_of(files, port) as server, suppress(KeyboardInterrupt):
        click.echo(f"Play it at http://{HOST}:{server.server_port}/ and press Ctrl-C here to stop.")
        server.serve_forever()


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
    """A story that cannot be won is told of in full. Other warnings are left to `lonehand check`."""
    proof = examine(story, heroes, budget)
    problems = list(map(reported, proof.findings))
    errors = [each for each in problems if each.is_error]
    if problems or not proof.complete:
        shown = [each for each in problems if each.is_error or each.problem.code in ("doubt", "unwinnable")]
        said = "\n\n".join([*map(problem_text, shown), closing_text(problems, proof)])
        more = "\n`lonehand check` shows every warning." if len(shown) < len(problems) else ""
        click.echo(printable(f"{story.title}:\n{said}{more}"), err=True)
    if errors:
        raise NotExported(
            f"{story.title} has {count(len(errors), 'error', 'errors')}, so nothing was exported."
        )
