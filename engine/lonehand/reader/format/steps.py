"""The format of a step, in each of its roles."""

from collections.abc import Collection
from itertools import chain
from typing import Literal

from lonehand.parsing.shapes import (
    EXPRESSION,
    FLAG,
    TEXT,
    Either,
    Key,
    Many,
    Named,
    Number,
    OneOf,
    Shape,
    StepOf,
)
from lonehand.reader.format.challenges import ATTRIBUTE, CHECK, CONTEST, FIGHT, MISNAMED, OUTCOMES
from lonehand.story.steps import MOST_WEIGHT

VARIATIONS = ("sequence", "cycle", "shuffle")

WEIGHT = Number(0, MOST_WEIGHT)
PRICE = Number(0, 10**9)
MOST_INPUTS = 10_000
"""The most numbers that an `input` can range over."""
ENDING = OneOf(("win", "loss", "death"))

PARAGRAPH = Shape(
    "a paragraph",
    {
        "if": Key(EXPRESSION, "The paragraph is shown only while this holds."),
        "text": Key(Many(TEXT), "The words."),
        "else": Key(Many(TEXT), "The words shown instead, while the `if` fails."),
        "snippet": Key(TEXT, "Shows the paragraphs of this snippet."),
        "sequence": Key(Many(TEXT), "Shows the next entry each time, and stays on the last."),
        "cycle": Key(Many(TEXT), "Shows the next entry each time, round and round."),
        "shuffle": Key(Many(TEXT), "Shows one entry each time, in a shuffled order."),
    },
    {"meter": "a meter stands only in the adventure's `sheet`"},
)

PICTURE = Shape(
    "a picture",
    {
        "file": Key(TEXT, "A PNG, JPEG, WebP or SVG file, by its path from the adventure's folder.", True),
        "alt": Key(TEXT, "What it shows, for a terminal, a screen reader and the journal.", True),
    },
)

EVERY_FOE = Shape(
    "an amount for every foe", {"all": Key(EXPRESSION, "It is for each foe still standing.", True)}
)

WARE = Shape(
    "a thing in a shop",
    {
        "item": Key(TEXT, "The item's id.", True),
        "price": Key(
            PRICE, "Default: the item's `price`, or where the shop buys, half of it but at least 1."
        ),
        "if": Key(EXPRESSION, "It is listed only while this holds."),
        "doomed": Key(FLAG, "The game may be past winning after this trade, and `check` is not to warn."),
    },
)
SHOP = Shape(
    "a shop",
    {
        "pay": Key(TEXT, "The money: a number variable, or an item that stacks.", True),
        "singular": Key(TEXT, "What one of the money is called, as in `for 1 shilling`."),
        "sells": Key(Many(Either((TEXT, WARE))), "What the hero can buy."),
        "buys": Key(Many(Either((TEXT, WARE))), "What the hero can sell."),
    },
    {
        "then": "it goes beside the `shop`, in the same column, not inside it",
        "doomed": "put it on the trade that is meant, as in `buys: [{item: key, doomed: true}]`",
    },
)

_ITEMS = Many(Either((TEXT, Named(EXPRESSION))))
_OUTCOME = StepOf("outcome")
_FOE_AMOUNT = Either((EXPRESSION, EVERY_FOE))
EffectKey = Literal[
    "text",
    "set",
    "gain",
    "lose",
    "damage",
    "bruise",
    "heal",
    "strain",
    "foe_damage",
    "foe_heal",
    "rest",
    "treat",
    "chapter",
    "deed",
    "do",
]
WayKey = Literal[
    "go",
    "leave",
    "input",
    "shop",
    "draw",
    "offer",
    "choices",
    "ask",
    "branch",
    "random",
    "check",
    "contest",
    "fight",
    "roll",
    "call",
    "return",
    "back",
    "menu",
    "end",
]

