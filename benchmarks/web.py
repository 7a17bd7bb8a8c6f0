"""The exported campaign: its size, and its first menu beside Pyodide's bare start.

Every start is cold: a new Chromium with nothing cached. It needs what the browser tests need, so run it as
`python -m benchmarks.web` in the checkout.
"""

import subprocess
import tempfile
from pathlib import Path

from benchmarks.timing import LONEHAND, compare
from tests.browser.visitor import PATIENCE, chromium, hosting, npm_package

BARE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide/pyodide.mjs";
await loadPyodide();
document.body.innerHTML = "<p class=entry>Started";
</script>"""
STOPWATCH = """new MutationObserver(() => {
  if (document.querySelector(".entry")) window.ready ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""


def first_menu(address: str) -> float:
    with chromium() as browser:
        page = browser.new_page()
        page.add_init_script(STOPWATCH)
        page.goto(address)
        page.wait_for_selector(".entry", timeout=PATIENCE)
        return page.evaluate("window.ready") / 1000


def export(folder: Path, *options: object) -> None:
    subprocess.run([LONEHAND, "export", "--out", folder, *options], check=True, stdout=subprocess.DEVNULL)


def main() -> None:
    pyodide = npm_package("pyodide").resolve()
    with tempfile.TemporaryDirectory() as name, hosting(name) as host:
        folder = Path(name)
        export(folder / "light")
        size = sum(path.stat().st_size for path in (folder / "light").rglob("*") if path.is_file())
        print(f"The site without the runtime: {size / 10**6:.2f} MB (target: under 1)")
        export(folder / "whole", "--runtime", pyodide)
        (folder / "pyodide").symlink_to(pyodide)
        (folder / "bare.html").write_text(BARE)
        ours, bare = lambda: first_menu(f"{host}whole/"), lambda: first_menu(f"{host}bare.html")
        compare("First menu / Pyodide's bare start", ours, bare, 1.5, runs=5)


if __name__ == "__main__":
    main()
