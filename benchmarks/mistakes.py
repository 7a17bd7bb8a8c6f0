"""The books in `books/genres/`, each sound, and an author's ordinary mistakes to plant in them."""

import shutil
from pathlib import Path

GENRES = Path(__file__).parent / "books" / "genres"
SOUND = ("fen", "regent", "sim", "trader", "escape", "detective", "dungeon", "farm", "heist", "station")
SOUND += ("alchemy", "arena", "court", "trail", "council", "spy")
OWN_HEROES = ("regent", "council", "spy")
"""No ready-made hero can play these."""

MISTAKES: dict[str, dict[str, str]] = {
    "fen-key": {"buys: [spear]}": "buys: [spear, key]}"},
    "fen-dial": {"dial: {start: 0, min: 0, max: 999}": "dial: {start: 0, min: 0, max: 99}"},
    "fen-hut": {"      - {say: Leave, go: reeds4}\n": ""},
    "regent-three": {
        "crown >= 70 and bold": "crown >= 85 and bold",
        'loves("ines", ines)': 'loves("inez", ines)',
        "honest >= 68, go: end_conscience}\n      - go: end_clerk": (
            "honest > 68, go: end_conscience}\n      - {if: honest < 68, go: end_clerk}"
        ),
    },
    "sim-unwinnable": {"wits >= 55, go: results": "wits >= 95, go: results"},
    "sim-dead-end": {"      - {say: Guard the coats, set: {stress: stress + 5}, go: night}\n": ""},
    "trader-softlock": {"      - {say: Sign a note for 60, set: {debt: debt + 60}, go: eskholt}\n": ""},
    "trader-doomed": {
        "      - {say: Leave, go: dunmarrow}": (
            "      - {say: Sell the title to the Petrel, if: has(deed), lose: deed,"
            " set: {gold: gold + 300}}\n"
            "      - {say: Leave, go: dunmarrow}"
        )
    },
    "escape-doomed": {"has(lamp) and has(gear) and has(winder)": "has(lamp) and has(gear)"},
    "escape-unwinnable": {
        "text: A horseshoe magnet., gain: magnet}": "text: Only dolls.}",
        "gain: winder}\n": "gain: winder}\n      - {say: Pen tray, once: true, gain: magnet}\n",
    },
    "detective-misspelt": {"set: {accused: Dr Amory}": "set: {accused: Dr Armory}"},
    "detective-threshold": {"proof == 3, go: proved": "proof >= 4, go: proved"},
    "dungeon-free-rest": {"        lose: bread\n        rest": "        rest"},
    "dungeon-once": {"    if: not has(key)\n": "    once: true\n"},
    "farm-empty-menu": {"      - {say: Sleep in your coat, if: winter, set: {energy: 1}, go: night}\n": ""},
    "farm-sold": {"buys: [egg, hen]": "buys: [egg, hen, hoe]"},
    "heist-flag": {"blotter., set: {knows_code: true}}": "blotter.}"},
    "heist-gap": {"        if: alarm >= 2\n": "        if: alarm > 2\n"},
    "station-one-way": {"by hand, if: sealed and vacuum,": "by hand, if: sealed and vacuum and pumps,"},
    "station-own-door": {"        if: motors\n": "        if: motors and has(wrench)\n"},
    "alchemy-pearl": {"lose: [{mercury: 2}, tonic]": "lose: [{mercury: 2}, tonic, pearl]"},
    "arena-token": {"buys: [gladius, manica]": "buys: [gladius, manica, {item: token, price: 30}]"},
    "council-order": {"votes >= 3": "votes >= 6"},
    "council-lie": {"anything, doomed: true,": "anything,"},
    "spy-alert": {"if: alert >= 5,": "if: alert > 5,"},
    "trail-empty": {"      - say: Ford it\n": "      - say: Ford it\n        if: amount(ox) >= 2\n"},
}
"""Each is named after its book, and has the text to replace."""


def book(name: str, folder: Path) -> Path:
    """A copy, in the folder, of a sound book or of one with a mistake."""
    (source,) = (each for each in GENRES.iterdir() if each.name.removesuffix(".yaml") == name.split("-")[0])
    path = folder / f"{name}{source.suffix}"
    (shutil.copytree if source.is_dir() else shutil.copyfile)(source, path)
    for old, new in MISTAKES.get(name, {}).items():
        files = path.glob("*.yaml") if source.is_dir() else [path]
        (file,) = (each for each in files if old in each.read_text())
        file.write_text(file.read_text().replace(old, new, 1))
    return path
