"""Makes odds.png from a real report in Chromium. Run `python -m docs.odds_picture` in the checkout."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.visitor import chromium

BOOK = Path(__file__).parents[1] / "tests/examples/barrow"
WIDTH = 1100


def main():
    with TemporaryDirectory() as folder, chromium() as browser:
        report = Path(folder, "odds.html")
        odds = ["odds", BOOK, "--quick", "--games", "1000", "--report", report]
        subprocess.run([sys.executable, "-m", "lonehand", *odds], check=True, capture_output=True)
        page = browser.new_page(viewport={"width": WIDTH, "height": 800})
        page.goto(report.as_uri())
        box = page.locator(".map").bounding_box()
        top = {"x": 0, "y": 0, "width": WIDTH, "height": box["y"] + box["height"] + 20}
        page.screenshot(path=Path(__file__).with_name("odds.png"), full_page=True, clip=top)


if __name__ == "__main__":
    main()
