"""One hero's search for faults: the stages in order, and then a sample if they ran past the budget."""

import gc
from dataclasses import dataclass, field

from lonehand.analysis.budget import BEFORE_SAMPLING, EXPLORING, Meter, Spent
from lonehand.analysis.findings import Finding, cut_off, examine
from lonehand.analysis.liveness import Liveness
from lonehand.analysis.reach import Reach
from lonehand.analysis.replay import decisions, replay
from lonehand.analysis.sampling import SampledGame, Sampler
from lonehand.analysis.size import Excess, excess
from lonehand.analysis.tables import Tables
from lonehand.play.engine import Engine
from lonehand.play.moments import Fault
from lonehand.rules.hero import Hero
from lonehand.story.story import Story

Lives = tuple[Hero, ...]
"""One hero with different deeds and keepsakes of this story's. Those are only slots, so they share tables."""


@dataclass
class Search:
    lives: Lives
    excess: Excess | None = None
    """None if it is complete."""
    findings: list[Finding] = field(default_factory=list)
    steps: set[int] = field(default_factory=set)
    """Those that some game begins."""
    doubtful: set[int] = field(default_factory=set)
    """Those that a game might begin, but for a fault."""
    states: int = 0
    games: int = 0
    """Sampled after the budget was spent."""


def search(story: Story, lives: Lives, meter: Meter) -> Search:
    found = Search(lives)
    _explore(story, meter, found)
    if found.excess is not None:
        gc.collect()
        _sample(story, meter, found)
    return found


def sampled_search(story: Story, lives: Lives, spent: str, meter: Meter) -> Search:
    found = Search(lives, Excess(spent))
    _sample(story, meter, found)
    return found


def _explore(story: Story, meter: Meter, found: Search) -> None:
    meter.allow(EXPLORING, "exploring")
    tables = Tables(Engine(story, found.lives[0]), meter)
    try:
        live = Liveness(tables, meter)
    except Spent as spent:
        found.excess = excess(spent.args[0], None)
        return
    starts = set()
    for hero in found.lives:
        reach = Reach(tables, live, meter, Engine(story, hero).opening())
        if reach.first not in starts:
            starts.add(reach.first)
            _live(reach, hero, found)
        if found.excess is not None:
            return


def _live(reach: Reach, hero: Hero, found: Search) -> None:
    try:
        reach.explore()
    except Spent as spent:
        found.excess = excess(spent.args[0], reach)
        reach.retreat()
    found.states += reach.states
    found.steps |= reach.steps
    found.doubtful |= cut_off(reach)
    reach.meter.allow(BEFORE_SAMPLING, "looking for traps")
    try:
        # One at a time, so that none is lost if the budget runs out.
        for finding in examine(reach, hero):
            found.findings.append(finding)
    except Spent as spent:
        found.excess = found.excess or excess(spent.args[0], reach)


def _sample(story: Story, meter: Meter, found: Search) -> None:
    openings = [Engine(story, hero).opening() for hero in found.lives]
    known = {(finding.code, finding.scene) for finding in found.findings}
    doubted = set()
    for game in Sampler(Engine(story, found.lives[0]), meter).games(openings, blind=False):
        hero, fault = found.lives[found.games % len(found.lives)], game.stop
        found.games += 1
        if fault is None and game.last not in doubted:
            doubted.add(game.last)
            fault = _endless(story, hero, game)
        if isinstance(fault, Fault) and (fault.code, fault.scene) not in known:
            known.add((fault.code, fault.scene))
            found.findings.append(Finding.of(fault, hero, game.way()))


def _endless(story: Story, hero: Hero, game: SampledGame) -> Fault | None:
    """If a game was cut short long after its last decision, real play says whether it can go on."""
    way = game.way()
    if len(decisions(way)) > len(game.moves) // 100:
        return None
    return replay(story, hero, way).fault
