"""A book is never lost. None of this may need Python, so here it never arrives."""

import os
import zipfile

import pytest
from playwright.sync_api import Error, expect

from lonehand.studio import libraries
from lonehand.studio.site import studio_files
from lonehand.workbench.export_folder import write_site
from tests.browser.visitor import npm_package
from tests.studio.bench import CELLAR
from tests.studio.browser.author import Author

FOLDER = "async () => (await navigator.storage.getDirectory()).getDirectoryHandle('cellar', {create: true})"
"""The browser's private file system gives the same handles as its picker, which a test cannot work."""
READ = f"async (name) => (await (await (await ({FOLDER})()).getFileHandle(name)).getFile()).text()"
WRITE = f"""async ([name, text]) => {{
    const stream = await (await (await ({FOLDER})()).getFileHandle(name, {{create: true}})).createWritable();
    await stream.write(text);
    await stream.close();
}}"""
HOLD_THE_FOLDER = """new Promise((held) => void navigator.locks.request("lonehand-folder", () => new Promise(
    (release) => { window.release = release; held(); })))"""


@pytest.fixture
def new_tab(browser, host, studio):
    def new_tab(address=studio):
        author = Author(context.new_page())
        author.page.goto(address)
        return author

    with browser.new_context() as context:
        context.route(lambda url: not url.startswith(host), lambda route: route.abort())
        context.route("**/worker.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
        context.add_init_script(f"window.showDirectoryPicker = {FOLDER}")
        yield new_tab


@pytest.fixture
def author(new_tab, tmp_path):
    author = new_tab()
    (tmp_path / "cellar.yaml").write_text(CELLAR.replace("\n", "\r\n"), "utf-16", newline="")
    author.upload(tmp_path / "cellar.yaml", "A file or a zip")
    author.until(lambda: author.text() == CELLAR)
    return author


def has(author, words, file="adventure.yaml"):
    author.until(lambda: words in (author.text(file) or ""))


def go_back(author, label):
    author.press("Keep safe", "Earlier versions")
    author.page.locator(".shelf li", has_text=label).first.get_by_text("Go back", exact=True).click()


def downloaded(author, *names):
    with zipfile.ZipFile(author.download(*names).path()) as source:
        return source.read("cellar/adventure.yaml").decode()


def test_it_survives_a_reload_a_killed_tab_and_a_new_studio(author, new_tab, www, host, monkeypatch):
    author.replace("Rain", "Snow")
    author.saved()
    author.page.reload()
    has(author, "Snow drips")
    author.until(lambda: author.line.startswith("text: Snow"))
    author.replace("Snow", "Hail")
    author.page.wait_for_timeout(300)
    with author.page.expect_event("crash"), pytest.raises(Error):
        author.page.goto("chrome://crash")
    has(new_tab(), "Hail drips")

    # This one takes its libraries from the CDN, which has each npm package's own files.
    def from_npm(route):
        name, _, rest = route.request.url.removeprefix(libraries.CDN).rpartition("@")
        route.fulfill(
            path=npm_package(name) / rest.partition("/")[2], headers={"Access-Control-Allow-Origin": "*"}
        )

    monkeypatch.setattr("lonehand.studio.site.GUIDE", ["studio"])
    write_site(www / "newer", studio_files())
    author.page.context.route(f"{libraries.CDN}**", from_npm)
    newer = new_tab(f"{host}newer/")
    newer.sees("#editors", "Hail drips")
    assert newer.errors == []


def test_two_tabs_follow_each_other_and_a_clash_loses_neither_text(author, new_tab):
    other = new_tab()
    has(other, "Rain")
    author.replace("Rain", "Snow")
    other.sees("#editors", "Snow drips")
    other.replace("Nobody", "Somebody")
    has(author, "Somebody comes")
    # A tab that is asleep hears nothing.
    author.page.evaluate("BroadcastChannel.prototype.postMessage = () => {}")
    author.replace("Snow", "Hail")
    author.saved()
    other.replace("dark", "damp")
    other.sees("#notices", "changed here and by another tab")
    assert ("Hail" in other.text(), "damp" in other.text()) == (True, False)
    go_back(other, "Yours")
    has(author, "It is damp")


def test_full_storage_warns_and_offers_a_download_until_there_is_room(new_tab, host):
    # Chromium looks up the quota when a site first stores something.
    blank, origin = new_tab("about:blank").page, {"origin": host.rstrip("/")}
    devtools = blank.context.new_cdp_session(blank)
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 100_000})
    author = new_tab()
    author.page.wait_for_selector("#library[open]")
    author.begin({"adventure.yaml": CELLAR})
    author.saved()
    author.module("book", "({book}, text) => book.write('notes.txt', text)", os.urandom(500_000).hex())
    author.replace("Rain", "Snow")
    author.sees("#notices", "Not saved")
    assert "Snow drips" in downloaded(author, "Download it")
    assert not author.page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    author.replace("dark", "damp")
    expect(author.page.locator("#notices")).not_to_contain_text("Not saved")
    has(new_tab(), "Snow drips")


