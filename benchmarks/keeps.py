"""Generated open books: a town and a shop over a dungeon, and a long road with a `once` at every stop."""

from random import Random
from typing import Any

import yaml

SEARCHES = [
    ("insight", "perception"),
    ("insight", "investigation"),
    ("finesse", "mechanisms"),
    ("force", "breaking"),
]
WARES = {"sword": 20, "mail": 25, "lantern": 6}


def keep(rooms: int) -> dict[str, Any]:
    """Every room can be searched once. Each fourth is guarded, and each seventh is locked."""
    random = Random(rooms)
    variables: dict[str, Any] = {
        "gold": {"start": 10, "min": 0, "max": 99},
        "potions": {"start": 0, "min": 0, "max": 3},
    }
    items: dict[str, Any] = {"mail": {"weight": 2, "bonus": {"evasion": 1}}}
    scenes: dict[str, Any] = _town()
    for number in range(rooms):
        above = random.randint(max(0, number - 3), number - 1) if number else None
        back = {"say": "Go back", "go": "town" if above is None else f"room{above}"}
        scenes[f"room{number}"] = {"text": f"Room {number}.", "choices": [_search(random), back]}
        if above is None:
            continue
        door = {"say": f"Take the door to room {number}", "go": f"room{number}"}
        if number % 7 == 0:
            items[key := f"key{number}"] = {}
            door |= {"if": f"has({key})", "locked": "It is locked."}
            take = {"say": f"Take key {number}", "once": True, "gain": key}
            scenes[f"room{number - random.randint(1, 4)}"]["choices"].append(take)
        if number % 4 == 0:
            variables[slain := f"slain{number}"] = False
            won = {"set": {slain: True, "gold": "gold + 4"}, "go": f"room{number}"}
            fight = {"fight": random.choice(["ruffian", "wolf"]), "failure": f"room{above}", "success": won}
            scenes[f"guard{number}"] = {"branch": [{"if": slain, "go": f"room{number}"}, fight]}
            door["go"] = f"guard{number}"
        scenes[f"room{above}"]["choices"].append(door)
    last = f"room{rooms - 1}"
    scenes[last]["choices"].append(
        {"say": "Face the warden", "fight": "wolf", "success": "won", "failure": last}
    )
    scenes["room1"]["choices"].append({"say": "Take the rope", "once": True, "gain": "rope"})
    scenes["room2"]["choices"].append({"say": "Climb down", "if": "has(rope)", "go": "pit"})
    scenes["pit"] = {
        "choices": [{"say": "Climb up", "if": "has(rope)", "go": "room2"}, {"say": "Wait", "text": "Drip."}]
    }
    drink = {
        "say": "Drink",
        "if": "potions > 0",
        "in_fight": True,
        "set": {"potions": "potions - 1"},
        "heal": 3,
    }
    top = {"title": f"The Keep, in {rooms} rooms", "house_rules": {"tens_succeed": True}}
    return top | {"vars": variables, "items": items, "anytime": [drink], "scenes": scenes}


def road(count: int) -> dict[str, Any]:
    """Each scene has a `once`, asks about `visited`, and leads both ways."""
    scenes: dict[str, Any] = {}
    for number in range(count):
        look = {"say": "Look round", "once": True, "text": "Dust."}
        back = {"say": "Go back", "if": f"visited(s{max(0, number - 1)})", "go": f"s{max(0, number - 1)}"}
        scenes[f"s{number}"] = {
            "text": "A stop.",
            "choices": [look, back, {"say": "Go on", "go": f"s{number + 1}"}],
        }
    return {"title": "The Road", "scenes": scenes | {f"s{count}": {"end": "win"}}}


def as_yaml(book: dict[str, Any]) -> str:
    return yaml.dump(book, sort_keys=False, Dumper=yaml.CSafeDumper)


def _search(random: Random) -> dict[str, Any]:
    attribute, tag = random.choice(SEARCHES)
    return {
        "say": "Search",
        "once": True,
        "check": {"attribute": attribute, "tags": [tag]},
        "success": {"text": "Coins.", "set": {"gold": f"gold + {random.randint(2, 7)}"}},
        "failure": random.choice([{"text": "Dust."}, {"text": "A needle.", "bruise": 1}]),
    }


def _town() -> dict[str, Any]:
    def paying(price: int, say: str, test: str, **more: Any) -> dict[str, Any]:
        return {
            "say": say,
            "if": f"gold >= {price} and {test}",
            **more,
            "set": {"gold": f"gold - {price}", **more.get("set", {})},
        }

    wares = [paying(price, f"Buy the {item}", f"not has({item})", gain=item) for item, price in WARES.items()]
    wares.append(paying(8, "Buy a potion", "potions < 3", set={"potions": "potions + 1"}))
    ways = [{"say": f"Go to the {scene}", "go": scene} for scene in ("shop", "road")]
    return {
        "town": {"choices": [*ways, paying(3, "Sleep", "true", rest=True), {"say": "Enter", "go": "room0"}]},
        "shop": {"choices": [*wares, {"say": "Leave", "go": "town"}]},
        "won": {"end": "win"},
        "road": {"end": "loss"},
    }
