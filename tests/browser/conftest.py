"""These need Chromium, WebKit and two npm packages: see docs/architecture.md."""

from contextlib import ExitStack

import pytest

from tests.browser.visitor import OldFashioned, Visitor, chromium, elsewhere, hosting, npm_package
from tests.ui.shell import TOLL_BRIDGE, Shell
from tests.ui.table import HOUSE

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
MILL = f"""
title: The Mill
scenes:
  yard:
    text: '{{hero}} hears the wheel.'
    choices:
      - {{say: Read the ledger, text: '{"Ten sacks of rye. " * 200}'}}
      - {{say: Shout, check: {{attribute: force, tags: [intimidation]}}, success: home, failure: home}}
      - {{say: Say the word, ask: [{{answer: flour, go: home}}], otherwise: {{text: Not that.}}}}
      - {{say: Jump, damage: 99}}
      - {{say: Creep, check: finesse, success: {{}}, failure: {{}}}}
  home: {{text: You are home., end: win}}
"""
GALLERY = """
title: The Gallery
picture: {file: door.svg, alt: A door.}
scenes:
  hall:
    title: The long hall
    picture: {file: wall.svg, alt: A <b>bare</b> wall.}
    choices:
      - {say: Look, text: Dust.}
      - {say: Creep, check: {attribute: finesse, tags: stealth}, success: {}, failure: {}}
      - {say: Leave, go: out}
  out: {end: win}
"""
SVG = """<svg xmlns="http://www.w3.org/2000/svg" {} onload="top.ran = true"><script>top.ran = true</script>
<image href="/elsewhere.html"/><path d="M0 0L900 600" stroke="black"/></svg>"""


@pytest.fixture(scope="session")
def www(tmp_path_factory):
    """Five sites on one host. The letter uses the CDN's Pyodide, and the others have their own."""
    shell = Shell(tmp_path_factory.mktemp("www"))
    runtime = ("--runtime", npm_package("pyodide"))
    shell.run("export", TOLL_BRIDGE, *runtime, "--out", shell.folder / "games" / "toll bridge")
    shell.run("export", shell.story(LETTER, "letter"), "--out", shell.folder / "letter")
    shell.run("export", shell.story(MILL, "mill"), *runtime, "--out", shell.folder / "mill")
    shell.write("door.svg", SVG.format('viewBox="0 0 600 900"'))
    shell.write("wall.svg", SVG.format('width="3000" height="1000"'))
    shell.run("export", shell.story(GALLERY, "gallery"), *runtime, "--out", shell.folder / "gallery")
    shell.run("export", shell.story(HOUSE, "house"), *runtime, "--out", shell.folder / "house")
    shell.write("elsewhere.html", '<link rel="icon" href="data:,">')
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
def new_context(browser, host):
    def new_context(**options):
        context = opened.enter_context(browser.new_context(reduced_motion="reduce", **options))
        # No request leaves this machine, whatever the page asks for.
        context.route(
            lambda url: not url.startswith((host, elsewhere(host), "file:")), lambda route: route.abort()
        )
        return context

    with ExitStack() as opened:
        yield new_context


@pytest.fixture
def new_tab(new_context):
    context = new_context()
    return lambda: Visitor(context.new_page())


@pytest.fixture
def shell(tmp_path):
    return Shell(tmp_path)
