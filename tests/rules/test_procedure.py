"""What every procedure promises the analyser, tried on seeded random heroes, situations and play."""

from random import Random

import pytest

from lonehand.rules.condition import Condition, blend
from lonehand.rules.procedure import Decision, Outcome
from lonehand.rules.situation import Fight, HouseRules, Ordeal
from lonehand.rules.things import TACTICS, WEAPONS, Hindrance
from lonehand.rulesets.conversion import ATTRIBUTES, attribute
from lonehand.rulesets.registry import RULESETS
from tests.rules.table import area, check, contest, fight, foe, item, pool_hero, trait, two_d6_hero

TAGS = ["combat", "magic", "evasion", "endurance", "resolve", "lore", "locks"]
CASES = 150
MOST_STEPS = 40

pytestmark = [
    pytest.mark.parametrize("rules", ["pool", "2d6"]),
    pytest.mark.parametrize(
        "kind", ["check", "contest", "fight", "damage", "heal", "strain", "rest", "treat", "chapter"]
    ),
]


def some_tags(random):
    return random.sample(TAGS, random.randint(1, 3))


def some_hero(random, rules):
    if rules == "2d6":
        areas = [
            area(name, *some_tags(random), level=random.choice(["expertise", "mastery"])) for name in "AB"
        ]
        moved = random.randint(-4, 4)
        return two_d6_hero(*areas, strength=8 + moved, agility=8 - moved)
    hero = pool_hero()
    for name in "ABC":
        hero = hero.with_trait(
            trait(name, *some_tags(random))._replace(levels=(random.choice(hero.pairs()),))
        )
    return hero.earn(["A"]).earn(["A"]).with_default_gains()


def some_foe(random):
    return foe(
        tactic=random.choice(TACTICS),
        armour=random.choice([0, 0, 1]),
        **{name: random.randint(1, 5) for name in RULESETS["pool"].scale.aptitudes},
    )


def some_situation(random, kind):
    def flags(*names):
        return {name: random.random() < 0.5 for name in names}

    rolled, tags, needs = random.choice(list(ATTRIBUTES)), some_tags(random), random.randint(1, 3)
    if kind == "check":
        more = flags("wounds", "great", "botch") | {"against": random.choice([None, some_foe(random)])}
        return check(rolled, random.randint(-4, 4), tags=tags, needs=needs, **more)
    if kind == "contest":
        return contest(rolled, some_foe(random), tags, needs=needs)
    if kind == "fight":
        foes = [some_foe(random) for _ in range(random.randint(1, 3))]
        allies = tuple(some_foe(random) for _ in range(random.choice([0, 0, 1, 2])))
        return fight(
            *foes,
            tags=tags,
            allies=allies,
            **flags("escape", "beaten", "actions", "events", "watched"),
        )
    return Ordeal(kind, random.randint(0, 5))


def some_items(random):
    return [
        item(
            name,
            {tag: random.randint(0, 3) for tag in random.sample(TAGS, random.randint(0, 2))},
            weight=random.choice([0, 0, 2, 7]),
            weapon=random.choice([None, None, None, *WEAPONS]),
            damage=random.randint(0, 2),
            armour=random.choice([0, 0, 0, 1, 2]),
            hinders=random.choice(
                [(), (), (Hindrance(random.choice(TAGS), 2),), (Hindrance("mind", 1, attribute("mind")),)]
            ),
        )
        for name in "uvwxyz"
    ]


def play(procedure, condition, seed):
    """Random play: all that could be seen at each step, and the condition after each."""
    random, events, seen, conditions = Random(seed), [], [], []
    phase, condition = procedure.begin(condition, events.append)
    for _ in range(MOST_STEPS):
        conditions.append(condition)
        if isinstance(phase, Outcome):
            break
        moment = procedure.moment(phase, condition)
        seen.append((phase, moment))
        answers = (
            moment.options if isinstance(moment, Decision) else [result for result, _ in moment.results()]
        )
        phase, condition = procedure.apply(phase, condition, random.choice(answers), events.append)
    # By repr, since named tuples of different classes can be equal.
    return (phase, repr(seen), repr(events)), conditions


