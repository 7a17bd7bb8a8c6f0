"""`lonehand odds --quick`, whole, against a bare import of numpy and scipy's solvers, in CPU time."""

from functools import partial
from pathlib import Path

from benchmarks.timing import LONEHAND, bare_imports, compare, used

KEEP = Path(__file__).parent / "books/keep-24.yaml"


def seconds(hero: str) -> float:
    return used(LONEHAND, "odds", str(KEEP), "--quick", "--hero", hero, "--seconds", "600").seconds


def main() -> None:
    for hero in ("Bram", "Mara", "Fitch"):
        name = f"10,000 first plays of keep-24.yaml, {hero} / bare imports"
        compare(name, partial(seconds, hero), lambda: bare_imports().seconds, 40, runs=1)


if __name__ == "__main__":
    main()
