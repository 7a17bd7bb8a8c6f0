"""From words that a game has shown to where they are written.

They are searched for, since a paragraph may be put together from snippets, routines and values.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from lonehand.story.place import Place
from lonehand.story.scripts import UNSPACED

_WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")


def locate(shown: str, texts: Mapping[str, str], likely: Sequence[Place]) -> Place | None:
    """The longest run of its words. Of equal runs, that in the earliest of the `likely` places."""
    wanted = _WORD.findall(shown.casefold())
    everywhere = [Place(file, 1, 1, text.count("\n") + 1) for file, text in texts.items()]
    best, found = 0, None
    for within in (*likely, *everywhere):
        words = list(_words(texts.get(within.file, ""), within))
        matcher = SequenceMatcher(None, [word for word, _ in words], wanted, autojunk=False)
        start, _, length = matcher.find_longest_match()
        if length > best:
            best, found = length, words[start][1]
        if best == len(wanted):
            break
    # A word or two of the rules' own may be anywhere by chance.
    return found if best >= min(3, len(wanted) / 2) else next(iter(likely), None)


def _words(text: str, within: Place) -> Iterator[tuple[str, Place]]:
    for number, line in enumerate(text.split("\n")[within.line - 1 : within.end_line], within.line):
        for word in () if line.lstrip().startswith("#") else _WORD.finditer(line):
            yield word[0].casefold(), Place(within.file, number, word.start() + 1)
