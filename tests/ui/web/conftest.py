import pytest

from lonehand.reader.adventure.exported import adventure_file, bound
from lonehand.reader.adventure.story import adventure_data, read_heading
from lonehand.ui.web.host import Site
from lonehand.ui.web.tab import Tab
from tests.ui.shell import CROSSROADS, Shell
from tests.ui.web.pretend import Browser, Player


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def visit(shell, browser):
    """Opens a new tab on a site with one adventure."""

    def visit(story=CROSSROADS):
        path = shell.story(story)
        browser.files[adventure_file(0)] = bound(adventure_data(path)).decode()
        return Player(Tab(Site(browser, [read_heading(path)]), seed=1))

    return visit
