"""Expressions where a file has them: by themselves, under `define`, and between braces in prose."""

import re
from collections.abc import Collection, Container, Iterator
from typing import NamedTuple, NoReturn

from lonehand.parsing.draft import NameKind
from lonehand.parsing.problems import Problem, Unreadable
from lonehand.parsing.reading import Reading, whole_number
from lonehand.parsing.shapes import Number
from lonehand.parsing.shared import shared
from lonehand.parsing.tracing import Excerpt, Part
from lonehand.parsing.tree import BROKEN, FLOW, Node, unplaced
from lonehand.reader.expressions.grammar import MOST_LETTERS_IN_ALL, TOO_MANY_LETTERS, Parser, Spelled
from lonehand.reader.expressions.names import Names, Typed
from lonehand.reader.expressions.scope import FightScope, Site, admit, rolled
from lonehand.reader.expressions.tokens import MOST_LETTERS, BadExpression, closing_brace, tokens
from lonehand.reader.expressions.typecheck import require, type_of
from lonehand.reader.expressions.vocabulary import CALLED, KEYWORDS, LOOKUPS
from lonehand.story.expression import Constant, Expression, can_fail
from lonehand.story.place import Place
from lonehand.story.steps import RollDice
from lonehand.story.story import Story
from lonehand.story.text import Template, Test

MOST_PARTS_IN_ALL = 5_000_000
_KEY_IN_PROSE = re.compile(
    r"(?:\s- |\n *)((?:if|say|text|go|set|end|choices):)(?:\s|$)|^ *(\*(?:if|set|goto|choice)\b)[^*\n]*$",
    re.M,
)
"""A key that was typed too far in, or a command of ChoiceScript's."""
MOST_FAULTS_IN_TEXT = 20

_OPENING = re.compile(r"\{\{?")
FAULTY = Typed(Constant(False), None)


class Mention(NamedTuple):
    """One use of a literal."""

    literal: Spelled
    scene: str | None
    expression: Excerpt

    @property
    def place(self) -> Place:
        return self.expression.place(self.literal.at)


def read_expression(written: str | Excerpt, story: Story, wanted: type | None = None) -> Expression:
    """An expression about a story that is already read, of the `wanted` type if one is given.

    It may read a slot that the story does not keep: `visited` or `did` beyond `story.asked`, or a shared
    item beyond `story.items`. Raises `Unreadable`.
    """
    if isinstance(written, str):
        written = Excerpt.of(unplaced(written, written))
    names = Names(Reading(), shared)
    names.scenes, names.variables = story.scenes, story.variables
    names.items, names.tags, names.has_rules = dict(story.items), None, story.has_rules
    names.formulas = dict(story.formulas)
    names.definitions = {
        name: Typed(tree, type_of(tree, story.variables)) for name, tree in story.definitions.items()
    }
    try:
        parser = Parser(written.text, names)
        found = parser.whole()
        if wanted:
            require(found, wanted, "this place")
        for at, tree in parser.special:
            admit(tree, at, None)
    except BadExpression as fault:
        problem = Problem(
            fault.code or "bad-expression", fault.message, written.place(fault.at), fix=fault.fix
        )
        raise Unreadable([problem]) from None
    return found.tree


