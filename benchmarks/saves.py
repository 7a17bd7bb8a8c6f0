"""Does a turn with its save cost more late in a long game than early, and does memory grow?

Run `python -m benchmarks.saves`. The target is at most 2 for turn 5,000 over turn 50, saving to a folder.
Two games of one seed, one near turn 50 and one near turn 5,000, take turns, so that both meet the same disk
and the same load. The figure in memory leaves out the disk, which costs both the same.
"""

import gc
import json
import tempfile
import time
import tracemalloc
from pathlib import Path
from random import Random
from statistics import median

from lonehand.career.career import Career
from lonehand.career.hall import Hall
from lonehand.display.lines import Line
from lonehand.reader.adventure.story import read_adventure
from lonehand.reader.content import ready_made_hero
from lonehand.saves.folder import Folder
from lonehand.saves.storage import Memory, Storage
from lonehand.story.story import Story
from lonehand.ui.words.play import told

EARLY, LATE, WINDOW = 50, 5000, 40
WORDS = ["salt", "road", "lamp", "tide", "rope", "gate", "rain", "bell", "mule", "stone"]


def book(folder: Path, size: int) -> Story:
    """Scenes of 60 words and three choices, one of them a check. It has no ending."""
    random = Random(size)

    def somewhere() -> str:
        return f"s{random.randrange(size)}"

    scenes = {
        f"s{number}": {
            "text": " ".join(random.choices(WORDS, k=60)),
            "choices": [
                {"say": "Go on", "set": {"miles": "miles + 1"}, "go": f"s{(number + 1) % size}"},
                {"say": "Turn off", "go": somewhere()},
                {
                    "say": "Climb",
                    "check": {"attribute": "force"},
                    "success": somewhere(),
                    "failure": somewhere(),
                },
            ],
        }
        for number in range(size)
    }
    path = folder / f"book-{size}.yaml"
    path.write_text(json.dumps({"title": "Book", "vars": {"miles": 0}, "scenes": scenes}, indent=1))
    return read_adventure(path)


class Game:
    def __init__(self, story: Story, storage: Storage) -> None:
        hero, hall = ready_made_hero("mara"), Hall(storage)
        assert hero
        self.storage, self.random = storage, Random(1)
        self.career: Career = hall.open(hall.enrol(hero).hero.name)
        self.career.set_out(story, self.scribe, seed=1)

    def scribe(self, events: list[object]) -> list[Line]:
        return told(self.career.run, events)

    def play(self, turns: int = 1) -> float:
        start = time.perf_counter()
        for _ in range(turns):
            self.career.answer(self.random.choice(self.career.run.moment.options), self.scribe)
        assert self.career.saved
        return time.perf_counter() - start

    @property
    def kilobytes(self) -> float:
        return self.storage.size(f"{self.career.record.key}.json") / 1000


def compare(story: Story, storages: list[Storage], where: str) -> None:
    late, times = Game(story, storages.pop()), []
    late.play(LATE - WINDOW * len(storages) // 2)
    for storage in storages:
        early = Game(story, storage)
        early.play(EARLY - WINDOW // 2)
        times += [(early.play(), late.play()) for _ in range(WINDOW)]
    first, last = (1000 * median(column) for column in zip(*times, strict=True))
    print(
        f"  {where}: {first:.2f} ms at turn {EARLY}, {last:.2f} ms at turn {LATE:,}, "
        f"ratio {last / first:.2f}; the save is {early.kilobytes:.0f} kB, then {late.kilobytes:.0f} kB"
    )


def memory(story: Story, folder: Path) -> None:
    """It grows while the hero is still meeting new scenes, and never with the number of turns."""
    tracemalloc.start()
    game, held, turn = Game(story, Folder(folder)), [], 0
    for until in (EARLY, 2500, LATE):
        game.play(until - turn)
        gc.collect()
        scenes, turn = len(game.career.run.noted("visited")), until
        held.append(f"{tracemalloc.get_traced_memory()[0] / 1e6:.1f} MB at turn {turn:,} ({scenes:,} scenes)")
    tracemalloc.stop()
    print("  memory beyond the story:", ", ".join(held))


def main() -> None:
    for size in (30, 300, 10_000):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            story = book(folder, size)
            print(f"{size:,} scenes")
            compare(story, [Folder(folder / str(number)) for number in range(6)], "in a folder")
            compare(story, [Memory() for _ in range(6)], "in memory")
            memory(story, folder / "memory")


if __name__ == "__main__":
    main()
