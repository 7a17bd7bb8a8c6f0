"""Small changes to YAML that leave the rest of it as it is written."""

import re

from lonehand.editing.workspace import Edit, holds
from lonehand.parsing.problems import in_quotes
from lonehand.parsing.tree import BROKEN, FLOW, Node
from lonehand.story.place import Place


def as_id(name: str) -> str:
    """As YAML that reads back as this text, in brackets or not."""
    return name if re.fullmatch(r"\w([\w .'-]*[\w.])?", name) and name != "null" else in_quotes(name)


def keys_of(node: Node | None) -> dict[str, Node]:
    found = node.value if node and isinstance(node.value, dict) else {}
    return {key: inner for key, inner in found.items() if key != BROKEN}


def entry_at(node: Node, place: Place) -> tuple[Node, str] | None:
    """The mapping that has a key at this place, and the key."""
    for key, inner in keys_of(node).items():
        if holds(inner.key_place, place):
            return node, key
    inside = node.value if isinstance(node.value, list) else keys_of(node).values()
    return next(filter(None, (entry_at(each, place) for each in inside)), None)


def after(place: Place, text: str) -> Edit:
    return Edit(place._replace(line=place.end_line, column=place.end_column), text)


def before(place: Place, text: str) -> Edit:
    return Edit(place._replace(end_line=place.line, end_column=place.column), text)


def below(node: Node, row: int, text: str, indent: int) -> Edit:
    """New lines after this one, which keeps its comment."""
    lines = node.document.lines
    row = min(row, len(lines) - 1)
    margined = "".join(f"\n{' ' * indent}{line}" if line else "\n" for line in text.split("\n"))
    return Edit(node.document.place(row, len(lines[row]), row, len(lines[row])), margined)


def is_alias(node: Node) -> bool:
    return node.span[:2] < node.key_span[:2]


def with_entries(node: Node, new: dict[str, str]) -> Edit:
    """More keys for a value that is a mapping, an alias of one or blank. The keys and values are YAML."""
    pairs = [f"{key}: {value}" for key, value in new.items()]
    row, column, _, end = node.key_span
    line = node.document.lines[row]
    if is_alias(node) and (alias := re.compile(r"\*[^\s,}]+").search(line, end)):
        return Edit(
            node.document.place(row, alias.start(), row, alias.end()),
            f"{{<<: {alias[0]}, {', '.join(pairs)}}}",
        )
    if node.blank:
        return Edit(node.place, f"{' ' * (not node.value)}{{{', '.join(pairs)}}}")
    own = [each for each in keys_of(node).values() if holds(node.place, each.key_place)]
    if node.style != FLOW:
        indent = own[0].key_span[1] if own else column + 2
        return below(node, row, "\n".join(pairs), indent)
    if own and not is_alias(own[-1]):
        return after(own[-1].place, "".join(f", {pair}" for pair in pairs))
    closing = node.place._replace(end_column=node.place.end_column - 1)
    return after(closing, ", " * bool(node.value) + ", ".join(pairs))


def with_declaration(root: Node, section: str, name: str, value: str, near: Place) -> Edit:
    """One more entry under `scenes`, `vars` or the like: after the one that `near` is in, or else last."""
    top, name = keys_of(root), as_id(name)
    entries = [each for each in keys_of(top.get(section)).values() if not is_alias(each)]
    if root.style == FLOW or (section in top and top[section].style == FLOW):
        value = f"{{{', '.join(value.split(chr(10))[1:])}}}" if "\n" in value else value
        if section in top:
            return with_entries(top[section], {name: value})
        return with_entries(root, {section: f"{{{name}: {value}}}"})
    step = entries[0].key_span[1] if entries else 2
    text = f"{name}:" + (value.replace("\n", "\n" + " " * (step or 2)) if "\n" in value else f" {value}")
    if entries:
        last = next((each for each in entries if holds(each.entry_place, near)), entries[-1])
        lines, row = root.document.lines, last.span[2]
        # The lines of a value that YAML refused are not in its node.
        for later in range(row + 1, len(lines)):
            if lines[later][: step + 1].strip():
                break
            row = later if lines[later].strip() else row
        spaced = len(entries) > 1 and not lines[entries[1].key_span[0] - 1].strip()
        return below(root, row, "\n" * spaced + text, step)
    if section in top:
        return below(root, top[section].key_span[0], text, step)
    first = top.get("scenes") or next(reversed(top.values()), root)
    return before(first.key_place, f"{section}:\n{text}".replace("\n", "\n  ") + "\n")
