import shutil
from pathlib import Path
from textwrap import dedent

import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes files into a working folder that already holds the toll bridge and its heroes."""
    examples = Path(__file__).parents[1] / "examples"
    shutil.copytree(examples, tmp_path, ignore=shutil.ignore_patterns("barrow*"), dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write
