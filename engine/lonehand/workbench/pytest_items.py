"""A playthrough as pytest sees it: one test for each of its heroes."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from lonehand.workbench.runner import Case, Failed, Runner, cases

_RUNNER = pytest.StashKey[Runner]()


class PlaythroughFile(pytest.File):
    def __init__(self, *, source: Path, **others: Any) -> None:
        super().__init__(**others)
        self.source = source

    def collect(self) -> Iterator[pytest.Item]:
        for case in cases(self.source):
            yield PlaythroughItem.from_parent(self, name=case.hero or "playthrough", case=case)


class PlaythroughItem(pytest.Item):
    def __init__(self, *, case: Case, **others: Any) -> None:
        super().__init__(**others)
        self.case = case
        # Where pytest-lsp is installed, it fails every test that lacks this.
        self.funcargs: dict[str, object] = {}

    def runtest(self) -> None:
        self.session.stash.setdefault(_RUNNER, Runner()).run(self.case)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, Failed):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.name} {self.case.hero}".strip()
