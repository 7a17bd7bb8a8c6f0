"""The words for what goes wrong: faults in a story, unreadable files, and trouble with saves."""

from collections.abc import Iterable

from lonehand.display.lines import Line, count, line, listed
from lonehand.parsing.problems import Problem, Unreadable, describe
from lonehand.play.moments import Fault
from lonehand.rules.hero import NO_RULES
from lonehand.saves import errors
from lonehand.ui.words.changes import changed
from lonehand.ui.words.heroes import changed_elsewhere

MISHAPS = (errors.SaveError, Unreadable, Fault)
"""What a flow or a command catches, and gives to `mishap`."""

BLANK_NAME = "A hero needs a name that can be seen."


class NotAHero(errors.SaveError):
    """Its arguments are a file that was to be imported, and the `Unreadable` that it gave."""


class NowhereToGo(errors.SaveError):
    """Its arguments are a hero's name, their ruleset, and the rulesets that the adventures here allow."""


class NotWritten(errors.SaveError):
    """Its arguments are a file that the player asked for, which is no save, and the system's reason."""


class InTheWay(errors.SaveError):
    """Its arguments are a file that exists already, and what the player can do about it."""


def mishap(error: errors.Notice | Unreadable | Fault) -> list[Line]:
    match error:
        case Fault():
            # Its message names the scene already.
            return problems([Problem(error.code, error.message, error.place)])
        case Unreadable():
            return problems(error.problems)
        case NotAHero(args=(where, Unreadable() as why)):
            said = f"{where} is not a hero file that can be imported. Read as one, it gives:"
            return [line("problem", said), *problems(why.problems)]
        case errors.Changed(before, now):
            return [line("notice", changed_elsewhere(before, now))]
        case errors.SaveError():
            return [line("problem", _trouble(error))]
    return [line("notice", _news(error))]


def notices(waiting: Iterable[errors.Notice]) -> list[Line]:
    """Of the troubles that stop nothing, such as another hero's, only a failed save is a problem here."""
    return [
        each if isinstance(notice, errors.NotSaved) else each._replace(kind="notice")
        for notice in waiting
        for each in mishap(notice)
    ]


def problems(found: Iterable[Problem]) -> list[Line]:
    return [
        line("source" if index else "problem", row)
        for problem in found
        for index, row in enumerate(describe(problem).split("\n"))
    ]


def name_taken(name: str) -> str:
    return f"There is already a hero called {name}."


def lost_position(gone: errors.PositionGone) -> str:
    if gone.fault:
        what = f'the story can no longer go on from "{gone.scene}": {gone.fault.message}'
    elif gone.whole_scene:
        what = f'the scene "{gone.scene}" is gone'
    else:
        what = f'your place in the scene "{gone.scene}" is gone'
    ago = "the start" if gone.decisions is None else f"{count(gone.decisions, 'decision', 'decisions')} ago"
    return (
        f'The adventure has changed, and {what}. The last place that still exists is "{gone.offer}", {ago}.'
    )


def _trouble(error: errors.SaveError) -> str:
    match error:
        case errors.NoSuchHero(name):
            return f"There is no saved hero called {name}."
        case errors.NameTaken(name):
            return name_taken(name)
        case errors.BlankName():
            return BLANK_NAME
        case NowhereToGo(args=(name, rules, allowed)):
            here = f"the adventures here are for {listed(allowed, 'or')} heroes"
            return f"{name} uses the {rules} rules, and {here}. So {name} has not been imported."
        case errors.CutOff(where, row):
            at = f" at line {row}" if row else ""
            advice = "Export or download the hero again."
            return f"{where} is not a whole export: it has been cut off or changed{at}. {advice}"
        case errors.InUse(name):
            return f"{name} is already being played in another program or window. Close that one first."
        case errors.NotSaved(where, reason):
            return f"Could not save to {where}: {reason}. Whatever was saved before is as it was."
        case NotWritten(args=(where, reason)):
            return f"Could not write {where}: {reason}."
        case InTheWay(args=(where, advice)):
            return f"{where} exists already, and has not been touched. {advice}"
        case errors.CannotRead(where, reason):
            return f"Could not read {where}: {reason}."
        case errors.TooNew(where, version):
            newer = f"a newer version of Lonehand (save format {version})"
            return f"{where} comes from {newer}. It has not been touched: upgrade Lonehand to open it."
        case errors.Damaged(where, part):
            return f"{where} is damaged, and cannot be used: {_flaw(part)}. Nothing has been deleted."
        case errors.TooLarge(where, most):
            return f"{where} is larger than {most // 10**6} MB, which is the limit."
        case errors.WrongRules(_, allowed) if NO_RULES in allowed:
            return "This story has `rules: none`, so it takes no hero."
        case errors.NoVisitors(name, own):
            return (
                f"This adventure is only for its own {listed(own, 'or')}, and this {name} is from elsewhere."
            )
        case errors.WrongRules(rules, allowed):
            return (
                f"This adventure is for {listed(allowed, 'or')} heroes, and this hero uses the {rules} rules."
            )
        case errors.OnAdventure(title):
            return f"This hero is in the middle of {title}."
    assert isinstance(error, errors.PositionGone)
    return lost_position(error)


def _flaw(part: str) -> str:
    return f"`{part}` is wrong" if part else "it is not whole JSON"


def _news(notice: errors.News) -> str:
    match notice:
        case errors.Recovered(where, aside, part):
            state = "missing" if part is None else f"damaged ({_flaw(part)})"
            kept = f" The damaged file is set aside as {aside}." if aside else ""
            return f"The save {where} was {state}, so its backup is in use.{kept}"
        case errors.SavedAgain():
            return "Saving works again, and nothing has been lost."
        case errors.JournalAhead(aside, entries):
            newer = count(entries, "entry", "entries")
            return (
                f"This save is older than its journal, by {newer}. A sync tool or a backup may have brought "
                f"it back. Play goes on from the save, and the newer journal is kept as {aside}."
            )
        case errors.JournalShort(where, entries):
            return (
                f"The journal is incomplete: {where} lacks {count(entries, 'entry', 'entries')}. "
                "If a sync tool is still at work, let it finish. The sheet and the place are whole."
            )
        case errors.Conflict(where):
            return (
                f"A sync tool has left a conflicted copy of a save, which may be further on: {where}. "
                "Import it from the hall, or with `lonehand hero import`."
            )
        case _:
            return changed(notice)
