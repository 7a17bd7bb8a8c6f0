"""What is on offer at a menu, a question or a `random`."""

from lonehand.play.cursor import Cursor
from lonehand.play.moments import Choice, Draw, Fault, Lot, Menu, Question, Reply, gist
from lonehand.play.position import interrupted
from lonehand.story.edges import Edge
from lonehand.story.steps import Ask, Choices, Random


def menu(cursor: Cursor, way: Choices, edges: list[Edge]) -> Menu | None:
    """None where the menu's `otherwise` is due."""
    entries = _choices(cursor, [edge for edge in edges if edge.kind == "option"])
    if way.otherwise is not None and all(entry.locked is not None for entry in entries):
        return None
    entries += anytime(cursor, edges)
    if all(entry.locked is not None for entry in entries):
        raise cursor.fault("dead-end", "a menu has no choice to offer")
    return Menu(tuple(entries), cursor.status())


def anytime(cursor: Cursor, edges: list[Edge]) -> list[Choice]:
    story = cursor.story
    if not story.anytime or interrupted(story, cursor.frames) is not None:
        return []
    return _choices(cursor, [edge for edge in edges if edge.family == "anytime"])


def asides(cursor: Cursor, edges: list[Edge]) -> Menu:
    """What the hero can do now in place of an action in a fight."""
    return Menu(Menu(tuple(anytime(cursor, edges))).options)


def damage_with_asides(cursor: Cursor, edges: list[Edge]) -> frozenset[int]:
    """Only damage changes during a fight, so what it will offer is known when it begins."""
    condition, found = cursor.condition, set()
    for damage in range(cursor.hero.max_health if cursor.story.anytime else 0):
        cursor.condition = condition._replace(damage=damage)
        try:
            if asides(cursor, edges).entries:
                found.add(damage)
        except Fault:
            # It is raised in earnest if the fight comes to that.
            found.add(damage)
    cursor.condition = condition
    return frozenset(found)


def question(cursor: Cursor, way: Ask, edges: list[Edge]) -> Question | None:
    """None where no answer is on offer. An answer that an earlier step has taken is not."""
    replies, taken = [], set()
    for step, edge in zip(way.options, edges, strict=False):
        if cursor.on_offer(step):
            answers = tuple(line for line in cursor.story.steps[step].answers if gist(line) not in taken)
            taken |= set(map(gist, answers))
            replies += [Reply(step, edge.trigger, answers)] if answers else []
    return Question((*replies, Reply(way.otherwise, "otherwise", ()))) if replies else None


def draw(cursor: Cursor, way: Random, edges: list[Edge]) -> Draw | None:
    """None where the `otherwise` is due."""
    lots = tuple(
        Lot(step, edge.trigger, weight, place)
        for place, (step, edge) in enumerate(zip(way.options, edges, strict=False), 1)
        if cursor.on_offer(step) and (weight := cursor.story.steps[step].weight)
    )
    if not lots and way.otherwise is None:
        raise cursor.fault("dead-end", "a `random` has no entry to take")
    return Draw(lots) if lots else None


def _choices(cursor: Cursor, edges: list[Edge]) -> list[Choice]:
    entries = []
    for trigger, kind, number in edges:
        assert number is not None
        step, offered = cursor.story.steps[number], cursor.on_offer(number)
        if offered or (step.locked and not cursor.spent(number)):
            locked = None if offered else cursor.fill(step.locked, number)
            entries.append(
                Choice(number, trigger, cursor.fill(step.say, number), kind == "interrupt", locked)
            )
    return entries
