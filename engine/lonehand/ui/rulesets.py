"""Each ruleset's wording, by the name that files use."""

from typing import Any

from lonehand.ui.pool import PoolWording
from lonehand.ui.two_d6 import TwoD6Wording
from lonehand.ui.wording import Wording

WORDINGS: dict[str, Wording[Any]] = {"pool": PoolWording(), "2d6": TwoD6Wording()}
