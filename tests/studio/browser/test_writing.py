"""Each of an author's jobs, in one visit."""

import os
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.visitor import npm_package
from tests.studio.bench import CELLAR
from tests.studio.browser.author import EDITOR
from tests.ui.shell import Shell

MARKUP = "<img src=x onerror=top.ran=1><script>top.ran=1</script>"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="90" onload="top.ran=1"><image href="/x"/></svg>'
AXE = """async () => (await axe.run({iframes: false, resultTypes: ["violations"]})).violations.map(
    ({id, nodes}) => `${id}: ${nodes.map((node) => node.html + node.failureSummary).join()}`)"""


def passes_axe(author):
    if not author.page.evaluate("'axe' in window"):
        author.page.evaluate((npm_package("axe-core") / "axe.min.js").read_text() + ";0")
    for scheme in ("dark", "light"):
        author.page.emulate_media(color_scheme=scheme)
        assert author.page.evaluate(AXE) == []


def test_a_first_visit_changes_a_line_and_plays_a_scene_by_keyboard_alone(author):
    keys = author.page.keyboard
    expect(author.page.locator("#new-title")).to_be_focused()
    passes_axe(author)
    keys.type("Ferry\n")
    author.reads("The ferry is tied up")
    expect(author.page.locator(EDITOR).first).to_be_focused()
    keys.type(" Smoke rises.")
    author.reads("one end of it. Smoke rises.")
    expect(author.page.locator(EDITOR).first).to_be_focused()
    keys.press("Control+Enter")
    expect(author.game.locator(".entry").first).to_be_focused()
    keys.press("1")
    author.reads("cow's horn")
    for key in ("F6", "Shift+F6", "End"):
        keys.press(key)
    author.sees("#guide-text", "Your first minute")
    author.verdict("proved")
    author.sees("#score", "2 pass")
    passes_axe(author)
    author.page.locator("#guide-text a", has_text="ready for itch.io").click()
    expect(author.page.locator("#guide-text :is(h3, h4)", has_text="itch.io")).to_be_in_viewport()


def test_the_language_server_marks_fixes_completes_explains_and_renames(cellar):
    page, keys = cellar.page, cellar.page.keyboard
    cellar.replace("go: cellar", "go: celar")
    cellar.sees(".cm-lintRange-error", "celar")
    cellar.verdict("broken")
    expect(page.locator("#stale")).to_be_visible()
    passes_axe(cellar)
    cellar.press("Fix…")
    page.locator("[role=menuitem]", has_text="cellar").click()
    assert cellar.text() == CELLAR
    cellar.replace("has(key)", "")
    keys.type("coi")
    cellar.sees(".cm-tooltip-autocomplete [aria-selected]", "coins")
    page.wait_for_timeout(100)
    keys.press("Enter")
    keys.type(" > 0")
    assert "if: coins > 0, go" in cellar.line
    cellar.select("check")
    keys.press("F1")
    cellar.sees("dialog[open]", "Mara")
    cellar.press("Close", "Manage", "New file")
    cellar.answer("Add", path="attic")
    keys.type("  attic:\ngo: street")
    cellar.select("street", "attic.yaml")
    keys.press("F12")
    cellar.until(lambda: cellar.line == "street:")
    unnamed = cellar.text(), cellar.text("attic.yaml")
    keys.press("F2")
    cellar.answer("Rename", name="alley")
    cellar.press("Undo it")
    assert (cellar.text(), cellar.text("attic.yaml")) == unnamed
    cellar.select("street", "attic.yaml")
    keys.press("F2")
    cellar.answer("Rename", name="lane")
    cellar.until(lambda: cellar.text("attic.yaml") == "scenes:\n  attic:\n    go: lane")
    assert "was: street" in cellar.text()
    page.fill("#find", "GO: LANE")
    expect(page.locator("#found li")).to_have_count(3)
    cellar.page.locator("#found button").last.click()
    cellar.sees("#file", "attic.yaml")
    page.fill("#find", "")


def test_a_line_that_is_typed_again_keeps_its_place(cellar):
    keys, line = cellar.page.keyboard, "    set: {coins: coins %+ 20}"
    cellar.replace("    end: win\n", f"    end: win\n{line}")
    start = """({view}) => view().coordsAtPos(view().state.doc.line(view().state.doc.lines).from + 4).left"""
    before = cellar.module("editor", start)
    for key in ("End", "Shift+Home", "s", "e"):
        keys.press(key)
    assert (cellar.line, cellar.module("editor", start)) == ("se", before)


