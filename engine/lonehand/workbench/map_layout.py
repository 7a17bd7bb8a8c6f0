"""Where the scenes lie on the map in the report of `odds`. Graphviz is given sizes, and no text."""

from collections.abc import Callable

from lonehand.story.story import Story
from lonehand.ui.reports.heat_map import BOX_HEIGHT, Curve, Placement, Spot, box_width
from lonehand.workbench.chart import Flowchart
from lonehand.workbench.maps import run_dot

INCH = 72
PAGE_WIDTH = 1100
"""A map that would be wider is laid from left to right, if that makes it narrower."""
MOST_TANGLE = 12_000
"""Scenes times the links that a tree of them would not have. Graphviz takes each link round every row that it
crosses, so past this it is given just the tree, and the other links are drawn straight and faint."""

Graphviz = Callable[[str], str]
"""From DOT to its `plain` format."""


def lay_out(story: Story, dot: Graphviz = lambda graph: run_dot(graph, "plain").decode()) -> Placement:
    """Raises `NoPicture`."""
    chart = Flowchart(story)
    scenes = {scene: number for scene, number in story.scenes.items() if number in chart.boxes}
    links = _links(chart, scenes)
    down = _laid(story, scenes, links, "TB", dot)
    if down.width <= PAGE_WIDTH:
        return down
    return min(down, _laid(story, scenes, links, "LR", dot), key=lambda layout: layout.width)


def _links(chart: Flowchart, scenes: dict[str, int]) -> dict[tuple[int, int], bool]:
    """Pairs of scenes, and whether each can be walked both ways. If so, the nearer to the start is first."""
    story = chart.story
    onward: dict[int, dict[int, bool]] = {number: {} for number in scenes.values()}
    for source, target, kind in chart.arrows:
        if (scene := story.steps[source].scene) and target in onward and target != scenes[scene]:
            onward[scenes[scene]].setdefault(target, kind == "call")
    order = [scenes[story.start]]
    for number in order:
        order += [target for target in onward[number] if target not in order]
    links: dict[tuple[int, int], bool] = {}
    for source in dict.fromkeys([*order, *onward]):
        for target, returns in onward[source].items():
            if (target, source) not in links:
                links[source, target] = returns or source in onward[target]
    return links


def _laid(
    story: Story, scenes: dict[str, int], links: dict[tuple[int, int], bool], direction: str, dot: Graphviz
) -> Placement:
    first_ways = {target: source for source, target in reversed(links) if target != scenes[story.start]}
    tangled = len(scenes) * (len(links) - len(first_ways)) > MOST_TANGLE
    routed = {link: None for link in links if not tangled or first_ways.get(link[1]) == link[0]}
    lines = [
        f"digraph {{ rankdir={direction}; nodesep=0.16; ranksep=0.32;",
        f'node [shape=box, fixedsize=true, label="", height={BOX_HEIGHT / INCH}]; edge [dir=none];',
        *(
            f"{scenes[scene]} [width={box_width(scene) / INCH}];"
            for scene in dict.fromkeys([story.start, *scenes])
        ),
        *(f"{source} -> {target};" for source, target in routed),
        f"{{rank=min; {scenes[story.start]}}}",
    ]
    if story.death in scenes and story.death != story.start:
        lines.append(f"{{rank=max; {scenes[story.death]}}}")
    graph, *rows = (row.split() for row in dot("\n".join([*lines, "}"])).splitlines())
    width, height = (float(size) * INCH for size in graph[2:4])

    def spots(numbers: list[str]) -> list[Spot]:
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        return [Spot(float(x) * INCH, height - float(y) * INCH) for x, y in pairs]

    middles = {int(row[1]): spots(row[2:4])[0] for row in rows if row[0] == "node"}
    routes = {
        (int(row[1]), int(row[2])): spots(row[4 : 4 + 2 * int(row[3])]) for row in rows if row[0] == "edge"
    }
    names = {number: scene for scene, number in scenes.items()}
    ways = []
    for (source, target), both_ways in links.items():
        route = routes.get((source, target))
        start, end = middles[source], _border(names[target], middles[target], middles[source])
        ways.append(
            Curve(route or [start, start, start, end], both_ways, (names[source], names[target]), not route)
        )
    return Placement(width, height, {scene: middles[number] for scene, number in scenes.items()}, ways)


def _border(scene: str, middle: Spot, toward: Spot) -> Spot:
    """Where a straight line leaves the scene's box."""
    x, y = toward.x - middle.x, toward.y - middle.y
    scale = max(2 * abs(x) / box_width(scene), 2 * abs(y) / BOX_HEIGHT)
    return Spot(middle.x + x / scale, middle.y + y / scale)
