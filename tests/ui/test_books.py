"""A story with no rules, and one with heroes of its own, from the command line."""

import json
import re

import pytest

import lonehand
from lonehand.display.lines import line
from lonehand.ui.terminal.typeset import typeset
from tests.ui.shell import EXAMPLES, Shell

LETTER, LAMPLIGHTER = ((EXAMPLES / f"{name}.yaml").read_text("utf-8") for name in ("letter", "lamplighter"))
OF_THE_TABLE = re.compile(r"(?i)\b(hero|heroes|health|dice|traits?|hall|advancement|died|dies|Mara)\b")


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


@pytest.fixture
def read(shell):
    def read(*typed, text=LETTER, name="letter", options=()):
        return shell.run("play", shell.story(text, name), *options, typed=typed)

    return read


def test_it_begins_continues_and_ends_with_no_word_of_a_hero(read):
    first = read("Wren", "Steam", "/sheet", "/help", "/journal")
    assert "It is sealed, Wren." in first and "Sleep 2 of 4\nBold 72%, Careful 28%\n" in first
    second = read("Burn", "Undo", "Post")
    assert 'You take up the story at "The desk".' in second
    assert "The end.\n\nEndings found: 1 of 2\nAshes\n\nDeeds: 1 of 2\n" in second
    assert "Endings found: 2 of 2\nAshes\nAn Answer\n\nDeeds: 2 of 2\n" in second
    third = read("Read again", "Pia")
    assert "It comes on Friday." in third and "It is sealed, Pia." in third
    assert not OF_THE_TABLE.search(first + second + third)


def test_each_story_keeps_its_own_place_even_with_one_title(read):
    other = {"text": LETTER.replace("id: letter", "id: other"), "name": "other"}
    read("Wren")
    assert "Whose name" in read("Pia", **other)
    assert "sealed, Wren" in read() and "sealed, Pia" in read(**other)


def test_the_place_follows_a_new_id_or_title(read):
    read("Wren")
    renamed = LETTER.replace("id: letter", "id: note")
    assert "Steam it" in read(text=renamed)
    page = read("/journal", text=renamed.replace("The Letter", "The Note"))
    assert "The journal of “The Note”" in page and "sealed, Wren" in page


def test_another_story_in_the_same_file_does_not_take_the_place(read):
    read("Wren")
    other = LETTER.replace("id: letter", "id: note").replace("The Letter", "The Note")
    page = read("No", text=other)
    assert "Is this the same story?" in page and "Whose name is on it?" in page
    assert "Steam it" in read()


def test_a_story_that_is_given_rules_moves_to_the_heroes_menus(shell, read):
    read(text=LAMPLIGHTER.partition("heroes")[0] + "rules: none\nscenes: {a: {end: win}}", name="lamp")
    shell.story(LAMPLIGHTER, "lamp")
    door, _, menu = shell.run(typed=["Pick", "Mara"]).partition("Who will you be?")
    assert "Lamplighter" not in door and "The Lamplighter" in menu


def test_a_roll_shows_its_chance_and_its_dice(read):
    text = LETTER.replace("Burn it, go: ashes", "Burn it, roll: 2d6 <= 4, success: answer, failure: ashes")
    # 6 of the 36 throws make 4 or less.
    assert re.search(r"Burn it \(.*17%.*\)(?s:.*)You roll 2d6", read("Wren", "Burn", text=text))


def test_it_takes_no_hero(shell):
    assert "takes no hero" in shell.play(story=shell.story(LETTER), status=1)
    assert "takes no hero" in shell.run("check", shell.story(LETTER), "--hero", "Mara", status=2)


def test_the_hall_offers_it_beside_the_heroes_and_not_among_them(shell, read):
    read("Wren")
    assert "The hall\n1. Read The Letter" in (page := shell.run(typed=["Read The", "Continue", "/cover"]))
    assert "sealed, Wren" in page and page.count("1. Continue (The desk") == 2
    assert "Letter" not in shell.run(typed=["Pick", "Mara"]).partition("Who will you be?")[2]


