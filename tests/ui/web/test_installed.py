from base64 import b64encode

import pytest

from lonehand.reader.adventure.pictures import picture_key
from lonehand.ui.web import installed, words
from lonehand.ui.web.host import Site
from lonehand.ui.web.installed import InstalledInBrowser
from lonehand.ui.web.storage import LocalStorage
from lonehand.ui.web.tab import Tab
from tests.reader.ferry import DECK, EXPORTED, MAIN, RIVER, ferry
from tests.ui.web.pretend import Player

NEWER = {"scènes/deck.yaml": DECK.replace("You are across.", "You step ashore. " * 9)}


@pytest.fixture
def new_tab(visit, browser):
    headings = list(visit().tab.site.headings.values())

    def new_tab():
        site = Site(browser, headings)
        site.installed = InstalledInBrowser(browser, "ours ")
        return Player(Tab(site, 1, LocalStorage(browser, "ours ")))

    return new_tab


def add(player, data):
    return player.choose("Add an adventure").do("upload", b64encode(data).decode(), "gift.zip")


def board(player):
    return player.choose("Pick a hero", "Mara", "The Ferry", "Board")


def test_it_is_kept_with_its_pictures_and_a_newer_one_replaces_it(new_tab, browser):
    assert add(new_tab(), EXPORTED.read_bytes()).lines == [
        "Installed The Ferry, by Ann.",
        "Installed The Toll Bridge.",
    ]
    address = "data:image/svg+xml;base64," + b64encode(RIVER.encode()).decode()
    assert browser.pictures["ferry"] == {picture_key("ferry", "pictures/rivière.svg"): address}
    board(new_tab())
    add(new_tab(), ferry(NEWER))
    assert "You step ashore." in str(new_tab().choose("Continue", "Land").lines)


def test_an_older_one_needs_the_players_word(new_tab):
    board(add(new_tab(), ferry(day=5)))
    assert "older version" in add(new_tab(), ferry(NEWER)).lines[0]
    add(new_tab(), ferry(NEWER)).choose("No")
    assert "Replaced" in add(new_tab(), ferry(NEWER)).choose("Yes").lines[-1]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"\x89PNG\0\0", "this is not a zip"),
        (ferry({"adventure.yaml": MAIN.replace("rivière", "lake")}), "gift.zip/ferry/adventure.yaml:3:"),
        (ferry(top="crossroads/"), "the game's own adventures has its id"),
    ],
)
def test_what_is_refused_is_not_kept(new_tab, data, said):
    player = add(new_tab(), data)
    assert said in str(player.lines) and "Remove an adventure" not in player.labels


def test_removing_it_in_one_tab_keeps_the_place_of_a_hero_in_another(new_tab, browser):
    first = add(new_tab(), ferry())
    second = new_tab().choose("Pick a hero", "Mara", "The Ferry")
    first.choose("Remove an adventure", "The Ferry")
    second.choose("Board")
    assert browser.pictures == {"ferry": {}}
    assert "no longer installed" in str(new_tab().choose("Continue").lines)
    assert "You are across." in add(new_tab(), ferry()).choose("Continue", "Land").lines


def test_with_no_room_it_lasts_for_the_visit(new_tab, browser):
    browser.room = 0
    player = add(new_tab(), ferry())
    assert player.lines == [words.NOT_KEPT.format("The Ferry")]
    assert "The rope creaks." in board(player).lines
    assert "Remove an adventure" not in new_tab().labels


def test_stories_leave_room_for_heroes_and_one_that_is_kept_stays(new_tab, browser, monkeypatch):
    add(new_tab(), ferry())
    monkeypatch.setattr(installed, "MOST_LETTERS", sum(map(len, browser.items.values())))
    assert words.NO_ROOM in add(new_tab(), ferry(NEWER)).lines[0]
    assert "You are across." in board(new_tab()).choose("Land").lines


def test_an_adventures_own_hero_is_offered_after_a_reload(new_tab):
    cast = "heroes: [{name: Wick, rules: 2d6, training: [Blacksmith, Drover]}]\nvisitors: false\n"
    add(new_tab(), ferry({"adventure.yaml": MAIN + cast}))
    assert "The rope creaks." in new_tab().choose("Pick a hero", "Wick", "The Ferry", "Board").lines
