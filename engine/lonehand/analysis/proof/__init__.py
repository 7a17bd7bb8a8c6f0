"""`check`: every question about a story, in order, for all its heroes at once. See docs/proof.md.

Invariant: a proof is complete only if every question about an error is settled.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from lonehand.analysis.budget import Meter, Spent
from lonehand.analysis.findings import Finding
from lonehand.analysis.proof.doom import Doom
from lonehand.analysis.proof.faults import SHARE, Faults
from lonehand.analysis.proof.inquiry import Inquiry, Results
from lonehand.analysis.proof.pasts import Pasts
from lonehand.analysis.proof.reach import Reachability, named_steps
from lonehand.analysis.proof.repeats import Repeats, find_pumps
from lonehand.analysis.proof.traps import Traps
from lonehand.analysis.proof.waits import Waits
from lonehand.analysis.proof.wording import name_of
from lonehand.play.belongings import Belongings
from lonehand.play.engine import Engine
from lonehand.rules.events import unheard
from lonehand.rules.hero import Hero
from lonehand.story.story import Story

WARNINGS = ("doomed", "unwinnable", "unreachable", "free-rest", "free-retry", "money-pump")
"""The codes of the questions that do not bear on errors."""


@dataclass
class Verdict:
    """For one hero."""

    lives: tuple[Hero, ...]
    """With the least and the most that they may bring. It holds for every mix between."""
    complete: bool = True
    ran_out: str | None = None
    """time or memory, where that left any question open."""
    unsettled: dict[str, list[str]] = field(default_factory=dict)
    """For each warning that could be neither given nor ruled out, the counters that it depends on."""


@dataclass
class Proof:
    findings: list[Finding] = field(default_factory=list)
    """In the order that they were found, and so errors first."""
    unseen: list[Finding] = field(default_factory=list)
    """What no game was seen to reach, though that could not be ruled out."""
    verdicts: list[Verdict] = field(default_factory=list)
    unwon: bool = False
    """No game was seen to win, though a win was not ruled out."""

    @property
    def complete(self) -> bool:
        return all(each.complete for each in self.verdicts)


def prove(
    story: Story,
    heroes: Sequence[Hero],
    meter: Meter,
    *,
    any_past: bool = True,
    tell: Callable[[Finding], object] = unheard,
) -> Proof:
    """With `any_past`, the heroes may also bring any of the story's deeds and keepsakes. `tell` hears of each
    finding but an `unreachable` as it is made."""
    any_past = any_past and story.has_rules
    groups: dict[int, tuple[Story, list[int]]] = {}
    for index, hero in enumerate(heroes):
        # What a hero has borrowed from other stories changes this one's items, so they are proved apart.
        seen = Belongings(story, hero).story
        groups.setdefault(id(seen), (seen, []))[1].append(index)
    proof, verdicts, parts = Proof(), dict[int, Verdict](), list[Results]()

    def heard(finding: Finding) -> None:
        if finding.code != "unreachable" and not any(map(finding.repeats, proof.findings)):
            proof.findings.append(finding)
            tell(finding)

    for seen, indexes in groups.values():
        pasts, results, ours = Pasts(seen, any_past=any_past), Results(), [heroes[index] for index in indexes]
        ran_out = None
        try:
            meter.begin("reading the story")
            _ask(Inquiry(story, ours, pasts, meter, results, heard))
        except (Spent, MemoryError) as spent:
            ran_out = "memory" if isinstance(spent, MemoryError) else spent.args[0]
        for index in indexes:
            verdicts[index] = _verdict(story, heroes[index], pasts, results, ran_out)
        parts.append(results)
    proof.verdicts = [verdicts[index] for index in range(len(heroes))]
    proof.unwon = all(part.unwon for part in parts)
    absent = [
        {
            each.place: each
            for each in (*part.unseen, *part.findings)
            if each.code in ("unseen", "unreachable")
        }
        for part in parts
    ]
    for place in (each for each in absent[0] if all(each in others for others in absent)):
        finding = max((each[place] for each in absent), key=lambda each: each.code == "unseen")
        (proof.unseen if finding.code == "unseen" else proof.findings).append(finding)
    return proof


def _ask(inquiry: Inquiry) -> None:
    meter, search = inquiry.meter, inquiry.search
    meter.doing = "playing"
    faults = Faults(inquiry)
    lives = [
        (hero, slots) for hero, start in enumerate(inquiry.starts) for slots in inquiry.pasts.extremes(start)
    ]
    with inquiry.asking("", SHARE):
        search.wander((search.opening(*each) for each in lives), named_steps(inquiry.story))
    # Games only help the questions on their way.
    inquiry.results.unsettled.clear()
    meter.doing = "looking for errors"
    faults.find()
    Waits(inquiry, faults).find()
    Traps(inquiry, faults).find()
    doom = Doom(inquiry, faults)
    doom.find_softlocks()
    meter.doing = "looking for warnings"
    reach = Reachability(inquiry)
    reach.find_unwinnable()
    if not reach.hopeless:
        doom.find_doomed()
    Repeats(inquiry).find()
    find_pumps(inquiry)
    reach.find_unreachable()
    inquiry.results.unwon = not (search.winners or reach.hopeless)


def _verdict(story: Story, hero: Hero, pasts: Pasts, results: Results, ran_out: str | None) -> Verdict:
    opening = Engine(story, hero, lambda _: pasts.program).opening().slots
    verdict = Verdict(
        tuple(pasts.hero_with(hero, slots) for slots in pasts.extremes(opening)), not ran_out, ran_out
    )
    verdict.unsettled = {code: [] for code in WARNINGS if ran_out}
    for code, counters, spent in results.unsettled:
        verdict.ran_out = verdict.ran_out or spent
        if code in WARNINGS:
            names = (name_of(pasts.program.story, each.slot) for each in counters)
            verdict.unsettled[code] = list(dict.fromkeys([*verdict.unsettled.get(code, []), *names]))
        else:
            verdict.complete = False
    return verdict
