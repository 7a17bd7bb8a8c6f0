"""What one exploration shows, as findings with their places and a way to each.

Invariant: every finding is real, even if the exploration is partial. Only a complete one says what is absent.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lonehand.analysis.graph import Graph
from lonehand.analysis.order import put_in_order
from lonehand.analysis.process import Selection
from lonehand.analysis.reach import Reach
from lonehand.analysis.repeats import find_repeats
from lonehand.analysis.replay import replay
from lonehand.analysis.tables import Table
from lonehand.analysis.traps import find_traps
from lonehand.analysis.ways import Shortcuts, Way, way_to
from lonehand.play.moments import Ending, Fault
from lonehand.rules.hero import Hero
from lonehand.story.place import Place
from lonehand.story.points import Point, scene_at
from lonehand.story.steps import Ask, Choices
from lonehand.story.story import Story

MOST_SCENES_NAMED = 6
LONG_RUN = 1_000
"""Nodes in a row with no decision."""
MOST_PLAYED = 20
REPEATS = {
    "free-rest": "the hero can rest here again and again at no cost, and so always heal fully",
    "free-retry": "this roll can be tried again and again at no cost, and so cannot really fail",
}


class Finding(NamedTuple):
    code: str
    message: str
    place: Place
    scene: str | None
    hero: Hero | None = None
    way: Way | None = None

    @classmethod
    def of(cls, fault: Fault, hero: Hero, way: Way) -> "Finding":
        return cls(fault.code, fault.message, fault.place, fault.scene, hero, way)


def examine(reach: Reach, hero: Hero) -> Iterator[Finding]:
    """The cheapest come first, in case the budget runs out. A fault may come again with a shorter way."""
    story = reach.tables.engine.story
    for fault, table in {(f.code, f.place): (f, table) for f, table in reversed(_faults(reach))}.values():
        visit = reach.stops[table]
        condition = min(table.within(visit.conditions))
        yield Finding.of(fault, hero, way_to(reach, visit, condition))
    won = any(isinstance(table.stop, Ending) and table.stop.kind == "win" for table in reach.stops)
    if reach.complete and not won and not cut_off(reach):
        message = "cannot reach a `win` ending, whatever the choices and the dice"
        yield Finding("unwinnable", message, story.steps[reach.start.step].place, story.start, hero)
    graph = Graph(reach)
    shortcuts = Shortcuts(graph)
    yield from _nearest_faults(graph, shortcuts, hero)
    softlocks = list(_softlocks(graph, shortcuts, hero))
    yield from softlocks
    if not softlocks:
        yield from _long_runs(graph, shortcuts, hero)
    for code, point in find_repeats(graph):
        yield Finding(code, REPEATS[code], story.steps[point.step].place, _scene(story, point), hero)


def cut_off(reach: Reach) -> set[int]:
    """The steps that a game might go on to, but for a fault in an expression."""
    codes = ("division-by-zero", "number-too-large")
    return reach.live.steps_after(
        table.position.point for fault, table in _faults(reach) if fault.code in codes
    )


def _faults(reach: Reach) -> list[tuple[Fault, Table]]:
    return [(table.stop, table) for table in reach.stops if isinstance(table.stop, Fault)]


def _scene(story: Story, point: Point) -> str:
    return scene_at(story, point.step, point.frames)


def _nearest_faults(graph: Graph, shortcuts: Shortcuts, hero: Hero) -> Iterator[Finding]:
    stopped = [
        (node, stop, group.conditions)
        for group in graph.groups
        if isinstance(stop := group.table.stop, Fault)
        for node in group.nodes
    ]
    stopped.sort(key=lambda each: -shortcuts.rank[each[0]])
    for node, fault, conditions in {(each[1].code, each[1].place): each for each in stopped}.values():
        yield Finding.of(fault, hero, shortcuts.way_to(node, conditions))


def _softlocks(graph: Graph, shortcuts: Shortcuts, hero: Hero) -> Iterator[Finding]:
    """One for each place. A trap is named by its nearest menu, or by its nearest step if it has none."""
    story, named = graph.reach.tables.engine.story, set()

    def prominence(node: int) -> tuple[bool, int]:
        step = story.steps[graph.point(node).step]
        return not isinstance(step.way, Choices | Ask) or step.scene is None, shortcuts.rank[node]

    traps = [(min(nodes, key=prominence), nodes, stuck) for nodes, stuck in find_traps(graph)]
    for first, nodes, stuck in sorted(traps, key=lambda trap: shortcuts.rank[trap[0]]):
        step = graph.point(first).step
        if step not in named:
            named.add(step)
            scenes = list(dict.fromkeys(_scene(story, graph.point(node)) for node in [first, *nodes]))
            where = ", ".join(f"`{scene}`" for scene in scenes[:MOST_SCENES_NAMED])
            where += " and more" * (len(scenes) > MOST_SCENES_NAMED)
            message = f"the player can be caught in scene {where}, with no way to any ending"
            way = shortcuts.way_to(first, stuck[first])
            yield Finding("softlock", message, story.steps[step].place, scenes[0], hero, way)


def _long_runs(graph: Graph, shortcuts: Shortcuts, hero: Hero) -> Iterator[Finding]:
    """A loop with no decision in it may end, but only after play has given up. So the nearest are played."""
    processes = [link.table.process for link, _ in graph.links]
    decides = np.array([isinstance(each, Selection) and each.decides for each in processes], dtype=np.bool_)
    edges = ~decides[graph.link_of]
    order = put_in_order(len(graph), graph.sources[edges], graph.targets[edges], graph.reach.meter)
    nodes = np.flatnonzero(order.looped | (order.level >= LONG_RUN))
    nodes = nodes[np.argsort(shortcuts.rank[nodes])]
    first_at_each_point = np.sort(np.unique(graph.point_of[nodes], return_index=True)[1])
    for node in nodes[first_at_each_point[:MOST_PLAYED]].tolist():
        graph.reach.meter.tick()
        way = shortcuts.way_to(node, graph.visits[node].conditions)
        fault = replay(graph.reach.tables.engine.story, hero, way).fault
        if fault and fault.code == "endless-loop":
            yield Finding.of(fault, hero, way)
            return
