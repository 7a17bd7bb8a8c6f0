"""Where chance comes from. Each die is a function of the seed and of how many came before it."""

from collections import deque
from hashlib import blake2b

from lonehand.play.moments import Draw, Lot
from lonehand.rules.procedure import Outcome, Roll


def scatter(*key: object) -> int:
    """A number that is the same for the same key on any machine, and otherwise as good as random."""
    return int.from_bytes(blake2b(" ".join(map(str, key)).encode(), digest_size=16).digest())


class Dice:
    def __init__(self, seed: int, rolled: int = 0) -> None:
        self.seed, self.rolled = seed, rolled

    def face(self, sides: int) -> int:
        self.rolled += 1
        return scatter(self.seed, self.rolled) % sides + 1

    def throw(self, roll: Roll) -> tuple[int, ...]:
        return tuple([self.face(roll.sides) for _ in range(roll.dice)])

    def draw(self, draw: Draw) -> Lot:
        ticket = self.face(sum(lot.weight for lot in draw.options))
        return next(lot for lot in draw.options if (ticket := ticket - lot.weight) <= 0)

    def force(self, outcomes: tuple[str, ...]) -> Outcome | None:
        """The outcome that the next challenge is to have with no dice, from those that it has."""
        return None


class BadScript(ValueError):
    """Scripted dice that the game cannot use."""


class ScriptedDice(Dice):
    """Takes faces, picks and outcomes from its queues, and from the seed when they are empty."""

    def __init__(self, seed: int = 0, rolled: int = 0) -> None:
        super().__init__(seed, rolled)
        self.faces: deque[int] = deque()
        self.picks: deque[int] = deque()
        self.outcomes: deque[str] = deque()

    def throw(self, roll: Roll) -> tuple[int, ...]:
        faces = [self.faces.popleft() if self.faces else self.face(roll.sides) for _ in range(roll.dice)]
        for face in faces:
            if not 1 <= face <= roll.sides:
                raise BadScript(f"a d{roll.sides} cannot show {face}")
        return tuple(faces)

    def draw(self, draw: Draw) -> Lot:
        if not self.picks:
            return super().draw(draw)
        number = self.picks.popleft()
        for lot in draw.options:
            if lot.number == number:
                return lot
        offered = ", ".join(str(lot.number) for lot in draw.options)
        raise BadScript(f"entry {number} of the `random` is not on offer; these are: {offered}")

    def force(self, outcomes: tuple[str, ...]) -> Outcome | None:
        if not self.outcomes:
            return None
        outcome = self.outcomes.popleft()
        if outcome not in outcomes:
            raise BadScript(f"the challenge has no `{outcome}` outcome; it has {', '.join(outcomes)}")
        return Outcome(outcome)