def test_a_picture_can_be_renamed_and_is_not_published_if_it_is_cut_short(author, tmp_path):
    Image.frombytes("RGB", (60, 60), os.urandom(10_800)).save(tmp_path / "a.png")
    (tmp_path / "a.png").write_bytes((tmp_path / "a.png").read_bytes()[:5000])
    author.begin({"adventure.yaml": "title: T\nscenes:\n  a: {picture: {file: a.png, alt: Art}, end: win}"})
    author.upload(tmp_path / "a.png", "Manage", "Add files")
    author.sees("#file", "a.png")
    author.press("Manage", "Rename")
    author.answer("Rename", path="b, c.png")
    author.until(lambda: '{file: "b, c.png", alt' in author.text())
    author.press("Publish")
    author.sees("dialog[open]", "b, c.png is cut short")


def test_only_prose_is_spell_checked(cellar):
    checked = {"Rain drips": True, "desperate": False, "choices": False}
    for words, wanted in checked.items():
        assert cellar.page.locator(EDITOR).get_by_text(words).first.evaluate("(e) => e.spellcheck") == wanted


def test_the_game_follows_edits_and_obeys_the_author_and_can_be_kept(cellar):
    page = cellar.page
    cellar.press("Variables")
    page.get_by_label("key item").check()
    page.select_option("#force", "failure")
    cellar.choose("Climb the wall")
    cellar.game.get_by_text("It is dark").click()
    cellar.until(lambda: cellar.line.startswith("text: It is dark"))
    cellar.replace("It is dark", "It is damp")
    cellar.reads("It is damp")
    passes_axe(cellar)
    cellar.choose("Unlock the door")
    cellar.reads("You are out.")
    cellar.press("Variables", "Keep as playthrough")
    cellar.sees("#results", "Passes street.play.yaml")
    cellar.replace("Unlock the door", "Open the door")
    cellar.sees("#results", "expected: to choose “Unlock the door”")
    passes_axe(cellar)
    cellar.select("Nobody comes")
    cellar.press("Play from here")
    expect(page.locator("#from")).to_have_value("cellar")
    expect(cellar.game.locator(".entry .label")).to_have_text(["Shout"])
    assert page.evaluate("localStorage.length") == 0


def test_a_finding_plays_into_its_trap_which_cannot_be_published(cellar):
    cellar.verdict("trapped")
    cellar.press("Play the way there")
    cellar.reads("You slip through the hatch.")
    expect(cellar.game.locator(".entry .label")).to_have_text(["Shout"])
    cellar.press("Publish")
    cellar.sees("dialog[open]", "The proof has found 1 error")


def test_the_map_marks_and_opens_scenes_and_shows_first_play(cellar):
    page = cellar.page
    cellar.press("Map")
    cellar.sees("#sheet [aria-current=true] .name", "yard")
    page.locator("[data-scene=street]").click()
    assert cellar.line in ("street:", "text: You are out.")
    page.locator("[data-scene=yard]").press("ArrowDown")
    expect(page.locator("[data-scene=cellar]")).to_be_focused()
    cellar.press("Run first play")
    cellar.sees("[data-scene=yard]", "100%")
    passes_axe(cellar)
    cellar.press("Report")
    expect(page.frame_locator("dialog iframe").locator("main")).to_contain_text("Where players go")


def test_a_map_of_300_scenes_opens_legibly_at_the_present_scene(author):
    scene = "  s{}: {{choices: [{{say: On, go: s{}}}, {{say: Aside, go: s{}}}, {{say: Back, go: s{}}}]}}\n"
    scenes = (scene.format(n, n + 1, min(n + 7, 299), n * 37 % 299) for n in range(299))
    author.begin({"adventure.yaml": f"title: Long\nscenes:\n{''.join(scenes)}  s299: {{end: win}}\n"})
    author.press("Play", within="[role=tablist]")
    author.page.select_option("#from", "s200")
    author.sees("#scenes [aria-current]", "s200")
    author.press("Map")
    here = author.page.locator("[data-scene=s200][aria-current=true]")
    expect(here).to_be_in_viewport()
    assert here.bounding_box()["width"] > 60
    expect(author.page.locator(".way.near[data-from=s200][data-to=s201]")).to_have_count(1)
    here.click()
    assert author.line.startswith("s200:")


