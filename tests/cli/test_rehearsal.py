from pathlib import Path

import pexpect
import pytest

from tests.ui.console import spawn

PLAY = ("play", "toll-bridge.yaml", "--hero", "mara")


@pytest.mark.parametrize("seed", ["1", "2", "3"])
@pytest.mark.parametrize("typed", ["", "look\n", "go down\nundo\nlook\ninvoke\nbreak\n" + "\n" * 30])
def test_a_recorded_game_passes(author, seed, typed):
    assert author(*PLAY, "--seed", seed, "--record", "r.play.yaml", typed=typed).exit_code == 0
    assert author("test", "r.play.yaml").exit_code == 0
    assert "Go down" not in Path("r.play.yaml").read_text()


def test_setting_out_again_after_a_death_starts_the_recording_afresh(author):
    choices = "[{say: Jump, damage: 99}, {say: Walk, go: b}]"
    Path("a.yaml").write_text(f"title: A\nscenes: {{a: {{choices: {choices}}}, b: {{end: win}}}}")
    author("play", "a.yaml", "--hero", "bram", "--record", "r.play.yaml", typed="jump\nset out\nwalk\n")
    assert Path("r.play.yaml").read_text().endswith("{scene: a}\n  - choose: Walk\n  - expect: {ending: b}\n")


def test_from_and_set(author):
    assert "Coins: 4" in author(*PLAY, "--set", "coins=4").output
    output = author(*PLAY, "--from", "ford").output
    assert "chest deep" in output and "onion" not in output


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--from", "frod"), "did you mean `ford`?"),
        (("--set", "coin=1"), "did you mean `coins`?"),
        (("--set", "coins"), "VAR=VALUE"),
        (("--set", "coins=many"), "whole number"),
        (("--set", "coins=-1"), "cannot go below 0"),
        (("--set", "knows_secret=3"), "`true` or `false`"),
        (("--record", "toll-bridge.play.yaml"), "already there"),
        (("--record", "nowhere/r.play.yaml"), "not a folder"),
        (("--record", "r.play.yaml", "--watch"), "cannot go with"),
    ],
)
def test_a_wrong_call_is_refused_before_the_game(author, options, message):
    done = author(*PLAY, *options)
    assert done.exit_code == 2 and message in done.stderr and not done.stdout


@pytest.mark.parametrize("front", [["--plain"], []])
def test_watch_takes_up_a_save_in_a_real_terminal(author, monkeypatch, front):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")
    path = Path("toll-bridge.yaml")
    text = path.read_text()
    path.write_text(text.replace("go: dawn", "go: dwn"))
    with spawn(*PLAY, "--watch", "--from", "ford", *front, encoding="utf-8", timeout=30) as child:
        child.expect("did you mean")
        path.write_text(text.replace("chest", "ankle"))
        child.expect("ankle")
        child.expect("Wade")
        child.sendeof()
        child.expect(pexpect.EOF)
    assert child.exitstatus == 0
