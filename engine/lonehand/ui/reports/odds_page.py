"""The report of `odds` as one HTML page, with no script and nothing fetched."""

from collections import Counter
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from lonehand.analysis.first_play.tally import Spread
from lonehand.display.lines import tidy
from lonehand.story.story import Story
from lonehand.ui.reports import odds_tables as tables
from lonehand.ui.reports.heat_map import Placement, heat_map
from lonehand.ui.reports.odds_tables import Cell, Figures, HeroOdds, Row

MOST_OPEN = 12
"""Rows of a table that show before it is unfolded."""
MOST_BINS = 24
LABEL_WIDTH, HERO_WIDTH = 180, 120
"""The least pixels for a table's columns. With fewer, each row's heroes wrap under its label."""
POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def odds_page(story: Story, results: list[HeroOdds], layout: Placement | str) -> str:
    """In place of a `layout` there may be the reason why there is none."""
    plays, solved = [result.first for result in results], [result.odds for result in results if result.odds]
    heads = [
        f"{_text(play.hero.name)} <small>{_text(play.hero.rules)}</small>" if story.has_rules else "Reader"
        for play in plays
    ]
    advice = "<br>".join(map(_text, tables.advice(results)))
    whom, *notes = tables.notes(results)
    below = [
        tables.first_falls(plays),
        tables.challenges(story, plays),
        tables.rarities(story, plays),
        tables.lengths(plays),
        tables.numbers(plays),
        tables.thresholds(plays),
        tables.deeds(plays),
        tables.scenes(story, plays),
    ]
    below += [*tables.best_and_blind(story, solved), tables.blind_falls(solved)] if solved else []
    wins, endings = tables.first_endings(story, plays)
    below = [table for table in (endings, *below) if table.rows]
    links = (f'<a href="#table{index}">{_text(table.title)}</a>' for index, table in enumerate(below))
    drawn = (
        f"<p>There is no map: {_text(layout)}.</p>"
        if isinstance(layout, str)
        else heat_map(story, layout, plays)
    )
    return "\n".join(
        [
            '<!doctype html><html lang="en"><meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{_text(story.title)}: how it plays</title>",
            f"<style>{_style(len(heads))}</style>",
            f"<main><h1>{_text(story.title)}</h1>",
            f'<p class="quiet">{_text(whom)} {_text(notes[0])}</p>',
            _table(wins, heads),
            f'<div class="advice"><p>{advice}</p></div>' if advice else "",
            f"<nav>{' '.join(links)}</nav>",
            f'<section id="map"><h2>Where players go</h2>{drawn}</section>',
            *(f'<a id="table{index}"></a>{_table(table, heads)}' for index, table in enumerate(below)),
            *(f'<p class="quiet">{_text(line)}</p>' for note in notes[1:] for line in note.split("\n")),
            "</main></html>\n",
        ]
    )


def _style(heroes: int) -> str:
    sheet = Template(files(__package__).joinpath("odds_page.css").read_text("utf-8"))
    return sheet.substitute(heroes=heroes, narrow=LABEL_WIDTH + HERO_WIDTH * heroes)


def _text(text: str) -> str:
    return escape(tidy(text))


def _table(table: Figures, heads: list[str]) -> str:
    def grid(rows: Sequence[Row]) -> str:
        columns = "".join(f'<th scope="col">{head}</th>' for head in heads)
        body = "".join(_row(row, heads) for row in rows)
        return f"<table><thead><tr><td></td>{columns}</tr></thead>\n{body}</table>"

    shown = MOST_OPEN if len(table.rows) > MOST_OPEN + 3 else len(table.rows)
    rest = table.rows[shown:]
    caption = f'<p class="quiet">{_text(table.caption)}</p>' if table.caption else ""
    more = f"<details><summary>{len(rest):,} more</summary>{grid(rest)}</details>" if rest else ""
    return f"<section><h2>{_text(table.title)}</h2>{caption}{grid(table.rows[:shown])}{more}</section>"


def _row(row: Row, heads: list[str]) -> str:
    values = [value for cell in row.cells for value in cell.spread or ()]
    span = range(min(values, default=0), max(values, default=0) + 1)
    note = f"<small>{_text(row.note)}</small>" if row.note else ""
    bins = [_bins(cell.spread or Spread(), span) for cell in row.cells]
    tallest = max((share for each in bins for share in each.values()), default=1)
    cells = "".join(
        _cell(cell, head, _histogram(shares, span, tallest) if shares else "")
        for cell, head, shares in zip(row.cells, heads, bins, strict=True)
    )
    return f'<tr class="{row.tone}"><th scope="row">{_text(row.label)}{note}</th>{cells}</tr>\n'


def _cell(cell: Cell, head: str, drawn: str) -> str:
    if cell.share is not None:
        drawn = f'<span class="bar"><i style="width: {cell.share:.1%}"></i></span>'
    more = "".join(f"<small>{_text(line)}</small>" for line in cell.more.splitlines())
    return f'<td><b class="hero">{head}</b><div><span>{_text(cell.text)}</span>{drawn}</div>{more}</td>'


def _bin(value: int, span: range) -> int:
    return (value - span.start) // -(-(span.stop - span.start) // MOST_BINS)


def _bins(spread: Spread, span: range) -> dict[int, float]:
    """The share of games in each."""
    games = Counter[int]()
    for value, count in spread.items():
        games[_bin(value, span)] += count
    return {index: count / games.total() for index, count in games.items()}


def _histogram(shares: dict[int, float], span: range, tallest: float) -> str:
    """All the heroes of a row have the same `span` and `tallest`, and so one scale each way."""
    bars = "".join(f"M{index} 1v-{max(0.03, share / tallest):.2f}h.85V1z" for index, share in shares.items())
    return (
        f'<svg class="spread" viewBox="0 0 {max(6, _bin(span[-1], span) + 1)} 1" preserveAspectRatio="none" '
        f'role="img"><title>From {span[0]:,} to {span[-1]:,}</title><path d="{bars}"/></svg>'
    )
