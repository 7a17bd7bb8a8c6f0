import json
import re
import shlex
from pathlib import Path, PurePath

import jsonschema
import pytest
import yaml

import lonehand
from lonehand.workbench.new import KINDS


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("the-old-mill", "The old mill"),
        ("tales/月の門", "月の門"),
        *((name, name) for name in ("No", "010", "Who? #1: {x} 'y'", "*A* \\1", "[x] & y", "A.yaml")),
    ],
)
def test_any_name_makes_an_adventure_whose_playthrough_passes(author, name, title):
    assert shlex.split(author("new", name).output.splitlines()[-1]) == ["lonehand", "test", name]
    story = lonehand.load(name).story
    assert (story.title, story.house_rules.tens_succeed) == (title, True)
    assert author("test", f"{name}/adventure.yaml").output.endswith("2 passed\n")


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_passes_its_playthrough_and_check_has_nothing_to_say(author, kind):
    author("new", "mill", "--kind", kind)
    assert lonehand.load("mill").story.id.startswith("mill-")
    assert author("test", "mill").output.endswith(f"{1 if kind == 'novel' else 2} passed\n")
    heroes = () if kind == "novel" else ("--hero", "mara", "--hero", "bram")
    found = json.loads(author("check", "mill", "--json", *heroes).stdout)
    assert (found["complete"], found["problems"]) == (True, [])


@pytest.mark.parametrize("kind", KINDS)
def test_the_editor_set_up_points_at_schemas_that_accept_the_files(author, kind):
    author("new", "mill", "--kind", kind)
    for path in Path("mill").glob("*.yaml"):
        schema = Path("mill", re.search(r"\$schema=(\S+)", path.read_text())[1])
        jsonschema.validate(yaml.safe_load(path.read_text()), json.loads(schema.read_text()))
    named = json.loads(Path("mill/.vscode/settings.json").read_text())["yaml.schemas"]
    assert {Path("mill", name) for name in named} == set(Path("mill/.schemas").iterdir())


@pytest.mark.parametrize(
    "name", ["heroes", "toll-bridge.yaml", "toll-bridge.yaml/x", ".", " ", "a\x1b[2J", "x" * 300]
)
def test_a_name_that_is_taken_or_unusable_changes_nothing(author, name):
    before = sorted(Path().rglob("*"))
    done = author("new", name)
    assert done.exit_code != 0 and "Error" in done.output and "\x1b" not in done.output
    assert sorted(Path().rglob("*")) == before


def test_a_name_of_several_words_needs_no_quotes(author):
    assert 'lonehand check "My Story"' in author("new", "My", "Story").output
    assert lonehand.load("My Story").story.title == "My Story"


@pytest.mark.parametrize(
    "words", [("check", "--hero", "mara"), ("odds", "--hero", "mara"), ("map", "--format", "dot")]
)
def test_inside_the_folder_the_adventure_need_not_be_named(author, monkeypatch, words):
    assert author(*words).exit_code == 2
    author("new", "mill")
    monkeypatch.chdir("mill")
    assert author(*words).exit_code == 0


def test_check_warns_of_a_slip_and_still_passes(author):
    Path("a.yaml").write_text("title: A\nscenes:\n  a:\n    text: &so on\n    end: win\n")
    done = author("check", "a.yaml", "--hero", "mara")
    assert done.exit_code == 0 and done.stdout.startswith("a.yaml:4:11: warning lost-word")
    assert "No errors and 1 warning." in done.stdout


@pytest.mark.parametrize(
    ("name", "start"), [("The Mill", "the-mill-"), ("月の門", "story-"), ("id: ID", "id-id-")]
)
def test_adventures_of_one_name_get_different_ids_which_outlast_a_rename(author, name, start):
    author("new", f"a/{name}")
    author("new", f"b/{name}")
    first, second = (lonehand.load(f"{folder}/{name}").story.id for folder in "ab")
    assert first != second and first.startswith(start)
    assert lonehand.load(Path("a", name).rename("renamed")).story.id == first


@pytest.mark.parametrize("suffix", [".yaml", ".yml"])
@pytest.mark.parametrize(
    ("stem", "schema"), [("2-cellar", "further-file"), ("win.play", "playthrough"), ("heroes/ann", "hero")]
)
def test_each_file_has_just_one_schema_under_either_suffix(author, stem, suffix, schema):
    author("new", "mill")
    named = json.loads(Path("mill/.vscode/settings.json").read_text())["yaml.schemas"]

    def governs(patterns):
        """As in the editor, the last pattern that matches decides."""
        matching = [each for each in patterns if PurePath(stem + suffix).match(each.lstrip("!"))]
        return matching and not matching[-1].startswith("!")

    assert [Path(name).stem for name, patterns in named.items() if governs(patterns)] == [schema]
