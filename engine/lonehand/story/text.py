"""A story's words, with the expressions to be filled in."""

from collections.abc import Iterator
from typing import NamedTuple

from lonehand.story.expression import Apply, Constant, Expression
from lonehand.story.expression import spell as spell
from lonehand.story.place import Place

Template = tuple[str | Expression, ...]
"""Runs of text, emphasis marks and all, and the expressions between them."""


class ItemName(str):
    """A run of a label that names an item. Another adventure's keepsake is renamed as the hero has it."""

    item: str


def item_name(id: str, name: str) -> ItemName:
    run = ItemName(shielded(name))
    run.item = id
    return run


class Test(NamedTuple):
    """An `if`, as it was written."""

    condition: Expression
    text: str
    place: Place


class Paragraph(NamedTuple):
    entries: tuple[Template, ...]
    """Just one, unless it varies."""
    varies: str | None = None
    """sequence, cycle or shuffle."""
    condition: Expression | None = None
    owner: str = ""
    """If it varies in a routine or a snippet, that one's path. All its uses then share one count."""
    number: int = 0
    """Among the paragraphs that vary, of its owner or else its step, from 0."""
    test: Test | None = None
    """Its `if`, unless an earlier paragraph has the same one."""


class Meter(NamedTuple):
    """A bar on the sheet, for a number variable that has both bounds."""

    variable: str
    name: Template
    opposite: Template = ()
    """Where two qualities are opposed, the one that a low number stands for."""
    condition: Expression | None = None


_SHIELDS = {"*": "\ufdd0", "\\": "\ufdd1"}
"""Unicode keeps these code points for a program's own use, so no text has them."""


def shielded(text: str) -> str:
    """A player's own words, made so that nothing in them is taken for an author's mark."""
    return text.translate(str.maketrans(_SHIELDS))


def unshielded(text: str) -> str:
    return text.translate({ord(shield): mark for mark, shield in _SHIELDS.items()})


def filled(template: Template) -> Expression:
    """The text as one expression."""
    runs = tuple([Constant(part) if isinstance(part, str) else part for part in template]) or (Constant(""),)
    return (
        runs[0] if not template or (len(runs) == 1 and isinstance(template[0], str)) else Apply("fill", runs)
    )


def expressions(template: Template) -> Iterator[Expression]:
    return (part for part in template if not isinstance(part, str))


def wording(template: Template) -> str:
    """The text with a mark for each expression, for where there is no game to fill it from."""
    return "".join(part if isinstance(part, str) else "…" for part in template)
