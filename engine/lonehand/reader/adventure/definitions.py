"""Each `define`, and the order in which things that use one another are read."""

from collections.abc import Collection, Iterator, Mapping

from lonehand.parsing.problems import listing, quote
from lonehand.parsing.reading import Fields, Reading
from lonehand.parsing.tracing import Excerpt
from lonehand.parsing.tree import BROKEN, Node
from lonehand.reader.adventure.variables import check_name
from lonehand.reader.expressions.names import Names
from lonehand.reader.expressions.templates import FAULTY, Expressions, names_in
from lonehand.reader.expressions.vocabulary import CALLED
from lonehand.story.components import components
from lonehand.story.story import Formula


def in_order_of_use(
    reading: Reading, nodes: Mapping[str, Node], uses: Mapping[str, Collection[str]], code: str, fix: str
) -> Iterator[str]:
    """Each name after those that it uses. Those that come round to themselves are reported instead."""
    for group in components({name: [each for each in uses[name] if each in nodes] for name in nodes}):
        name = min(group, key=lambda member: nodes[member].key_place)
        if len(group) == 1 and name not in uses[name]:
            yield name
        else:
            others = sorted(set(group) - {name})[:5]
            way = f", by way of {listing(others, 'and')}" if others else ""
            reading.report(code, f"{quote(name)} depends on itself{way}", nodes[name].key_place, fix)


def claim(names: Names, taken: dict[str, Node], name: str, node: Node) -> bool:
    """Variables, snippets and each `define` share their names. False if this one is already `taken`."""
    check_name(names, name, node)
    if (first := taken.setdefault(name, node)) is not node and name != BROKEN:
        message = f"{quote(name)} is already a name, in {first.file} on line {first.key_place.line}"
        names.reading.report("duplicate-key", message, node.key_place, "rename one of them")
    return first is node


def define(expressions: Expressions, files: list[Fields], taken: dict[str, Node]) -> None:
    reading, names = expressions.reading, expressions.names
    nodes: dict[str, Node] = {}
    parameters: dict[str, tuple[str, ...]] = {}
    for key, node in (entry for file in files for entry in file.named("define").items()):
        name, own = _heading(names, key, node)
        reading.note("define", Excerpt(node.key(key), key, 0, len(name)), node)
        if claim(names, taken, name, node):
            nodes[name], parameters[name] = node, own
    names.definitions = {name: FAULTY for name in nodes if not parameters[name]}
    names.formulas = {name: None for name in nodes if parameters[name]}
    written = {name: Excerpt.of(node) for name, node in nodes.items() if isinstance(node.value, str)}
    uses = {name: _uses(written[name], parameters[name]) if name in written else [] for name in nodes}
    fix = "a value that builds on its own last value must be a variable"
    for name in in_order_of_use(reading, nodes, uses, "circular-define", fix):
        found = expressions.definition(nodes[name], parameters[name])
        if not parameters[name]:
            names.definitions[name] = found
        elif found.type is not None:
            names.formulas[name] = Formula(parameters[name], str(nodes[name].value))
    for name, text in written.items():
        expressions.note(text, parameters[name])


def _uses(text: Excerpt, parameters: Collection[str]) -> list[str]:
    found = names_in(text)
    return [word.text for kind, word in found if kind == "define" or not (kind or word.text in parameters)]


def _heading(names: Names, key: str, node: Node) -> tuple[str, tuple[str, ...]]:
    """The name and the parameters."""
    reading = names.reading
    name, bracket, inside = key.partition("(")
    if not (bracket and inside.endswith(")")):
        return key, ()
    name, parameters = name.rstrip(), tuple(each.strip() for each in inside[:-1].split(","))
    if name.lower() in CALLED:
        reading.report(
            "bad-name", f"`{name}` is a function already", node.key_place, f"call it `my_{name}`, say"
        )
    elif not all(parameters) or len(set(parameters)) < len(parameters):
        fix = f"write `{name}(one, other)`; or with no parameters, just `{name}`"
        reading.report("bad-name", "each parameter needs a name of its own", node.key_place, fix)
    else:
        for parameter in parameters:
            check_name(names, parameter, node)
    return name, parameters
