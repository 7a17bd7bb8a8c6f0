"""Why YAML refused a file, in a writer's words.

Where the cause is plain, the value is also replaced with `MENDED`, so that the rest can still be read.
"""

import re
from typing import NamedTuple

import yaml

from lonehand.parsing.problems import Problem, in_quotes, quote
from lonehand.parsing.source import CONTROLS, PADDING, Document
from lonehand.parsing.tree import TOO_DEEP
from lonehand.parsing.yaml_tags import MENDED, tag_problem

LOOK_BACK = 200
"""How many lines above the fault are searched for a quotation mark that was left open."""

_LINE = re.compile(r"""([ \t]*(?:-[ \t]+)*)(?:([^\s'"\[{#*&!|>@`%][^:]*|"[^"]*"|'[^']*'):(?:[ \t]+|$))?""")
_QUOTED = re.compile(r"""'(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+" """.strip(), re.DOTALL)
_CHANGE = re.compile(r"(?:^ *|[{,] *)(\w+): +(%[-+]|-(?= )) *(\d+) *(?=$|[,}])")
"""As in `bold: %+ 20`."""
_PROSE_KEYS = ("text", "say", "locked", "status", "title", "summary", "says", "name", "why", "choose")

_EXPRESSION_KEYS = ("if", "damage", "bruise", "heal", "strain", "holds")

Diagnosis = tuple[Problem, str | None]
"""The problem, and the text with it mended if that can be done."""


class _Line(NamedTuple):
    number: int
    """From 0, as are the columns."""
    indent: int
    """Where the key starts, after any dashes."""
    key: str
    start: int
    value: str


def diagnose(error: Exception, text: str, document: Document) -> Diagnosis:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _control_character(text, document)
    return _Fault(error, text, document).diagnosis()


def _control_character(text: str, document: Document) -> Diagnosis:
    found = re.search(CONTROLS, text)
    at = found.start() if found else 0
    place = document.word(text.count("\n", 0, at), at - text.rfind("\n", 0, at) - 1)
    message = f"there is an invisible control character here, U+{ord(text[at]):04X}"
    fix = "delete it, and save the file as plain text"
    line, end, rest = text[at:].partition("\n")
    mended = text[:at] + re.sub(CONTROLS, PADDING, line) + end + rest
    return Problem("control-character", message, place, fix=fix), mended


