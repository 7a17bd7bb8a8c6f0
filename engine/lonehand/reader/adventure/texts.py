"""Which texts each text variable can come to hold. One whose texts cannot be listed is free."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import product
from math import prod

from lonehand.parsing.problems import quote
from lonehand.parsing.reading import Reading
from lonehand.reader.expressions.templates import Mention
from lonehand.story.expression import OPERATORS, Apply, Constant, Expression, Read, Value, parts
from lonehand.story.story import Variable

MOST_TEXTS = 200
"""That filling in can add to one variable, before it is taken to be free."""

Texts = dict[str, dict[Value, None] | None]
"""Of each text variable, in order. None if it is free."""


def with_texts(
    variables: Mapping[str, Variable], sets: Mapping[str, list[Expression]], typed: Collection[str]
) -> dict[str, Variable]:
    """`sets` has what each is set to, and the player types those that are `typed`."""
    texts: Texts = {}
    users = defaultdict(set)
    for name, variable in variables.items():
        if isinstance(variable.start, str):
            given = (each.value for each in sets.get(name, ()) if isinstance(each, Constant))
            texts[name] = None if name in typed else dict.fromkeys((variable.start, *given))
            for part in (
                part for each in sets.get(name, ()) for part in parts(each) if isinstance(part, Read)
            ):
                users[part.slot.name].add(name)
    most = {name: len(known or ()) + MOST_TEXTS for name, known in texts.items()}
    waiting = dict.fromkeys(texts)
    while waiting:
        name, _ = waiting.popitem()
        if (known := texts[name]) is not None:
            found = [possible(each, texts) for each in sets.get(name, ()) if not isinstance(each, Constant)]
            grown = known | {text: None for some in found for text in some or ()}
            texts[name] = None if None in found or len(grown) > most[name] else grown
            if texts[name] != known:
                waiting |= dict.fromkeys(sorted(users[name]))
    return {
        name: variable._replace(
            texts=tuple(map(str, texts[name] or (variable.start,))), free=texts[name] is None
        )
        if name in texts
        else variable
        for name, variable in variables.items()
    }


def possible(expression: Expression, texts: Texts) -> list[Value] | None:
    """Every text that it might give. None if there are too many to list, as with a number or a name."""
    match expression:
        case Constant(value):
            return [value]
        case Read(slot) if slot.kind == "var" and (known := texts.get(str(slot.name))):
            return list(known)
        case Apply("if" | "plural", (_, one, other)):
            first, second = possible(one, texts), possible(other, texts)
            return None if first is None or second is None else [*first, *second]
        case Apply("join" | "fill" | "cap" as name, operands):
            each = [possible(operand, texts) or [] for operand in operands]
            if 0 < prod(map(len, each)) <= MOST_TEXTS:
                return [OPERATORS[name](*values) for values in product(*each)]
    return None


def check_untested(reading: Reading, variables: Mapping[str, Variable], mentions: Iterable[Mention]) -> None:
    """A proof cannot know what a free variable holds, so nothing may turn on it."""
    for mention in mentions:
        name, text, _ = mention.literal
        if name is not None and text is None and name in variables and variables[name].free:
            reading.scene = mention.scene
            message = (
                f"{quote(name)} may hold any text, since it is typed or filled in, so it cannot be tested"
            )
            fix = "to act on what the player types, use `ask`; or test another variable, set beside it"
            reading.report("free-text", message, mention.place, fix)
