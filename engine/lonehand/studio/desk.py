"""The worker for what an author waits for: the game, new books, and the Insert menu. Each call is brief."""

from pathlib import Path
from typing import Any

from lonehand.parsing.problems import Unreadable
from lonehand.studio import books
from lonehand.studio.calls import Data, Refused, Worker, problem_data
from lonehand.studio.practice import Practice


class Desk:
    new = staticmethod(books.new)
    bundled = staticmethod(books.bundled)
    unzipped = staticmethod(books.unzipped)

    def __init__(self, worker: Worker) -> None:
        self.practice: Practice | None = None

    def take_up(self, book: str, afresh: bool, scene: str) -> Data:
        """The game in the book as it now is, or else its `errors`. A new game starts at `scene`."""
        if afresh:
            self.practice = None
        try:
            if self.practice:
                return self.practice.take_up()
            self.practice = Practice(Path(book), scene)
        except Unreadable as error:
            return {"errors": [problem_data(each, Path(book)) for each in error.problems]}
        return self.practice.answer("enter")

    def play(self, method: str, *arguments: object) -> Any:
        """One of the methods of `Practice`."""
        if self.practice is None:
            raise Refused("The story cannot be played until its errors are mended.")
        return getattr(self.practice, method)(*arguments)

    def fields(self, book: str, file: str, line: int, kind: str) -> Data:
        from lonehand.studio.inserting import Insertion

        insertion = Insertion(Path(book), file, line)
        return {"scene": insertion.scene, "fields": [each._asdict() for each in insertion.fields(kind)]}

    def insert(self, book: str, file: str, line: int, kind: str, answers: dict[str, str]) -> Data:
        from lonehand.studio.inserting import Insertion

        return Insertion(Path(book), file, line).insert(kind, answers)
