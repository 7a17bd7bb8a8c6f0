"""A pool hero's own keys."""

from functools import cache
from typing import Any

from lonehand.parsing.reading import Fields, Reading
from lonehand.parsing.shapes import TEXT, Either, Key, Many, OneOf, Shape
from lonehand.parsing.tree import Node
from lonehand.rulesets.pool.hero import SCALE, Level, PoolHero, Trait
from lonehand.rulesets.sheet import POINTS, TALENT_KEYS, Sheet, ready_made, talent_nodes, talent_tags

LEVEL = Shape(
    "a level",
    {
        "raise": Key(OneOf(SCALE.aptitudes), "The attribute that goes up by 1.", True),
        "lower": Key(OneOf(SCALE.aptitudes), "The attribute that goes down by 1.", True),
        "order": Key(POINTS, "Levels apply by this, and then as written. Default: 0."),
    },
)
TRAIT = Shape(
    "a Trait",
    {
        **TALENT_KEYS,
        "says": Key(TEXT, "The line told when it is invoked."),
        "levels": Key(Many(LEVEL), "One for each point of its rating.", True),
    },
)
HERO = Shape(
    "a pool hero",
    {
        "traits": Key(Many(Either((TRAIT, TEXT))), "Traits, or the names of ready-made ones.", True),
    },
    {
        "attributes": "a pool hero's attributes follow from the levels of the Traits",
        "training": "a pool hero has `traits`; is this a 2d6 hero?",
    },
)


def read_trait(reading: Reading, node: Node) -> Trait:
    fields = reading.fields(node, TRAIT)
    levels = tuple(
        Level(level.word("raise"), level.word("lower"), level.number("order"))
        for level in (reading.fields(entry, LEVEL) for entry in fields.many("levels"))
    )
    return Trait(
        fields.line("name"), talent_tags(fields), levels, fields.prose("says"), fields.number("points")
    )


@cache
def shared_traits() -> tuple[Trait, ...]:
    return ready_made("traits", read_trait)


def _read(fields: Fields) -> dict[str, Any]:
    nodes = talent_nodes(fields.reading, fields.many("traits"), "traits")
    return {"traits": tuple(read_trait(fields.reading, node) for node in nodes)}


def _write(hero: PoolHero) -> dict[str, Any]:
    return {
        "traits": [
            {
                "name": trait.name,
                "tags": list(trait.tags),
                **({"says": trait.says} if trait.says else {}),
                "levels": [
                    {"raise": raises, "lower": lowers} | ({"order": order} if order else {})
                    for raises, lowers, order in trait.levels
                ],
                "points": trait.points,
            }
            for trait in hero.traits
        ]
    }


SHEET = Sheet(PoolHero, HERO, "traits", _read, _write)
