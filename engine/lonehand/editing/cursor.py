"""What may stand at a cursor. It goes by indentation and brackets alone, so the YAML may be broken."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lonehand.editing.workspace import Work, Workspace
from lonehand.parsing.draft import NameKind
from lonehand.parsing.shapes import EXPRESSION, TEXT, Either, Many, Named, Shape, StepOf, ValueKind
from lonehand.reader.expressions.vocabulary import LOOKUPS
from lonehand.reader.format.adventure import ADVENTURE, FURTHER_FILE
from lonehand.reader.format.hero import ANY_HERO, HEROES
from lonehand.reader.format.steps import BARE_ROLES, STEPS
from lonehand.reader.playthroughs import PLAYTHROUGH
from lonehand.story.place import Place

NAMED_BY_VALUES: dict[NameKind, tuple[str, ...]] = {
    "scene": ("go", "leave", "menu", "call", "scene", "ending", "/start", "/death", "/from"),
    "variable": ("input", "pay", "meter"),
    "item": ("gain", "lose", "pay", "sells", "buys", "item", "keepsakes", "keepsakes/id"),
    "foe": ("fight", "foes", "against"),
    "tag": ("tags",),
    "deed": ("deed", "deeds"),
    "deck": ("deck", "draw", "offer"),
    "snippet": ("snippet",),
}
"""By the end of the path of keys that leads to the value. One that starts with `/` is the whole path."""
NAMED_BY_KEYS: dict[NameKind, tuple[str, ...]] = {
    "variable": ("set",),
    "item": ("gain", "lose", "has", "/set"),
    "tag": ("bonus", "hinders"),
    "deed": ("deed_texts",),
}
IN_EXPRESSIONS: tuple[NameKind, ...] = ("variable", "define", "snippet")

_QUOTED = r"""'(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+\""""
_ANCHOR = r"(?:&\S+[ \t]*+(?=$|[{\[#]))?"
_KEY = rf"""(?P<key>{_QUOTED}|[^\s'"\[\]{{}},#&*!|>][^:\[\]{{}},#\n]*+):(?=\s|$)[ \t]*+{_ANCHOR}"""
_LINE = re.compile(rf"(?P<lead> *+)(?P<dashes>(?:-(?: +|$))*+)(?:{_KEY})?")
_FLOW_KEY = re.compile(_KEY)
_FLOW_GAP = re.compile(r"(?:\s|(?<=\s)#.*\n)*+")
_FLOW_SCALAR = re.compile(
    rf"""(?:{_QUOTED}|['"].*)?(?:\([^()\[\]{{}}:]*+\)?|\{{[^{{}}]*+\}}?|[^,\]}}])*+""", re.S
)
_WORD = r"[^\s!-/:-@\[-^`{-~]*"
_LOOKUP = re.compile(rf"""(?i)\b({"|".join(LOOKUPS)})\s*\(\s*(?:["']([^"'()]*)|({_WORD}))$""")


