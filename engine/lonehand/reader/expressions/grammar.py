"""The grammar of expressions. The parser is our own, so any word is a name and nothing is run."""

import re
from collections.abc import Mapping
from itertools import islice, pairwise
from typing import NamedTuple

from lonehand.parsing.problems import listing, quote
from lonehand.parsing.reading import whole_number
from lonehand.parsing.shapes import TRUTHS
from lonehand.parsing.tracing import Part
from lonehand.reader.expressions.names import MANY_NAMES, Names, Typed
from lonehand.reader.expressions.scope import rolled_once
from lonehand.reader.expressions.tokens import BadExpression, Token, tokens
from lonehand.reader.expressions.typecheck import applied, bounded, compared, fairly, require
from lonehand.reader.expressions.vocabulary import (
    BINDING,
    BUILT_IN,
    CALLED,
    COMPARING,
    COMPARISONS,
    FIGHT_VALUES,
    FUNCTIONS,
    INSTEAD,
    KEYWORDS,
    LOOKUPS,
    NEGATIVE,
    NOT,
    SLOTS,
    TEXT_FUNCTIONS,
)
from lonehand.story.expression import (
    MOST_DICE,
    MOST_NUMBER,
    MOST_SIDES,
    Apply,
    Builtin,
    Constant,
    DiceSum,
    Expression,
    FightValue,
    Knows,
    Read,
    Slot,
    parts,
)

MOST_BRACKETS = 50
MOST_LETTERS_IN_ALL = 2_000_000
"""Of the distinct expressions, and of a `define` with parameters at each use, since those must be parsed."""
TOO_MANY_LETTERS = f"the expressions have over {MOST_LETTERS_IN_ALL:,} letters in all"


class Spelled(NamedTuple):
    """A text or a deed that an expression spells out. Only the whole story can show it to be a mistake."""

    variable: str | None
    """The one that the text is compared with. None for a deed."""
    text: str | None
    """None where the variable is in a comparison of texts, with whatever it may be."""
    at: Part


