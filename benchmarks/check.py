"""`lonehand check`, whole, in processor time, against a bare import of numpy and scipy's solvers."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.keeps import as_yaml, keep, road
from benchmarks.timing import LONEHAND, bare_imports, used
from lonehand.reader.content import bundled_adventures

BOOKS = Path(__file__).parent / "books" / "open"
BARROW = Path(__file__).parent.parent / "tests" / "examples" / "barrow"


def measure(book: Path | str, hero: str | None, baseline: float, target: str = "") -> float:
    command = LONEHAND, "check", str(book), "--json", *(["--hero", hero] if hero else [])
    seconds, megabytes, output = used(*command, may_fail=True)
    report = json.loads(output)
    codes = sorted({problem["code"] for problem in report["problems"]})
    print(
        f"{Path(book).stem}, {hero or 'all six'}: {seconds:.2f} s = {seconds / baseline:.1f} times {target},"
        f" {megabytes:.0f} MB, complete {report['complete']}, {codes}",
        flush=True,
    )
    return seconds


def main() -> None:
    baseline = min(bare_imports().seconds for _ in range(3))
    print(f"bare imports: {baseline:.2f} s")
    with TemporaryDirectory() as folder:

        def written(name: str, book: dict[str, object]) -> Path:
            (path := Path(folder, f"{name}.yaml")).write_text(as_yaml(book))
            return path

        small = measure(written("keep-100", keep(100)), "Bram", baseline, "(target: 8)")
        measure(BOOKS / "keep-24.yaml", "Mara", baseline, "(target: 8)")
        measure(BARROW, "Oda", baseline, "(target: 40)")
        large = measure(written("keep-1000", keep(1000)), "Bram", baseline, "(target: under 1,000 MB)")
        print(f"from 100 rooms to 1,000: {large / small:.1f} times (target: 30)")
        measure(written("road-10000", road(10_000)), "Bram", baseline, "(target: complete)")
    for name in ("keep-24-trap", "season-24", "season-24-trap"):
        measure(BOOKS / f"{name}.yaml", "Bram", baseline)
    for name in bundled_adventures():
        measure(name, None, baseline)


if __name__ == "__main__":
    main()
