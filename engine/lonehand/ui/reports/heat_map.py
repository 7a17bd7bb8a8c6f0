"""The map in the report of `odds`: scenes shaded by how often they are seen, and marked where heroes die."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple
from unicodedata import east_asian_width

from lonehand.analysis.first_play.tally import FirstPlay
from lonehand.display.lines import tidy
from lonehand.story.steps import End
from lonehand.story.story import Story
from lonehand.ui.reports.odds_tables import sampled
from lonehand.ui.reports.origins import called

BOX_HEIGHT = 38
LONGEST_NAME = 24
MARGIN = 24
LEGIBLE = 0.85
"""The scale below which the map offers to be enlarged."""
SHADES = (0.1, 0.5, 0.8, 0.95)
"""The shares of games at which the blue deepens. Lightness alone tells the shades apart."""
LEAST_MARKED = 0.001
"""Of games, for their deaths to be marked."""


class Spot(NamedTuple):
    x: float
    y: float


class Curve(NamedTuple):
    spots: list[Spot]
    """Of a cubic Bézier curve."""
    both_ways: bool
    ends: tuple[str, str]
    faint: bool


class Placement(NamedTuple):
    width: float
    height: float
    middles: dict[str, Spot]
    lines: list[Curve]


def box_width(scene: str) -> int:
    return max(84, 16 + sum(13 if east_asian_width(letter) in "WF" else 7 for letter in _name(scene)))


def heat_map(story: Story, layout: Placement, plays: Sequence[FirstPlay]) -> str:
    """With a view of all the heroes together, and one of each. Radio buttons pick one, with no script."""
    views = [("All heroes", plays)] if len(plays) > 1 else []
    views += [(called(play.hero), [play]) for play in plays]
    width, height = layout.width + 2 * MARGIN, layout.height + 2 * MARGIN
    rules = (f"#view{index}:checked ~ .map .view{index}" for index in range(len(views)))
    buttons = (
        f'<input type="radio" name="view" id="view{index}"{"" if index else " checked"}>'
        f'<label for="view{index}">{escape(tidy(name))}</label>'
        for index, (name, _) in enumerate(views)
    )
    left, top = (each + MARGIN for each in layout.middles[story.start])
    return "\n".join(
        [
            f"<style>{', '.join(rules)} {{ display: inline }}",
            f"@container (width < {LEGIBLE * width:.0f}px) {{ .zoom {{ display: block }} }}</style>",
            *buttons,
            legend(),
            '<p class="zoom"><a class="enlarge" href="#start">Enlarge the map</a>'
            '<a class="whole" href="#map">Show the whole map</a></p>',
            f'<div class="map" tabindex="0"><div class="sheet" style="--width: {width:.0f}px">',
            f'<span id="start" style="left: {left / width:.1%}; top: {top / height:.1%}"></span>',
            f'<svg viewBox="{-MARGIN} {-MARGIN} {width:.0f} {height:.0f}" role="img" '
            'aria-label="The map. The tables below have its figures.">',
            *arrows(layout),
            *(
                f'<g class="view view{index}">{"".join(boxes(story, layout, group))}</g>'
                for index, (_, group) in enumerate(views)
            ),
            "</svg></div></div>",
        ]
    )


def _name(scene: str) -> str:
    name = tidy(scene)
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def legend() -> str:
    words = [f"under {SHADES[0]:.0%}", *(f"{least:.0%} or more" for least in SHADES)]
    swatches = "".join(f'<span><i class="shade{index}"></i>{each}</span>' for index, each in enumerate(words))
    return (
        f'<p class="key">Games that enter the scene: <span><i class="unseen"></i>none</span>{swatches}'
        '<span><b class="deaths">†</b> games that die there</span></p>'
        '<p class="key">These players cannot read your prose, and a bad ending does not tempt them.</p>'
    )


def arrows(layout: Placement) -> Iterator[str]:
    yield (
        '<marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" '
        'orient="auto"><path d="M0 0 8 4 0 8z"/></marker>'
    )
    yield from map(_line, layout.lines)


def _line(line: Curve) -> str:
    first, *rest = (f"{x:.0f},{y:.0f}" for x, y in line.spots)
    tip = "" if line.both_ways else ' marker-end="url(#tip)"'
    look = (
        f'data-from="{escape(line.ends[0])}" data-to="{escape(line.ends[1])}"' + ' opacity=".15"' * line.faint
    )
    return f'<path class="way" {look} d="M{first} C{" ".join(rest)}"{tip}/>'


def boxes(story: Story, layout: Placement, plays: Sequence[FirstPlay]) -> Iterator[str]:
    """With no `plays`, they have no shades or figures."""
    deaths = Counter[str]()
    games = sum(play.games for play in plays) or 1
    for play in plays:
        for (scene, ending), count in play.falls.items():
            deaths[scene] += count if ending and ending.kind == "death" else 0
    for scene, (x, y) in layout.middles.items():
        share, width = sum(play.scenes.get(scene, 0) for play in plays) / games, box_width(scene)
        way = story.steps[story.scenes[scene]].way
        shade = f"shade{bisect(SHADES, round(share, 2))}" if share else "unseen" if plays else "plain"
        role = f"{way.kind} " if isinstance(way, End) else "start " if scene == story.start else ""
        yield (
            f'<g class="{shade}" data-scene="{escape(scene)}" '
            f'transform="translate({x:.0f} {y:.0f})"><title>{escape(tidy(scene))}</title>'
            f'<rect x="{-width / 2}" y="{-BOX_HEIGHT / 2}" width="{width}" height="{BOX_HEIGHT}" '
            f'rx="{BOX_HEIGHT / 2 if role else 4}"/>'
            f'<text class="name" y="{-3 if plays or role else 4}">{escape(_name(scene))}</text>'
            f'<text y="12">{role}{sampled(share) if plays else ""}</text></g>'
        )
    for scene, (x, y) in layout.middles.items():
        if deaths[scene] >= LEAST_MARKED * games:
            share = deaths[scene] / games
            yield (
                f'<g class="{"deaths" if share >= 0.01 else "deaths few"}" '
                f'transform="translate({x + box_width(scene) / 2 - 8:.0f} {y - BOX_HEIGHT / 2 - 5:.0f})">'
                f'<rect x="-26" y="-8" width="52" height="16" rx="8"/>'
                f'<text y="4">† {sampled(share)}</text></g>'
            )
