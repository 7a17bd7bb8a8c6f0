"""The effects that need no rules: text, variables, items and deeds."""

from typing import assert_never

from lonehand.play.cursor import Cursor
from lonehand.play.events import DeedDone, Gained, Lost, Told, Varied
from lonehand.story.expression import MOST_NUMBER, Slot
from lonehand.story.steps import Deed, Hold, Set, Text


def perform(cursor: Cursor, effect: Text | Set | Hold | Deed) -> None:
    match effect:
        case Text():
            _tell(cursor, effect)
        case Set():
            _set(cursor, effect)
        case Hold():
            _hold(cursor, effect)
        case Deed(name):
            cursor.put(Slot("deed", name), True)
            cursor.tell(DeedDone(name))
        case _:
            assert_never(effect)


def _tell(cursor: Cursor, text: Text) -> None:
    varying = 0
    for entries, varies, condition in text.paragraphs:
        if condition is None or cursor.holds(condition):
            if varies:
                cursor.tell(Varied(varies, tuple(map(cursor.fill, entries)), cursor.step, varying))
            else:
                cursor.tell(Told(cursor.fill(entries[0])))
        if varies:
            varying += 1


def _set(cursor: Cursor, effect: Set) -> None:
    value = cursor.story.variables[effect.variable].clamp(cursor.value(effect.value))
    if isinstance(value, int) and abs(value) > MOST_NUMBER:
        what = f"`{effect.variable}` grows past {MOST_NUMBER:,}; give it a `min` and a `max`"
        raise cursor.fault("number-too-large", what)
    cursor.put(Slot("var", effect.variable), value)


def _hold(cursor: Cursor, effect: Hold) -> None:
    slot, item = Slot("item", effect.item), cursor.story.items[effect.item]
    amount = 1 if effect.amount is None else max(0, int(cursor.value(effect.amount)))
    before = int(cursor.slot(slot))
    after = min(item.stack, before + amount) if effect.held else max(0, before - amount)
    if after != before:
        cursor.tell(Gained(item, after - before, after) if effect.held else Lost(item, before - after, after))
    cursor.put(slot, after)
