import json
import struct
import unicodedata
import zipfile
from random import Random

import pytest

import lonehand
from lonehand.parsing.problems import Unreadable
from lonehand.reader.adventure import archive, exported, zips
from lonehand.reader.adventure.exported import bound, unbound
from lonehand.reader.adventure.story import draft_adventure
from lonehand.reader.adventure.zips import sources_in
from tests.reader.ferry import DECK, EXPORTED, FERRY, MAIN, RIVER, WIN, ferry, zip_of
from tests.ui.shell import CROSSROADS, Shell

LISTED = b"PK\x01\x02"


def stories(data, name="gift.zip"):
    return [draft_adventure(source).checked() for source in sources_in(data, name)]


def refused(data):
    with pytest.raises(Unreadable) as caught:
        stories(data)
    return caught.value.problems[0]


def unflagged(files, encoding):
    """With names in this encoding, and no word of which it is."""
    stand_ins = {name: chr(65 + index) * len(name.encode(encoding)) for index, name in enumerate(files)}
    data = zip_of({stand_ins[name]: content for name, content in files.items()})
    for name, stand_in in stand_ins.items():
        data = data.replace(stand_in.encode(), name.encode(encoding))
    return data


def patched(data, offset, layout, value):
    """With one field changed in the first entry of its list of files."""
    data = bytearray(data)
    struct.pack_into(layout, data, data.index(LISTED) + offset, value)
    return bytes(data)


def site(change=lambda data: None):
    with zipfile.ZipFile(EXPORTED) as old:
        files = {name: old.read(name) for name in old.namelist()}
    name = next(name for name in files if name.endswith("adventure-1.txt"))
    data = json.loads(unbound(files[name]))
    change(data)
    return zip_of(files | {name: bound(data)})


MAC = {unicodedata.normalize("NFD", f"fähre/{name}"): content for name, content in FERRY.items()}
LITTER = {"__MACOSX/fähre/._adventure.yaml": b"\0\5\26\7", "fähre/._adventure.yaml": b"\0\5\26\7"}
MAKES = {
    "zip -r": (ferry({"": "", "scènes/": ""}), "ferry"),
    "no top folder": (ferry(top=""), "gift"),
    "tar": (ferry(top="./"), "gift"),
    "macOS": (unflagged(MAC | LITTER, "utf-8"), "fähre"),
    "Windows": (unflagged({f"fähre/{name}": text for name, text in FERRY.items()}, "cp437"), "fähre"),
    "PowerShell": (zip_of({f"ferry/{name}".replace("/", "\\"): FERRY[name] for name in FERRY}), "ferry"),
    "GitHub": (ferry({".github/ci.yml": "on: push"}, "ferry-main/", comment=b"5e" * 20), "ferry"),
    "deep in a repository": (ferry(top="tales-main/river/ferry/", comment=b"5e" * 20), "ferry"),
    "other capitals": (ferry({"adventure.yaml": MAIN.replace("pictures/r", "Pictures/R")}), "ferry"),
}


@pytest.mark.parametrize(("data", "id"), MAKES.values(), ids=MAKES)
def test_a_folder_reads_the_same_whatever_zipped_it(data, id):
    (source,) = sources_in(data, "gift.zip")
    story = draft_adventure(source).checked()
    assert (story.id, list(story.scenes)) == (id, ["bank", "deck", "shore", "death"])
    assert source.picture("pictures/rivière.svg") == RIVER.encode()


def test_one_file_is_found_among_others():
    files = {
        "mkdocs.yml": "a: b",
        "tales/a hero.yaml": "name: Wren",
        "tales/roads.yml": CROSSROADS,
        "roads.play.yaml": WIN,
        "read me": "",
    }
    assert [story.id for story in stories(zip_of(files, "gift/"))] == ["roads"]


def test_an_export_of_an_earlier_release_has_its_adventures_pictures_and_lines():
    first, second = sources_in(EXPORTED.read_bytes(), "old.zip")
    story = draft_adventure(first).checked()
    assert (story.id, draft_adventure(second).checked().title) == ("ferry", "The Toll Bridge")
    assert first.picture("pictures/rivière.svg") == RIVER.encode()
    assert story.steps[story.scenes["shore"]].place[:3] == ("old.zip/ferry/scènes/deck.yaml", 6, 3)


def test_a_problem_has_its_file_and_line():
    problem = refused(ferry({"scènes/deck.yaml": DECK.replace("go: shore", "go: shoer")}))
    assert problem.place[:3] == ("gift.zip/ferry/scènes/deck.yaml", 5, 25)


