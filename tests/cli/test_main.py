import pytest

from lonehand.cli.hero import command as hero
from lonehand.cli.main import COMMANDS
from tests.ui.shell import Shell

CALLS = [(), *((name,) for name in COMMANDS), *(("hero", name) for name in hero.commands)]


@pytest.mark.parametrize("words", CALLS, ids=" ".join)
def test_every_command_has_help_with_no_summary_cut_short(tmp_path, words):
    output = Shell(tmp_path).run(*words, "--help")
    assert " ".join(["Usage: main", *words]) in output
    assert Shell(tmp_path).run("help", *words) == output
    assert "..." not in output.partition("Commands:")[2]
    assert not (tmp_path / "saves").exists()


def test_a_tilde_that_names_no_user_is_part_of_the_folders_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Shell(tmp_path).play(options=["--saves", "~nosuchuser/x"])
    assert (tmp_path / "~nosuchuser/x/hall.json").is_file()
