import json
import shutil
from pathlib import Path

import pytest

from tests.reader.ferry import DECK, EXPORTED, MAIN, ferry, zip_of
from tests.ui.shell import Shell

NEWER = {"scènes/deck.yaml": DECK.replace("You are across.", "You step ashore.")}


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Shell(tmp_path)


def install(shell, data, *options, name="gift.zip", status=0):
    """The file is gone afterwards."""
    (shell.folder / name).write_bytes(data)
    said = shell.run("install", name, *options, status=status)
    (shell.folder / name).unlink()
    return said


@pytest.fixture
def aboard(shell):
    """Mara is on the deck of the installed ferry."""
    assert "Installed The Ferry, by Ann." in install(shell, ferry(day=5))
    assert "The rope creaks." in shell.run(typed=["Pick a hero", "Mara", "The Ferry", "Board"])
    return shell


def land(shell, status=0):
    return shell.run(typed=["Continue", "Land"], status=status)


def stored(shell):
    return {path.name: path.read_bytes() for path in shell.saves.glob("*.json*")}


def test_it_is_named_by_its_id_and_survives_a_move_of_the_saves(aboard):
    assert "No errors" in aboard.run("check", "Ferry", "--hero", "Mara")
    aboard.saves = aboard.saves.rename(aboard.folder / "elsewhere")
    assert "You are across." in aboard.play("Land", story="ferry")
    assert "The Ferry: 1 of 1" in aboard.run(typed=["Endings found"])


@pytest.mark.parametrize(
    ("top", "name"), [("ferry/", "gift.zip"), ("ferry-1.1/", "a.zip"), ("", "f (1).zip")]
)
def test_a_newer_one_replaces_it_under_any_name_and_saves_follow(aboard, top, name):
    assert "Replaced The Ferry" in install(aboard, ferry(NEWER, top, day=6), name=name)
    assert "You step ashore." in land(aboard)
    assert len(list((aboard.saves / "adventures").glob("*.zip"))) == 1


def test_the_same_one_again_changes_nothing(aboard):
    assert "installed already" in install(aboard, ferry(day=1))
    assert "Replaced" in install(aboard, ferry(NEWER, day=5))


def test_an_older_one_is_installed_only_when_asked(aboard):
    assert "older version" in install(aboard, ferry(NEWER, day=4), status=1)
    install(aboard, ferry(NEWER, day=4), "--replace")
    assert "You step ashore." in land(aboard)
    assert "Replaced" in install(aboard, ferry(day=5))


def test_an_export_has_no_date_but_is_known_if_it_was_replaced(shell):
    assert shell.run("install", EXPORTED).count("Installed") == 2
    install(shell, ferry(NEWER))
    said = shell.run("install", EXPORTED, status=1)
    assert "older version of The Ferry" in said and "The Toll Bridge is installed already" in said


def test_a_broken_one_is_refused_and_the_installed_one_kept(aboard):
    broken = ferry({"scènes/deck.yaml": DECK.replace("go: shore", "go: shoer")}, day=9)
    assert "gift.zip/ferry/scènes/deck.yaml:5:25" in install(aboard, broken, "--replace", status=1)
    assert "You are across." in land(aboard)


def test_nothing_is_installed_from_a_zip_of_which_a_part_is_broken(shell):
    install(shell, zip_of({"a.yaml": "title: A\n" + DECK, "b.yaml": DECK}), status=1)
    assert "None is installed" in shell.run("uninstall", "a", status=1)


def test_a_kill_before_the_swap_leaves_the_old_one(aboard, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(GeneratorExit):
        # A killed program does not clear up.
        patch.setattr(Path, "unlink", lambda *_, **__: None)
        patch.setattr(Path, "replace", lambda *_: (_ for _ in ()).throw(GeneratorExit))
        install(aboard, ferry(NEWER, day=6))
    assert "installed already" in install(aboard, ferry())
    install(aboard, ferry(NEWER, day=6))
    assert "You step ashore." in land(aboard)


def test_no_zip_takes_a_bundled_adventures_id(shell):
    claim = ferry({"adventure.yaml": "id: Low-Water\n" + MAIN})
    assert "the game's own adventures has its id" in install(shell, claim, "--replace", status=1)
    assert not shell.saves.exists()


STRANGERS = ferry({"adventure.yaml": "id: ferry\n" + MAIN.replace("Ann", "Bob").replace("The Ferry", "Raft")})


def test_another_authors_is_refused_and_never_taken_for_the_first(aboard):
    assert "may not be the one that is installed as `ferry`" in install(aboard, STRANGERS, status=1)
    aboard.run("uninstall", "ferry")
    install(aboard, STRANGERS)
    assert "no longer installed" in land(aboard, status=1)


def test_the_player_may_say_that_it_is_the_same_one(aboard):
    install(aboard, STRANGERS, "--replace")
    assert "You are across." in land(aboard)


def test_uninstalling_changes_no_hero_and_installing_again_resumes(aboard):
    before = stored(aboard)
    assert "Removed The Ferry" in aboard.run("uninstall", "ferry")
    assert "The place in it is kept" in land(aboard, status=1)
    assert stored(aboard) == before
    install(aboard, ferry(NEWER))
    assert "You step ashore." in land(aboard)
    aboard.run("uninstall", "ferry")
    assert "spare oar" in json.dumps(aboard.hero())


def test_it_takes_over_from_the_file_that_was_played_until_that_is_opened_again(shell):
    (shell.folder / "first.zip").write_bytes(ferry())
    shell.play("Board", story="first.zip")
    install(shell, ferry(NEWER))
    shutil.copytree(shell.saves, shell.folder / "copy")
    assert "You step ashore." in land(shell)
    shell.saves = shell.folder / "copy"
    shell.play(story="first.zip")
    assert "You are across." in land(shell)


def test_a_damaged_copy_is_mended_by_installing_again(aboard):
    (file,) = (aboard.saves / "adventures").glob("*.zip")
    file.write_bytes(file.read_bytes()[:100])
    assert "install it again" in land(aboard, status=1)
    install(aboard, ferry())
    assert "You are across." in land(aboard)


def test_play_asks_which_of_several(shell):
    assert "The rope creaks." in shell.play("The Ferry", "Board", story=EXPORTED)
    assert "You are across." in land(shell)


def test_a_story_with_no_rules_is_read_on_in_a_newer_version(shell):
    book = {"adventure.yaml": MAIN.replace(", keepsake: true", "") + "rules: none\n"}
    install(shell, ferry(book))
    assert "The rope creaks." in shell.run("play", "ferry", typed=["Board"])
    assert "Read The Ferry" in shell.run()
    shell.run("uninstall", "ferry")
    assert "The Ferry" not in shell.run()
    install(shell, ferry(book | NEWER))
    assert "You step ashore." in shell.run("play", "ferry", typed=["Land"])
