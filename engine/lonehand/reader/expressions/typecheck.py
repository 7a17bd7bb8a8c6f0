"""The types of expressions, and the limits on their size."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from lonehand.parsing.problems import listing, quote
from lonehand.parsing.reading import nearest, whole_number
from lonehand.parsing.tracing import Part
from lonehand.parsing.tree import Node
from lonehand.reader.expressions.names import Typed
from lonehand.reader.expressions.tokens import BadExpression, Token
from lonehand.reader.expressions.vocabulary import BINDING, BUILT_IN, COMPARING, FUNCTIONS
from lonehand.rulesets.registry import tabletop
from lonehand.story.expression import (
    Apply,
    Builtin,
    Constant,
    DiceSum,
    Expression,
    FightValue,
    Read,
    Slot,
    varies,
)
from lonehand.story.story import Variable

MOST_PARTS = 2000
MOST_LEVELS = 200
"""Of the finished tree, where each `+` in a row is one."""
MOST_FACTORS = 50
TYPE_NAMES = {bool: "true or false", int: "a number", str: "text"}


def require(
    found: Typed, wanted: type, user: str, at: Part | None = None, beside: Typed | None = None
) -> None:
    """`beside` is what fixed the type that is wanted."""
    if found.type is wanted or object in (found.type, wanted):
        return
    fix = {
        (int, bool): "compare it, as in `coins > 0`",
        (str, bool): 'compare it, as in `mood == "calm"`',
        (bool, int): "`count(…)` gives 1 for true and 0 for false",
    }.get((found.type or wanted, wanted), "")
    message = f"{user} needs {TYPE_NAMES[wanted]}, and this is {TYPE_NAMES[found.type or wanted]}"
    for side in (found, beside):
        if side and side.type is str and side.declared:
            fix = _declared_as_text(side.declared, fix)
        match side and side.tree:
            case Apply("has", (Read(Slot(_, str(item))),)) if int in (wanted, found.type):
                id = item if item.isidentifier() else f'"{item}"'
                fix = f"did you mean `amount({id})`? It says how many, and `has` only whether there is any"
    raise BadExpression("wrong-type", message, fix, at)


def _declared_as_text(node: Node, fix: str) -> str:
    """The fault may lie in the declaration, as with `found: flase`."""
    start = node.value.get("start", node) if isinstance(node.value, dict) else node
    written = str(start.value)
    why = f"the variable is text because it starts as {quote(written or repr(written))}"
    why += f", on line {start.place.line} of {Path(start.file).name}"
    if meant := written if whole_number(written) is not None else nearest(written, ("true", "false"), 0.7):
        return f"{why}; did you mean `{meant}` there" + ("?" if start.unquoted else ", with no quotes?")
    return f"{fix}; {why}" if fix else why


def type_of(tree: Expression, variables: Mapping[str, Variable]) -> type:
    """The type of a tree that has been checked already."""
    match tree:
        case Constant(value):
            return type(value)
        case Read(Slot("var", name)):
            return type(variables[str(name)].start)
        case FightValue() | DiceSum():
            return int
        case Builtin(name):
            return BUILT_IN.get(name, int)
        case Read(Slot("item" | "round")):
            return int
        case Apply("cap" | "plural" | "join"):
            return str
        case Apply("if", (_, then, _)):
            return type_of(then, variables)
        case Apply(operator) if operator in FUNCTIONS or BINDING.get(operator, 0) > COMPARING:
            return int
    return bool


def compared(sign: Token, left: Typed, right: Typed) -> Typed:
    if sign.text not in ("==", "!="):
        require(left, int, f"`{sign.text}`", sign.at)
    if varies(left.tree) or varies(right.tree):
        raise BadExpression("wrong-type", "a snippet that varies cannot be compared", at=sign.at)
    if isinstance(right.tree, DiceSum) and left.type is str:
        raise BadExpression("wrong-type", "this compares text with dice", 'put it in quotes: "2d6"', sign.at)
    require(right, left.type or bool, f"to match its left side, `{sign.text}`", sign.at, left)
    for one, other in ((left.tree, right.tree), (right.tree, left.tree)):
        is_rules = isinstance(one, Builtin) and one.name == "rules"
        if is_rules and isinstance(other, Constant) and other.value not in tabletop():
            message = f"`rules` is {listing(tabletop())}, and never {quote(str(other.value))}"
            raise BadExpression("bad-value", message, at=sign.at)
    return applied(sign.text, [left, right], bool)


def fairly(sign: str, left: Typed, right: Typed) -> Typed:
    """`%+` or `%-`: so many hundredths of the way to 100 or to 0, and never all the way."""

    def of(operator: str, *operands: Typed | int) -> Typed:
        return applied(
            operator, [Typed(Constant(it), int) if isinstance(it, int) else it for it in operands], int
        )

    if sign == "%+":
        return of("min", 99, of("+", left, of("//", of("*", of("-", 100, left), right), 100)))
    return of("max", 1, of("-", left, of("//", of("*", left, right), 100)))


def applied(operator: str, operands: Sequence[Typed], kind: type | None) -> Typed:
    trees, _, sizes, depths, factors, _, special = zip(*operands, strict=True)
    found = Typed(
        Apply(operator, trees),
        kind,
        1 + sum(sizes),
        1 + max(depths),
        (sum if operator == "*" else max)(factors),
        special=any(special),
    )
    return bounded(found)


def bounded(found: Typed) -> Typed:
    for measure, most, what in (
        (found.size, MOST_PARTS, "parts"),
        (found.depth, MOST_LEVELS, "levels"),
        (found.factors, MOST_FACTORS, "numbers multiplied together"),
    ):
        if measure > most:
            message = f"with each `define` and snippet in place, this has more than {most:,} {what}"
            raise BadExpression("too-large", message, "keep part of it in a variable")
    return found
