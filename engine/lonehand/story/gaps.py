"""Closing up prose round an insert that came out empty. The author's spacing elsewhere stays."""

import re

GAP = "\ufdd2"
"""Where the insert stood. Unicode keeps this code point for a program's own use."""

_RUN = f"{GAP}(?: *+{GAP})*+"
_MARKED = re.compile(rf"(?<!\\)(\*{{1,3}})({_RUN})(\*{{1,3}})")
_SPACED = re.compile(f"(?<! )( *+)({_RUN})( *+)")
_PAIRED = "*\"'‘’“”"
"""Only what stands beside one of these shows whether it opens or closes."""
_OPENING = "(\\[«„¿¡「『（"
_CLOSING = ".,;:!?…)\\]»،؛؟।"
_AT_START = re.compile(rf"(?:^|[\n{_OPENING}]|[\s—–][{_PAIRED}])[{_PAIRED}]*\Z")
_AT_END = re.compile(rf"[{_PAIRED}]*+(?:\Z|[\s。、，！？；：」』）]|[{_CLOSING}](?!\w))|[{_PAIRED}]+[—–]")
_LOOK_BACK = 12


def closed_up(text: str) -> str:
    """Without its gaps, the emphasis that holds nothing else, and the spaces that set them off."""
    return _SPACED.sub(_space, _MARKED.sub(_marks, text))


def _marks(found: re.Match[str]) -> str:
    before, gap, after = found.groups()
    text, start, end = found.string, found.start(), found.end()
    if before != after and text[start - 1 : start].isalnum() and text[end : end + 1].isalnum():
        # One emphasis ends here and another begins.
        return found[0]
    return before[len(after) :] + gap + after[len(before) :]


def _space(found: re.Match[str]) -> str:
    before, gaps, after = found.groups()
    text, start = found.string, found.start()
    if not before and _AT_START.search(text, max(0, start - _LOOK_BACK), start):
        return ""
    if not after and _AT_END.match(text, found.end()):
        return ""
    return before or after or (" " if " " in gaps else "")
