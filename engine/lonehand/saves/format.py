"""The save format: its version, the shape of each document, and `upgrade` from every released version.

A key with `?` may be left out, and docs/saves.md describes the files. To change the format, raise `FORMAT`,
add a step to `UPGRADES`, and keep samples of the version before under `saves/`.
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
    "say?": str,  # The label, or the answers.
    "does?": str,  # A digest of the effects and the way on.
    "to?": [str],  # The scenes that it leads to.
    "text?": str,  # A digest of the prose.
    "words?": str,  # The twelve lowest hashes of its words.
    "if?": str,  # A digest of the condition.
    "visited?": [str],  # The scenes that the condition asks about.
}
_MEMORY = {
    "vars?": {str: (range(-MOST_NUMBER, MOST_NUMBER + 1), bool, str)},
    # By `item gold`, `var fame` or `tally saved successes`: the `value` beyond a `bound`, or with no bound a
    # variable's whole value. In an undo mark, an empty one says that nothing was aside then.
    "aside?": {str: {"value?": (_NUMBER, bool, str), "bound?": _NUMBER}},
    "items?": {str: (bool, COUNT)},
    "shown?": {str: COUNT},  # How often each varying paragraph has been shown.
    "claimed?": {str: COUNT},  # How often each Trait or area has been claimed in this chapter.
    # The `round`, and by path each foe's worked-out Health and what the outcomes read.
    "fights?": {str: range(101)},
    # `once` and `due` go by path. `used` has the Traits and areas that will earn a point.
    **{f"{section}?": {str: bool} for section in ("once", "due", "visited", "deeds", "used")},
}
# The procedure's own keys, with foes counted from 0. A missing key has its default, and an unknown one is
# passed over.
_PHASE = {str: (str, bool, COUNT, [(COUNT, [COUNT])])}
# The kind of challenge and its foes' ids, and which sides, counted from 1, are finished.
_BOUT = {"against": [str], "finished?": [COUNT]}
_POSITION = {
    "at": str,  # The step's path.
    "waits": str,  # `menu`, `question`, `input`, `pack`, `challenge`, `ending`, or an effect such as `rest`.
    "nth?": COUNT,
    "over?": COUNT,  # Among a step's effects: by how many things the pack is too full.
    "calls?": [str],  # Their paths, outermost first.
    # The menu or fight that a trigger or an anytime choice broke in on, after so many of the calls.
    "interrupted?": {"at": str, "after": COUNT},
    "phase?": _PHASE,
    "bout?": _BOUT,
    # A fight that has stopped for an action or an event.
    "paused?": {"phase": _PHASE, "bout": _BOUT, "wounds?": [COUNT]},
    "damage?": COUNT,
    "healed?": bool,
    "untreated?": bool,
    "tallies?": {str: COUNT},  # `saved successes`, `uses of` each Trait, and `strain`.
    "dice": COUNT,  # How many have been rolled.
}
_MARK = {
    **_POSITION,
    "journal": COUNT,  # Its length then.
    "memory?": _MEMORY,  # What the decision went on to change.
    "found?": COUNT,  # How many of the `visited` had been, which `memory` then leaves out.
    "learnt?": COUNT,  # How much had been learnt.
    "joined?": bool,  # It is undone with the one before.
    "closes?": bool,  # A chapter began after it.
    "decisions?": range(1, COUNT.stop),  # The oldest mark may stand for many.
}
_RUN = {
    "seed": int,
    "now": _POSITION,
    "memory": _MEMORY,
    "texts": {str: [str]},  # The texts that each text variable could have.
    "names?": {str: str},  # Items' names, and the ids by which the save knows renamed foes and deeds.
    "brought?": {str: COUNT},  # How many of each item came as keepsakes.
    "steps": {str: _FINGERPRINT},  # By path: each step that is named, its scene and its neighbours.
    # In order, with spaces between. A paragraph is its CRC-32 without its digits. A step is two digests, of
    # its name and of what it does, joined by `+` if reached, `?` if offered, or `>` if left by its `do`.
    "learnt?": str,
    "undo": [_MARK],  # Up to 101, oldest first.
}
_ENDING = {"kind": frozenset({"win", "loss", "death"}), "title?": str, "words?": str}
_CAREER = {
    "resting?": bool,
    "revision?": COUNT,  # How often play has saved the hero, to tell which of two copies is further on.
    "chronicles": {  # By adventure id. `deeds` has those done there in any game.
        str: {"title": str, "source?": str, "survived": COUNT, "endings": {str: _ENDING}, "deeds?": [str]}
    },
    # `source` is a path, a bundled id, or `installed/…/` and an id. `scene` and `dead` are for the hall.
    "adventure?": {"id": str, "title": str, "source": str, "scene": str, "dead": bool, "run": _RUN},
}
SAVE = {
    "hero": {str: object},  # As a hero file has them, and as they set out.
    "removed?": frozenset({"deleted", "replaced"}),
    # The stem of a replacing hero's files. Once that one is living under the name, this one is `replaced`.
    "successor?": str,
    **_CAREER,
    # `kept` entries of the file count, and `latest` follow them. `struck` is a digest of the undone lines.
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
