"""What an adventure declares beside its scenes: tags, items, foes, allies, deeds, variables, definitions."""

from collections.abc import Iterable
from typing import NamedTuple

from lonehand.parsing.draft import NameKind
from lonehand.parsing.problems import quote
from lonehand.parsing.reading import Fields
from lonehand.parsing.tree import BROKEN, Node
from lonehand.reader.adventure.cast import RULED_ITEM_KEYS, refuse_ruled
from lonehand.reader.adventure.definitions import claim, define
from lonehand.reader.adventure.variables import read_variables
from lonehand.reader.expressions.names import Names
from lonehand.reader.expressions.templates import Expressions
from lonehand.reader.format.adventure import ALLY, DEED, FOE
from lonehand.reader.format.items import ITEM
from lonehand.reader.things import computed_health, read_bonus, read_fighter, read_foe, read_item
from lonehand.rules.things import Item
from lonehand.story.expression import Expression
from lonehand.story.place import Place
from lonehand.story.steps import Hold, Step
from lonehand.story.story import Ally

_KINDS: dict[str, NameKind] = {
    "scenes": "scene",
    "vars": "variable",
    "items": "item",
    "foes": "foe",
    "allies": "ally",
    "deeds": "deed",
    "routines": "routine",
    "snippets": "snippet",
}


class Declared(NamedTuple):
    """What is not among the `Names`."""

    expressions: Expressions
    deeds: dict[str, str]
    renamed: dict[tuple[str, str], str]
    item_places: dict[str, Place]
    item_conditions: dict[str, Expression]
    snippets: dict[str, Node]


def gather(files: list[Fields], key: str) -> dict[str, Node]:
    """The scenes, variables, items or the like of all the files."""
    found: dict[str, Node] = {}
    for file in files:
        for name, node in file.named(key).items():
            file.reading.note(_KINDS[key], node.key(name), node)
            if not name or name != name.strip() or "\n" in name:
                message = "an id cannot be empty, start or end with a space, or hold a line break"
                file.reading.report("bad-value", message, node.key_place)
            elif (first := found.setdefault(name, node)) is not node and name != BROKEN:
                line = first.key_place.line
                message = f"{quote(name)} is written twice: here, and in {first.file} on line {line}"
                file.reading.report("duplicate-key", message, node.key_place, "rename one, or join the two")
    return found


def declare(names: Names, files: list[Fields], origin: str) -> Declared:
    """Gives `names` all that steps and expressions can name."""
    reading, top = names.reading, files[0]
    names.tags = {reading.name(node, "a tag").casefold() for node in top.many("tags")}
    for tag in top.many("tags"):
        reading.note("tag", tag, tag)
    item_nodes = gather(files, "items")
    # One that YAML could not parse is left out, or its `price` and its `stack` would be missed.
    items = {id: reading.fields(node, ITEM) for id, node in item_nodes.items() if node.value != BROKEN}
    names.items = {id: _item(names, fields, id, origin) for id, fields in items.items()}
    names.unsized = {
        id for id, fields in items.items() if names.items[id].borrowed and "stack" not in fields.nodes
    }
    foes = {id: reading.fields(node, FOE) for id, node in gather(files, "foes").items()}
    names.foes = {id: read_foe(fields, id) for id, fields in foes.items()}
    deeds = {
        id: reading.fields(node, DEED)
        if isinstance(node.value, dict)
        else Fields(reading, DEED, {"text": node})
        for id, node in gather(files, "deeds").items()
    }
    allies = {id: reading.fields(node, ALLY) for id, node in gather(files, "allies").items()}
    for id, fields in allies.items():
        fighter = read_fighter(fields, id)
        names.allies[id] = Ally(fighter, Item(id, fighter.name, bonus=read_bonus(fields, names.tag)))
    expressions, snippets = _variables(names, files)
    names.fixed = frozenset(id for id, fields in items.items() if fields.flag("fixed"))
    conditions = {}
    for id, fields in items.items():
        if node := fields.nodes.get("if"):
            conditions[id] = expressions.read(node, bool, "`if`")
            expressions.steady(node, conditions[id], "an item's `if`")
    for id, fields in allies.items():
        if node := fields.nodes.get("if"):
            names.allies[id] = names.allies[id]._replace(condition=expressions.condition(node))
            expressions.steady(node, names.allies[id].condition, "an ally's `if`")
    for id, fields in foes.items():
        if node := computed_health(fields):
            names.healths[id] = expressions.read(node, int, "a foe's `health`")
    return Declared(
        expressions,
        {id: text for id, fields in deeds.items() if (text := fields.line("text"))},
        _renamed("item", items) | _renamed("foe", foes) | _renamed("deed", deeds),
        {id: node.key_place for id, node in item_nodes.items()},
        conditions,
        snippets,
    )


def size_borrowed(names: Names, steps: Iterable[Step]) -> frozenset[str]:
    """Settle the borrowed items that have no `stack` and that no expression counts.

    What is left after a `lose` depends on how many were brought, so a proof must try any number. This gives
    those whose own stack changes nothing that the story can ask: all but those that it both gives and takes.
    """
    holds = [effect for step in steps for effect in step.effects if isinstance(effect, Hold)]
    uncounted = {id for id in names.unsized if names.items[id].stack == 1}
    taken = uncounted & {hold.item for hold in holds if not hold.held}
    for id in taken:
        names.counted(id)
    return frozenset(uncounted - (taken & {hold.item for hold in holds if hold.held}))


def _item(names: Names, fields: Fields, id: str, origin: str) -> Item:
    if not names.has_rules:
        fields = Fields(names.reading, ITEM, refuse_ruled(names.reading, fields.nodes, RULED_ITEM_KEYS))
    lender = fields.name("from", "the id of an adventure")
    item = read_item(fields, id, lender or origin, names.tag)
    return item._replace(keepsake=True, borrowed=lender != origin) if lender else item


def _variables(names: Names, files: list[Fields]) -> tuple[Expressions, dict[str, Node]]:
    """And the snippets, which are yet to be read."""
    variables = gather(files, "vars")
    names.variables, names.declarations = read_variables(names, variables), variables
    expressions, taken = Expressions(names), dict(variables)
    snippets = {
        name: node for name, node in gather(files, "snippets").items() if claim(names, taken, name, node)
    }
    names.unread = snippets.keys()
    define(expressions, files, taken)
    return expressions, snippets


def _renamed(kind: str, things: dict[str, Fields]) -> dict[tuple[str, str], str]:
    found: dict[tuple[str, str], str] = {}
    for id, fields in things.items():
        for node in fields.many("was"):
            was = fields.reading.name(node, "a former id")
            if was in things:
                message = f"{quote(was)} is still an id here, so a save could mean either"
            elif (heir := found.setdefault((kind, was), id)) != id:
                message = f"{quote(heir)} also was {quote(was)}"
            else:
                continue
            fields.reading.report("duplicate-id", message, node, "take it out of this `was`")
    return found
