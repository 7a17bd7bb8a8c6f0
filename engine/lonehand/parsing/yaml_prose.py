"""Where YAML's rules do prose a wrong: a space at each fold, and a comment at each `#`."""

import re

from lonehand.story.scripts import CJK_LETTERS, CJK_PUNCTUATION, HANGUL

_CJK = f"[{CJK_LETTERS}{CJK_PUNCTUATION}\uff10-\uff19\uff21-\uff3a\uff41-\uff5a]"
_NEUTRAL = r"(?:[*“”‘’…—―]|\{[^{}]*+\}){0,12}+"
"""Emphasis, inserts, and the punctuation that Chinese and Japanese share with other scripts."""
_GAP = re.compile(rf"({_CJK}{_NEUTRAL})([ \t\n]++)(?={_NEUTRAL}{_CJK})")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|(\n[ \t]*)|([nt \t])|.)")
_FINISHED = re.compile(r"[.!?…。！？][\"'”’»」』)*]{0,6}\Z")


def unfolded(value: str, source: str, escapes: bool) -> str:
    """A scalar without the space that YAML puts for a line's end within Chinese or Japanese."""
    if re.search(f"[{HANGUL}]", value):
        return value
    written = _GAP.findall(_ESCAPE.sub(_unescaped, source) if escapes else source)
    if len(written) != len(_GAP.findall(value)):
        return value
    folds = iter("\n" in gap for _, gap in written)
    return _GAP.sub(lambda found: found[1] if next(folds) and "\n" not in found[2] else found[0], value)


def _unescaped(escape: re.Match[str]) -> str:
    """Near enough to leave the same gaps as the value has. One that is spelled out is no fold."""
    if digits := escape[1] or escape[2]:
        return chr(int(digits, 16)).replace("\n", " ")
    return "" if escape[3] else " " if escape[4] else escape[0]


def may_run_on(text: str, comment: str) -> bool:
    """Whether a comment reads like the rest of the sentence before it."""
    comment = comment.strip()
    if not text or not comment or _FINISHED.search(text[-8:]):
        return False
    finishes = comment[0].islower() and _FINISHED.search(comment[-8:]) is not None
    return finishes or comment[0].isdecimal() or text[-1] in ",;"
