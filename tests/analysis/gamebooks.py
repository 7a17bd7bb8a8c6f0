"""Small open books such as an author would write, at random. Every second one has a mistake in it."""

from copy import deepcopy

from tests.analysis.generated import Chooser, as_text
from tests.play.stories import story

MISTAKES = ["key can be sold", "no rope back", "cursed wish", "dear key", "no way out", "one try"]


def mistake(seed):
    """The one planted in `gamebook(seed)`. None where the book is sound."""
    return MISTAKES[seed // 2 % len(MISTAKES)] if seed % 2 else None


class Gamebook(Chooser):
    """A village, some rooms, a key to be found or bought, and a door with the win behind it.

    A sound one can always be won but for the clock, hunger and the dice, or after a step marked `doomed`.
    """

    def __init__(self, seed):
        super().__init__(f"gamebook {seed}")
        self.mistake = mistake(seed)
        self.rooms = ["village", *self.random.sample(["wood", "mill", "ford", "hill"], self.pick(2, 3))]
        self.scenes = {room: {"title": room.title(), "choices": []} for room in self.rooms}
        self.book = {"vars": {}, "items": {"key": {"price": 4}}, "house_rules": {"saved_limit": 0}}
        self.danger = self.pick("fight", "fight", "lock", "rest")
        # Each counter multiplies the positions, and so do a fight and a rest.
        counters = ["money"] if self.mistake in ("key can be sold", "dear key") else []
        counters += self.random.sample(["clock", "hunger", "money"], 3)
        self.counters = list(dict.fromkeys(counters))[: 3 if self.danger == "lock" and self.maybe(0.5) else 2]
        self.trades = "money" in self.counters
        self.toll = {}
        """The effects of each journey."""

    def room(self):
        return self.pick(*self.rooms[1:])

    def offer(self, room, say, step):
        self.scenes.setdefault(room, {"choices": []})["choices"].append({"say": say} | step)

    def road(self, start, end):
        self.offer(start, f"To the {end}", deepcopy(self.toll) | {"go": end})

    def clock(self):
        last = self.pick(9, 10, 12)
        self.book["vars"]["hour"] = {"start": 0, "min": 0, "max": last}
        self.book |= {"status": "Hour {hour}", "triggers": [{"if": f"hour >= {last}", "go": "too_late"}]}
        self.scenes["too_late"] = {"end": "loss"}
        self.toll["set"] = self.toll.get("set", {}) | {"hour": "hour + 1"}

    def hunger(self):
        self.book["vars"]["hunger"] = {"start": 0, "min": 0, "max": 8}
        self.toll["set"] = self.toll.get("set", {}) | {"hunger": "hunger + 1"}
        self.toll["damage"] = "max_health if hunger >= 8 else 0"
        if self.maybe(0.5):
            self.offer(self.room(), "Pick berries", {"set": {"hunger": 0}})
        else:
            self.book["items"]["loaf"] = {"carried": True}
            eat = {"say": "Eat", "if": "has(loaf) and hunger > 2", "lose": "loaf", "set": {"hunger": 0}}
            self.book["anytime"] = [eat]

    def map(self):
        """A ring of roads, of which one may be one-way."""
        one_way = self.pick(None, *self.rooms)
        for start, end in zip(self.rooms, [*self.rooms[1:], "village"], strict=True):
            self.road(start, end)
            if start != one_way:
                self.road(end, start)

    def shop(self):
        """The key is for sale. Work pays for it, and for buying it back."""
        wares, most = {"sells": ["key"]}, 3 if self.mistake == "dear key" else 6
        self.book["items"]["coin"] = {"stack": most, "carried": 2}
        if self.mistake == "key can be sold":
            wares = {"buys": ["key"]}
        elif self.maybe(0.5):
            wares["buys"] = ["key"]
        self.offer("village", "Trade", {"shop": {"pay": "coin"} | wares})
        self.offer(self.room(), "Work", {"gain": {"coin": 2}})

    def key(self):
        if self.trades:
            self.shop()
        if not self.trades or self.mistake == "key can be sold":
            self.offer(self.room(), "Take the key", {"once": True, "gain": "key"})
        if self.mistake == "cursed wish":
            self.book["vars"]["cursed"] = False
            self.offer(self.room(), "Make a wish", {"set": {"cursed": True}})
        elif self.maybe(0.4):
            self.offer(self.room(), "Throw the key away", {"if": "has(key)", "lose": "key", "doomed": True})

    def pit(self):
        """A one-way drop. The rope is the way back."""
        top, tied = self.room(), {"if": "has(rope)"}
        self.book["items"]["rope"] = {}
        self.offer("village", "Borrow a rope", {"if": "not has(rope)", "gain": "rope"})
        guard = {} if self.mistake in ("no rope back", "no way out") else self.pick(tied, {"doomed": True})
        self.offer(top, "Go down the pit", guard | {"go": "pit"})
        self.offer("pit", "Climb out", tied | {"go": top})
        self.offer("pit", "Shout", {"text": "An echo."})
        if self.mistake != "no way out":
            self.offer("pit", "Lie down", {"go": "gave_up"})

    def door(self):
        room, way = self.rooms[-1], {"go": "won"}
        if self.danger != "lock":
            self.scenes["dawn"] = {"bruise": "health - 2", "go": "village"}
            self.book["start"] = "dawn"
        if self.danger == "fight":
            self.book["foes"] = {"rat": {"finesse": 3, "force": 1, "health": 1}}
            way = {"fight": "rat", "success": "won", "failure": room}
        elif self.danger == "rest":
            self.offer("village", "Sleep", {"if": "health < 3", "rest": True} | self.pick({}, self.toll))
        if self.danger == "lock" or self.mistake == "one try":
            failure = {"text": "It sticks."} | self.pick({}, self.toll)
            way = {"check": {"attribute": "agility"}, "success": way, "failure": failure}
        needs = "has(key) and not cursed" if self.mistake == "cursed wish" else "has(key)"
        once = {"once": True} if self.mistake == "one try" else {}
        self.offer(room, "Open the door", {"if": needs, "locked": "It needs a key."} | once | way)

    def adventure(self):
        if "clock" in self.counters:
            self.clock()
        if "hunger" in self.counters:
            self.hunger()
        self.map()
        self.key()
        if self.mistake in ("no rope back", "no way out") or self.maybe(0.5):
            self.pit()
        self.door()
        self.offer("village", "Go home", {"go": "gave_up"})
        return self.book | {"scenes": self.scenes | {"won": {"end": "win"}, "gave_up": {"end": "loss"}}}


def gamebook_data(seed):
    return Gamebook(seed).adventure()


def gamebook(seed):
    return story(as_text(gamebook_data(seed)))
