from pathlib import Path

import pytest

from lonehand.parsing import files
from lonehand.parsing.yaml_tree import parse
from tests.studio.bench import CELLAR, Refusal


@pytest.fixture
def game(bench):
    bench.edit()
    return bench


def fall(game):
    game.desk("play", "force", "failure")
    game.choose("Climb")


def keep(game):
    kept = game.desk("play", "playthrough")
    game.write(kept["text"], kept["file"])
    return kept


def line_of(words):
    return CELLAR[: CELLAR.index(words)].count("\n") + 1


def test_an_edit_shows_at_once_and_keeps_the_place_and_a_forced_roll(game):
    game.choose("Take the key")
    fall(game)
    game.edit("It is dark", "It is damp")
    assert "It is damp" in game.shown
    assert (game.state["scene"], game.values["key"], game.state["forced"]) == ("cellar", True, "")


def test_a_forced_outcome_waits_for_its_roll(game):
    game.desk("play", "force", "success")
    game.choose("Whistle")
    assert game.state["forced"] == "success"
    game.choose("Climb")
    assert "You are out." in game.shown


def test_an_outcome_that_no_throw_gives_is_left_to_the_dice(game):
    game.edit("check: {attribute: finesse, difficulty: desperate}", "roll: 1d6 > 6")
    game.desk("play", "force", "success")
    game.choose("Climb")
    assert game.state["scene"] == "cellar"


def test_an_ending_is_shown_again_in_its_new_words(game):
    game.desk("play", "force", "success")
    game.choose("Climb")
    for old, new in (("out", "free"), ("free", "gone")):
        game.edit(f"You are {old}.", f"You are {new}.")
        assert f"You are {new}.\nThe end." in game.shown


def test_the_game_goes_on_in_the_last_story_that_had_no_errors(game):
    [error] = game.edit("go: cellar", "go: celar")["errors"]
    assert (error["file"], error["line"]) == ("adventure.yaml", line_of("go: cellar"))
    fall(game)
    assert game.state["scene"] == "cellar"


def test_it_starts_from_any_scene_with_any_hero_and_outlives_that_scene(game):
    game.play("start", "cellar", "Bram")
    assert (game.labels, game.state["hero"]) == (["Shout"], "Bram")
    game.write(CELLAR.replace("cellar", "vault")).edit()
    assert (game.state["scene"], game.state["from"]) == ("yard", "")


def test_a_value_that_is_set_in_mid_game_opens_choices_and_outlasts_edits(game):
    fall(game)
    game.choose("Shout")
    game.play("set_value", "key", True)
    game.edit("Nobody comes.", "Nobody hears.")
    assert game.labels == ["Shout", "Unlock the door"]
    game.play("answer", "command", "undo")
    assert game.labels == ["Shout"]


def test_a_value_out_of_range_is_refused(game):
    with pytest.raises(Refusal, match="`coins` cannot go above 9"):
        game.play("set_value", "coins", "10")


def test_a_kept_game_passes_until_an_edit_breaks_it(game):
    game.play("set_value", "key", True)
    fall(game)
    game.edit("Rain drips", "Sleet drips")
    game.choose("Unlock")
    assert keep(game)["file"] == "street.play.yaml"
    assert keep(game)["file"] == "street-2.play.yaml"
    assert [each["failure"] for each in game.examine("test")] == ["", ""]
    game.edit("Unlock the door", "Open the door")
    assert "expected: to choose “Unlock the door”" in game.examine("test")[0]["failure"]


def test_a_game_that_no_playthrough_could_repeat_is_not_kept(game):
    game.choose("Take the key")
    fall(game)
    game.edit("Take the key", "Pocket the key")
    with pytest.raises(Refusal, match="could not repeat"):
        keep(game)


def test_a_passage_leads_to_its_own_line(game):
    def line(words):
        return game.desk("play", "locate", words, game.state["page"]["number"])["line"]

    assert line("Rain drips from the eaves.") == line_of("Rain drips")
    game.choose("Whistle")
    assert line("Nothing stirs.") == line_of("say: Whistle") + 1
    fall(game)
    assert line("It is dark, and you have 1 coins.") == line_of("It is dark")
    assert line("Climb the wall") == line_of("Climb the wall")


def test_a_finding_plays_the_way_into_its_trap(game):
    proof = game.examine("prove")
    trap = next(each for each in proof["findings"] if each["code"] == "softlock")
    assert (proof["verdict"], trap["file"]) == ("trapped", "adventure.yaml")
    assert {"finding": trap} in game.worker.news
    game.play("follow", trap["way"])
    assert "You slip through the hatch." in game.shown
    assert (game.state["scene"], game.labels) == ("cellar", ["Shout"])
    game.edit("if: has(key), ", "")
    assert game.labels == ["Shout", "Unlock the door"]


def test_the_way_to_a_fault_ends_by_showing_it(game):
    game.edit("text: Nobody comes.", "set: {coins: 1 // (coins - 1)}")
    fault = next(each for each in game.examine("prove")["findings"] if each["code"] == "division-by-zero")
    game.play("follow", fault["way"])
    assert "Shout" in game.shown
    assert "zero" in game.shown


def test_a_page_brings_its_pictures_and_look(game):
    game.write('<svg xmlns="http://www.w3.org/2000/svg"/>', "art/yard.svg")
    game.edit("    text: Rain", "    picture: {file: art/yard.svg, alt: A yard.}\n    text: Rain")
    assert [each.partition(",")[0] for each in game.state["pictures"].values()] == [
        "data:image/svg+xml;base64"
    ]
    game.edit("vars:", "look: {paper: '#f4f7f8'}\nvars:")
    assert "#f4f7f8" in game.state["look"]


def test_in_a_browser_an_edit_parses_only_its_own_file(game, monkeypatch):
    parsed = []
    monkeypatch.setattr(files, "KEEPS_TREES", True)
    monkeypatch.setattr(files, "_last", {})
    monkeypatch.setattr(files, "parse", lambda *given: parsed.append(Path(given[1]).name) or parse(*given))
    game.write("scenes: {attic: {text: Dust., end: loss}}", "more.yaml").edit()
    game.edit("Rain", "Snow")
    game.play("start", "attic", "")
    assert (parsed, "Dust." in game.shown) == (["adventure.yaml", "more.yaml", "adventure.yaml"], True)
