"""Adventures as the files of a static site, which plays them with this same package under Pyodide.

All but `index.html` is in folders named for what they hold, so a host's cache never mixes two exports.
"""

import html
import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import NamedTuple
from urllib.parse import quote

from lonehand.display.lines import bare, emphasised, listed, tidy
from lonehand.parsing.shared import content_data
from lonehand.reader.adventure.archive import zipped
from lonehand.reader.adventure.exported import (
    CONTENTS,
    adventure_file,
    bound,
    picture_addresses,
    picture_file,
)
from lonehand.reader.adventure.folder import on_disk
from lonehand.reader.adventure.story import adventure_data, read_adventure, read_heading
from lonehand.rulesets.registry import tabletop
from lonehand.story.look import Look
from lonehand.story.story import Story
from lonehand.ui.flows.tags import count_tags
from lonehand.ui.web.host import heading_data
from lonehand.ui.web.identity import Identity
from lonehand.workbench.export_folder import INDEX, Files, NotExported
from lonehand.workbench.export_identity import edition_of
from lonehand.workbench.export_look import palette, style_sheet

PYODIDE = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
RUNTIME_FILES = ("pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
RUNTIME_GLUE = ("pyodide.asm.mjs", "pyodide.asm.js")
"""A release has one or the other."""
OLDEST_PYTHON = (3, 13)
"""That of the oldest Pyodide on which the page has been tried."""

PACKAGE = Path(__file__).parent.parent
PAGE = PACKAGE / "ui" / "web" / "page"
PLAYING = (
    "*.py",
    "ui/*.py",
    *(f"{part}/**/*.py" for part in ("rules", "story", "parsing", "display", "rulesets", "reader", "play")),
    *(f"{part}/**/*.py" for part in ("saves", "career", "ui/words", "ui/flows", "ui/web")),
)
ON_A_COMPUTER = ("__main__.py", "saves/folder.py", "reader/playthroughs.py")
LIBRARIES = {"transitions": "transitions", "six": "six", "PyYAML": "yaml"}
"""Each one's module. PyYAML is for a hero file that a player uploads."""

PYODIDE_NOTICE = (
    "Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). Its source is "
    "at https://github.com/pyodide/pyodide. It includes CPython, which is under the Python Software "
    "Foundation License (https://docs.python.org/3/license.html).\n"
)

ICON = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'>"
    "<rect width='16' height='16' rx='3' fill='{accent}'/><g fill='{paper}'>{emblem}</g></svg>"
)
WITH_RULES = {
    "book": "",
    "emblem": "".join(f"<circle cx='{at}' cy='{at}' r='1.5'/>" for at in (4.5, 8, 11.5)),
    "loading": "Fetching the dice and the rulebook…",
    "moving": "To take a hero there, download them here and import them there.",
}
"""What the page has before Python starts."""
WITHOUT_RULES = {
    "book": " data-book",
    "emblem": "<path d='M2.5 4l5 1v7.5l-5-1zM13.5 4l-5 1v7.5l5-1z'/>",
    "loading": "Opening the book…",
    "moving": "To take your place there, save a copy here and load it there.",
}


class Cover(NamedTuple):
    """What the page shows while it loads, and above the hall."""

    title: str
    author: str
    summary: str


def cover_of(paths: Sequence[Path]) -> Cover:
    headings = list(map(read_heading, paths))
    authors = dict.fromkeys(heading.author for heading in headings if heading.author)
    return Cover(headings[0].title, listed(authors) if authors else "", headings[0].summary)


def site_files(
    adventures: Sequence[Path], cover: Cover, runtime: Files | None = None, identity: Identity | None = None
) -> Files:
    """`runtime` is from `runtime_files`; without it the page uses the CDN. Raises `Unreadable`."""
    stories = {path: read_adventure(path) for path in adventures}
    contents = {
        "tags": {rules: count_tags(stories.values(), rules) for rules in tabletop()},
        "adventures": [heading_data(read_heading(path)) for path in adventures],
        "identity": identity or edition_of(adventures, cover.title).identity,
        "content": content_data(),
    }
    game = scripts_in(PAGE)
    game |= {adventure_file(index): bound(adventure_data(path)) for index, path in enumerate(adventures)}
    for path, story in stories.items():
        game |= {picture_file(key): address for key, address in picture_addresses(story, on_disk(path))}
    game |= {"look.css": style_sheet(story.look for story in stories.values()).encode()}
    game |= {CONTENTS: json.dumps(contents, separators=(",", ":")).encode()}
    game |= {"engine.zip": _engine(), "licences.txt": licences(LIBRARIES, "engine.zip")}
    folder, files = in_a_folder("game", game)
    address, renamed, copied = runtime_in_site(runtime)
    return files | copied | {INDEX: index_page(cover, list(stories.values()), folder, address, renamed)}


