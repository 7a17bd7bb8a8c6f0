"""`lonehand check`"""

from functools import partial
from itertools import count
from pathlib import Path

import click

from lonehand.analysis.budget import Budget
from lonehand.analysis.check import findings, unseen
from lonehand.analysis.findings import Finding
from lonehand.analysis.search import Search, Subject, sampled_search, search
from lonehand.cli.analysing import analyse, analysis_options, load, print_json
from lonehand.cli.common import hero_origins, reporting
from lonehand.display.lines import printable
from lonehand.parsing.problems import Problem, Unreadable
from lonehand.rules.hero import Hero
from lonehand.story.story import Story
from lonehand.ui.reports.check import Reported, check_data, check_text, reported
from lonehand.ui.reports.origins import Origin, heroes_used

ERRORS, INCOMPLETE = 1, 3


@click.command("check")
@analysis_options
@click.option(
    "--reproduce",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the way to each error there, as a playthrough.",
)
def command(
    adventure: str,
    names: tuple[str, ...],
    as_json: bool,
    seconds: float,
    megabytes: float,
    reproduce: Path | None,
) -> None:
    """Find every fault in an adventure, traps included.

    It proves that no game can meet any other. Exit 0: no errors. 1: errors. 2: a wrong call.
    3: no errors found, but the proof is not complete.
    """
    searches: list[Search] = []
    not_seen: list[Finding] = []
    slips: list[Problem] = []
    used: list[tuple[str, Origin]] = []
    with reporting():
        try:
            path, story, heroes = load(adventure, names, slips.append)
        except Unreadable as unreadable:
            problems = list(map(Reported, unreadable.problems))
        else:
            problems, searches = examine(story, heroes, Budget(seconds, megabytes), as_given=bool(names))
            problems = sorted([*map(Reported, slips), *problems], key=lambda each: each.problem.place)
            not_seen = unseen(story, searches)
            used = list(zip((hero.name for hero in heroes), hero_origins(names, heroes), strict=True))
            if reproduce:
                problems = [_written(each, story, path, reproduce) for each in problems]
    if as_json:
        print_json(check_data(problems, searches, not_seen, [origin for _, origin in used]))
    else:
        click.echo(printable(check_text(problems, searches, not_seen)))
        if used:
            click.echo(printable(heroes_used(used)))
    if any(each.problem.severity == "error" for each in problems):
        raise SystemExit(ERRORS)
    raise SystemExit(0 if all(each.complete for each in searches) else INCOMPLETE)


def examine(
    story: Story, heroes: list[Hero], budget: Budget, *, as_given: bool = False, warnings: bool = True
) -> tuple[list[Reported], list[Search]]:
    """Each hero is tried with any past, unless taken `as_given`."""
    subjects = [Subject(hero, any_past=not as_given, warnings=warnings) for hero in heroes]
    names = [hero.name for hero in heroes]
    searches = analyse(names, subjects, partial(search, story), partial(sampled_search, story), budget)
    return [reported(story, finding) for finding in findings(story, searches)], searches


def _written(each: Reported, story: Story, source: Path, folder: Path) -> Reported:
    """Under the first number that is free, so that no file is overwritten."""
    from lonehand.workbench.adventures import Adventure
    from lonehand.workbench.recorder import RecordedTurn, record

    if each.hero is None or each.game is None:
        return each
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = (folder / f"{each.problem.code}-{number}.play.yaml" for number in count(1))
        path = next(path for path in paths if not path.exists())
        record(path, Adventure(story, source), each.hero, [RecordedTurn(*turn) for turn in each.game.turns])
    except OSError as error:
        click.echo(printable(f"The way to the {each.problem.code} was not written: {error}"), err=True)
        return each
    return each._replace(playthrough=str(path))
