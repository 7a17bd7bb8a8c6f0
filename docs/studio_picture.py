"""Makes studio.png from the studio in Chromium. Run `python -m docs.studio_picture` in the checkout."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.visitor import chromium, hosting
from tests.studio.browser.author import Author, write_studio

STORY = """\
title: The Last Tram
author: The Lonehand project
items:
  ticket: {name: return ticket}

scenes:
  stop:
    title: The stop
    text: The windows are lit, and there is nobody behind them.
    choices:
      - say: Ask the conductor where it goes
        once: true
        check: {attribute: etiquette, tags: empathy}
        success: {text: He presses something into your hand., gain: ticket}
        failure: {text: He looks at his watch until you stop talking.}
      - {say: Get on, go: top_deck}

  top_deck:
    title: The top deck
    text: |
      The streets go by in the wrong order. "Tickets," says someone on the stairs.
    choices:
      - {say: Ring the bell, text: It rings a long way below.}
      - {say: Show your ticket, if: has(ticket), go: home}

  home:
    title: Home by morning
    text: It sets you down at your own door, a day before you left.
    end: win
"""


def main():
    with TemporaryDirectory() as site, hosting(site) as host, chromium() as browser:
        write_studio(Path(site))
        size = {"width": 1360, "height": 800}
        author = Author(browser.new_page(viewport=size, device_scale_factor=1.5, reduced_motion="reduce"))
        author.page.goto(host)
        author.page.wait_for_selector("#library[open]")
        author.begin({"adventure.yaml": STORY})
        author.verdict("trapped")
        author.press("Play the way there")
        author.reads("Ring the bell")
        author.page.evaluate("document.querySelector('.cm-scroller').scrollTop = 140")
        author.page.mouse.move(0, 0)
        author.page.screenshot(path=Path(__file__).with_name("studio.png"))


if __name__ == "__main__":
    main()
