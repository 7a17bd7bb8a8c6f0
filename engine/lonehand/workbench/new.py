"""A new adventure's folder: a short story, a playthrough of it, and what an editor needs to help."""

import json
import os
import re
import secrets
from importlib.resources import files
from pathlib import Path

import yaml

from lonehand.display.lines import opening, spoken, tidy
from lonehand.reader.adventure.source import MAIN_FILE, PLAYTHROUGH_SUFFIXES, SUFFIXES
from lonehand.workbench.schema import schemas

KINDS = ("story", "novel", "gamebook", "dungeon", "storylets")
"""Each is a folder of `starter`."""
UNWRITTEN = "To be written."
"""The text of whatever is made for an author. The studio warns of it on publishing."""
PLAYTHROUGH = "first.play.yaml"
PLAYTHROUGHS = [f"*{suffix}" for suffix in PLAYTHROUGH_SUFFIXES]
HEROES = [f"heroes/*{suffix}" for suffix in SUFFIXES]
GOVERNS = {
    "adventure": [MAIN_FILE],
    "playthrough": PLAYTHROUGHS,
    "hero": HEROES,
    "further-file": [
        *(f"*{suffix}" for suffix in SUFFIXES),
        *(f"!{pattern}" for pattern in (MAIN_FILE, *PLAYTHROUGHS, *HEROES)),
    ],
}
"""The files that each schema is for."""


def make_adventure(folder: Path, kind: str) -> None:
    """The folder must be new or empty. Raises `OSError`."""
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
        raise FileExistsError(0, "it is already there, and nothing is ever overwritten")
    for name, text in starter_files(_title(folder.resolve().name), kind).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("x", encoding="utf-8") as file:
            file.write(text)


def _title(name: str) -> str:
    """`the-mill` is `The mill`. A name with spaces or capitals is already as its author wants it."""
    return (opening(spoken(name)) if name.islower() and " " not in name else tidy(name)) or "Untitled"


def _unique_id(title: str) -> str:
    """Saves and sites know an adventure by it, so no two authors' may be the same."""
    words = re.findall("[a-z0-9]+", title.lower()[:30]) or ["story"]
    return "-".join([*words, secrets.token_hex(5)])


def starter_files(title: str, kind: str) -> dict[str, str]:
    """What is for the editor goes in hidden folders, which the reader passes by."""
    starter = files("lonehand.workbench") / "starter" / kind
    heading = yaml.safe_dump({"title": title}, allow_unicode=True, width=2**30)
    editor = {
        **{f".schemas/{name}.json": schema for name, schema in schemas().items()},
        ".vscode/extensions.json": {"recommendations": ["redhat.vscode-yaml"]},
        ".vscode/settings.json": {
            "yaml.schemas": {f"./.schemas/{name}.json": patterns for name, patterns in GOVERNS.items()},
            "[yaml]": {"editor.insertSpaces": True, "editor.tabSize": 2, "editor.wordWrap": "on"},
        },
    }
    story = (starter / MAIN_FILE).read_text("utf-8").replace("id: ID", f"id: {_unique_id(title)}")
    return {
        MAIN_FILE: story.replace("title: TITLE\n", heading),
        PLAYTHROUGH: (starter / PLAYTHROUGH).read_text("utf-8"),
        **{name: json.dumps(data, indent=2) + "\n" for name, data in editor.items()},
    }
