"""`lonehand odds` beside the Storm model checker, on one model, in CPU time and peak memory.

Install `stormpy` from PyPI in an environment of its own, and give that one's Python as the argument.
"""

import json
import sys
from pathlib import Path

from benchmarks.timing import LONEHAND, used

SEASON = Path(__file__).parent / "books/season-18"
STORM = """
import sys, stormpy
program = stormpy.parse_prism_program(sys.argv[1])
goals = stormpy.parse_properties("Pmax=? [F turn=9 & court>=5 & guild>=5 & street>=5]", program)
model = stormpy.build_model(program, goals)
print(stormpy.model_checking(model, goals[0]).get_value(model.initial_states[0]))
"""
RUNS = 3


def main() -> None:
    python = sys.argv[1] if sys.argv[1:] else sys.executable
    # Storm has nothing like first play, so that gets one game.
    odds = LONEHAND, "odds", f"{SEASON}.yaml", "--hero", "Bram", "--json", "--games", "1"
    runs = [(used(*odds), used(python, "-c", STORM, f"{SEASON}.nm")) for _ in range(RUNS)]
    ours, theirs = map(min, zip(*runs, strict=True))
    (result,) = json.loads(ours.said)["results"]
    best, known = result["best"]["win"], float(theirs.said)
    if not result["exact"] or abs(best - known) > 1e-9:
        raise SystemExit(f"best play wins {best}, but Storm has {known}")
    print(f"best play wins {best:.9f} in both, over {result['states']:,} states of ours")
    for name, mine, storm in zip(("CPU seconds", "megabytes"), ours[:2], theirs[:2], strict=True):
        print(f"{name} / Storm's: {mine:.3g} / {storm:.3g} = {mine / storm:.2f} (target: at most 1)")


if __name__ == "__main__":
    main()
