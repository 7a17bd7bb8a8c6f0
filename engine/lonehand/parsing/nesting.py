"""A bound on how deep a stranger's JSON nests.

Under Pyodide, `json` would overflow the browser's own stack, and Python cannot catch that.
"""

import re
from itertools import accumulate

from lonehand.parsing.problems import refusal
from lonehand.parsing.tree import MOST_DEPTH, TOO_DEEP

MOST_BRACKETS = 2 * MOST_DEPTH + 4
"""Each level of a `packed` tree takes two, and an export has a few round it."""


def check_nesting(text: str, file: str) -> None:
    """Raises `Unreadable`."""
    brackets = re.sub(r'(?s)(?:"(?:[^"\\]++|\\.)*+"?|[^]["{}]++)++', "", text)
    if any(depth > MOST_BRACKETS for depth in accumulate(1 if each in "[{" else -1 for each in brackets)):
        raise refusal("too-large", TOO_DEEP, file)
