"""Choices a second in the analyser's sampling and in inkjs, on one generated book. It needs Node.js and npm.

The sampler keeps only where each choice leads, while inkjs also produces the text.
"""

import subprocess
import tempfile
from pathlib import Path
from time import perf_counter

from benchmarks.generate import ink_book, yaml_book
from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.sampling import Sampler
from lonehand.play.engine import Engine
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import find_hero

SCENES, SECONDS = 300, 5
PLAYER = f"""
const story = new (require("inkjs/full").Compiler)(require("fs").readFileSync("book.ink", "utf8")).Compile();
const start = performance.now();
let choices = 0;
while (performance.now() - start < {SECONDS} * 1000) {{
  story.ResetState();
  for (story.ContinueMaximally(); story.currentChoices.length; story.ContinueMaximally(), choices++)
    story.ChooseChoiceIndex(Math.floor(Math.random() * story.currentChoices.length));
}}
console.log(choices / (performance.now() - start) * 1000);
"""


def ours(folder: Path) -> float:
    (folder / "book.yaml").write_text(yaml_book(SCENES))
    engine = Engine(read_adventure(folder / "book.yaml"), find_hero("Mara"))
    sampler, choices, start = Sampler(engine, Meter(Budget())), 0, perf_counter()
    while perf_counter() - start < SECONDS:
        moves = sampler.play(engine.opening(), blind=True).moves
        choices += sum(len(table.answers) > 1 for table, *_ in moves)
    return choices / (perf_counter() - start)


def inkjs(folder: Path) -> float:
    (folder / "book.ink").write_text(ink_book(SCENES))
    subprocess.run(["npm", "install", "--silent", "--prefix", folder, "inkjs@2"], check=True)
    return float(subprocess.check_output(["node", "-e", PLAYER], cwd=folder))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        mine, theirs = ours(Path(folder)), inkjs(Path(folder))
    print(f"Sampling / inkjs: {mine:,.0f} / {theirs:,.0f} = {mine / theirs:.1f} (target: at least 1)")


if __name__ == "__main__":
    main()
