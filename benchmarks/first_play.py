"""`lonehand odds --quick`, whole, against a bare import of numpy and scipy's solvers, in CPU time."""

import resource
import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks.timing import LONEHAND, compare

KEEP = Path(__file__).parent / "books/keep-24.yaml"


def cpu(*command: str) -> float:
    """That of its worker processes too."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    imports = partial(cpu, sys.executable, "-c", "import numpy, scipy.sparse.linalg")
    for hero in ("Bram", "Mara", "Fitch"):
        ours = partial(cpu, LONEHAND, "odds", str(KEEP), "--quick", "--hero", hero, "--seconds", "600")
        compare(f"10,000 first plays of keep-24.yaml, {hero} / bare imports", ours, imports, 40, runs=1)


if __name__ == "__main__":
    main()
