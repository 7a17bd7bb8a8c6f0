"""The disk as the source of an adventure."""

import os
from pathlib import Path

from lonehand.parsing.files import Content, content_of, size_of, stored_name
from lonehand.parsing.problems import Unreadable, refusal
from lonehand.reader.adventure.source import MAIN_FILE, MOST_FILES, Source, check_size, is_part
from lonehand.reader.adventure.zip_paths import zip_of, zipped_source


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
    if zip_of(path):
        return Path(zipped_source(path).main)
    if not os.path.isdir(path):  # noqa: PTH112 - it never raises, and `content_of` gives the reason.
        return path.parent / stored_name(path)
    if (main := main_file_in(path)) is None:
        fix = f"name the adventure's own file, or call its main file `{MAIN_FILE}`"
        raise refusal("no-file", f"this folder has no `{MAIN_FILE}`", path, fix)
    if refused := _outside(main, path):
        raise refused
    return main


def default_id(main: Path) -> str:
    return stored_name(Path(os.path.abspath(main)).parent) if is_main_file(main) else main.stem  # noqa: PTH100


def on_disk(path: Path) -> Source:
    """From a file, a folder, its main file or a zip. Raises `Unreadable` at a limit, or with no main file."""
    if zip_of(path):
        return zipped_source(path)
    main = main_file(path)
    files: dict[str, Content] = {}
    size = 0
    for file, refused in _files(main).items():
        files[str(file)] = content = refused or content_of(file)
        check_size(size := size + size_of(content), str(main))
    return Source(files, str(main), default_id(main), main.parent)


def adventure_files(path: Path) -> list[Path]:
    """The files that an adventure would now be read from, faults and all. Raises `Unreadable`."""
    if home := zip_of(path):
        return [home]
    return [file for file, refused in _files(main_file(path)).items() if not refused]


def _files(main: Path) -> dict[Path, Unreadable | None]:
    """Each with the reason why it must not be opened, if there is one."""
    if not is_main_file(main):
        return {main: None}
    folder = main.parent
    found: dict[Path, Unreadable | None] = {}
    waiting, seen = [folder], 0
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
            path, wanted = inside / entry.name, is_part(entry.name)
            refused = _outside(path, folder) if wanted or os.path.isdir(path) else None  # noqa: PTH112
            if entry.is_dir(follow_symlinks=False) and not refused:
                waiting.append(path)
            elif wanted or refused:
                found[path] = refused
    return {main: found.get(main)} | {
        path: found[path] for path in sorted(found, key=lambda path: path.parts)
    }


def _outside(path: Path, folder: Path) -> Unreadable | None:
    if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        return None
    fix = "put a copy in the folder instead"
    return refusal("unsafe-file", "this is a link that leads out of the adventure's folder", path, fix)
