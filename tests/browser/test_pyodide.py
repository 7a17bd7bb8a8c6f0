"""The engine under Pyodide, whose Python is 32-bit and has no libyaml. It needs Node, but no browser."""

import json
import subprocess
import zipfile
from contextlib import chdir
from importlib import import_module
from pathlib import Path

import pytest

from benchmarks.keeps import as_yaml, keep, road
from benchmarks.mistakes import MISTAKES, book
from lonehand.reader.adventure.story import adventure_data
from tests.browser import trial
from tests.browser.visitor import npm_package
from tests.test_docs import ROOT, entries, examples, save

HERE = Path(__file__).parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PLAYTHROUGHS = sorted(
    path.relative_to(ROOT / "scenarios").as_posix() for path in ROOT.glob("scenarios/**/*.play.yaml")
)
PLANTED = [name for name in MISTAKES if name.split("-")[0] in ("fen", "regent", "sim", "trader", "escape")]
PACKAGES = ("lonehand", "lonehand.content", "lonehand.scenarios", "transitions", "yaml")

PURSE = """
title: Purse
vars: {coins: 3}
scenes:
  a: {text: 'You have {coins} coins.', choices: [{say: Spend one, set: {coins: coins - 1}, go: z}]}
  z: {text: 'Now {coins}.', end: win}
"""
EXTREMES = """
title: Extremes
vars:
  most: 1000000000000
  least: -1000000000000
  floor: {start: 4294967296, min: 0}
  ceiling: {start: 0, max: 2147483648}
  narrow: {start: 999999999999, min: 999999999998, max: 1000000000000}
status: '{most} {least}'
foes:
  giant: {health: 100, force: 5, strength: 12}
scenes:
  top:
    set: {ceiling: most, narrow: least}
    text:
      - 'Sums: {most * most} {least // 7} {most % 4294967297} {ceiling} {narrow}.'
      - shuffle: [One, Two, Three]
    choices:
      - {say: Swap, set: {most: least, least: 0 - least, floor: floor * 2 % 999999999989}, go: top}
      - {say: Suffer, bruise: floor, strain: floor, heal: floor, rest: true}
      - {say: Try, check: {attribute: force, bonus: most, needs: 20}, success: top, failure: top}
      - {say: Fight, fight: {foes: [giant, giant]}, success: top, failure: top, beaten: top}
      - {say: Draw, random: [LOTS]}
      - {say: Overflow, set: {most: most * most}}
      - {say: Fall, if: most < 0, damage: least}
""".replace("LOTS", ", ".join(f"{{weight: 1000000, text: Lot {lot}.}}" for lot in range(4400)))
"""The weights add up to more than 2**32."""
SEEDS = (0, -1, 2**31, 2**64 + 1, 10**30)


def page_games(page, folder):
    """Each adventure as it stands after each example."""
    games = {}
    with chdir(folder):
        for index, (language, example) in enumerate(examples(page)):
            if language != "yaml":
                continue
            path = save(example)
            if entries(path.read_text("utf-8"), 0).keys().isdisjoint({"steps", "name"}):
                games[f"{page.name}, example {index + 1}"] = adventure_data(path), index
    return games


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    """Each one's data, as an export has it, a seed, and any points that its hero has."""
    folder, found = tmp_path_factory.mktemp("own"), {}
    for page in PAGES:
        found |= page_games(page, tmp_path_factory.mktemp("page"))
    found |= {path.name: (adventure_data(path), 1) for path in ROOT.glob("docs/*.yaml")}
    (folder / "purse.yaml").write_text(PURSE)
    (folder / "extremes.yaml").write_text(EXTREMES)
    extremes = adventure_data(folder / "extremes.yaml")
    found |= {f"extremes {seed}": (extremes, seed) for seed in SEEDS}
    purse = adventure_data(folder / "purse.yaml")
    return found | {"purse": (purse, 1), "a hero with very many points": (purse, 1, 10**11)}


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    """Those to be checked. The generated ones are deep, which tries WebAssembly's small stack."""
    folder = tmp_path_factory.mktemp("books")
    paths = [book(name, folder) for name in ("fen", "escape", *PLANTED)]
    for name, data in (("keep", keep(300)), ("road", road(1500))):
        paths.append(folder / f"{name}.yaml")
        paths[-1].write_text(as_yaml(data))
    return {path.stem: adventure_data(path) for path in paths}


@pytest.fixture(scope="module")
def results(games, books, tmp_path_factory):
    archive, written = (tmp_path_factory.mktemp("pyodide") / name for name in ("game.zip", "results.json"))
    with zipfile.ZipFile(archive, "w") as game:
        for package in PACKAGES:
            folder = Path(import_module(package).__file__).parent
            for path in (path for kind in ("py", "yaml", "svg") for path in folder.rglob(f"*.{kind}")):
                game.write(path, Path(*package.split("."), path.relative_to(folder)))
        game.write(import_module("six").__file__, "six.py")
        game.write(trial.__file__, "trial.py")
        game.writestr("games.json", json.dumps([games, books]))
    subprocess.run(["node", HERE / "in_pyodide.mjs", npm_package("pyodide"), archive, written], check=True)
    return json.loads(written.read_bytes())


def test_it_is_32_bit(results):
    assert results["maxsize"] == 2**31 - 1


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_a_bundled_playthrough_passes(results, name):
    assert set(results["playthroughs"][name]) == {None}


def test_every_example_and_extreme_shows_just_what_it_shows_on_this_computer(games, results):
    assert {"README.md", "writing.md", "format.md"} <= {name.partition(",")[0] for name in games}
    for name, game in games.items():
        shown = results["transcripts"][name]
        assert isinstance(shown, list), f"{name}\n{shown}"
        assert shown == trial.transcript(*game) != [], name


def test_check_finds_just_what_it_finds_on_this_computer(books, results):
    for name, data in books.items():
        proof = results["proofs"][name]
        assert proof == trial.checked(data), f"{name}\n{proof}"
        assert proof["complete"] and bool(proof["findings"]) == (name in PLANTED), name


def test_a_number_with_no_bounds(results):
    assert {"prose: You have 3 coins.", "prose: Now 2."} <= set(results["transcripts"]["purse"])


def test_the_extremes_are_reached_and_their_sums_are_right(results):
    shown = "\n".join(line for seed in SEEDS for line in results["transcripts"][f"extremes {seed}"])
    # 10**12 is 232 * 4,294,967,297 + 3,567,587,096.
    assert f"Sums: 1{'0' * 24} -142857142858 3567587096 2147483648 999999999998." in shown
    for answer in ("Swap", "Suffer", "Try", "Fight", "Draw", "Overflow", "Fall"):
        assert f"answer: {answer}" in shown
    assert "takes up the story" in shown
