"""From command to first menu, in a real pseudo-terminal, with a new save folder each time."""

import tempfile
from pathlib import Path
from time import perf_counter

import pexpect
import psutil

from benchmarks.generate import yaml_book
from benchmarks.timing import LONEHAND, compare, python
from lonehand.play.dice import Dice
from lonehand.play.run import Run
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import bundled_adventures, find_hero
from lonehand.ui.words.play import offer

megabytes: list[float] = []


def first_menu(adventure: str, label: str) -> float:
    with tempfile.TemporaryDirectory() as saves:
        start = perf_counter()
        arguments = ["play", adventure, "--hero", "Mara", "--saves", saves]
        # A window so tall that no page waits for Space.
        game = pexpect.spawn(LONEHAND, arguments, encoding="utf-8", dimensions=(60, 80))
        game.expect(label.replace(" ", ".{1,20}"))
        seconds = perf_counter() - start
        status = Path(f"/proc/{game.pid}/status")
        if status.exists():
            megabytes.append(int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1000)
        else:
            megabytes.append(psutil.Process(game.pid).memory_info().rss / 10**6)
        game.close(force=True)
    return seconds


def main() -> None:
    name, path = next(iter(bundled_adventures().items()))
    run = Run(read_adventure(path), find_hero("Mara"), Dice(0))
    run.begin()
    label = " ".join(word for word in offer(run).entries[-1].label.split()[:3] if word.isalpha())
    imports = python("import prompt_toolkit, yaml, transitions")
    compare(f"{name} / bare imports", lambda: first_menu(name, label), imports, 2, runs=15)
    with tempfile.TemporaryDirectory() as folder:
        for count in (300, 10_000):
            book = Path(folder, f"book{count}.yaml")
            book.write_text(yaml_book(count))
            loader = python(f"import yaml; yaml.load(open({str(book)!r}, 'rb'), yaml.CSafeLoader)")
            title, bare, most = ("bare imports", imports, 2) if count == 300 else ("CSafeLoader", loader, 1.5)
            compare(
                f"{count:,} scenes / {title}", lambda b=book: first_menu(str(b), "way 3"), bare, most, runs=5
            )
    print(f"Most memory: {max(megabytes):.0f} MB (target: under 400)")


if __name__ == "__main__":
    main()
