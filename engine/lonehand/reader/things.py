"""Items, foes and allies."""

from collections.abc import Callable

from lonehand.parsing.reading import Fields, Reading, whole_number
from lonehand.parsing.shapes import Number
from lonehand.parsing.tree import Node
from lonehand.reader.format.challenges import BONUS_NUMBER
from lonehand.reader.format.items import HINDRANCE
from lonehand.rules.things import MOST_HEALTH, Foe, Hindrance, Item
from lonehand.rulesets.conversion import ATTRIBUTES, attribute, every_attribute

Tagger = Callable[[Node], str]
"""Checks a tag, and gives it case-folded."""

FOE_HEALTH = Number(1, MOST_HEALTH)


def read_item(fields: Fields, id: str, origin: str, tag: Tagger | None = None) -> Item:
    """Without `tag`, any word will do as one."""
    return Item(
        id,
        fields.line("name") or id,
        fields.prose("text"),
        fields.number("weight"),
        read_bonus(fields, tag),
        fields.word("weapon") or None,
        fields.number("damage"),
        _carried(fields),
        fields.flag("keepsake"),
        origin,
        fields.number("armour"),
        tuple(_hindrance(fields.reading, name, node, tag) for name, node in fields.named("hinders").items()),
        stack=fields.number("stack", 1),
        price=fields.number("price") if "price" in fields.nodes else None,
    )


def _carried(fields: Fields) -> int:
    node = fields.nodes.get("carried")
    if node is None or not isinstance(node.value, str) or (number := whole_number(node.value)) is None:
        return int(fields.flag("carried"))
    if number > 1 and "stack" not in fields.nodes:
        fix = "give it a `stack`: the most that the hero can hold"
        fields.reading.report("missing-key", "the hero can hold only one of this", node, fix)
        return 1
    return fields.reading.number(node, Number(0, fields.number("stack", 1)))


def read_bonus(fields: Fields, tag: Tagger | None) -> tuple[tuple[str, int], ...]:
    bonus = {
        tag(node.key(name)) if tag else name.casefold(): fields.reading.number(node, BONUS_NUMBER)
        for name, node in fields.named("bonus").items()
    }
    return tuple(bonus.items())


def read_fighter(fields: Fields, id: str) -> Foe:
    """What a foe and an ally have in common."""
    given = {name: fields.number(name) for name in fields.nodes if name in ATTRIBUTES}
    return Foe(
        id, fields.line("name") or id, tuple(every_attribute(given).items()), plural=fields.flag("plural")
    )


def read_foe(fields: Fields, id: str) -> Foe:
    """Without its Health, if that is to be worked out: see `computed_health`."""
    fixed = "health" in fields.nodes and computed_health(fields) is None
    return read_fighter(fields, id)._replace(
        health=fields.reading.number(fields.nodes["health"], FOE_HEALTH) if fixed else None,
        tactic=fields.word("tactic", "damage"),
        armour=fields.number("armour"),
    )


def computed_health(fields: Fields) -> Node | None:
    """A foe's `health`, unless it is a plain number."""
    node = fields.nodes.get("health")
    return (
        node
        if node and isinstance(node.value, str) and node.value and whole_number(node.value) is None
        else None
    )


def _hindrance(reading: Reading, name: str, node: Node, tag: Tagger | None) -> Hindrance:
    word, value = name.casefold(), reading.number(node, HINDRANCE)
    if word in ATTRIBUTES:
        return Hindrance(word, value, attribute(word))
    return Hindrance(tag(node.key(name)) if tag else word, value)
