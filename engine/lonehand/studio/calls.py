"""How the page calls Python: by a method's name, with JSON each way. `page/worker.js` is the other side."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from lonehand.parsing.problems import Problem, Unreadable
from lonehand.story.place import Place

Data = dict[str, Any]


class Worker(Protocol):
    """All that Python asks of the worker that it runs in."""

    def tell(self, json: str) -> None:
        """Send the page some news, without waiting for a call to end."""

    def wanted(self) -> bool:
        """The page still wants the result of the call under way."""

    def graphviz(self, graph: str) -> str:
        """From DOT to its `plain` format."""


class Refused(Exception):
    """Its argument tells the author why, and what to do."""


class Abandoned(Exception):
    """A later edit has made the job needless."""


def caller(served: object) -> Callable[[str, str], str]:
    def call(method: str, arguments: str) -> str:
        try:
            return json.dumps({"value": getattr(served, method)(*json.loads(arguments))})
        except (Refused, Unreadable) as refusal:
            return json.dumps({"refused": str(refusal)})
        except Abandoned:
            return json.dumps({"abandoned": True})

    return call


def place_data(place: Place, book: Path) -> Data:
    """The page names a file by its path within the book."""
    return place._asdict() | {"file": place.file.removeprefix(f"{book}/"), "source": ""}


def problem_data(problem: Problem, book: Path) -> Data:
    return place_data(problem.place, book) | {
        "severity": problem.severity,
        "code": problem.code,
        "message": problem.with_fix,
    }
