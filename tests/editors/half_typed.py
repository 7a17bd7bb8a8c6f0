"""Every request, on half-typed files. `python -m tests.editors.half_typed` tries every prefix."""

import re
from contextlib import suppress
from pathlib import Path

from lonehand.editing import names
from lonehand.editing.completion import complete
from lonehand.editing.fixes import fixes
from lonehand.editing.hover import hover
from lonehand.editing.rename import Refused, rename
from tests.editing.desk import MAIN, NOWHERE, Desk

ROOT = Path(__file__).parents[2]


def examples():
    """Each is some files, and the name of the one that is being typed."""
    for folder in (ROOT / "tests/examples", *sorted((ROOT / "engine/lonehand/workbench/starter").iterdir())):
        for path in sorted(folder.rglob("*.yaml")):
            files = {
                each.name: each.read_text("utf-8") for each in (path, path.with_name(MAIN)) if each.exists()
            }
            yield files, path.name
    yield {MAIN: (ROOT / "docs/mill.yaml").read_text("utf-8")}, MAIN
    for page in sorted(ROOT.glob("docs/*.md")):
        for text in re.findall(r"(?ms)^```yaml\n(.*?)^```", page.read_text("utf-8")):
            name = "a.play.yaml" if "\nsteps:" in text else "hero.yaml" if text.startswith("name:") else MAIN
            yield {name: text}, name


def _position(text, at):
    return text.count("\n", 0, at), at - text.rfind("\n", 0, at) - 1


def ask_everything(files, name, start, end):
    """With the file's text from `start` to `end` not yet typed."""
    text = files[name]
    desk = Desk(files)
    workspace, file = desk.workspace, str(NOWHERE / name)
    workspace.work_of(file)
    workspace.texts[file] = text[:start] + text[end:]
    row, column = _position(text, start)
    cursor = workspace.document(file).place(row, column, row, column)
    for place in (*(each.place for each in desk.problems()), complete(workspace, cursor).typed):
        assert place[1:3] <= place[3:5], place
        assert place.line == 0 or place.source == workspace.document(place.file).lines[place.line - 1], place
    hover(workspace, cursor)
    # Chances are worked out for a story that is unfinished, so the last roll is asked about too.
    if rolls := list(re.finditer(r"\b(check|contest|fight|roll):", text[:start]))[-1:] * (
        text[start:][:1] == "\n"
    ):
        row, column = _position(text, rolls[0].start())
        hover(workspace, workspace.document(file).place(row, column, row, column))
    fixes(workspace, cursor)
    if found := names.name_at(workspace, cursor):
        names.references(workspace, found[0])
        with suppress(Refused):
            rename(workspace, cursor, "fresh")


if __name__ == "__main__":
    tried = 0
    for files, name in examples():
        for start in range(len(files[name]) + 1):
            ask_everything(files, name, start, len(files[name]))
            tried += 1
    print(f"{tried:,} prefixes")
