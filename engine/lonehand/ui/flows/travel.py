"""The `go` command: which place, and what is told of the way there. And the marks on a menu's choices."""

from collections.abc import Iterator

from lonehand.display.lines import bare, count, emphasised, tidy
from lonehand.display.menus import Entry, EntryMark, Offer, entry
from lonehand.display.prompts import Command, Flow, PlaceMap, Prompt
from lonehand.play.events import Entered, Told
from lonehand.play.learning import as_read, is_filled_in
from lonehand.play.moments import Choice, Menu
from lonehand.play.places import Places, Route
from lonehand.play.run import Run
from lonehand.rules.events import Event


def can_go(run: Run) -> bool:
    here, steps = place_name(run, run.scene), run.story.steps
    # With no place to find, the search would cover every known menu at every turn.
    visited = (run.story.scenes.get(str(note[1])) for note in run.notes if note[0] == "visited")
    return any(each is not None and steps[each].title for each in visited) and any(
        not route.shut and place_name(run, route.scene) not in ("", here) for route in Places(run).routes()
    )


def where_to(run: Run, prompt: Prompt) -> Flow[Route | None]:
    """Scenes of one title are one place. They are listed in the order found, so that their numbers last."""
    places, routes = Places(run), dict[str, Route]()
    for route in places.routes():
        routes.setdefault(place_name(run, route.scene), route)
    menus, beyond = dict[str, set[int]](), dict[str, set[str]]()
    here = place_name(run, run.scene)
    for scene in dict.fromkeys([*run.noted("visited"), run.scene]):
        if scene in run.story.scenes and (name := place_name(run, scene)):
            own, onward = places.survey(scene)
            menus.setdefault(name, set()).update(own)
            beyond.setdefault(name, set()).update(place_name(run, each) for each in onward)
            # A place's menu may be written in a scene with no title.
            if not here and name not in routes and places.menu in places.arrivals(scene):
                here = name
    names = [name for name in menus if name in routes or name == here]
    entries = [
        _entry(name, None if name == here else routes[name])._replace(
            number=number, mark="untried" if any(map(places.untried, menus[name])) else ""
        )
        for number, name in enumerate(names, 1)
    ]
    index = {name: number for number, name in enumerate(names)}
    links = sorted((index[name], index[other]) for name in names for other in beyond[name] & index.keys())
    question = prompt.detour("Go where?", Offer(tuple(entries), loose=True))
    given = yield question._replace(chart=PlaceMap(tuple(links), index.get(here)))
    return None if isinstance(given, Command) else given.entry.value


def place_name(run: Run, scene: str) -> str:
    """A title that would now read as it never has shows only its fixed words."""
    template, title = run.story.steps[run.story.scenes[scene]].title, run.title_of(scene)
    if is_filled_in(template) and scene != run.scene and as_read(title) not in run.learnt:
        title = "".join(part if isinstance(part, str) else "…" for part in template)
    return bare(emphasised(tidy(title)))


def marked(run: Run, offer: Offer) -> Offer:
    """With the menu's way back marked, and each of its other choices that has been taken before."""
    if not isinstance(run.moment, Menu):
        return offer
    back = Places(run).way_back()

    def mark(choice: Choice) -> EntryMark:
        own = not (choice.anytime or choice.leaves or run.story.steps[choice.step].ware)
        return (
            "back"
            if choice.step == back
            else "taken"
            if own and ("reached", choice.step) in run.learnt
            else ""
        )

    return offer._replace(entries=tuple(each._replace(mark=mark(each.value)) for each in offer.entries))


def in_passing(run: Run, events: list[Event]) -> Iterator[Event]:
    """Without titles, or paragraphs that have been read in the same words. The journal has it all."""
    for each in events:
        if isinstance(each, Told):
            if as_read(each.text) not in run.learnt or any(map(str.isdigit, each.text)):
                yield each
        elif not isinstance(each, Entered):
            yield each


def _entry(name: str, route: Route | None) -> Entry:
    if route is None:
        return entry(name, hint="you are here", locked="You are there already.")
    if route.shut:
        return entry(name, hint="shut", locked="The way that you went there is shut.")
    hint = count(len(route.moves), "move", "moves")
    hint += ", with a roll or a price" if any(move.eventful for move in route.moves) else ""
    return entry(name, route, hint)
