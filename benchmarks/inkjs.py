"""Choices a second in real play, text included, and in inkjs, on one generated book. It needs npm.

Each side plays whole games at random. Ours makes every line and menu entry that a front end would be given.
"""

import subprocess
import tempfile
from pathlib import Path
from random import Random
from time import process_time

from benchmarks.generate import ink_book, yaml_book
from lonehand.play.dice import Dice
from lonehand.play.moments import Ending
from lonehand.play.run import Run
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import find_hero
from lonehand.ui.words.play import offer, told

SCENES, SECONDS, RUNS = 300, 2, 3
PLAYER = f"""
const story = new (require("inkjs/full").Compiler)(require("fs").readFileSync("book.ink", "utf8")).Compile();
const start = process.cpuUsage();
const spent = () => Object.values(process.cpuUsage(start)).reduce((user, system) => user + system) / 1e6;
let choices = 0;
while (spent() < {SECONDS}) {{
  story.ResetState();
  for (story.ContinueMaximally(); story.currentChoices.length; story.ContinueMaximally(), choices++)
    story.ChooseChoiceIndex(Math.floor(Math.random() * story.currentChoices.length));
}}
console.log(choices / spent());
"""


def ours(folder: Path) -> float:
    run, random = Run(read_adventure(folder / "book.yaml"), find_hero("Mara"), Dice(0)), Random(0)
    choices, start = 0, process_time()
    while process_time() - start < SECONDS:
        told(run, run.begin())
        while not isinstance(run.moment, Ending):
            told(run, run.answer(random.choice(offer(run).entries).value))
            choices += 1
    return choices / (process_time() - start)


def inkjs(folder: Path) -> float:
    return float(subprocess.check_output(["node", "-e", PLAYER], cwd=folder))


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "book.yaml").write_text(yaml_book(SCENES))
        (folder / "book.ink").write_text(ink_book(SCENES))
        subprocess.run(["npm", "install", "--silent", "--prefix", folder, "inkjs@2"], check=True)
        mine, theirs = map(max, zip(*((ours(folder), inkjs(folder)) for _ in range(RUNS)), strict=True))
    print(f"Real play / inkjs: {mine:,.0f} / {theirs:,.0f} = {mine / theirs:.2f} (target: at least 1)")


if __name__ == "__main__":
    main()
