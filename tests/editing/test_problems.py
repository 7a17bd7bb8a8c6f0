from pathlib import Path

import pytest

from lonehand.editing.proving import prove_source
from lonehand.reader.adventure.source import Source
from tests.editing.desk import MAIN, Desk, scene, written


def found(desk):
    return [(Path(each.place.file).name, each.code, written(each.place)) for each in desk.problems()]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("compose.yaml", "services:\n  web: {image: [\n"),
        ("site.play.yaml", "- hosts: all\n  tasks: []\n"),
        ("configuration.yaml", "homeassistant: {}\nscenes: !include scenes.yaml\n"),
        ("film.yaml", "title: A film\nscenes:\n  - shot: wide\n"),
        (".gitlab-ci.yml", "name: Build\nrules:\n  - if: $CI\n"),
        (MAIN, "openapi: 3.0.0\ninfo: {}\npaths: {}\n"),
        ("empty.yaml", ""),
    ],
)
def test_other_peoples_yaml_is_left_alone(name, text):
    assert found(Desk({name: text})) == []


def test_so_is_a_hidden_file_in_an_adventures_folder():
    assert found(Desk({MAIN: scene("go: bank"), ".github/workflows/test.yml": "on: [push\n"})) == []


def test_a_file_of_its_own_stays_ours_while_it_is_open():
    desk = Desk({"moat.yaml": "title: Moat\nscenes:\n  a: {go: b}\n"})
    assert found(desk) == [("moat.yaml", "unknown-scene", "b")]
    (file,) = desk.workspace.texts
    desk.workspace.texts[file] = "titel: Moat\nscenes:\n  a: {end: win}\n"
    assert found(desk) == [("moat.yaml", "unknown-key", "titel")]


def test_open_text_wins_over_the_disk_and_closed_files_are_read_too(tmp_path):
    (tmp_path / "heroes").mkdir()
    (tmp_path / MAIN).write_text(scene("go: hut"), "utf-16")
    (tmp_path / "hut.yaml").write_text("scenes:\n  hut: {end: win}\n")
    (tmp_path / "heroes/hob.yaml").write_text("name: Hob\nrules: 3d6\n")
    desk = Desk(
        {"hut.yaml": "scenes:\n  shed: {end: win}\n", "new.yaml": "scenes: {a: {go: shed}}"}, tmp_path
    )
    assert found(desk) == [(MAIN, "unknown-scene", "hut"), ("hob.yaml", "bad-value", "3d6")]


def test_all_that_a_playthrough_names_is_looked_up():
    play = """\
adventure: .
hero: [Mara, Nobody]
from: bnak
set: {cions: 1, horn: 1}
steps:
  - expect: {scene: bank, has: {hron: 1}, holds: rich and lti}
  - adventure: lo-water
  - expect: {scene: anywhere}
"""
    desk = Desk({MAIN: scene("go: bank"), "a.play.yaml": play})
    assert [each[2] for each in found(desk)] == ["Nobody", "bnak", "cions", "hron", "lti", "lo-water"]


def test_the_proof_gives_each_finding_at_its_step_with_the_way_there():
    text = "title: Pit\nscenes:\n  top:\n    choices: [{say: Jump, go: pit}, {say: Home, go: out}]\n"
    text += "  pit:\n    choices:\n      - {say: Climb, once: true}\n  out: {end: win}\n"
    told = []
    verdict = prove_source(Source({MAIN: text}), told.append)
    ((code, _, place, _, fix),) = told
    assert (code, written(place)) == ("dead-end", "pit")
    assert [line.strip() for line in fix.split("\n")[2:]] == [
        "1. Start (to `top`)",
        "2. Jump (to `pit`)",
        "3. Climb",
    ]
    assert verdict.startswith("Pit: 1 error.")
