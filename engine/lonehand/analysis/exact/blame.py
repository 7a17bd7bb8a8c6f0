"""What made a story too large, in the author's terms.

The nodes at a point number up to the product of the values that its live slots take there. So the slots to
blame are those that take the most values at the most crowded point. Flags of one kind are named together.
"""

from collections import defaultdict

import numpy as np

from lonehand.analysis.exact.order import distinct
from lonehand.analysis.exact.search import NodeSearch
from lonehand.analysis.excess import Excess
from lonehand.story.expression import Slot
from lonehand.story.points import scene_at
from lonehand.story.story import Story
from lonehand.story.text import wording

MOST_NAMED = 12
MOST_ALIKE = 3
"""Past this many `once` steps or `visited` scenes, they are counted and not listed."""
CROWDED = 256
CALLS = {"item": "has", "visited": "visited", "deed": "did"}


def excess(spent: str, search: NodeSearch | None) -> Excess:
    if search is None:
        return Excess(spent, "places")
    engine, largest = search.engine, search.processes.largest
    if largest and len(largest[0].nodes) > search.nodes.count:
        return Excess(spent, "rolls", scene_at(engine.story, largest[1].step, largest[1].frames))
    point, keys, packing = search.most_crowded()
    if len(keys) < min(CROWDED, len(search.nodes.points)):
        return Excess(spent, "length")
    keys = packing.keys(keys)
    varying = packing.slots(int(np.bitwise_or.reduce(keys ^ keys[0]))) ^ packing.opening
    counts = {
        slot: len(distinct(keys & packing.pack(field.mask))) if field.ones > 1 else 2
        for slot, field in engine.layout.fields.items()
        if varying >> field.shift & field.ones
    }
    scene = scene_at(engine.story, point.step, point.frames)
    return Excess(spent, "variables", scene, tuple(_named(engine.story, counts)[:MOST_NAMED]))


def _named(story: Story, counts: dict[Slot, int]) -> list[tuple[str, int]]:
    """The worst first, and each name once."""
    kinds = defaultdict(list)
    for slot in counts:
        kinds[slot.kind].append(slot)
    named: dict[str, int] = {}
    weights: dict[str, int] = {}
    for kind, slots in kinds.items():
        if kind in ("once", "visited") and len(slots) > MOST_ALIKE:
            name = _together(story, slots)
            named[name], weights[name] = 2, 2 ** len(slots)
            continue
        for slot in slots:
            name = _name(story, slot)
            named[name] = weights[name] = max(counts[slot], named.get(name, 0))
    return sorted(named.items(), key=lambda each: -weights[each[0]])


def _together(story: Story, slots: list[Slot]) -> str:
    if isinstance(first := slots[0].name, int):
        return f"which of {len(slots)} `once` steps are used up (such as {_step(story, first)})"
    return f"which of {len(slots)} scenes have been visited (such as `{first}`)"


def _name(story: Story, slot: Slot) -> str:
    if isinstance(slot.name, tuple):
        return f"how the fight on line {story.steps[slot.name[0]].place.line} stands"
    if slot.kind in ("roll", "round"):
        return "the dice just rolled" if slot.kind == "roll" else "round"
    if isinstance(slot.name, int):
        return f"the `{'once' if slot.kind == 'once' else 'repeat'}` of {_step(story, slot.name)}"
    if slot.kind == "item" and story.items[slot.name].stack > 1:
        return f"amount({slot.name})"
    return f"{CALLS[slot.kind]}({slot.name})" if slot.kind in CALLS else slot.name


def _step(story: Story, number: int) -> str:
    step = story.steps[number]
    said = wording(step.say)
    return f'"{said}" on line {step.place.line}' if said else f"the step on line {step.place.line}"
