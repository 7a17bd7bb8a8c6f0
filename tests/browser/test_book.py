"""What only a browser shows of a story with no rules: its look, its meters, and that it is accessible."""

from tests.browser.test_page import assert_accessible
from tests.browser.visitor import npm_package
from tests.ui.shell import EXAMPLES, Shell


def test_a_book_has_its_own_colours_and_draws_its_meters(new_tab, host, www):
    runtime = ("--runtime", npm_package("pyodide"))
    Shell(www).run("export", EXAMPLES / "letter.yaml", *runtime, "--out", www / "book")
    visitor = new_tab().open(f"{host}book/")
    page = visitor.page
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(244, 247, 248)"
    assert_accessible(visitor)
    visitor.choose("Begin")
    visitor.type("Wren")
    visitor.press("s")
    assert visitor.texts(".meter") == ["Sleep 3 of 4", "Bold 62%, Careful 38%"]
    shares = "(bars) => bars.map((bar) => Math.round(100 * bar.firstChild.offsetWidth / bar.offsetWidth))"
    assert page.locator(".meter .bar").evaluate_all(shares) == [75, 62]
    assert_accessible(visitor)
    visitor.press("Escape")
    visitor.back()
    assert (visitor.labels[0], visitor.errors) == ("Continue", [])
