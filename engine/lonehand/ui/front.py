"""What the two front ends of the command line share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from contextlib import closing

from lonehand.ui.dialogue import Dialogue
from lonehand.ui.lines import Kind, Line
from lonehand.ui.prompts import Flow

Poll = Callable[[], object]
POLL_SECONDS = 0.2

_GROUPS: dict[Kind, str] = {
    **dict.fromkeys(("roll", "sum", "event", "harm", "boon"), "rules"),
    **dict.fromkeys(("row", "source", "problem"), "rows"),
}


def set_apart(above: Kind | None, below: Kind) -> bool:
    """Whether a blank line goes between two lines. What the rules say in one breath stays together."""
    if above in (None, "heading"):
        return False
    return below == "problem" or below not in _GROUPS or _GROUPS.get(above or below) != _GROUPS[below]


class Front(ABC):
    def converse(self, flow: Flow[object], poll: Poll | None = None) -> Dialogue:
        """Show a flow and answer it, until it ends or the player quits.

        `poll` is called now and then while the player thinks. What it raises closes the flow and comes out.
        """
        with closing(Dialogue(flow)) as dialogue:
            while True:
                self.show(dialogue.page.lines)
                if dialogue.page.prompt is None:
                    return dialogue
                self.ask(dialogue, poll)

    @abstractmethod
    def show(self, lines: Iterable[Line]) -> None: ...

    @abstractmethod
    def ask(self, dialogue: Dialogue, poll: Poll | None) -> None:
        """Wait for the player, and give the dialogue one answer."""
