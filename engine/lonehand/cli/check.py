"""`lonehand check`"""

from collections.abc import Callable
from itertools import count
from pathlib import Path

import click

from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.findings import Finding
from lonehand.analysis.proof import Proof, prove
from lonehand.cli.analysing import analysis_options, load, print_json, showing_progress
from lonehand.cli.common import hero_origins, reporting
from lonehand.display.lines import printable
from lonehand.parsing.problems import Problem, Unreadable
from lonehand.rules.events import unheard
from lonehand.rules.hero import Hero
from lonehand.story.story import Story
from lonehand.ui.reports.check import Reported, check_data, closing_text, problem_text, reported
from lonehand.ui.reports.origins import Origin, heroes_used

ERRORS, INCOMPLETE = 1, 3


@click.command("check")
@analysis_options
@click.option(
    "--reproduce",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the way to each finding, as a playthrough.",
)
@click.option("--strict", is_flag=True, help="Fail on a warning too.")
def command(
    adventure: str,
    names: tuple[str, ...],
    as_json: bool,
    seconds: float,
    megabytes: float,
    reproduce: Path | None,
    strict: bool,
) -> None:
    """Find every fault in an adventure, traps included.

    It proves that there is no fault besides those that it names. Exit 0: no errors. 1: errors, or with
    --strict, warnings. 2: a wrong call. 3: no errors found, but the proof is not complete.
    """
    proof, problems = Proof(), list[Reported]()
    slips: list[Problem] = []
    used: list[tuple[str, Origin]] = []

    def note(each: Reported) -> None:
        problems.append(_written(each, story, path, reproduce) if reproduce and each.game else each)
        if not as_json:
            click.echo(printable(f"{problem_text(problems[-1])}\n"))

    with reporting():
        try:
            path, story, heroes = load(adventure, names, slips.append)
        except Unreadable as unreadable:
            later = list(map(Reported, unreadable.problems))
        else:
            proof = examine(story, heroes, Budget(seconds, megabytes), note, any_past=not names)
            later = [each for each in map(reported, proof.findings) if not each.is_error]
            later = sorted([*map(Reported, slips), *later], key=lambda each: each.problem.place)
            used = list(zip((hero.name for hero in heroes), hero_origins(names, heroes), strict=True))
        for each in later:
            note(each)
    if as_json:
        problems.sort(key=lambda each: (not each.is_error, each.problem.place))
        print_json(check_data(problems, proof, [origin for _, origin in used]))
    else:
        # The verdict has their names, but one that was asked for may be a saved hero's.
        chosen = [heroes_used(used)] if used and names and story.has_rules else []
        click.echo(printable("\n".join([closing_text(problems, proof), *chosen])))
    if any(each.is_error or (strict and each.problem.code != "doubt") for each in problems):
        raise SystemExit(ERRORS)
    unsettled = strict and any(each.unsettled for each in proof.verdicts)
    raise SystemExit(INCOMPLETE if unsettled or not proof.complete else 0)


def examine(
    story: Story,
    heroes: list[Hero],
    budget: Budget,
    on_error: Callable[[Reported], object] = unheard,
    *,
    any_past: bool = True,
) -> Proof:
    with showing_progress([printable(story.title)]) as show:

        def tell(finding: Finding) -> None:
            if (each := reported(finding)).is_error:
                show(0, None)
                on_error(each)

        meter = Meter(budget, lambda doing: show(0, doing))
        return prove(story, heroes, meter, any_past=any_past, tell=tell)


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
