"""What the player must be told when an author's edit has altered their run. The words are in `ui`."""

from typing import NamedTuple


class VariablesReset(NamedTuple):
    """These can no longer hold what they held, and have started afresh."""

    names: tuple[str, ...]


Change = VariablesReset
