"""An adventure's files, wherever they come from, and their trees."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path, PurePath
from typing import NamedTuple

from lonehand.parsing.files import TOO_LARGE, Content, size_of, tree_from
from lonehand.parsing.problems import Problem, Unreadable, quote, refusal
from lonehand.parsing.shapes import Named
from lonehand.parsing.source import MOST_BYTES
from lonehand.parsing.tree import BROKEN, Node
from lonehand.parsing.yaml_tree import Allowance, lost_file
from lonehand.reader.adventure.pictures import BadPicture, checked_picture, picture_bytes, small_enough
from lonehand.reader.adventure.stray_files import stray_files
from lonehand.reader.format.adventure import ADVENTURE, FURTHER_FILE

MAIN_FILE = "adventure.yaml"
SUFFIXES = (".yaml", ".yml")
PLAYTHROUGH_SUFFIXES = (".play.yaml", ".play.yml")
MOST_FILES = 50_000
"""Of every kind, in an adventure's folder or in a zip."""
MOST_UNPACKED = 200 * 10**6
"""Of all a zip's files, and of what is compressed again within those that are read."""


class Source(NamedTuple):
    files: Mapping[str, Content | Node]
    """By the path that problems give. Those that are no part of it are passed over. An export has trees."""
    main: str = MAIN_FILE
    id: str = ""
    """For an adventure that has no `id`. Default: the name of its file or its folder."""
    folder: Path | None = None
    """Where on the disk the pictures are that are not among `files`."""
    pictures: Callable[[str], bytes | None] = lambda file: None
    """Or what gives them, by their paths from the adventure's folder."""
    dated: str = ""
    """When its files last changed, if a zip says. A later date sorts later."""

    @property
    def default_id(self) -> str:
        main = PurePath(self.main)
        return self.id or (main.parent.name if main.name.lower() == MAIN_FILE else main.stem)

    def picture(self, file: str) -> bytes:
        """By its path from the adventure's folder. Raises `BadPicture`."""
        return checked_picture(self.picture_as_stored(file), file)

    def picture_as_stored(self, file: str) -> bytes:
        """Only its size is checked, which needs no Pillow. Raises `BadPicture`."""
        path = PurePath(self.main).parent / file
        found = self.files.get(str(path), self.files.get(path.as_posix(), self.pictures(file)))
        if isinstance(found, str | bytes):
            return small_enough(found.encode(errors="replace") if isinstance(found, str) else found, file)
        if self.folder is None:
            fix = "give its path from the adventure's folder"
            raise BadPicture("no-file", f"{quote(file, 200)} is not among the adventure's files", fix)
        return picture_bytes(self.folder, file)

    def further_files(self) -> dict[str, tuple[str, ...]]:
        """Those that are read after the main file, in order, each with its path from the folder."""
        main, found = PurePath(self.main), {}
        for file, content in self.files.items() if main.name.lower() == MAIN_FILE else ():
            if file != self.main and PurePath(file).is_relative_to(main.parent):
                parts = PurePath(file).relative_to(main.parent).parts
                hidden = any(part.startswith(".") for part in parts)
                if isinstance(content, Unreadable) or (is_part(file) and not hidden):
                    found[file] = parts
        return dict(sorted(found.items(), key=lambda each: each[1]))


def is_part(file: str) -> bool:
    """By its name, it is read with the folder that it is in."""
    return file.lower().endswith(SUFFIXES) and not file.lower().endswith(PLAYTHROUGH_SUFFIXES)


def is_zip(file: str) -> bool:
    return file.lower().endswith(".zip")


def path_within(written: str) -> str:
    """With forward slashes. Empty if it starts elsewhere or leads out."""
    parts = written.replace("\\", "/").split("/")
    outside = not parts[0] or parts[0][1:] == ":" or ".." in parts
    return "" if outside else "/".join(part for part in parts if part not in ("", "."))


def check_size(size: int, main: str) -> None:
    if size > MOST_BYTES:
        raise refusal("too-large", f"the adventure {TOO_LARGE}", main)


def read_trees(source: Source, problems: list[Problem]) -> list[Node]:
    """The main file's is the first. It adds to `problems`, and raises `Unreadable` at a limit."""
    main, further = source.main, source.further_files()
    files = {main: refusal("no-file", "there is no such file", main), **source.files}
    wanted = {file: files[file] for file in (main, *further)}
    check_size(sum(size_of(each) for each in wanted.values() if not isinstance(each, Node)), main)
    allowance, roots, faults = Allowance(), {}, {}
    for file, content in wanted.items():
        root, found = (content, []) if isinstance(content, Node) else tree_from(content, file, allowance)
        if file == main or isinstance(content, Unreadable) or not is_kept_hero(root, further[file][0]):
            roots[file], faults[file] = root, found
    for problem in stray_files(list(roots.values())):
        file = problem.place.file
        roots[file], faults[file] = lost_file("\n".join(roots[file].document.lines), file), [problem]
    problems += [problem for found in faults.values() for problem in found]
    return list(roots.values())


def lost_text(roots: list[Node]) -> str | None:
    """What may declare names, and is kept from being read by a fault. None if a file could not be opened."""
    if any(is_lost(root) and not _keys(root)[BROKEN].value for root in roots):
        return None
    return "\n".join(line for root in roots for line in _lost_lines(root, root is roots[0]))


def is_lost(root: Node) -> bool:
    """Nothing in its file could be used."""
    return _keys(root).keys() == {BROKEN}


def _lost_lines(root: Node, is_main: bool) -> Iterator[str]:
    if not isinstance(root.value, dict):
        yield from root.document.lines
    known = (ADVENTURE if is_main else FURTHER_FILE).keys
    for key, node in _keys(root).items():
        if key == BROKEN:
            yield str(node.value)
        elif key not in known or (isinstance(known[key].kind, Named) and not isinstance(node.value, dict)):
            place = node.entry_place
            yield from node.document.lines[place.line - 1 : place.end_line]


def is_hero(root: Node) -> bool:
    return "name" in _keys(root) and not _adds_to_story(root)


def is_kept_hero(root: Node, folder: str) -> bool:
    """Under `heroes/` it need not look like one, so that a hero half written does not break the story."""
    return not _adds_to_story(root) if folder.lower() == "heroes" else is_hero(root)


def _adds_to_story(root: Node) -> bool:
    return any(key in _keys(root) for key in FURTHER_FILE.keys)


def _keys(root: Node) -> dict[str, Node]:
    return root.value if isinstance(root.value, dict) else {}
