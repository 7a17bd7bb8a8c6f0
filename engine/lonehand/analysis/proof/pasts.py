"""What a hero may bring to a story: any of the deeds that it asks about, and any number of its keepsakes."""

from dataclasses import replace

from lonehand.analysis.proof.space import Bounds
from lonehand.play.engine import Engine
from lonehand.rules.hero import Hero
from lonehand.story.expression import Slot


def any_past(engine: Engine) -> Bounds:
    story = engine.story
    past = {slot: (0, 1) for slot in sorted(story.asked) if slot.kind == "deed"}
    for id, item in story.items.items():
        if item.keepsake and item.carried < item.stack:
            past[Slot("item", id)] = item.carried, item.stack
    return past


def extremes(engine: Engine, past: Bounds) -> list[int]:
    """The opening's slots with nothing brought, with every deed, and with every keepsake too."""
    start, pack = engine.opening().slots, engine.layout.pack
    deeds = pack({slot: True for slot in past if slot.kind == "deed"}, start)
    return list(dict.fromkeys([start, deeds, pack({slot: last for slot, (_, last) in past.items()}, start)]))


def hero_at(engine: Engine, past: Bounds, slots: int) -> Hero:
    """The hero whose game opens with these slots."""
    brought = {slot: n for slot in past if (n := int(engine.layout.fields[slot].get(slots))) > past[slot][0]}
    deeds = (str(slot.name) for slot in brought if slot.kind == "deed")
    keepsakes = (
        engine.story.items[str(slot.name)]._replace(amount=amount)
        for slot, amount in brought.items()
        if slot.kind == "item"
    )
    hero = engine.hero
    return replace(hero, deeds=(*hero.deeds, *deeds), keepsakes=(*hero.keepsakes, *keepsakes))
