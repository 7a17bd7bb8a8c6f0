"""What each effect does: its assignments, what it tells, and the faults that it can meet."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from lonehand.play.events import DeedDone, Gained, Lost, Pieced, Told, Varied
from lonehand.play.lowering.nodes import Assignment, Report
from lonehand.story.expression import MOST_NUMBER, Apply, Constant, Expression, Read, Slot, varies
from lonehand.story.logic import FALSE, TRUE, apply, both, clamped, either, failing
from lonehand.story.steps import Deed, Hold, Set, Text
from lonehand.story.story import Story
from lonehand.story.text import Paragraph, filled


class Operation(NamedTuple):
    assignments: tuple[Assignment, ...] = ()
    reports: tuple[Report, ...] = ()
    divides: Expression = FALSE
    """It divides by zero while this holds."""
    overflows: tuple[str, Expression] | None = None
    """A variable, and when it would pass the limit of all numbers."""


def change_of(story: Story, step: int, effect: Text | Set | Hold | Deed) -> Operation:
    match effect:
        case Text(paragraphs):
            return telling(paragraphs, step)
        case Set():
            return _set(story, effect)
        case Hold():
            return holding(story, effect)
        case Deed(name):
            return Operation(((Slot("deed", name), TRUE),), (Report(DeedDone, (name,)),))
    assert_never(effect)


def telling(paragraphs: Iterable[Paragraph], step: int) -> Operation:
    reports, divides = [], []
    for entries, how, condition, owner, number, _ in paragraphs:
        texts, when = tuple(map(filled, entries)), both(condition)
        divides += [failing(condition), both(when, either(*map(failing, texts)))]
        if how:
            listed = Apply("list", tuple(map(_unpicked, texts)))
            reports.append(Report(Varied, (how, listed, owner or step, number), when))
        else:
            reports.append(Report(Pieced if varies(texts[0]) else Told, (_unpicked(texts[0]),), when))
    return Operation((), tuple(reports), either(*divides))


def _unpicked(text: Expression) -> Expression:
    """What has varied text inside it comes out as `Pieces`, for the run to put together."""
    if not isinstance(text, Apply) or not varies(text):
        return text
    operands = tuple(map(_unpicked, text.operands))
    if text.operator in ("if", "plural"):
        return Apply(text.operator, operands)
    return Apply("list", (Constant(text.operator), *operands))


def holding(story: Story, effect: Hold) -> Operation:
    item, before = story.items[effect.item], Read(Slot("item", effect.item))
    amount = Constant(1) if effect.amount is None else clamped(effect.amount, 0, None)
    if isinstance(amount, Constant) and int(amount.value) >= item.stack:
        # What was held before then makes no difference, which spares the analysers from remembering it.
        after: Expression = Constant(item.stack if effect.held else 0)
    elif effect.held:
        after = clamped(apply("+", before, amount), None, item.stack)
    else:
        after = clamped(apply("-", before, amount), 0, None)
    event, moved = (Gained, apply("-", after, before)) if effect.held else (Lost, apply("-", before, after))
    report = Report(event, (item, moved, after), apply("!=", after, before))
    return Operation(((before.slot, after),), (report,), failing(effect.amount))


def _set(story: Story, effect: Set) -> Operation:
    name, variable = effect.variable, story.variables[effect.variable]
    value, overflows = effect.value, None
    if type(variable.start) is int:
        value = clamped(value, variable.least, variable.most)
        if not isinstance(value, Constant):
            low = apply("<", value, -MOST_NUMBER) if variable.least is None else FALSE
            high = apply(">", value, MOST_NUMBER) if variable.most is None else FALSE
            overflows = name, either(low, high)
    return Operation(((Slot("var", name), value),), (), failing(effect.value), overflows)
