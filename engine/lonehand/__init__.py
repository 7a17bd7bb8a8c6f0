"""Solo text adventures played by real tabletop rules.

The names here are the Python API. Each is imported when it is first used, so that play starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lonehand.parsing.problems import Unreadable
    from lonehand.play.dice import BadScript
    from lonehand.play.moments import Fault
    from lonehand.rules.hero import Hero
    from lonehand.workbench.adventures import Adventure, BadStart, load
    from lonehand.workbench.game import BadChoice, Game, load_hero, start

__all__ = [
    "Adventure",
    "BadChoice",
    "BadScript",
    "BadStart",
    "Fault",
    "Game",
    "Hero",
    "Unreadable",
    "load",
    "load_hero",
    "start",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'lonehand' has no attribute {name!r}")
        home = {"Fault": "play.moments", "Unreadable": "parsing.problems"}.get(name, "workbench.game")
        return getattr(import_module(f"lonehand.{home}"), name)
