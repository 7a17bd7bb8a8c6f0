import subprocess
import sys

import pytest

import lonehand


@pytest.fixture
def game(write):
    return lonehand.start("toll-bridge.yaml", "heroes/mara.yaml")


def test_every_name_of_the_api_is_there_and_none_is_imported_early():
    assert all(getattr(lonehand, name).__name__ == name for name in lonehand.__all__)
    assert not hasattr(lonehand, "Runner")
    code = "import sys, lonehand.workbench.plugin; print(*sorted(sys.modules))"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    ours = [name for name in loaded if name.startswith("lonehand")]
    assert ours == ["lonehand", "lonehand.workbench", "lonehand.workbench.plugin"]


def test_reading_a_game(game):
    assert (game.scene, game.status, game.ending) == ("bridge", "Coins: 1", None)
    assert game.options == ["Look round the woodshed", "Break the gate", "Go down to the ford"]
    assert game.text.endswith('onion behind it.\n"Three coins," he says.')
    assert game.value("coins + force") == 5


def test_a_wrong_label_changes_nothing_even_at_a_dice_decision(game):
    game.choose("look")
    with pytest.raises(lonehand.BadChoice):
        game.choose("Go down", dice=[1])
    assert game.options == ["Roll", "Invoke Detective"]
    game.choose("", dice=[7, 9, 2, 8])
    assert game.value("coins") == 3
    game.check_script()


def test_a_bad_script_leaves_the_game_playable(game):
    with pytest.raises(lonehand.BadScript):
        game.choose("Break", dice=[11, 1, 1, 1])
    game.choose("Break", dice=[10, 1, 1, 1])
    assert game.ending == ("home", "win")


def test_undo_takes_back_an_ending_and_its_advancement(game):
    with pytest.raises(lonehand.BadChoice):
        game.undo()
    opening = game.transcript
    game.choose("Break", force="success")
    assert game.hero.points == 1
    game.undo()
    assert (game.hero.points, game.transcript) == (0, opening)


def test_a_text_variable_can_start_with_text_that_the_story_never_sets(write):
    write("a.yaml", "title: A\nvars: {mood: calm}\nscenes: {a: {text: 'You are {mood}.', end: win}}")
    assert (
        "You are livid." in lonehand.start(lonehand.load("a.yaml").with_value("mood", "livid"), "bram").text
    )
