"""Makes samples in the folder given, in the format of the Lonehand that runs it: see ../README.md."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from lonehand.ui.web.tab import open_tab
from tests.ui.web.pretend import Browser, Player

HERE, STORIES = Path(sys.argv[1]), Path("saves/format-2")
MINT, ROAD = STORIES / "the-mint.yaml", STORIES / "the-toll-road.yaml"


def lonehand(*arguments, typed=()):
    command = [Path(sys.executable).with_name("lonehand"), *arguments]
    subprocess.run(command, input="".join(f"{each}\n" for each in typed), text=True, check=True)


def saving(*arguments, typed=()):
    lonehand(*arguments, "--saves", HERE / "folder", typed=typed)


def play(hero, story, *typed):
    saving("play", story, "--hero", hero, "--plain", "--seed", "1", typed=typed)


def export(hero):
    saving("hero", "export", hero, HERE / f"{hero.lower()}.json")


for hero, last in (("Mara", []), ("Bram", ["Shift the mule", "Roll to strike"])):
    play(hero, MINT, "Take your wages")
    play(hero, ROAD, "Pay", "Pay", *last)
    export(hero)
saving("hero", "import", HERE / "mara.json", "--replace")
play("Oda", MINT, "Lean on the press", "Lay Oda to rest")
export("Oda")
for path in (HERE / "folder").iterdir():
    if path.name.endswith((".backup.json", ".lock")):
        path.unlink()
    else:
        # Sources are full paths, which would name the machine.
        path.write_text(path.read_text().replace(f"{Path.cwd()}/", ""))

with TemporaryDirectory() as site:
    lonehand("export", MINT, ROAD, "--out", site)
    [game] = Path(site).glob("game-*")
    browser = Browser({path.name: path.read_text() for path in game.glob("adventure-*")})
    player = Player(open_tab(browser, (game / "contents.json").read_text(), "1"))
    player.choose("Pick a hero", "Mara", "The Mint", "Take your wages")
    player.choose("Continue as Mara", "The Toll Road", "Pay", "Pay")
    (HERE / "browser.json").write_text(json.dumps(browser.items, indent=1) + "\n")
