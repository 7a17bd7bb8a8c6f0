"""An adventure's `sheet`: paragraphs and meters."""

from lonehand.parsing.problems import quote
from lonehand.parsing.tree import BROKEN, Node
from lonehand.reader.adventure.paragraphs import Paragraphs
from lonehand.reader.expressions.templates import Expressions
from lonehand.reader.format.adventure import METER
from lonehand.story.text import Meter, Paragraph


def read_sheet(paragraphs: Paragraphs, node: Node) -> tuple[Paragraph | Meter, ...]:
    found: list[Paragraph | Meter] = []
    for entry in paragraphs.reading.some(node):
        if not isinstance(entry.value, dict) or entry.value.keys().isdisjoint(("meter", "left", "right")):
            found += paragraphs.read(entry)
        elif meter := _meter(paragraphs.expressions, entry):
            found.append(meter)
    return tuple(found)


def _meter(expressions: Expressions, node: Node) -> Meter | None:
    reading, names = expressions.reading, expressions.names
    keys = reading.keys(node, METER)
    condition = expressions.condition(keys.get("if"))
    labels = {
        key: expressions.template(keys[key], one_line=True)
        for key in ("name", "left", "right")
        if key in keys
    }
    if BROKEN not in keys and {key for key in labels if labels[key]} not in ({"name"}, {"left", "right"}):
        code = "conflicting-keys" if "name" in labels and len(labels) > 1 else "missing-key"
        fix = "write `name: Charm` for one quality, or `left: Bold, right: Careful` for two that are opposed"
        reading.report(code, "a meter has a `name`, or else both `left` and `right`", node, fix)
    if "meter" not in keys or (name := names.variable(keys["meter"])) is None:
        return None
    variable = names.variables[name]
    if variable is None:
        return None
    if variable.least is None or variable.most is None or variable.least == variable.most:
        start = variable.start if type(variable.start) is int else 50
        fix = f"declare it as `{name}: {{start: {start}, min: 0, max: 100}}`, say"
        message = f"a meter needs a number with a `min` below its `max`, and {quote(name)} is not one"
        reading.report("wrong-type", message, keys["meter"], fix)
        return None
    return Meter(name, labels.get("name") or labels.get("left", ()), labels.get("right", ()), condition)
