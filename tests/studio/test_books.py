from base64 import b64decode, b64encode

import pytest

from lonehand.reader.adventure.archive import zipped
from lonehand.reader.adventure.story import read_adventure
from lonehand.workbench.export import cover_of, site_files
from lonehand.workbench.new import KINDS
from tests.studio.bench import CELLAR, Bench, Refusal

SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'


def unzipped(bench, files):
    return bench.desk("unzipped", b64encode(zipped(files)).decode(), "shared.zip")


def opened(book, folder):
    bench = Bench(folder / book["name"])
    for file, data in book["files"].items():
        bench.write(b64decode(data).decode(), file)
    return bench


@pytest.mark.parametrize("kind", [*KINDS, "blank"])
def test_each_kind_plays_and_has_nothing_for_other_editors(bench, kind, tmp_path):
    book = bench.desk("new", "Yes: No", kind)
    assert sorted(book["files"]) == ["adventure.yaml", *["first.play.yaml"] * (kind in KINDS)]
    assert all(b"schema" not in b64decode(data) for data in book["files"].values())
    assert opened(book, tmp_path).edit()["title"] == "Yes: No"


def test_a_zip_gives_its_adventures_folder_and_nothing_else(bench):
    names = ["adventure.yaml", "a.play.yaml", "art/a.svg", "notes.md", "run.sh", ".git/x.yaml"]
    [book] = unzipped(bench, {f"top/cellar/{name}": b"x" for name in names} | {"top/README.md": b""})
    assert (book["name"], set(book["files"])) == ("cellar", set(names[:4]))
    with pytest.raises(Refusal, match="not a path within the zip"):
        unzipped(bench, {"../adventure.yaml": b""})


def test_adventures_of_one_file_are_opened_apart(bench, tmp_path):
    books = unzipped(bench, {"a.yaml": CELLAR.encode(), "b.yaml": CELLAR.encode(), "a.svg": b""})
    assert [sorted(book["files"]) for book in books] == [["a.svg", "a.yaml"], ["a.svg", "b.yaml"]]
    assert bench.desk("take_up", str(opened(books[1], tmp_path).book), True, "cellar")["scene"] == "cellar"


def test_a_published_zip_gives_its_story_back(bench, tmp_path, monkeypatch):
    monkeypatch.setattr("lonehand.workbench.export._engine", bytes)
    more = (
        "vars: {word: 'true', flag: true}\nscenes:\n  '010': {picture: {file: a.svg, alt: A.}, end: loss}\n"
    )
    bench.write(more + "  lone:\n    text: |\n      'One': a\n      two\n    end: loss", "more/b.yaml").write(
        SVG, "a.svg"
    )
    [book] = unzipped(bench, site_files([bench.book], cover_of([bench.book])))
    assert set(book["files"]) == {"adventure.yaml", "more/b.yaml", "a.svg"}
    old, new = read_adventure(bench.book), read_adventure(opened(book, tmp_path).book)
    assert (new.id, new.variables, new.scenes) == (old.id, old.variables, old.scenes)
    assert new.steps[new.scenes["lone"]].effects == old.steps[old.scenes["lone"]].effects
