"""What an adventure brings a hero who survives it, and the picks that this asks of the player."""

from functools import partial

from lonehand.career.career import Career
from lonehand.display.lines import Line, line
from lonehand.display.prompts import Flow, all_lasting, retraceable
from lonehand.play.run import Run
from lonehand.rulesets.registry import RULESETS
from lonehand.rulesets.talents import attribute_row
from lonehand.ui.words.errors import notices
from lonehand.ui.words.things import so_many

PUT_OFF = line(
    "notice", "That can wait, and the points are kept. It is offered before and after each adventure."
)


def earnings(run: Run) -> list[Line]:
    before, after = run.hero, run.survivor()
    wording = RULESETS[after.rules].wording
    kept = [so_many(run.story, item, item.amount) for item in after.keepsakes if item not in before.keepsakes]
    return [
        line("heading", f"Advancement for {after.name}"),
        *wording.earned(before, after),
        *wording.changes(before, after),
        *(line("boon", f"You keep {name} for later adventures.") for name in kept),
    ]


def before_setting_out(career: Career) -> Flow[None]:
    """No gain can be taken during an adventure. Practice plays the hero just as they are."""
    if career.hero.gains() and not career.practice:
        yield line("notice", f"{career.hero.name} has an advancement waiting.")
        yield from advancement(career)


def advancement(career: Career) -> Flow[None]:
    """Each gain is saved as it is taken, so none is lost or taken twice."""
    wording = RULESETS[career.hero.rules].wording
    while (hero := career.hero).gains():
        grown = yield from all_lasting(retraceable(partial(wording.advance, hero), leave=False))
        if grown is None:
            yield PUT_OFF
            break
        changed = [row for row in wording.talents(grown) if row not in wording.talents(hero)]
        chances = wording.changes(hero, grown)
        career.grow(
            grown, [*(row._replace(kind="boon") for row in (*changed, attribute_row(grown))), *chances]
        )
        yield from chances
    yield from notices(career.notices())
