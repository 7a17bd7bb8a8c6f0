"""The keys that every hero has, and what a ruleset adds to them."""

from lonehand.parsing.shapes import ANYTHING, FLAG, TEXT, Key, Many, Named, OneOf, Shape
from lonehand.reader.format.items import ITEM, STACK
from lonehand.rules.hero import NO_RULES
from lonehand.rulesets.registry import RULESETS, tabletop
from lonehand.rulesets.sheet import POINTS, Sheet

RULESET = OneOf(tabletop())

KEEPSAKE = Shape(
    "a keepsake",
    {
        "id": Key(TEXT, "The item's id.", True),
        "from": Key(TEXT, "The id of the adventure that gave it."),
        "from_title": Key(TEXT, "That adventure's title."),
        "amount": Key(STACK, "How many the hero has. Default: 1."),
        **{name: key for name, key in ITEM.keys.items() if name not in ("was", "from", "price")},
    },
)
HERO_KEYS = {
    "name": Key(TEXT, "The hero's name.", True),
    "rules": Key(RULESET, "The ruleset that the hero plays by.", True),
    "summary": Key(TEXT, "A line about the hero."),
    "from": Key(TEXT, "The id of the adventure whose own hero this is."),
    "iron": Key(FLAG, "The hero's decisions cannot be undone. Default: false."),
    "points": Key(POINTS, "Points toward a new Trait or area."),
    "deeds": Key(Many(TEXT), "What the hero is known to have done."),
    "deed_texts": Key(Named(TEXT), "How each deed reads, by name."),
    "keepsakes": Key(Many(KEEPSAKE), "Items kept from earlier adventures."),
    "tags": Key(Many(TEXT), "Tags beyond the shared ones. One listed here is never taken for a misspelling."),
    "career": Key(ANYTHING, "What `lonehand hero export` adds. Only `lonehand hero import` reads it."),
}


def _shape(sheet: Sheet) -> Shape:
    own = sheet.shape
    return Shape(own.name, {**HERO_KEYS, **own.keys}, own.elsewhere, caseless=own.caseless)


HEROES = {name: _shape(RULESETS[name].sheet) for name in tabletop()}
"""The keys of each ruleset's heroes."""
READER = _shape(RULESETS[NO_RULES].sheet)
"""Only saves and their copies have one."""
ANY_HERO = Shape(
    "a hero",
    {key: kind._replace(required=False) for shape in HEROES.values() for key, kind in shape.keys.items()}
    | HERO_KEYS,
)
