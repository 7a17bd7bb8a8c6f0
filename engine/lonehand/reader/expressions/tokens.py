"""An expression's text, cut into words, quoted text and signs."""

import re
from functools import cache
from typing import NamedTuple

from lonehand.parsing.tracing import Part

MOST_LETTERS = 20_000

_QUOTES = "\"'“”‘’„«»"
_TYPESET = {"−": "-", "–": "-", "×": "*", "%−": "%-", "%–": "%-"}
"""The signs that a word processor puts in place of plain ones."""
# Anything but space and ASCII punctuation, because `\w` leaves out the vowel signs of many scripts.
_WORD = r"[^\s!-/:-@\[-^`{-~“”‘’„«»−–×]+"
_TEXT = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|“[^”]*”|‘[^’]*’|„[^“”]*[“”]|«[^»]*»"""
_SIGN = r"//|% *[-+−–]|[=!<>+\-]=|&&|\|\||\*\*|=[<>]|<>|\S"


class BadExpression(Exception):
    """The first thing wrong with an expression. It has no code if its cause is already reported."""

    def __init__(self, code: str, message: str, fix: str = "", at: Part | None = None) -> None:
        """With no `at`, the fault is in the whole of it."""
        self.code, self.message, self.fix, self.at = code, message, fix, at


class Token(NamedTuple):
    kind: str
    """word, text, sign or end."""
    text: str
    at: Part


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(f"(?P<word>{_WORD})|(?P<text>{_TEXT})|(?P<sign>{_SIGN})")


def is_word(text: str) -> bool:
    found = _pattern().fullmatch(text)
    return found is not None and found.lastgroup == "word"


def tokens(text: str) -> list[Token]:
    if len(text) > MOST_LETTERS:
        raise BadExpression(
            "too-large", f"the expression is longer than {MOST_LETTERS:,} letters, which is the limit"
        )
    found = []
    for match in _pattern().finditer(text):
        kind, said = str(match.lastgroup), match[0]
        if kind == "text":
            said = re.sub(r"""\\(["'\\])""", r"\1", said[1:-1])
        elif said in _QUOTES:
            raise BadExpression("bad-expression", "this quotation mark is never closed", at=match.span())
        else:
            said = said.replace(" ", "")
            said = _TYPESET.get(said, said)
        found.append(Token(kind, said, match.span()))
    return [*found, Token("end", "", (len(text), len(text)))]


def closing_brace(text: str, start: int) -> int:
    """Where the `}` is that ends an expression in prose, or -1. One in quotes does not."""
    for match in _pattern().finditer(text, start, start + MOST_LETTERS):
        if match[0] == "}":
            return match.start()
        if match[0] in _QUOTES:
            break
    return text.find("}", start)
