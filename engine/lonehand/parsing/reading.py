"""Taking typed values from a tree. A fault is noted and a stand-in given, so that one pass finds them all."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from typing import TypeVar

from lonehand.parsing.draft import Draft, NameKind, Occurrence
from lonehand.parsing.problems import Problem, Unreadable, bracketed, in_order, listing, quote
from lonehand.parsing.shapes import TRUTHS, Number, OneOf, Shape
from lonehand.parsing.tracing import Excerpt, comment_after
from lonehand.parsing.tree import ANCHORED, BROKEN, COMMENTED, CUT, FLOW, Node
from lonehand.story.place import Place

T = TypeVar("T")

MOST_COMPARISONS = 100_000
"""Suggestions stop after this many, so that a large book with many errors is still refused quickly."""
LONGEST_SUGGESTED = 60

_MEANT = {
    "goto": "go",
    "gosub": "call",
    "selectable_if": "if",
    "hide_reuse": "once",
    "every_turn": "repeat",
    "cursed": "fixed",
    "next": "go",
    "options": "choices",
    "label": "say",
    "description": "text",
    "else": "otherwise",
    "otherwise": "else",
    "when": "if",
    "condition": "if",
    "variables": "vars",
    "name": "title",
    **dict.fromkeys(
        ("ally", "companion", "companions", "followers", "henchmen", "hirelings", "party"), "allies"
    ),
}


def nearest(word: str, known: Iterable[str], cutoff: float = 0.65) -> str | None:
    """The known word that was most likely meant."""
    from difflib import get_close_matches

    folded = {_folded(other): other for other in known if len(other) <= LONGEST_SUGGESTED}
    close = get_close_matches(_folded(word[: 2 * LONGEST_SUGGESTED]), folded, 1, cutoff)
    return folded[close[0]] if close else None


def _folded(word: str) -> str:
    """In one letter case, and with ordinary letters for full-width ones."""
    return unicodedata.normalize("NFKC", word).casefold()


def _keys_folded(entries: dict[str, Node], caseless: Collection[str]) -> dict[str, Node]:
    folded = {key.lower() if key.lower() in caseless else key: node for key, node in entries.items()}
    return folded if len(folded) == len(entries) else entries


def whole_number(text: str) -> int | None:
    """In base ten, whatever zeros lead it. One too long to be worth reading comes out merely huge."""
    digits = text[1:] if text.startswith(("-", "+")) else text
    if not digits.isdecimal():
        return None
    return int(digits.lstrip("0")[:40] or 0) * (-1 if text[0] == "-" else 1)


def occurrence(kind: NameKind, name: Node | Excerpt, entry: Node | None = None) -> Occurrence | None:
    """None where no name is written."""
    if isinstance(name, Node):
        if not isinstance(name.value, str):
            return None
        name = Excerpt.of(name)
    text = name.text.strip().replace("\n", " ")
    if text in ("", BROKEN):
        return None
    return Occurrence(
        kind, text.casefold() if kind == "tag" else text, name.place(), entry and entry.entry_place
    )


class Reading:
    """One reading of an adventure, a hero or a playthrough, and its problems so far."""

    def __init__(self, problems: Iterable[Problem] = (), *, indexed: bool = False) -> None:
        self.problems = list(problems)
        self.index: list[Occurrence] | None = [] if indexed else None
        self.warnings: list[Problem] = []
        """Of what is legal, but very likely a slip."""
        self.scene: str | None = None
        self._comparisons = 0
        self._nearest: dict[tuple[str, str], str | None] = {}

    def checked(self, result: T) -> T:
        """What was read, unless there were problems."""
        if self.problems:
            raise Unreadable(self.problems)
        return result

    def draft(self, read: Callable[[], T]) -> Draft[T]:
        """All that comes of `read`, which may give up by raising `Unreadable`."""
        try:
            value = read()
        except Unreadable as error:
            value, self.problems = None, self.problems + error.problems
        # An alias brings its anchor's slips and names to every scene that uses it.
        warnings = {each._replace(scene=None): each for each in reversed(self.warnings)}.values()
        index = sorted(dict.fromkeys(self.index or ()), key=lambda each: each.place)
        return Draft(value, in_order([*self.problems, *warnings]), index)

    def note(self, kind: NameKind, name: Node | Excerpt, entry: Node | None = None) -> None:
        """Puts a name in the index. `entry` is its declaration, where this is one."""
        if self.index is not None and (found := occurrence(kind, name, entry)):
            self.index.append(found)

    def report(self, code: str, message: str, at: Node | Place, fix: str = "") -> None:
        """Notes a problem, unless it only follows from one that is already noted."""
        if BROKEN in message or self.scene == BROKEN or (isinstance(at, Node) and at.value == BROKEN):
            return
        if isinstance(at, Node):
            at = at.place if at.value != "" else at.key_place
        self.problems.append(Problem(code, message, at, self.scene, fix))

    def warn(self, code: str, message: str, place: Place, fix: str) -> None:
        self.warnings.append(Problem(code, message, place, self.scene, fix))

    def warn_of_commas(self, node: Node, what: str) -> None:
        """Where a list may stand, words with commas between them are still one entry."""
        if node.unquoted and isinstance(node.value, str) and re.search(r"\D,|,\D", node.value):
            fix = f"{bracketed(node.value)}; or if it is meant as one, put it in quotes"
            self.warn("joined-list", f"this is one {what}, commas and all", node.place, fix)

    def nearest(self, word: str, what: str, known: Collection[str]) -> str | None:
        if (word, what) not in self._nearest and self._comparisons < MOST_COMPARISONS:
            self._comparisons += len(known)
            self._nearest[word, what] = nearest(word, known)
        return self._nearest.get((word, what))

    def suggest(self, word: str, what: str, known: Collection[str], otherwise: str = "") -> str:
        meant = self.nearest(word, what, known)
        return f"did you mean `{meant}`?" if meant else otherwise

    def fields(self, node: Node, shape: Shape) -> "Fields":
        return Fields(self, shape, self.keys(node, shape))

    def keys(self, node: Node, shape: Shape) -> dict[str, Node]:
        """A mapping's entries. One with an unknown key is left out, and `BROKEN` is a key in its place."""
        entries = node.value
        if not isinstance(entries, dict):
            if not node.blank:
                rule = f"{shape.name} is written as keys, such as `{next(iter(shape.keys))}:`"
                listed = isinstance(entries, list) and node.style != FLOW
                self.mismatch(
                    node, rule, "take out the dashes" if listed else "put its keys below it, indented further"
                )
                return {BROKEN: node}
            entries = {}
        meant = []
        if not entries.keys() <= shape.keys.keys():
            entries = _keys_folded(entries, shape.caseless)
        if not entries.keys() <= shape.keys.keys():
            strays = {key: inner for key, inner in entries.items() if key not in shape.keys}
            meant = [self._stray(key, inner, node, shape) for key, inner in strays.items()]
            entries = {key: inner for key, inner in entries.items() if key not in strays} | {BROKEN: node}
        for key in shape.required:
            if key not in entries and key not in meant and BROKEN not in meant:
                self.report("missing-key", f"{shape.name} needs `{key}`", node.key_place, f"add `{key}:`")
        return entries

    def _stray(self, key: str, node: Node, outer: Node, shape: Shape) -> str | None:
        """Reports a key that the shape lacks, and gives the one that was probably meant."""
        if key == BROKEN:
            return key
        if key in shape.elsewhere:
            self.report(
                "misplaced-key", f"{shape.name} cannot have `{key}`", node.key_place, shape.elsewhere[key]
            )
            return None
        if fix := shape.advise(key, outer.value if isinstance(outer.value, dict) else ()):
            self.report("unknown-key", f"{shape.name} has no key {quote(key)}", node.key_place, fix)
            return None
        meant = _MEANT[key] if _MEANT.get(key) in shape.keys else self.nearest(key, shape.name, shape.keys)
        if (head := key.partition(":")[0]) in shape.keys:
            meant, fix = head, f"put a space after the colon: `{head}: `"
        elif key.startswith("-") and key[1:] in shape.keys:
            meant, fix = key[1:], "put a space after the dash"
        elif key[:1].isspace():
            meant, fix = key.strip(), "it starts with a special kind of space; indent it with ordinary ones"
        elif "set" in shape.keys and (change := re.fullmatch(r"([-+]) ?(\d+)(%?)", str(node.value))):
            sum = f"{key} {change[3]}{change[1]} {change[2]}"
            meant, fix = None, f"to change a variable, write `set: {{{key}: {sum}}}`"
        elif meant:
            fix = f"did you mean `{meant}`?"
        elif " " in key:
            fix = (
                f"if this is prose with a {'comma' if outer.style == FLOW else 'colon'}, put it all in quotes"
            )
        elif isinstance(node.value, dict) and len(shape.keys) > 12:
            fix = "if this is a scene, line it up with the others under `scenes:`"
        else:
            fix = (
                f"it can have {listing(shape.keys, 'and')}"
                if len(shape.keys) <= 12
                else "look at its indentation"
            )
        self.report("unknown-key", f"{shape.name} has no key {quote(key)}", node.key_place, fix)
        return meant

    def mismatch(self, node: Node, rule: str, fix: str = "") -> None:
        """Reports a value of the wrong kind altogether."""
        if isinstance(node.value, str):
            found = f"this is {quote(node.value)}" if node.value.strip() else "this is empty"
            if re.match(r"\w+(:\S|：)", node.value):
                fix = "a key ends with a plain colon and then a space"
        else:
            found = "this is a list" if isinstance(node.value, list) else "this has keys of its own"
        self.report("bad-value", f"{rule}, but {found}", node, fix)

    def named(self, node: Node | None, what: str) -> dict[str, Node]:
        """A mapping whose keys are the author's own."""
        if node is None or node.blank:
            return {}
        if isinstance(node.value, dict):
            return node.value
        fix = "take out the dashes" if isinstance(node.value, list) and node.style != FLOW else ""
        self.mismatch(node, f"{what} takes entries of the form `name: …`", fix)
        return {BROKEN: node._replace(value=BROKEN)}

    def many(self, node: Node | None) -> list[Node]:
        return [] if node is None or node.blank else self.some(node)

    def some(self, node: Node) -> list[Node]:
        """As `many`, but a blank is an entry, for whatever reads it to judge."""
        return node.value if isinstance(node.value, list) else [node]

    def prose(self, node: Node) -> str:
        """Text for people to read, which YAML must not have cut."""
        value = node.value
        if isinstance(value, str):
            if node.style == CUT:
                message = "YAML takes `#` for the start of a comment, and drops the rest of the text"
                fix = "put the whole text in quotes; or for a comment, put a space after the `#`"
                self.report("cut-text", message, comment_after(node), fix)
                return BROKEN
            if node.style == COMMENTED:
                message = "YAML takes `#` for the start of a comment, but this may be the rest of the text"
                fix = "put the whole text in quotes; or for a comment, move it to the line above"
                self.warn("lost-word", message, comment_after(node), fix)
            if node.style == ANCHORED:
                message = "YAML takes a first word that starts with `&` for a name of its own, and drops it"
                self.warn("lost-word", message, node.place, "put the whole text in quotes")
            return value.strip(" \n")
        if node.style == FLOW:
            mark = "{" if isinstance(value, dict) else "["
            message = f"text that starts with `{mark}` means something else to YAML"
            self.report("needs-quotes", message, node, "put the whole text in quotes")
        elif isinstance(value, dict):
            message = "YAML reads a colon and a space in prose as the end of a key"
            self.report("needs-quotes", message, node, "put the whole text in quotes")
        else:
            self.mismatch(node, "one piece of text is needed")
        return BROKEN

    def line(self, node: Node) -> str:
        """Prose on one line."""
        text = self.prose(node)
        return " ".join(text.split()) if "\n" in text else text

    def name(self, node: Node, what: str, kind: NameKind | None = None) -> str:
        """An id or the like, which is never empty. With a `kind`, it is noted as a use."""
        if kind:
            self.note(kind, node)
        if isinstance(node.value, str) and (name := node.value.strip()):
            return name.replace("\n", " ")
        self.mismatch(node, f"{what} is needed")
        return BROKEN

    def flag(self, node: Node) -> bool:
        truth = TRUTHS.get(node.value.lower()) if isinstance(node.value, str) else None
        if truth is None:
            self.mismatch(node, "`true` or `false` is needed")
        return bool(truth)

    def number(self, node: Node, kind: Number) -> int:
        number = whole_number(node.value) if isinstance(node.value, str) else None
        if number is None:
            self.mismatch(node, "a whole number is needed")
        elif not kind.least <= number <= kind.most:
            message = f"this must be from {kind.least:,} to {kind.most:,}, and it is {quote(str(node.value))}"
            self.report("out-of-range", message, node)
        else:
            return number
        return max(kind.least, 0)

    def word(self, node: Node, kind: OneOf) -> str:
        fix = ""
        if isinstance(node.value, str):
            if (word := _folded(node.value.strip())) in kind.words:
                return word
            fix = self.suggest(word, listing(kind.words), kind.words)
        self.mismatch(node, f"{listing(kind.words)} is needed", fix)
        return next(iter(kind.words))