EFFECTS: dict[EffectKey, Key] = {
    "text": Key(Many(Either((TEXT, PARAGRAPH))), "What the player reads. {expression} is filled in."),
    "set": Key(
        Named(EXPRESSION), "Gives variables new values, in order. In a text, {expression} is filled in."
    ),
    "gain": Key(_ITEMS, "Items that the hero now has: ids, or `id: how many`."),
    "lose": Key(_ITEMS, "Items that the hero no longer has: ids, or `id: how many`."),
    "damage": Key(EXPRESSION, "Takes Health. At 0 the hero dies."),
    "bruise": Key(EXPRESSION, "Damage that cannot kill: it stops at 1 Health."),
    "heal": Key(EXPRESSION, "Restores Health."),
    "strain": Key(EXPRESSION, "Mental strain, which a 2d6 hero may resist."),
    "foe_damage": Key(_FOE_AMOUNT, "In a fight, takes Health from the first foe still standing."),
    "foe_heal": Key(_FOE_AMOUNT, "In a fight, restores Health to the first foe still standing."),
    "rest": Key(FLAG, "A night's rest: the day's Healing roll, and then a new day."),
    "treat": Key(FLAG, "Medical treatment: the day's Healing roll, made easier."),
    "chapter": Key(FLAG, "Starts a new session, so that Traits can be invoked again."),
    "deed": Key(Many(TEXT), "A name that `did` sees, and that a hero who survives keeps for life."),
    "do": Key(Many(StepOf("do")), "Runs a routine, or a list of routines and entries, in order."),
}
WAYS: dict[WayKey, Key] = {
    "go": Key(TEXT, "Goes to this scene."),
    "leave": Key(TEXT, "Goes to this scene, and drops all open calls."),
    "choices": Key(Many(StepOf("choices")), "A menu for the player."),
    "ask": Key(Many(StepOf("ask")), "The player types a line, which is matched with these answers."),
    "branch": Key(Many(StepOf("branch")), "Takes the first step that is on offer."),
    "random": Key(Many(StepOf("random")), "Takes one of the steps on offer, by chance."),
    "check": Key(Either((CHECK, Many(ATTRIBUTE))), "One roll, beside `success` and `failure`."),
    "contest": Key(CONTEST, "Rolls against a foe until one side has enough marks."),
    "fight": Key(Either((FIGHT, Many(TEXT))), "A fight, beside `success` and `failure`."),
    "roll": Key(
        EXPRESSION, "A test with dice of your own, such as `2d6 <= luck`, beside `success` and `failure`."
    ),
    "input": Key(TEXT, "The player types a value for this variable, and the story goes on at `then`."),
    "shop": Key(SHOP, "A menu of things to buy and sell. Leaving it goes on at `then`."),
    "draw": Key(TEXT, "Calls a card of this deck, by chance, and comes back to `then`."),
    "offer": Key(TEXT, "Calls the card of this deck that the player picks, and comes back to `then`."),
    "call": Key(TEXT, "Goes to this scene, and comes back to `then` at a `return`."),
    "return": Key(FLAG, "Goes back to the `then` of the innermost open `call`."),
    "back": Key(FLAG, "Goes to the menu that encloses the one this came from."),
    "menu": Key(TEXT, "Goes to this scene's choices, without its text and effects."),
    "end": Key(ENDING, "Ends the adventure. The ending is known by the scene's id."),
}
WAYS_IN_FIGHT = ("check", "roll", "random", "branch", "go", "leave", "menu", "return")
"""Those that an action or an event can have."""
BESIDE = {
    "success": ("check", "contest", "fight", "roll"),
    "failure": ("check", "contest", "fight", "roll"),
    "clue": ("input",),
    "great": ("check",),
    "botch": ("check",),
    "beaten": ("fight",),
    "otherwise": ("choices", "ask", "random", "branch", "draw", "offer"),
    "then": ("call", "input", "shop", "draw", "offer"),
}
"""Each outcome or the like, and the ways on that it can stand beside."""
CLUE = Shape(
    "the clue of an `input`",
    {
        "if": Key(EXPRESSION, "While this holds, a reader would know the number.", True),
        "value": Key(EXPRESSION, "The number that they would type.", True),
    },
)

_ANY: dict[str, Key] = {
    **{str(name): key for name, key in chain(EFFECTS.items(), WAYS.items())},
    **{key: Key(_OUTCOME, meaning) for key, meaning in OUTCOMES.items()},
    "doomed": Key(FLAG, "The game may be past winning after this step, and `check` is not to warn of it."),
    "otherwise": Key(_OUTCOME, "The outcome when no choice, answer, entry or card is on offer."),
    "clue": Key(CLUE, "What a reader would know to type at the `input`. Only `odds` uses it."),
    "then": Key(_OUTCOME, "What follows a `call`, an `input`, a `shop`, a `draw` or an `offer`."),
}
_WEIGHT = Key(EXPRESSION, "Its share of the chance. At 0 or less it is not on offer. Default: 1.")
CARD_KEYS = {
    "if": Key(EXPRESSION, "The card is on offer only while this holds."),
    "once": Key(FLAG, "The card is on offer only until it has been played."),
    "weight": _WEIGHT,
    "say": Key(TEXT, "The card's label in an `offer`. Default: its title."),
}
"""Those that a scene can have only with a `deck`."""
_SCENE = {
    **_ANY,
    "title": Key(TEXT, "A heading for the scene. {expression} is filled in."),
    "picture": Key(PICTURE, "A picture, shown below the scene's title."),
    "deck": Key(Many(TEXT), "The deck that it is a card of."),
    **CARD_KEYS,
    "was": Key(Many(TEXT), "The scene's former ids, so that saves follow a rename."),
}
_INNER = {key: _ANY[key] for key in _ANY if key != "end"} | {
    "id": Key(TEXT, "A name by which saves know this step through any rewrite.")
}
_LISTED = {
    **_INNER,
    "if": Key(EXPRESSION, "It is on offer only while this holds."),
    "once": Key(FLAG, "It is on offer only until it has been taken."),
}
_CLUE = Key(
    Either((EXPRESSION, CLUE)), "While this holds, a reader would know to take it. Only `odds` uses it."
)
_CHOICE = {
    "say": Key(TEXT, "The choice's label.", True),
    "locked": Key(TEXT, "While its `if` fails, the choice is shown with this reason and cannot be picked."),
    **_LISTED,
}

