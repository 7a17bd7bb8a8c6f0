"""One hero's search for faults: the stages in order, and then a sample if they ran past the budget.

Invariant: all that it reports is real, even from a partial search. Only a complete one says what is absent.
"""

import gc
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from lonehand.analysis import sampling
from lonehand.analysis.budget import Meter, Spent
from lonehand.analysis.graph import Graph
from lonehand.analysis.liveness import Liveness
from lonehand.analysis.reach import Reach
from lonehand.analysis.repeats import find_repeats
from lonehand.analysis.replay import decisions, replay
from lonehand.analysis.sampling import Game, Sampler
from lonehand.analysis.size import Excess, excess
from lonehand.analysis.tables import Tables
from lonehand.analysis.traps import Trap, find_traps
from lonehand.analysis.ways import Way, way_to
from lonehand.play.engine import Engine
from lonehand.play.moments import Ending, Fault
from lonehand.play.position import scene_at
from lonehand.rules.hero import Hero
from lonehand.story.place import Place
from lonehand.story.steps import Ask, Choices
from lonehand.story.story import Story

EXPLORING = 0.5
"""The share of the budget that finding the states may take. Finding the traps among them needs the rest."""
MOST_SCENES_NAMED = 6
REPEATS = {
    "free-rest": "the hero can rest here again and again at no cost, and so always heal fully",
    "free-retry": "this roll can be tried again and again at no cost, and so cannot really fail",
}

Lives = tuple[Hero, ...]
"""One hero with different deeds. Deeds are only slots, so they all share one engine's tables."""


class Finding(NamedTuple):
    code: str
    message: str
    place: Place
    scene: str | None
    hero: Hero | None = None
    way: Way | None = None


class Search(NamedTuple):
    lives: Lives
    findings: list[Finding]
    steps: set[int]
    """Those that some game begins."""
    states: int
    excess: Excess | None
    """None if it is complete."""
    games: int = 0
    """Sampled after the budget was spent."""


def search(story: Story, lives: Lives, meter: Meter) -> Search:
    found = Search(lives, [], set(), 0, None)
    reach = None
    try:
        meter.allow(EXPLORING, "exploring")
        tables = Tables(Engine(story, lives[0]), meter)
        live, starts = Liveness(tables, meter), set()
        for hero in lives:
            reach = Reach(tables, live, meter, Engine(story, hero).opening())
            if reach.first in starts:
                continue
            starts.add(reach.first)
            try:
                meter.allow(
                    EXPLORING + (1 - sampling.SHARE - EXPLORING) * (hero is not lives[0]), "exploring"
                )
                reach.explore()
            finally:
                found = found._replace(states=found.states + reach.states)
            _examine(reach, hero, found)
        return found
    except Spent as spent:
        why = excess(spent.args[0], reach)
    if reach is not None and not reach.complete:
        reach.retreat()
        with suppress(Spent):
            _examine(reach, hero, found)
    reach = None
    gc.collect()
    return _sample(story, meter, found._replace(excess=why))


def sampled_search(story: Story, lives: Lives, meter: Meter, spent: str) -> Search:
    return _sample(story, meter, Search(lives, [], set(), 0, Excess(spent)))


def _examine(reach: Reach, hero: Hero, found: Search) -> None:
    """Adds to `found` as it goes, so that nothing is lost if the budget runs out."""
    story, findings = reach.tables.engine.story, found.findings
    found.steps.update(reach.steps)
    places = set()
    for table, visit in reach.stops.items():
        if isinstance(fault := table.stop, Fault) and (fault.code, fault.place) not in places:
            places.add((fault.code, fault.place))
            way = way_to(reach, visit, min(reach.conditions.with_damage(table.damage, visit.conditions)))
            findings.append(Finding(fault.code, fault.message, fault.place, fault.scene, hero, way))
    if reach.complete and not any(isinstance(t.stop, Ending) and t.stop.kind == "win" for t in reach.stops):
        message = f"{hero.name} cannot reach a `win` ending, whatever the choices and the dice"
        findings.append(
            Finding("unwinnable", message, story.steps[reach.start.step].place, story.start, hero)
        )
    reach.meter.allow(1 - sampling.SHARE, "looking for traps")
    graph = Graph(reach)
    findings += _softlocks(graph, find_traps(graph), hero)
    for code, point in find_repeats(graph):
        scene = scene_at(story, point.step, point.frames)
        findings.append(Finding(code, REPEATS[code], story.steps[point.step].place, scene, hero))


def _softlocks(graph: Graph, traps: list[Trap], hero: Hero) -> Iterator[Finding]:
    """One for each place. A trap is named by its first menu, or by its first step if it has none."""
    story, named = graph.reach.tables.engine.story, set()
    for nodes, stuck in traps:
        points = [graph.point(node) for node in nodes]
        menus = (
            place
            for place, point in enumerate(points)
            if isinstance((step := story.steps[point.step]).way, Choices | Ask) and step.scene is not None
        )
        first = next(menus, 0)
        if points[first].step in named:
            continue
        named.add(points[first].step)
        scenes = list(dict.fromkeys(scene_at(story, p.step, p.frames) for p in [points[first], *points]))
        where = ", ".join(f"`{scene}`" for scene in scenes[:MOST_SCENES_NAMED])
        where += " and more" * (len(scenes) > MOST_SCENES_NAMED)
        message = f"the player can be caught in scene {where}, with no way to any ending"
        way = way_to(graph.reach, graph.visits[nodes[first]], min(stuck[nodes[first]]))
        yield Finding("softlock", message, story.steps[points[first].step].place, scenes[0], hero, way)


def _sample(story: Story, meter: Meter, found: Search) -> Search:
    openings = [Engine(story, hero).opening() for hero in found.lives]
    known = {(finding.code, finding.place) for finding in found.findings}
    doubted, games = set(), 0
    for games, game in enumerate(
        Sampler(Engine(story, found.lives[0]), meter).games(openings, blind=False), 1
    ):
        hero, fault = found.lives[(games - 1) % len(found.lives)], game.stop
        if fault is None and game.last not in doubted:
            doubted.add(game.last)
            fault = _endless(story, hero, game)
        if isinstance(fault, Fault) and (fault.code, fault.place) not in known:
            known.add((fault.code, fault.place))
            found.findings.append(
                Finding(fault.code, fault.message, fault.place, fault.scene, hero, game.way())
            )
    return found._replace(games=games)


def _endless(story: Story, hero: Hero, game: Game) -> Fault | None:
    """If a game was cut short long after its last decision, real play says whether it can go on."""
    way = game.way()
    if len(decisions(way)) > len(game.moves) // 100:
        return None
    return replay(story, hero, way).fault
