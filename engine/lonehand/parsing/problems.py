"""What is wrong with a file, as data, and how it is put to people and to programs."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from lonehand.parsing.catalogue import CATALOGUE
from lonehand.parsing.source import harmless
from lonehand.story.place import Place

SHOWN = 100
"""The most characters of a source line that a problem shows."""


class Problem(NamedTuple):
    code: str
    """One of the `CATALOGUE`."""
    message: str
    place: Place
    """Its line is 0 where the problem is with a whole file, or with data that has no lines."""
    scene: str | None = None
    fix: str = ""

    @property
    def severity(self) -> str:
        return CATALOGUE[self.code].severity

    @property
    def with_fix(self) -> str:
        return f"{self.message}; {self.fix}" if self.fix else self.message


class Unreadable(Exception):
    """A file cannot be used. `problems` has every reason, in the order of the files' lines."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = in_order(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n\n".join(map(describe, self.problems))


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each once, by file, line and column."""
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.place[:3])


def refusal(code: str, message: str, file: object, fix: str = "") -> Unreadable:
    """For one problem with a whole file."""
    return Unreadable([Problem(code, message, Place(str(file), 0, 0), fix=fix)])


def quote(text: str, most: int = 60) -> str:
    """An author's words, cut short to stand in a message."""
    words = " ".join(text[: 4 * most].split())
    return f"`{words}`" if len(words) <= most else f"`{words[: most - 1]}…`"


def bracketed(words: str) -> str:
    """The fix for a list that was written with only its commas."""
    return "a list goes in square brackets" + (f": `[{words}]`" if len(words) <= SHOWN else "")


def in_quotes(text: str) -> str:
    """As YAML that reads back as just this text."""
    if "'" in text and not {'"', "\\"} & set(text):
        return f'"{text}"'
    return "'" + text.replace("'", "''") + "'"


def listing(words: Iterable[str], last: str = "or") -> str:
    *others, final = [f"`{word}`" for word in words]
    return f"{', '.join(others)} {last} {final}" if others else final


def describe(problem: Problem) -> str:
    """A problem for people: where and what, the line with a caret under the place, and the likely fix."""
    file, line, column, _, _, source = problem.place
    where = f"{file}:{line}:{column}" if line else file
    named = problem.scene is None or f"scene {quote(problem.scene)}" in problem.message
    scene = "" if named else f" (in scene {quote(problem.scene or '')})"
    said = [f"{where}: {problem.severity} {problem.code}: {problem.message}{scene}"]
    if source.strip():
        before, after = _around(source, column - 1)
        said += [f"    {before}{after}", f"    {' ' * _width(before)}^"]
    if problem.fix:
        said.append(f"    {problem.fix}")
    return "\n".join(map(_one_line, said))


def problem_data(problem: Problem) -> dict[str, str | int | None]:
    """A problem as `check --json` gives it."""
    file, line, column, end_line, end_column, _ = problem.place
    return {
        "severity": problem.severity,
        "code": problem.code,
        "file": _one_line(file),
        "line": max(line, 1),
        "column": max(column, 1),
        "end_line": max(end_line, 1),
        "end_column": max(end_column, 1),
        "scene": problem.scene,
        "message": _one_line(problem.with_fix),
        "fix": _one_line(problem.fix),
    }


def _one_line(text: str) -> str:
    return harmless(text, "\ufffd").replace("\n", " ")


def _around(line: str, at: int) -> tuple[str, str]:
    start = max(0, min(at - SHOWN // 2, len(line) - SHOWN))
    end = start + SHOWN
    return ("…" if start > 0 else "") + line[start:at], line[at:end] + ("…" if end < len(line) else "")


def _width(text: str) -> int:
    spacing = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in spacing)