class Spot(NamedTuple):
    path: tuple[str, ...]
    """The keys that lead to it."""
    kinds: tuple[ValueKind, ...]
    """What the last of them takes, with lists and alternatives opened."""
    start: tuple[int, int]
    """The row and the column, from 0, of the key or the value that the cursor is in."""
    typed: str
    """From there to the cursor."""
    as_key: bool
    as_value: bool
    in_brackets: bool = False
    margin: int = 0
    """A value runs on over the lines that are indented further than this."""
    beside: frozenset[str] = frozenset()
    """The other keys of its mapping."""

    @property
    def shapes(self) -> list[Shape]:
        return [kind for kind in self.kinds if isinstance(kind, Shape)]

    @property
    def is_prose(self) -> bool:
        return self.as_value and TEXT in self.kinds and not self._named_by(NAMED_BY_VALUES)

    def names(self) -> tuple[list[NameKind], str, bool]:
        """The kinds of name that fit, how much of one is typed, and whether it stands in an expression."""
        typed, bare = self.typed, re.sub(r"""^(&\S+\s+)?['"]?""", "", self.typed)
        if self.as_value and (EXPRESSION in self.kinds or (self.is_prose and _in_braces(typed))):
            if found := _LOOKUP.search(typed[-200:]):
                return [LOOKUPS[found[1].lower()]], found[2] or found[3] or "", True
            return list(IN_EXPRESSIONS), re.findall(rf"{_WORD}$", typed[-200:])[0], True
        kinds: list[NameKind] = []
        if self.as_key and any(isinstance(kind, Named) for kind in self.kinds):
            kinds += self._named_by(NAMED_BY_KEYS)
        if self.as_value and TEXT in self.kinds:
            kinds += self._named_by(NAMED_BY_VALUES)
        for kind in self.kinds if self.as_value else ():
            if isinstance(kind, StepOf) and kind.role in BARE_ROLES:
                kinds.append("routine" if kind.role == "do" else "scene")
        return list(dict.fromkeys(kinds)), bare, False

    def _named_by(self, table: dict[NameKind, tuple[str, ...]]) -> list[NameKind]:
        ends = {*self.path[-1:], "/".join(self.path[-2:]), "/" + "/".join(self.path)}
        return [kind for kind, keys in table.items() if not ends.isdisjoint(keys)]

    def under(self, key: str) -> "Spot":
        key = key.strip().strip("'\"")
        if key == "<<":
            return self._replace(as_key=False, as_value=False)
        inner = [kind.of for kind in self.kinds if isinstance(kind, Named)]
        inner += [shape.keys[key].kind for shape in self.shapes if key in shape.keys]
        return self._replace(path=(*self.path, key), kinds=tuple(_opened(inner)), as_key=False, as_value=True)


class _Line(NamedTuple):
    row: int
    lead: int
    indent: int
    """After any dashes."""
    key: str | None
    start: int
    """Of its value."""


def spot_at(workspace: Workspace, work: Work, cursor: Place) -> Spot:
    lines, row = workspace.document(cursor.file).lines, cursor.line - 1
    here = lines[row][: cursor.column - 1]
    spot = Spot((), (_root(work, cursor.file, lines),), (row, 0), "", as_key=True, as_value=False)
    for line in _enclosing(lines, _line(row, here)):
        if TEXT in spot.kinds and spot.start[0] < line.row and line.lead == line.indent:
            line = _first_of_prose(lines, spot, line)
        start, margin = line.indent, line.lead if line.indent > line.lead else spot.margin
        spot = spot._replace(as_key=True, as_value=bool(spot.path))
        if line.key is not None and ((inner := spot.under(line.key)).kinds or not spot.is_prose):
            spot, start, margin = inner, line.start, line.indent
        first = (here if line.row == row else lines[line.row])[start:]
        spot = spot._replace(start=(line.row, start), margin=margin)
        if line.row == row or first[:1] not in ("", "#"):
            typed = first if line.row == row else "\n".join([first, *lines[line.row + 1 : row], here])
            if _opens_brackets(spot, typed, 0):
                return _in_brackets(spot, typed)
            as_key = spot.as_key and line.row == row
            beside = _beside(lines, line) if as_key else ()
            return spot._replace(typed=typed, as_key=as_key, beside=frozenset(beside))
    raise AssertionError("the cursor's own line comes last")


def _root(work: Work, file: str, lines: list[str]) -> Shape:
    if work.kind == "hero":
        rules = (HEROES.get(line[6:].strip()) for line in lines if line.startswith("rules:"))
        return next(filter(None, rules), ANY_HERO)
    return PLAYTHROUGH if work.kind == "playthrough" else ADVENTURE if file == work.main else FURTHER_FILE


def _opened(kinds: Iterable[ValueKind]) -> Iterator[ValueKind]:
    for kind in kinds:
        yield kind
        match kind:
            case Many(of):
                yield from _opened([of])
            case Either(each):
                yield from _opened(each)
            case StepOf(role):
                yield STEPS[role]


