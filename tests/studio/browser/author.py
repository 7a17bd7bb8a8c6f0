"""Someone who uses the studio in Chromium."""

import re

from playwright.sync_api import expect

from lonehand.studio.site import studio_files
from lonehand.workbench.export_folder import write_site
from tests.browser.visitor import PATIENCE, TAP_GAP, npm_package

expect.set_options(timeout=PATIENCE)

MODULE = """(name) => import(new URL(name, document.querySelector("script[src]").src))"""
EDITOR = "#editors > :not([hidden]) .cm-content"


def write_studio(folder):
    write_site(folder, studio_files(npm_package("pyodide").parent))


class Author:
    def __init__(self, page):
        self.page, self.game, self.errors = page, page.frame_locator("#frame"), []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        # A worker learns that its job is abandoned from an address that no longer loads.
        page.on("console", lambda said: said.type == "error" and self._heard(said))

    def _heard(self, said):
        if not said.location["url"].startswith("blob:"):
            self.errors.append(said.text)

    def module(self, name, script, argument=None):
        """`script` is a function of one of the page's modules, and the argument."""
        call = f"async (argument) => ({script})(await ({MODULE})('{name}.js'), argument)"
        return self.page.evaluate(call, argument)

    def text(self, file="adventure.yaml"):
        return self.module("book", "({book}, file) => book.data(file)", file)

    @property
    def line(self):
        """The one that the cursor is in."""
        return self.module(
            "editor", "({view, cursorLine}) => view().state.doc.line(cursorLine()).text"
        ).strip()

    def saved(self):
        self.module("book", "({book}) => book.save()")

    def begin(self, files, name="cellar"):
        pairs = list(map(list, files.items()))
        self.module("book", "({book}, [name, files]) => book.create(name, files)", [name, pairs])

    def press(self, *names, within="body"):
        """Buttons, entries of menus and tabs, by how their names begin."""
        for name in names:
            # Nothing behind the last dialog can be pressed.
            top = self.page.locator(f"{within}, dialog[open]").last
            top.locator("button:visible").filter(has_text=_beginning(name)).first.click()

    def answer(self, verb, **answers):
        for name, answer in answers.items():
            control = self.page.locator(f"dialog[open] [name={name}]")
            is_list = control.evaluate("(control) => control.tagName") == "SELECT"
            control.select_option(answer) if is_list else control.fill(answer)
        self.press(verb)

    def insert(self, what, **answers):
        before = self.text()
        self.press("Insert", what)
        self.answer("Insert", **answers)
        self.until(lambda: self.text() != before)

    def select(self, words, file="adventure.yaml"):
        script = """({goTo, view}, [file, words]) => {
            goTo({file});
            const anchor = view().state.doc.toString().indexOf(words);
            if (anchor < 0) throw new Error(`${file} lacks ${words}`);
            view().dispatch({selection: {anchor, head: anchor + words.length}, scrollIntoView: true});
        }"""
        self.module("editor", script, [file, words])

    def replace(self, old, new, file="adventure.yaml"):
        self.select(old, file)
        self.page.keyboard.insert_text(new) if new else self.page.keyboard.press("Delete")

    def choose(self, *labels):
        for label in labels:
            self.page.wait_for_timeout(TAP_GAP)
            self.game.locator(".entry:enabled", has_text=label).first.click()

    def sees(self, selector, words):
        expect(self.page.locator(selector)).to_contain_text(words)

    def reads(self, words):
        expect(self.page.frame_locator("#frame:not(.empty)").locator("main")).to_contain_text(words)

    def verdict(self, verdict):
        expect(self.page.locator("#verdict")).to_have_attribute("data-verdict", verdict)

    def upload(self, path, *names):
        with self.page.expect_file_chooser() as chooser:
            self.press(*names)
        chooser.value.set_files(path)

    def download(self, *names):
        with self.page.expect_download() as download:
            self.press(*names)
        return download.value

    def until(self, condition):
        for _ in range(PATIENCE // 50):
            if condition():
                return
            self.page.wait_for_timeout(50)
        raise TimeoutError


def _beginning(words):
    return re.compile(rf"^\s*{re.escape(words)}")
