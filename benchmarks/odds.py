"""The exact search, against a bare import of numpy and scipy's solvers, in CPU time."""

import sys
from functools import partial
from pathlib import Path

from benchmarks.timing import bare_imports, used

BOOKS = Path(__file__).parent / "books"
SEARCH = """
import sys
from pathlib import Path
from lonehand.analysis.budget import Budget, Meter
from lonehand.analysis.exact import exact
from lonehand.play.engine import Engine
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import find_hero
found = exact(Engine(read_adventure(Path(sys.argv[1])), find_hero(sys.argv[2])), Meter(Budget()))
print("too large" if found.excess else f"exact, {found.states:,} states")
"""
TARGETS = (
    ("three-acts", "Bram", 12),
    ("three-acts", "Mara", 80),
    ("tomb", "Mara", 60),
    ("keep-24", "Bram", 15),
    ("keep-24", "Mara", 15),
)
RUNS = 2


def main() -> None:
    for book, hero, most in TARGETS:
        search = partial(used, sys.executable, "-c", SEARCH, str(BOOKS / f"{book}.yaml"), hero)
        ours, bare = map(min, zip(*((search(), bare_imports()) for _ in range(RUNS)), strict=True))
        print(
            f"{book}.yaml, {hero} ({ours.said.strip()}, {ours.megabytes:.0f} MB) / bare imports: "
            f"{ours.seconds:.3g} s / {bare.seconds:.3g} s = {ours.seconds / bare.seconds:.1f} "
            f"(target: at most {most})",
            flush=True,
        )


if __name__ == "__main__":
    main()
