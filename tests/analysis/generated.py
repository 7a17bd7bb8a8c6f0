"""Small random adventures that between them use every feature of the format. Many have traps."""

from random import Random

import yaml

from tests.play.stories import story

SCENES = ["a", "b", "c", "d"]
TAGS = ["combat", "breaking", "perception", "resolve", "endurance", "evasion", "magic"]
CONDITIONS = [
    "flag",
    "not flag",
    "n > 0",
    "n < 2",
    "rich",
    "has(axe)",
    "not has(wand)",
    "visited(a)",
    "not visited(b)",
    "did(feat)",
    "health < max_health",
    "health > 3 or flag",
    "mood == 'sour'",
    "knows(breaking)",
    "rules == 'pool'",
    "count(flag, has(axe), force > 3) >= 2",
    "amount(coin) >= 2",
    "load > 3",
    "has(crown)",
]
IN_FIGHT = ["round == 2", "foe_health <= 1", "foes_left > 1", "foe_health(rat) == 2"]
EFFECTS = [
    ("set", {"flag": True}),
    ("set", {"flag": "not flag"}),
    ("set", {"n": "n + 1"}),
    ("set", {"n": "max(0, n - 1) if flag else 2", "flag": "n == 1"}),
    ("set", {"n": "health % 3"}),
    ("set", {"mood": "sour"}),
    ("gain", "axe"),
    ("gain", ["wand", "anvil"]),
    ("gain", "bow"),
    ("lose", "axe"),
    ("damage", 3),
    ("damage", "2 * n"),
    ("bruise", 9),
    ("heal", 2),
    ("strain", 2),
    ("rest", True),
    ("treat", True),
    ("chapter", True),
    ("deed", "feat"),
    ("gain", {"coin": "n + 1"}),
    ("lose", ["coin", "crown"]),
    ("set", {"n": "1d3 - 1"}),
    ("damage", "1d2 if flag else 1"),
    ("set", {"motto": "{cap(mood)} for {n} {plural(n, 'day', 'days')}"}),
    ("text", [{"if": "flag", "text": "{hero} has {n}.", "else": "No."}, {"cycle": ["Tick.", "Tock."]}]),
    ("text", [{"sequence": ["First.", "{motto}"]}, {"shuffle": ["Rain.", "Sun."]}]),
]
ON_FOES = [("foe_damage", 1), ("foe_damage", {"all": "1d2"}), ("foe_heal", 1), ("damage", "foes_left")]


