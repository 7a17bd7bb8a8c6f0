"""Items and foes."""

from collections.abc import Callable

from lonehand.parsing.reading import Fields, Reading
from lonehand.parsing.tree import Node
from lonehand.reader.format.adventure import FOE
from lonehand.reader.format.steps import BONUS_NUMBER
from lonehand.rules.things import Foe, Item
from lonehand.rulesets.conversion import ATTRIBUTES, every_attribute


def read_item(fields: Fields, id: str, origin: str, tag: Callable[[Node], str] | None = None) -> Item:
    """`tag` checks each tag of its Bonuses. Without it, any word will do."""
    reading = fields.reading
    bonus = {
        tag(node.key(name)) if tag else name.casefold(): reading.number(node, BONUS_NUMBER)
        for name, node in fields.named("bonus").items()
    }
    return Item(
        id,
        fields.line("name") or id,
        fields.prose("text"),
        fields.number("weight"),
        tuple(bonus.items()),
        fields.word("weapon") or None,
        fields.number("damage"),
        fields.flag("carried"),
        fields.flag("keepsake"),
        origin,
    )


def read_foe(reading: Reading, id: str, node: Node) -> Foe:
    fields = reading.fields(node, FOE)
    attributes = tuple(
        every_attribute({name: fields.number(name) for name in fields.nodes if name in ATTRIBUTES}).items()
    )
    health = fields.number("health") or None
    return Foe(id, fields.line("name") or id, attributes, health, fields.word("tactic", "damage"))
