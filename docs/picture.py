"""Makes play.svg from a real game in a pseudo-terminal. Run `python -m docs.picture` in the checkout."""

import subprocess
import sys
from html import escape
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.ui.console import ENTER, Console

GAME = ["play", "low-water", "--hero", "Oda", "--seed", "8"]
WAY_THERE = [
    "Pocket the shilling",
    "Take the boathook",
    "Talk your way",
    "Take the road",
    "Give him your shilling",
    "Leave them to it",
    "Go on to the lightship",
    "Mind the harbour",
    "Keep to the path",
    "Go down the well",
    "Put your back",
    "Roll",
    # Once into the fight and back, so that its rules have been explained and leave room for the story.
    *["Fight the crab", "Roll", "Deal 3 damage", "/undo", "/undo", "/undo"],
]
COLUMNS, ROWS = 79, 38
CELL, LEADING, MARGIN = 9, 19, 20
PAPER = "#1b1d22"
INKS = {"default": "#e4e1d9", "red": "#f0857d", "green": "#93cc85", "magenta": "#d39fe0"}


def capture():
    with TemporaryDirectory() as saves:
        script = "\n".join(WAY_THERE) + "\n"
        command = [sys.executable, "-m", "lonehand", *GAME, "--saves", saves]
        subprocess.run(command, input=script, text=True, check=True, capture_output=True)
        with Console(*GAME, saves=saves, columns=COLUMNS, rows=ROWS) as console:
            console.expect("Fight the crab")
            console.press("1", "Invoke Brawler")
            console.press(ENTER, "Deal")
            console.press(ENTER, "attacks")
            return console.cells


def shapes(cells):
    for number, row in enumerate(cells):
        column, top = 0, MARGIN + number * LEADING
        for look, run in groupby(row, key=lambda cell: cell._replace(data="")):
            text = "".join(cell.data for cell in run)
            left, ink = MARGIN + column * CELL, INKS[look.fg]
            column += len(text)
            if look.reverse:
                size = f'width="{len(text) * CELL}" height="{LEADING - 1}"'
                yield f'<rect x="{left}" y="{top}" {size} fill="{ink}"/>'
            if words := text.strip():
                left += text.index(words) * CELL
                style = ' font-weight="bold"' * look.bold + ' font-style="italic"' * look.italics
                style += ' opacity=".6"' * look.blink + f' fill="{PAPER if look.reverse else ink}"'
                place = f'x="{left}" y="{top + 14}" textLength="{len(words) * CELL}"'
                yield f"<text {place}{style}>{escape(words)}</text>"


def picture(cells):
    width, height = COLUMNS * CELL + 2 * MARGIN, len(cells) * LEADING + 2 * MARGIN
    font = 'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15"'
    size = f'width="{width}" height="{height}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" {font}>',
            "<title>A fight in Low Water, in a terminal</title>",
            "<style>text { white-space: pre }</style>",
            f'<rect {size} rx="8" fill="{PAPER}"/>',
            *shapes(cells),
            "</svg>\n",
        ]
    )


if __name__ == "__main__":
    Path(__file__).with_name("play.svg").write_text(picture(capture()), encoding="utf-8")
