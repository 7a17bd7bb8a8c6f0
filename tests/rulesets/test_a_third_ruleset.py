"""One more record in the registry is all that a ruleset needs, to be played, saved and analysed."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = """
from lonehand.rulesets.registry import RULESETS
from tests.rulesets.pluck import PLUCK
RULESETS[PLUCK.name] = PLUCK
from lonehand.cli.main import main
main()
"""
BOOK = """
title: Stile
foes: {goat: {force: 1}, ram: {pluck: 3}}
scenes:
  stile:
    choices: [{say: Climb, check: finesse, success: field, failure: home}, {say: Tease, go: pen}]
  field: {fight: goat, success: over, failure: home}
  pen: {fight: {foes: ram, alone: true}, success: home, failure: home}
  over: {end: win}
  home: {end: loss}
"""


@pytest.fixture
def lonehand(tmp_path):
    (tmp_path / "stile.yaml").write_text(BOOK)
    (tmp_path / "pip.yaml").write_text("name: Pip\nrules: pluck\npluck: 4\n")

    def run(command, *typed):
        words = [str(tmp_path / word) if word.endswith(".yaml") else word for word in command.split()]
        done = subprocess.run(
            [sys.executable, "-c", PROGRAM, "--saves", str(tmp_path / "saves"), *words],
            input="\n".join(typed),
            capture_output=True,
            text=True,
            cwd=Path(__file__).parents[2],
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_it_plays_and_a_fight_is_saved_in_the_middle(lonehand):
    before = lonehand("play stile.yaml --hero pip.yaml --seed 1", "Tease", "Swing")
    assert "Climb (Pluck, 67%)" in before and "You dare, and throw" in before
    hit = "has 2 Health left" in before
    after = lonehand("play stile.yaml --hero Pip", "Break off")
    assert f"Ram: Health {2 if hit else 3} of 3" in after and f"Pip; Health {2 if hit else 1} of 2" in after
    assert "You have lost" in after


def test_it_is_analysed(lonehand):
    assert "No errors" in lonehand("check stile.yaml --hero pip.yaml")
    (odds,) = json.loads(lonehand("odds stile.yaml --hero pip.yaml --json"))["results"]
    # Force 1 is 4 on the common scale, so the goat has 2 Health: two hits must come before two misses.
    hit = 2 / 3
    assert odds["best"]["win"] == pytest.approx(hit * (hit**2 + 2 * hit**2 * (1 - hit)))


def test_the_other_rulesets_read_its_attribute(lonehand):
    # Pluck 3 is Strength 6, which is a 2d6 foe's Health.
    assert "Ram: Health 6 of 6" in lonehand("play stile.yaml --hero Bram --practice", "Tease")
