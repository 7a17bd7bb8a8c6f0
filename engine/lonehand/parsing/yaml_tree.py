"""YAML text to a tree, from the parser's events, so that each limit stops the work as soon as it is met."""

import re
from functools import cached_property
from itertools import count
from typing import Any, NoReturn

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from lonehand.parsing.problems import Problem, Unreadable, quote, refusal
from lonehand.parsing.source import CONTROLS, PADDING, Document, Span, composed, harmless
from lonehand.parsing.tree import (
    ANCHORED,
    BLOCK,
    BROKEN,
    COMMENTED,
    CUT,
    FLOW,
    MOST_DEPTH,
    PLAIN,
    QUOTED,
    TOO_DEEP,
    Node,
    unplaced,
)
from lonehand.parsing.yaml_events import event_source
from lonehand.parsing.yaml_prose import SURROGATES, may_run_on, unescaped, unfolded
from lonehand.parsing.yaml_tags import MENDED, tag_problem
from lonehand.story.place import Place

MOST_MARKS = 2_000_000
MARKS = b"\n,:-?[{#(+*/%<>="
"""Every value, comment and sum needs one of these, so counting them bounds the work before any is done."""
MOST_COPIED = 500_000
"""The values that aliases may add. Text counts as one value for each `LETTERS_PER_VALUE`."""
LETTERS_PER_VALUE = 64

LONGEST_REJOINED = 500
"""A longer expression that YAML has cut at its commas needs quotes."""

LONGEST_COMMENT = 1000
"""No more of one is looked at, to judge whether it is the rest of a sentence."""

MOST_MENDS = 300
MOST_REREAD = 20_000_000
"""After a fault in the YAML the text is mended and read again, up to this many letters in all."""


_STYLES = {None: PLAIN, "": PLAIN, "'": QUOTED, '"': QUOTED, "|": BLOCK, ">": BLOCK}
_AFTER_TEXT = re.compile(r"[ \t]*+(?:$|(?<=[ \t])(#)\S)")
"""The end of the line, or a `#` with no space after it."""
_COMMENT = re.compile(r"(?: |[ \t]*\n( *))# (.*)")
"""On the same line or the next. Two spaces before a `#` show that a comment is meant."""
_CORE_TAGS = [f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "null", "map", "seq", "merge")]


class Allowance:
    """What is left of the limits, which the files of one adventure share."""

    def __init__(self) -> None:
        self.marks, self.copied, self.reread = MOST_MARKS, MOST_COPIED, MOST_REREAD

    def charge(self, text: str, file: str) -> None:
        """For its marks. Raises `Unreadable` at the limit."""
        data = text.encode(errors="replace")
        self.marks -= len(data) - len(data.translate(None, MARKS))
        if self.marks < 0:
            message = f"there are more than {MOST_MARKS:,} lines and punctuation marks, which is the limit"
            raise refusal("too-large", message, file)


def parse(text: str, file: str, allowance: Allowance) -> tuple[Node, list[Problem]]:
    """The tree of as much as YAML can parse, and the problems on the way. Raises at a limit."""
    allowance.charge(text, file)
    document = Document(file, text)
    text = first = _for_yaml("\n".join(document.lines))
    problems: list[Problem] = []
    told: set[int] = set()
    after_cut = -1
    for mends in count():
        builder = _Builder(text, document, allowance, mended=bool(problems))
        try:
            root = builder.root()
        except (yaml.YAMLError, UnicodeEncodeError) as error:
            from lonehand.parsing.yaml_cuts import cut
            from lonehand.parsing.yaml_errors import diagnose

            problem, mended = diagnose(error, text, document)
            row = problem.place.line - 1
            # A cut may leave the line after it with nothing to line up with.
            follows = row == after_cut and problem.code == "indentation"
            if not follows and row not in told and not (problems and text.split("\n")[row].endswith(MENDED)):
                told.add(row)
                problems.append(problem)
            if mended in (None, text):
                mended, after_cut = cut(text, row)
            allowance.reread -= len(text)
            if mended == text or mends >= MOST_MENDS or allowance.reread < 0:
                return lost_file(first, file), problems + builder.problems
            text = str(mended)
        else:
            allowance.copied = builder.copied
            break
    if problems:
        lost = (old for old, new in zip(first.split("\n"), text.split("\n"), strict=True) if old != new)
        keys = root.value if isinstance(root.value, dict) else {}
        root = root._replace(value=keys | {BROKEN: unplaced("\n".join(lost), file)})
    return root, problems + builder.problems