class Case:
    """A procedure, and two unrelated conditions to begin it in."""

    def __init__(self, rules, kind, seed):
        self.seed, self.random = seed, Random(f"{rules} {kind} {seed}")
        self.house = HouseRules(self.random.random() < 0.5, self.random.randint(0, 4))
        self.hero = some_hero(self.random, rules)
        self.referee = RULESETS[self.hero.rules].referee(self.hero, self.house)
        self.situation, self.items = some_situation(self.random, kind), some_items(self.random)
        self.held = [thing for thing in self.items if self.random.random() < 0.6]
        self.procedure = self.referee.procedure(self.situation, self.held)
        self.one, self.other = self._condition(), self._condition()

    def play(self, condition):
        return play(self.procedure, condition, self.seed)

    def only(self, parts, condition):
        return blend(parts, condition, self.referee.fresh)

    def _condition(self):
        random = self.random
        most = (
            [4]
            if self.hero.rules == "2d6"
            else [self.house.saved_limit, *(t.rating for t in self.hero.traits)]
        )
        damage = random.randrange(self.hero.max_health)
        tallies = tuple(random.randint(0, count) for count in most)
        paused = self._paused() if random.random() < 0.3 else None
        return Condition(damage, random.random() < 0.3, random.random() < 0.7, tallies, paused)

    def _paused(self):
        """A pause that random play came to: in this fight, if the situation is one."""
        brawl = self.situation if isinstance(self.situation, Fight) else some_situation(self.random, "fight")
        procedure = self.referee.procedure(brawl._replace(actions=True, watched=False))
        return play(procedure, self.referee.fresh, self.random.random())[1][-1].paused


@pytest.fixture(scope="module")
def made():
    return {}


@pytest.fixture
def cases(made, rules, kind):
    if (rules, kind) not in made:
        made[rules, kind] = [Case(rules, kind, seed) for seed in range(CASES)]
    return made[rules, kind]


def test_what_happens_depends_only_on_the_parts_that_it_reads(cases):
    for case in cases:
        reads = case.procedure.reads
        seen, conditions = case.play(case.one)
        twin_seen, twin_conditions = case.play(blend(reads, case.one, case.other))
        assert seen == twin_seen, case.seed
        assert [case.only(reads, c) for c in conditions] == [case.only(reads, c) for c in twin_conditions]


def test_parts_that_it_neither_reads_changes_nor_clears_are_never_altered(cases):
    for case in cases:
        others = ~(case.procedure.reads | case.procedure.changes | case.procedure.clears)
        _, conditions = case.play(case.one)
        assert {case.only(others, c) for c in conditions} == {case.only(others, case.one)}, case.seed


def test_parts_that_it_clears_end_the_same_whatever_they_were(cases):
    for case in cases:
        clears = case.procedure.clears
        for condition in (case.one, blend(clears, case.other, case.one)):
            assert case.only(clears, case.play(condition)[1][-1]) == case.referee.fresh, case.seed


def test_a_part_that_it_changes_unread_is_either_left_alone_or_set_whatever_it_was(cases):
    for case in cases:
        unread = case.procedure.changes & ~case.procedure.reads
        starts = [case.one, blend(unread, case.other, case.one)]
        before = [case.only(unread, start) for start in starts]
        after = [case.only(unread, case.play(start)[1][-1]) for start in starts]
        assert after == before or after[0] == after[1], case.seed


def test_only_the_relevant_items_bear_on_it(cases):
    for case in cases:
        relevant = case.referee.relevant(case.situation, case.items)
        kept = [thing for thing in case.held if thing in relevant]
        procedure = RULESETS[case.hero.rules].referee(case.hero, case.house).procedure(case.situation, kept)
        assert play(procedure, case.one, case.seed) == case.play(case.one), case.seed
        assert case.referee.procedure(case.situation, kept) is case.procedure, case.seed
