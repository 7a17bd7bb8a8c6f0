"""One file, from the disk or from memory, to its text and its tree."""

import codecs
import os
import re
import stat
import sys
from pathlib import Path

from lonehand.parsing.problems import Problem, Unreadable, refusal
from lonehand.parsing.source import MOST_BYTES, Document, composed, decode
from lonehand.parsing.tree import Node
from lonehand.parsing.yaml_tree import Allowance, lost_file, parse

TOO_LARGE = f"is larger than {MOST_BYTES // 2**20} MB, which is the limit"

_UTF16 = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)

Content = str | bytes | Unreadable
"""What a file holds, or why it could not be opened."""

KEEPS_TREES = sys.platform == "emscripten"
"""A browser has no libyaml and parses slowly, so the studio parses only the files that change."""
_last: dict[str, tuple[str, Node, tuple[Problem, ...]]] = {}
"""By file, its last text and what that gave."""


def stored_name(path: Path) -> str:
    """Its name as its folder lists it. A disk that ignores case also opens it by other spellings."""
    try:
        names = os.listdir(path.parent) if os.path.lexists(path) else []  # noqa: PTH208 - only names are needed.
    except OSError:
        names = []
    if path.name in names:
        return path.name
    folded = composed(path.name).casefold()
    return next((name for name in names if composed(name).casefold() == folded), path.name)


def as_stored(path: Path) -> Path:
    """The full path, spelled as on the disk. Links are not followed: a link's name is an adventure's id."""
    path = Path(os.path.abspath(path))  # noqa: PTH100
    return Path(path.anchor, *(stored_name(part) for part in [*reversed(path.parents), path]))


def content_of(path: Path) -> bytes | Unreadable:
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            what = "a folder" if stat.S_ISDIR(facts.st_mode) else "a pipe, a device or the like"
            return refusal("unsafe-file", f"this is {what}, not an ordinary file", path)
        if facts.st_size > MOST_BYTES:
            return refusal("too-large", f"the file {TOO_LARGE}", path)
        return path.read_bytes()
    except OSError as error:
        return refusal("no-file", f"the file cannot be opened: {error.strerror}", path)


def size_of(content: Content) -> int:
    """In bytes."""
    if isinstance(content, Unreadable):
        return 0
    return len(content.encode(errors="replace") if isinstance(content, str) else content)


def text_of(content: Content, file: str) -> str:
    """Raises `Unreadable`."""
    if isinstance(content, Unreadable):
        raise content
    if size_of(content) > MOST_BYTES:
        raise refusal("too-large", f"the file {TOO_LARGE}", file)
    try:
        text = content if isinstance(content, str) else decode(content)
    except UnicodeDecodeError as error:
        if re.search(rb"[\x00-\x08]", error.object) and not error.object.startswith(_UTF16):
            raise _binary(file) from None
        before = Document(file, decode(error.object[: error.start], "replace")).lines
        row, column = len(before) - 1, len(before[-1])
        place = Document(file, decode(error.object, "replace")).place(row, column, row, column + 1)
        fix = "save it again as plain text, and pick UTF-8 as the encoding"
        raise Unreadable([Problem("encoding", "the file is not UTF-8 or UTF-16", place, fix=fix)]) from None
    if "\0\0" in text:
        raise _binary(file)
    return text


def _binary(file: str) -> Unreadable:
    """It has no line, since that would put the file's bytes on the screen."""
    fix = "give a YAML file. An adventure may also be a folder, or a zip whose name ends with `.zip`"
    return refusal("encoding", "this is not a text file", file, fix)


def tree_from(content: Content, file: str, allowance: Allowance | None = None) -> tuple[Node, list[Problem]]:
    """The tree of as much of a file as can be parsed, and its problems. Raises `Unreadable` at a limit."""
    try:
        text = text_of(content, file)
    except Unreadable as error:
        return lost_file(
            decode(content, "replace") if isinstance(content, bytes) else "", file
        ), error.problems
    allowance = allowance or Allowance()
    if file in _last and _last[file][0] == text:
        allowance.charge(text, file)
        return _last[file][1], list(_last[file][2])
    before = allowance.copied, allowance.reread
    root, problems = parse(text, file, allowance)
    if KEEPS_TREES and before == (allowance.copied, allowance.reread):
        _last[file] = text, root, tuple(problems)
    return root, problems
