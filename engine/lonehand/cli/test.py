"""`lonehand test`"""

import os
from pathlib import Path

import click

from lonehand.cli.common import reporting
from lonehand.display.lines import count
from lonehand.parsing.files import as_stored
from lonehand.parsing.source import harmless
from lonehand.reader.adventure.folder import is_main_file
from lonehand.reader.adventure.zip_paths import zip_of, zipped_playthroughs
from lonehand.workbench.coverage import Coverage
from lonehand.workbench.runner import Failed, Runner, cases, playthroughs_in

NOUNS = {"scene": ("scene", "scenes"), "choice": ("choice", "choices"), "outcome": ("outcome", "outcomes")}


@click.command("test")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
@click.option("--coverage", is_flag=True, help="List the scenes, choices and outcomes that none reaches.")
def command(paths: tuple[Path, ...], coverage: bool) -> None:
    """Run playthroughs.

    Each PATH is a playthrough, or a folder or zip to search for *.play.yaml files. Default: this folder.
    """
    runner, passed, failed = Runner(), 0, 0
    files: dict[Path, Path] = {}
    for path in paths or (Path(),):
        path = path.parent if is_main_file(path) else path
        with reporting():
            found = _playthroughs(path)
        files |= {as_stored(Path(os.path.realpath(file))): file for file in found}
        if not found:
            failed += 1
            _say(f"There is no playthrough (*.play.yaml) in {path.absolute()}.")
    for case in (case for file in files.values() for case in cases(file)):
        name = f"{case.path} ({case.hero})" if case.hero else case.path
        try:
            runner.run(case)
        except Failed as failure:
            failed += 1
            _say(f"FAILED {name}\n{failure}\n")
        else:
            passed += 1
            _say(f"passed {name}")
    for each in runner.coverage.values() if coverage else ():
        _say_coverage(each)
    _say(f"\n{passed} passed, {failed} failed" if failed else f"\n{passed} passed")
    raise SystemExit(1 if failed else 0)


def _playthroughs(path: Path) -> list[Path]:
    if zip_of(path):
        return zipped_playthroughs(path)
    return playthroughs_in(path) if os.path.isdir(path) else [path]  # noqa: PTH112 - it never raises.


def _say_coverage(coverage: Coverage) -> None:
    counts = (
        f"{reached} of {count(every, *NOUNS[kind])}" for kind, (reached, every) in coverage.counts().items()
    )
    _say(f"\nCoverage of {coverage.story.title}: {', '.join(counts)}")
    for place, what in coverage.gaps():
        _say(f"{_without_detours(place.file)}:{place.line}: not reached: {what}")


def _without_detours(file: str) -> str:
    """`..` is taken out, unless it follows a link and so leads somewhere else."""
    short = os.path.normpath(file)
    return short if os.path.realpath(short) == os.path.realpath(file) else file


def _say(text: str) -> None:
    click.echo(harmless(text))