def test_a_story_made_from_the_menu_gives_the_commands_zip_and_its_source(author, tmp_path):
    author.begin({"adventure.yaml": "title: Eels\nid: eels\nscenes:\n  quay:\n    end: win\n"}, "Eels é")
    author.press("Play", within="[role=tablist]")
    author.insert("A shop", say="See the stall", item="Eel pie")
    author.insert("A roll", say='"Ho!" you call: twice', success="The barge", failure="The barge")
    author.insert("A fight", say="Kick the dog", foe="dog", success="The barge")
    author.insert("A choice", say="Wait", text="It's cold.")
    author.insert("A scene", title="Home")
    Image.frombytes("RGB", (1000, 800), os.urandom(2_400_000)).save(tmp_path / "the quay.png")
    author.select("quay")
    author.upload(tmp_path / "the quay.png", "Insert", "A picture")
    author.answer("Insert", alt="Fog")
    expect(author.game.get_by_alt_text("Fog")).to_be_visible()
    author.reads('"Ho!" you call: twice')
    author.download("Publish").save_as(tmp_path / "published.zip")
    author.download("Download the source").save_as(tmp_path / "source.zip")
    with zipfile.ZipFile(tmp_path / "source.zip") as source:
        assert source.namelist() == ["Eels é/adventure.yaml", "Eels é/pictures/the-quay.jpg"]
    Shell(tmp_path).run("export", tmp_path / "source.zip", "--zip", tmp_path / "exported.zip")
    with (
        zipfile.ZipFile(tmp_path / "published.zip") as ours,
        zipfile.ZipFile(tmp_path / "exported.zip") as theirs,
    ):
        assert ours.namelist() == theirs.namelist()
        assert all(ours.read(name) == theirs.read(name) for name in ours.namelist())
    author.press("Close")
    author.upload(tmp_path / "published.zip", "Books", "A file or a zip")
    author.until(lambda: "file: pictures/the-quay.jpg" in author.text() and "{file" not in author.text())


def test_a_strangers_words_and_pictures_stay_so_in_every_pane(author, tmp_path, studio):
    page, words = author.page, f"'{MARKUP}'"
    story = CELLAR.replace("The Cellar", words).replace("street", words).replace("iron key", words)
    story = story.replace("Climb the wall", words).replace(
        "title: The yard", "picture: {file: a.svg, alt: Art}"
    )
    (tmp_path / "adventure.yaml").write_text(story)
    (tmp_path / "a.svg").write_text(SVG)
    (tmp_path / "<img src=x>.play.yaml").write_text(
        f"adventure: .\nhero: Mara\nsteps: [expect: {{says: {words}}}]"
    )
    # As in a browser that cannot work on a real folder.
    page.evaluate("delete window.showDirectoryPicker")
    author.upload(tmp_path, "Books", "A folder")
    author.sees("#title", MARKUP)
    author.press("Play", within="[role=tablist]")
    author.reads(MARKUP)
    expect(author.game.get_by_alt_text("Art")).to_be_visible()
    author.verdict("trapped")
    for tab, pane in (("Playthroughs", "#results"), ("Map", "#sheet")):
        author.press(tab)
        author.sees(pane, MARKUP)
    author.select("has(key")
    page.keyboard.press("F1")
    author.sees("dialog[open]", MARKUP)
    author.press("Close")
    page.locator(EDITOR).get_by_text("has(key)").hover(position={"x": 45, "y": 6})
    author.sees(".cm-lsp-hover-tooltip", MARKUP)
    author.press("a.svg")
    expect(page.locator("#preview img")).to_be_visible()
    assert page.evaluate("[window.ran, document.querySelectorAll('body script, [onerror]').length]") == [
        None,
        0,
    ]
    assert [each for each in author.requests if not each.startswith((studio, "blob:", "data:"))] == []


@pytest.mark.parametrize("size", [(820, 1180), (1180, 820)])
def test_on_a_tablet_the_text_and_the_game_are_both_in_sight(cellar, size):
    page = cellar.page
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    try:
        for each in ("#publish", "#insert", "#editors", "#frame", "#record", "#force"):
            expect(page.locator(each)).to_be_in_viewport(ratio=0.99)
        cellar.press("Contents", "street")
        expect(page.locator("#contents")).to_be_hidden()
    finally:
        page.set_viewport_size({"width": 1440, "height": 900})


def test_a_long_proof_holds_up_nothing_and_is_abandoned_by_an_edit(author):
    author.press("Play", within="[role=tablist]")
    author.press("Books", "One of our", "Weather in Bond")
    author.reads("Weather in Bond")
    author.sees("#score", "pass")
    workers = list(author.page.workers)
    author.replace("title: Weather", "colour: red\ntitle: Weather")
    author.sees("#problems", "colour")
    author.verdict("broken")
    assert author.page.workers == workers


def test_workers_that_die_are_started_again(cellar):
    cellar.page.select_option("#from", "cellar")
    cellar.reads("It is dark")
    old = list(cellar.page.workers)
    assert len(old) == 3
    for worker in old:
        worker.evaluate("setTimeout(close)")
    cellar.replace("title: The Cellar", "title: The Vault")
    cellar.reads("The Vault")
    cellar.reads("It is dark")
    cellar.verdict("trapped")
    cellar.select("check")
    cellar.page.keyboard.press("F1")
    cellar.sees("dialog[open]", "Mara")
    assert not set(old) & set(cellar.page.workers)
