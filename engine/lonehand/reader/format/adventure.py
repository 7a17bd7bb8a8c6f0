"""The format of an adventure's files, steps aside."""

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
from lonehand.reader.format.steps import BONUS_NUMBER
from lonehand.rules.things import TACTICS, WEAPONS
from lonehand.rulesets.conversion import ATTRIBUTES
from lonehand.rulesets.registry import RULESETS
from lonehand.story.expression import MOST_NUMBER

WHOLE_NUMBER = Number(-MOST_NUMBER, MOST_NUMBER)
RULES = OneOf((*RULESETS, "both"))

HOUSE_RULES = Shape(
    "`house_rules`",
    {
        "tens_succeed": Key(FLAG, "In pool, a 10 is always a success. Default: false."),
        "saved_limit": Key(Number(0, 10), "The most saved successes that a pool hero holds. Default: 3."),
    },
)
VARIABLE = Shape(
    "a variable",
    {
        "start": Key(EXPRESSION, "Its first value, which fixes its type.", True),
        "min": Key(WHOLE_NUMBER, "A number never goes below this."),
        "max": Key(WHOLE_NUMBER, "A number never goes above this."),
        "was": Key(Many(TEXT), "Its former names, so that saves follow a rename."),
    },
)
ITEM = Shape(
    "an item",
    {
        "name": Key(TEXT, "What the player sees. Default: its id."),
        "text": Key(TEXT, "A description."),
        "weight": Key(Number(0, 1000), "What it adds to a 2d6 hero's load."),
        "bonus": Key(Named(BONUS_NUMBER), "The circumstance Bonus that it gives for each tag."),
        "weapon": Key(OneOf(WEAPONS), "The kind of weapon that it is."),
        "damage": Key(Number(0, 100), "What it adds as a weapon."),
        "carried": Key(FLAG, "The hero starts with it."),
        "keepsake": Key(FLAG, "It stays with the hero for later adventures."),
    },
)
FOE = Shape(
    "a foe",
    {
        "name": Key(TEXT, "What the player sees. Default: its id."),
        **{
            name: Key(
                Number(scale.values[0], scale.values[-1]),
                "Default: converted from the other ruleset, else typical.",
            )
            for name, scale in ATTRIBUTES.items()
        },
        "health": Key(Number(1, 100), "Its Health under both rulesets. Default: from its attributes."),
        "tactic": Key(OneOf(TACTICS), "How it spends successes in pool. Default: damage."),
    },
    caseless=ATTRIBUTES,
)

_PARTS = {
    "vars": Key(Named(Either((EXPRESSION, VARIABLE))), "Variables: true or false, whole numbers or text."),
    "items": Key(Named(ITEM), "Items, by id."),
    "foes": Key(Named(FOE), "Foes, by id."),
    "scenes": Key(Named(StepOf("scenes")), "Scenes, by id."),
}
ADVENTURE = Shape(
    "an adventure",
    {
        "title": Key(TEXT, "The adventure's title.", True),
        "author": Key(TEXT, "Who wrote it."),
        "summary": Key(TEXT, "A line or two for the hall."),
        "id": Key(TEXT, "What saves know it by. Default: the file's or folder's name."),
        "follows": Key(TEXT, "The id of the adventure before it in a campaign."),
        "rules": Key(Many(RULES), "The rulesets that it may be played under. Default: both."),
        "house_rules": Key(HOUSE_RULES, "Changes to the pool rules."),
        "start": Key(TEXT, "The scene that play begins at. Default: the first."),
        "death": Key(TEXT, "The ending scene shown when Health reaches 0."),
        "tags": Key(Many(TEXT), "Tags of its own, beyond the shared ones."),
        "define": Key(Named(EXPRESSION), "Names for expressions."),
        "status": Key(TEXT, "A line shown with the hero's sheet at every menu."),
        "anytime": Key(Many(StepOf("anytime")), "Choices offered at every menu, after its own."),
        "triggers": Key(
            Many(StepOf("triggers")), "Steps that each run once, before a menu, when their `if` holds."
        ),
        **_PARTS,
    },
)
FURTHER_FILE = Shape(
    "a file other than `adventure.yaml`",
    _PARTS,
    dict.fromkeys(ADVENTURE.keys, "move it to the folder's `adventure.yaml`"),
)
