"""The format of a check, a contest and a fight."""

from lonehand.parsing.shapes import (
    EXPRESSION,
    FLAG,
    TEXT,
    Either,
    Key,
    Many,
    Number,
    OneOf,
    Shape,
    StepOf,
)
from lonehand.rules.scales import DIFFICULTIES, DIFFICULTY_VALUES
from lonehand.rulesets.conversion import ATTRIBUTES
from lonehand.story.steps import MOST_BONUS

MOST_FOES = 12

ATTRIBUTE = OneOf(ATTRIBUTES)
DIFFICULTY_NAME = OneOf(DIFFICULTIES)
DIFFICULTY_NUMBER = Number(DIFFICULTY_VALUES[0], DIFFICULTY_VALUES[-1])
BONUS_NUMBER = Number(0, MOST_BONUS)

_WHEN = {
    "if": Key(EXPRESSION, "It counts only while this holds."),
    "why": Key(TEXT, "The reason, shown in the roll's sum."),
}
_LEVEL = Either((DIFFICULTY_NAME, EXPRESSION))
DIFFICULTY = Shape(
    "a Difficulty",
    {"value": Key(_LEVEL, "A Difficulty's name, or a number or an expression.", True), **_WHEN},
)
BONUS = Shape("a Bonus", {"value": Key(EXPRESSION, "Its size: a number or an expression.", True), **_WHEN})

_ROLL = {
    "attribute": Key(
        Many(ATTRIBUTE), "What the hero rolls: a name from either ruleset, or one from each.", True
    ),
    "resist": Key(Many(ATTRIBUTE), "What the foe resists with. Default: the same attribute."),
    "tags": Key(Many(TEXT), "A Trait, an area or an item helps when it has one of these."),
    "wounds": Key(FLAG, "With false, wounds do not make it harder."),
}
_MODIFIERS = {
    "difficulty": Key(
        Many(Either((*_LEVEL.kinds, DIFFICULTY))),
        "The highest that applies is added to what the foe makes it.",
    ),
    "bonus": Key(Many(Either((EXPRESSION, BONUS))), "Circumstance Bonuses. The highest that applies counts."),
}
OUTCOMES = {
    "success": "The outcome if the hero succeeds.",
    "failure": "The outcome if the hero fails or breaks off.",
    "great": "A check's outcome for a great success.",
    "botch": "A check's outcome for a critical failure, in 2d6.",
    "beaten": "A fight's outcome, with 1 Health, for a hero who would have died.",
}
MISNAMED = dict.fromkeys(("win", "won", "victory", "pass"), "success") | dict.fromkeys(
    ("lose", "loss", "lost", "defeat", "fail"), "failure"
)
_BESIDE_IT = "beside the challenge, in the same column, not inside it"
_OUTSIDE = dict.fromkeys(OUTCOMES, f"an outcome goes {_BESIDE_IT}") | {
    word: f"write `{outcome}` {_BESIDE_IT}" for word, outcome in MISNAMED.items()
}

CHECK = Shape(
    "a check",
    {
        **_ROLL,
        "difficulty": Key(
            Many(Either((*_LEVEL.kinds, DIFFICULTY))), "The highest that applies counts. Default: normal."
        ),
        "target": Key(EXPRESSION, "A target from 2 to 10, in place of a Difficulty: 6 is normal."),
        "against": Key(TEXT, "A foe whose attribute sets the Difficulty."),
        "needs": Key(Number(1, 20), "How many successes it takes. Default: 1."),
        "bonus": _MODIFIERS["bonus"],
    },
    _OUTSIDE,
)
CONTEST = Shape(
    "a contest",
    {
        **_ROLL,
        "against": Key(TEXT, "The foe.", True),
        "needs": Key(Number(1, 20), "How many marks win it. Default: 3."),
        **_MODIFIERS,
    },
    _OUTSIDE,
)
FIGHT = Shape(
    "a fight",
    {
        "foes": Key(Many(TEXT), "The foes' ids. Repeat an id for several of a kind.", True),
        "tags": Key(Many(TEXT), "Tags that the hero's attacks carry, besides `combat`."),
        "escape": Key(FLAG, "With false, the hero cannot break off."),
        **_MODIFIERS,
        "alone": Key(FLAG, "No ally joins this fight."),
        "actions": Key(Many(StepOf("actions")), "Choices that can take the place of the hero's action."),
        "events": Key(Many(StepOf("events")), "After each round, every one of these that is on offer runs."),
    },
    _OUTSIDE | {"allies": "declare them at the top of the adventure; each joins while their `if` holds"},
)
