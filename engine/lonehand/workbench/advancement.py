"""A hero's advancement after an ending, answered by label as in play."""

from lonehand.display.lines import Line, tidy
from lonehand.display.menus import Miss, Offer, Pick, match
from lonehand.display.prompts import Flow, Prompt
from lonehand.rules.hero import Hero
from lonehand.rulesets.registry import RULESETS


class Unfinished(ValueError):
    """A new Trait or area has been begun, and a question about it that has no default is unanswered."""


class Advancement:
    """Only the answers are kept. So asking for the hero, which takes defaults, leaves every choice open."""

    def __init__(self, survivor: Hero) -> None:
        self.survivor = survivor
        self.answers: list[Pick | str] = []

    @property
    def waiting(self) -> bool:
        return isinstance(self._after(self.answers), Prompt)

    @property
    def offer(self) -> Offer:
        now = self._after(self.answers)
        return now.offer if isinstance(now, Prompt) and now.offer else Offer(())

    @property
    def hero(self) -> Hero:
        answers = list(self.answers)
        while isinstance(now := self._after(answers), Prompt):
            default = _answer(now, "")
            if isinstance(default, Miss):
                raise Unfinished(f"the advancement still needs an answer to “{now.question}”")
            answers.append(default)
        return now

    def choose(self, typed: str) -> Miss | None:
        """Menus that it does not match take their default first. After a miss, nothing has changed."""
        answers, first = list(self.answers), None
        while isinstance(now := self._after(answers), Prompt):
            answer = _answer(now, typed)
            if not isinstance(answer, Miss):
                self.answers = [*answers, answer]
                return None
            first = first or answer
            default = _answer(now, "")
            if answer.near or isinstance(default, Miss):
                return answer
            answers.append(default)
        return first

    def _after(self, answers: list[Pick | str]) -> Prompt | Hero:
        flow = _growing(self.survivor)
        try:
            for answer in (None, *answers):
                step = flow.send(answer)
                while isinstance(step, Line):
                    step = next(flow)
        except StopIteration as stop:
            hero: Hero = stop.value
            return hero
        assert isinstance(step, Prompt)
        return step


def _growing(hero: Hero) -> Flow[Hero]:
    while grown := (yield from RULESETS[hero.rules].wording.advance(hero)):
        hero = grown
    return hero


def _answer(prompt: Prompt, typed: str) -> Pick | str | Miss:
    if prompt.offer:
        return match(prompt.offer, typed)
    return tidy(typed) if tidy(typed) or prompt.optional else Miss(prompt.question)
