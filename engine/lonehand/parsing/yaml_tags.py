"""YAML's tags. The format has none of its own, and uses one to mark a value that has been mended."""

from lonehand.parsing.problems import Problem, quote
from lonehand.story.place import Place

MENDED = "!!mended ''"
"""What stands in the text for a value that YAML refused. It is read as `BROKEN`."""


def tag_problem(name: str, place: Place) -> Problem:
    example = quote(f"not {name}" if name[:1].isalpha() and ":" not in name else "not …")
    fix = f"in an expression write {example}; put prose in quotes"
    return Problem("yaml-tag", "YAML takes a value that starts with `!` for a tag of its own", place, fix=fix)