class _Fault:
    def __init__(self, error: yaml.MarkedYAMLError, text: str, document: Document) -> None:
        self.document, self.lines = document, text.split("\n")
        self.said = f"{error.context or ''} {error.problem}".strip()
        mark = error.problem_mark
        self.row, self.column = (min(mark.line, len(self.lines) - 1), mark.column) if mark else (0, 0)
        self.opened = error.context_mark or mark

    def diagnosis(self) -> Diagnosis:
        line = self.line(self.row)
        if "nesting" in self.said:
            # The C parser looks ahead, and so can meet its own limit before the reader sees ours.
            return self.problem("too-large", TOO_DEEP, self.row, self.column, ""), None
        if line.value.startswith("```") or (self.lines[0].startswith("```") and self.row < 2):
            row = self.row if line.value.startswith("```") else 0
            problem = self.problem(
                "syntax", "a Markdown fence is no part of the YAML", row, 0, "take out both fences"
            )
            return problem, "\n".join("" if each.startswith("```") else each for each in self.lines)
        if "\t" in self.lines[self.row][: line.indent]:
            at = self.lines[self.row].index("\t")
            fix = "indent with spaces, here and wherever else there is a tab"
            return self.problem("indentation", "YAML does not allow a tab here", self.row, at, fix), None
        if "escape" in self.said or "hexdecimal" in self.said:
            message = "between double quotes, a backslash starts an escape, and this is not one"
            fix = "write `\\\\` for a backslash, or use single quotes"
            return self.problem("syntax", message, self.row, self.column, fix), None
        if found := _CHANGE.search(self.lines[self.row]):
            name, sign, amount = found.groups()
            message, fix = (
                "a variable's new value must name it again",
                f"write `{name}: {name} {sign} {amount}`",
            )
            return self.problem("syntax", message, self.row, found.start(2), fix), self.mended(line)
        quoted = self.quotation_in_brackets() or self.quotation()
        return quoted or self.first_mark(line) or self.brackets() or self.colon(line) or self.other()

    def quotation_in_brackets(self) -> Diagnosis | None:
        """A mark in `{say: 'Tis late}` opens text that runs on past the `}`, and fails only further down."""
        for line in map(self.line, range(max(0, self.row - LOOK_BACK), self.row + 1)):
            if re.match(r"\{\w+: .*['\"]", line.value) and _closing(line.value) == len(line.value):
                try:
                    list(yaml.scan(line.value))
                except yaml.MarkedYAMLError as error:
                    if "end of stream" in str(error.problem) and error.context_mark:
                        message = (
                            "inside { }, YAML takes this mark for the start of quoted text, which never ends"
                        )
                        column, fix = line.start + error.context_mark.column, "put the whole text in quotes"
                        return self.problem("needs-quotes", message, line.number, column, fix), self.mended(
                            line
                        )
        return None

    def quotation(self) -> Diagnosis | None:
        """A value that starts with a quotation mark, which does not close where the value ends."""
        unclosed = "quoted scalar" in self.said and self.opened is not None
        last = self.opened.line if unclosed and self.opened else self.row
        for number in range(max(0, last - LOOK_BACK), last + 1):
            line = self.line(number)
            if not line.value.startswith(("'", '"')):
                continue
            rest = "\n".join([line.value, *self.lines[number + 1 : self.row + 1]])
            closed = _QUOTED.match(rest)
            if closed is None:
                if not unclosed or number != last:
                    continue
                message = "this quotation mark is never closed"
            else:
                after = rest[closed.end() :]
                if "\n" in after or after.lstrip()[:1] in ("", "#") or (not line.key and "flow" in self.said):
                    continue
                message = "YAML ends text that starts with a quotation mark at the next one, and this goes on"
            return self.needs_quotes(message, line, line.start, number if closed and number < last else None)
        return None

    def first_mark(self, line: _Line) -> Diagnosis | None:
        """A value that starts with one of YAML's own marks."""
        value = line.value
        if "undefined alias" in self.said:
            name = re.split(r"[\s,\]}]", self.lines[self.row][self.column + 1 :])[0]
            if value == f"*{name}" or self.column != line.start:
                message = f"{quote('*' + name)} is an alias, and no {quote('&' + name)} is complete above it"
                fix = "if it is emphasis, put the whole text in quotes"
                return self.problem("unknown-alias", message, self.row, self.column, fix), self.mended(line)
        if value.startswith("!"):
            return tag_problem(value[1:].strip(), self.document.word(self.row, line.start)), self.mended(line)
        if value.startswith(("{", "[")):
            rest = value[_closing(value) :].strip()
            prose = line.key in _PROSE_KEYS and value[0] == "{" and not re.match(r"\{\w+: ", value)
            if not prose and (rest[:1] in "#}]" or "flow" in self.said):
                return None
        elif (
            not re.match(r"[*&|>%@`,\]}]|[-?](\s|$)", value)
            or re.fullmatch(r"[|>][-+\d]*|[&*][\w-]+|-", value)
            or self.column < line.start
            or (value[0] in ",]}" and not line.key)
        ):
            return None
        if value.startswith("- ") and line.key and line.key not in _PROSE_KEYS:
            fix = f"move the `- ` and what follows it to the line below `{line.key}:`"
            return self.problem(
                "syntax", "a list cannot start on its key's line", self.row, line.start, fix
            ), None
        return self.needs_quotes(
            f"text that starts with `{value[0]}` means something else to YAML", line, line.start
        )

    def brackets(self) -> Diagnosis | None:
        if "flow" not in self.said and not self.line(self.row).value.startswith(("{", "[")):
            return None
        number = min(self.opened.line, self.row) if self.opened and "flow" in self.said else self.row
        line = self.line(number)
        opens = line.value.startswith(("{", "["))
        rest = "\n".join([line.value, *self.lines[number + 1 : number + LOOK_BACK]])
        whole = opens and _closing(line.value) <= len(line.value)
        if whole and 0 <= (comment := line.value.find(" #")) < _closing(line.value) and number < self.row:
            message = "YAML takes `#` for the start of a comment, and drops the rest of the line"
            problem = self.problem(
                "cut-text", message, number, line.start + comment + 1, "put the text in quotes"
            )
            return problem, self.mended(line)
        if opens and _closing(rest) > len(rest):
            message = f"this `{line.value[0]}` is never closed"
            fix = f"end it with `{'}' if line.value[0] == '{' else ']'}`"
            return self.problem("syntax", message, number, line.start, fix), self.mended(line)
        if number == self.row and self.column <= line.start:
            return None
        if tag := re.search(r"[:,\[]\s*!([^,}\]]*)", self.lines[self.row][: self.column + 1]):
            problem = tag_problem(tag[1].strip(), self.document.word(self.row, tag.start(1) - 1))
        else:
            mark = self.lines[self.row][self.column : self.column + 1]
            cause = f"this `{mark}`" if mark and mark in ":{[*&" else "quotation marks, braces and colons"
            message = f"inside {{ }} or [ ], YAML reads {cause} as its own, not as prose"
            fix = "put the whole text in quotes; or is a comma missing before this?"
            problem = self.problem("needs-quotes", message, self.row, self.column, fix)
        return problem, self.mended(line) if whole else None

    def colon(self, line: _Line) -> Diagnosis | None:
        if "simple key" in self.said and self.opened:
            return self.no_colon(self.line(self.opened.line))
        if "mapping values" not in self.said:
            return None
        message = "YAML reads a colon and a space in prose as the end of a key"
        if line.key and self.column >= line.start:
            if re.search(r"\s(go|if|once|end|say|text|set):$", self.lines[self.row][: self.column + 1]):
                fix = "start a new line for it; or if it is prose, put the whole text in quotes"
                return self.problem("syntax", "two keys share this line", self.row, self.column, fix), None
            return self.needs_quotes(message, line, self.column)
        above = [self.line(number) for number in range(max(0, self.row - LOOK_BACK), self.row)]
        above = [other for other in above if other.key or other.value[:1] not in ("", "#")]
        if above and not above[-1].key and above[-1].indent <= line.indent and " " not in line.key:
            return self.no_colon(above[-1])
        owner = next((other for other in reversed(above) if other.key or other.indent < line.indent), None)
        if owner and not re.fullmatch(r"[a-z_]+", line.key):
            return self.needs_quotes(message, owner, self.column, self.row)
        message = f"{quote(line.key)} is indented under a line that already has its value"
        fix = "line it up with the key above; or if it is prose, put the whole text in quotes"
        return self.problem("indentation", message, self.row, line.indent, fix), None

    def no_colon(self, line: _Line) -> Diagnosis:
        if found := re.match(r"(\w+)\s*[:：]", line.value):
            message = f"{quote(found[1])} needs a plain colon and then a space"
            fix = f"write {quote(found[1] + ': ' + line.value[found.end() :])}"
            problem = self.problem("syntax", message, line.number, line.start + found.end() - 1, fix)
            # A space put before the value would move it from its column, so the value is left out.
            lines, value = self.lines.copy(), MENDED if line.value[found.end() :] else ""
            lines[line.number] = f"{lines[line.number][: line.start]}{found[1]}: {value}"
            return problem, "\n".join(lines)
        fix = "a key ends with a colon, and prose that runs on is indented further than its key"
        if any(each.startswith(" " * line.indent + "- ") for each in self.lines[line.number :][:LOOK_BACK]):
            fix = "in a list of paragraphs, every one begins with `- `, the first too"
        return self.problem("syntax", "this line has no `key:`", line.number, line.start, fix), None

    def other(self) -> Diagnosis:
        if re.match(r" *-\w", self.lines[self.row]):
            return self.problem(
                "syntax", "a dash needs a space after it", self.row, self.column, "write `- `"
            ), None
        if "block" in self.said or "document start" in self.said:
            message = "this does not line up with the lines above it"
            fix = "keys that belong together start in one column, and so do the dashes of one list"
            return self.problem("indentation", message, self.row, self.column, fix), None
        fix = "if it is prose, put the whole text in quotes"
        return self.problem("syntax", f"YAML cannot read this: {self.said}", self.row, self.column, fix), None

    def needs_quotes(self, message: str, line: _Line, column: int, row: int | None = None) -> Diagnosis:
        words = unwrapped(line.value)
        whole = in_quotes(words)
        fix = f"write `{line.key + ':' if line.key else '-'} >` and put the text on the next line, indented"
        if words != line.value:
            fix += ", without its outer quotes"
        if len(whole) <= 60 and row is None:
            twice = words != line.value and "''" in whole
            fix = f"{'write each apostrophe twice' if twice else 'put it in quotes'}: {whole}"
        if line.key in _EXPRESSION_KEYS and line.value.startswith("{"):
            fix = "braces are for expressions in prose, so leave them out here"
        problem = self.problem("needs-quotes", message, line.number if row is None else row, column, fix)
        return problem, self.mended(line)

    def mended(self, line: _Line) -> str:
        """The text without the line's value, or the lines that it runs on to."""
        lines = self.lines.copy()
        lines[line.number] = lines[line.number][: line.start] + MENDED
        margin = line.indent if line.key else len(lines[line.number]) - len(lines[line.number].lstrip())
        if not line.key and margin == line.indent > 0 and lines[line.number - 1].rstrip().endswith(":"):
            # It starts below its key, so it runs on at its own indentation.
            margin -= 1
        for number in range(line.number + 1, len(lines)):
            if lines[number][: margin + 1].strip():
                break
            lines[number] = ""
        return "\n".join(lines)

    def line(self, number: int) -> _Line:
        text = self.lines[number]
        found = _LINE.match(text)
        assert found
        return _Line(number, found.end(1), found[2] or "", found.end(), text[found.end() :].rstrip())

    def problem(self, code: str, message: str, row: int, column: int, fix: str) -> Problem:
        return Problem(code, message, self.document.word(row, column), fix=fix)


def unwrapped(value: str) -> str:
    """The words, without an outer pair of quotes that was meant for YAML rather than for speech.

    It is speech if the next such mark closes the first, as in `"Halt," he says. "Now."`.
    """
    mark, inside = value[:1], value[1:-1]
    if mark not in ("'", '"') or len(value) < 2 or value[-1] != mark:
        return value
    first = re.search(r"(?<!\w)'|(?<![sS])'(?!\w)" if mark == "'" else '"', inside.replace("''", "xx"))
    if first and inside[: first.start()][-1:].strip(" (") and not (mark == "'" and inside[0] == '"'):
        return value
    return inside.replace("''", "'") if mark == "'" else inside.replace('\\"', '"')


def _closing(text: str) -> int:
    """Just after the bracket that closes the one at the start; past the end if none does."""
    depth = 0
    for bracket in re.finditer(r"[\[\]{}]", text):
        depth += 1 if bracket[0] in "[{" else -1
        if depth == 0:
            return bracket.end()
    return len(text) + 1
