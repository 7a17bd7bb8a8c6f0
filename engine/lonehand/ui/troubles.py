"""The words for what goes wrong: faults in a story, unreadable files, and trouble with saves."""

from collections.abc import Iterable

from lonehand.career import trouble
from lonehand.play.moments import Fault
from lonehand.reader.problems import Problem, Unreadable, describe
from lonehand.ui.lines import Line, count, line, listed

MISHAPS = (trouble.Trouble, Unreadable, Fault)
"""What a flow or a command catches, and gives to `mishap`."""


class NotAHero(trouble.Trouble):
    """Its arguments are a file that was to be imported, and the `Unreadable` that it gave."""


class NotWritten(trouble.Trouble):
    """Its arguments are a file that the player asked for, which is no save, and the system's reason."""


class InTheWay(trouble.Trouble):
    """Its arguments are a file that exists already, and what the player can do about it."""


def mishap(error: trouble.Notice | Unreadable | Fault) -> list[Line]:
    match error:
        case Fault():
            # Its message names the scene already.
            return problems([Problem(error.code, error.message, error.place)])
        case Unreadable():
            return problems(error.problems)
        case NotAHero(args=(where, Unreadable() as why)):
            said = f"{where} is not a hero file that can be imported. Read as one, it gives:"
            return [line("problem", said), *problems(why.problems)]
        case trouble.Trouble():
            return [line("problem", _trouble(error))]
    return [line("notice", _news(error))]


def notices(waiting: Iterable[trouble.Notice]) -> list[Line]:
    """Of the troubles that stop nothing, such as another hero's, only a failed save is a problem here."""
    return [
        each if isinstance(notice, trouble.NotSaved) else each._replace(kind="notice")
        for notice in waiting
        for each in mishap(notice)
    ]


def problems(found: Iterable[Problem]) -> list[Line]:
    return [
        line("source" if place else "problem", row)
        for problem in found
        for place, row in enumerate(describe(problem).split("\n"))
    ]


def name_taken(name: str) -> str:
    return f"There is already a hero called {name}."


def lost_place(gone: trouble.PlaceGone) -> str:
    if gone.fault:
        what = f'the story can no longer go on from "{gone.scene}": {gone.fault.message}'
    elif gone.whole_scene:
        what = f'the scene "{gone.scene}" is gone'
    else:
        what = f'your place in the scene "{gone.scene}" is gone'
    ago = "the start" if gone.decisions is None else f"{count(gone.decisions, 'decision')} ago"
    return (
        f'The adventure has changed, and {what}. The last place that still exists is "{gone.offer}", {ago}.'
    )


def _trouble(error: trouble.Trouble) -> str:
    match error:
        case trouble.NoSuchHero(name):
            return f"There is no saved hero called {name}."
        case trouble.NameTaken(name):
            return name_taken(name)
        case trouble.InUse(name):
            return f"{name} is already being played in another program or window. Close that one first."
        case trouble.NotSaved(where, reason):
            return f"Could not save to {where}: {reason}. Whatever was saved before is as it was."
        case NotWritten(args=(where, reason)):
            return f"Could not write {where}: {reason}."
        case InTheWay(args=(where, advice)):
            return f"{where} exists already, and has not been touched. {advice}"
        case trouble.CannotRead(where, reason):
            return f"Could not read {where}: {reason}."
        case trouble.TooNew(where, version):
            newer = f"a newer version of Lonehand (save format {version})"
            return f"{where} comes from {newer}. It has not been touched: upgrade Lonehand to open it."
        case trouble.Damaged(where, part):
            return f"{where} is damaged, and cannot be used: {_flaw(part)}. Nothing has been deleted."
        case trouble.TooLarge(where, most):
            return f"{where} is larger than {most // 10**6} MB, which is the limit."
        case trouble.WrongRules(rules, allowed):
            return (
                f"This adventure is for {listed(allowed, 'or')} heroes, and this hero uses the {rules} rules."
            )
        case trouble.OnAdventure(title):
            return f"This hero is in the middle of {title}."
    assert isinstance(error, trouble.PlaceGone)
    return lost_place(error)


def _flaw(part: str) -> str:
    return f"`{part}` is wrong" if part else "it is not whole JSON"


def _news(notice: trouble.Recovered | trouble.SavedAgain | trouble.VariablesReset) -> str:
    match notice:
        case trouble.Recovered(where, aside, part):
            state = "missing" if part is None else f"damaged ({_flaw(part)})"
            kept = f" The damaged file is set aside as {aside}." if aside else ""
            return f"The save {where} was {state}, so its backup is in use.{kept}"
        case trouble.SavedAgain():
            return "Saving works again, and nothing has been lost."
        case trouble.VariablesReset(names):
            return f"The adventure has changed, so these have started afresh: {listed(names)}."
