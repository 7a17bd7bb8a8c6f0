"""The command line, run in this process with its input from a pipe, and small stories to give it."""

import json
from pathlib import Path

from click.testing import CliRunner

from lonehand.cli.main import main

EXAMPLES = Path(__file__).parents[1] / "examples"
TOLL_BRIDGE = EXAMPLES / "toll-bridge.yaml"

CROSSROADS = """
title: The Crossroads
vars: {zero: 0}
items:
  coin: {name: lucky coin, keepsake: true}
scenes:
  start:
    title: The signpost
    text: Four roads meet.
    choices:
      - {say: Go home, gain: coin, deed: went_home, go: home}
      - say: Shout
        check: {attribute: force, tags: [intimidation, combat]}
        success: home
        failure: home
      - {say: Walk on, go: lane}
      - {say: Jump, damage: 99}
      - {say: Divide, set: {zero: 1 // zero}}
      - {say: Help the carter, text: He thanks you.}
      - say: Say the word
        ask: [{answer: quit, go: home}]
        otherwise: {text: That is not the word.}
  lane:
    title: The lane
    text: It is muddy.
    choices: [{say: Turn round, go: start}]
  home: {text: You are home., end: win}
"""


class Shell:
    def __init__(self, folder):
        self.folder, self.saves = folder, folder / "saves"

    def write(self, name, text):
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def story(self, text=CROSSROADS, name="crossroads"):
        return self.write(f"{name}.yaml", text)

    def run(self, *args, typed=(), status=0):
        """All that it prints, on either stream."""
        script = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed)
        env = {"LONEHAND_SAVES": str(self.saves)}
        result = CliRunner().invoke(main, list(map(str, args)), script, env, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    def play(self, *typed, story=None, hero="Mara", options=(), status=0):
        return self.run("play", story or self.story(), "--hero", hero, *options, typed=typed, status=status)

    def hero(self, name="Mara"):
        return json.loads(self.run("hero", "show", name, "--json"))
