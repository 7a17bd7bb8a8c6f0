"""What made a story too large, in the author's terms.

The nodes at a point number up to the product of the values that its live slots take there. So the slots to
blame are those that take the most values at the most crowded point.
"""

from itertools import islice
from typing import NamedTuple

from lonehand.analysis.reach import Reach
from lonehand.story.expression import Slot
from lonehand.story.points import scene_at
from lonehand.story.story import Story
from lonehand.story.text import wording

MOST_NAMED = 24
CROWDED = 256
LOOKED_AT = 5_000
CALLS = {"item": "has", "visited": "visited", "deed": "did"}


class Excess(NamedTuple):
    """Why a search fell short."""

    spent: str
    """time, memory or precision."""
    cause: str | None = None
    """variables, rolls or length; or places, where even listing those with their calls was too much."""
    scene: str | None = None
    """The most crowded, or the one whose fight or contest was."""
    variables: tuple[tuple[str, int], ...] = ()
    """Each with the number of values that it was seen to take there."""


def excess(spent: str, reach: Reach | None) -> Excess:
    if reach is None:
        return Excess(spent, "places")
    engine = reach.tables.engine
    point = max(reach.seen, key=lambda point: len(reach.seen[point]))
    table = reach.tables.largest_rule()
    nodes, every = reach.seen[point], sum(map(len, reach.seen.values()))
    if table and table.process and len(table.process.nodes) > every:
        step, _, _, frames = table.position.point
        return Excess(spent, "rolls", scene_at(engine.story, step, frames))
    if len(nodes) < min(CROWDED, len(reach.seen)):
        return Excess(spent, "length")
    sample = list(islice(nodes, 0, None, 1 + len(nodes) // LOOKED_AT))
    varying = 0
    for bits in sample:
        varying |= bits ^ sample[0]
    counts = [
        (
            _name(engine.story, slot),
            len({bits & field.mask for bits in (nodes if field.ones > 1 else sample)}),
        )
        for slot, field in engine.layout.fields.items()
        if varying >> field.shift & field.ones
    ]
    counts.sort(key=lambda count: -count[1])
    return Excess(
        spent, "variables", scene_at(engine.story, point.step, point.frames), tuple(counts[:MOST_NAMED])
    )


def _name(story: Story, slot: Slot) -> str:
    if isinstance(slot.name, tuple):
        return f"how the fight on line {story.steps[slot.name[0]].place.line} stands"
    if slot.kind in ("roll", "round"):
        return "the dice just rolled" if slot.kind == "roll" else "round"
    if isinstance(slot.name, int):
        step = story.steps[slot.name]
        return f"the `once` of {wording(step.say) or f'line {step.place.line}'}"
    return f"{CALLS[slot.kind]}({slot.name})" if slot.kind in CALLS else slot.name
