"""Generated adventures, rewritten at random to use `do`, routines, `roll` and the like."""

from tests.analysis.generated import Chooser, as_text, generated_data
from tests.play.stories import story

MOVED = ("set", "gain", "lose", "damage", "bruise", "heal", "strain", "rest", "deed", "foe_damage")
TESTS = ("flag", "not flag", "n > 0", "over(n, 1)", "health > 2", "has(axe)")
SNIPPETS = {
    "sky": {"cycle": ["grey", "{mood}"]},
    "luck": {"if": "flag", "text": "a {sky} day", "else": "no day"},
    "view": ["Hills.", {"if": "n > 0", "shuffle": ["{cap(luck)}.", "Crows."]}],
}


class Rewriter(Chooser):
    def __init__(self, seed):
        super().__init__(seed)
        self.routines = {"breathe": [{"text": ["It is {luck}.", {"snippet": "view"}]}]}

    def rewrite(self, part, key=""):
        for name, inner in part.items() if isinstance(part, dict) else ():
            if name not in ("text", "set", "gain", "lose"):
                self.rewrite(inner, name)
        for inner in part if isinstance(part, list) else ():
            self.rewrite(inner, key)
        if isinstance(part, dict) and key != "scenes":
            self.step(part, key)

    def step(self, step, key):
        moved = {name: step.pop(name) for name in MOVED if name in step and self.maybe(0.6)}
        if moved:
            entry = ({"if": self.pick(*TESTS)} if self.maybe(0.6) else {}) | moved
            if "if" in entry and "end" not in step and self.maybe(0.25):
                entry["leave"] = self.pick("b", "lost")
            if self.maybe(0.5):
                self.routines[name := f"r{len(self.routines)}"] = [entry, "breathe"]
                entry = name
            step["do"] = [entry]
        if "check" in step and step.keys().isdisjoint({"great", "botch"}) and self.maybe(0.5):
            del step["check"]
            step["roll"] = self.pick("1d3 <= n + 1", "1d2 + n > 1d2", "1 < 1d4 < 4", "1d2 %+ 50 > 50")
        if key == "ask" and self.maybe(0.5):
            step["clue"] = self.pick(*TESTS)
        elif step.get("input") == "n" and self.maybe(0.5):
            step["clue"] = {"if": self.pick(*TESTS), "value": 2}


def shorthand_data(seed):
    adventure, rewriter = generated_data(seed, []), Rewriter(seed)
    for key in ("scenes", "anytime", "triggers"):
        rewriter.rewrite(adventure.get(key), key)
    adventure["define"]["over(one, other)"] = "one > other"
    for item in adventure["items"].values():
        item |= {"if": rewriter.pick(*TESTS)} if rewriter.maybe(0.4) else {}
    for item in ("anvil", "bow"):
        adventure["items"][item]["fixed"] = rewriter.maybe(0.4)
    if rewriter.maybe(0.5):
        effect = rewriter.pick({"set": {"flag": "not flag"}}, {"bruise": 1}, {"do": "breathe"})
        test = {"if": rewriter.pick(*TESTS)} if rewriter.maybe(0.5) else {}
        adventure.setdefault("triggers", []).append({"repeat": True} | test | effect)
    return adventure | {"routines": rewriter.routines, "snippets": SNIPPETS}


def shorthand(seed):
    return story(as_text(shorthand_data(seed)))
