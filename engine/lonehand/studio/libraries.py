"""The npm packages that the studio's page imports, from a CDN or from a copy in the site."""

import json
import re
from pathlib import Path

from lonehand.workbench.export import PYODIDE
from lonehand.workbench.export_folder import Files, NotExported

CDN = "https://cdn.jsdelivr.net/npm/"
PACKAGES = {
    "@codemirror/autocomplete": ("6.20.4", "dist/index.js"),
    "@codemirror/commands": ("6.11.2", "dist/index.js"),
    "@codemirror/lang-yaml": ("6.1.4", "dist/index.js"),
    "@codemirror/language": ("6.13.1", "dist/index.js"),
    "@codemirror/lint": ("6.9.8", "dist/index.js"),
    "@codemirror/lsp-client": ("6.3.0", "dist/index.js"),
    "@codemirror/search": ("6.7.3", "dist/index.js"),
    "@codemirror/state": ("6.7.6", "dist/index.js"),
    "@codemirror/streamparser": ("6.0.0", "dist/index.js"),
    "@codemirror/view": ("6.44.5", "dist/index.js"),
    "@lezer/common": ("1.5.7", "dist/index.js"),
    "@lezer/highlight": ("1.2.5", "dist/index.js"),
    "@lezer/lr": ("1.4.14", "dist/index.js"),
    "@lezer/yaml": ("1.1.0", "dist/index.js"),
    "@marijn/find-cluster-break": ("1.0.4", "src/index.js"),
    "@viz-js/viz": ("3.31.0", "dist/viz.js"),
    "crelt": ("1.0.7", "index.js"),
    "marked": ("15.0.12", "lib/marked.esm.js"),
    "style-mod": ("4.1.5", "src/style-mod.js"),
    "w3c-keyname": ("2.2.8", "index.js"),
}
"""Each one's version, and the path of its one module."""
PINNED = " ".join([f"pyodide@{PYODIDE}", *(f"{name}@{version}" for name, (version, _) in PACKAGES.items())])
"""As `npm install` takes them."""
VIZ_NOTICE = (
    "Viz.js is under the MIT License. It includes Graphviz (https://graphviz.org/license/) and Expat "
    "(https://libexpat.github.io), each under its own."
)
"""Its package has no licence file."""


def on_the_cdn() -> dict[str, str]:
    return {name: f"{CDN}{name}@{version}/{module}" for name, (version, module) in PACKAGES.items()}


def copy_name(package: str) -> str:
    return re.sub(r"\W", "-", package.removeprefix("@")) + ".js"


def copies(node_modules: Path) -> Files:
    """Raises `NotExported`."""
    files, notices = {}, [VIZ_NOTICE]
    for name, (version, module) in PACKAGES.items():
        folder = node_modules / name
        try:
            if json.loads((folder / "package.json").read_bytes())["version"] != version:
                raise ValueError
            files[copy_name(name)] = (folder / module).read_bytes()
            notices += [f"{name} {version}\n\n{each.read_text('utf-8')}" for each in folder.glob("LICENSE*")]
        except (OSError, ValueError, LookupError, TypeError):
            raise NotExported(
                f"{node_modules} does not have {name} {version}. "
                f"Run this, and give the folder node_modules:\n  npm install {PINNED}"
            ) from None
    return files | {"licences.txt": "\n\n".join(notices).encode()}


if __name__ == "__main__":
    print(PINNED)