class Parser:
    def __init__(self, text: str, names: Names, given: Mapping[str, Typed] | None = None) -> None:
        """`given` has the parameters, where the text is that of a `define` with some."""
        self.text, self.names, self.given = text, names, given or {}
        self.tokens = tokens(text)
        self.waiting = self.tokens[::-1]
        self.open = 0
        self.literals: list[Spelled] = []
        self.special: list[tuple[Part, Expression]] = []
        """Each name or call that brings in dice, a fight's values or a snippet."""

    def whole(self) -> Typed:
        if len(self.waiting) == 1:
            raise BadExpression("bad-expression", "the expression is empty")
        found = self.expression(0)
        if self.waiting[-1].kind != "end":
            raise self.unexpected(self.waiting[-1])
        return found

    def expression(self, tighter_than: int) -> Typed:
        start = self.waiting[-1].at
        self.open += 1
        if self.open > MOST_BRACKETS:
            raise BadExpression(
                "too-large", f"the expression is nested more than {MOST_BRACKETS} deep", at=start
            )
        left = self.operand()
        while (binding := BINDING.get(sign := self.sign(), 0)) > tighter_than:
            if sign == "if":
                left = self.conditional(left)
            elif binding == COMPARING:
                left = self.comparison(left, start)
            else:
                kind = bool if sign in ("and", "or") else int
                require(left, kind, f"`{sign}`", self.since(start))
                operands = [left]
                while self.sign() == sign and (kind is bool or len(operands) < 2):
                    self.waiting.pop()
                    operands.append(self.typed(binding, kind, f"`{sign}`"))
                if sign in ("%+", "%-"):
                    left = fairly(sign, rolled_once(left), operands[1])
                else:
                    left = applied(sign, operands, kind)
        self.open -= 1
        return left

    def typed(self, tighter_than: int, wanted: type, user: str) -> Typed:
        at = self.waiting[-1].at
        found = self.expression(tighter_than)
        require(found, wanted, user, self.since(at))
        return found

    def since(self, first: Part) -> Part:
        """From this token to the last that has been taken."""
        return first[0], self.tokens[-len(self.waiting) - 1].at[1]

    def conditional(self, then: Typed) -> Typed:
        self.waiting.pop()
        test = self.typed(BINDING["if"], bool, "`if`")
        self.expect("else")
        otherwise = self.typed(0, then.type or bool, "to match what comes before `if`, `else`")
        return applied("if", [test, then, otherwise], otherwise.type if then.type is object else then.type)

    def comparison(self, first: Typed, start: Part) -> Typed:
        """`a < b < c` means `a < b and b < c`."""
        operands, spans, signs = [first], [self.since(start)], []
        while self.sign() in COMPARISONS:
            signs.append(self.waiting.pop())
            start = self.waiting[-1].at
            operands.append(rolled_once(self.expression(COMPARING)))
            spans.append(self.since(start))
        tests = [compared(sign, *pair) for sign, pair in zip(signs, pairwise(operands), strict=True)]
        for sides in pairwise(zip(operands, spans, strict=True)):
            for (side, at), (other, _) in (sides, sides[::-1]):
                if side.type is str:
                    slots = (part.slot for part in parts(side.tree) if isinstance(part, Read))
                    self.literals += [
                        Spelled(str(slot.name), None, at) for slot in slots if slot.kind == "var"
                    ]
                match side.tree, other.tree:
                    case Constant(str(text)), Read(slot):
                        self.literals.append(Spelled(str(slot.name), text, at))
        return tests[0] if len(tests) == 1 else applied("and", tests, bool)

    def operand(self) -> Typed:
        sign = self.sign()
        token = self.waiting[-1]
        if sign in ("%+", "%-"):
            fix = f"name the number before it, as in `bold: bold {sign} 20`"
            raise BadExpression("bad-expression", f"`{sign}` needs a number on each side", fix, token.at)
        if token.kind == "end" or (sign in BINDING and sign not in ("+", "-")) or sign == "else":
            raise self.unexpected(token)
        self.waiting.pop()
        if token.kind == "text":
            if re.search(r"\{[^{}\w]*+\w[^{}]*+\}", token.text):
                fix = "write the words under `snippets`, where `{…}` is filled in and `{{` is a brace"
                raise BadExpression(
                    "unfilled-braces", "braces in quoted text are not filled in", fix, token.at
                )
            return Typed(Constant(token.text), str)
        if sign == "not":
            return applied("not", [self.typed(NOT - 1, bool, "`not`")], bool)
        if sign == "+":
            return self.typed(NEGATIVE, int, "`+`")
        if sign == "-":
            found = self.typed(NEGATIVE, int, "`-`")
            if isinstance(found.tree, Constant):
                return Typed(Constant(-int(found.tree.value)), int)
            return applied("-", [Typed(Constant(0), int), found], int)
        if sign == "(":
            found = self.expression(0)
            self.expect(")")
            return found
        if token.kind == "sign":
            raise self.unexpected(token)
        found = self.call(token) if self.sign() == "(" else self.name(token)
        if found.special:
            self.special.append((self.since(token.at), found.tree))
        return found

    def name(self, token: Token) -> Typed:
        word, names = token.text, self.names
        if (number := whole_number(word)) is not None:
            if number > MOST_NUMBER:
                raise BadExpression("out-of-range", f"no number is above {MOST_NUMBER:,}", at=token.at)
            return Typed(Constant(number), int)
        if word in self.given:
            return self.given[word]
        if word in names.variables:
            if (variable := names.variables[word]) is None:
                raise BadExpression("", "")
            return Typed(Read(Slot("var", word)), type(variable.start), declared=names.declarations.get(word))
        if word in names.definitions or word in names.snippets:
            if (found := names.definitions.get(word) or names.snippets[word]) is None:
                fix = f"give it a paragraph of its own: `- {{snippet: {word}}}`"
                raise BadExpression("misplaced-snippet", f"`{word}` has several paragraphs", fix, token.at)
            if found.type is None:
                raise BadExpression("", "")
            return rolled_once(found, afresh=True)
        if word.lower() in TRUTHS:
            return Typed(Constant(TRUTHS[word.lower()]), bool)
        if word.lower() in BUILT_IN and names.has_rules:
            return Typed(Builtin(word.lower()), BUILT_IN[word.lower()])
        if word.lower() in FIGHT_VALUES and names.has_rules:
            return Typed(FIGHT_VALUES[word.lower()], int, special=True)
        if word.lower() == "load" and names.has_rules:
            self.names.reads_load = True
            return Typed(Builtin("load"), int)
        if dice := re.fullmatch(r"(?i)(\d{0,9})d(\d{1,9})", word):
            count, sides = int(dice[1] or 1), int(dice[2])
            if not (1 <= count <= MOST_DICE and 2 <= sides <= MOST_SIDES):
                message = f"a roll has from 1 to {MOST_DICE} dice, with from 2 to {MOST_SIDES} sides"
                raise BadExpression("out-of-range", message, at=token.at)
            return Typed(DiceSum(count, sides), int, special=True)
        if names.hidden("variable", word):
            raise BadExpression("", "")
        raise BadExpression("unknown-name", f"no variable {quote(word)}", self.meant(word), token.at)

    def meant(self, word: str) -> str:
        names = self.names
        if word in CALLED or word in names.formulas:
            return f"it takes brackets: `{word}(…)`"
        if word.lower() in KEYWORDS:
            return f"write `{word.lower()}`"
        if word in names.unread:
            return "it is a snippet, which only text can use; make this a snippet too, or that a `define`"
        if word[:1].isupper() and (small := word[0].lower() + word[1:]) in names.variables:
            variable = names.variables[small]
            if variable and isinstance(variable.start, str):
                return f"did you mean `{small}`? For a capital letter, write `cap({small})`"
        before = [names.variables.get(each.text) for each in self.tokens[: -len(self.waiting) - 2][-1:]]
        if any(each and isinstance(each.start, str) for each in before) and names.knows("item", word):
            return f'if it is text, put it in quotes: "{word}"; or to ask for the item, write `has({word})`'
        if word in names.allies:
            return "an ally is with the hero while their `if` holds, so test that"
        if names.knows("item", word):
            if BINDING.get(self.sign(), 0) > COMPARING or self.sign() in ("<", "<=", ">", ">="):
                return f"did you mean `amount({word})`?"
            if names.items[word].stack > 1 or word in names.unsized:
                return f"did you mean `amount({word})`? To ask only whether there is any, write `has({word})`"
            return f"did you mean `has({word})`?"
        if names.knows("scene", word):
            return f"did you mean `visited({word})`?"
        fix = f'declare it under `vars`; or if it is text, put it in quotes: "{word[:60]}"'
        few = len(names.variables) + len(names.definitions) <= MANY_NAMES
        ruled = [*BUILT_IN, *FIGHT_VALUES, "load"] if names.has_rules else []
        known = (
            [*self.given, *names.variables, *names.definitions, *names.snippets, *ruled]
            if few
            else names.variables
        )
        return names.reading.suggest(word, "name", known, fix)

    def call(self, function: Token) -> Typed:
        name = function.text.lower()
        self.waiting.pop()
        if function.text in self.names.formulas:
            return self.formula(function)
        if function.text in self.names.definitions:
            fix = f"leave the brackets out; or declare it as `{function.text}(one, other): …`"
            raise BadExpression("bad-expression", f"`{function.text}` has no parameters", fix, function.at)
        if name in LOOKUPS:
            return self.lookup(name)
        if name in TEXT_FUNCTIONS:
            return self.text_function(name)
        if name not in FUNCTIONS:
            known = [*CALLED, *islice(self.names.formulas, 20)]
            fix = self.names.reading.suggest(name, "function", known, f"there are {listing(known, 'and')}")
            fix = "for a random number, write dice, such as `1d6`" if name.startswith("rand") else fix
            raise BadExpression("bad-expression", f"no function {quote(function.text)}", fix, function.at)
        return applied(name, self.arguments(FUNCTIONS[name], name), int)

    def arguments(self, wanted: type, name: str) -> list[Typed]:
        operands = [self.typed(0, wanted, f"`{name}`")]
        while self.sign() == ",":
            self.waiting.pop()
            if self.sign() != ")":
                operands.append(self.typed(0, wanted, f"`{name}`"))
        self.expect(")")
        return operands

    def formula(self, function: Token) -> Typed:
        """The `define` is read again with these values in it, so its types may differ from use to use."""
        name, formula = function.text, self.names.formulas[function.text]
        values, at = self.arguments(object, name), self.since(function.at)
        if formula is None:
            raise BadExpression("", "")
        if len(values) != len(formula.parameters):
            message = f"`{name}` takes {listing(formula.parameters, 'and')}, and this gives it {len(values)}"
            raise BadExpression("bad-expression", message, "give one value for each", at)
        given = dict(zip(formula.parameters, map(rolled_once, values), strict=True))
        self.names.letters += len(formula.text)
        if self.names.letters > MOST_LETTERS_IN_ALL:
            raise BadExpression("too-large", TOO_MANY_LETTERS, at=at)
        inner = Parser(formula.text, self.names, given)
        inner.open = self.open
        try:
            found = inner.whole()
        except BadExpression as fault:
            raise BadExpression(fault.code, f"in `{name}`, {fault.message}", fault.fix, at) from None
        self.literals += [each._replace(at=at) for each in inner.literals]
        # A value that it never uses counts too, or the work of reading would have no bound.
        return bounded(found._replace(size=found.size + sum(each.size for each in values), declared=None))

    def text_function(self, name: str) -> Typed:
        operands: list[Typed] = []
        for wanted in TEXT_FUNCTIONS[name]:
            if operands:
                self.expect(",")
            operands.append(self.typed(0, wanted, f"`{name}`"))
        self.expect(")")
        return applied(name, operands, str)

    def lookup(self, function: str) -> Typed:
        kind, token = LOOKUPS[function], self.waiting[-1]
        if kind in ("tag", "foe") and not self.names.has_rules:
            message = f"a story with `rules: none` cannot have `{function}`"
            raise BadExpression(
                "needs-rules", message, "keep a variable of your own, and test that", token.at
            )
        if token.kind not in ("word", "text") or self.waiting[-2].text != ")" or not token.text.strip():
            inside, closed, _ = self.text[token.at[0] :].partition(")")
            fix = "an id that is not a plain word goes in quotes: " + quote(f'{function}("{inside}")')
            fix = "close the bracket" if not closed else fix if inside and "," not in inside else ""
            raise BadExpression("bad-expression", f"`{function}` takes one {kind} in brackets", fix, token.at)
        del self.waiting[-2:]
        name = token.text.strip()
        if token.kind == "word" and name in self.given:
            fix = f"give `{function}(…)` itself as the parameter"
            raise BadExpression(
                "bad-expression", f"`{function}` takes an id, and not a parameter", fix, token.at
            )
        if kind != "deed" and not self.names.knows(kind, name):
            raise BadExpression(*(self.names.unknown(kind, name) or ("", "", "")), token.at)
        if kind == "deed":
            self.literals.append(Spelled(None, name, token.at))
        if kind == "tag":
            return Typed(Knows(name.casefold()), bool)
        if kind == "foe":
            return Typed(FightValue("foe_health", name), int, special=True)
        slot = Slot(SLOTS[kind], name)
        if function == "amount":
            self.names.counted(name)
            return Typed(Read(slot), int)
        if function == "has":
            return Typed(Apply("has", (Read(slot),)), bool)
        self.names.asked.add(slot)
        return Typed(Read(slot), bool)

    def sign(self) -> str:
        token = self.waiting[-1]
        return "" if token.kind == "text" else token.text

    def expect(self, sign: str) -> None:
        token = self.waiting[-1]
        if token.kind == "end":
            raise BadExpression("bad-expression", f"`{sign}` is missing", at=token.at)
        if self.sign() != sign:
            raise self.unexpected(token)
        self.waiting.pop()

    def unexpected(self, token: Token) -> BadExpression:
        if token.kind == "end":
            fix = INSTEAD["%"] if self.text.rstrip().endswith("%") else ""
            return BadExpression(
                "bad-expression", "the expression stops before it is finished", fix, token.at
            )
        fix = INSTEAD.get(
            token.text, "" if token.kind == "sign" else "is `and`, `or` or a sign missing before it?"
        )
        return BadExpression(
            "bad-expression", f"an expression cannot have {quote(token.text)} here", fix, token.at
        )
