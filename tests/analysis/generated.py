"""Random stories that between them use every feature of the format. Many have traps and faults."""

from copy import deepcopy
from random import Random
from typing import NamedTuple

import yaml

from tests.play.stories import story

MOST_POSITIONS = 5000
SEEDS = [seed for seed in range(34) if seed not in (3, 4, 8, 28)]
"""Thirty stories that have no more positions than that."""

SCENES = ["a", "b", "c", "d"]
TAGS = ["combat", "breaking", "perception", "resolve", "endurance", "evasion", "magic"]


class Theme(NamedTuple):
    """Something that a story may keep track of."""

    size: int
    """About how many times it multiplies the positions."""
    effects: list
    conditions: list


THEMES = [
    Theme(
        3,
        [("set", {"n": n}) for n in ("n + 1", "2 if flag else max(0, n - 1)", "health % 3", "1d3 - 1")],
        ["n > 0", "n < 2", "rich"],
    ),
    Theme(
        2,
        [("set", {"flag": True}), ("set", {"flag": "not flag"}), ("set", {"n": "n", "flag": "n == 1"})],
        ["flag", "not flag", "health > 3 or flag", "count(flag, has(axe), force > 3) >= 2"],
    ),
    Theme(2, [("set", {"mood": "sour"})], ["mood == 'sour'"]),
    Theme(2, [("set", {"motto": "{cap(mood)} for {n} {plural(n, 'day', 'days')}"})], []),
    Theme(2, [("gain", "axe"), ("lose", "axe")], ["has(axe)", "load > 3"]),
    Theme(3, [("gain", ["wand", "anvil"]), ("gain", "bow")], ["not has(wand)", "load > 3"]),
    Theme(3, [("gain", {"coin": "n + 1"}), ("lose", ["coin", "crown"])], ["amount(coin) >= 2", "has(crown)"]),
    Theme(2, [("deed", "feat")], ["did(feat)"]),
    Theme(2, [], ["visited(a)"]),
    Theme(2, [], ["not visited(b)"]),
    Theme(2, [("damage", 1), ("damage", "2 * n"), ("damage", "1d2 if flag else 1")], ["health > 2"]),
    Theme(2, [("bruise", 9), ("strain", 2), ("chapter", True)], ["health < max_health"]),
    Theme(4, [("heal", 2), ("rest", True), ("treat", True), ("bruise", 1)], ["health < max_health"]),
]
TEXTS = [
    ("text", [{"if": "flag", "text": "{hero} has {n}.", "else": "No."}, {"cycle": ["Tick.", "Tock."]}]),
    ("text", [{"sequence": ["First.", "{motto}"]}, {"shuffle": ["Rain.", "Sun."]}]),
]
ABOUT_THE_HERO = ["knows(breaking)", "rules == 'pool'", "health > 1"]
IN_FIGHT = ["round == 2", "foe_health <= 1", "foes_left > 1", "foe_health(rat) == 2"]
ON_FOES = [("foe_damage", 1), ("foe_damage", {"all": "1d2"}), ("foe_heal", 1), ("damage", "foes_left")]
DRAUGHT = {"heal": "3 - health"}
SHOWN_IN_FIGHT = ["It has {foe_health} left.", "{foes_left} still up in round {round}."]

SHARE = "2 // (2 - n)"
"""It divides by zero when `n` is at its most."""
SHOWN, SOME = "A share of {" + SHARE + "}", SHARE + " > 1"
EITHER_WAY = {"success": {"text": "Good."}, "failure": {"text": "Bad."}}


def tried(**check):
    return {"choice": {"check": {"attribute": "mind"} | check} | EITHER_WAY}


def fought(foe="wisp", **fight):
    return {"choice": {"fight": {"foes": [foe]} | fight} | EITHER_WAY}


def dealt(**card):
    return {"choice": {"draw": "shares"}, "scenes": {"share": {"deck": "shares", "return": True} | card}}


