"""Adventures as the files of a static site, which plays them with this same package under Pyodide.

All but `index.html` is in folders named for what they hold, so a host's cache never mixes two exports.
"""

import html
import io
import json
import re
import zipfile
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import NamedTuple

from lonehand.reader.adventure import Heading, adventure_data, read_heading
from lonehand.reader.shared import content_data
from lonehand.ui.lines import bare, emphasised, tidy
from lonehand.ui.web.host import adventure_file, bound
from lonehand.workbench.export_folder import INDEX, Files, NotExported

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
    "rules/**/*.py",
    *(f"{part}/*.py" for part in ("story", "reader", "play", "career", "ui", "ui/web")),
)
ON_A_COMPUTER = ("__main__.py", "career/folder.py", "reader/playthroughs.py", "ui/disk.py", "ui/plain.py")
LIBRARIES = {"transitions": "transitions", "six": "six", "PyYAML": "yaml"}
"""Each one's module. PyYAML is for a hero file that a player uploads."""

PYODIDE_NOTICE = (
    "Pyodide is under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/). Its source is "
    "at https://github.com/pyodide/pyodide. It includes CPython, which is under the Python Software "
    "Foundation License (https://docs.python.org/3/license.html).\n"
)


class Cover(NamedTuple):
    """What the page shows while it loads, and above the hall."""

    title: str
    author: str
    summary: str


def site_files(adventures: Sequence[Path], cover: Cover, runtime: Files | None = None) -> Files:
    """`runtime` is from `runtime_files`; without it the page uses the CDN. Raises `Unreadable`."""
    headings: list[Heading] = list(map(read_heading, adventures))
    contents = {"adventures": [heading._asdict() for heading in headings], "content": content_data()}
    game = {path.name: path.read_bytes() for path in sorted(PAGE.iterdir()) if path.suffix in (".js", ".css")}
    game |= {adventure_file(place): bound(adventure_data(path)) for place, path in enumerate(adventures)}
    game |= {"contents.json": json.dumps(contents, separators=(",", ":")).encode()}
    game |= {"engine.zip": _engine(), "licences.txt": _licences()}
    folders = {_named("game", game): game} | ({_named("pyodide", runtime): runtime} if runtime else {})
    game_folder, *copied = folders
    index = Template((PAGE / INDEX).read_text(encoding="utf-8")).substitute(
        {part: html.escape(tidy(bare(emphasised(text)))) for part, text in cover._asdict().items()},
        game=game_folder,
        runtime=f"{copied[0]}/" if copied else CDN,
        sources="'self'" if copied else f"'self' {CDN}",
    )
    files = {f"{folder}/{name}": data for folder, inside in folders.items() for name, data in inside.items()}
    return files | {INDEX: index.encode()}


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


def _named(kind: str, files: Files) -> str:
    digest = blake2b(digest_size=5)
    for data in files.values():
        digest.update(data)
    return f"{kind}-{digest.hexdigest()}"


def _engine() -> bytes:
    """Source, since byte-code suits only the Python that made it. With no dates, so that it repeats."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as engine:
        for name, path in sorted(_modules()):
            engine.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED, 9)
    return archive.getvalue()


def _modules() -> Iterator[tuple[str, Path]]:
    for pattern in PLAYING:
        for path in PACKAGE.glob(pattern):
            if (name := path.relative_to(PACKAGE).as_posix()) not in ON_A_COMPUTER:
                yield f"lonehand/{name}", path
    for module in LIBRARIES.values():
        spec = find_spec(module)
        assert spec is not None and spec.origin is not None
        main = Path(spec.origin)
        if main.stem == "__init__":
            yield from ((f"{module}/{path.name}", path) for path in main.parent.glob("*.py"))
        else:
            yield main.name, main


def _licences() -> bytes:
    parts = ["Beside Lonehand itself, engine.zip holds these libraries."]
    for library in map(distribution, LIBRARIES):
        texts = [file.read_text("utf-8") for file in library.files or () if file.name.startswith("LICENSE")]
        parts += [f"{library.name} {library.version}", *(texts or [library.metadata["License"]])]
    return "\n\n".join(parts).encode()
