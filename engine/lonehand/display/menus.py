"""The entries of a menu, and which of them a typed line means."""

import re
import unicodedata
from typing import Any, Literal, NamedTuple

from lonehand.display.folding import FOLDS, caseless, straightened, unaccented
from lonehand.display.lines import Span, bare, emphasised, listed, tidy

LIKELY, UNLIKELY = 0.7, 0.4
NO_LABEL = "(Continue)"

EntryMark = Literal["", "taken", "back", "untried"]
BACK = "0"
MARKS: dict[EntryMark, str] = {
    "taken": "taken before",
    "back": f"{BACK}, the way back",
    "untried": "something untried",
}
"""Each in words."""


class Entry(NamedTuple):
    spans: tuple[Span, ...]
    value: Any = None
    """What picking it stands for: in a game, the option for `Run.answer`."""
    hint: str = ""
    """Shown beside the label, and never typed. Where there is a chance, it says it."""
    chance: float | None = None
    locked: str | None = None
    """Why it cannot be picked. A locked entry has no number, unless it is given one."""
    number: int | None = None
    """Where any entry is given one, the offer's entries are not counted."""
    rolls: bool = False
    """It is a dice decision's roll, so `Roll` alone may mean it."""
    narrated: bool = False
    """The player may add their own words. A typed answer has them after a colon. The flow echoes it."""
    amount: int | None = None
    """How much it spends, where other entries of its `row` differ from it only in that. See `folded`."""
    row: int = 0
    saves: int | None = None
    """How many successes it saves. Once folded, it can be typed as its row's number, `save` and this."""
    variants: "tuple[Entry, ...]" = ()
    """The entries that it stands for, from the largest amount, which is its own."""
    mark: EntryMark = ""

    @property
    def label(self) -> str:
        return bare(self.spans)

    def turned(self, variant: int) -> "Entry":
        """That variant, or the last if it has too few."""
        return self.variants[: variant + 1][-1] if variant and self.variants else self

    @property
    def tone(self) -> Literal["quiet", "good", "fair", "bad"]:
        """How its hint should look."""
        if self.chance is None:
            return "quiet"
        return "good" if self.chance >= LIKELY else "bad" if self.chance < UNLIKELY else "fair"

    @property
    def refusal(self) -> str:
        """What to say to a player who picks it while it is locked."""
        return f'You cannot choose "{self.label}". {self.locked}'

    @property
    def narration_question(self) -> str:
        return f"{self.label}. How does it help? Enter alone skips this."


class Offer(NamedTuple):
    entries: tuple[Entry, ...]
    default: int | None = None
    """The index in `entries` of what an empty line takes."""
    loose: bool = False
    """A label can be typed from any of its words on, as with the name of a place."""
    withdrawn: tuple[Entry, ...] = ()
    """Locked entries that are not shown. Their numbers pick nothing."""

    @property
    def numbers(self) -> list[int | None]:
        """Each entry's number, from 1."""
        if any(each.number for each in self.entries):
            return [each.number for each in self.entries]
        counter = iter(range(1, len(self.entries) + 1))
        return [next(counter) if each.locked is None else None for each in self.entries]

    @property
    def highest(self) -> int:
        return max(filter(None, (*self.numbers, *(each.number for each in self.withdrawn))), default=0)

    @property
    def back(self) -> int | None:
        """The index of the way back, which `BACK` picks."""
        return next((index for index, each in enumerate(self.entries) if each.mark == "back"), None)


class Pick(NamedTuple):
    entry: Entry
    narration: str | None = ""
    """None where the entry is `narrated`, and the player is yet to be asked."""


class Miss(NamedTuple):
    """A line that picks nothing."""

    why: str
    near: tuple[Entry, ...] = ()
    """The several entries, or the locked one, that it matches. Empty if it matches none."""


def entry(label: str, value: Any = None, hint: str = "", locked: str | None = None) -> Entry:
    """One whose label is the program's words or a player's, where a `*` is a star."""
    return Entry((Span(tidy(label)),), value, tidy(hint), locked=locked and tidy(locked))


