"""`lonehand odds`"""

from functools import partial
from pathlib import Path

import click
from rich.console import Console

from lonehand.analysis.budget import Budget
from lonehand.analysis.first_play.tally import GAMES, first_play, first_play_again
from lonehand.analysis.odds import Odds, odds, sampled_odds
from lonehand.cli.analysing import analyse, analysis_options, load, print_json
from lonehand.cli.common import hero_origins, reporting
from lonehand.parsing.source import harmless
from lonehand.story.story import Story
from lonehand.ui.console.disk import write_file
from lonehand.ui.reports.heat_map import Layout
from lonehand.ui.reports.odds import print_odds
from lonehand.ui.reports.odds_data import odds_data
from lonehand.ui.reports.odds_page import odds_page
from lonehand.ui.reports.odds_tables import Result
from lonehand.workbench.map_layout import lay_out
from lonehand.workbench.maps import NoPicture


def _page_file(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    """It is checked before the games are played. A slip must not write over the adventure."""
    if path and path.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("its name must end in .html")
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}")
    return path


@click.command("odds")
@analysis_options
@click.option("--quick", is_flag=True, help="Give first play alone.")
@click.option(
    "--games",
    type=click.IntRange(min=1),
    default=GAMES,
    metavar="N",
    show_default=True,
    help="The games of first play for each hero.",
)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    metavar="FILE",
    callback=_page_file,
    help="Also write the report as one HTML page, with a map.",
)
def command(
    adventure: str,
    names: tuple[str, ...],
    as_json: bool,
    seconds: float,
    megabytes: float,
    quick: bool,
    games: int,
    report: Path | None,
) -> None:
    """Tell how an adventure will play: the chances of each ending, what is too hard and what is never seen.

    First play does not know the story, but reads the hero's sheet. Best play knows the story but not the
    dice. Blind play picks among a menu's choices at random.
    """
    with reporting():
        _, story, heroes = load(adventure, names)
        origins = hero_origins(names, heroes)
    titles, budget = [hero.name for hero in heroes], Budget(seconds, megabytes)
    playing = partial(first_play, story, games), partial(first_play_again, story, games)
    plays = analyse(titles, heroes, *playing, budget)
    solved: list[Odds | None] = [None] * len(heroes)
    if not quick:
        solved = [*analyse(titles, heroes, partial(odds, story), partial(sampled_odds, story), budget)]
    results = list(map(Result, origins, plays, solved))
    if as_json:
        print_json(odds_data(story, results))
    else:
        print_odds(story, results, Console())
    if report:
        _write_page(story, results, report)


def _write_page(story: Story, results: list[Result], path: Path) -> None:
    layout: Layout | str
    try:
        layout = lay_out(story)
    except NoPicture as reason:
        layout = str(reason)
        click.echo(f"The report has no map: {layout}.", err=True)
    with reporting():
        write_file(path, odds_page(story, results, layout).encode(), replace=True)
    click.echo(harmless(f"Wrote {path}"), err=True)
