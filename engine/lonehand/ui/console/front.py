"""What the two front ends of the command line share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, closing, nullcontext

from lonehand.display.lines import Line
from lonehand.display.prompts import Flow
from lonehand.ui.flows.dialogue import Dialogue, Page
from lonehand.ui.words.guidance import PLAIN

Poll = Callable[[], object]
POLL_SECONDS = 0.2


class Front(ABC):
    controls = PLAIN
    """What the help says of it."""

    def converse(self, flow: Flow[object], poll: Poll | None = None) -> Dialogue:
        """Show a flow and answer it, until it ends or the player quits.

        `poll` is called now and then while the player thinks. What it raises closes the flow and comes out.
        """
        with closing(Dialogue(flow, self.controls)) as dialogue:
            while True:
                self.present(dialogue.page)
                if dialogue.page.prompt is None:
                    return dialogue
                self.ask(dialogue, poll)

    def attending(self) -> AbstractContextManager[object]:
        """Every `ask` is made within this."""
        return nullcontext()

    def present(self, page: Page) -> None:
        self.show(page.lines)

    @abstractmethod
    def show(self, lines: Iterable[Line]) -> None: ...

    @abstractmethod
    def ask(self, dialogue: Dialogue, poll: Poll | None) -> None:
        """Wait for the player, and give the dialogue one answer."""