def test_a_copy_carries_the_place_and_no_other_file_is_taken(shell, read, tmp_path):
    read("Wren")
    shell.run(typed=["Read The", "Save a copy", copy := tmp_path / "copy.json"])
    assert "sealed, Pia" in shell.run(typed=["Read The", "Begin again", "Yes", "Pia"])
    assert "is not a copy" in shell.run(typed=["Read", "Load", EXAMPLES / "heroes/mara.yaml"], status=1)
    shell.run(typed=["Read The", "Load a copy", copy, "Yes"])
    assert "sealed, Wren" in read()


def test_check_and_odds_name_no_hero_and_allow_no_earlier_deed(shell):
    story = shell.story(LETTER.replace("health", "sleep").replace("hero", "who"))
    said = shell.run("check", story) + shell.run("odds", story, "--games", "20")
    assert not OF_THE_TABLE.search(said.replace("not the dice", ""))
    # Of the three choices one wins and one loses, with or without the third.
    assert re.search(r"Blind play wins +50.0%", said)
    early = LETTER.replace("input: hero, then: desk", "branch: [{if: did(posted), go: late}, desk]")
    assert "unreachable" in shell.run("check", shell.story(early + "  late: {end: loss}\n"))


def test_a_recording_and_the_api_need_no_hero(shell, read, tmp_path):
    read("Wren", "Post", options=("--record", played := tmp_path / "a.play.yaml"))
    assert "hero:" not in played.read_text() and "1 passed" in shell.run("test", played)
    game = lonehand.start(EXAMPLES / "letter.yaml")
    game.choose("Wren")
    game.choose("Steam")
    assert (game.value("health"), game.value("hero")) == (2, "Wren")
    with pytest.raises(ValueError, match="name a `hero`"):
        lonehand.start(shell.story())


@pytest.mark.parametrize(
    ("parts", "share", "rows"),
    [
        (["Charm 20%"], 20, ["  Charm 20%  ██░░░░░░░░"]),
        (["Bold 70%", ", ", "Shy 30%"], 70, ["  Bold 70%   ███████░░░ Shy 30%"]),
        (["Standing at court 0%"], 0, ["  Standing at court 0%", "  ░░░░░░░░░░"]),
    ],
)
def test_a_meter_is_a_bar_in_a_terminal(parts, share, rows):
    drawn = typeset(line("meter", *parts)._replace(picture=str(share)), 34)
    assert ["".join(text for _, text in row) for row in drawn] == rows


def test_its_one_hero_is_not_asked_for_and_visitors_are_turned_away(shell, read):
    page = read("Light", text=LAMPLIGHTER, name="lamp")
    assert "Wick shoulders" in page and "Who will you be" not in page
    shell.run("hero", "rename", "Wick", "Old Wick")
    story = shell.story(LAMPLIGHTER, "lamp")
    assert "Old Wick shoulders" in shell.play(story=story, hero="Old Wick")
    assert "only for its own Wick" in shell.play(story=story, hero="Bram", status=1)
    page = shell.run(typed=["Pick", "Bram", "The Lamplighter", "Old Wick"])
    assert "only for its own Wick" in page and "Old Wick takes up the story" in page
    sequel = LAMPLIGHTER.replace("id: lamplighter", "id: two\nfollows: lamplighter").replace("The", "A")
    shell.play("Light", story=story, hero="Old Wick")
    assert "Old Wick shoulders" in shell.play(story=shell.story(sequel, "two"), hero="Old Wick")


def test_its_heroes_stand_in_for_the_ready_made_ones(shell, read):
    text = LAMPLIGHTER.replace("visitors: false\n", "")
    assert re.search(r"1\. Wick .*\n2\. Create a hero\n", read(text=text, name="lamp"))
    story = shell.story(text, "lamp")
    assert "every state for Wick." in shell.run("check", story)
    (result,) = json.loads(shell.run("odds", story, "--quick", "--games", "1", "--json"))["results"]
    assert (result["hero"], result["origin"]) == ("Wick", "own")
    assert "Bram shoulders" in shell.play(story=story, hero="Bram")


def test_a_saved_namesake_does_not_hide_or_pass_for_its_hero(shell, read):
    shell.play(hero="Bram")
    text = LAMPLIGHTER.replace("Wick", "Bram")
    assert "Bramble shoulders" in read("Bram, under", "Bramble", text=text, name="lamp")
    assert "from elsewhere" in shell.play(story=shell.story(text, "lamp"), hero="Bram", status=1)
