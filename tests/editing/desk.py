"""Files in an editor, with `‸` for the cursor."""

from pathlib import Path
from textwrap import dedent

from lonehand.editing.problems import open_works, problems_of
from lonehand.editing.workspace import Workspace
from lonehand.story.place import Place

NOWHERE = Path("/no such folder/book").absolute()
MAIN = "adventure.yaml"

TALE = """\
title: The Ferry
id: ferry
tags: [boating]
vars:
  coins: {start: 1, min: 0, max: 9}
  lit: false
define:
  rich: coins > 5
  twice(n): 2 * n
snippets:
  sky: The sky is {"red" if lit else "black"}.
routines:
  tick:
    - set: {coins: coins - 1}
    - {if: has(horn), go: north-gate}
items:
  horn: {name: brass horn}
foes:
  eel: {name: Eel}
scenes:
  north-gate: {deed: crossed, end: win}
  bank:
"""


def scene(body):
    """The tale, with this as its last scene."""
    return TALE + "".join(f"    {line}\n" for line in dedent(body).strip("\n").split("\n"))


class Desk:
    def __init__(self, files, folder=NOWHERE):
        self.folder, self.workspace = folder, Workspace([folder])
        for name, text in ({MAIN: files} if isinstance(files, str) else files).items():
            file = str(folder / name)
            self.workspace.texts[file] = text.replace("‸", "")
            if "‸" in text:
                before = text.partition("‸")[0].split("\n")
                row, column = len(before) - 1, len(before[-1])
                self.cursor = self.workspace.document(file).place(row, column, row, column)

    def problems(self, workspace=None):
        workspace = workspace or self.workspace
        return [each for work in open_works(workspace) for each in problems_of(workspace, work)]

    def after(self, edits):
        """The text of each file."""
        texts = self.workspace.edited(edits).texts
        return {Path(file).relative_to(self.folder).as_posix(): text for file, text in texts.items()}


def written(place: Place):
    return place.source[place.column - 1 : place.end_column - 1]
