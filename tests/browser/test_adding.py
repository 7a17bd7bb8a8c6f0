from tests.browser.test_pictures import SVG, drawn
from tests.browser.visitor import Visitor, npm_package
from tests.reader.ferry import ferry
from tests.ui.shell import Shell

STORED = """async () => {
  const [{ name }] = await indexedDB.databases();
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await result(indexedDB.open(name));
  return result(database.transaction("pictures").objectStore("pictures").count());
}"""


def test_the_campaigns_page_opens_a_zip_and_stores_its_pictures(new_context, host, www):
    Shell(www).run("export", "low-water", "--runtime", npm_package("pyodide"), "--out", www / "campaign")
    visitor = Visitor(new_context().new_page())
    page = visitor.open(f"{host}campaign/").page
    visitor.choose("Add an adventure")
    with page.expect_file_chooser() as picker:
        visitor.enter()
    picker.value.set_files({"name": "gift.zip", "mimeType": "application/zip", "buffer": ferry()})
    page.get_by_text("Installed The Ferry, by Ann.").wait_for()
    assert page.evaluate(STORED) == 1

    visitor.choose("Pick a hero", "Mara", "The Ferry")
    assert drawn(page, 1) == [["A river.", SVG, True]]
    visitor.press("Escape")
    visitor.choose("Remove an adventure", "The Ferry")
    assert page.evaluate(STORED) == 0 and visitor.errors == []