BAD = {
    "cut short": (ferry()[:-30], "cut short or damaged"),
    "no zip": (MAIN.encode(), "this is not a zip"),
    "empty": (zip_of({}), "no adventure"),
    "nested": (zip_of({"ferry.zip": ferry()}), "no adventure"),
    "password": (patched(ferry(), 8, "<H", 1), "password"),
    "bzip2": (ferry(method=zipfile.ZIP_BZIP2), "unusual method"),
    "upward": (ferry({"../../x.txt": ""}), "not a path within"),
    "upward, on Windows": (ferry({"..\\..\\x.txt": ""}), "not a path within"),
    "from the root": (ferry(top="/tmp/"), "not a path within"),
    "from a drive": (ferry(top="C:/"), "not a path within"),
    "twice": (ferry({"./adventure.yaml": MAIN}), "two files called"),
    "links": (ferry(mode=0o120777), "this is a link"),
    "larger than it says": (patched(ferry(), 24, "<I", 10), "cut short or damaged"),
    "a large file": (patched(ferry(), 24, "<I", 33 * 2**20), "larger than 32 MB"),
    "a bomb": (patched(ferry(), 24, "<I", 201 * 10**6), "unpacks to more than 200 MB"),
    "overlapping": (patched(ferry(), 20, "<I", 10**6), "cut short or damaged"),
    "many files": (LISTED * 50_001, "more than 50,000 files"),
    "many adventures": (zip_of({f"{n}/adventure.yaml": "" for n in range(101)}), "more than 100 adventures"),
    "a picture outside": (ferry({"adventure.yaml": MAIN.replace("pictures/", "../")}), "own folder"),
    "a large picture": (ferry({"pictures/rivière.svg": RIVER + " " * 2**21}), "larger than 2 MB"),
    "a deep export": (
        site(lambda data: data.update(a='\\"]', b=json.loads("[" * 300 + "]" * 300))),
        "nested",
    ),
    "a misshapen export": (site(lambda data: data.update(files=[["a.yaml", [7]]])), "damaged"),
}


@pytest.mark.parametrize(("data", "words"), BAD.values(), ids=BAD)
def test_a_bad_zip_is_refused_with_the_reason(data, words):
    assert words in refused(data).message


def test_what_an_export_compresses_twice_counts_as_unpacked(monkeypatch):
    data = site(lambda data: data.update(padding=" " * 200_000))
    monkeypatch.setattr(archive, "MOST_UNPACKED", 100_000)
    assert "unpacks to more" in refused(data).message
    monkeypatch.undo()
    for module in (exported, zips, lonehand.reader.adventure.source):
        monkeypatch.setattr(module, "MOST_BYTES", 100_000)
    assert len(unbound(bound({"padding": " " * 200_000}))) == 100_001
    assert refused(data).code == "too-large"


def test_an_export_brings_no_control_characters_and_no_shared_content():
    def change(data):
        data["files"][0][1][0]["title"][0] = "The \x1b[2JFerry\0"
        data["shared"] = {"items": None, "tags": None, "foes": None}

    assert stories(site(change))[0].title == "The [2JFerry"


def test_any_damage_to_a_zip_is_refused_or_harmless():
    random, whole = Random(1), ferry()
    for _ in range(300):
        data = bytearray(whole)
        data[random.randrange(len(data))] = random.randrange(256)
        try:
            assert stories(bytes(data))[0].title == "The Ferry"
        except Unreadable as error:
            assert str(error).startswith("gift.zip")


@pytest.mark.parametrize(
    "data", [ferry(), b"%PDF-1.4\n%\xe2\xe3\n\x01\x02", b"ferry.yaml" + b"\0" * 90, b"\0\0\0\x18ftypmp42"]
)
def test_a_binary_file_is_never_shown(tmp_path, data):
    (tmp_path / "gift").write_bytes(data)
    with pytest.raises(Unreadable) as caught:
        lonehand.load(tmp_path / "gift")
    (problem,) = caught.value.problems
    assert (problem.message, problem.place.source) == ("this is not a text file", "")


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "gift.zip").write_bytes(ferry())
    return Shell(tmp_path)


def test_a_zip_serves_wherever_an_adventure_is_named(shell):
    assert lonehand.load("gift.zip").story.title == "The Ferry"
    assert "The rope creaks." in shell.play("Board", story="gift.zip")
    assert "You are across." in shell.run(typed=["Continue", "Land"])
    shell.write("outer.play.yaml", WIN.replace("..", "gift.zip"))
    said = shell.run("test", "gift.zip", "outer.play.yaml")
    assert "passed gift.zip/ferry/tests/win.play.yaml" in said and "2 passed" in said
    assert (
        "shore" in shell.run("map", "gift.zip", "--out", "map.svg") + (shell.folder / "map.svg").read_text()
    )


def test_an_export_of_several_is_exported_again_and_each_has_a_path(shell):
    assert "2 adventures" in shell.run("export", EXPORTED, "--zip", "new.zip")
    assert "name `new.zip/ferry` or `new.zip/toll-bridge`" in shell.run("check", "new.zip", status=1)
    story = lonehand.load("new.zip/ferry").story
    assert story.steps[story.scenes["shore"]].place[:3] == ("new.zip/ferry/scènes/deck.yaml", 6, 3)


@pytest.mark.parametrize("line", ["adventure: ../../../crossroads.yaml", "adventure: {}", "hero: {}"])
def test_a_playthrough_in_a_zip_names_nothing_outside_it(shell, line):
    key = line.partition(":")[0]
    kept = [each for each in WIN.splitlines() if not each.startswith(key)]
    played = "\n".join([line.format(shell.story()), *kept])
    (shell.folder / "gift.zip").write_bytes(ferry({"tests/win.play.yaml": played}))
    assert "cannot name one outside it" in shell.run("test", "gift.zip", status=1)


def test_a_playthrough_in_a_zip_may_name_a_hero_there_and_a_bundled_adventure(shell):
    played = "adventure: low-water\nhero: ../heroes/wren.json\nsteps:\n  - expect: {hero: {name: Wren}}\n"
    wren = shell.run("hero", "show", "Mara", "--json").replace("Mara", "Wren")
    (shell.folder / "gift.zip").write_bytes(ferry({"tests/win.play.yaml": played, "heroes/wren.json": wren}))
    assert "1 passed" in shell.run("test", "gift.zip")
