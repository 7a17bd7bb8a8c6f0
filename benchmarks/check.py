"""`lonehand check`, whole, in processor time, against a bare import of numpy and scipy's solvers."""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.keeps import as_yaml, keep, road
from benchmarks.mistakes import MISTAKES, OWN_HEROES, SOUND, book
from benchmarks.timing import LONEHAND, bare_imports, used
from lonehand.reader.content import bundled_adventures

BOOKS = Path(__file__).parent / "books" / "open"
BARROW = Path(__file__).parent.parent / "tests" / "examples" / "barrow"


def measure(path: Path | str, hero: str | None, baseline: float, most: int | None = None) -> None:
    command = LONEHAND, "check", str(path), "--json", *(["--hero", hero] if hero else [])
    seconds, megabytes, output = used(*command, may_fail=True)
    report = json.loads(output)
    codes = sorted({problem["code"] for problem in report["problems"]})
    unsettled = sorted({code for each in report["heroes"] for code in each["unsettled"]})
    print(
        f"{Path(path).stem}, {hero or 'all six'}: {seconds:.2f} s = {seconds / baseline:.1f} times"
        f"{f' (target: {most})' if most else ''}, {megabytes:.0f} MB, complete {report['complete']},"
        f" found {codes}, unsettled {unsettled}",
        flush=True,
    )


def main() -> None:
    baseline = median(bare_imports().seconds for _ in range(7))
    print(f"bare imports: {baseline:.2f} s")
    with TemporaryDirectory() as folder:

        def written(name: str, data: dict[str, object]) -> Path:
            (path := Path(folder, f"{name}.yaml")).write_text(as_yaml(data))
            return path

        for name in (*SOUND, *MISTAKES):
            hero = None if name.startswith(OWN_HEROES) else "Bram"
            measure(book(name, Path(folder)), hero, baseline, 25 if name.startswith("escape") else 10)
        measure(written("keep-100", keep(100)), "Bram", baseline, 8)
        measure(written("keep-1000", keep(1000)), "Bram", baseline, 20)
        measure(written("road-10000", road(10_000)), "Bram", baseline)
    measure(BOOKS / "keep-24.yaml", "Mara", baseline, 8)
    measure(BARROW, "Oda", baseline, 40)
    for name in ("keep-24-trap", "season-24", "season-24-trap"):
        measure(BOOKS / f"{name}.yaml", "Bram", baseline)
    for name in bundled_adventures():
        measure(name, None, baseline, 25)


if __name__ == "__main__":
    main()
