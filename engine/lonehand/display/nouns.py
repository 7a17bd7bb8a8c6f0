"""A thing's name within an English sentence: `the lantern`, `a flask of oil`, `3 pennies`, `5 salt`.

An author may name a stack in the singular or the plural. Only a name in ASCII is inflected.
"""

import re

from lonehand.display.lines import ARTICLES, DETERMINERS, midway, opening

UNCOUNTED = re.compile(
    "ale|ammo|ammunition|amber|barley|beer|blood|brandy|bread|cargo|cash|chalk|clay|cloth|coal|coffee|copper"
    "|corn|cotton|deer|dust|energy|fish|flour|fodder|food|fuel|gold|grain|hay|honey|ice|ink|iron|ivory|jade"
    "|leather|loot|luck|magic|mana|meat|milk|money|moss|oil|ore|pence|pepper|platinum|rice|rum|salt|sand|scrap"
    "|sheep|silk|silver|spice|steel|sugar|tea|timber|tin|tobacco|water|wax|wheat|wine|wool"
    r"|\w*(powder|wood)|.{1,2}"
)
IRREGULAR = {
    **{"foot": "feet", "tooth": "teeth", "goose": "geese", "mouse": "mice", "man": "men", "die": "dice"},
    **{"knife": "knives", "loaf": "loaves", "leaf": "leaves", "wolf": "wolves", "staff": "staves"},
    **{"potato": "potatoes", "tomato": "tomatoes", "torpedo": "torpedoes", "lens": "lenses"},
    **{"pie": "pies", "tie": "ties", "cookie": "cookies", "cache": "caches", "child": "children"},
}
ENDINGS = (
    # For one, and for several. The first pair that fits a word is its own.
    *((end, end) for end in ("us", "is")),
    *((end, f"{end}s") for end in ("axe", "ay", "ey", "oy")),
    *((end, f"{end}es") for end in ("ss", "sh", "ch", "x")),
    ("y", "ies"),
    ("", "s"),
)

_HEAD = re.compile(r"(.*?)([A-Za-z]+)((?: (?:of|from|in|on|with|for|to) |,| \().*)?")
_OWNER = re.compile(r"([A-Z]\S* )*[A-Z]\S*['’]s? ")
_VOWEL_SOUND = re.compile("(?!uni|us[eu]|eu|ewe|one)[aeiou]|hour|hono|heir", re.IGNORECASE)


def the(name: str) -> str:
    """With no article added to a name that has one, is somebody's, or is a proper name."""
    first, last = name.partition(" ")[0], name.rpartition(" ")[2]
    common = (first[:1].islower() or last[:1].islower()) and not last.isdigit()
    if not common or opening(first) in ARTICLES + DETERMINERS or _OWNER.match(name):
        return midway(name)
    return f"the {name}"


def named_for(number: int, name: str) -> str:
    """The name as it stands after the number, without an article of its own."""
    first, _, rest = name.partition(" ")
    name = rest if rest and opening(first) in (*ARTICLES, "Some") else name
    parts = _HEAD.fullmatch(name)
    if parts is None or not name.isascii() or name.isupper():
        return name
    before, word, after = parts.groups("")
    return before + word[0] + _forms(word[0].lower() + word[1:])[number != 1][1:] + after


def _forms(word: str) -> tuple[str, str]:
    """For one and for several, from either."""
    if UNCOUNTED.fullmatch(word):
        return word, word
    for forms in IRREGULAR.items():
        if word in forms:
            return forms
    one, many = next(pair for pair in ENDINGS if word.endswith(pair))
    stem = word.removesuffix(many if word.endswith(many) else one)
    return stem + one, stem + many


def some(number: int, name: str) -> str:
    """`name` is as `named_for` gives it. One of a thing that can be counted is `a` or `an`."""
    if number != 1 or named_for(2, name) == name or _OWNER.match(name):
        return f"{number} {name}"
    return f"{'an' if _VOWEL_SOUND.match(name) else 'a'} {name}"
