"""Sites whose stories have no rules, or heroes of their own, and their looks."""

import json
import re
from random import Random

import pytest

from lonehand.story.look import Look, contrast, is_dark, legible
from lonehand.ui.web.tab import open_tab
from lonehand.workbench.export import Cover, site_files
from lonehand.workbench.export_look import at_night, palette
from tests.ui.shell import EXAMPLES
from tests.ui.web.pretend import Player

LETTER, LAMPLIGHTER = EXAMPLES / "letter.yaml", EXAMPLES / "lamplighter.yaml"


@pytest.fixture
def site(browser, monkeypatch):
    """Opens an export, but for the engine, which takes long to pack and is here already."""
    monkeypatch.setattr("lonehand.workbench.export._engine", bytes)
    monkeypatch.setattr("lonehand.ui.web.tab.use_content", lambda content: None)

    def site(*paths):
        files = site_files(paths, Cover("T", "", ""))
        browser.files = {name.rpartition("/")[2]: data.decode() for name, data in files.items()}
        return Player(open_tab(browser, browser.files["contents.json"], "1"))

    return site


def buttons(player):
    return [each["label"] for each in player.page["prompt"]["commands"]]


def test_a_site_of_one_story_opens_on_its_cover(site, browser):
    player = site(LETTER)
    assert (player.page["layout"], player.labels) == ("cover", ["Begin", "Load a copy"])
    assert not re.search("(?i)dice|hero|hall", browser.files["index.html"])
    player.choose("Begin").do("write", "Wren")
    assert buttons(player) == ["Note", "Sheet", "Journal", "Undo", "Help", "Cover"]
    assert player.page["prompt"]["bar"] == []
    assert not re.search("(?i)dice|hero|hall|trait|claim", " ".join(player.do("command", "help").lines))
    assert player.do("command", "cover").page["layout"] == "cover"
    assert "It is sealed, Wren." in site(LETTER).choose("Continue").lines


def test_a_place_that_cannot_be_saved_is_told_of_with_no_hero(site, browser):
    player, browser.room = site(LETTER), 0
    assert "To keep your place" in player.choose("Begin").page["unsaved"]


def test_several_stories_are_a_shelf(site, shell):
    other = shell.story("title: Other\nrules: none\nscenes: {a: {end: win}}", "other")
    player = site(LETTER, other)
    assert player.labels == ["Read The Letter", "Read Other"]
    assert player.choose("Read Other", "Begin").labels == ["Read again"]


def test_a_mixed_site_has_a_hall_and_each_story_has_its_look(site, browser):
    player = site(LAMPLIGHTER, LETTER)
    assert player.labels == ["Pick a hero", "Read The Letter", "Endings found", "Import a hero"]
    assert player.choose("Pick").labels == ["Wick"]
    page = player.choose("Wick", "The Lamplighter").page
    assert (page["book"], page["look"]) == (False, 0)
    page = player.do("command", "hall").choose("Read", "Begin").page
    assert (page["book"], page["look"]) == (True, 1)
    assert set(re.findall(r'data-look="(\d)"', browser.files["look.css"])) == {"1"}
    assert json.loads(browser.files["contents.json"])["adventures"][0]["heroes"][0]["from"] == "lamplighter"


def test_all_text_can_be_read_in_any_look_by_day_and_by_night():
    random = Random(1)
    for _ in range(25):
        paper, *others = (f"#{random.randrange(2**24):06x}" for _ in range(3))
        look = Look(paper, *(random.choice(["", legible(each, paper)]) for each in others))
        assert is_dark(at_night(look).paper)
        for colours in map(palette, (look, at_night(look))):
            for text in ("ink", "soft", "accent", "good", "bad", "even"):
                assert min(contrast(colours[text], colours[back]) for back in ("paper", "tint")) >= 4.5, look
