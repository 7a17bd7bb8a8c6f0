"""The report of `odds` in a terminal: heroes side by side, first play and then best and blind play."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from lonehand.display.lines import tidy
from lonehand.story.story import Story
from lonehand.ui.reports import odds_tables as tables
from lonehand.ui.reports.odds_tables import Cell, Figures, HeroOdds, Tone

COLOURS: dict[Tone, str] = {"win": "blue", "loss": "yellow", "death": "red", "seen": "cyan"}
MOST_ROWS = 8
"""Of a table that has the worst first."""
MOST_CONDITIONS = 60
LABELS = range(20, 41)
FIGURE = 6
"""The width of a percentage."""
BARS = range(2, 21)


class Columns(NamedTuple):
    abreast: int
    label: int
    bar: int


def print_odds(story: Story, results: list[HeroOdds], console: Console) -> None:
    console.print(Text(tidy(story.title), "bold"))
    plays, solved = [result.first for result in results], [result.odds for result in results if result.odds]
    heads = [f"{tidy(play.hero.name)}\n{play.hero.rules}" if story.has_rules else "" for play in plays]
    worst = tables.first_falls(plays), tables.challenges(story, plays), tables.rarities(story, plays)
    found = [
        *tables.first_endings(story, plays),
        *map(_cut, worst),
        tables.lengths(plays),
        tables.numbers(plays),
        _cut(tables.thresholds(plays), MOST_CONDITIONS),
    ]
    found += [*tables.best_and_blind(story, solved), _cut(tables.blind_falls(solved))] if solved else []
    # Every bar has one scale: that of the table with least room.
    bar = min(_columns(table, len(heads), console.width).bar for table in found)
    for table in found:
        for grid in _grids(table, heads, bar, console) if table.rows else ():
            console.print()
            console.print(grid)
        if table.rows and table.caption:
            console.print(Text(table.caption, "dim"))
    for said in filter(None, ("\n".join(tables.advice(results)), *tables.notes(results))):
        console.print()
        console.print(Text("\n".join(map(tidy, said.split("\n")))))


def _cut(table: Figures, most: int = MOST_ROWS) -> Figures:
    if len(table.rows) <= most:
        return table
    more = f"These are {most} of {len(table.rows)}: --report and --json have them all."
    return Figures(table.title, table.rows[:most], f"{table.caption} {more}".strip())


def _columns(table: Figures, heroes: int, width: int) -> Columns:
    least = FIGURE + 2 + BARS.start + (2 if any(cell.more for row in table.rows for cell in row.cells) else 0)
    grids = ceil(heroes / max(1, (width - LABELS.start) // least))
    abreast = ceil(heroes / grids)
    label = max(LABELS.start, min(LABELS[-1], width - abreast * least, width // 3))
    return Columns(abreast, label, max(BARS.start, min(BARS[-1], (width - label) // abreast - FIGURE - 2)))


def _grids(table: Figures, heads: list[str], bar: int, console: Console) -> Iterator[Grid]:
    """As many as it takes to give each hero a column."""
    abreast, label, room = _columns(table, len(heads), console.width)
    for start in range(0, len(heads), abreast):
        grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, padding=0)
        grid.add_column(Text(table.title), overflow="fold", width=label)
        for head in heads[start : start + abreast]:
            grid.add_column(Text(head), overflow="fold", width=FIGURE + 1 + room)
        for name, cells, tone, note in table.rows:
            drawn = (_cell(cell, bar, tone, console) for cell in cells[start : start + abreast])
            grid.add_row(Text.assemble(tidy(name), (f" {tidy(note)}" if note else "", "dim")), *drawn)
        yield grid


def _cell(cell: Cell, bar: int, tone: Tone, console: Console) -> Text:
    halves = round(2 * bar * (cell.share or 0))
    drawn = "#" * (halves // 2) if console.options.ascii_only else "█" * (halves // 2) + "▌" * (halves % 2)
    more = f"\n{cell.more}" if cell.more else ""
    return Text.assemble(cell.text.rjust(FIGURE), " ", (drawn, COLOURS[tone]), (more, "dim"))
