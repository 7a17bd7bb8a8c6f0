"""The commands and heroes of the manual, against the program."""

import re
from pathlib import Path

from lonehand.cli import play
from lonehand.cli.main import COMMANDS
from lonehand.reader.content import ready_made_heroes

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "playing.md").read_text(encoding="utf-8")
MANUAL = "".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))


def test_every_command_and_option_of_play_is_in_the_manual():
    assert set(re.findall(r"(?m)(?:`|\$ |^)lonehand (\w+)", MANUAL)) == set(COMMANDS)
    options = {name for each in play.command.params for name in each.opts if name.startswith("--")}
    assert options <= set(re.findall(r"--\w+", MANUAL))


def test_every_ready_made_hero_has_a_true_row():
    for hero in ready_made_heroes():
        (row,) = re.findall(rf"(?m)^\| {hero.name} \| {hero.rules} \|.*", PAGE)
        assert row.endswith(f"| {hero.max_health} | {', '.join(each.name for each in hero.talents)} |")
        shown = {name.lower(): int(value) for name, value in re.findall(r"(\w+) (\d+)", row)}
        assert shown == {name: value for name, value in hero.attributes.items() if value not in (3, 8)}
