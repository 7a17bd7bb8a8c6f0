"""Forms of a text in which what a player types can be compared with what an author wrote."""

import re
import unicodedata
from functools import lru_cache

from lonehand.parsing.source import composed

_KEYBOARD = str.maketrans(
    {
        **dict.fromkeys("‘’‚‛‹›ʼʻ´`′", "'"),
        **dict.fromkeys("“”„‟«»″", '"'),
        **dict.fromkeys("\u200b\u2060\xad", ""),
    }
)
_SPECIAL = {"ñ": "ñ", "å": "å", "œ": "oe", "ё": "е", "ѐ": "е", "ѝ": "и"}
"""Wherever ñ and å are native they are letters of their own. Cyrillic has only these three accented ones."""
_ACCENTS = re.compile("[\u0300-\u036f]")
_WITH_ACCENTS = re.compile("[^\0-\x7f][\u0300-\u036f]*|.[\u0300-\u036f]+")


def caseless(text: str) -> str:
    """In one letter case, and with ordinary letters for full-width ones."""
    return unicodedata.normalize("NFKC", text).casefold()


def straightened(text: str) -> str:
    """Caseless, with a keyboard's quotation marks and apostrophes, and no hints of where a line may break."""
    return caseless(text.translate(_KEYBOARD))


def unaccented(text: str) -> str:
    """Straightened, and without accents. A mark that makes another letter stays, as in が, й or कि."""
    return _WITH_ACCENTS.sub(lambda letter: _bare(letter[0]), composed(straightened(text)))


@lru_cache(maxsize=1024)
def _bare(letter: str) -> str:
    base = letter[0]
    if base in _SPECIAL:
        return _SPECIAL[base]
    script = unicodedata.name(base, "").partition(" ")[0]
    if script in ("LATIN", "GREEK"):
        return _ACCENTS.sub("", unicodedata.normalize("NFD", base))
    # After a Cyrillic letter, a separate mark only shows the stress.
    return base if script == "CYRILLIC" else letter


FOLDS = (caseless, straightened, unaccented)
"""From the strictest. A match under one wins over any under the next."""
