"""The words and signs that expressions have built in."""

from lonehand.parsing.draft import NameKind
from lonehand.rulesets.conversion import ATTRIBUTES
from lonehand.story.expression import (
    ROUND,
    Expression,
    FightValue,
    Read,
    SlotKind,
)

BUILT_IN = {"hero": str, "rules": str, "health": int, "max_health": int} | dict.fromkeys(ATTRIBUTES, int)
KEYWORDS = ("and", "or", "not", "if", "else")
LOOKUPS: dict[str, NameKind] = {
    "has": "item",
    "amount": "item",
    "visited": "scene",
    "knows": "tag",
    "did": "deed",
    "foe_health": "foe",
}
FIGHT_VALUES: dict[str, Expression] = {
    "round": Read(ROUND),
    "foe_health": FightValue("foe_health"),
    "foes_left": FightValue("foes_left"),
}
"""An author's own variable or `define` may have one of these names, and then it wins."""

SLOTS: dict[str, SlotKind] = {"item": "item", "scene": "visited", "deed": "deed"}
FUNCTIONS = {"min": int, "max": int, "count": bool}
"""Each takes any number of this type, and gives a number."""
TEXT_FUNCTIONS = {"cap": (str,), "plural": (int, str, str)}
CALLED = (*LOOKUPS, *FUNCTIONS, *TEXT_FUNCTIONS)
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
NOT, COMPARING, NEGATIVE = 4, 5, 8
BINDING = {
    "if": 1,
    "or": 2,
    "and": 3,
    "+": 6,
    "-": 6,
    "%+": 6,
    "%-": 6,
    "*": 7,
    "//": 7,
    "%": 7,
} | dict.fromkeys(COMPARISONS, COMPARING)
INSTEAD = {
    "=": "to compare, write `==`",
    "is": "to compare, write `==` or `!=`",
    "&&": "write `and`",
    "&": "write `and`",
    "||": "write `or`",
    "!": "write `not`",
    "/": "write `//`, which rounds down",
    "=>": "write `>=`",
    "≥": "write `>=`",
    "=<": "write `<=`",
    "≤": "write `<=`",
    "<>": "write `!=`",
    "≠": "write `!=`",
    "%": "for so many per cent of the way to 100 or to 0, write `bold %+ 20` or `bold %- 20`",
    "|": 'write `or`; or to pick between words, `{"is" if singular else "are"}`',
    ".": "numbers are whole, and a name has no full stop",
    "+=": "under `set`, write `coins: coins + 1`",
    "-=": "under `set`, write `coins: coins - 1`",
    "{": "braces are for expressions in prose, so leave them out here",
    "in": "compare it with each value, and join the tests with `or`",
    "AND": "write `and`",
    "OR": "write `or`",
}
