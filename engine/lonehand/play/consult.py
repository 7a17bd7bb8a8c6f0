"""One step of the rules, taken at a cursor."""

from lonehand.play.cursor import Cursor
from lonehand.play.events import Begun, Concluded
from lonehand.play.machine import StoryMachine
from lonehand.play.moments import Brink
from lonehand.play.moves import follow
from lonehand.rules.fight import FightProcedure
from lonehand.rules.procedure import Option, Outcome, Procedure, State
from lonehand.rules.situation import Ordeal


def consult(machine: StoryMachine, cursor: Cursor, brink: Brink, answer: Option | int | None) -> None:
    """Begin, resume or go on with the procedure. If that gives an outcome, follow its edge."""
    situation, procedure = brink
    state: State
    if cursor.phase is not None:
        state = procedure.apply(cursor.phase, cursor.condition, answer, cursor.tell)
    else:
        if cursor.point.stage == "resume":
            cursor.point = cursor.point._replace(stage="way")
        elif not isinstance(situation, Ordeal):
            cursor.tell(Begun(situation))
        if isinstance(answer, Outcome):
            state = _forced(procedure, answer, cursor)
        else:
            state = procedure.begin(cursor.condition, cursor.tell)
    outcome, cursor.condition = state
    cursor.phase = None if isinstance(outcome, Outcome) else outcome
    if cursor.phase is None:
        if not isinstance(situation, Ordeal) and outcome not in (Outcome.ACTION, Outcome.EVENTS):
            cursor.tell(Concluded(situation, outcome))
        follow(machine, cursor, "next" if outcome is Outcome.DONE else outcome.value)


def _forced(procedure: Procedure, outcome: Outcome, cursor: Cursor) -> State:
    """An outcome with no dice. A fight that is won so has no foe left, and any other has them all whole."""
    if not isinstance(procedure, FightProcedure):
        return outcome, cursor.condition
    paused = procedure.opening()
    if outcome is Outcome.SUCCESS:
        paused = paused._replace(health=(0,) * len(paused.health))
    return outcome, cursor.condition._replace(paused=paused)
