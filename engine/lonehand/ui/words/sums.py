"""The working behind an effect's dice, where they are only part of its number."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from lonehand.display.lines import Line, Span, line, listed
from lonehand.story.expression import Apply, Expression, Read, Slot, Value, parts

PRODUCTS = {"*": "{} × {}", "//": "{} ÷ {}, rounded down", "%": "the remainder of {} ÷ {}"}
EXTREMES = {"min": "the lowest of {}", "max": "the highest of {}"}
NEEDS = {
    "<=": (" or less", " or more", 0),
    "<": (" or less", " or more", -1),
    ">=": (" or more", " or less", 0),
    ">": (" or more", " or less", 1),
    "==": ("", "", 0),
}
"""For each sign: the words with the dice on its left, with them on its right, and the step to the bound."""

Term = tuple[int, Expression]
"""A sign, 1 or -1, and what is added or taken away."""


class Working:
    """The variable that is being set is left out, since the story may keep it from the player."""

    def __init__(self, evaluate: Callable[[Expression], Value], variable: str) -> None:
        self.evaluate, self.secret = evaluate, Slot("var", variable)

    def lines(self, whole: Expression) -> list[Line]:
        # The effect itself reports a division by zero.
        with suppress(ZeroDivisionError):
            return [line("sum", each) for each in self._sums(whole)]
        return []

    def verdict(self, test: Expression) -> list[Line]:
        """Of a `roll`, with the number that it needed where that is plain."""
        with suppress(ZeroDivisionError):
            needed = ""
            if isinstance(test, Apply) and test.operator in NEEDS:
                (left, right), (words, mirrored, step) = test.operands, NEEDS[test.operator]
                if not _has_dice(right):
                    needed = f"You needed {self._value(right) + step}{words}. "
                elif not _has_dice(left):
                    needed = f"You needed {self._value(left) - step}{mirrored}. "
            said = Span("Success.", "good") if self.evaluate(test) else Span("Failure.", "bad")
            return [line("roll", needed, said)]
        return []

    def _sums(self, part: Expression) -> Iterator[str]:
        """One for each largest piece of arithmetic that has dice in it."""
        terms = [(sign, each) for sign, each in self._terms(part, 1) if each != Read(self.secret)]
        if not any(_has_dice(each) for _, each in terms):
            return
        first = terms[0][1]
        arithmetic = len(terms) > 1 or (isinstance(first, Apply) and first.operator in PRODUCTS | EXTREMES)
        if arithmetic and not any(self.secret in _slots(each) for _, each in terms):
            if all(sign < 0 for sign, _ in terms):
                terms = [(1, each) for _, each in terms]
            total = sum(sign * self._value(each) for sign, each in terms)
            yield f"With the roll: {self._added(terms)} = {total}."
            return
        for _, each in terms:
            for operand in each.operands if isinstance(each, Apply) else ():
                yield from self._sums(operand)

    def _terms(self, part: Expression, sign: int) -> list[Term]:
        """Of an `if`, only the side that was taken counts."""
        match part:
            case Apply("if", (test, then, otherwise)):
                return self._terms(then if self._value(test) else otherwise, sign)
            case Apply("+" | "-" as operator, (left, right)) if _has_dice(part):
                return self._terms(left, sign) + self._terms(right, sign if operator == "+" else -sign)
        return [(sign, part)]

    def _added(self, terms: list[Term]) -> str:
        said = []
        for sign, part in terms:
            words = self._words(part)
            if words.startswith("-") and words[1:].isdigit():
                sign, words = -sign, words[1:]
            wordy = len(terms) > 1 and any(map(str.isalpha, words))
            said += ["+" if sign > 0 else "-", f"({words})" if wordy else words]
        return ("-" if said[0] == "-" else "") + " ".join(said[1:])

    def _words(self, part: Expression) -> str:
        if not (isinstance(part, Apply) and part.operator in PRODUCTS | EXTREMES and _has_dice(part)):
            return str(self._value(part))
        shown = (self._added(self._terms(each, 1)) for each in part.operands)
        operands = [f"({each})" if " " in each else each for each in shown]
        if part.operator in EXTREMES:
            return EXTREMES[part.operator].format(listed(operands))
        return PRODUCTS[part.operator].format(*operands)

    def _value(self, part: Expression) -> int:
        return int(self.evaluate(part))


def _slots(part: Expression) -> list[Slot]:
    return [each.slot for each in parts(part) if isinstance(each, Read)]


def _has_dice(part: Expression) -> bool:
    return any(slot.kind == "roll" for slot in _slots(part))