ELSEWHERE = {
    "end": "only a scene can end the adventure, so `go` to one that has this `end`",
    "title": "only a scene has a title",
    "picture": "only a scene or the adventure has a picture",
    "was": "only a scene has `was`; give any other step an `id`",
    "id": "a scene is known by its own key, and by `was` after a rename",
    "if": "to act on a condition here, use `do` or `branch`, or a paragraph with `if` and `text`",
    "snippet": "it is a paragraph, so write `text: {snippet: …}`",
    "repeat": "only a trigger has `repeat`",
    "once": "to do something once here, put it in a `branch`",
    "say": "`say` labels a choice, under `choices:` and after a `- `; for what the player reads, use `text`",
    "locked": "only a choice can be locked",
    "answer": "`answer` belongs to a step under `ask`",
    "mentions": "`mentions` belongs to a step under `ask`",
    "deck": "only a scene can be a card of a deck",
    "weight": "`weight` belongs to a step under `random`, or to a scene with a `deck`",
    "in_fight": "`in_fight` belongs to a choice directly under `anytime`",
} | dict.fromkeys((*CHECK.keys, *FIGHT.keys), "it goes inside the challenge, not beside it")

LAST_BRANCH = "write `otherwise` beside the `branch`, in the same column; or give its last entry no `if`"


def advise(key: str, beside: Collection[str]) -> str:
    if key in MISNAMED and any(way in beside for way in BESIDE["success"]):
        return f"did you mean `{MISNAMED[key]}`? A challenge's outcomes are `success` and `failure`"
    if key in ("elseif", "elif"):
        return "in a `branch`, each entry has an `if` of its own, and the first that holds is taken"
    if key == "else" and "branch" in beside:
        return LAST_BRANCH
    if key == "else" and not any(way in beside for way in BESIDE["otherwise"]):
        return "to do one thing or another, use `branch`, and give its last entry no `if`"
    return ""


_IN_FIGHT = "With true, it may also take the place of the hero's action in a fight. With only, nowhere else."

CLUED_ROLES = ("choices", "ask")
"""A step in one of these may have a condition as its `clue`."""
BARE_ROLES = ("outcome", "branch", "random", "do")
"""A step in one of these may be just a name: that of a scene to go to, or under `do` that of a routine."""

ENTRY = Shape(
    "an entry of a `do` or a routine",
    {
        "if": Key(EXPRESSION, "The entry runs only while this holds."),
        **{key: _ANY[key] for key in (*EFFECTS, "go", "leave")},
    },
    dict.fromkeys(WAYS, "it can only `go` or `leave`; for any other way on, write a scene and `call` it")
    | {
        "once": "set a variable in the entry, and test it in the `if`",
        **dict.fromkeys(("else", "elseif", "elif"), "add another entry, with an `if` of its own"),
        "doomed": "put it on the choice or the scene that has the `do`",
    },
)

STEPS = {"do": ENTRY} | {
    role: Shape(name, keys, ELSEWHERE | ({"else": LAST_BRANCH} if role == "branch" else {}), advise)
    for role, name, keys in (
        ("scenes", "a scene", _SCENE),
        ("outcome", "an outcome", _INNER),
        ("choices", "a choice", _CHOICE | {"clue": _CLUE}),
        (
            "anytime",
            "an anytime choice",
            _CHOICE | {"in_fight": Key(Either((FLAG, OneOf(("only",)))), _IN_FIGHT)},
        ),
        ("actions", "an action", _CHOICE),
        ("events", "an event", _LISTED),
        (
            "ask",
            "an answer",
            _LISTED
            | {
                "answer": Key(Many(TEXT), "What the player must type."),
                "mentions": Key(Many(TEXT), "Words, any of which may stand anywhere in what is typed."),
                "clue": _CLUE,
            },
        ),
        ("branch", "a branch", _LISTED),
        (
            "random",
            "a random step",
            _LISTED | {"weight": _WEIGHT},
        ),
        (
            "triggers",
            "a trigger",
            _LISTED
            | {
                "if": Key(EXPRESSION, "It fires when this first holds. One that repeats needs none."),
                "repeat": Key(FLAG, "It runs after each of the story's own choices, while its `if` holds."),
            },
        ),
    )
}
