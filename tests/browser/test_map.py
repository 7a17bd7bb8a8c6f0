from tests.browser.test_page import assert_accessible
from tests.browser.visitor import TAP_GAP, Visitor

TOWARD = {(0, -1): "ArrowUp", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft", (1, 0): "ArrowRight"}
CELLS = "(items) => items.map(({style}) => [+style.gridColumnStart, +style.gridRowStart])"


def test_the_map_shows_what_was_found_and_travels_by_tap_or_key(new_context, host):
    visitor = Visitor(new_context(viewport={"width": 390, "height": 800}).new_page())
    page = visitor.open(f"{host}house/").page
    visitor.choose("Pick a hero", "Mara", "House", "Ring")
    assert visitor.texts(".entry .number") == ["2", "3"] and not visitor.texts("#errands button")
    visitor.press("1", "Enter")
    assert visitor.news[-1] == "Nobody comes."
    visitor.choose("Upstairs", "Attic")
    visitor.press("0", "0")

    page.get_by_role("button", name="Go to").click()
    assert visitor.labels == ["The hall", "The landing", "The dusty attic"]
    assert page.locator(".chart path").count() == page.locator(".chart .untried").count() == 2
    assert_accessible(visitor)
    page.wait_for_timeout(TAP_GAP)
    page.locator(".chart .entry").nth(2).click()
    assert visitor.news[-2:] == ["The dusty attic", "Trunks."]

    visitor.press("g")
    _, (x, y), (here_x, here_y) = page.locator(".chart li").evaluate_all(CELLS)
    visitor.press(TOWARD[x - here_x, y - here_y], "Enter")
    assert "The landing" in visitor.news
    visitor.press("u")
    assert visitor.texts("#errands button") == ["Go to", "Rewind"] and visitor.errors == []