DIVISIONS = {
    "text": {"choice": {"text": ["First.", SHOWN]}},
    "varied text": {"choice": {"text": [{"cycle": ["First.", SHOWN]}]}},
    "paragraph's if": {"choice": {"text": [{"if": SOME, "text": "Some."}]}},
    "label": {"choice": {"say": SHOWN}},
    "locked": {"choice": {"if": "n < 1", "locked": SHOWN}},
    "status": {"status": SHOWN},
    "define": {"choice": {"if": "shared"}, "define": {"shared": SOME}},
    "choice's if": {"choice": {"if": f"n > 0 and {SOME}"}},
    "branch's if": {"choice": {"branch": [{"if": SOME, "text": "Some."}]}},
    "answer's if": {"choice": {"ask": [{"if": SOME, "answer": "x"}], "otherwise": {"text": "No."}}},
    "lot's if": {"choice": {"random": [{"if": SOME, "text": "Some."}, {"text": "None."}]}},
    "weight": {"choice": {"random": [{"weight": SHARE, "text": "Some."}, {"text": "None."}]}},
    "ware's if": {"choice": {"shop": {"pay": "coin", "buys": [{"item": "bow", "if": SOME}]}}},
    "card's if": dealt(**{"if": SOME}),
    "card's weight": dealt(weight=SHARE),
    "trigger's if": {"triggers": [{"if": SHARE + " > 2", "text": "Never."}]},
    "anytime's if": {"anytime": [{"if": SOME, "say": "Think", "text": "Hm."}]},
    "anytime's label": {"anytime": [{"say": SHOWN, "text": "Hm."}]},
    "set": {"choice": {"set": {"n": SHARE}}},
    "set text": {"choice": {"set": {"motto": SHOWN}}},
    "amount": {"choice": {"lose": {"coin": SHARE}}},
    "harm": {"choice": {"heal": SHARE}},
    "dice's if": {"choice": {"heal": f"1d2 if {SOME} else 0"}},
    "target": tried(target=f"6 + {SHARE}"),
    "difficulty": tried(difficulty=[{"if": SOME, "value": 1}]),
    "bonus": tried(bonus=SHARE),
    "contest's term": {
        "choice": {"contest": {"attribute": "mind", "against": "imp", "needs": 1, "bonus": SHARE}}
        | EITHER_WAY
    },
    "fight's term": fought(difficulty=SHARE),
    "foe's health": fought("sharer") | {"foes": {"sharer": {"force": 1, "health": f"min(1, {SHARE})"}}},
    "action's if": fought(actions=[{"if": SOME, "say": "Wait", "text": "Hm."}]),
    "action's label": fought(actions=[{"say": SHOWN, "text": "Hm."}]),
    "foe's harm": fought(actions=[{"say": "Burn", "foe_damage": SHARE}]),
    "event's if": fought(events=[{"if": SOME, "text": "Hm."}]),
}
"""For each place where an expression may stand, what to add to a story so that it divides there.

A `choice` goes on the first menu. The reader lets neither a title nor an ally's `if` divide.
"""


class Chooser:
    def __init__(self, seed):
        self.random = Random(seed)

    def maybe(self, chance):
        return self.random.random() < chance

    def pick(self, *among):
        return self.random.choice(among)