def folded(offer: Offer) -> Offer:
    """With one entry for each `row` of those that have an `amount`. One control turns all the rows."""
    rows: dict[int, tuple[Entry, ...]] = {}
    for each in sorted(offer.entries, key=lambda each: -(each.amount or 0)):
        if each.amount is not None:
            rows[each.row] = (*rows.get(each.row, ()), each)
    if all(len(row) < 2 for row in rows.values()):
        return offer
    kept = [each for each in offer.entries if each.amount is None or each is rows[each.row][0]]
    default = offer.default
    if default is not None:
        usual = offer.entries[default]
        default = kept.index(usual if usual.amount is None else rows[usual.row][0])
    entries = (each if each.amount is None else each._replace(variants=rows[each.row]) for each in kept)
    return Offer(tuple(entries), default)


def visible_label(label: str) -> str:
    """A choice's label as it was filled in, or a stand-in if nothing of it would show."""
    shows = any(unicodedata.category(char)[0] not in "CZ" for char in bare(emphasised(label)))
    return label if shows else NO_LABEL


def match(offer: Offer, typed: str) -> Pick | Miss:
    """A number, or a label or its unique beginning, in any case. An empty line takes the default."""
    typed = tidy(typed)
    last = max(filter(None, offer.numbers), default=0)
    ask = f"Type a number from 1 to {last}, or" if last > 1 else "Type 1, or"
    ask += " the start of a choice."
    if not typed:
        return Miss(ask) if offer.default is None else Pick(offer.entries[offer.default])
    found = _named(offer, typed)
    if not found and typed == BACK and offer.back is not None:
        return Pick(offer.entries[offer.back])
    if not found:
        for colon in re.finditer("[:：]", typed):
            head = _named(offer, typed[: colon.start()].strip())
            if len(head) == 1 and head[0].narrated:
                return Pick(head[0], typed[colon.end() :].strip())
        return Miss(f'"{typed}" is not one of the choices. {ask}')
    if found[0].locked is not None:
        return Miss(found[0].refusal, tuple(found))
    if len(found) > 1:
        labels = listed((f'"{entry.label}"' for entry in found), "or")
        return Miss(f'"{typed}" could be {labels}. Type more of it, or its number.', tuple(found))
    return Pick(found[0])


def _named(offer: Offer, typed: str) -> list[Entry]:
    """The best matches, which are all free or all locked."""
    entries, word = offer.entries, tidy(caseless(typed))
    if not word:
        return []
    numbered = [e for e, number in zip(entries, offer.numbers, strict=True) if number and word == str(number)]
    numbered += [each for each in offer.withdrawn if word == str(each.number)]
    if numbered:
        return numbered
    if saving := re.fullmatch(r"(?:(\d+),? )?save (\d+)", word):
        rows = _named(offer, saving[1]) if saving[1] else entries
        if found := [each for row in rows for each in row.variants if str(each.saves) == saving[2]]:
            return found[:1]
    rolls = [entry for entry in entries if entry.rolls]
    if word == "roll" and rolls:
        default = entries[offer.default or 0]
        return [default if default.rolls else rolls[0]]
    entries = tuple(each for entry in entries for each in entry.variants or [entry])
    for entry in entries:
        if (
            entry.rolls
            and entry.amount is not None
            and word in (f"roll {entry.amount}", f"roll with {entry.amount}")
        ):
            return [entry]
    forms = (typed, bare(emphasised(typed)))
    for test, fold in (*_MATCHES, (_holds, unaccented)) if offer.loose else _MATCHES:
        words = tuple(filter(None, (tidy(fold(form)) for form in forms)))
        if found := [entry for entry in entries if test(tidy(fold(entry.label)), words)]:
            return [entry for entry in found if entry.locked is None] or found
    return []


def _is(label: str, words: tuple[str, ...]) -> bool:
    return label in words


def _begins(label: str, words: tuple[str, ...]) -> bool:
    return label.startswith(words) or _unquoted(label).startswith(words[:1])


def _holds(label: str, words: tuple[str, ...]) -> bool:
    return any(f" {word}" in label for word in words)


_MATCHES = (*((_is, fold) for fold in FOLDS), (_begins, straightened), (_begins, unaccented))
"""From the best. A whole label wins over a beginning, and then the right accents win."""


def _unquoted(label: str) -> str:
    """From its first letter or digit, so that a line of speech can be picked without its quotation mark."""
    return re.sub(r"^\W+", "", label)
