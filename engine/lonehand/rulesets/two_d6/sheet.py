"""A 2d6 hero's own keys."""

from functools import cache
from typing import Any

from lonehand.parsing.reading import Fields, Reading
from lonehand.parsing.shapes import TEXT, Either, Key, Many, Number, OneOf, Shape
from lonehand.parsing.tree import Node
from lonehand.rulesets.sheet import TALENT_KEYS, Sheet, ready_made, talent_nodes, talent_tags
from lonehand.rulesets.two_d6.hero import LEVELS, SCALE, Area, TwoD6Hero

ATTRIBUTES = Shape(
    "a 2d6 hero's `attributes`",
    dict.fromkeys(SCALE.aptitudes, Key(Number(SCALE.values[0], SCALE.values[-1]), "Default: 8.")),
    caseless=SCALE.aptitudes,
)
AREA = Shape("an area", {**TALENT_KEYS, "level": Key(OneOf(LEVELS), "Default: expertise.")})
HERO = Shape(
    "a 2d6 hero",
    {
        "attributes": Key(ATTRIBUTES, "They add up to 32, with at most 4 points moved away from 8 in each."),
        "training": Key(
            Many(Either((AREA, TEXT))), "Areas of training, or the names of ready-made ones.", True
        ),
    },
    {"traits": "a 2d6 hero has `training`; is this a pool hero?"}
    | dict.fromkeys(SCALE.aptitudes, "it goes under `attributes`"),
    caseless=SCALE.aptitudes,
)


def read_area(reading: Reading, node: Node) -> Area:
    fields = reading.fields(node, AREA)
    return Area(
        fields.line("name"), talent_tags(fields), fields.word("level", "expertise"), fields.number("points")
    )


@cache
def shared_areas() -> tuple[Area, ...]:
    return ready_made("areas", read_area)


def _read(fields: Fields) -> dict[str, Any]:
    reading = fields.reading
    nodes = talent_nodes(reading, fields.many("training"), "areas")
    own: dict[str, Any] = {"training": tuple(read_area(reading, node) for node in nodes)}
    if "attributes" in fields.nodes:
        given = reading.fields(fields.nodes["attributes"], ATTRIBUTES)
        own |= {name: given.number(name) for name in SCALE.aptitudes if name in given.nodes}
    return own


def _write(hero: TwoD6Hero) -> dict[str, Any]:
    return {
        "attributes": dict(hero.attributes),
        "training": [area._asdict() | {"tags": list(area.tags)} for area in hero.training],
    }


SHEET = Sheet(TwoD6Hero, HERO, "training", _read, _write)
