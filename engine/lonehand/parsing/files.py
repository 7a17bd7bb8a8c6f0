"""One file, from the disk or from bytes, to its text and its tree."""

import os
import stat
from pathlib import Path

from lonehand.parsing.problems import Problem, Unreadable, refusal
from lonehand.parsing.source import MOST_BYTES, composed, decode
from lonehand.parsing.tree import Node
from lonehand.parsing.yaml_tree import Allowance, parse
from lonehand.story.place import Place

TOO_LARGE = f"is larger than {MOST_BYTES // 2**20} MB, which is the limit"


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


def read_text(path: Path) -> str:
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            what = "a folder" if stat.S_ISDIR(facts.st_mode) else "a pipe, a device or the like"
            raise refusal("unsafe-file", f"this is {what}, not an ordinary file", path)
        if facts.st_size > MOST_BYTES:
            raise refusal("too-large", f"the file {TOO_LARGE}", path)
        return text_of(path.read_bytes(), str(path))
    except OSError as error:
        raise refusal("no-file", f"the file cannot be opened: {error.strerror}", path) from None


def text_of(data: bytes, file: str) -> str:
    if len(data) > MOST_BYTES:
        raise refusal("too-large", f"the file {TOO_LARGE}", file)
    try:
        return decode(data)
    except UnicodeDecodeError as error:
        before = decode(error.object[: error.start], "replace")
        place = Place(file, before.count("\n") + 1, len(before) - before.rfind("\n"))
        fix = "save it again as plain text, and pick UTF-8 as the encoding"
        raise Unreadable([Problem("encoding", "the file is not UTF-8 or UTF-16", place, fix=fix)]) from None


def read_tree(path: Path) -> tuple[Node, list[Problem]]:
    return tree_from(read_text(path), str(path))


def tree_from(text: str, file: str) -> tuple[Node, list[Problem]]:
    """One file's tree, and the problems that did not stop it from being made."""
    root, problems = parse(text, file, Allowance())
    if root is None:
        raise Unreadable(problems)
    return root, problems
