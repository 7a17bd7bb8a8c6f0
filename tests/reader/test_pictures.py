import os
from base64 import b64decode

import pytest

import lonehand
from lonehand.reader.adventure.story import read_adventure
from lonehand.workbench.export import Cover, site_files
from tests.reader.desk import book, refused, said
from tests.ui.shell import Shell

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><script>alert(1)</script></svg>'
PNG, JPEG, WEBP = b"\x89PNG\r\n\x1a\n....", b"\xff\xd8\xff\xe0....", b"RIFF\n\0\0\0WEBPVP8 "
MEGABYTE = 2**20
GATE = """
title: The Gate
picture: {file: cover.png, alt: A wall.}
scenes:
  gate:
    title: Outside
    picture: {file: art/gate.svg, alt: A *shut* gate.}
    text: You wait.
    choices: [{say: Knock, text: Nothing.}, {say: Leave, go: away}]
  away: {end: loss}
"""


def showing(file):
    return book(f"picture: {{file: '{file}', alt: A gate.}}\ngo: b")


@pytest.fixture
def gate(desk):
    desk.write(PNG, "cover.png")
    desk.write(SVG, "art/gate.svg")
    return desk.write(GATE)


@pytest.mark.parametrize(
    ("written", "file", "data"),
    [
        ("a.png", "a.png", PNG),
        ("./art/A.JPG", "art/A.JPG", JPEG),
        ("art\\a.webp", "art/a.webp", WEBP),
        ("a.svg", "a.svg", b'\xef\xbb\xbf<?xml version="1.0"?>\n<!-- drawn -->' + SVG),
    ],
)
def test_each_kind_is_read(desk, written, file, data):
    desk.write(data, file)
    assert desk.story(showing(written)).steps[0].picture[:2] == (file, "A gate.")


@pytest.mark.parametrize(
    ("file", "data", "code", "words"),
    [
        ("a.png", None, "no-file", "cannot be opened"),
        ("../a.png", None, "unsafe-file", "put a copy in the folder"),
        ("art\\..\\..\\a.png", None, "unsafe-file", "own folder"),
        ("/a.png", None, "unsafe-file", "own folder"),
        ("C:\\a.png", None, "unsafe-file", "own folder"),
        ("a.gif", b"GIF89a", "bad-value", "save it as PNG"),
        ("a.png", JPEG, "bad-value", "end its name with `.jpeg`"),
        ("a.svg", PNG, "bad-value", "really a PNG"),
        ("a.png", SVG, "bad-value", "not a PNG"),
        ("a.jpg", b"", "bad-value", "not a JPEG"),
        ("a.svg", SVG[:-3], "bad-value", "line 1"),
        ("a.svg", b"<svg/>", "bad-value", "xmlns"),
        ("a.svg", b'<?xml version="1.0" encoding="none"?><svg/>', "bad-value", "not an SVG"),
        pytest.param("a.png", PNG.ljust(2 * MEGABYTE + 1), "too-large", "2 MB", id="large"),
    ],
)
def test_a_bad_file_is_refused_with_its_place_and_cure(desk, file, data, code, words):
    if data is not None:
        desk.write(data, file)
    problem = desk.problem(showing(file))
    assert (problem.code, problem.place[1:]) == (code, (5, 21))
    assert words in said(problem) and problem.fix


@pytest.mark.parametrize(
    ("scene", "code"),
    [
        ("picture: a.png\ngo: b", "bad-value"),
        ("picture: {file: a.png}\ngo: b", "missing-key"),
        ("picture: {file: a.png, alt: ''}\ngo: b", "bad-value"),
        ("choices: [{say: Go, go: b, picture: {file: a.png, alt: A.}}]", "misplaced-key"),
    ],
)
def test_a_picture_needs_its_words_and_a_scene(desk, scene, code):
    desk.write(PNG, "a.png")
    problem = desk.problem(book(scene))
    assert problem.code == code and problem.fix


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no links and pipes here")
def test_only_ordinary_files_within_the_folder_are_read(desk):
    outside, inside = desk.write(PNG, "outside/a.png"), desk.write(PNG, "book/art/a.png")
    folder = inside.parents[1]
    (folder / "in.png").symlink_to(inside)
    (folder / "out.png").symlink_to(outside)
    (folder / "linked").symlink_to(outside.parent)
    os.mkfifo(folder / "pipe.png")
    assert read_adventure(desk.write(showing("in.png"), "book/tale.yaml")).steps[0].picture
    for file in ("out.png", "linked/a.png", "pipe.png"):
        (problem,) = refused(read_adventure, desk.write(showing(file), "book/tale.yaml"))
        assert problem.code == "unsafe-file"


def test_the_limit_for_all_counts_each_file_once(desk):
    def gallery(numbers):
        scenes = (
            f"  s{i}: {{picture: {{file: {n}.png, alt: A.}}, end: win}}\n" for i, n in enumerate(numbers)
        )
        return "title: T\nscenes:\n" + "".join(scenes)

    for number in range(12):
        desk.write(PNG.ljust(2 * MEGABYTE), f"{number}.png")
    assert desk.story(gallery([*range(10), 0]))
    problem = desk.problem(gallery(range(12)))
    assert (problem.code, problem.scene) == ("too-large", "s10") and "20 MB" in problem.message


def test_where_there_is_only_text_alt_stands_for_it(gate, tmp_path):
    shell, shown = Shell(tmp_path), "Outside\n\nPicture: A *shut* gate.\n\nYou wait."
    assert f"The Gate\n\nPicture: A wall.\n\n{shown}" in shell.play(*["Knock"] * 10, story=gate)
    assert shell.play(story=gate).count("Picture: A *shut* gate.") == 1
    assert "Picture: A \\*shut\\* gate." in shell.run("hero", "journal", "Mara")
    assert lonehand.start(gate, "Mara").text == "A wall.\nOutside\nA *shut* gate.\nYou wait."


def test_a_site_holds_each_picture_only_as_text(gate):
    files = site_files([gate], Cover("T", "", ""))
    found = [data.decode().split(",") for name, data in files.items() if "/picture-" in name]
    assert {kind: b64decode(data) for kind, data in found} == {
        "data:image/png;base64": PNG,
        "data:image/svg+xml;base64": SVG,
    }
    assert not [name for name, data in files.items() if name.endswith(".svg") or SVG in data]
