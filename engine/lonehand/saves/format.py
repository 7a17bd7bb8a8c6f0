"""The save format: its version, the shape of each document, and `upgrade` from every released version.

docs/saves.md says what each key means. To change the format, raise `FORMAT`, add a step to `UPGRADES`, and
keep samples of the version before under `saves/`.
"""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from lonehand.saves.validation import Invalid, conform
from lonehand.story.expression import MOST_NUMBER

FORMAT = 3
MOST_BYTES = 100_000_000

Data = dict[str, Any]

COUNT = range(10**9)
JOURNAL_ENTRY = [(str, [str], {"picture": str})]
"""The kind, then each span as bare text or as text and its style, and last the key of any picture."""

_NUMBER = range(-(10**18), 10**18)
_FINGERPRINT = {
    "id?": str,
    "say?": str,
    "does?": str,
    "to?": [str],
    "text?": str,
    "words?": str,
    "if?": str,
    "visited?": [str],
}
_MEMORY = {
    "vars?": {str: (range(-MOST_NUMBER, MOST_NUMBER + 1), bool, str)},
    "aside?": {str: {"value?": (_NUMBER, bool, str), "bound?": _NUMBER}},
    "items?": {str: (bool, COUNT)},
    "shown?": {str: COUNT},
    "claimed?": {str: COUNT},
    "fights?": {str: range(101)},
    **{f"{section}?": {str: bool} for section in ("once", "due", "visited", "deeds", "used")},
}
_PHASE = {str: (str, bool, COUNT, [(COUNT, [COUNT])])}
_BOUT = {"against": [str], "finished?": [COUNT]}
_POSITION = {
    "at": str,
    "waits": str,
    "nth?": COUNT,
    "calls?": [str],
    "interrupted?": {"at": str, "after": COUNT},
    "phase?": _PHASE,
    "bout?": _BOUT,
    "paused?": {"phase": _PHASE, "bout": _BOUT, "wounds?": [COUNT]},
    "damage?": COUNT,
    "healed?": bool,
    "untreated?": bool,
    "tallies?": {str: COUNT},
    "dice": COUNT,
}
_MARK = {
    **_POSITION,
    "journal": COUNT,
    "memory?": _MEMORY,
    "learnt?": COUNT,
    "joined?": bool,
    "closes?": bool,
    "decisions?": range(1, COUNT.stop),
}
_RUN = {
    "seed": int,
    "now": _POSITION,
    "memory": _MEMORY,
    "texts": {str: [str]},
    "names?": {str: str},
    "brought?": {str: COUNT},
    "steps": {str: _FINGERPRINT},
    "learnt?": str,
    "undo": [_MARK],
}
_ENDING = {"kind": frozenset({"win", "loss", "death"}), "title?": str, "words?": str}
_CAREER = {
    "resting?": bool,
    "revision?": COUNT,
    "chronicles": {
        str: {"title": str, "source?": str, "survived": COUNT, "endings": {str: _ENDING}, "deeds?": [str]}
    },
    "adventure?": {"id": str, "title": str, "source": str, "scene": str, "dead": bool, "run": _RUN},
}
SAVE = {
    "hero": {str: object},
    "removed?": frozenset({"deleted", "replaced"}),
    "successor?": str,
    **_CAREER,
    "journal": {"kept": COUNT, "latest": [JOURNAL_ENTRY], "struck?": str},
}
EXPORT = {**_CAREER, "journal": [JOURNAL_ENTRY]}
"""What an export has under the key `career`."""
PREFERENCES = {
    "last_played?": str,
    "adventures": [{"id": str, "title": str, "source": str}],
    "explained": [str],
}


def _from_format_2(document: Data) -> Data:
    """The keepsakes that a run has aside move into its memory, where undo can change them."""
    with suppress(KeyError, TypeError, AttributeError):
        run = document["adventure"]["run"]
        run["memory"]["aside"] = {f"item {id}": {"value": amount} for id, amount in run["aside"].items()}
        del run["aside"]
    return document


UPGRADES: Mapping[int, Callable[[Data], Data]] = {
    # Format 2 only adds keys that may be left out.
    1: lambda document: document,
    2: _from_format_2,
}
"""From each version to the next. A step is given a document whose shape has not been checked."""


class Later(Exception):
    """The document is in a format that this version does not know."""

    def __init__(self, version: int) -> None:
        self.version = version


def upgrade(document: Any, shape: Data) -> Data:
    """A document of any released format, in today's. Raises `Invalid` or `Later`."""
    if not isinstance(document, dict):
        raise Invalid
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise Invalid("format")
    if version > FORMAT:
        raise Later(version)
    for older in range(version, FORMAT):
        document = UPGRADES[older](document)
    upgraded: Data = conform(document | {"format": FORMAT}, {"format": int, **shape})
    return upgraded


def to_bytes(data: object, indent: int | None = None) -> bytes:
    """One line, unless it is indented. That is much slower, so it is not for what each turn writes."""
    text = json.dumps(data, ensure_ascii=False, check_circular=False, indent=indent)
    # A path may hold half a surrogate pair, whose Python escape is also its JSON one.
    return f"{text}\n".encode(errors="backslashreplace")


def from_bytes(data: bytes) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise Invalid from error
