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
from lonehand.reader.format.hero import HEROES
from lonehand.reader.format.items import ARMOUR, ITEM, WAS
from lonehand.reader.format.steps import EFFECTS, PARAGRAPH, PICTURE
from lonehand.rules.things import TACTICS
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
        "claims": Key(FLAG, "The player may claim a Trait or an area that does not fit. Default: true."),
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
_FIGHTER = {
    "name": Key(TEXT, "What the player sees. Default: its id."),
    "plural": Key(FLAG, "The name is of several, as in “The rats attack”."),
    **{
        name: Key(
            Number(scale.values[0], scale.values[-1]),
            "Default: converted from the other ruleset, else typical.",
        )
        for name, scale in ATTRIBUTES.items()
    },
}
FOE = Shape(
    "a foe",
    {
        **_FIGHTER,
        "health": Key(
            EXPRESSION,
            "Its Health, from 1 to 100, worked out as a fight begins. Default: from its attributes.",
        ),
        "armour": Key(ARMOUR, "It makes the foe harder to hit."),
        "tactic": Key(OneOf(TACTICS), "How it spends successes in pool. Default: damage."),
        "was": WAS,
    },
    caseless=ATTRIBUTES,
)
ALLY = Shape(
    "an ally",
    {
        **_FIGHTER,
        "if": Key(EXPRESSION, "They are with the hero while this holds. Default: always."),
        "bonus": ITEM.keys["bonus"],
    },
    {
        "health": "foes attack only the hero; to take an ally out, let an event make their `if` fail",
        "armour": "foes attack only the hero",
    },
    caseless=ATTRIBUTES,
)
DEED = Shape("a deed", {"text": Key(TEXT, "How it reads. Default: its id, as words."), "was": WAS})
METER = Shape(
    "a meter",
    {
        "meter": Key(TEXT, "A number variable that has `min` and `max`. It is drawn as a bar.", True),
        "name": Key(TEXT, "What the meter is called."),
        "left": Key(TEXT, "Of two opposed qualities, the one that a high number stands for."),
        "right": Key(TEXT, "The one that a low number stands for."),
        "if": Key(EXPRESSION, "The meter is shown only while this holds."),
    },
)
LOOK = Shape(
    "`look`",
    {
        "paper": Key(TEXT, "The page's background, as '#rrggbb', in quotes."),
        "ink": Key(TEXT, "The colour of its text."),
        "accent": Key(TEXT, "The colour of its headings, numbers and meters."),
        "font": Key(OneOf(("serif", "sans", "mono")), "Its type. Default: serif."),
    },
)

_PARTS = {
    "vars": Key(Named(Either((EXPRESSION, VARIABLE))), "Variables: true or false, whole numbers or text."),
    "items": Key(Named(ITEM), "Items, by id."),
    "foes": Key(Named(FOE), "Foes, by id."),
    "allies": Key(Named(ALLY), "Those who may fight beside the hero, by id."),
    "deeds": Key(Named(Either((TEXT, DEED))), "How each deed reads, by id."),
    "define": Key(
        Named(EXPRESSION), "Names for expressions. One may have parameters, as in `twice(n): 2 * n`."
    ),
    "snippets": Key(Named(EFFECTS["text"].kind), "Text that is used in several places, by name."),
    "routines": Key(Named(EFFECTS["do"].kind), "Entries that `do` runs, by name."),
    "anytime": Key(Many(StepOf("anytime")), "Choices offered at every menu, after its own."),
    "triggers": Key(Many(StepOf("triggers")), "Steps that run before a menu, when their `if` holds."),
    "scenes": Key(Named(StepOf("scenes")), "Scenes, by id."),
}
ADVENTURE = Shape(
    "an adventure",
    {
        "title": Key(TEXT, "The adventure's title.", True),
        "author": Key(TEXT, "Who wrote it."),
        "summary": Key(TEXT, "A line or two for the hall."),
        "picture": Key(PICTURE, "A picture, shown below the title as the adventure begins."),
        "id": Key(TEXT, "What saves know it by. Default: the file's or folder's name."),
        "follows": Key(TEXT, "The id of the adventure before it in a campaign."),
        "rules": Key(Many(RULES), "Its rulesets, or none for a story with no hero. Default: both."),
        "heroes": Key(
            Many(Either(tuple(HEROES.values()))),
            "Heroes of its own, offered in place of the ready-made ones.",
        ),
        "visitors": Key(FLAG, "With false, no hero from elsewhere may play it. Default: true."),
        "look": Key(LOOK, "The colours and the type of its web page."),
        "house_rules": Key(HOUSE_RULES, "Changes to the rules."),
        "start": Key(TEXT, "The scene that play begins at. Default: the first."),
        "death": Key(TEXT, "The ending scene shown when Health reaches 0."),
        "tags": Key(Many(TEXT), "Tags of its own, beyond the shared ones."),
        "status": Key(TEXT, "A line shown with the hero's sheet at every menu."),
        "sheet": Key(
            Many(Either((TEXT, PARAGRAPH, METER))), "Paragraphs and meters shown with the hero's sheet."
        ),
        "pack": Key(Number(1, 1000), "The most of its items with a `weight` that the hero can hold."),
        **_PARTS,
    },
)
FURTHER_FILE = Shape(
    "a file other than `adventure.yaml`",
    _PARTS,
    dict.fromkeys(ADVENTURE.keys, "move it to the folder's `adventure.yaml`"),
)
