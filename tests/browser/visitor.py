"""A file host on this machine, Chromium, and someone who plays a page by its keys."""

import os
import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import sync_playwright

PATIENCE = 120_000
"""Milliseconds for Python to start, on a busy machine."""
TAP_GAP = 450
"""Milliseconds between two presses that are no double tap."""
ITCH = """<!doctype html><body style="margin: 0">
<iframe src="{}mill/?seed=1" scrolling="no" width="960" height="540" frameborder="0"></iframe>"""


def npm_package(name):
    folder = Path(os.environ.get("LONEHAND_NODE_MODULES", "node_modules"), name)
    if not folder.is_dir():
        raise FileNotFoundError(
            f"{folder} is missing: see docs/architecture.md, or set LONEHAND_NODE_MODULES"
        )
    return folder


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class OldFashioned(Quiet):
    def guess_type(self, path):
        return "application/octet-stream" if path.endswith((".mjs", ".wasm")) else super().guess_type(path)


@contextmanager
def hosting(folder, handler=Quiet):
    """Gives the folder's address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def elsewhere(host):
    """The same server by another name, which to a browser is another site."""
    return host.replace("127.0.0.1", "localhost")


@contextmanager
def chromium():
    """The system's own, or else the one that `playwright install` fetched."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


class Visitor:
    def __init__(self, page):
        self.page, self.errors, self.requests = page, [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on("request", lambda request: self.requests.append(request.url))

    def open(self, address):
        self.page.goto(address)
        return self.wait()

    def wait(self):
        self.page.wait_for_selector(".entry, main .problem:visible", timeout=PATIENCE)
        return self

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    @property
    def labels(self):
        return self.texts(".entry:enabled .label")

    @property
    def question(self):
        return self.page.text_content(".question")

    @property
    def scrolled(self):
        return self.page.evaluate("document.querySelector('main').scrollTop")

    @property
    def news(self):
        """The lines that the last answer brought."""
        return self.texts("#story .passage:last-child .block > *")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def back(self):
        """The browser's own, which must stay within the page."""
        self.settle()
        self.page.evaluate("new Promise((done) => { onpopstate = () => done(); history.back(); })")
        self.settle()

    def settle(self):
        """At the cover, the page takes a moment to unwind its history."""
        while self.page.evaluate("document.body.dataset.layout === 'cover' && history.state"):
            self.page.wait_for_timeout(20)

    def choose(self, *beginnings):
        """Each by its number, once it is in sight."""
        for beginning in beginnings:
            labels = self.labels
            numbers = [number for number, label in enumerate(labels, 1) if label.startswith(beginning)]
            assert numbers, f"{beginning!r} is not among {labels}"
            self.reveal(self.page.locator(".entry:enabled").nth(numbers[0] - 1))
            shown = [int(each) for each in self.texts(".entry:enabled .number") if each.isdigit()]
            number = shown[numbers[0] - 1] if shown else numbers[0]
            self.press(*str(number), *(["Enter"] if number * 10 <= max(shown, default=0) else []))

    def reveal(self, locator):
        """Scroll only if need be, so that a picture shows where the page itself stopped."""
        locator.evaluate("(element) => element.scrollIntoView({block: 'nearest'})")

    def enter(self):
        """Take the entry that is pointed at."""
        self.reveal(self.page.locator(".pointed"))
        self.press("Enter")

    def type(self, text):
        self.reveal(self.page.locator("#typed"))
        self.page.keyboard.type(text)
        self.press("Enter")