class Author:
    def __init__(self, seed):
        self.random, self.deals = Random(seed), False
        # Each story draws on a few of the features, so that it stays small and they meet one another often.
        self.conditions = self.random.sample(CONDITIONS, 4)
        self.effects = self.random.sample(EFFECTS, 5)
        if self.maybe(0.1):
            self.effects.append(self.pick(("text", "A share of {6 // (2 - n)}."), ("set", {"n": "2 // n"})))

    def maybe(self, chance):
        return self.random.random() < chance

    def pick(self, *among):
        return self.random.choice(among)

    def condition(self):
        return self.pick(*self.conditions)

    def guarded(self, step):
        return {"if": self.condition()} | step if self.maybe(0.35) else {"once": self.maybe(0.25)} | step

    def deeds(self):
        return dict(self.random.sample(self.effects, self.pick(0, 0, 1, 1, 2)))

    def step(self, depth, menus, called=False):
        return self.deeds() | self.way(depth, menus, called)

    def way(self, depth, menus, called):
        def inner(more=0):
            return self.step(depth + 1, menus + more, called)

        kinds = ["go"] * 3 + (["return"] * 5 + ["leave"] if called else ["menu"])
        kinds += (["none"] * 3 if menus > 0 else []) + (["back"] if menus > 1 else [])
        if depth < 2:
            nested = ["choices", "ask", "branch", "random", "check", "check", "contest", "fight"]
            nested += [self.pick("input", "shop")] + ([] if called else ["call", self.pick("draw", "offer")])
            kinds = kinds * (2 * depth) + nested
        match self.pick(*kinds):
            case "go":
                return {"go": self.pick(*(["errand", "home"] if called else SCENES), "won", "lost")}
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
                heard = ({"answer": ["x", "y"]}, {self.pick("answer", "mentions"): self.pick("y", "z")})
                answers = [self.guarded(words | inner()) for words in heard]
                return {"ask": answers, "otherwise": inner()}
            case "branch":
                entries = [{"if": self.condition()} | inner(), {"once": True} | inner()]
                if self.maybe(0.3):
                    return {"branch": entries, "otherwise": inner()}
                return {"branch": [*entries, inner()]}
            case "random":
                lots = [self.guarded({"weight": self.pick(1, 3, "n")} | inner()) for _ in range(2)]
                return {"random": lots} | ({"otherwise": inner()} if self.maybe(0.7) else {})
            case "check" | "contest" | "fight" as kind:
                extra = {"check": ["great", "botch"], "fight": ["beaten"]}.get(kind, [])
                keys = ["success", "failure", *(key for key in extra if self.maybe(0.4))]
                outcomes = {key: inner() for key in keys}
                if kind == "fight" and self.maybe(0.2):
                    outcomes["failure"] |= {"set": {"n": self.pick("foe_health", "min(round, 2)")}}
                return {kind: getattr(self, kind)()} | outcomes
        return {"text": "Nothing comes of it."}

    def menu(self, depth, menus, called):
        choices = [
            self.guarded({"say": f"Way {number}"} | self.step(depth + 1, menus + 1, called))
            for number in range(self.pick(2, 3))
        ]
        if depth == 0 and self.maybe(0.6):
            gamble = {"check": self.check(), "success": "won", "failure": self.deeds() | {"go": "lost"}}
            choices.append(self.guarded({"say": "Risk it"} | gamble))
        if self.maybe(0.1):
            choices[0]["doomed"] = True
        if "if" in choices[0]:
            choices[0]["locked"] = "Not yet."
        return {"choices": choices} | (
            {"otherwise": self.pick("home" if called else "b", "lost")} if self.maybe(0.6) else {}
        )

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
        foes = self.pick(["rat"], ["rat"], ["rat"], ["imp"], ["wisp"], ["shade"], ["rat", "imp"])
        tests = [self.condition(), self.pick(*IN_FIGHT[: 4 if "rat" in foes else 3])]
        fight = {"foes": foes, "escape": self.maybe(0.7), "alone": self.maybe(0.3), "tags": ["magic"]}
        if self.maybe(0.3):
            fight["actions"] = [{"say": "Try a trick"} | self.in_fight(tests)]
        if self.maybe(0.3):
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
        return guard | {"once": self.maybe(0.5)} | effects() | way

    def card(self):
        card = {"deck": "omens", "say": "An omen", "weight": self.pick(1, 2, "n")}
        return self.guarded(card | self.step(2, 0, called=True))

    def interruption(self):
        return self.deeds() | (self.way(1, 1, False) if self.maybe(0.4) else {"text": "A pause."})

    def adventure(self):
        scenes = {"a": self.deeds() | self.menu(0, 0, False)}
        scenes |= {name: self.step(0, 0) for name in SCENES[1:]}
        scenes |= {"errand": self.step(self.pick(1, 2), 0, called=True)}
        scenes |= {"home": self.deeds() | {"return": True}}
        scenes |= {"won": self.deeds() | {"end": "win"}, "lost": {"end": "loss"}}
        if self.deals:
            scenes |= {"omen": self.card(), "portent": self.card()}
        adventure = {
            "house_rules": {"tens_succeed": self.maybe(0.7), "saved_limit": self.pick(0, 1, 1, 2)},
            "status": "n is {n}",
            "vars": {"flag": False, "n": {"start": 1, "min": 0, "max": 2}, "mood": "calm", "motto": "On"},
            "sheet": "{motto}",
            "deeds": {"feat": "Did the feat"},
            "define": {"rich": "n >= 2"},
            "items": {
                "axe": {"weapon": "melee", "damage": 1, "weight": 3, "bonus": {"breaking": 2}, "price": 2},
                "wand": {"weapon": "spell", "damage": 1, "bonus": {"resolve": 1}, "keepsake": True},
                "bow": {"weapon": "missile", "bonus": {"evasion": 1}, "armour": 1, "price": 1},
                "coin": {"stack": 3, "carried": self.pick(0, 2), "keepsake": self.maybe(0.3)},
                "crown": {"from": "another", "stack": 1},
                "anvil": {"weight": 9, "carried": self.maybe(0.3), "hinders": {"evasion": 1}},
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
            adventure["triggers"] = [{"if": self.condition()} | self.interruption()]
        anytime = [self.guarded({"say": "Pause"} | self.interruption())] if self.maybe(0.3) else []
        if self.maybe(0.4):
            anytime.append(self.guarded({"say": "Drink", "in_fight": True} | self.deeds() | {"heal": 2}))
        if self.maybe(0.15):
            anytime.append(
                {"say": "Cast", "in_fight": "only"} | self.in_fight([self.condition(), *IN_FIGHT[:3]])
            )
        if self.deals and "omen" not in scenes:
            scenes |= {"omen": self.card(), "portent": self.card()}
        return adventure | ({"anytime": anytime} if anytime else {})


def generated_text(seed):
    return yaml.dump(Author(seed).adventure(), sort_keys=False, Dumper=yaml.CSafeDumper)


def generated(seed):
    return story(generated_text(seed))
