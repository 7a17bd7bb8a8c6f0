"""A file's text, and keeping control characters out of what is made from it."""

import json
import re
import unicodedata
from functools import lru_cache
from pathlib import Path

MOST_BYTES = 32 * 2**20
"""Of one file, and of all the files of one adventure."""

CONTROLS = "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
OVERRIDES = "[\u202a-\u202e\u2066-\u2069\ufeff]"
"""These reorder or hide what a terminal shows. Pasted text carries them unseen, so they are just dropped."""


def decode(data: bytes, errors: str = "strict") -> str:
    """The text, with one kind of line end and one spelling of each accented letter."""
    text = data.decode(json.detect_encoding(data), errors).replace("\r\n", "\n").replace("\r", "\n")
    # YAML would end a line at these, where no editor does.
    for mark in "\x85\u2028\u2029":
        text = text.replace(mark, " ")
    return composed(text)


def composed(text: str) -> str:
    """In Unicode's form NFC, piece by piece, since the time grows with the square of a run of accents."""
    if text.isascii():
        return text
    pieces = re.findall(r"(?s).{1,500}[^\0-~]{0,1000}", text)
    return "".join([unicodedata.normalize("NFC", piece) for piece in pieces])


def harmless(text: str, mark: str = "") -> str:
    """The text with `mark` for each control character. Line ends stay, and a tab becomes a space."""
    if text.isprintable():
        return text
    return re.sub(OVERRIDES, mark, re.sub(CONTROLS, mark, re.sub("[\t\u2028\u2029]", " ", text)))


def lines_of(file: str) -> list[str]:
    """A file's lines, to show in a problem. There are none if it cannot be read."""
    path = Path(file)
    try:
        facts = path.stat()
        if not path.is_file() or facts.st_size > MOST_BYTES:
            return []
        return _lines(path.absolute(), facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size)
    except (OSError, ValueError):
        return []


@lru_cache(maxsize=4)
def _lines(path: Path, *version: int) -> list[str]:
    return decode(path.read_bytes(), "replace").split("\n")
