"""A small adventure of several files, and ways to zip it."""

import io
import zipfile
from pathlib import Path

RIVER = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 100">'
    '<path d="M0 50Q75 0 150 50T300 50" stroke="teal" stroke-width="9" fill="none"/></svg>\n'
)
MAIN = """title: The Ferry
author: Ann
picture: {file: pictures/rivière.svg, alt: A river.}
items:
  oar: {name: spare oar, keepsake: true}
scenes:
  bank:
    text: The ferry waits.
    choices:
      - {say: Board, gain: oar, go: deck}
      - {say: Wait, text: It rains.}
"""
DECK = """scenes:
  deck:
    text: The rope creaks.
    choices:
      - {say: Land, go: shore}
  shore: {text: You are across., end: win}
"""
WIN = "adventure: ..\nhero: Mara\nsteps:\n  - choose: Board\n  - choose: Land\n  - expect: {ending: shore}\n"
FERRY = {
    "adventure.yaml": MAIN,
    "scènes/deck.yaml": DECK,
    "pictures/rivière.svg": RIVER,
    "tests/win.play.yaml": WIN,
}
EXPORTED = Path(__file__).parents[1] / "examples" / "exported-by-0.2.0.zip"
"""The ferry and the toll bridge, with the page's code taken out."""


def zip_of(files, top="", *, comment=b"", day=1, method=zipfile.ZIP_DEFLATED, mode=0o100644):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.comment = comment
        for name, content in files.items():
            entry = zipfile.ZipInfo(top + name, (2024, 5, day, 12, 0, 0))
            entry.external_attr = mode << 16
            archive.writestr(entry, content, method)
    return data.getvalue()


def ferry(changes=None, top="ferry/", **options):
    return zip_of(FERRY | (changes or {}), top, **options)