def scripts_in(folder: Path) -> Files:
    """With the style sheets."""
    paths = sorted(folder.iterdir())
    return {path.name: path.read_bytes() for path in paths if path.suffix in (".js", ".css")}


def runtime_in_site(runtime: Files | None) -> tuple[str, dict[str, str], Files]:
    """Pyodide's address, the new addresses of its modules, and the files that the site needs for that."""
    if not runtime:
        return CDN, {}, {}
    folder, files = in_a_folder("pyodide", runtime)
    # Some hosts do not know `.mjs`, and a browser runs no module that is served as another type.
    names = {name: f"{name}.js" for name in files if name.endswith(".mjs")}
    renamed = {f"./{old}": f"./{new}" for old, new in names.items()}
    return f"./{folder}/", renamed, {names.get(name, name): data for name, data in files.items()}


def index_page(cover: Cover, stories: list[Story], game: str, runtime: str, renamed: dict[str, str]) -> bytes:
    imports = json.dumps({"imports": renamed})
    parts = WITH_RULES if any(story.has_rules for story in stories) else WITHOUT_RULES
    icon = ICON.format(emblem=parts["emblem"], **palette(stories[0].look if stories else Look()))
    page = Template((PAGE / INDEX).read_text(encoding="utf-8")).substitute(
        {part: html.escape(tidy(bare(emphasised(text)))) for part, text in cover._asdict().items()},
        **parts,
        icon=quote(icon, " /=:'"),
        game=game,
        runtime=runtime,
        sources=f"'self' {CDN}" if runtime == CDN else "'self'",
        imports=imports,
        imports_digest=b64encode(sha256(imports.encode()).digest()).decode(),
    )
    return page.encode()


def runtime_files(folder: Path) -> Files:
    """Just what starts Python, from a copy of Pyodide. Raises `NotExported`."""
    advice = f"Run `npm install pyodide@{PYODIDE}`, and give the folder node_modules/pyodide."
    glue = next((name for name in RUNTIME_GLUE if (folder / name).is_file()), RUNTIME_GLUE[0])
    try:
        files = {name: (folder / name).read_bytes() for name in (*RUNTIME_FILES, glue)}
        python = json.loads(files["pyodide-lock.json"])["info"]["python"]
        release = tuple(map(int, re.findall(r"\d+", python)))
    except OSError as error:
        missing = Path(error.filename).name
        raise NotExported(f"{folder} is not Pyodide: {missing} cannot be read there. {advice}") from None
    except (ValueError, LookupError, TypeError):
        raise NotExported(f"{folder} has a Pyodide that is damaged or too old. {advice}") from None
    if release < OLDEST_PYTHON:
        raise NotExported(f"{folder} has a Pyodide that is too old, with Python {python}. {advice}")
    return files | {"licences.txt": PYODIDE_NOTICE.encode()}


def in_a_folder(kind: str, files: Files) -> tuple[str, Files]:
    """A folder that is named for what it holds, and the files by their paths."""
    digest = sha256()
    for name, data in files.items():
        digest.update(name.encode() + data)
    folder = f"{kind}-{digest.hexdigest()[:10]}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def _engine() -> bytes:
    """Source, since byte-code suits only the Python that made it."""
    return zipped({name: path.read_bytes() for name, path in _modules()})


def _modules() -> Iterator[tuple[str, Path]]:
    for pattern in PLAYING:
        for path in PACKAGE.glob(pattern):
            if (name := path.relative_to(PACKAGE).as_posix()) not in ON_A_COMPUTER:
                yield f"lonehand/{name}", path
    for module in LIBRARIES.values():
        yield from library_files(module)


def library_files(module: str, pattern: str = "*.py") -> Iterator[tuple[str, Path]]:
    """Each with its path in a zip."""
    spec = find_spec(module)
    assert spec is not None and spec.origin is not None
    main = Path(spec.origin)
    if main.stem == "__init__":
        for path in main.parent.glob(pattern):
            yield f"{module}/{path.relative_to(main.parent).as_posix()}", path
    else:
        yield main.name, main


def licences(libraries: Iterable[str], holder: str) -> bytes:
    parts = [f"Beside Lonehand itself, {holder} holds these libraries."]
    for library in map(distribution, libraries):
        texts = [file.read_text("utf-8") for file in library.files or () if file.name.startswith("LICENSE")]
        parts += [f"{library.name} {library.version}", *(texts or [library.metadata["License"]])]
    return "\n\n".join(parts).encode()
