"""Makes plain `pytest` run `*.play.yaml` files. Every pytest run loads this, so it imports little."""

from pathlib import Path

import pytest


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    name = file_path.name.lower()
    if name.startswith(".") or not name.endswith((".play.yaml", ".play.yml")):
        return None
    from lonehand.parsing.source import harmless
    from lonehand.workbench.pytest_items import PlaythroughFile

    # pytest prints a path as it is, and a stranger's file may have control characters in its name.
    shown = file_path.with_name(harmless(file_path.name))
    return PlaythroughFile.from_parent(parent, path=shown, source=file_path)
