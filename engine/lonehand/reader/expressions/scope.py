"""What only some places can have: a fight's values within a fight, and dice within an effect."""

from collections.abc import Collection
from typing import Literal

from lonehand.parsing.problems import quote
from lonehand.parsing.tracing import Part
from lonehand.reader.expressions.names import Typed
from lonehand.reader.expressions.tokens import BadExpression
from lonehand.story.expression import (
    MOST_ROUNDS,
    ROUND,
    Apply,
    Constant,
    DiceSum,
    Expression,
    FightValue,
    Read,
    Slot,
    can_fail,
    parts,
    rewritten,
)
from lonehand.story.steps import LastRound, RollDice

WHERE_FIGHTS_ARE = "a fight's `actions` or `events`, or an `anytime` choice with `in_fight: only`"


Site = Literal["plain", "effect", "line", "paragraph"]
"""Where an expression stands. A `line` is a label, a title, the status or the text of a `set`."""


class SameDice(DiceSum):
    """Dice that are rolled once, however often this very object stands in an expression."""


class FightScope:
    """One fight, while the steps written in it are read. It notes what they ask of it."""

    def __init__(self, step: int | None = None, foes: Collection[str] | None = None) -> None:
        """With no step and no foes, it is whichever fight an anytime choice is taken in."""
        self.step, self.foes = step, foes
        self.over = False
        """Its outcomes are being read."""
        self.results: dict[Slot, Expression] = {}
        self.last_round = LastRound()

    def within(self, tree: Expression, only_shown: bool) -> Expression:
        """The expression as the engine needs it. After the fight, its values are read from slots."""
        needed = _rounds_told_apart(tree)
        tested = 1 if only_shown and not can_fail(tree) else needed
        self.last_round = LastRound(max(self.last_round.shown, needed), max(self.last_round.tested, tested))
        if not self.over or (step := self.step) is None:
            return tree

        def kept(part: Expression) -> Expression:
            if not (name := _fight_name(part)):
                return part
            self.results[Slot("fight", (step, name))] = part
            return Read(Slot("fight", (step, name)))

        return rewritten(tree, kept)


def admit(tree: Expression, at: Part, fight: FightScope | None, site: Site = "plain") -> None:
    """Raises `BadExpression` for what cannot stand where the reader is."""
    for part in parts(tree):
        if isinstance(part, DiceSum) and site != "effect":
            fix = "roll them into a variable with `set`, and use that here"
            raise BadExpression(
                "misplaced-dice", "dice can be rolled only by `roll`, or by an effect such as `set`", fix, at
            )
        if isinstance(part, Apply) and part.operator == "vary" and site != "paragraph":
            fix = "use it in a `text`; here, use a snippet with no `sequence`, `cycle` or `shuffle`"
            raise BadExpression("misplaced-snippet", "this snippet varies, so it cannot stand here", fix, at)
        if isinstance(part, Apply) and part.operator == "fill" and site in ("plain", "effect"):
            fix = "a snippet is for the player to read; to work something out, use a `define`"
            raise BadExpression("misplaced-snippet", "a snippet can stand only in text", fix, at)
        if fight is None and (name := _fight_name(part)):
            fix = f"use it in {WHERE_FIGHTS_ARE}; or in a fight's outcome, which can `set` a variable to it"
            raise BadExpression(
                "outside-fight", f"`{name.partition(' ')[0]}` has no meaning outside a fight", fix, at
            )
        foe = part.foe if isinstance(part, FightValue) else None
        if foe and fight and fight.foes is not None and foe not in fight.foes:
            fix = "name one of this fight's `foes`"
            raise BadExpression("unknown-foe", f"{quote(foe)} is not in this fight", fix, at)


def rolled_once(found: Typed, *, afresh: bool = False) -> Typed:
    """For an expression that may be put in several places, and must have one value in them all.

    Dice that it already shares stay shared, unless it is a `define` that is being used `afresh`."""
    if not found.special:
        return found
    shared: dict[int, SameDice] = {}

    def same(part: Expression) -> Expression:
        if isinstance(part, SameDice):
            return shared.setdefault(id(part), SameDice(*part)) if afresh else part
        return SameDice(*part) if isinstance(part, DiceSum) else part

    return found._replace(tree=rewritten(found.tree, same))


def rolled(tree: Expression) -> tuple[list[RollDice], Expression]:
    """The effects that roll an expression's dice, and the expression that reads their sums."""
    rolls: list[RollDice] = []
    shared: dict[int, int] = {}

    def walk(part: Expression, tests: tuple[Expression, ...]) -> Expression:
        if isinstance(part, SameDice) and (index := shared.setdefault(id(part), len(rolls))) < len(rolls):
            rolls[index] = rolls[index]._replace(condition=None)
            return Read(rolls[index].slot)
        if isinstance(part, DiceSum):
            when = Apply("and", tests) if tests else None
            rolls.append(RollDice(DiceSum(*part), Slot("roll", len(rolls)), when))
            return Read(rolls[-1].slot)
        if not isinstance(part, Apply):
            return part
        if part.operator == "if":
            test = walk(part.operands[0], tests)
            then = walk(part.operands[1], (*tests, test))
            return Apply("if", (test, then, walk(part.operands[2], (*tests, Apply("not", (test,))))))
        return Apply(part.operator, tuple(walk(operand, tests) for operand in part.operands))

    whole = walk(tree, ())
    return [*rolls[:-1], *(last._replace(whole=whole) for last in rolls[-1:])], whole


def _fight_name(part: Expression) -> str:
    """Empty unless it is one of a fight's values."""
    if isinstance(part, FightValue):
        return f"{part.name} {part.foe}".strip()
    return "round" if isinstance(part, Read) and part.slot == ROUND else ""


def _rounds_told_apart(tree: Expression) -> int:
    """Where `round` is only compared with numbers, all rounds past the highest of them are alike."""
    match tree:
        case Read(Slot("round")):
            return MOST_ROUNDS
        case Apply(
            "==" | "!=" | "<" | "<=" | ">" | ">=",
            (Read(Slot("round")), Constant(int(number))) | (Constant(int(number)), Read(Slot("round"))),
        ):
            # At 1 they would not be counted at all, and `round` would have no value.
            return min(MOST_ROUNDS, max(2, number + 1))
        case Apply(_, operands):
            return max(map(_rounds_told_apart, operands), default=1)
    return 1
