import pytest

from lonehand.ui.web.storage import LocalStorage, Overtaken
from tests.ui.web.pretend import Browser


def save(storage, key, data):
    storage.write(f"{key}.json", data, f"{key}.backup.json")
    storage.commit()


def test_what_is_committed_is_there_for_the_next_tab():
    browser = Browser()
    storage = LocalStorage(browser)
    save(storage, "a-1", "Зоя 🎲".encode())
    save(storage, "a-1", b"second")
    storage.move("a-1.backup.json", "a-1.damaged-1.json")
    storage.commit()
    assert browser.items == {"a-1.json": "second", "a-1.damaged-1.json": "Зоя 🎲"}
    assert LocalStorage(browser).read("a-1.damaged-1.json") == "Зоя 🎲".encode()


def test_a_commit_that_does_not_fit_changes_nothing_and_is_made_up_later():
    browser = Browser()
    storage = LocalStorage(browser)
    save(storage, "a-1", b"one")
    browser.room = 10
    storage.extend("a-1.journal.jsonl", 0, b"far too long to fit")
    save(storage, "a-1", b"two")
    assert (storage.working, browser.items) == (False, {"a-1.json": "one"})
    storage.catch_up()
    assert storage.read("a-1.json") == b"two"
    browser.room = 100
    storage.commit()
    assert storage.working
    assert sorted(browser.items.values()) == ["far too long to fit", "one", "two"]


def test_storage_that_is_off_is_known_before_anything_is_played():
    browser = Browser()
    browser.room = 0
    assert not LocalStorage(browser).working


def test_another_tabs_write_is_seen_even_at_the_last_moment():
    browser = Browser()
    save(LocalStorage(browser), "a-1", b"start")
    mine, theirs = LocalStorage(browser), LocalStorage(browser)
    mine.lock("a")
    mine.extend("a-1.journal.jsonl", 0, b"mine")
    save(theirs, "a-1", b"theirs")
    with pytest.raises(Overtaken):
        save(mine, "a-1", b"mine")
    mine.commit()
    assert browser.items == {"a-1.json": "theirs", "a-1.backup.json": "start"}


def test_a_deletion_is_stored_even_when_storage_is_full():
    browser = Browser()
    storage = LocalStorage(browser)
    save(storage, "a-1", b"a long save")
    other = LocalStorage(browser)
    browser.room = 11
    save(storage, "hall", b"more")
    storage.delete("a-1.json")
    storage.commit()
    other.catch_up()
    other.commit()
    assert browser.items == {"a-1.gone": "", "hall.json": "more"}


def test_saves_that_are_cleared_under_an_open_tab_are_stored_again():
    browser = Browser()
    storage = LocalStorage(browser)
    storage.lock("a")
    save(storage, "a-1", b"one")
    browser.items.clear()
    storage.catch_up()
    storage.commit()
    assert browser.items == {"a-1.json": "one"}
