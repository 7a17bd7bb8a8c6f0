"""An adventure's own page of the sheet, with its meters in words."""

from collections.abc import Iterator

from lonehand.display.lines import Line, bare, emphasised, line, prose, tidy
from lonehand.play.run import Run
from lonehand.story.expression import Slot
from lonehand.story.text import Meter, wording


def own_page(run: Run) -> Iterator[Line]:
    for each in run.sheet:
        yield from [_meter(run, each)] if isinstance(each, Meter) else prose(each.text)


def _meter(run: Run, meter: Meter) -> Line:
    """Opposed qualities share 100% between them. One alone gives its own number."""
    variable, value = run.story.variables[meter.variable], int(run.slot(Slot("var", meter.variable)))
    least, most = variable.least or 0, variable.most or 0
    share = round(100 * (value - least) / (most - least))
    name, opposite = (tidy(bare(emphasised(wording(label)))) for label in (meter.name, meter.opposite))
    if opposite:
        parts = [f"{name} {share}%", ", ", f"{opposite} {100 - share}%"]
    elif (least, most) == (0, 100):
        parts = [f"{name} {value}%"]
    else:
        parts = [f"{name} {value} of {most}" if least in (0, 1) else f"{name} {value} ({least} to {most})"]
    return line("meter", *parts)._replace(picture=str(share))
