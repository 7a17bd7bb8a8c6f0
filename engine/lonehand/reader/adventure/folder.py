"""From the disk to trees: all the files of an adventure."""

import os
from pathlib import Path

from lonehand.parsing.files import TOO_LARGE, read_text, stored_name
from lonehand.parsing.problems import Problem, Unreadable, refusal
from lonehand.parsing.source import MOST_BYTES
from lonehand.parsing.tree import Node
from lonehand.parsing.yaml_tree import Allowance, parse
from lonehand.reader.adventure.stray_files import stray_files
from lonehand.reader.format.adventure import FURTHER_FILE

MAIN_FILE = "adventure.yaml"
SUFFIXES = (".yaml", ".yml")
PLAYTHROUGH_SUFFIXES = (".play.yaml", ".play.yml")
MOST_FILES = 50_000
"""Of every kind, in an adventure's folder."""


def main_file_in(folder: Path) -> Path | None:
    """Its `adventure.yaml`, in any letter case, so that a folder reads the same on every disk."""
    try:
        names = [name for name in os.listdir(folder) if name.lower() == MAIN_FILE]  # noqa: PTH208
    except (OSError, ValueError):
        return folder / MAIN_FILE if os.path.lexists(folder / MAIN_FILE) else None
    # Of several, the one in small letters sorts last.
    return folder / max(names) if names else None


def is_main_file(path: Path) -> bool:
    """It stands for its whole folder."""
    return path.name.lower() == MAIN_FILE and main_file_in(path.parent) == path.with_name(stored_name(path))


def main_file(path: Path) -> Path:
    """The file that holds an adventure's title."""
    if not os.path.isdir(path):  # noqa: PTH112 - it never raises, and `read_text` gives the reason.
        return path.parent / stored_name(path)
    if (main := main_file_in(path)) is None:
        fix = f"name the adventure's own file, or call its main file `{MAIN_FILE}`"
        raise refusal("no-file", f"this folder has no `{MAIN_FILE}`", path, fix)
    _keep_inside(main, path)
    return main


def default_id(main: Path) -> str:
    return stored_name(Path(os.path.abspath(main)).parent) if is_main_file(main) else main.stem  # noqa: PTH100


def read_trees(main: Path) -> tuple[list[Node], list[Problem]]:
    """An adventure's trees, the main file's first, and the problems that did not stop them being made."""
    problems: list[Problem] = []
    paths = _files(main, problems)
    roots: list[Node] = []
    allowance, letters, whole = Allowance(), 0, not problems
    for path in paths:
        try:
            text = read_text(path)
        except Unreadable as error:
            problems, whole = problems + error.problems, False
            continue
        if (letters := letters + len(text.encode())) > MOST_BYTES:
            raise refusal("too-large", f"the adventure {TOO_LARGE}", main)
        root, found = parse(text, str(path), allowance)
        if path != main and _is_kept_hero(root, path.relative_to(main.parent)):
            continue
        if root is None:
            whole = False
        else:
            roots.append(root)
        problems += found
    if roots and roots[0].file == str(main) and (unwanted := stray_files(roots)):
        files = {problem.place.file for problem in unwanted}
        problems, whole = [each for each in problems if each.place.file not in files] + unwanted, False
    if not whole:
        # Every name that the missing file defines would be reported as unknown.
        raise Unreadable(problems)
    return roots, problems


def is_hero(root: Node) -> bool:
    return isinstance(root.value, dict) and "name" in root.value and not _adds_to_story(root)


def _is_kept_hero(root: Node | None, path: Path) -> bool:
    """Under `heroes/` it need not look like one, so that a hero half written does not break the story."""
    if path.parts[0].lower() == "heroes":
        return root is None or not _adds_to_story(root)
    return root is not None and is_hero(root)


def _adds_to_story(root: Node) -> bool:
    return isinstance(root.value, dict) and any(key in root.value for key in FURTHER_FILE.keys)


def adventure_files(path: Path) -> list[Path]:
    """The files that an adventure would now be read from, faults and all. Raises `Unreadable`."""
    return _files(main_file(path), [])


def _files(main: Path, problems: list[Problem]) -> list[Path]:
    if not is_main_file(main):
        return [main]
    folder = main.parent
    found, waiting, seen = [], [folder], 0
    while waiting:
        inside = waiting.pop()
        try:
            entries = [entry for entry in os.scandir(inside) if not entry.name.startswith(".")]
        except OSError as error:
            raise refusal("no-file", f"the folder cannot be opened: {error.strerror}", inside) from None
        if (seen := seen + len(entries)) > MOST_FILES:
            raise refusal(
                "too-large", f"the folder has more than {MOST_FILES:,} files, which is the limit", folder
            )
        for entry in entries:
            path, name = inside / entry.name, entry.name.lower()
            wanted = name.endswith(SUFFIXES) and not name.endswith(PLAYTHROUGH_SUFFIXES)
            try:
                if wanted or os.path.isdir(path):  # noqa: PTH112
                    _keep_inside(path, folder)
            except Unreadable as error:
                if path == main:
                    raise
                problems += error.problems
                continue
            if entry.is_dir(follow_symlinks=False):
                waiting.append(path)
            elif wanted and path != main:
                found.append(path)
    return [main, *sorted(found, key=lambda path: path.parts)]


def _keep_inside(path: Path, folder: Path) -> None:
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        fix = "put a copy in the folder instead"
        raise refusal("unsafe-file", "this is a link that leads out of the adventure's folder", path, fix)
