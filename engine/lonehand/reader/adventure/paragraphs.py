"""The paragraphs of a `text`, and snippets."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count

from lonehand.parsing.problems import listing
from lonehand.parsing.tracing import Excerpt
from lonehand.parsing.tree import BROKEN, CUT, FLOW, Node
from lonehand.reader.adventure.macros import Macros, nodes_in
from lonehand.reader.expressions.names import Typed
from lonehand.reader.expressions.templates import FAULTY, Expressions, inserts, names_in
from lonehand.reader.expressions.tokens import BadExpression
from lonehand.reader.expressions.typecheck import bounded
from lonehand.reader.format.steps import PARAGRAPH, VARIATIONS
from lonehand.story.expression import Apply, Constant, Expression, parts
from lonehand.story.logic import both
from lonehand.story.text import Paragraph, Template, filled

LETTERS_A_PART = 64
"""Of a snippet's words, so that the limits on an expression's size hold for text too."""


class Paragraphs:
    def __init__(self, expressions: Expressions, snippets: Mapping[str, Node]) -> None:
        self.expressions, self.reading, names = expressions, expressions.reading, expressions.names
        self._owner, self._numbers = "", count()
        self.snippets = Macros(expressions, "snippet", snippets, self._snippet)
        names.snippets, names.unread = dict.fromkeys(snippets, FAULTY), ()
        for name, paragraphs in self.snippets.read_all(_uses):
            try:
                names.snippets[name] = _as_insert(paragraphs)
            except BadExpression as fault:
                self.reading.report(fault.code, fault.message, snippets[name].key_place, "split it up")

    def read(self, node: Node) -> tuple[Paragraph, ...]:
        return tuple([each for entry in self.reading.some(node) for each in self._paragraphs(entry)])

    @contextmanager
    def of(self, owner: str) -> Iterator[None]:
        """Those read meanwhile are of the routine or snippet with this path."""
        before, self._owner, self._numbers = (self._owner, self._numbers), owner, count()
        yield
        self._owner, self._numbers = before

    def next_step(self) -> None:
        self._numbers = count()

    def _snippet(self, node: Node, path: str) -> tuple[Paragraph, ...]:
        with self.of(path):
            return self.read(node)

    def _paragraphs(self, node: Node) -> list[Paragraph]:
        reading = self.reading
        if not isinstance(node.value, dict) or self._is_prose(node, node.value):
            words = self.expressions.template(node, site="paragraph")
            return [Paragraph((words,))] if words else []
        keys = reading.keys(node, PARAGRAPH)
        test = self.expressions.test(keys["if"]) if "if" in keys else None
        condition = test.condition if test else None
        kinds = [key for key in keys if key in ("text", "snippet", *VARIATIONS)]
        if BROKEN not in keys:
            self._check_paragraph(node, keys, kinds)
        found = [paragraph for kind in kinds for paragraph in self._shown(kind, keys[kind], condition)]
        found[:1] = [each._replace(test=test or each.test) for each in found[:1]]
        if "else" in keys and condition is not None:
            found += self._shown("text", keys["else"], Apply("not", (condition,)))
        return found

    def _check_paragraph(self, node: Node, keys: dict[str, Node], kinds: list[str]) -> None:
        report = self.reading.report
        if len(kinds) > 1:
            message = f"a paragraph has {listing(kinds)}, not both"
            report("conflicting-keys", message, keys[kinds[1]].key_place, "start another with `- `")
        elif "else" in keys and "if" not in keys:
            fix = "put it in the same column as the `if`, with no `- ` of its own"
            report("missing-key", "an `else` needs an `if` beside it", keys["else"].key_place, fix)
        elif not kinds or not (keys[kinds[0]].style == CUT or self.reading.many(keys[kinds[0]])):
            fix = "put the words in the same column as the `if`, after `text:`" if "if" in keys else ""
            report("missing-key", f"a paragraph needs {listing(('text', *VARIATIONS))}", node, fix)

    def _shown(self, kind: str, node: Node, condition: Expression | None) -> list[Paragraph]:
        if kind == "snippet":
            return [
                each._replace(condition=both(condition, each.condition) if condition else each.condition)
                for each in self.snippets.use(node)
            ]
        entries = tuple(map(self._words, self.reading.some(node)))
        if kind == "text":
            return [Paragraph((words,), None, condition) for words in entries if words]
        return [Paragraph(entries, kind, condition, self._owner, next(self._numbers))]

    def _words(self, node: Node) -> Template:
        if isinstance(node.value, dict) and node.value and node.value.keys() <= PARAGRAPH.keys.keys():
            fix = "write just the words here, or give this a place of its own in the step's `text`"
            self.reading.report("misplaced-key", "one paragraph cannot hold another", node, fix)
            return ()
        return self.expressions.template(node, site="paragraph")

    def _is_prose(self, node: Node, keys: dict[str, Node]) -> bool:
        """It is `{coins}` or `He says: run`, which YAML took for a mapping, and no misspelt paragraph."""
        if len(keys) != 1:
            return False
        ((key, inner),) = keys.items()
        if node.style == FLOW:
            return inner.value == ""
        return key not in PARAGRAPH.keys and isinstance(inner.value, str)


def _uses(snippet: Node) -> list[str]:
    found = []
    for key, node in nodes_in(snippet):
        text = str(node.value)
        spans = [(0, len(text))] if key in ("if", "snippet") else inserts(text)
        words = (
            each for start, end in spans for each in names_in(Excerpt(node, text, start, max(start, end)))
        )
        found += [word.text for kind, word in words if kind is None]
    return found


def _as_insert(paragraphs: Sequence[Paragraph]) -> Typed | None:
    """A snippet as `{name}` fills it in. None unless it is one paragraph, which may have an `else`."""
    nothing: Expression = Constant("")
    match paragraphs:
        case []:
            tree = nothing
        case [only]:
            tree = _if(only.condition, _expression(only), nothing)
        case [first, second] if first.condition and second.condition == Apply("not", (first.condition,)):
            tree = _if(first.condition, _expression(first), _expression(second))
        case _:
            return None
    size = sum(
        1 + len(str(each.value)) // LETTERS_A_PART if isinstance(each, Constant) else 1
        for each in parts(tree)
    )
    return bounded(Typed(Apply("fill", (tree,)), str, size, _depth(tree), special=True))


def _expression(paragraph: Paragraph) -> Expression:
    entries = tuple(map(filled, paragraph.entries))
    if paragraph.varies is None:
        return entries[0]
    return Apply("vary", (*map(Constant, (paragraph.varies, paragraph.owner, paragraph.number)), *entries))


def _if(test: Expression | None, then: Expression, otherwise: Expression) -> Expression:
    return then if test is None else Apply("if", (test, then, otherwise))


def _depth(tree: Expression) -> int:
    return 1 + max(map(_depth, tree.operands), default=0) if isinstance(tree, Apply) else 1