class Author(Chooser):
    """Each story draws on a few features, so that they meet often and a walk can list all its positions."""

    def __init__(self, seed):
        super().__init__(seed)
        self.deals, self.onces, self.fighter = False, 1, self.maybe(0.5)
        self.fights = int(self.fighter)
        # A fight multiplies the positions by its phases, so its story has room for little else.
        room, self.themes = (3 if self.fighter else 12), []
        for theme in self.random.sample(THEMES, len(THEMES)):
            if theme.size <= room:
                room /= theme.size
                self.themes.append(theme)
        self.effects = [*(each for theme in self.themes for each in theme.effects), *TEXTS]
        self.conditions = [each for theme in self.themes for each in theme.conditions]
        self.conditions.append(self.pick(*ABOUT_THE_HERO))

    def once(self, chance):
        if self.onces and self.maybe(chance):
            self.onces -= 1
            return {"once": True}
        return {}

    def condition(self):
        return self.pick(*self.conditions)

    def guarded(self, step):
        return {"if": self.condition()} | step if self.maybe(0.35) else self.once(0.25) | step

    def deeds(self):
        return dict(self.random.sample(self.effects, self.pick(0, 1, 1, 2)))

    def step(self, depth, menus, called=False):
        return self.deeds() | self.way(depth, menus, called)

    def way(self, depth, menus, called, kind=None):
        def inner(more=0):
            return self.step(depth + 1, menus + more, called)

        kinds = ["go"] * 3 + (["return"] * 5 + ["leave"] if called else ["menu"])
        kinds += (["none"] * 3 if menus > 0 else []) + (["back"] if menus > 1 else [])
        if depth < 2:
            nested = ["choices", "ask", "branch", "random", "check", "check", "contest"]
            nested += [] if self.fighter else [self.pick("input", "shop")]
            nested += [] if called else ["call", self.pick("draw", "offer")]
            kinds = kinds * depth + nested + ["fight"] * self.fights
        match kind or self.pick(*kinds):
            case "go" if self.maybe(0.15):
                return {"go": self.pick("won", "lost")}
            case "go":
                return {"go": self.pick(*(["errand", "home", "home"] if called else ["a", *SCENES]))}
            case "leave":
                return {"leave": self.pick(*SCENES)}
            case "input":
                return {"input": self.pick("n", "motto"), "then": inner()}
            case "shop":
                crown = {"item": "crown", "price": 2, "if": self.condition()}
                wares = {"sells": [self.pick("axe", "bow")], "buys": ["axe", crown]}
                return {"shop": {"pay": self.pick("coin", "n"), "singular": "bit"} | wares, "then": inner()}
            case "draw" | "offer" as key:
                self.deals = True
                return {key: "omens", "then": inner()} | ({"otherwise": inner()} if self.maybe(0.7) else {})
            case "menu":
                return {"menu": "a"}
            case "back" | "return" as key:
                return {key: True}
            case "call":
                return {"call": "errand", "then": inner()}
            case "choices":
                return self.menu(depth, menus, called)
            case "ask":
                # Where both steps take `y`, one of them may be left with no line that leads to it.
                lines = (self.pick("y", ["x", "y"]), self.pick("y", "y", "z"))
                answers = [self.guarded({self.pick("answer", "mentions"): line} | inner()) for line in lines]
                return {"ask": answers, "otherwise": inner()}
            case "branch":
                entries = [{"if": self.condition()} | inner(), (self.once(0.6) or {"if": "flag"}) | inner()]
                if self.maybe(0.4):
                    return {"branch": entries} | ({"otherwise": inner()} if self.maybe(0.6) else {})
                return {"branch": [*entries, inner()]}
            case "random":
                lots = [self.guarded({"weight": self.pick(1, 3, "n")} | inner()) for _ in range(2)]
                return {"random": lots} | ({"otherwise": inner()} if self.maybe(0.7) else {})
            case "check" | "contest" | "fight" as kind:
                self.fights -= kind == "fight"
                extra = {"check": ["great", "botch"], "fight": ["beaten"]}.get(kind, [])
                keys = ["success", "failure", *(key for key in extra if self.maybe(0.4))]
                outcomes = {key: inner() for key in keys}
                if kind == "fight" and self.maybe(0.2):
                    outcomes["failure"] |= {"set": {"flag": self.pick("foe_health > 1", "round > 1")}}
                return {kind: getattr(self, kind)()} | outcomes
        return {"text": "Nothing comes of it."}

    def menu(self, depth, menus, called):
        choices = [
            self.guarded({"say": f"Way {number}"} | self.step(depth + 1, menus + 1, called))
            for number in range(self.pick(2, 3))
        ]
        if self.maybe(0.1):
            choices[0]["doomed"] = True
        if "if" in choices[0]:
            choices[0]["locked"] = "Not yet."
        return {"choices": choices} | (
            {"otherwise": self.pick("home" if called else "b", "lost")} if self.maybe(0.6) else {}
        )

    def hub(self):
        """The first menu. Its own choices keep a game going, whatever the rest of the story is like."""
        choices = [{"say": "Walk on"} | self.deeds() | {"go": self.pick(*SCENES[1:])}]
        if self.fights and self.maybe(0.85):
            choices.append({"say": "Fight"} | self.way(1, 1, False, "fight"))
        for number, theme in enumerate(self.themes):
            choices.append({"say": f"Toil {number}"} | dict([self.pick(*theme.effects or TEXTS)]))
        if self.maybe(0.8):
            gamble = {"check": self.check(), "success": "won", "failure": self.deeds() | {"go": "lost"}}
            choices.append(self.guarded({"say": "Risk it"} | gamble))
        menu = self.menu(0, 0, False)
        return menu | {"choices": menu["choices"] + choices}

    def check(self):
        check = {"attribute": self.pick("force", "agility", "mind", ["fortitude", "mind"])}
        check |= self.pick(
            {"difficulty": "hard"},
            {"target": self.pick(9, "6 + n")},
            {"difficulty": "n"},
            {"against": "rat", "resist": "finesse"},
            {"difficulty": ["easy", {"if": self.condition(), "value": 2, "why": "dark"}]},
        )
        check |= {"tags": [self.pick(*TAGS)], "needs": self.pick(1, 1, 2), "wounds": self.maybe(0.8)}
        return check | (
            {"bonus": [{"if": self.condition(), "value": self.pick(1, "n")}]} if self.maybe(0.3) else {}
        )

    def contest(self):
        attribute = self.pick("force", "mind", "finesse")
        return {
            "attribute": attribute,
            "against": "imp",
            "needs": self.pick(1, 2),
            "tags": [self.pick(*TAGS)],
        } | self.modifiers(self.condition())

    def modifiers(self, condition):
        return {self.pick("bonus", "difficulty"): [{"if": condition, "value": 1}]} if self.maybe(0.25) else {}

    def fight(self):
        foes = self.pick(["rat"], ["rat"], ["imp"], ["wisp"], ["wisp"], ["shade"], ["wisp", "imp"])
        tests = [self.condition(), self.pick(*IN_FIGHT[: 4 if "rat" in foes else 3])]
        fight = {"foes": foes, "escape": self.maybe(0.7), "alone": self.maybe(0.3), "tags": ["magic"]}
        if self.maybe(0.4):
            fight["actions"] = [{"say": "Try a trick"} | self.in_fight(tests)]
        if self.maybe(0.4):
            fight["events"] = [self.in_fight(tests) for _ in range(self.pick(1, 2))]
        return fight | self.modifiers(self.pick(*tests))

    def in_fight(self, tests):
        def effects():
            return dict([self.pick(self.pick(*ON_FOES), self.pick(*self.effects))])

        way = self.pick(
            {},
            {},
            {"leave": self.pick("b", "lost")},
            {"check": self.check(), "success": effects(), "failure": effects()},
            {"random": [effects(), {"go": "lost"}]},
        )
        guard = {"if": self.pick(*tests)} if self.maybe(0.6) else {}
        step, shown = guard | self.once(0.5) | effects(), self.pick(None, *SHOWN_IN_FIGHT)
        return step | ({"text": shown} if shown else {}) | way

    def card(self):
        card = {"deck": "omens", "say": "An omen", "weight": self.pick(1, 2, "n")}
        return self.guarded(card | self.step(2, 0, called=True))

    def interruption(self):
        return self.deeds() | (self.way(1, 1, False) if self.maybe(0.5) else {"text": "A pause."})

    def adventure(self):
        # A hero who starts hurt has fewer states of Health to pass through.
        scenes = {"gate": {"bruise": f"health - {self.pick(2, 3) if self.fighter else 4}", "go": "a"}}
        scenes |= {"a": {"title": "Camp {n}"} | self.deeds() | self.hub()}
        scenes |= {name: self.step(0, 0) for name in SCENES[1:]}
        scenes |= {"errand": self.step(self.pick(1, 2), 0, called=True)}
        scenes |= {"home": self.deeds() | {"return": True}}
        scenes |= {"won": self.deeds() | {"end": "win"}, "lost": {"end": "loss"}}
        if self.deals:
            scenes |= {"omen": self.card(), "portent": self.card()}
        adventure = {
            "house_rules": {"tens_succeed": self.maybe(0.7), "saved_limit": self.pick(0, 0, 1)},
            "status": "n is {n}",
            "vars": {"flag": False, "n": {"start": 1, "min": 0, "max": 2}, "mood": "calm", "motto": "On"},
            "sheet": "{motto}",
            "deeds": {"feat": "Did the feat"},
            "define": {"rich": "n >= 2"},
            "items": {
                "axe": {"weapon": "melee", "damage": 1, "weight": 3, "bonus": {"breaking": 2}, "price": 2},
                "wand": {"weapon": "spell", "damage": 1, "bonus": {"resolve": 1}, "keepsake": True},
                "bow": {"weapon": "missile", "bonus": {"evasion": 1}, "armour": 1, "price": 1, "weight": 1},
                "coin": {"stack": 3, "carried": self.pick(0, 2), "keepsake": self.maybe(0.3)},
                "crown": {"from": "another", "stack": 1},
                "anvil": {"weight": 9, "carried": self.maybe(0.5), "hinders": {"evasion": 1}},
            },
            "foes": {
                "rat": {"finesse": 3, "force": 2, "health": 2},
                "imp": {"agility": 10, "force": 2, "insight": 2, "health": 1, "tactic": "hinder"},
                "wisp": {"finesse": 5, "force": 1, "health": 1},
                "shade": {"finesse": 2, "force": 1, "health": "n + 1", "armour": 1, "plural": True},
            },
            "scenes": scenes,
        }
        if self.maybe(0.4):
            adventure["pack"] = 1
        if self.maybe(0.25):
            adventure["allies"] = {"hob": {"if": self.condition(), "force": 1, "bonus": {"perception": 1}}}
        if self.maybe(0.3):
            scenes["grave"] = self.deeds() | {"end": "death"}
            adventure["death"] = "grave"
        if self.maybe(0.4):
            adventure["triggers"] = [{"if": f"visited(a) and {self.condition()}"} | self.interruption()]
        anytime = [self.guarded({"say": "Pause"} | self.interruption())] if self.maybe(0.3) else []
        if self.maybe(0.4):
            anytime.append(self.guarded({"say": "Drink", "in_fight": True} | self.deeds() | DRAUGHT))
        if self.maybe(0.15):
            anytime.append(
                {"say": "Cast", "in_fight": "only"} | self.in_fight([self.condition(), *IN_FIGHT[:3]])
            )
        if self.deals and "omen" not in scenes:
            scenes |= {"omen": self.card(), "portent": self.card()}
        return adventure | ({"anytime": anytime} if anytime else {})


def divide(adventure, places):
    """Add these `DIVISIONS`, and a choice that leads to the zero."""
    choices = adventure["scenes"]["a"]["choices"]
    for number, place in enumerate(places):
        for key, part in deepcopy(DIVISIONS[place]).items():
            if key == "choice":
                choices.append({"say": f"Share {number}"} | part)
            elif isinstance(part, dict):
                adventure[key] = adventure.get(key, {}) | part
            else:
                adventure[key] = adventure.get(key, []) + part if isinstance(part, list) else part
    if places:
        choices.append({"say": "Count up", "set": {"n": "n + 1"}})
    return adventure


def generated_data(seed, divisions=None):
    """Unless the `divisions` are given, one story in four has one or two."""
    author = Author(seed)
    adventure = author.adventure()
    if divisions is None:
        divisions = author.random.sample(list(DIVISIONS), author.pick(1, 2)) if author.maybe(0.25) else []
    return divide(adventure, divisions)


def as_text(book):
    return yaml.dump(book, sort_keys=False, Dumper=yaml.CSafeDumper)


def generated(seed, divisions=None):
    return story(as_text(generated_data(seed, divisions)))
