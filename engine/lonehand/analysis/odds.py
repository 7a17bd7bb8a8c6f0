"""One hero's odds: the stages in order, or a sample where they run past the budget."""

import gc
from collections import Counter, defaultdict
from itertools import islice
from time import monotonic
from typing import NamedTuple

from lonehand.analysis.budget import Meter
from lonehand.analysis.exact import exact
from lonehand.analysis.exact.blind import Fates
from lonehand.analysis.sampling import GAMES, UNKNOWN, Chance, Sampler, estimate
from lonehand.analysis.size import Excess
from lonehand.play.engine import Engine
from lonehand.play.moments import Ending
from lonehand.rules.hero import Hero
from lonehand.story.points import scene_at
from lonehand.story.steps import End
from lonehand.story.story import Story


class Blind(NamedTuple):
    win: Chance
    death: Chance
    stuck: Chance
    endings: dict[str, Chance]
    falls: dict[tuple[str, Ending], float]
    games: int | None = None
    """How many were played, if it is a sample."""


class Odds(NamedTuple):
    hero: Hero
    best: Chance
    blind: Blind
    states: int | None
    excess: Excess | None = None
    """None if all of it is exact."""


def odds(story: Story, hero: Hero, meter: Meter) -> Odds:
    engine, deadline = Engine(story, hero), monotonic() + meter.budget.seconds
    best, fates, states, why = exact(engine, meter)
    if fates is None:
        gc.collect()
    blind = _sample(engine, meter, deadline - monotonic()) if fates is None else _exactly(story, fates)
    return Odds(hero, _at_least(blind) if best is None else Chance.exactly(best), blind, states, why)


def sampled_odds(story: Story, hero: Hero, spent: str, meter: Meter) -> Odds:
    blind = _sample(Engine(story, hero), meter)
    return Odds(hero, _at_least(blind), blind, None, Excess(spent))


def _at_least(blind: Blind) -> Chance:
    """All that is known of best play without solving it."""
    return UNKNOWN._replace(low=blind.win.low)


def _scenes(story: Story, reached: set[str]) -> list[str]:
    """Every ending, but the built-in death only if someone dies."""
    endings = (scene for scene, number in story.scenes.items() if isinstance(story.steps[number].way, End))
    return [
        scene for scene in endings if scene in reached or scene != story.death or not story.built_in_death
    ]


def _exactly(story: Story, fates: Fates) -> Blind:
    kinds, scenes = defaultdict[str, float](float), defaultdict[str, float](float)
    for (scene, kind), chance in fates.endings.items():
        kinds[kind] += chance
        scenes[scene] += chance
    reached = {scene for scene, chance in scenes.items() if chance}
    endings = {scene: Chance.exactly(scenes[scene]) for scene in _scenes(story, reached)}
    win, death, stuck = map(Chance.exactly, (kinds["win"], kinds["death"], fates.stuck))
    return Blind(win, death, stuck, endings, fates.falls)


def _sample(engine: Engine, meter: Meter, seconds: float = 0) -> Blind:
    kinds, scenes = Counter[str](), Counter[str]()
    falls = Counter[tuple[str, Ending]]()
    sample = Sampler(engine, meter, seconds).games([engine.opening()], blind=True)
    for stop, last, _ in islice(sample, GAMES):
        if not isinstance(stop, Ending):
            kinds["cut short" if stop is None else "stuck"] += 1
            continue
        kinds[stop.kind] += 1
        scenes[stop.scene] += 1
        if stop.kind != "win":
            falls[scene_at(engine.story, last.step, last.frames), stop] += 1
    games, short = kinds.total(), kinds["cut short"]
    win, stuck = estimate(kinds["win"], short, games), estimate(kinds["stuck"], short, games)
    return Blind(
        win,
        estimate(kinds["death"], short, games),
        stuck._replace(value=None) if short else stuck,
        {scene: estimate(scenes[scene], short, games) for scene in _scenes(engine.story, set(scenes))},
        {fall: count / games for fall, count in falls.items() if win.value is not None},
        games,
    )
