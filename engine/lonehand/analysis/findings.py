"""Something that `check` has to say, with its place and a way to it."""

from typing import NamedTuple

from lonehand.analysis.ways import Way
from lonehand.play.moments import Fault
from lonehand.rules.hero import Hero
from lonehand.story.place import Place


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


def brought(hero: Hero) -> list[str]:
    """Their deeds and keepsakes, for a sentence."""
    things = (
        f"{item.amount:,} of `{item.id}`" if item.amount > 1 else f"`{item.id}`" for item in hero.keepsakes
    )
    return [*(f"`{deed}`" for deed in hero.deeds), *things]
