"""The report of `odds`: heroes side by side, each ending as a bar, and where blind players come to grief."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from lonehand.analysis.odds import Odds
from lonehand.analysis.sampling import Chance
from lonehand.display.lines import listed, tidy
from lonehand.play.moments import Ending
from lonehand.story.steps import End
from lonehand.story.story import Story
from lonehand.ui.reports.shortfall import shortfall, shortfall_data

COLOURS = {"win": "green", "loss": "yellow", "death": "red"}
MOST_FALLS = 8
MOST_LABEL = 28
FIGURE = 6
"""The width of a percentage."""
BARS = range(4, 21)
NEVER = Chance.exactly(0)


def odds_data(results: list[Odds]) -> dict[str, object]:
    return {"results": [_data(odds) for odds in results]}


def print_odds(story: Story, results: list[Odds], console: Console) -> None:
    console.print(Text(tidy(story.title), "bold"))
    rows = {scene: _named(story, scene) for odds in results for scene in odds.blind.endings}
    label = min(MOST_LABEL, max(len("Blind play is stuck"), *map(len, rows.values()), 0))
    abreast = max(1, (console.width - label) // (FIGURE + 3 + BARS.start))
    tables = -(-len(results) // abreast)
    abreast = -(-len(results) // tables)
    bar = max(BARS.start, min(BARS[-1], (console.width - label) // abreast - FIGURE - 3))
    for start in range(0, len(results), abreast):
        group = results[start : start + abreast]
        console.print()
        console.print(_endings(story, group, rows, bar, ascii_only=console.options.ascii_only))
    for renderable in (*_falls(results), *_advice(results), *_notes(results)):
        console.print()
        console.print(renderable)


def figure(chance: float | None) -> str:
    """Only what is impossible is 0%, and only what is within rounding of certain 100%."""
    if chance is None:
        return "?"
    if 0 < chance < 0.0005:
        return "<0.1%"
    if 0.9995 <= chance < 1 - 1e-12:
        return ">99.9%"
    return f"{chance:.1%}" if 0 < chance < 0.9995 else f"{chance:.0%}"


def _data(odds: Odds) -> dict[str, object]:
    blind = odds.blind
    chances = {"win": blind.win, "death": blind.death, "stuck": blind.stuck}
    best: dict[str, object] = {"win": odds.best.value}
    figures: dict[str, object] = {name: chance.value for name, chance in chances.items()}
    figures["endings"] = {scene: chance.value for scene, chance in blind.endings.items()}
    figures["falls"] = [
        {"scene": scene, "ending": ending.scene, "chance": chance}
        for (scene, ending), chance in Counter(blind.falls).most_common()
    ]
    if odds.excess is not None:
        best["interval"] = {"win": odds.best[1:]}
        endings = {scene: chance[1:] for scene, chance in blind.endings.items()}
        figures["interval"] = {**{name: chance[1:] for name, chance in chances.items()}, "endings": endings}
        figures["games"] = blind.games
    return {
        "hero": odds.hero.name,
        "rules": odds.hero.rules,
        "exact": odds.excess is None,
        "states": odds.states,
        "best": best,
        "blind": figures,
        **shortfall_data(odds.excess),
    }


def _kind(story: Story, scene: str) -> str:
    way = story.steps[story.scenes[scene]].way
    assert isinstance(way, End)
    return way.kind


def _named(story: Story, scene: str) -> str:
    return scene if _kind(story, scene) == scene else f"{scene} ({_kind(story, scene)})"


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    return table


def _endings(story: Story, group: list[Odds], rows: dict[str, str], bar: int, *, ascii_only: bool) -> Table:
    def row(label: str, chances: list[Chance], colour: str) -> None:
        cells = []
        for value, low, high in chances:
            halves = round(2 * bar * (value or 0))
            drawn = "#" * (halves // 2) if ascii_only else "█" * (halves // 2) + "▌" * (halves % 2)
            said = f"~{value:.0%}" if value is not None and low < high else figure(value)
            cells.append(Text.assemble(said.rjust(FIGURE), " ", (drawn.ljust(bar), colour)))
        table.add_row(Text(tidy(label)), *cells)

    table = _table("", *(f"{odds.hero.name}\n{odds.hero.rules}" for odds in group))
    row("Best play wins", [odds.best for odds in group], COLOURS["win"])
    row("Blind play wins", [odds.blind.win for odds in group], COLOURS["win"])
    row("Blind play dies", [odds.blind.death for odds in group], COLOURS["death"])
    if any(odds.blind.stuck.value != 0 for odds in group):
        row("Blind play is stuck", [odds.blind.stuck for odds in group], COLOURS["death"])
    table.add_row()
    table.add_row(Text("Blind play ends at", "bold"))
    for scene in sorted(rows, key=lambda scene: list(COLOURS).index(_kind(story, scene))):
        row(
            rows[scene],
            [odds.blind.endings.get(scene, NEVER) for odds in group],
            COLOURS[_kind(story, scene)],
        )
    return table


def _falls(results: list[Odds]) -> Iterator[RenderableType]:
    total = Counter[tuple[str, Ending]]()
    for odds in results:
        total += Counter(odds.blind.falls)
    if total:
        table = _table("Where blind play dies or loses", *(odds.hero.name for odds in results))
        for column in table.columns[1:]:
            column.justify = "right"
        for fall, _ in total.most_common(MOST_FALLS):
            scene, ending = fall
            label = f"at {scene}, " + ("dies" if ending.kind == "death" else f"loses by {ending.scene}")
            table.add_row(Text(tidy(label)), *(figure(odds.blind.falls.get(fall, 0)) for odds in results))
        yield table


def unfair(best: float | None, win: float | None, death: float | None) -> Iterator[str]:
    """How one hero's odds miss those of a fair adventure. A figure that is not known misses nothing."""
    if best is not None and best < 0.75:
        yield "Best play wins under 75%"
    if win is not None and not 0.2 <= win <= 0.8:
        yield "Blind play wins under 20%" if win < 0.2 else "Blind play wins over 80%"
    if death is not None and death > 0.2:
        yield "Blind play dies over 20% of the time"


def _advice(results: list[Odds]) -> Iterator[Text]:
    heroes = defaultdict(list)
    for hero, best, blind, _, _ in results:
        for miss in unfair(best.value, blind.win.value, blind.death.value):
            heroes[miss].append(hero.name)
    said = [f"{miss} for {listed(names)}." for miss, names in heroes.items()]
    said = ["Outside the usual range for a fair adventure:", *said] if said else []
    if any(odds.blind.stuck.value for odds in results):
        said.append("Some blind games never end. `lonehand check` shows each trap and the way to it.")
    if said:
        yield Text("\n".join(said))


def _notes(results: list[Odds]) -> Iterator[Text]:
    if exact := [odds for odds in results if odds.excess is None]:
        whose = "All figures are" if len(exact) == len(results) else "The other heroes' figures are"
        yield Text(f"{whose} exact. Best play knows the story but not the dice; blind play picks at random.")
    for odds in results:
        if odds.excess is not None:
            win, games = odds.blind.win, odds.blind.games
            said = f"{odds.hero.name} is NOT exact: {shortfall(odds.excess)} Best play is not known. "
            if games is None:
                yield Text(said + "Blind play is exact.")
            else:
                span = f"{figure(win.low)} to {figure(win.high)}"
                yield Text(said + f"Blind play is from {games:,} games, and wins {span} (95% interval).")
