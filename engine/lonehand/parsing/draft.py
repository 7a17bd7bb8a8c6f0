"""What reading gives, however many faults the files have."""

from typing import Generic, Literal, NamedTuple, TypeVar

from lonehand.parsing.problems import Problem, Unreadable
from lonehand.story.place import Place

T = TypeVar("T")

NameKind = Literal[
    "scene", "variable", "define", "item", "foe", "ally", "deed", "tag", "deck", "routine", "snippet"
]


class Occurrence(NamedTuple):
    """A name, where it is declared or used."""

    kind: NameKind
    name: str
    """A tag's is case-folded."""
    place: Place
    """Of just its letters, inside any quotes."""
    declaration: Place | None = None
    """Where this declares the name: the whole entry."""
    adventure: str = ""
    """In a playthrough: the adventure that is being played there, as the file names it."""


class Draft(NamedTuple, Generic[T]):
    value: T | None
    """The story, hero or playthrough, if anything could be made of it. With errors it is not fit to play."""
    problems: list[Problem]
    """Errors and warnings, in the order of their places, as are the names."""
    names: list[Occurrence]
    """The index of where each is declared and used."""

    def checked(self) -> T:
        """The value. Raises `Unreadable` with every error, if there is one."""
        if errors := [problem for problem in self.problems if problem.severity == "error"]:
            raise Unreadable(errors)
        assert self.value is not None
        return self.value