def _line(row: int, text: str) -> _Line:
    found = _LINE.match(text)
    assert found
    return _Line(row, found.end("lead"), found.end("dashes"), found["key"], found.end())


def _enclosing(lines: list[str], last: _Line) -> list[_Line]:
    """The lines whose values this one is in, from the outermost, and then itself."""
    found, lead, dashed = [last], last.lead, last.indent > last.lead
    for row in range(last.row - 1, -1, -1):
        if not lines[row][: lead + dashed].strip() or lines[row].lstrip().startswith("#"):
            continue
        line = _line(row, lines[row])
        if line.indent < lead + dashed if line.key else line.lead < lead:
            found.append(line)
        lead, dashed = line.lead, line.indent > line.lead
    return found[::-1]


def _first_of_prose(lines: list[str], key: Spot, line: _Line) -> _Line:
    """Prose that starts below its key runs on over lines of the same indentation, whatever they look like."""
    rows = range(key.start[0] + 1, line.row)
    first = next((_line(row, lines[row]) for row in rows if lines[row].strip()[:1] not in ("", "#")), line)
    is_entry = first.indent > first.lead or (first.key and key.under(first.key).kinds)
    return line if is_entry or not key.is_prose else first


def _beside(lines: list[str], own: _Line) -> Iterator[str]:
    for rows in (
        range(own.row - 1, -1, -1) if own.lead == own.indent else (),
        range(own.row + 1, len(lines)),
    ):
        for row in rows:
            if not lines[row][: own.indent + 1].strip() or lines[row].lstrip().startswith("#"):
                continue
            line = _line(row, lines[row])
            if line.key and line.indent == own.indent and (row < own.row or line.lead == line.indent):
                yield line.key
            if line.lead < own.indent:
                break


def _opens_brackets(spot: Spot, typed: str, at: int) -> bool:
    """Where prose may stand, `{` is YAML's own only before a key, and `[` only if no words follow its `]`."""
    if typed.startswith("{", at):
        return not spot.is_prose or bool(re.compile(r"\{\s*\w+:").match(typed, at))
    if spot.is_prose and re.compile(r"\[[^\[\]]*\] *[^\s,\]}#]").match(typed, at):
        return False
    return typed.startswith("[", at) and any(isinstance(kind, Many) for kind in spot.kinds)


def _in_brackets(spot: Spot, typed: str) -> Spot:
    """`typed` starts with a bracket."""
    (row, column), at = spot.start, 0
    spot, waiting = spot._replace(in_brackets=True), list[Spot]()
    """For each open bracket, where an entry of it starts."""
    while True:
        gap = _FLOW_GAP.match(typed, at)
        at = gap.end() if gap else at
        mark, scalar = typed[at : at + 1], _FLOW_SCALAR.match(typed, at)
        assert scalar
        if spot.as_key and waiting and (key := _FLOW_KEY.match(typed, at)):
            waiting[-1] = waiting[-1]._replace(beside=waiting[-1].beside | {key["key"]})
            spot, at = spot.under(key["key"])._replace(beside=frozenset()), key.end()
        elif _opens_brackets(spot, typed, at):
            waiting.append(spot := spot._replace(as_key=mark == "{", as_value=mark == "["))
            at += 1
        elif mark in (",", "]", "}") and waiting:
            spot, at = waiting[-1] if mark == "," else waiting.pop()._replace(kinds=()), at + 1
        elif at < scalar.end() < len(typed):
            at = scalar.end()
        else:
            down = typed.count("\n", 0, at)
            start = row + down, at - typed.rindex("\n", 0, at) - 1 if down else column + at
            return spot._replace(start=start, typed=typed[at:])


def _in_braces(prose: str) -> bool:
    single = prose.replace("{{", "")
    return single.rfind("{") > single.rfind("}")