class Expressions:
    """Reads the expressions of one adventure. Each distinct text is parsed once."""

    def __init__(self, names: Names) -> None:
        self.names, self.reading = names, names.reading
        self.parsed: dict[str, tuple[Typed, list[Spelled], list[tuple[Part, Expression]]]] = {}
        """By its text: an expression, and its parser's `literals` and `special`."""
        self.mentions: list[Mention] = []
        self.parts = 0
        self.fight: FightScope | None = None
        """The one that is being read."""
        self.rolls = 0
        """The most sets of dice in one expression."""

    def read(self, node: Node, wanted: type, user: str) -> Expression:
        return self._scoped(Excerpt.of(node), self._whole(node, wanted, user))

    def with_dice(self, node: Node, wanted: type, user: str) -> tuple[list[RollDice], Expression]:
        """An effect's expression, and the rolls that must come before the effect."""
        found = self._whole(node, wanted, user)
        if not found.special:
            return [], found.tree
        rolls, tree = rolled(self._scoped(Excerpt.of(node), found, "effect"))
        self.rolls = max(self.rolls, len(rolls))
        return rolls, tree

    def number(self, node: Node, bounds: Number, user: str) -> Expression:
        """A plain number must lie within the bounds. Play keeps any other expression within them."""
        if isinstance(node.value, str) and whole_number(node.value) is not None:
            return Constant(self.reading.number(node, bounds))
        return self.read(node, int, user)

    def steady(self, node: Node, tree: Expression | None, what: str) -> None:
        """For one that is worked out at any moment, where no step could answer for its failing."""
        if tree is not None and can_fail(tree):
            fix = "divide only by a plain number, or keep the result in a variable"
            self.reading.report("bad-expression", f"{what} must not be able to divide by 0", node, fix)

    def condition(self, node: Node | None) -> Expression | None:
        return None if node is None else self.read(node, bool, "`if`")

    def test(self, node: Node) -> Test:
        return Test(self.read(node, bool, "`if`"), " ".join(str(node.value).split()), node.place)

    def definition(self, node: Node, parameters: Collection[str] = ()) -> Typed:
        """A parameter may be of any type."""
        if not parameters or not isinstance(node.value, str):
            return self._whole(node, None, "")
        self.note(written := Excerpt.of(node), parameters)
        try:
            given = dict.fromkeys(parameters, Typed(Constant(0), object))
            return Parser(node.value, self.names, given).whole()
        except BadExpression as fault:
            if self.names.letters > MOST_LETTERS_IN_ALL:
                self._give_up(TOO_MANY_LETTERS, node)
            self._report(fault, written)
            return FAULTY

    def template(
        self, node: Node, one_line: bool = False, only_shown: bool = True, site: Site = "line"
    ) -> Template:
        """Prose with its expressions. `{{` and `}}` are braces."""
        text = self.reading.line(node) if one_line else self.reading.prose(node)
        if found_key := (":" in text or "*" in text) and _KEY_IN_PROSE.search(text):
            place = Excerpt(node, text, *found_key.span(found_key.lastindex or 0)).place()
            fix = (
                "a key goes further left, in line with the others of its scene or choice; for a paragraph "
                "with an `if`, make the `text` a list, with `- ` before each paragraph"
            )
            self.reading.warn("key-in-prose", "this is part of the prose, and is shown as it is", place, fix)
        if "{" not in text and "}" not in text:
            return (text,) if text else ()
        parts: list[str | Expression] = []
        at, most = 0, len(self.reading.problems) + MOST_FAULTS_IN_TEXT
        for start, end in inserts(text):
            if end < 0:
                fault = BadExpression(
                    "bad-expression", "this `{` is never closed", "for a brace itself, write `{{`"
                )
                self._report(fault, Excerpt(node, text, start - 1, start))
            if end < 0 or len(self.reading.problems) >= most:
                break
            insert = Excerpt(node, text, start, end)
            before, found = text[at : start - 1], self._parse(insert, None, "")
            if before.endswith(("$", "$!")) and found.type is str:
                fix = f"write just `{{{insert.text}}}`, or for a capital letter `{{cap({insert.text})}}`"
                self.reading.warn("stray-sign", "the `$` before this is shown too", insert.place(), fix)
            parts += [_braces(before), self._scoped(insert, found, site, only_shown=only_shown)]
            at = end + 1
        return tuple(part for part in (*parts, _braces(text[at:])) if part != "")

    def _scoped(
        self, written: Excerpt, found: Typed, site: Site = "plain", *, only_shown: bool = False
    ) -> Expression:
        if not found.special:
            return found.tree
        try:
            for at, tree in self.parsed[written.text][2]:
                admit(tree, at, self.fight, site)
        except BadExpression as fault:
            self._report(fault, written)
            return FAULTY.tree
        return self.fight.within(found.tree, only_shown) if self.fight else found.tree

    def _whole(self, node: Node, wanted: type | None, user: str) -> Typed:
        if isinstance(node.value, str):
            return self._parse(Excerpt.of(node), wanted, user)
        fix = "join several tests with `and`" if isinstance(node.value, list) else ""
        if node.style == FLOW and isinstance(node.value, dict):
            fix = "braces are for expressions in prose, so leave them out here"
        self.reading.mismatch(node, "an expression is needed", fix)
        return FAULTY

    def _parse(self, written: Excerpt, wanted: type | None, user: str) -> Typed:
        node, text = written.node, written.text
        self.note(written)
        try:
            if text not in self.parsed:
                self.names.letters += min(len(text), MOST_LETTERS)
                if self.names.letters > MOST_LETTERS_IN_ALL:
                    self._give_up(TOO_MANY_LETTERS, node)
                parser = Parser(text, self.names)
                self.parsed[text] = parser.whole(), parser.literals, parser.special
            found, literals, _ = self.parsed[text]
            if wanted:
                require(found, wanted, user)
        except BadExpression as fault:
            if written.start and fault.code == "bad-expression" and not fault.fix:
                fault.fix = "for a brace itself, write `{{`"
            self._report(fault, written)
            return FAULTY
        self.mentions += [Mention(literal, self.reading.scene, written) for literal in literals]
        self.parts += found.size
        if self.parts > MOST_PARTS_IN_ALL:
            message = f"with each `define` in place, the expressions have over {MOST_PARTS_IN_ALL:,} parts"
            self._give_up(message, node)
        return found

    def _give_up(self, message: str, node: Node) -> NoReturn:
        self.reading.report("too-large", message, node.place, "keep the larger ones in variables")
        raise Unreadable(self.reading.problems)

    def _report(self, fault: BadExpression, written: Excerpt) -> None:
        if fault.code and written.whole != BROKEN:
            place = written.place(fault.at) if written.whole else written.node.key_place
            self.reading.report(fault.code, fault.message, place, fault.fix)

    def note(self, written: Excerpt, parameters: Container[str] = ()) -> None:
        """Puts its names in the index."""
        names = self.names
        for kind, name in names_in(written) if self.reading.index is not None else ():
            if kind is None and name.text not in parameters:
                own = kind_of(name.text, names.variables, names.definitions)
                kind = own or ("snippet" if name.text in names.snippets else None)
            if kind:
                self.reading.note(kind, name)


