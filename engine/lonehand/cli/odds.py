"""`lonehand odds`"""

from functools import partial

import click
from rich.console import Console

from lonehand.analysis.budget import Budget
from lonehand.analysis.odds import odds, sampled_odds
from lonehand.cli.analysing import analyse, analysis_options, load, print_json
from lonehand.cli.common import reporting
from lonehand.ui.reports.odds import odds_data, print_odds


@click.command("odds")
@analysis_options
def command(adventure: str, names: tuple[str, ...], as_json: bool, seconds: float, megabytes: float) -> None:
    """Give the chances of winning, dying and each ending.

    Best play knows the story but not the dice. Blind play picks among a menu's choices at random.
    """
    with reporting():
        _, story, heroes = load(adventure, names)
    work = partial(odds, story), partial(sampled_odds, story)
    results = analyse([hero.name for hero in heroes], heroes, *work, Budget(seconds, megabytes))
    if as_json:
        print_json(odds_data(results))
    else:
        print_odds(story, results, Console())
