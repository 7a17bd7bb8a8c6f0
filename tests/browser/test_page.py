"""Starting Python takes seconds, so each test is a whole visit."""

import json

import pytest

from lonehand.ui.web import words
from lonehand.workbench.export import CDN, PYODIDE
from tests.browser.conftest import MARKUP
from tests.browser.visitor import npm_package
from tests.ui.shell import TOLL_BRIDGE

BRIDGE = "games/toll%20bridge/"
SEED = 5
TO_THE_FIGHT = ("Break the gate",)
LOOKS = [(390, "light"), (1280, "dark")]
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; n++) {
    try { localStorage.setItem(`junk ${n}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""
PROMPT_IN_SIGHT = """() => {
  const [head, prompt, foot] = ["#head", "#prompt", "#foot"].map(
    (selector) => document.querySelector(selector).getBoundingClientRect());
  return head.bottom <= prompt.top && prompt.bottom <= foot.top + 1;
}"""
FORBID_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); }
})"""


def assert_accessible(visitor):
    page = visitor.page
    if not page.evaluate("'axe' in window"):
        page.evaluate((npm_package("axe-core") / "axe.min.js").read_text(encoding="utf-8"))
    for width, scheme in LOOKS:
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        faults = page.evaluate("axe.run().then((report) => report.violations)")
        assert [
            (each["id"], each["nodes"]) for each in faults if each["impact"] in ("serious", "critical")
        ] == []
        assert page.evaluate("document.querySelector('main').scrollWidth") <= width


def decision(visitor):
    return visitor.texts(".entry, .sides li, #bar li")


def downloaded(visitor, label):
    with visitor.page.expect_download() as download:
        visitor.choose(label)
    return download.value.path().read_text(encoding="utf-8")


def career(export):
    """Without the count of times saved, which each reload or import adds to."""
    return json.loads(export)["career"] | {"revision": 0}


def test_a_game_by_keyboard_with_a_reload_in_mid_fight_is_the_terminals_game(new_tab, host, shell):
    visitor = new_tab().open(f"{host}{BRIDGE}?seed={SEED}")
    assert_accessible(visitor)
    visitor.press("ArrowDown", "Enter")
    assert_accessible(visitor)
    visitor.type("Wren")
    visitor.choose("Pool")
    assert_accessible(visitor)
    visitor.press("Escape", "Escape")
    assert visitor.page.input_value("#typed") == "Wren"
    visitor.press("Escape")

    visitor.choose("Pick a hero", "Mara", "The Toll Bridge")
    assert_accessible(visitor)
    visitor.choose(*TO_THE_FIGHT)
    assert visitor.texts(".sides strong") == ["The toll keeper"]
    assert_accessible(visitor)
    before = decision(visitor)
    visitor.press("s")
    assert visitor.texts("dialog[open] h2") == ["Mara"]
    assert_accessible(visitor)
    visitor.press("Escape", "Enter", "u")
    assert decision(visitor) == before

    visitor.page.reload()
    visitor.wait().press("Enter")
    assert decision(visitor) == before
    answers = list(TO_THE_FIGHT)
    while not visitor.texts(".ending"):
        answers += visitor.texts(".pointed .label")
        visitor.enter()
    assert_accessible(visitor)

    visitor.enter()
    visitor.choose("Continue as Mara")
    shell.play(*answers, story=TOLL_BRIDGE, options=("--seed", SEED))
    journal = downloaded(visitor, "Write out the journal")
    assert "You attack with Force" in journal
    assert journal == shell.run("hero", "journal", "Mara")
    exports = downloaded(visitor, "Export"), shell.run("hero", "export", "Mara")
    on_the_page, in_the_terminal = (json.loads(each) | {"career": career(each)} for each in exports)
    assert on_the_page == in_the_terminal
    assert [url for url in visitor.requests if not url.startswith((host + BRIDGE, "blob:"))] == []
    assert visitor.errors == []


def test_a_hero_in_mid_fight_goes_from_the_terminal_through_two_tabs_and_back(new_tab, host, shell):
    shell.play(*TO_THE_FIGHT, story=TOLL_BRIDGE, options=("--seed", SEED))
    shell.run("hero", "export", "Mara", shell.folder / "mara.json")
    first, second = new_tab(), new_tab()
    # What another site on this host has stored is not this one's business.
    second.page.add_init_script("localStorage.setItem('lonehand /letter/ hall.json', 'torn')")
    second.page.goto(host + BRIDGE)
    # Playwright takes a moment to start catching file pickers, so it is asked well ahead.
    first.page.on("filechooser", lambda chooser: chooser.set_files(shell.folder / "mara.json"))
    first.open(host + BRIDGE).choose("Import a hero", "Choose a file")
    first.page.get_by_text("Mara has joined the hall.").wait_for()
    first.choose("Continue")
    second.wait().choose("Pick a hero", "Mara", "Continue")
    assert decision(second) == decision(first)

    first.press("Enter")
    stored = "JSON.stringify(Object.entries(localStorage).sort())"
    kept = first.page.evaluate(stored)
    while second.page.evaluate(stored) != kept:
        second.page.wait_for_timeout(20)
    second.choose("Break off")
    assert second.news == [words.OVERTAKEN]
    assert second.page.evaluate(stored) == kept
    second.choose("Continue")
    assert decision(second) == decision(first)

    first.page.evaluate(FILL_STORAGE)
    first.press("Enter")
    assert first.texts("#unsaved") == [words.UNSAVED]
    assert_accessible(first)
    first.page.evaluate(
        "Object.keys(localStorage).forEach((key) => /^junk/.test(key) && delete localStorage[key])"
    )
    first.press("Escape")
    assert first.texts("#unsaved") == [""]
    assert first.page.evaluate("localStorage['lonehand /letter/ hall.json']") == "torn"

    first.choose("Pick a hero", "Mara")
    shell.run("hero", "import", shell.write("back.json", downloaded(first, "Export")), "--as", "Twin")
    shell.play("", "", story=TOLL_BRIDGE)
    mara, twin = (career(shell.run("hero", "export", name)) for name in ("Mara", "Twin"))
    assert "adventure" in twin
    assert twin == mara
    assert first.errors == second.errors == []


def test_markup_stays_text_on_the_cdns_pyodide_with_storage_switched_off(new_tab, host):
    pyodide, visitor = npm_package("pyodide"), new_tab()
    page = visitor.page
    assert json.loads((pyodide / "package.json").read_text())["version"] == PYODIDE

    def from_npm(route):
        copy = pyodide / route.request.url.removeprefix(CDN)
        route.fulfill(path=copy, headers={"Access-Control-Allow-Origin": "*"})

    page.route(f"{CDN}*", from_npm)
    page.add_init_script(FORBID_STORAGE)
    visitor.open(host + "letter/")
    assert page.title() == f"</title>{MARKUP}"
    assert visitor.texts("#unsaved") == [words.UNSAVED]
    visitor.choose("Create a hero")
    visitor.type(MARKUP)
    visitor.choose("Invent")
    visitor.type("Sly")
    # The last of a long menu has a number of two digits, and the first of them must not scroll it away.
    visitor.choose("stealth", "That is all")
    assert visitor.texts("label.question")[0].startswith("What happens when you invoke Sly?")
    visitor.press(*["Escape"] * 4)
    visitor.choose("Bookish", "Raise", "Nimble", "Raise", "Yes", "</title>")
    assert f"{MARKUP} reads: {MARKUP}" in visitor.news
    assert visitor.texts(".entry:disabled :is(.label, .hint), .title, .gauge.strong") == [MARKUP] * 4
    assert page.locator("body :is(script, img)").count() == 0

    # The menu is far below, so these keys read on and pick nothing.
    page.set_viewport_size({"width": 360, "height": 640})
    for key in ("Space", "ArrowDown", "Enter", "1"):
        before = visitor.scrolled
        visitor.press(key)
        assert 0 < visitor.scrolled - before < 640
        assert (visitor.labels, page.is_visible("#more")) == (["Read it again"], True)
    while page.is_visible("#more"):
        page.evaluate("document.getElementById('more').click()")
        page.evaluate("new Promise(requestAnimationFrame)")
    visitor.press("Enter")
    visitor.press("ArrowDown", "Enter")
    visitor.type(f"I quote {MARKUP}")
    assert f"I quote {MARKUP}" in visitor.news
    assert "The end. You have won." in visitor.news
    assert page.locator("body :is(script, img)").count() == 0
    assert visitor.errors == []


def test_a_fight_on_a_phone_keeps_its_foes_and_choices_in_sight(new_tab, host):
    visitor = new_tab()
    page = visitor.page
    page.set_viewport_size({"width": 360, "height": 640})
    visitor.open(f"{host}{BRIDGE}?seed={SEED}").choose("Pick a hero", "Mara", "The Toll", *TO_THE_FIGHT)
    visitor.choose("Roll")
    assert page.locator(".tip").count()
    assert page.evaluate(PROMPT_IN_SIGHT)
    visitor.press("Escape")
    visitor.choose("Continue")
    assert page.evaluate(PROMPT_IN_SIGHT)
    assert not page.is_visible("#more")

    page.locator(".entry").last.hover()
    tints = page.locator(".entry").evaluate_all("(all) => all.map((e) => getComputedStyle(e).background)")
    assert tints[0] != tints[-1]
    visitor.press("j")
    end = page.get_by_text("The journal ends here").bounding_box()
    assert end["y"] + end["height"] <= 640
    assert page.evaluate("document.querySelector('.leaf').scrollTop") > 0


@pytest.mark.parametrize("missing", ["pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "engine.zip"])
def test_a_file_that_does_not_arrive_is_told(new_tab, host, missing):
    visitor = new_tab()
    visitor.page.route(f"**/{missing}*", lambda route: route.fulfill(status=404))
    visitor.open(host + BRIDGE)
    assert "could not be loaded" in visitor.texts("main .problem:visible")[0]
    assert visitor.page.locator("#cover").inner_text().startswith("The Toll Bridge")


def test_a_page_opened_from_disk_says_how_to_serve_it(new_tab, www):
    visitor = new_tab().open((www / "letter" / "index.html").as_uri())
    assert "--serve" in visitor.texts("main .problem:visible")[0]
