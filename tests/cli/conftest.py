import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from lonehand.cli.main import main


@pytest.fixture
def author(tmp_path, monkeypatch):
    """Runs a command in a folder that holds the toll bridge. None may touch the save folder."""
    examples = Path(__file__).parents[1] / "examples"
    shutil.copytree(examples, tmp_path / "desk", ignore=shutil.ignore_patterns("barrow*"))
    monkeypatch.chdir(tmp_path / "desk")
    monkeypatch.setenv("LONEHAND_SAVES", str(tmp_path / "saves"))
    yield lambda *words, typed="": CliRunner().invoke(main, words, input=typed, catch_exceptions=False)
    assert not (tmp_path / "saves").exists()
