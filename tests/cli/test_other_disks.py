"""Paths as Windows and macOS have them: dragged into a terminal, and on a disk that ignores case."""

import os
from pathlib import Path

import pytest

import lonehand
from lonehand.reader.adventure.folder import adventure_files
from lonehand.saves.folder import Folder
from lonehand.ui.console.disk import Disk, typed_path
from lonehand.ui.console.installed import InstalledOnDisk
from tests.ui.shell import Shell

MILL = "title: Mill\nscenes:\n  yard: {choices: [{say: Go in, go: loft}, {say: Wait, go: yard}]}\n"
LOFT = (
    "  loft: {text: Sacks., choices: [{say: Leave, go: home}, {say: Stay, go: loft}]}\n  home: {end: win}\n"
)


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def also_spelled(monkeypatch):
    """Lets a file be opened by another spelling, which no listing of its folder has."""
    hidden, listdir, scandir = set(), os.listdir, os.scandir

    def spell(path, other):
        if not Path(other).exists():
            (Path(other).symlink_to if Path(path).is_dir() else Path(other).hardlink_to)(
                Path(path).absolute()
            )
            hidden.add(Path(other).name)

    class Listing(list):
        def __enter__(self):
            return iter(self)

        def __exit__(self, *_):
            pass

    monkeypatch.setattr(os, "listdir", lambda path: [name for name in listdir(path) if name not in hidden])
    monkeypatch.setattr(os, "scandir", lambda path: Listing(e for e in scandir(path) if e.name not in hidden))
    return spell


def mill_folder():
    Path("Mill").mkdir()
    Path("Mill/Adventure.yaml").write_text(MILL)
    Path("Mill/loft.yaml").write_text(f"scenes:\n{LOFT}")


def test_a_hero_resumes_a_file_by_any_spelling(tmp_path, also_spelled):
    Path("Mill.yaml").write_text(MILL + LOFT)
    also_spelled("Mill.yaml", "mill.yaml")
    shell = Shell(tmp_path)
    shell.run("play", "Mill.yaml", "--hero", "Bram", typed=["Go in"])
    assert "Bram takes up the story" in shell.run("play", "mill.yaml", "--hero", "Bram")


@pytest.mark.parametrize("typed", ["Mill", "mill", "mill/adventure.yaml", "Mill/Adventure.yaml"])
def test_a_folder_is_one_adventure_by_any_spelling_and_each_file_is_read_once(tmp_path, also_spelled, typed):
    mill_folder()
    also_spelled("Mill", "mill")
    also_spelled("Mill/Adventure.yaml", "Mill/adventure.yaml")
    story = lonehand.load(typed).story
    assert (story.id, Disk(InstalledOnDisk(Folder(tmp_path))).locate(typed)) == (
        "Mill",
        str(tmp_path / "Mill"),
    )
    assert [path.name for path in adventure_files(Path(typed))] == ["Adventure.yaml", "loft.yaml"]


def test_such_a_folder_reads_the_same_where_case_counts(tmp_path, monkeypatch):
    mill_folder()
    assert {"yard", "loft"} <= lonehand.load("Mill").story.scenes.keys()
    monkeypatch.chdir("Mill")
    assert "loft" in Shell(tmp_path).run("map", "--format", "dot")


def test_where_case_counts_two_files_stay_two():
    Path("Mill.yaml").write_text(MILL + LOFT)
    if Path("mill.yaml").exists():
        pytest.skip("this disk ignores case")
    Path("mill.yaml").write_text(MILL + LOFT)
    assert [lonehand.load(name).story.id for name in ("Mill.yaml", "mill.yaml")] == ["Mill", "mill"]


@pytest.mark.parametrize(
    ("escapes", "typed", "meant"),
    [
        (True, r"/Users/ann/My\ Tales/Ann\'s\ mill\ \(2\).yaml ", "/Users/ann/My Tales/Ann's mill (2).yaml"),
        (True, r"'/home/ann/Ann'\''s mill.yaml' ", "/home/ann/Ann's mill.yaml"),
        (True, "'/home/ann/my mill.yaml' ", "/home/ann/my mill.yaml"),
        (True, "Ann's and Bo's.json", "Ann's and Bo's.json"),
        (True, "mill\\", "mill\\"),
        (False, r"C:\Users\ann\mill.yaml", r"C:\Users\ann\mill.yaml"),
        (False, r'"\\nas\My Tales\ (old)\mill.yaml"', r"\\nas\My Tales\ (old)\mill.yaml"),
    ],
)
def test_a_dragged_path(monkeypatch, escapes, typed, meant):
    monkeypatch.setattr("lonehand.ui.console.disk.BACKSLASH_ESCAPES", escapes)
    assert typed_path(typed) == Path(meant)


@pytest.mark.skipif(os.name == "nt", reason="no name has a backslash here")
def test_a_file_whose_name_really_has_a_backslash_is_found():
    Path(r"a\ b.yaml").touch()
    assert typed_path(r"a\ b.yaml").name == r"a\ b.yaml"
