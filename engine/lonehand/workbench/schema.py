"""JSON Schemas, so that editors complete and explain keys. They come from the reader's own declarations."""

from typing import Any

from lonehand.parsing.shapes import (
    ANYTHING,
    FLAG,
    TEXT,
    TRUTHS,
    Either,
    Many,
    Named,
    Number,
    OneOf,
    Shape,
    StepOf,
    ValueKind,
)
from lonehand.reader.format.adventure import ADVENTURE, FURTHER_FILE
from lonehand.reader.format.hero import ANY_HERO, HEROES
from lonehand.reader.format.steps import BARE_ROLES, STEPS
from lonehand.reader.playthroughs import PLAYTHROUGH

Schema = dict[str, Any]

DIALECT = "http://json-schema.org/draft-07/schema#"
"""The one that every YAML editor knows."""

# An editor's parser takes `010` for a number and `No` for false, where the reader keeps the text.
_SCALAR = ("string", "number", "boolean")


def schemas() -> dict[str, Schema]:
    """For an `adventure`, a folder's `further-file`, a `hero` and a `playthrough`. Each stands alone."""
    return {
        "adventure": _Document().of(ADVENTURE),
        "further-file": _Document().of(FURTHER_FILE),
        "hero": _hero(),
        "playthrough": _Document().of(PLAYTHROUGH),
    }


def _hero() -> Schema:
    document = _Document()
    by_ruleset = [
        {"if": {"properties": {"rules": _any_case([rules])}}, "then": document.reference(shape)}
        for rules, shape in HEROES.items()
    ]
    return document.of(ANY_HERO) | {"allOf": by_ruleset}


class _Document:
    """One schema, in which each shape is defined once."""

    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}
        self.names: dict[Shape, str] = {}

    def of(self, shape: Shape) -> Schema:
        schema = {"$schema": DIALECT, "title": f"Lonehand: {shape.name}", **self.shape(shape)}
        return schema | {"definitions": self.definitions} if self.definitions else schema

    def shape(self, shape: Shape) -> Schema:
        properties = {
            name: {"description": key.help, **self.kind(key.kind)} for name, key in shape.keys.items()
        }
        return {
            "type": "object" if shape.required else ["object", "null"],
            "properties": properties,
            "additionalProperties": False,
            **({"required": list(shape.required)} if shape.required else {}),
        }

    def kind(self, kind: ValueKind) -> Schema:
        match kind:
            case Shape():
                return self.reference(kind)
            case StepOf(role):
                step = self.reference(STEPS[role])
                return {"anyOf": [step, self.kind(TEXT)]} if role in BARE_ROLES else step
            case Number(least, most):
                return {"type": "integer", "minimum": least, "maximum": most}
            case OneOf(words):
                return {"anyOf": [{"enum": list(words)}, _any_case(list(words))]}
            case Many(of):
                return {"anyOf": [{"type": ["array", "null"], "items": self.kind(of)}, self.kind(of)]}
            case Named(of):
                return {"type": ["object", "null"], "additionalProperties": self.kind(of)}
            case Either(kinds):
                return {"anyOf": [self.kind(inner) for inner in kinds]}
        if kind is FLAG:
            return {"anyOf": [{"type": "boolean"}, _any_case(list(TRUTHS))]}
        return {} if kind is ANYTHING else {"type": list(_SCALAR)}

    def reference(self, shape: Shape) -> Schema:
        if shape not in self.names:
            name = self.names[shape] = f"{shape.name.split()[-1].strip('`')}-{len(self.names) + 1}"
            self.definitions[name] = self.shape(shape)
        # Right beside a `$ref`, a description would be ignored.
        return {"allOf": [{"$ref": f"#/definitions/{self.names[shape]}"}]}


def _any_case(words: list[str]) -> Schema:
    spelt = ("".join(f"[{letter}{letter.upper()}]" for letter in word) for word in words)
    return {"type": "string", "pattern": f"^({'|'.join(spelt)})$"}
