import os
import struct
import zlib
from base64 import b64decode
from io import BytesIO
from random import Random

import pytest
from PIL import Image

import lonehand
from lonehand.reader.adventure.pictures import BadPicture
from lonehand.reader.adventure.story import read_adventure
from lonehand.workbench.export import Cover, site_files
from tests.reader.desk import book, refused, said
from tests.ui.shell import Shell


def drawn(kind, **options):
    data, random = BytesIO(), Random(1)
    first, second = (Image.frombytes("RGB", (9, 9), random.randbytes(243)) for _ in range(2))
    first.save(data, kind, append_images=[second] if options.get("save_all") else [], **options)
    return data.getvalue()


def chunk(body):
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))


SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 2"><script>alert(1)</script></svg>'
PNG, JPEG, WEBP = drawn("PNG"), drawn("JPEG"), drawn("WEBP")
# A PNG has 8 bytes of signature, then a header of 25 that begins with its size. Its last 12 close it.
VAST = PNG[:8] + chunk(b"IHDR" + struct.pack(">II", 50_000, 50_000) + PNG[24:29]) + PNG[33:]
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
        ("a.png", PNG[:20], "bad-value", "cut short"),
        ("a.png", PNG[:33] + PNG[-12:], "bad-value", "damaged"),
        ("a.png", PNG[:99] + bytes(9) + PNG[108:], "bad-value", "damaged"),
        ("a.png", VAST, "too-large", "too many pixels"),
        pytest.param("a.png", PNG.ljust(2 * MEGABYTE + 1), "too-large", "2 MB", id="large"),
    ],
)
def test_a_bad_file_is_refused_with_its_place_and_cure(desk, file, data, code, words):
    if data is not None:
        desk.write(data, file)
    problem = desk.problem(showing(file))
    assert (problem.code, problem.place[1:3]) == (code, (5, 21))
    assert words in said(problem) and problem.fix


@pytest.mark.parametrize(
    ("file", "data"),
    [
        ("a.png", PNG),
        ("moving.png", drawn("PNG", save_all=True)),
        ("a.jpg", JPEG),
        ("progressive.jpg", drawn("JPEG", progressive=True)),
        ("a.webp", WEBP),
        ("lossless.webp", drawn("WEBP", lossless=True)),
        ("moving.webp", drawn("WEBP", save_all=True)),
        ("a.svg", SVG),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_picture_is_refused_wherever_it_is_cut(tmp_path, file, data):
    (tmp_path / file).write_bytes(data)
    source = lonehand.Source({}, folder=tmp_path)
    assert source.picture(file) == data
    # The last four bytes of a PNG are the checksum of its empty closing chunk.
    for length in range(len(data) - 5, 0, -3):
        (tmp_path / file).write_bytes(data[:length])
        with pytest.raises(BadPicture, match="bad-value"):
            source.picture(file)


def test_check_and_export_refuse_a_cut_picture(desk, gate, tmp_path):
    desk.write(PNG[:20], "cover.png")
    for command in (["check"], ["export", "--zip", tmp_path / "site.zip"]):
        assert "cut short" in Shell(tmp_path).run(*command, gate, status=1)
    assert not (tmp_path / "site.zip").exists()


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