class Fields:
    """A mapping whose keys have been checked. Each value is read as its shape declares."""

    def __init__(self, reading: Reading, shape: Shape, nodes: dict[str, Node]) -> None:
        self.reading, self.shape, self.nodes = reading, shape, nodes

    def many(self, key: str) -> list[Node]:
        return self.reading.many(self.nodes.get(key))

    def named(self, key: str) -> dict[str, Node]:
        return self.reading.named(self.nodes.get(key), f"`{key}`")

    def prose(self, key: str) -> str:
        node = self.nodes.get(key)
        return "" if node is None or (node.blank and node.style != CUT) else self.reading.prose(node)

    def line(self, key: str) -> str:
        return self.reading.line(self.nodes[key]) if key in self.nodes else ""

    def name(self, key: str, what: str) -> str:
        return self.reading.name(self.nodes[key], what) if key in self.nodes else ""

    def flag(self, key: str, default: bool = False) -> bool:
        return self.reading.flag(self.nodes[key]) if key in self.nodes else default

    def number(self, key: str, default: int = 0) -> int:
        kind = self.shape.keys[key].kind
        assert isinstance(kind, Number)
        return self.reading.number(self.nodes[key], kind) if key in self.nodes else default

    def word(self, key: str, default: str = "") -> str:
        kind = self.shape.keys[key].kind
        assert isinstance(kind, OneOf)
        return self.reading.word(self.nodes[key], kind) if key in self.nodes else default
