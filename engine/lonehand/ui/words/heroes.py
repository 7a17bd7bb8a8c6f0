"""The words for where a hero has got to, and for moving, deleting and bringing back heroes."""

from collections.abc import Iterable
from typing import assert_never

from lonehand.career.names import folded
from lonehand.career.progress import Progress
from lonehand.display.lines import Line, bare, count, emphasised, line
from lonehand.saves.record import Record, Save
from lonehand.ui.words.sheet import outline


def whereabouts(record: Record) -> str:
    survived = count(record.survived, "adventure", "adventures")
    if record.resting:
        return f"at rest, with {survived} survived"
    if on := record.under_way:
        if on.dead:
            return f"at an ending of {on.title}" if record.hero.is_reader else f"died in {on.title}"
        scene = bare(emphasised(on.scene))
        return f"in {on.title}: {scene}" if scene else f"in {on.title}"
    return (f"{survived} survived" if record.survived else "yet to set out") + due(record)


def due(record: Record) -> str:
    """To follow other words about a hero who is between adventures."""
    return "; an advancement is waiting" if record.hero.gains() else ""


def summary(record: Record) -> str:
    """To stand beside the hero's name in a list."""
    removal = {None: "", "deleted": "; deleted", "replaced": "; replaced"}[record.removed]
    return f"{outline(record.hero)}; {whereabouts(record)}{removal}"


def changed_elsewhere(before: Record, now: Record | None) -> str:
    name = before.hero.name
    if now is None or (now.removed == "deleted" and not before.removed):
        return f"{name} has been deleted in another window."
    if now.removed and not before.removed:
        return f"{name} has been replaced in another window."
    if before.removed and not now.removed:
        return f"{name} has been brought back in another window."
    if now.resting and not before.resting:
        return f"{name} has been laid to rest in another window."
    if now.hero.name != name:
        return f"{name} has been renamed {now.hero.name} in another window."
    if not before.key:
        return f"A hero called {name} has been saved in another window. Now: {whereabouts(now)}."
    return f"{name} has been played in another window. Now: {whereabouts(now)}."


def comparison(arriving: Save, here: Save, progress: Progress) -> list[Line]:
    return [
        line("row", f"Here: {_standing(here)}."),
        line("row", f"Arriving: {_standing(arriving)}."),
        line("notice", _verdict(progress)),
    ]


def _standing(save: Save) -> str:
    record = save.record._replace(resting=False, removed=None)
    survived = f"{count(record.survived, 'adventure', 'adventures')} survived"
    past = [survived] if record.under_way and record.survived else []
    return "; ".join([summary(record), *past, journal_length(save)])


def journal_length(save: Save) -> str:
    return count(len(save.latest), "journal entry", "journal entries")


def _verdict(progress: Progress) -> str:
    match progress:
        case "ahead":
            return "The one that arrives is further on."
        case "behind":
            return "The one here is further on. The one that arrives is an older copy."
        case "same":
            return "They are the same."
        case "apart":
            return "They have gone different ways: each has something that the other lacks."
        case _:
            assert_never(progress)


def joined(arriving: Save, record: Record, replaced: Record | None, resting: Iterable[Record]) -> str:
    """`record` is the arriving hero as stored, and `resting` are the hall's heroes at rest."""
    name = record.hero.name
    said = [f"{name} has joined the hall."]
    if replaced:
        said.append(f"The {replaced.hero.name} who was here is among the deleted heroes.")
    if record.living and arriving.record.resting:
        said.append(f"{name} had been laid to rest, and now lives again.")
    names = {folded(name), folded(arriving.record.hero.name)}
    if record.living and (
        namesakes := [each.hero.name for each in resting if folded(each.hero.name) in names]
    ):
        said.append(f"The {namesakes[-1]} who is at rest here stays at rest, beside this living one.")
    return " ".join(said)


def delete_question(record: Record) -> str:
    return f"Delete {record.hero.name} ({whereabouts(record)})? A deleted hero can be brought back."


def erase_question(record: Record) -> str:
    return f"Erase {record.hero.name} ({whereabouts(record)}) and their journal? This cannot be undone."


def renamed(before: Record, now: Record) -> str:
    return f"{before.hero.name} is now called {now.hero.name}."


def erased(record: Record) -> str:
    return f"{record.hero.name} has been erased."
