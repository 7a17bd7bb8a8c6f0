"""`lonehand odds` and `lonehand check`, whole, against a bare import of numpy and scipy's solvers."""

import json
import subprocess
from functools import partial
from pathlib import Path

from benchmarks.timing import LONEHAND, compare, python, timed
from lonehand.reader.content import bundled_adventures

BOOKS = Path(__file__).parent / "books"


def main() -> None:
    heroes = ["--hero", "Bram", "--hero", "Mara"]
    for book in sorted(BOOKS.glob("*.yaml")):
        for result in json.loads(subprocess.check_output([LONEHAND, "odds", book, "--json", *heroes]))[
            "results"
        ]:
            print(f"{book.name}, {result['hero']}: exact {result['exact']}, {result['states']} states")
    imports = python("import numpy, scipy.sparse.linalg")
    for hero, most in (("Bram", 12), ("Mara", 80)):
        ours = partial(timed, LONEHAND, "odds", str(BOOKS / "three-acts.yaml"), "--hero", hero)
        compare(f"odds on three-acts.yaml, {hero} / bare imports", ours, imports, most, runs=3)
    for name in bundled_adventures():
        print(f"check on {name}, for all six heroes: {timed(LONEHAND, 'check', name):.1f} s", flush=True)


if __name__ == "__main__":
    main()