def test_a_book_that_is_cleared_while_open_is_stored_again(author, host, new_tab):
    author.saved()
    clear = {"origin": host.rstrip("/"), "storageTypes": "all"}
    author.page.context.new_cdp_session(author.page).send("Storage.clearDataForOrigin", clear)
    author.replace("Rain", "Snow")
    author.until(lambda: author.saved() or not author.module("book", "({book}) => book.unsaved"))
    author.sees("#notices", "had been deleted or cleared")
    has(new_tab(), "Snow drips")


def test_it_counts_words_and_asks_for_a_download_before_they_are_many(author):
    author.replace("Rain", "Sleet " * 100)
    author.sees("#kept", "about 100 words since your last download")
    expect(author.page.locator("#notices .notice:visible")).to_have_count(0)
    author.replace("dark", "murky " * 401)
    assert downloaded(author, "Download it") == author.text()
    expect(author.page.locator("#kept")).to_have_text("Saved in this browser")


def test_a_large_cut_a_deleted_file_and_a_named_version_can_be_gone_back_to(author):
    author.replace("Rain", "Snow")
    author.press("Keep safe", "Keep this version")
    author.answer("Keep", label="Winter")
    author.replace("Snow", "Hail")
    author.page.keyboard.press("Control+a")
    author.page.keyboard.type("x")
    go_back(author, "Before a cut")
    has(author, "Hail drips")
    author.press("Manage", "Delete", "Delete it")
    author.until(lambda: author.text() is None)
    author.saved()
    author.page.reload()
    author.sees("#title", "cellar")
    go_back(author, "Winter")
    author.sees("#editors", "Snow drips")


def test_a_folder_gets_each_change_and_edits_made_outside_are_never_written_over(author):
    page = author.page
    in_a_folder(author)
    author.replace("Rain", "Snow")
    author.until(lambda: "Snow drips" in page.evaluate(READ, "adventure.yaml"))
    page.evaluate(WRITE, ["more.yaml", "scenes: {}"])
    has(author, "scenes", "more.yaml")
    # Both change one file before the studio can look again.
    page.evaluate(HOLD_THE_FOLDER)
    page.evaluate(WRITE, ["adventure.yaml", outside := CELLAR.replace("Rain", "Tar")])
    author.replace("dark", "damp")
    page.evaluate("release()")
    author.sees("#notices", "changed here and by another program")
    assert author.text() == page.evaluate(READ, "adventure.yaml") == outside
    author.saved()
    page.reload()
    author.sees("#kept", "Saved in the folder cellar")
    go_back(author, "Yours")
    author.until(lambda: "It is damp" in page.evaluate(READ, "adventure.yaml"))
    author.press("Books", "A folder")
    author.until(lambda: not page.locator("dialog[open]").count())
    assert author.module("store", "async ({allBooks}) => (await allBooks()).length") == 1


def in_a_folder(author):
    author.press("Keep safe", "Keep it in a folder")
    author.sees("#kept", "Saved in the folder cellar")


def test_a_file_that_cannot_be_written_holds_up_no_other(author):
    in_a_folder(author)
    author.page.evaluate(
        f"async () => (await ({FOLDER})()).getDirectoryHandle('notes.txt', {{create: true}})"
    )
    author.module("book", "({book}) => book.write('notes.txt', 'Notes')")
    author.select("Rain")
    author.page.keyboard.type("Snow and sleet", delay=30)
    author.until(lambda: "Snow and sleet drips" in author.page.evaluate(READ, "adventure.yaml"))
    author.sees("#notices", "notes.txt")
    assert "Snow and sleet drips" in author.text()


def test_undo_takes_back_the_authors_typing_and_not_another_programs(author):
    in_a_folder(author)
    author.replace("Rain", "Snow")
    author.until(lambda: "Snow drips" in author.page.evaluate(READ, "adventure.yaml"))
    author.page.evaluate(WRITE, ["adventure.yaml", author.text().replace("dark", "damp")])
    has(author, "It is damp")
    author.page.keyboard.press("Control+z")
    assert author.text() == CELLAR.replace("dark", "damp")


def test_what_is_pasted_over_is_kept_and_can_be_compared(author):
    author.replace("Rain", "Snow")
    author.page.keyboard.press("Control+a")
    author.page.keyboard.insert_text("# Longer\n" * 200)
    author.press("Keep safe", "Earlier versions")
    author.page.locator(".shelf li", has_text="Before a cut").get_by_text("Compare").click()
    expect(author.page.locator("dialog[open]").last).to_contain_text("Snow drips")


def test_a_version_with_no_room_in_storage_can_be_gone_back_to_and_is_not_left_unasked(author):
    in_a_folder(author)
    author.page.evaluate("IDBObjectStore.prototype.put = () => { throw new Error('Full'); }; 0")
    author.module("book", "({book}) => book.write('notes.txt', 'Notes')")
    author.module("editor", "({show}) => void show('notes.txt')")
    author.press("Manage", "Delete", "Delete it")
    author.sees("#notices", "earlier versions will go")
    go_back(author, "Before deleting")
    has(author, "Notes", "notes.txt")
    author.press("Books", "A folder")
    expect(author.page.locator("dialog[open]").last).to_contain_text("will be lost")


def test_a_file_over_the_limit_is_refused(author, tmp_path):
    (tmp_path / "notes.txt").write_bytes(bytes(32 * 2**20 + 1))
    author.upload(tmp_path / "notes.txt", "Manage", "Add files")
    author.sees("dialog[open]", "notes.txt is larger than 32 MB")
