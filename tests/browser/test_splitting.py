"""One control turns every row of a split."""

from tests.browser.visitor import TAP_GAP, Visitor, npm_package
from tests.ui.shell import Shell

RING = """
title: The Ring
foes: {ogre: {finesse: 2, force: 2, health: 9}}
scenes:
  ring: {fight: ogre, success: out, failure: out}
  out: {end: win}
"""


def test_the_control_stays_put_and_the_row_picked_is_the_row_shown(www, host, new_context):
    shell = Shell(www)
    shell.run("export", shell.story(RING, "ring"), "--runtime", npm_package("pyodide"), "--out", www / "ring")
    visitor = Visitor(new_context(viewport={"width": 340, "height": 900}).new_page()).open(f"{host}ring/")
    visitor.choose("Pick a hero", "Mara", "The Ring", "Invoke")
    visitor.press("Enter")
    minus = visitor.page.locator(".minus")
    visitor.page.wait_for_timeout(TAP_GAP)
    place = minus.bounding_box()
    minus.click()
    visitor.press("ArrowDown", "ArrowLeft")
    assert minus.bounding_box() == place
    visitor.choose("Deal 1 damage, buy off 1 die, save 2")
    assert "You save 2 successes, and hold 2." in visitor.news and not visitor.errors
