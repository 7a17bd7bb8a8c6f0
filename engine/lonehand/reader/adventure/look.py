"""An adventure's `look`."""

import re

from lonehand.parsing.reading import Fields
from lonehand.reader.format.adventure import LOOK
from lonehand.story.look import LEAST_CONTRAST, USUAL, Look, contrast, legible


def read_look(top: Fields) -> Look:
    if "look" not in top.nodes:
        return Look()
    reading = top.reading
    fields = reading.fields(top.nodes["look"], LOOK)
    colours = {key: _colour(fields, key) for key in ("paper", "ink", "accent") if key in fields.nodes}
    paper = colours.get("paper", USUAL.paper)
    for key in ("ink", "accent"):
        if paper and (colour := colours.get(key)) and (ratio := contrast(colour, paper)) < LEAST_CONTRAST:
            message = (
                f"`{key}` would be hard to read on the paper, {paper}: "
                f"their contrast is {int(ratio * 10) / 10}, and text needs {LEAST_CONTRAST}"
            )
            fix = f"write `{key}: '{legible(colour, paper)}'`, or change `paper`"
            reading.report("poor-contrast", message, fields.nodes[key], fix)
    return Look(**colours, font=fields.word("font"))


def _colour(fields: Fields, key: str) -> str:
    """Empty if it is at fault."""
    node = fields.nodes[key]
    if isinstance(node.value, str) and re.fullmatch("#[0-9a-fA-F]{6}", node.value):
        return node.value.lower()
    fix = f"write `{key}: '{getattr(USUAL, key)}'`, say"
    fix += "; without the quotes, YAML takes `#` for a comment" if node.blank else ""
    fields.reading.mismatch(node, "a colour is `#` and six hexadecimal digits", fix)
    return ""
