"""An adventure's variables, and the names that a variable or a `define` may have."""

import re
from collections.abc import Mapping

from lonehand.parsing.problems import quote
from lonehand.parsing.reading import Reading, whole_number
from lonehand.parsing.shapes import TRUTHS
from lonehand.parsing.tree import BROKEN, Node
from lonehand.reader.expressions.names import Names
from lonehand.reader.expressions.tokens import is_word
from lonehand.reader.expressions.vocabulary import BUILT_IN, KEYWORDS
from lonehand.reader.format.adventure import VARIABLE, WHOLE_NUMBER
from lonehand.story.expression import Value
from lonehand.story.story import Variable


def check_name(names: Names, name: str, node: Node) -> None:
    if name in BUILT_IN and names.has_rules:
        message = f"`{name}` already has a meaning in expressions"
        fix = f"call it `my_{name}`, say; or if the story has no use for a hero's sheet, write `rules: none`"
    elif name in KEYWORDS or name.lower() in ("true", "false"):
        message, fix = f"`{name}` already has a meaning in expressions", f"call it `my_{name}`, say"
    elif not is_word(name) or name.isdecimal():
        message = f"{quote(name)} is not a plain word, so no expression could name it"
        fix = "use letters, digits and `_`, with at least one letter"
    else:
        return
    names.reading.report("bad-name", message, node.key_place, fix)


def read_variables(names: Names, nodes: Mapping[str, Node]) -> dict[str, Variable | None]:
    """None for one whose type cannot be told."""
    reading = names.reading
    for name, node in nodes.items():
        check_name(names, name, node)
    variables = {name: _variable(reading, node) for name, node in nodes.items()}
    heirs: dict[str, str] = {}
    for name, variable in variables.items():
        for was in variable.was if variable else ():
            if was in nodes:
                message = f"there is still a variable {quote(was)}, so a save's value could be for either"
            elif heirs.setdefault(was, name) != name:
                message = f"the variable {quote(heirs[was])} also was {quote(was)}"
            else:
                continue
            reading.report("duplicate-id", message, nodes[name].key_place, "take it out of this `was`")
    return variables


def _variable(reading: Reading, node: Node) -> Variable | None:
    if not isinstance(node.value, dict):
        start = _start(reading, node)
        return None if start is None else Variable(start)
    fields = reading.fields(node, VARIABLE)
    faults = len(reading.problems)
    start = _start(reading, fields.nodes["start"]) if "start" in fields.nodes else None
    least, most = (fields.number(key) if key in fields.nodes else None for key in ("min", "max"))
    if start is None or len(reading.problems) > faults:
        return None
    if type(start) is not int:
        if (least, most) != (None, None):
            reading.report("wrong-type", "only a number can have `min` or `max`", fields.nodes["start"])
    elif least is not None and most is not None and least > most:
        reading.report("out-of-range", f"`min` is {least}, which is above `max`", fields.nodes["min"])
    elif (least is not None and start < least) or (most is not None and start > most):
        reading.report(
            "out-of-range", f"`start` is {start}, which is beyond `min` or `max`", fields.nodes["start"]
        )
    was = tuple(reading.name(entry, "the variable's former name") for entry in fields.many("was"))
    return Variable(start, least, most, was=was)


def _start(reading: Reading, node: Node) -> Value | None:
    value = node.value
    if not isinstance(value, str) or node.blank:
        fix = 'give it `false`, `0`, or `""` for no text'
        reading.mismatch(node, "a variable starts as true or false, a whole number or text", fix)
        return None
    if node.unquoted:
        if value.lower() in TRUTHS:
            return TRUTHS[value.lower()]
        if whole_number(value) is not None:
            return reading.number(node, WHOLE_NUMBER)
        if re.fullmatch(r"[-+]?[.,]?\d[\d.,_]*", value):
            reading.mismatch(node, "a number is whole and has only digits", "if it is text, put it in quotes")
            return None
        if re.fullmatch(r"\d+ ?%", value):
            fix = f"for a percentage, write `{{start: {value.rstrip(' %')}, min: 0, max: 100}}`"
            reading.warn("stray-sign", "the `%` makes this text, and not a number", node.place, fix)
    text = reading.prose(node)
    return None if text == BROKEN else text
