"""Timing whole programs against a baseline. The two take turns, so that both meet the same machine."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

LONEHAND = str(Path(sys.executable).with_name("lonehand"))

# An installed package has its byte-code, as the baselines' libraries do.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


class Usage(NamedTuple):
    seconds: float
    """Those of its worker processes too."""
    megabytes: float
    """The peak of its largest process."""
    said: str


def used(*command: str, may_fail: bool = False) -> Usage:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        said = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status and not may_fail:
        raise SystemExit(f"{command[0]} failed")
    unit = 1 if sys.platform == "darwin" else 1024
    return Usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6, said)


def bare_imports() -> Usage:
    """The baseline for the analysers."""
    return used(sys.executable, "-c", "import numpy, scipy.sparse.linalg")


def timed(*command: str) -> float:
    start = perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - start


def python(code: str) -> Callable[[], float]:
    return lambda: timed(sys.executable, "-c", code)


def compare(name: str, ours: Callable[[], float], bare: Callable[[], float], most: float, runs: int) -> None:
    """Prints the quickest of each, and their ratio beside its target."""
    mine, theirs = map(min, zip(*((ours(), bare()) for _ in range(runs)), strict=True))
    print(f"{name}: {mine:.3g} s / {theirs:.3g} s = {mine / theirs:.2f} (target: at most {most})", flush=True)
