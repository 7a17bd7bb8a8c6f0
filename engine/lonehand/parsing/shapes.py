"""The terms in which the format is declared. The reader and the JSON Schemas both work from them."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple


class Scalar(NamedTuple):
    name: str


TEXT = Scalar("text")
FLAG = Scalar("flag")
EXPRESSION = Scalar("expression")
ANYTHING = Scalar("anything")

TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Number(NamedTuple):
    least: int
    most: int


class OneOf(NamedTuple):
    """A word from a list, in any letter case."""

    words: Collection[str]


class Many(NamedTuple):
    """A list, or one entry by itself."""

    of: "ValueKind"


class Named(NamedTuple):
    """A mapping whose keys are the author's own."""

    of: "ValueKind"


class Either(NamedTuple):
    kinds: "tuple[ValueKind, ...]"


class StepOf(NamedTuple):
    """A step, named by its role because steps hold steps."""

    role: str


class Key(NamedTuple):
    kind: "ValueKind"
    help: str
    required: bool = False


class Shape:
    """A mapping with fixed keys."""

    def __init__(
        self,
        name: str,
        keys: Mapping[str, Key],
        elsewhere: Mapping[str, str] | None = None,
        advise: Callable[[str, Collection[str]], str] = lambda key, beside: "",
        caseless: Collection[str] = (),
    ) -> None:
        self.name = name
        """What a message calls it, article and all."""
        self.keys = keys
        self.required = [key for key in keys if keys[key].required]
        self.elsewhere = elsewhere or {}
        """What to say of a key that authors may put here by mistake."""
        self.advise = advise
        """What to say of an unknown key whose meaning shows in the keys beside it, if anything."""
        self.caseless = caseless
        """The keys that may be in any letter case: attributes, which may be as values too."""


ValueKind = Scalar | Number | OneOf | Many | Named | Either | StepOf | Shape
