"""Which adventure a file is: one that is moved, renamed or broken, and two that share a file's name."""

import pytest

from tests.ui.shell import Shell

CELLAR = """
title: The Cellar
vars: {gold: 0}
items: {key: {name: iron key, keepsake: true}}
scenes:
  start:
    text: "Gold: {gold}."
    choices:
      - {say: Dig, once: true, set: {gold: gold + 5}, gain: key, go: start}
      - {say: Unlock, if: has(key), text: It turns.}
      - {say: Leave, go: out}
  out: {title: Daylight, end: win}
"""
SHIP = """
title: The Ship
items: {key: {name: brass key}}
scenes:
  start:
    text: Open water.
    choices:
      - {say: Open the chest, if: has(key), go: out}
      - {say: Sail, go: out}
  out: {title: Harbour, end: loss}
"""


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "other").mkdir()
    return Shell(tmp_path)


@pytest.fixture
def cellar(shell):
    return shell.story(CELLAR, "story")


@pytest.fixture
def ship(shell):
    return shell.story(SHIP, "other/story")


def test_a_namesake_asks_first_and_leaves_the_place_alone(shell, cellar, ship):
    shell.play("Dig", story=cellar)
    output = shell.play("", story=ship)
    assert "already on another adventure: The Cellar" in output
    assert "Open water" not in output
    assert "1. Unlock\n2. Leave" in shell.play(story=cellar)


def test_a_namesake_neither_sees_a_keepsake_nor_loses_it(shell, cellar, ship):
    shell.play("Dig", "Leave", story=cellar)
    assert "1. Sail" in shell.play(story=ship)
    assert "takes up the story" in shell.play("Sail", story=ship)
    assert [(item["name"], item["from"]) for item in shell.hero()["keepsakes"]] == [("iron key", "story")]
    assert "2. Unlock" in shell.play(story=cellar)


def test_namesakes_keep_their_endings_apart_whoever_met_which_first(shell, cellar, ship):
    shell.play("Leave", story=cellar)
    shell.play("Sail", story=ship)
    shell.play("Sail", story=ship, hero="Bram")
    page = shell.run(typed=["Endings"])
    assert "The Ship: 1 of 1\nHarbour (loss)\n\nThe Cellar: 1 of 1\nDaylight (win)\n\nNone found" in page
    assert str(shell.folder) not in shell.run("hero", "export", "Mara")


def test_the_hall_never_continues_in_a_namesake_or_an_older_copy(shell, cellar, ship):
    shell.play(story=ship, hero="Bram")
    shell.play(story=shell.write("story.yml", CELLAR), hero="Oda")
    shell.play("Dig", story=cellar)
    cellar.write_text(CELLAR.replace("go: out", "go: otu"))
    assert "The Cellar cannot be opened here" in shell.run(typed=[""], status=1)
    cellar.unlink()
    assert "1. Unlock" in shell.run(typed=[""])
    (shell.folder / "story.yml").unlink()
    assert "The Cellar cannot be opened here" in shell.run(typed=[""], status=1)


@pytest.mark.parametrize(
    ("before", "name", "after"),
    [
        (CELLAR, "other/story", CELLAR),
        (CELLAR, "story", CELLAR.replace("The Cellar", "The Vault")),
        ("id: deep" + CELLAR, "other/new", "id: deep" + CELLAR.replace("The Cellar", "The Vault")),
    ],
    ids=["moved", "retitled", "both, with an id"],
)
def test_it_is_plainly_the_same_adventure(shell, before, name, after):
    shell.play("Dig", story=shell.story(before, "story"))
    assert "1. Unlock\n2. Leave" in shell.play(story=shell.story(after, name))


@pytest.mark.parametrize(
    ("name", "after", "id"),
    [
        ("cellar", CELLAR, "cellar"),
        ("story", "id: deep" + CELLAR, "deep"),
        ("other/story", CELLAR.replace("The Cellar", "The Vault"), "story"),
    ],
    ids=["renamed", "given an id", "moved and retitled"],
)
def test_the_player_can_say_that_it_is_and_all_follows(shell, cellar, name, after, id):
    shell.play("Dig", "Leave", story=cellar)
    shell.play("Dig", story=cellar)
    renamed = shell.story(after, name)
    assert "1. Unlock\n2. Leave" in shell.play("This is", story=renamed)
    shell.play("Leave", story=renamed)
    assert [item["from"] for item in shell.hero()["keepsakes"]] == [id]
    assert shell.run(typed=["Endings"]).count("Daylight") == 1
    assert "2 adventures survived" in shell.run("hero", "list")


@pytest.mark.parametrize(
    ("name", "top", "id"), [("cellar", "", "cellar"), ("story", "id: deep", "deep")], ids=["renamed", "an id"]
)
def test_a_rename_between_adventures_keeps_one_keepsake_and_the_endings(shell, cellar, name, top, id):
    for hero in ("Bram", "Mara"):
        shell.play("Dig", "Leave", story=cellar, hero=hero)
    cellar.unlink()
    assert "2. Unlock" in shell.play("Dig", "Leave", story=shell.story(top + CELLAR, name))
    assert [item["from"] for item in shell.hero()["keepsakes"]] == [id]
    assert "2 adventures survived" in shell.run("hero", "show", "Mara")
    assert shell.run(typed=["Endings"]).count("Daylight") == 1


@pytest.mark.parametrize(
    ("first", "second"),
    [("id: one" + CELLAR, "id: two" + CELLAR), (CELLAR, CELLAR.replace("out", "up"))],
    ids=["ids of their own", "other endings"],
)
def test_another_adventure_with_the_same_title_is_no_rename(shell, first, second):
    shell.play("Dig", "Leave", story=shell.story(first, "a"))
    assert "Unlock" not in shell.play(story=shell.story(second, "b"))
