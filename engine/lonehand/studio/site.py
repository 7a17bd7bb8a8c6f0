"""The studio as the files of a static site."""

import json
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from urllib.parse import quote

from lonehand.parsing.shared import bundled_folder
from lonehand.parsing.source import MOST_BYTES
from lonehand.reader.adventure.archive import zipped
from lonehand.reader.adventure.pictures import KINDS as PICTURE_KINDS
from lonehand.reader.adventure.pictures import MOST_MEGABYTES
from lonehand.reader.adventure.source import MOST_UNPACKED, PLAYTHROUGH_SUFFIXES
from lonehand.reader.adventure.story import read_heading
from lonehand.reader.content import bundled_adventures
from lonehand.story.look import Look
from lonehand.studio import libraries
from lonehand.studio.books import BOOK_SUFFIXES
from lonehand.workbench import export
from lonehand.workbench.export_folder import INDEX, Files
from lonehand.workbench.export_look import palette
from lonehand.workbench.new import KINDS

PAGE = Path(__file__).with_name("page")
GUIDE = (
    *("studio", "writing", "recipes", "format", "rules", "checking"),
    *("odds", "testing", "problems", "sharing", "updating"),
)
"""The pages of `docs/` that the guide shows, in order."""
LIBRARIES = {
    **{name: (module,) for name, module in export.LIBRARIES.items()},
    "pygls": ("pygls",),
    "lsprotocol": ("lsprotocol",),
    "cattrs": ("cattrs",),
    "attrs": ("attr", "attrs"),
    "typing_extensions": ("typing_extensions",),
}
"""Each one's modules."""
ON_A_COMPUTER = ("cli/", "analysis/exact/", "ui/terminal/", "ui/console/", "studio/page/")


def studio_files(node_modules: Path | None = None) -> Files:
    """Without `node_modules`, the page uses a CDN. Raises `NotExported`."""
    files: Files = {}
    imports = libraries.on_the_cdn()
    if node_modules:
        folder, files = export.in_a_folder("libraries", libraries.copies(node_modules))
        imports = {name: f"./{folder}/{libraries.copy_name(name)}" for name in imports}
    runtime, renamed, pyodide = export.runtime_in_site(
        export.runtime_files(node_modules / "pyodide") if node_modules else None
    )
    game, frame = export.in_a_folder("game", _frame())
    studio, own = export.in_a_folder("studio", _own_files())
    import_map = json.dumps({"imports": imports | renamed})
    # A module of one file imports no other, so the page may load just these from the CDN.
    outside = [] if node_modules else [runtime, *imports.values()]
    page = Template((PAGE / INDEX).read_text("utf-8")).substitute(
        studio=studio,
        game=game,
        runtime=runtime,
        imports=import_map,
        imports_digest=b64encode(sha256(import_map.encode()).digest()).decode(),
        sources=" ".join(["'self'", *outside]),
        icon=quote(export.ICON.format(emblem=export.WITHOUT_RULES["emblem"], **palette(Look())), " /=:'"),
    )
    return files | pyodide | frame | own | {INDEX: page.encode()}


def _frame() -> Files:
    """The page that `export` writes, but started by `frame.js`."""
    page = export.index_page(export.Cover("Play", "", ""), [], ".", "", {})
    own = {INDEX: page, "start.js": (PAGE / "frame.js").read_bytes(), "look.css": b""}
    return export.scripts_in(export.PAGE) | own


def _own_files() -> Files:
    headings = map(read_heading, bundled_adventures().values())
    contents = {
        "kinds": [*KINDS, "blank"],
        "bundled": {heading.id: heading.title for heading in headings},
        "suffixes": BOOK_SUFFIXES,
        "playthroughs": PLAYTHROUGH_SUFFIXES,
        "pictures": PICTURE_KINDS,
        "mostBytes": {"picture": MOST_MEGABYTES * 2**20, "file": MOST_BYTES, "book": MOST_UNPACKED},
    }
    guide = {name: (bundled_folder("docs") / f"{name}.md").read_text("utf-8") for name in GUIDE}
    return export.scripts_in(PAGE) | {
        "contents.js": f"export default {json.dumps(contents)};".encode(),
        "guide.json": json.dumps(guide).encode(),
        "python.zip": zipped({name: path.read_bytes() for name, path in _python()}),
        "licences.txt": export.licences(LIBRARIES, "python.zip"),
    }


def _python() -> Iterator[tuple[str, Path]]:
    """All that the workers import or read, and so all that an export from the studio copies."""
    packages = {"": export.PACKAGE} | {f"{name}/": bundled_folder(name) for name in ("content", "scenarios")}
    for prefix, folder in packages.items():
        for path in folder.rglob("*.*"):
            name = prefix + path.relative_to(folder).as_posix()
            if path.is_file() and path.suffix != ".pyc" and not name.startswith((*ON_A_COMPUTER, "docs/")):
                yield f"lonehand/{name}", path
    yield from (
        (f"lonehand/docs/{name}", bundled_folder("docs") / name) for name in ("__init__.py", "format.md")
    )
    for module in (module for modules in LIBRARIES.values() for module in modules):
        yield from export.library_files(module, "**/*.py")
    for file in (file for name in LIBRARIES for file in distribution(name).files or ()):
        if file.parts[0].endswith(".dist-info") and file.name.startswith(("METADATA", "RECORD", "LICENSE")):
            yield file.as_posix(), Path(file.locate())
