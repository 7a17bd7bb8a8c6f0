"""A 2d6 hero's own keys."""

from typing import Any

from lonehand.reader.hero_format import HERO_KEYS, TALENT_KEYS, Sheet, talent_nodes, talent_tags
from lonehand.reader.reading import Fields, Reading
from lonehand.reader.shapes import TEXT, Either, Key, Many, Number, OneOf, Shape
from lonehand.reader.tree import Node
from lonehand.rules.scales import TWO_D6_ATTRIBUTES, TWO_D6_VALUES
from lonehand.rules.two_d6.hero import LEVELS, Area, TwoD6Hero

ATTRIBUTES = Shape(
    "a 2d6 hero's `attributes`",
    dict.fromkeys(TWO_D6_ATTRIBUTES, Key(Number(TWO_D6_VALUES[0], TWO_D6_VALUES[-1]), "Default: 8.")),
)
AREA = Shape("an area", {**TALENT_KEYS, "level": Key(OneOf(LEVELS), "Default: expertise.")})
HERO = Shape(
    "a 2d6 hero",
    {
        **HERO_KEYS,
        "attributes": Key(ATTRIBUTES, "They add up to 32, with at most 4 points moved away from 8 in each."),
        "training": Key(
            Many(Either((AREA, TEXT))), "Areas of training, or the names of ready-made ones.", True
        ),
    },
    {"traits": "a 2d6 hero has `training`; is this a pool hero?"}
    | dict.fromkeys(TWO_D6_ATTRIBUTES, "it goes under `attributes`"),
)


def read_area(reading: Reading, node: Node) -> Area:
    fields = reading.fields(node, AREA)
    return Area(
        fields.line("name"), talent_tags(fields), fields.word("level", "expertise"), fields.number("points")
    )


def _read(fields: Fields) -> dict[str, Any]:
    reading = fields.reading
    nodes = talent_nodes(reading, fields.many("training"), "areas")
    own: dict[str, Any] = {"training": tuple(read_area(reading, node) for node in nodes)}
    if "attributes" in fields.nodes:
        given = reading.fields(fields.nodes["attributes"], ATTRIBUTES)
        own |= {name: given.number(name) for name in TWO_D6_ATTRIBUTES if name in given.nodes}
    return own


def _write(hero: TwoD6Hero) -> dict[str, Any]:
    return {
        "attributes": dict(hero.attributes),
        "training": [area._asdict() | {"tags": list(area.tags)} for area in hero.training],
    }


SHEET = Sheet(HERO, "training", _read, _write)
