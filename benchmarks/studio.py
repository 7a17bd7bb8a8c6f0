"""The studio: its first problem beside Pyodide's bare start, and an edit beside the same work done natively.

Run it as `python -m benchmarks.studio [FOLDER]` in the checkout, with what the browser tests need. The
book is the fen unless another folder is given. Every start is cold: a new Chromium with nothing cached.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from benchmarks.timing import compare
from benchmarks.web import BARE, first_menu
from lonehand.reader.adventure.story import read_heading
from tests.browser.visitor import chromium, hosting, npm_package
from tests.studio.bench import Bench
from tests.studio.browser.author import Author, write_studio

FEN = Path(__file__).with_name("books") / "genres" / "fen"
STORE = """async ([studio, files]) => {
  document.body.innerHTML = "<p id=notices>";
  const { book } = await import(`./${studio}/book.js`);
  await book.create("fen", files);
  await book.save();
}"""
STOPWATCH = """new MutationObserver(() => {
  if (document.querySelector(".cm-lintRange-error")) window.ready ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
EDIT = """async ({ views }, [old, words]) => {
  const [editor, start] = [views.get("adventure.yaml"), performance.now()];
  const when = (element, holds) => new Promise((done) => new MutationObserver(() => holds(element) && done(
    (performance.now() - start) / 1000
  )).observe(element, { attributes: true, childList: true, subtree: true }));
  const from = editor.state.doc.toString().indexOf(old);
  editor.dispatch({ changes: { from, to: from + old.length, insert: words } });
  return Promise.all([
    when(frame.contentDocument.body, ({ textContent }) => textContent.includes(words)),
    when(verdict, ({ dataset }) => dataset.verdict !== "waiting"),
  ]);
}"""


def with_book(browser, host: str, site: Path, files: dict[str, str]) -> Author:
    """The book is stored from a bare page, so that the studio and Pyodide have yet to be fetched."""
    author = Author(browser.new_page(viewport={"width": 1440, "height": 900}))
    author.page.goto(f"{host}studio/lonehand-export.json")
    author.page.evaluate(STORE, [next(site.glob("studio-*")).name, list(map(list, files.items()))])
    author.page.add_init_script(STOPWATCH)
    author.page.goto(f"{host}studio/")
    return author


def first_problem(host: str, site: Path, files: dict[str, str]) -> float:
    with chromium() as browser:
        broken = files | {"adventure.yaml": "colour: red\n" + files["adventure.yaml"]}
        page = with_book(browser, host, site, broken).page
        # By then nothing is still being fetched.
        page.wait_for_selector("#verdict[data-verdict=broken]")
        return page.evaluate("window.ready") / 1000


def natively(bench: Bench, old: str, words: str) -> tuple[float, float]:
    start = perf_counter()
    bench.edit(old, words)
    shown = perf_counter()
    bench.examine("prove")
    return shown - start, perf_counter() - start


def main(book: Path) -> None:
    files = {path.name: path.read_text("utf-8") for path in book.glob("*.yaml")}
    with tempfile.TemporaryDirectory() as name, hosting(name) as host:
        folder = Path(name)
        write_studio(site := folder / "studio")
        (folder / "pyodide").symlink_to(npm_package("pyodide").resolve())
        (folder / "bare.html").write_text(BARE)
        ours, bare = lambda: first_problem(host, site, files), lambda: first_menu(f"{host}bare.html")
        compare(
            "First problem / Pyodide's bare start",
            ours,
            bare,
            2,
            runs=5,
        )

        bench, times = Bench(shutil.copytree(book, folder / "fen")), []
        with chromium() as browser:
            author, old = with_book(browser, host, site, files), read_heading(book).title
            author.reads(old)
            for number in range(8):
                words = f"Edit {number}"
                author.page.wait_for_selector("#verdict:not([data-verdict=waiting])")
                author.page.wait_for_timeout(1500)
                here = author.module("editor", EDIT, [old, words])
                author.page.wait_for_timeout(1500)
                times.append((*here, *natively(bench, old, words)))
                old = words
        shown, proved, shown_natively, proved_natively = map(min, zip(*times, strict=True))
        print(f"An edit shown in play: {shown:.3g} s, and natively {shown_natively:.3g} s")
        compare("An edit shown and proved / natively", lambda: proved, lambda: proved_natively, 3, runs=1)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else FEN)
