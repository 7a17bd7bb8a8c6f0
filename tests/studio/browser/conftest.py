"""These need Chromium, WebKit and the studio's npm packages: see docs/architecture.md.

Python is slow to start, so the tests of a file share one visit, and each opens a book of its own there.
"""

import pytest

from tests.browser.visitor import OldFashioned, chromium, hosting
from tests.studio.bench import CELLAR
from tests.studio.browser.author import Author, write_studio


@pytest.fixture(scope="session")
def www(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www")
    write_studio(folder / "my studio")
    return folder


@pytest.fixture(scope="session")
def host(www):
    with hosting(www, OldFashioned) as address:
        yield address


@pytest.fixture(scope="session")
def studio(host):
    return f"{host}my%20studio/"


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def visit(browser, studio):
    with browser.new_context(viewport={"width": 1440, "height": 900}, reduced_motion="reduce") as context:
        author = Author(context.new_page())
        author.requests = []
        context.on("request", lambda request: author.requests.append(request.url))
        author.page.goto(studio)
        yield author


@pytest.fixture
def author(visit):
    yield visit
    errors, visit.errors = visit.errors, []
    while visit.page.locator("dialog[open]").count() and visit.text():
        visit.page.keyboard.press("Escape")
    assert errors == []


@pytest.fixture
def cellar(author):
    """The author has just opened it."""
    author.begin({"adventure.yaml": CELLAR})
    author.press("Play", within="[role=tablist]")
    author.reads("Rain drips")
    return author
