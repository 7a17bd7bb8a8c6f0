"""Quick fixes. Each is tried on a copy, and offered only if it cures its problem."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lonehand.editing.problems import problems_of
from lonehand.editing.quoting import kept_marks, quotings
from lonehand.editing.workspace import Edit, Work, Workspace
from lonehand.editing.yaml_edits import keys_of, with_declaration
from lonehand.parsing.problems import Problem, quote
from lonehand.story.place import Place
from lonehand.workbench.new import UNWRITTEN

MOST_PROBLEMS = 3
"""In one selection. Each fix that is tried is a reading of the whole adventure."""

QUOTES_MAY_CURE = (
    *("needs-quotes", "cut-text", "lost-word", "yaml-tag", "unknown-alias", "control-character"),
    *("syntax", "indentation", "unknown-key", "bad-value"),
)
DECLARATIONS = {
    "unknown-scene": ("scenes", {"Create the scene {}": f"\ntext: {UNWRITTEN}\nend: loss"}),
    "unknown-name": (
        "vars",
        {"Declare {} as true or false": "false", "Declare {} as a number": "0", "Declare {} as text": "''"},
    ),
    "unknown-routine": ("routines", {"Create the routine {}": f"{{text: {UNWRITTEN}}}"}),
    "unknown-snippet": ("snippets", {"Create the snippet {}": UNWRITTEN}),
    "unknown-item": ("items", {"Declare the item {}": "{}"}),
    "unknown-foe": ("foes", {"Declare the foe {}": "{}"}),
}
_ADVICE = re.compile(r"(?:did you mean|write|brackets:|after the colon:) `([^`…]+)`")


class Fix(NamedTuple):
    title: str
    edit: Edit
    problem: Problem | None = None


def fixes(workspace: Workspace, selection: Place) -> list[Fix]:
    """For the problems on these lines, the likeliest first."""
    if (work := workspace.work_of(selection.file)) is None:
        return []
    here = [each for each in problems_of(workspace, work) if _shares_a_line(each.place, selection)]
    found: dict[Edit, Fix] = {}
    for problem in here[:MOST_PROBLEMS]:
        for title, edit in _candidates(workspace, work, problem):
            if edit not in found and _cures(workspace, work, problem, edit):
                found[edit] = Fix(title, edit, problem)
    for title, edit in kept_marks(workspace, work, selection._replace(end_column=selection.column)):
        found.setdefault(edit, Fix(title, edit))
    return list(found.values())


def _shares_a_line(one: Place, other: Place) -> bool:
    return one.file == other.file and one.line <= other.end_line and other.line <= one.end_line


def _candidates(workspace: Workspace, work: Work, problem: Problem) -> Iterator[tuple[str, Edit]]:
    place = problem.place
    in_doubt = problem.code != "unknown-key" or "prose" in problem.fix
    even_expressions = problem.code == "needs-quotes" and "leave them out" not in problem.fix
    quoted = (
        list(quotings(workspace, work, place, even_expressions))
        if problem.code in QUOTES_MAY_CURE and in_doubt
        else []
    )
    yield from quoted
    if not quoted and place.line == place.end_line and (advice := _ADVICE.search(problem.fix)):
        yield f"Change to `{advice[1]}`", Edit(_replaced_by(advice[1], place), advice[1])
    if problem.code in DECLARATIONS and work.kind == "adventure" and place.line == place.end_line:
        name = place.source[place.column - 1 : place.end_column - 1].strip("'\"")
        section, values = DECLARATIONS[problem.code]
        root = workspace.tree(place.file)
        root = root if section in keys_of(root) or section == "scenes" else workspace.tree(work.main)
        for title, value in (
            values.items() if keys_of(root) and not re.search("write `|name a scene", problem.fix) else ()
        ):
            yield title.format(quote(name)), with_declaration(root, section, name, value, place)


def _replaced_by(advice: str, place: Place) -> Place:
    """Advice such as `gain: {coin: 2}` repeats the key before the place, and may repeat what follows it."""
    line, key = place.source, re.match(r"\w+(?=: )", advice)
    start = line.rfind(key[0] + ":", 0, place.end_column) if key else -1
    start = start if start >= 0 else place.column - 1
    rest = line[place.end_column - 1 :].rstrip()
    return place._replace(column=start + 1, end_column=place.end_column + len(rest) * advice.endswith(rest))


def _cures(workspace: Workspace, work: Work, problem: Problem, edit: Edit) -> bool:
    """Prose that YAML can at last read may show mistakes of its own, and that is no fault of its quotes."""
    then, now = problems_of(workspace, work), problems_of(workspace.edited([edit]), work)
    if problem.code in QUOTES_MAY_CURE:
        end = edit.place.line + edit.text.count("\n")
        written = edit.place._replace(end_line=end)
        left = [each for each in now if each.code in QUOTES_MAY_CURE and _shares_a_line(each.place, written)]
        before = [
            each for each in then if each.code in QUOTES_MAY_CURE and _shares_a_line(each.place, edit.place)
        ]
        return len(left) < len(before)
    known = {each[:2] for each in then}
    fewer = sum(each[:2] == problem[:2] for each in now) < sum(each[:2] == problem[:2] for each in then)
    return fewer and all(
        each[:2] in known or each.severity != "error" or each.code == "no-way-on" for each in now
    )
