from tests.browser.test_page import assert_accessible
from tests.browser.visitor import Visitor

DRAWN = """(images) => images.map((image) => {
  const [box, frame] = [image, image.parentNode].map((each) => each.getBoundingClientRect());
  const fits = box.width > 100 && box.width <= frame.width + 1 && box.height <= frame.height + 1;
  return [image.alt, image.src.split(",")[0], fits];
})"""
SVG = "data:image/svg+xml;base64"


def drawn(page, count):
    page.locator("#story img").nth(count - 1).wait_for()
    return page.locator("#story img").evaluate_all(DRAWN)


def test_pictures_come_when_shown_run_nothing_and_come_back(new_context, host):
    visitor = Visitor(new_context(viewport={"width": 390, "height": 660}).new_page())
    page = visitor.open(f"{host}gallery/").page
    visitor.choose("Create a hero")
    visitor.type("Wren")
    visitor.choose("Pool")
    assert any("stealth 1" in hint for hint in visitor.texts(".hint"))
    assert not [each for each in visitor.requests if "picture-" in each or "adventure-" in each]
    visitor.press("Escape", "Escape", "Escape")

    visitor.choose("Pick a hero", "Mara", "The Gallery")
    wall = ["A <b>bare</b> wall.", SVG, True]
    assert drawn(page, 2) == [["A door.", SVG, True], wall]
    assert_accessible(visitor)
    visitor.press("j")
    assert visitor.texts("dialog .picture") == ["A door.", wall[0]] and not page.locator("dialog img").count()
    visitor.press("Escape")
    visitor.choose(*["Look"] * 10)

    page.reload()
    visitor.wait().choose("Continue")
    assert drawn(page, 1) == [wall]
    assert not page.evaluate("window.ran") and visitor.errors == []
    assert not [each for each in visitor.requests if "elsewhere" in each]

    page.route("**/picture-*", lambda route: route.fulfill(body="<svg/>"))
    visitor.press("Escape")
    with page.expect_response("**/picture-*"):
        visitor.choose("Continue")
    assert visitor.texts("#story .picture") == [wall[0]] and not page.locator("img").count()
