"""Follows each page as a reader would, in an empty folder.

A YAML example that starts `# NAME` is that file, and one that starts `# In NAME` changes it. Any other is a
whole file by itself. Every adventure must pass `check` with no warning. Python is run twice. So, once,
is each `$` line of a `console` example, whose output must have the lines shown below it.
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import lonehand
from lonehand.cli.main import main
from lonehand.reader.playthroughs import read_playthrough

ROOT = Path(__file__).parents[1]
PAGES = [page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if page.name != "format.md"]
"""The examples of format.md are run by tests/reader/test_docs.py."""
TUTORIALS = ("writing.md", "testing.md", "api.md")
"""On other pages, commands install things or take minutes."""


def examples(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def entries(text, indent):
    """Each key at this depth with the lines under it, in the author's own layout."""
    parts = re.split(rf"^(?={' ' * indent}\w)", text, flags=re.MULTILINE)
    return {part.partition(":")[0]: part.rstrip() + "\n" for part in parts if part.strip()}


def changed(text, change):
    sections = entries(text, 0)
    for key, section in entries(change, 0).items():
        sections[key] = "".join((entries(sections.get(key, ""), 2) | entries(section, 2)).values())
    return "".join(sections.values())


def save(example):
    named = re.match(r"# (In )?(\S+\.yaml)\n", example)
    path, text = (Path(named[2]), example[named.end() :]) if named else (Path("example.yaml"), example)
    path.parent.mkdir(exist_ok=True)
    path.write_text(changed(path.read_text("utf-8"), text) if named and named[1] else text, "utf-8")
    return path


def prove(path):
    keys = entries(path.read_text("utf-8"), 0)
    if "steps" in keys:
        read_playthrough(path)
    elif "name" in keys:
        lonehand.load_hero(path)
    else:
        hero = [] if keys.get("rules") == "rules: none\n" else ["--hero", "mara"]
        done = CliRunner().invoke(main, ["check", str(path), *hero, "--json"])
        assert done.exit_code == 0 and '"problems": []' in done.stdout, done.output


def type_in(session):
    for command, *shown in (part.splitlines() for part in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]):
        words = [sys.executable, "-m", *shlex.split(command)]
        done = subprocess.run(words, input="", capture_output=True, encoding="utf-8")
        assert done.returncode == any("FAILED" in line for line in shown), done.stdout + done.stderr
        assert [line for line in shown if line not in done.stdout] == [], done.stdout


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LONEHAND_SAVES", str(tmp_path / ".saves"))
    monkeypatch.setenv("PYTHONUTF8", "1")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_example_works(page):
    for language, example in examples(page):
        if language == "yaml":
            prove(save(example))
        elif language == "python":
            for _ in range(2):
                exec(compile(example, page.name, "exec"), {})
        elif language == "console" and page.name in TUTORIALS:
            type_in(example)


def test_the_guides_mistake_gets_the_message_that_it_shows():
    guide = examples(ROOT / "docs/writing.md")
    path = save(next(text for language, text in guide if language == "yaml").replace("go: loft", "go: lfot"))
    with pytest.raises(lonehand.Unreadable) as error:
        lonehand.load(path.parent)
    assert ("text", f"{error.value}\n") in guide


def test_the_finished_story_is_what_the_guides_examples_add_up_to():
    for _, text in examples(ROOT / "docs/writing.md"):
        if re.match(r"# (In )?mill/adventure.yaml", text):
            path = save(text)
    built, finished = (yaml.safe_load(file.read_text("utf-8")) for file in (path, ROOT / "docs/mill.yaml"))
    assert built == finished and next(iter(finished["scenes"])) == "yard"


@pytest.mark.parametrize(
    ("recipe", "answers", "told"),
    [
        ("shop", "Buy oilskin, Sell oilskin, Buy candle, Leave", ["leave with 1 coin."]),
        ("storylets", "Mabel, Water Mabel, Sing", ["Mabel weighs 3 stone"]),
        ("pronouns", "She", ['"She is early,"']),
        ("pronouns", "They", ['"They are early,"']),
        ("percentages", "Name", ["partner"]),
        ("percentages", "Apologise", ["tea"]),
        ("hunger", "Walk, Walk, Walk", ["growls", "sit down"]),
        ("hunger", "Walk, Eat, Walk, Walk", ["growls", "Supper"]),
        ("clock", "Empty, Sit, Sit", ["a whistle blows", "boat leaving"]),
        ("dialogue", "Talk, Ask, Let, Talk, Say", ["Yes?", "You again", "opens the gate"]),
        ("riddle", "Answer, a bed, Answer, A River!", ["have 2 left", "swings open"]),
        ("riddle", "Answer, a, Answer, b, Answer, c", ["have 1 left", "pretends"]),
        ("riddle", "Give up", ["pretends"]),
        ("potion", "Climb, Drink, Go in", ["thorns", "pond", "with 2 scratches"]),
        ("clues", "Look, Sniff, Name, The verger", ["was the verger", "confesses"]),
        ("clues", "Look, Name, The verger", ["no proof"]),
        ("clues", "Look, Sniff, Name, The cook", ["was the cook", "no proof"]),
    ],
)
def test_the_recipes_do_what_the_guide_says(recipe, answers, told):
    (text,) = (text for _, text in examples(ROOT / "docs/recipes.md") if text.startswith(f"# {recipe}.yaml"))
    game = lonehand.start(save(text), None if "rules: none" in text else "bram")
    for answer in answers.split(", "):
        game.choose(answer)
    assert game.ending and re.search(".*".join(map(re.escape, told)), " ".join(game.transcript))


def test_the_dungeons_eel_keeps_its_wounds():
    (text,) = (text for _, text in examples(ROOT / "docs/recipes.md") if text.startswith("# dungeon.yaml"))
    game = lonehand.start(save(text), "bram")
    game.choose("Go down", pick=[2], force="failure")
    assert game.scene == "steps"
    game.choose("Go down", pick=[1])
    for faces in ([2, 3, 1, 2], [2, 3]):
        # Bram's Strength of 10 does 3 damage, so only a wounded eel falls to one blow.
        game.choose("Wade")
        game.choose("", dice=faces)
        if game.deciding:
            game.choose("Break off")
    assert game.value("eel_left == 1 and has(key)")
