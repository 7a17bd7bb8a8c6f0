"""The format of an item, which adventures and heroes both have."""

from lonehand.parsing.shapes import EXPRESSION, FLAG, TEXT, Either, Key, Many, Named, Number, OneOf, Shape
from lonehand.reader.format.challenges import BONUS_NUMBER
from lonehand.reader.format.steps import PRICE
from lonehand.rules.scales import DIFFICULTY_VALUES
from lonehand.rules.things import HEAVIEST, MOST_ARMOUR, MOST_STACK, WEAPONS

STACK = Number(1, MOST_STACK)
ARMOUR = Number(0, MOST_ARMOUR)
HINDRANCE = Number(1, DIFFICULTY_VALUES[-1])
WAS = Key(Many(TEXT), "Its former ids, so that saves follow a rename.")

ITEM = Shape(
    "an item",
    {
        "name": Key(TEXT, "What the player sees. Default: its id."),
        "text": Key(TEXT, "A description."),
        "weight": Key(Number(0, HEAVIEST), "What it adds to a 2d6 hero's load."),
        "bonus": Key(Named(BONUS_NUMBER), "The circumstance Bonus that it gives for each tag."),
        "weapon": Key(OneOf(WEAPONS), "The kind of weapon that it is."),
        "damage": Key(Number(0, 100), "What it adds as a weapon."),
        "armour": Key(ARMOUR, "It makes the hero harder to hit. The best that they hold counts."),
        "hinders": Key(Named(HINDRANCE), "The Difficulty that it brings to each tag or attribute."),
        "stack": Key(STACK, "The most of it that the hero can hold. Default: 1."),
        "carried": Key(Either((FLAG, Number(0, MOST_STACK))), "The hero starts with it, or with so many."),
        "price": Key(PRICE, "What it costs in a shop."),
        "from": Key(TEXT, "It is the keepsake of this id from the adventure of that id."),
        "keepsake": Key(FLAG, "It stays with the hero for later adventures."),
        "if": Key(EXPRESSION, "It helps and hinders only while this holds. Its weight always counts."),
        "fixed": Key(FLAG, "The player cannot leave or sell it. `lose` still takes it."),
        "was": WAS,
    },
)
