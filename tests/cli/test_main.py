import os
import subprocess
import sys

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


@pytest.mark.parametrize("start", ["", "\ufeff"], ids=["bare", "with a byte-order mark"])
def test_pipes_are_utf_8_whatever_the_code_page(tmp_path, start):
    (tmp_path / "gate.yaml").write_text(
        "title: 月の門\nscenes:\n  a: {choices: [{say: Войти, go: b}, {say: Уйти, go: a}]}\n"
        "  b: {text: ようこそ, end: win}",
        encoding="utf-8",
    )

    def piped(*words):
        env = os.environ | {"PYTHONIOENCODING": "cp1252", "LONEHAND_SAVES": str(tmp_path / "saves")}
        words, typed = [sys.executable, "-m", "lonehand", *words], f"{start}Войти\r\n".encode()
        return subprocess.run(words, input=typed, capture_output=True, env=env, cwd=tmp_path)

    assert "ようこそ" in piped("play", "gate.yaml", "--hero", "Bram", "--practice").stdout.decode()
    assert "дверь" in piped("play", "дверь").stderr.decode()
