"""Timing whole programs against a baseline. The two take turns, so that both meet the same machine."""

import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

LONEHAND = str(Path(sys.executable).with_name("lonehand"))

# An installed package has its byte-code, as the baselines' libraries do.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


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