def inserts(text: str) -> Iterator[Part]:
    """Where each expression in some prose is, within its braces. One that is never closed ends at -1."""
    at = 0
    while brace := _OPENING.search(text, at):
        at = brace.end()
        if brace[0] == "{":
            yield at, (end := closing_brace(text, at))
            at = end + 1 if end >= 0 else len(text)


def _braces(words: str) -> str:
    return words.replace("{{", "{").replace("}}", "}")


def names_in(written: Excerpt) -> Iterator[tuple[NameKind | None, Excerpt]]:
    """The ids given to `has` and the like, each with its kind; each `define` with parameters; and the
    other words but for functions.

    It goes by the tokens alone, so it finds them in an expression that cannot be parsed.
    """
    try:
        found = tokens(written.text)
    except BadExpression:
        return
    for at, token in enumerate(found):
        kind = LOOKUPS.get(found[at - 2].text.lower()) if at > 1 and found[at - 1].text == "(" else None
        quoted = token.kind == "text"
        called = token.kind == "word" and found[at + 1].text == "("
        if called:
            kind = None if token.text.lower() in CALLED or token.text in KEYWORDS else "define"
        if kind if quoted or called else token.kind == "word":
            start, end = written.start + token.at[0] + quoted, written.start + token.at[1] - quoted
            yield kind, written._replace(start=start, end=end)


def kind_of(word: str, variables: Container[str], definitions: Container[str]) -> NameKind | None:
    return "variable" if word in variables else "define" if word in definitions else None
