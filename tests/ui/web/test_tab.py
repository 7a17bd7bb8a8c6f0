from base64 import b64encode

import pytest

from lonehand.reader.adventure.exported import adventure_file
from lonehand.ui.web import words
from tests.ui.shell import CROSSROADS, EXAMPLES

SET_OUT = ("Pick a hero", "Mara", "The Crossroads")
BRAWL = """
title: Brawl
items: {harpoon: {name: harpoon, weapon: melee, damage: 1}}
foes: {rat: {name: The rat, finesse: 2}}
scenes:
  yard: {text: A rat., gain: harpoon, fight: {foes: [rat]}, success: out, failure: out}
  out: {text: It is over., end: win}
"""


def test_an_adventure_is_fetched_once_and_only_when_picked(visit, browser):
    player = visit().choose("Pick a hero", "Mara")
    assert browser.fetched == []
    player.choose("The Crossroads").do("command", "hall").choose("Continue")
    assert browser.fetched == ["adventure-1.txt"]


@pytest.mark.parametrize("arrives", [None, "<html>Sign in to use this network</html>", "AAAA"])
def test_an_adventure_that_does_not_arrive_can_be_tried_again(visit, browser, arrives):
    player = visit()
    files, browser.files = browser.files, {adventure_file(0): arrives}
    assert "Could not read The Crossroads: it did not arrive" in player.choose(*SET_OUT).lines[-1]
    browser.files = files
    assert "Four roads meet." in player.choose("The Crossroads").lines


def test_where_each_page_goes(visit):
    player = visit()
    assert (player.page["layout"], player.lines) == ("cover", [])
    assert [player.choose(label).page["layout"] for label in (*SET_OUT, "Walk on")] == [
        *["leaf"] * 3,
        "below",
    ]
    commands = ("sheet", "journal", "help", "undo", "hall")
    assert [player.do("command", name).page["layout"] for name in commands] == [
        *["aside"] * 3,
        "below",
        "cover",
    ]


def test_an_ending_stays_on_the_page_above_the_hall(visit):
    player = visit().choose(*SET_OUT, "Go home")
    assert player.page["layout"] == "below"
    assert "The end. You have won." in player.lines


def test_the_help_tells_of_a_page(visit):
    lines = visit().do("command", "help").lines
    assert words.HOW.format(words.SEVEN_DAYS) in lines
    assert not [line for line in lines if "terminal" in line or line.startswith("quit")]


def test_only_heroes_with_somewhere_to_go_are_offered(visit):
    player = visit(CROSSROADS + "rules: 2d6\n").choose("Pick a hero")
    assert player.labels == ["Bram", "Fitch", "Nessa", "Create a hero"]


def test_quit_in_a_riddle_leads_to_the_hall_and_the_bare_word_is_an_answer(visit):
    player = visit().choose(*SET_OUT, "Say the word").do("write", " /Quit")
    assert player.page["layout"] == "cover"
    assert "You are home." in player.choose("Continue").do("write", "quit").lines


def test_an_ending_offers_this_tabs_hero_whoever_was_opened_last(visit, browser):
    player = visit().choose(*SET_OUT)
    visit().choose("Pick a hero", "Bram", "The Crossroads")
    assert player.choose("Go home").page["pause"][1]["spans"] == [["Download Mara", ""]]
    assert player.tab.keep() == "Sent to your downloads as Mara.json."
    assert b"went_home" in browser.downloads["Mara.json"]


def test_the_page_is_given_the_name_of_a_hero_who_is_turned_away(visit):
    hero = (EXAMPLES / "heroes" / "bram.yaml").read_text().replace("Bram", "שרה").encode()
    player = visit(CROSSROADS + "rules: pool\n").choose("Import").do("upload", b64encode(hero).decode(), "a")
    assert (player.page["layout"], player.page["names"]) == ("cover", ["שרה"])


def test_with_no_storage_a_hero_is_played_and_taken_to_the_terminal(visit, browser, shell):
    browser.room = 0
    player = visit()
    assert player.page["unsaved"] == words.UNSAVED
    player.choose(*SET_OUT, "Walk on").do("command", "hall").choose("Pick a hero", "Mara", "Export")
    assert (player.page["unsaved"], browser.items) == (words.UNSAVED, {})
    shell.run("hero", "import", shell.write("mara.json", browser.downloads["Mara.json"].decode()))
    assert "1. Turn round" in shell.play()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ((EXAMPLES / "heroes" / "bram.yaml").read_bytes(), "Bram has joined the hall."),
        (b"\x89PNG\r\n", "not UTF-8 or UTF-16"),
        (b"", "hero.yaml is not a hero file"),
    ],
)
def test_an_upload(visit, data, said):
    player = visit().choose("Import a hero")
    assert player.page["prompt"]["entries"][0]["upload"]
    assert said in " ".join(player.do("upload", b64encode(data).decode(), "hero.yaml").lines)


def test_only_what_has_been_read_before_opens_at_its_end(visit):
    player = visit(BRAWL).choose("Pick a hero", "Mara", "Brawl")
    assert (player.page["from_end"], len(player.page["prompt"]["sides"])) == (False, 1)
    assert [player.do("command", name).page["from_end"] for name in ("journal", "sheet")] == [True, False]
    assert player.do("command", "hall").choose("Continue").page["from_end"]


def test_a_number_in_a_sum_keeps_to_its_word(visit):
    lines = visit(BRAWL).choose("Pick a hero", "Mara", "Brawl", "Roll").lines
    assert any("-\xa01 (harpoon)" in each for each in lines)


@pytest.mark.parametrize("forgetful", [False, True])
def test_seven_days_are_promised_only_where_they_are_given(visit, browser, forgetful):
    browser.forgetful = forgetful
    player = visit().choose("Pick a hero", "Mara", "The Crossroads")
    ending, manual = player.choose("Jump").page["pause"][1]["hint"], player.do("command", "help").lines
    for said in (ending, " ".join(manual)):
        assert ("seven days" in said, "once it closes" in said) == (not forgetful, forgetful)
