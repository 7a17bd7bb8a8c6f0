"""These need Playwright, Chromium and two npm packages: see docs/architecture.md."""

import pytest

from tests.browser.visitor import OldFashioned, Visitor, chromium, hosting, npm_package
from tests.ui.shell import TOLL_BRIDGE, Shell

MARKUP = "<script>alert(1)</script><img src=x onerror=alert(1)>"
LETTER = f"""
title: '</title>{MARKUP}'
author: '{MARKUP}'
summary: '">{MARKUP}'
rules: pool
status: '{MARKUP}'
scenes:
  desk:
    title: '{MARKUP}'
    text: ['{{hero}} reads: *{MARKUP}*', '{"A long letter. " * 300}']
    choices:
      - {{say: '{MARKUP}', if: health < 0, locked: '{MARKUP}'}}
      - say: Read it again
        check: {{attribute: insight, tags: [lore]}}
        success: filed
        failure: filed
  filed: {{text: It is filed., end: win}}
"""


@pytest.fixture(scope="session")
def www(tmp_path_factory):
    """Two sites on one host: the toll bridge with its own Pyodide, and a letter that uses the CDN's."""
    shell = Shell(tmp_path_factory.mktemp("www"))
    runtime = ("--runtime", npm_package("pyodide"))
    shell.run("export", TOLL_BRIDGE, *runtime, "--out", shell.folder / "games" / "toll bridge")
    shell.run("export", shell.story(LETTER, "letter"), "--out", shell.folder / "letter")
    return shell.folder


@pytest.fixture(scope="session")
def host(www):
    with hosting(www, OldFashioned) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def context(browser, host):
    with browser.new_context(reduced_motion="reduce") as context:
        # No request leaves this machine, whatever the page asks for.
        context.route(lambda url: not url.startswith((host, "file:")), lambda route: route.abort())
        yield context


@pytest.fixture
def new_tab(context):
    return lambda: Visitor(context.new_page())


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)