def lost_file(text: str, file: str) -> Node:
    """The tree of a file that has a problem, and of which nothing can be used."""
    return unplaced({BROKEN: unplaced(text, file)}, file)


def _for_yaml(text: str) -> str:
    """With every letter still in its row and column."""
    # YAML would end a line at these, where no editor does.
    for mark in "\x85\u2028\u2029":
        text = text.replace(mark, " ")
    if "\t" in text:
        # The parser refuses a tab even where it indents nothing but a comment, or nothing at all.
        text = re.sub(r"(?m)^[ \t]++(?=$|(#))", lambda found: " " * len(found[0]) if found[1] else "", text)
    if text.lstrip().startswith("{"):
        # JSON spells an emoji as two escapes, which YAML refuses.
        text = re.sub(
            rf"\\\\|({SURROGATES})",
            lambda found: unescaped(found[1]).ljust(len(found[1]), PADDING) if found[1] else found[0],
            text,
        )
    return text


class _Builder:
    def __init__(self, text: str, document: Document, allowance: Allowance, mended: bool) -> None:
        self.text, self.document, self.mended = text, document, mended
        self.end = (0, 0)
        """Of the last value so far. YAML itself ends a block only where the next thing begins."""
        self.copied = allowance.copied
        self.problems: list[Problem] = []
        self.anchors: dict[str, Node] = {}
        self.measures: dict[str, tuple[int, int]] = {}
        self.hashes = re.search(r"#(?<=[ \t]#)\S", text) is not None
        self.comments = " # " in text

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def aliases(self) -> set[str]:
        return set(re.findall(r"\*([\w-]+)", self.text, re.ASCII))

    def root(self) -> Node:
        self.next = event_source(self.text)
        root = Node("", PLAIN, self.document, (0, 0, 0, 0), (0, 0, 0, 0))
        self.next()
        while isinstance(start := self.next(), yaml.DocumentStartEvent):
            found = self.node(self.next(), None, 0)
            self.next()
            if root.blank:
                root = found
            elif not found.blank:
                message = "`---` starts a second document here, and a file holds only one"
                self.report("syntax", message, start, "take this line out, or make it a comment with `# `")
        return root

    def node(self, event: Any, key: Any, depth: int) -> Node:
        """`key` is the event of its key, if it has one."""
        mark, end = event.start_mark, event.end_mark
        self.end = end.line, end.column
        kind = type(event)
        value: str | list[Node] | dict[str, Node]
        if kind is ScalarEvent:
            value, style = event.value, _STYLES[event.style]
            if not event.value.isascii():
                value = event.value = composed(event.value)
                if event.style != "|" and end.line > mark.line:
                    value = event.value = unfolded(value, composed(self.source(event)), event.style == '"')
            if style == BLOCK:
                self.end = self.end_of_block(*self.end)
            if style == QUOTED or not event.value.isprintable():
                value = self.cleaned(event)
            if self.hashes and style == PLAIN and self.cut_at_hash(event, key):
                style = CUT
            elif self.comments and style == PLAIN and self.commented(event, key):
                style = COMMENTED
            elif event.anchor and style == PLAIN and event.anchor not in self.aliases:
                style = ANCHORED
            if self.mended and MENDED in value:
                # Unfinished text has run on over the mend.
                value = BROKEN
        elif kind is AliasEvent:
            return self.alias(event, depth)._replace(key_span=_span(key or event))
        else:
            if depth >= MOST_DEPTH:
                self.refuse(TOO_DEEP, event)
            style = FLOW if event.flow_style else PLAIN
            value = (self.mapping if kind is MappingStartEvent else self.sequence)(style, depth + 1)
        if event.tag is not None:
            value, style = self.tagged(event, value, style)
        span = (mark.line, mark.column, *self.end)
        node = tuple.__new__(Node, (value, style, self.document, span, _span(key) if key else span))
        if event.anchor is not None:
            self.anchors[event.anchor] = node
            self.measures.pop(event.anchor, None)
        return node

    def sequence(self, style: str, depth: int) -> list[Node]:
        entries: list[Node] = []
        while type(event := self.next()) is not SequenceEndEvent:
            node = self.node(event, None, depth)
            if (
                style == FLOW
                and entries
                and node.unquoted
                and (whole := _rejoined(entries[-1], node.value, node.span))
            ):
                entries[-1] = whole
            else:
                entries.append(node)
        if style == FLOW:
            self.end = _span(event)[2:]
        return entries

    def mapping(self, style: str, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        while type(event := self.next()) is not MappingEndEvent:
            simple = type(event) is ScalarEvent and event.anchor is event.tag and not event.style
            simple = simple and event.value.isascii() and event.value.isprintable()
            key = event.value if simple else self.key(event, depth)
            node = self.node(self.next(), event, depth)
            if style == FLOW and node.value == "" and entries and self.cut_at_comma(entries, key, event):
                continue
            if key in entries:
                lines = f"{entries[key].key_place.line} and {node.key_place.line}"
                message = f"{quote(key)} is written twice, on lines {lines}"
                self.report("duplicate-key", message, event, _TWICE.get(key, "rename one, or join the two"))
            else:
                entries[key] = node
        if style == FLOW:
            self.end = _span(event)[2:]
        return self.merged(entries) if "<<" in entries else entries

    def key(self, event: Any, depth: int) -> str:
        key = self.node(event, None, depth).value
        if isinstance(key, str):
            return key
        message = "YAML reads these brackets as its own, not as part of the text"
        self.report("needs-quotes", message, event, "put the whole text in quotes")
        return BROKEN

    def end_of_block(self, row: int, column: int) -> tuple[int, int]:
        """Before the blank lines that YAML counts as part of it."""
        while row >= len(self.lines) or not self.lines[row][:column].strip():
            row, column = row - 1, len(self.text)
        return row, len(self.lines[row][:column].rstrip())

    def source(self, event: Any) -> str:
        """A scalar of several lines as it is written, less the line that opens a block."""
        start, end = event.start_mark, event.end_mark
        first, *rest = self.lines[start.line : end.line + 1]
        rest[-1:] = [last[: end.column] for last in rest[-1:]]
        return "\n".join(rest if event.style == ">" else [first[start.column :], *rest])

    def commented(self, event: Any, key: Any) -> bool:
        line, column = event.end_mark.line, event.end_mark.column
        here, below = (*self.lines[line : line + 2], "", "")[:2]
        found = _COMMENT.match(f"{here[column : column + LONGEST_COMMENT]}\n{below[:LONGEST_COMMENT]}")
        if not found or (found[1] is not None and len(found[1]) < _run_on_column(event, key)):
            return False
        return may_run_on(event.value, found[2])

    def cut_at_hash(self, event: Any, key: Any) -> bool:
        line, column = event.end_mark.line, event.end_mark.column
        after = _AFTER_TEXT.match(self.lines[line], column) if line < len(self.lines) else None
        if after and not after[1] and line + 1 < len(self.lines):
            after = _AFTER_TEXT.match(self.lines[line + 1])
        return bool(after and after[1] and after.start(1) >= _run_on_column(event, key))

    def cut_at_comma(self, entries: dict[str, Node], key: str, event: Any) -> bool:
        """In `{say: North, to the street}`, YAML takes what follows the comma for a key with no colon."""
        last_key, last = next(reversed(entries.items()))
        end = event.end_mark
        colon = self.lines[end.line][end.column : end.column + 80].lstrip().startswith(":")
        if colon or not isinstance(last.value, str) or not last.value or not last.unquoted:
            return False
        if whole := _rejoined(last, key, _span(event)):
            entries[last_key] = whole
        elif last.value != BROKEN:
            message = f"inside {{ }} a comma ends the value, so {quote(key)} is cut off from `{last_key}`"
            fix = f"put it all in quotes, or if {quote(key)} is a key, follow it with `: ` and a value"
            self.report("cut-text", message, event, fix)
            entries[last_key] = last._replace(value=BROKEN)
        return True

    def merged(self, entries: dict[str, Node]) -> dict[str, Node]:
        """With `<<` put in place. A key written beside it wins, and then the first that is merged."""
        whole: dict[str, Node] = {}
        for key, node in entries.items():
            if key != "<<":
                whole[key] = node
                continue
            for source in node.value if isinstance(node.value, list) else [node]:
                if isinstance(source.value, dict):
                    for name, inner in source.value.items():
                        if name not in entries:
                            whole.setdefault(name, inner)
                elif source.value != BROKEN:
                    message = "`<<` takes the alias of some keys, such as `*name`, or a list of those"
                    self.problems.append(Problem("bad-value", message, node.key_place))
                else:
                    whole[BROKEN] = source
        return whole

    def alias(self, event: Any, depth: int) -> Node:
        name = event.anchor
        if name not in self.anchors:
            raise yaml.MarkedYAMLError(problem="found undefined alias", problem_mark=event.start_mark)
        if name not in self.measures:
            self.measures[name] = _measure(self.anchors[name])
        size, height = self.measures[name]
        self.copied -= size
        if self.copied < 0:
            self.refuse(f"aliases would add more than {MOST_COPIED:,} values, which is the limit", event)
        if depth + height > MOST_DEPTH:
            self.refuse(f"with its aliases in place, {TOO_DEEP}", event)
        return self.anchors[name]

    def cleaned(self, event: Any) -> str:
        text: str = event.value.replace("\r\n", "\n")
        if not text.isprintable() and (found := re.search(CONTROLS, text)):
            message = f"a backslash here spells the control character U+{ord(found[0]):04X}"
            self.report("control-character", message, event, "take it out, or write `\\\\` for a backslash")
        return composed(harmless(text))

    def tagged(self, event: Any, value: Any, style: str) -> tuple[Any, str]:
        if event.tag in _CORE_TAGS:
            return value, QUOTED if event.tag == _CORE_TAGS[0] else style
        if not (self.mended and event.tag.endswith(":mended")):
            self.problems.append(tag_problem(event.tag.removeprefix("!"), self.place(event)))
        return BROKEN, PLAIN

    def place(self, event: Any) -> Place:
        return self.document.place(*_span(event))

    def report(self, code: str, message: str, event: Any, fix: str) -> None:
        if BROKEN not in message:
            self.problems.append(Problem(code, message, self.place(event), fix=fix))

    def refuse(self, message: str, event: Any) -> NoReturn:
        raise Unreadable([Problem("too-large", message, self.place(event))])


_TWICE = {
    "text": "for several paragraphs, write one `text` with a list under it",
    "say": "start each choice with `- `",
    "choose": "start each step with `- `",
}


def _span(event: Any) -> Span:
    start, end = event.start_mark, event.end_mark
    return start.line, start.column, end.line, end.column


def _run_on_column(event: Any, key: Any) -> int:
    """A comment on the next line cuts the text only from this column, where more text would have run on."""
    return int(key.start_mark.column + 1 if key else event.start_mark.column)


def _rejoined(before: Node, after: object, span: Span) -> Node | None:
    """The two as one, if YAML cut them at a comma that is plainly a function's, as in `{x: min(x, 3)}`."""
    text = before.value if isinstance(before.value, str) and before.unquoted else ""
    if not isinstance(after, str) or len(text) > LONGEST_REJOINED:
        return None
    if text.count("(") <= text.count(")") or not re.search(r"(?i)\b(min|max|count) ?\(|\w\(", text):
        return None
    return before._replace(value=f"{text}, {after}", span=(*before.span[:2], *span[2:]))


def _measure(node: Node) -> tuple[int, int]:
    """How many values a copy of the node adds, and how deep it is."""
    if isinstance(node.value, str):
        return 1 + len(node.value) // LETTERS_PER_VALUE, 0
    keys = sum(map(len, node.value)) // LETTERS_PER_VALUE if isinstance(node.value, dict) else 0
    inner = [_measure(part) for part in (node.value.values() if isinstance(node.value, dict) else node.value)]
    return 1 + keys + sum(size for size, _ in inner), 1 + max((height for _, height in inner), default=0)
