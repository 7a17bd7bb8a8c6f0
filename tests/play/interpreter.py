"""The second opinion on what a story does: one small step at a time, with its values in a dict.

It shares with the engine the data types, the rules' procedures and the tidying of words, and no logic of
where a story goes or what an expression means.
"""

import operator
import re
from typing import NamedTuple

from lonehand.display.menus import visible_label
from lonehand.play.answers import Listening, lines_to
from lonehand.play.belongings import Belongings
from lonehand.play.events import (
    Begun,
    Concluded,
    DeedDone,
    Entered,
    Gained,
    Left,
    Lost,
    Pieced,
    Reached,
    Summed,
    Told,
    Varied,
)
from lonehand.play.moments import Blank, Brink, Choice, Draw, Ending, Fault, Lot, Menu, Question, Reply
from lonehand.play.sum_roll import SumRoll
from lonehand.rules.condition import Condition
from lonehand.rules.procedure import Decision, Outcome, StepAside
from lonehand.rules.situation import Fight, Ordeal, Term
from lonehand.rules.things import MOST_HEALTH, Item, numbered
from lonehand.rulesets.conversion import every_attribute
from lonehand.rulesets.registry import RULESETS
from lonehand.story.expression import (
    LONGEST_TEXT,
    MOST_NUMBER,
    ROUND,
    Apply,
    Builtin,
    Constant,
    FightValue,
    Knows,
    Read,
    Slot,
    parts,
)
from lonehand.story.gaps import GAP, closed_up
from lonehand.story.points import Point
from lonehand.story.steps import (
    MOST_WEIGHT,
    Ask,
    Back,
    Branch,
    Call,
    Challenge,
    Choices,
    Deed,
    End,
    Exit,
    Go,
    Hold,
    If,
    Input,
    Random,
    Return,
    RollDice,
    Set,
    Text,
    ToMenu,
    Undergo,
    health_slot,
)
from lonehand.story.text import shielded, unshielded

MOST_STEPS = 100_000
MOST_TOLD = 50


def joined(values):
    text = "".join((str(each).lower() if isinstance(each, bool) else str(each)) or GAP for each in values)
    return closed_up(text) if GAP in text else text


FUNCTIONS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "not": operator.not_,
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "count": lambda *values: sum(values),
    "has": lambda amount: amount > 0,
    "cap": lambda text: re.sub(r"\w", lambda first: first[0].title(), text, count=1),
    "plural": lambda number, one, many: one if number in (1, -1) else many,
    "fill": lambda *values: joined(values),
    "join": lambda *values: joined(values)[:LONGEST_TEXT],
}


def is_fight(step):
    return isinstance(step.way, Challenge) and isinstance(step.way.situation, Fight)


def is_anyones_health(part):
    return isinstance(part, FightValue) or (isinstance(part, Builtin) and part.name == "health")


class State(NamedTuple):
    point: Point
    values: dict
    """By slot. All the states of one story list their slots in the same order."""
    condition: Condition
    phase: object = None

    def __hash__(self):
        return hash((self.point, *self.values.values(), self.condition, self.phase))


def state_at(position, layout):
    """One of the engine's positions, unpacked."""
    values = {slot: field.get(position.slots) for slot, field in layout.fields.items()}
    values |= {slot: position.texts[index] for slot, index in layout.free.items()}
    return State(position.point, in_order(values), position.condition, position.phase)


def in_order(values):
    return {slot: values[slot] for slot in sorted(values, key=str)}


class Interpreter:
    """`start` and `apply` give a state, its moment and the events on the way to it, or raise `Fault`."""

    def __init__(self, story, hero):
        self.belongings = Belongings(story, hero)
        self.story, self.steps, self.hero = self.belongings.story, self.belongings.story.steps, hero
        self.referee = RULESETS[hero.rules].referee(hero, story.house_rules)
        self.entries = set()
        """The place of each `if` of a `do` that has held."""
        self.heavy = [item for item in self.story.items.values() if item.weight]

    def start(self):
        self.values, self.condition, self.phase = self.first_values(), self.referee.fresh, None
        self.point = self.beginning(self.story.scenes[self.story.start], ())
        return self.turn(self.announce)

    def apply(self, state, answer):
        self.point, values, self.condition, self.phase = state
        self.values = dict(values)
        return self.turn(lambda: self.advance(answer))

    def first_values(self):
        story = self.story
        done = {Slot("deed", story.deed_now(deed)) for deed in self.hero.deeds}
        values = {slot: slot in done for slot in story.asked} | {ROUND: 0}
        values |= {Slot("var", name): variable.start for name, variable in story.variables.items()}
        values |= {Slot("item", id): amount for id, amount in self.belongings.opening().items()}
        values |= {Slot("roll", index): 0 for index in range(story.rolls)}
        for number, step in enumerate(self.steps):
            if step.once:
                values[Slot("once", number)] = False
            if step.repeats:
                values[Slot("due", number)] = False
            if is_fight(step):
                values |= {health_slot(number, foe): 0 for foe, _ in step.way.healths}
                values |= {slot: 0 for slot, _ in step.way.results}
        return in_order(values)

    @property
    def state(self):
        return State(self.point, dict(self.values), self.condition, self.phase)

    def turn(self, first):
        self.events = []
        try:
            first()
            moment = self.settle()
        except Fault as fault:
            fault.events = self.events[:MOST_TOLD]
            raise
        if isinstance(moment, Menu | Question | Decision | Ending):
            self.values |= {Slot("roll", index): 0 for index in range(self.story.rolls)}
        return self.state, moment, self.events

    def settle(self):
        """Go on until the player or the dice are needed."""
        landmark = None
        for count in range(1, MOST_STEPS):
            moment = self.moment()
            if moment is None:
                self.advance()
            elif not isinstance(moment, Decision):
                return moment
            elif len(moment.options) == 1:
                self.advance(moment.options[0])
            else:
                return self.with_actions(moment)
            # Where a loop is noticed is the place of its fault: at step 64, 128 or 256, once it comes again.
            if landmark and self.state == landmark:
                break
            if count >= 64 and count.bit_count() == 1:
                landmark = self.state
        raise self.fault(
            "endless-loop", "the story goes round and round with nothing for the player to decide"
        )

    # Where the story stands

    @property
    def step(self):
        return self.steps[self.point.step]

    @property
    def scene(self):
        outer = self.interrupted(self.point.frames)
        return self.step.scene or (outer is not None and self.steps[outer].scene) or self.story.start

    def interrupted(self, frames):
        """The step that a trigger or an anytime choice broke in on."""
        return next((frame for frame in frames if not isinstance(self.steps[frame].way, Call)), None)

    def paused_fight(self):
        """The step and the frames of the fight that is waiting for the story, if one is."""
        number, stage, _, frames = self.point
        if stage in ("actions", "events", "next_round", "resume", "over"):
            return number, frames
        if self.step.fight is not None:
            return self.step.fight, frames
        return (frames[-1], frames[:-1]) if frames and is_fight(self.steps[frames[-1]]) else None

    def fault(self, code, what, at=None):
        place = (self.step if at is None else self.steps[at]).place
        return Fault(code, f"in scene `{self.scene}`, {what}", place, self.scene)

    # Expressions

    def evaluate(self, expression):
        match expression:
            case Constant(value):
                return value
            case Read(slot):
                return self.values[slot]
            case Apply("and", operands):
                return all(map(self.evaluate, operands))
            case Apply("or", operands):
                return any(map(self.evaluate, operands))
            case Apply("if", (test, then, otherwise)):
                return self.evaluate(then if self.evaluate(test) else otherwise)
            case Apply(name, operands):
                values = tuple(map(self.evaluate, operands))
                if name != "plural" and any(
                    getattr(each, "operator", "") == "vary" for each in parts(expression)
                ):
                    return name, *values
                return FUNCTIONS[name](*values)
            case Builtin(name):
                return self.builtin(name)
            case Knows(tag):
                return self.hero.knows(tag)
            case FightValue("foes_left"):
                return sum(left > 0 for _, left in self.foes())
            case FightValue("foe_health", id):
                return next((left for foe, left in self.foes() if (foe.id == id if id else left)), 0)
        raise TypeError(expression)

    def builtin(self, name):
        match name:
            case "health":
                return self.hero.max_health - self.condition.damage
            case "max_health" | "rules":
                return getattr(self.hero, name)
            case "hero":
                return shielded(self.hero.name)
            case "load":
                return sum(item.weight for item in self.held())
            case "packed":
                return sum(self.has(item) for item in self.heavy)
        return every_attribute(self.hero.attributes)[name]

    def foes(self):
        """Each foe of the fight that is paused or being fought, with the Health that it has left."""
        if waiting := self.paused_fight():
            return zip(self.steps[waiting[0]].way.situation.foes, self.condition.paused.health, strict=True)
        procedure = self.referee.fight(fight := self.fight(), [])
        standing = procedure.opening() if self.phase is None else procedure.pause(self.phase)
        return zip(fight.foes, standing.health, strict=True)

    def value(self, expression, at=None):
        """`at` is the step that it is written in, where the story stands at another."""
        try:
            return self.evaluate(expression)
        except ZeroDivisionError:
            raise self.fault("division-by-zero", "an expression divides by zero", at) from None

    def holds(self, condition, at=None):
        return condition is None or self.value(condition, at)

    def fill(self, template, at=None):
        if len(template) == 1 and isinstance(template[0], str):
            return template[0]
        return self.value(
            Apply("fill", tuple(Constant(it) if isinstance(it, str) else it for it in template)), at
        )

    def has(self, item):
        return self.values["item", item.id] > 0

    def held(self):
        return [*filter(self.has, self.story.items.values()), *self.belongings.foreign]

    def in_use(self):
        """What the rules are told of. An item whose `if` fails is only a weight."""
        tests = self.story.item_conditions
        return [
            item
            if item in self.belongings.foreign or self.holds(tests.get(item.id))
            else Item(item.id, item.name, weight=item.weight)
            for item in self.held()
        ]

    def spent(self, number):
        if self.steps[number].repeats:
            return not self.values["due", number]
        return self.steps[number].once and self.values["once", number]

    def on_offer(self, number):
        return not self.spent(number) and self.holds(self.steps[number].condition, number)

    def note(self, kind, name):
        """A story remembers only the scenes and the deeds that it asks about."""
        if (kind, name) in self.values:
            self.values[kind, name] = True

    # What the story waits for

    def moment(self):
        """None where it goes on by itself."""
        if self.phase is not None:
            return self.brink().procedure.moment(self.phase, self.condition)
        match self.point.stage, self.step.way:
            case "effect", _:
                effect = self.step.effects[self.point.which]
                if isinstance(effect, RollDice) and self.holds(effect.condition):
                    return SumRoll(*effect.dice)
            case "pack", _:
                return self.burdens()
            case "actions", _:
                return Menu(tuple(self.choices(self.actions())))
            case "way", Choices() as way:
                return self.menu(way)
            case "way", Ask() as way:
                return self.question(way)
            case "way", Input() as way:
                return self.blank(way)
            case "way", Random() as way:
                return self.draw(way)
            case "way", Challenge():
                return self.brink()
            case "way", End(kind):
                return Ending(self.scene, kind if self.builtin("health") > 0 else "death")
        return None

    def burdens(self):
        rows = [
            Choice(self.point.step, f"leave_{index}", item.name, leaves=item.id)
            for index, item in enumerate(self.heavy)
            if self.has(item) and item.id not in self.story.fixed
        ]
        return Menu(tuple(rows)) if rows and self.builtin("packed") > self.story.pack else None

    def choices(self, listed):
        rows = []
        for number, trigger in listed:
            step, offered = self.steps[number], self.on_offer(number)
            if offered or (step.locked and not self.spent(number) and self.holds(step.shown, number)):
                locked = None if offered else self.fill(step.locked, number)
                label = visible_label(self.fill(step.say, number))
                rows.append(Choice(number, trigger, label, number in self.story.anytime, locked))
        return rows

    def own(self, options):
        return [(number, f"option_{index}") for index, number in enumerate(options)]

    def anytime(self, fighting):
        return [
            (number, f"anytime_{index}")
            for index, number in enumerate(self.story.anytime)
            if self.interrupted(self.point.frames) is None
            and (self.steps[number].in_fight if fighting else self.steps[number].at_menus)
        ]

    def actions(self):
        return self.own(self.step.way.actions) + self.anytime(fighting=True)

    def menu(self, way):
        rows = self.choices(self.own(way.options))
        if way.otherwise is not None and all(row.locked is not None for row in rows):
            return None
        rows += self.choices(self.anytime(fighting=False))
        if all(row.locked is not None for row in rows):
            raise self.fault("dead-end", "a menu has no choice to offer")
        try:
            return Menu(tuple(rows), self.fill(self.story.status))
        except Fault as fault:
            raise Fault(fault.code, fault.message, self.story.status_place, fault.scene) from None

    def question(self, way):
        offered = [(number, trigger) for number, trigger in self.own(way.options) if self.on_offer(number)]
        ears = [Listening(self.steps[number].answers, self.steps[number].mentions) for number, _ in offered]
        replies = [
            Reply(number, trigger, lines)
            for index, (number, trigger) in enumerate(offered)
            if (lines := lines_to(index, ears))
        ]
        heard = tuple((number, ear) for (number, _), ear in zip(offered, ears, strict=True))
        return Question((*replies, Reply(way.otherwise, "otherwise", ())), heard) if offered else None

    def blank(self, way):
        name, variable = way.variable, self.story.variables[way.variable]
        now = unshielded(str(self.values["var", name]))
        if isinstance(variable.start, str):
            return Question((Reply(way.then, "then", ("",)),), blank=Blank(name, None, now))
        numbers = range(variable.least, variable.most + 1)
        replies = tuple(Reply(way.then, "then", (str(number),), (name, number)) for number in numbers)
        return Question(replies, blank=Blank(name, numbers, now))

    def draw(self, way):
        lots = [
            Lot(number, trigger, min(weight, MOST_WEIGHT), place)
            for place, (number, trigger) in enumerate(self.own(way.options), 1)
            if self.on_offer(number) and (weight := self.value(self.steps[number].weight, number)) > 0
        ]
        if not lots and way.otherwise is None:
            raise self.fault("dead-end", "a `random` has no entry to take")
        return Draw(tuple(lots)) if lots else None

    def with_actions(self, decision):
        """The story's actions stand in the place of the rules' `StepAside`."""
        options, default = [], 0
        for index, option in enumerate(decision.options):
            if index == decision.default:
                default = len(options)
            if isinstance(option, StepAside):
                options += [row for row in self.choices(self.actions()) if row.locked is None]
            else:
                options.append(option)
        return decision._replace(options=tuple(options), default=default)

    # Going on

    def advance(self, answer=None):
        """Take the answer, do one effect, follow one way on, or take one step of the rules."""
        if isinstance(answer, Choice | Reply | Lot):
            self.pick(answer)
            return
        (number, stage, which, frames), way = self.point, self.step.way
        match stage:
            case "effect":
                self.perform(self.step.effects[which], answer)
            case "pack":
                self.point = (
                    Point(number, "effect", which - 1, frames)
                    if which
                    else self.after_effects(number, frames)
                )
            case "triggers":
                due = next(filter(self.on_offer, self.story.triggers), None)
                if due is None:
                    self.values |= {slot: False for slot in self.values if slot.kind == "due"}
                    self.point = Point(number, "way", 0, frames)
                else:
                    self.enter(due, (*frames, number))
            case "muster":
                for foe, health in way.healths:
                    self.values[health_slot(number, foe)] = min(max(self.value(health), 1), MOST_HEALTH)
                self.values[ROUND] = 1
                self.point = Point(number, "way", 0, frames)
            case "way" | "resume":
                self.follow(way, answer)
            case "events":
                if any(self.condition.paused.health) and self.on_offer(way.events[which]):
                    self.enter(way.events[which], frames)
                else:
                    self.point = self.after_turn_of(way.events[which])
            case "next_round":
                if any(self.condition.paused.health):
                    self.values[ROUND] = min(self.values[ROUND] + 1, self.last_round(way))
                self.point = Point(number, "resume", 0, frames)
            case "over":
                self.values |= {slot: self.value(result) for slot, result in way.results}
                self.enter(way.outcomes[which][1], frames)

    def pick(self, option):
        number, _, _, frames = self.point
        if self.phase is not None:
            self.advance(StepAside())
        if isinstance(option, Choice) and option.leaves:
            self.hold(option.leaves, 0)
            return
        if isinstance(option, Reply) and option.fills:
            self.values["var", option.fills[0]] = option.fills[1]
        picked = self.steps[option.step]
        if picked.key == "choices" and not picked.ware and self.interrupted(frames) is None:
            self.values |= {slot: True for slot in self.values if slot.kind == "due"}
        self.enter(option.step, (*frames, number) if option.step in self.story.anytime else frames)

    def perform(self, effect, answer):
        match effect:
            case Text(paragraphs):
                self.tell(paragraphs)
            case Set(name, expression):
                self.set(name, self.value(expression))
            case Hold(id, gains, amount):
                amount = 1 if amount is None else max(self.value(amount), 0)
                self.hold(id, self.values["item", id] + (amount if gains else -amount))
            case Deed(name):
                self.note("deed", name)
                self.events.append(DeedDone(name))
            case RollDice():
                self.values[effect.slot] = answer or 0
                if effect.whole is not None:
                    self.events.append(Summed(effect, self.state))
            case Undergo():
                self.consult(answer)
                return
            case If((condition, _, place), length, _):
                try:
                    skipped = 0 if self.value(condition) else length
                except Fault as fault:
                    raise Fault(fault.code, fault.message, place, fault.scene) from None
                self.entries |= set() if skipped else {place}
                self.point = self.point._replace(which=self.point.which + skipped)
            case Exit(way):
                if self.may_be_laden() and self.burdens():
                    self.point = self.point._replace(stage="pack", which=self.point.which + 1)
                else:
                    self.follow(way, None)
                return
        self.next_effect()

    def tell(self, paragraphs):
        """All of them, or none if any divides by zero."""
        told = []
        for entries, varies, condition, owner, number, _ in paragraphs:
            if self.holds(condition):
                texts = tuple(map(self.fill, entries))
                plain = (Told if isinstance(texts[0], str) else Pieced)(texts[0])
                told.append(Varied(varies, texts, owner or self.point.step, number) if varies else plain)
        self.events += told

    def set(self, name, value):
        variable = self.story.variables[name]
        value = value if variable.least is None else max(value, variable.least)
        value = value if variable.most is None else min(value, variable.most)
        if isinstance(value, int) and abs(value) > MOST_NUMBER:
            what = f"`{name}` grows past {MOST_NUMBER:,}; give it a `min` and a `max`"
            raise self.fault("number-too-large", what)
        self.values["var", name] = value

    def hold(self, id, amount):
        item, before = self.story.items[id], self.values["item", id]
        after = self.values["item", id] = min(max(amount, 0), item.stack)
        if after != before:
            self.events.append((Gained if after > before else Lost)(item, abs(after - before), after))

    def may_be_laden(self):
        gained = (self.story.items[it.item] for it in self.step.effects if isinstance(it, Hold) and it.held)
        return self.story.pack and (
            any(item.weight for item in gained) or self.may_arrive_laden(self.point.step)
        )

    def next_effect(self):
        number, _, which, frames = self.point
        if which + 1 < len(self.step.effects):
            self.point = Point(number, "effect", which + 1, frames)
        elif self.may_be_laden():
            self.point = Point(number, "pack", 0, frames)
        else:
            self.point = self.after_effects(number, frames)

    def follow(self, way, answer):
        number, _, _, frames = self.point
        scenes, kept = self.story.scenes, frames if self.step.scene else ()
        match way:
            case Go(scene, leaves):
                self.leave_for(scenes[scene], () if leaves else kept)
            case Call(scene):
                self.leave_for(scenes[scene], (*frames, number))
            case ToMenu(scene):
                self.leave()
                self.move(self.after_effects(scenes[scene], kept))
            case Return():
                calls = [
                    depth for depth, frame in enumerate(frames) if isinstance(self.steps[frame].way, Call)
                ]
                if not calls:
                    raise self.fault("no-open-call", "a `return` has no `call` to return to")
                self.leave_for(self.steps[frames[calls[-1]]].way.then, frames[: calls[-1]])
            case Branch(options, otherwise):
                if (taken := next(filter(self.on_offer, options), otherwise)) is not None:
                    self.enter(taken, frames)
                elif back := self.way_back():
                    self.move(back)
                else:
                    raise self.fault("dead-end", "a `branch` has no entry to take, and no `otherwise`")
            case Choices() | Ask() | Random():
                self.enter(way.otherwise, frames)
            case Challenge():
                self.consult(answer)
            case Back() | None:
                self.move(self.way_back())

    def way_back(self):
        """Where a step with no way on goes, or one with `back`. None if there is nowhere."""
        number, _, _, frames = self.point
        menus, questions = [], []
        while (parent := self.steps[number].parent) is not None:
            if parent == self.step.fight:
                return self.after_turn_of(number)
            way = self.steps[parent].way
            # What follows a shop or an offer of cards does not go back into it.
            if isinstance(way, Choices) and (way.then is None or self.steps[number].key == "choices"):
                menus.append(self.after_effects(parent, frames))
            elif isinstance(way, Ask):
                questions.append(self.after_effects(parent, frames))
            number = parent
        if self.step.scene is None and is_fight(self.steps[frames[-1]]):
            menus.append(Point(frames[-1], "resume", 0, frames[:-1]))
        elif self.step.scene is None:
            menus.append(self.after_effects(frames[-1], frames[:-1]))
        return next(iter(menus[1:] if isinstance(self.step.way, Back) else menus + questions), None)

    def may_arrive_laden(self, number):
        if self.story.pack is None or number != self.story.scenes[self.story.start]:
            return False
        return sum(bool(item.carried or item.keepsake) for item in self.heavy) > self.story.pack

    def beginning(self, number, frames):
        if self.steps[number].effects:
            return Point(number, "effect", 0, frames)
        if self.may_arrive_laden(number):
            return Point(number, "pack", 0, frames)
        return self.after_effects(number, frames)

    def after_effects(self, number, frames):
        step = self.steps[number]
        if isinstance(step.way, Choices) and self.story.triggers and self.interrupted(frames) is None:
            return Point(number, "triggers", 0, frames)
        if is_fight(step) and (step.way.healths or self.last_round(step.way) > 1):
            return Point(number, "muster", 0, frames)
        return Point(number, "way", 0, frames)

    def move(self, point):
        self.point = point
        if self.condition.paused and not self.paused_fight():
            self.condition = self.condition._replace(paused=None)

    def enter(self, number, frames):
        self.move(self.beginning(number, frames))
        self.note("once", number)
        if self.step.repeats:
            self.values["due", number] = False
        self.announce()

    def announce(self):
        self.events.append(Reached(self.point.step))
        if self.step.key == "scenes":
            self.events.append(Entered(self.scene, self.fill(self.step.title)))

    def leave(self):
        self.note("visited", self.scene)
        self.events.append(Left(self.scene))

    def leave_for(self, number, frames):
        self.leave()
        self.enter(number, frames)

    # The rules

    def brink(self):
        """What the story puts to the rules here, and their procedure for it as things now stand."""
        way = self.step.way
        if self.point.stage == "effect":
            situation = self.ordeal(self.step.effects[self.point.which])
        elif is_fight(self.step):
            return self.brink_of_fight(way)
        else:
            situation = self.with_terms(way.situation)
        aids = [ally.aid for ally in self.story.allies if self.holds(ally.condition)]
        return Brink(situation, self.referee.procedure(situation, self.in_use() + aids))

    def with_terms(self, situation):
        def terms(modifiers):
            return tuple(
                Term(each.why, min(max(self.value(each.value), each.limits[0]), each.limits[-1]))
                for each in modifiers
                if self.holds(each.condition)
            )

        way = self.step.way
        return situation._replace(difficulties=terms(way.difficulties), bonuses=terms(way.bonuses))

    def ordeal(self, effect):
        amount = 0 if effect.amount is None else self.value(effect.amount)
        waiting = self.paused_fight()
        fight = waiting and self.steps[waiting[0]].way.situation
        if effect.kind in ("foe_damage", "foe_heal"):
            return Ordeal(effect.kind, amount, foes=numbered(fight.foes), every=effect.every)
        return Ordeal(effect.kind, amount, spared=effect.kind == "damage" and bool(fight and fight.beaten))

    def fight(self):
        """The fight here, with all that stays the same from its first round to its last."""
        way = self.step.way
        foes = list(way.situation.foes)
        for foe, _ in way.healths:
            foes[foe] = foes[foe]._replace(health=self.values[health_slot(self.point.step, foe)])
        allies = () if way.alone else tuple(ally.fighter for ally in self.story.allies)
        events = bool(way.events) or self.last_round(way) > 1
        return way.situation._replace(foes=tuple(foes), allies=allies, events=events)

    def brink_of_fight(self, way):
        fight, allies = self.fight(), self.story.allies
        present = tuple(index for index in range(len(fight.allies)) if self.holds(allies[index].condition))
        try:
            unspent = (self.steps[number] for number, _ in self.actions() if not self.spent(number))
            actions = any(self.holds(step.condition) for step in unspent)
        except Fault:
            # It is met again when the hero's turn comes and the actions are listed.
            actions = True
        now = self.with_terms(fight._replace(present=present, actions=actions))
        return Brink(fight, self.referee.fight(now, self.in_use() + [allies[index].aid for index in present]))

    def last_round(self, way):
        return max(way.last_round.shown, self.story.last_round.shown)

    def after_turn_of(self, number):
        """Where a fight goes on once this action or event of it has had its turn."""
        fight, frames = self.steps[number].fight, self.point.frames
        way = self.steps[fight].way
        if number in way.events[:-1]:
            return Point(fight, "events", way.events.index(number) + 1, frames)
        counted = number in way.events and self.last_round(way) > 1
        return Point(fight, "next_round" if counted else "resume", 0, frames)

    def consult(self, answer):
        """Begin a procedure, take it up again or go on with it. An `Outcome` as the answer is forced."""
        (situation, procedure), tell = self.brink(), self.events.append
        if self.phase is None and self.point.stage == "way":
            tell(Begun(situation))
        if self.point.stage == "resume":
            self.point = self.point._replace(stage="way")
        if self.phase is not None:
            self.phase, self.condition = procedure.apply(self.phase, self.condition, answer, tell)
        elif answer is None:
            self.phase, self.condition = procedure.begin(self.condition, tell)
        else:
            self.phase = answer
            if isinstance(situation, Fight):
                whole = procedure.opening()
                felled = whole._replace(health=(0,) * len(whole.health))
                self.condition = self.condition._replace(paused=felled if answer == "success" else whole)
        if isinstance(self.phase, Outcome):
            outcome, self.phase = self.phase, None
            if self.point.stage == "way" and outcome not in (Outcome.ACTION, Outcome.EVENTS):
                tell(Concluded(situation, outcome))
            self.conclude(outcome)

    def conclude(self, outcome):
        (number, stage, _, frames), death = self.point, self.story.scenes[self.story.death]
        match outcome:
            case Outcome.DONE:
                self.next_effect()
            case Outcome.ACTION:
                self.point = Point(number, "actions", 0, frames)
            case Outcome.EVENTS:
                self.point = Point(number, "events" if self.step.way.events else "next_round", 0, frames)
            case Outcome.DEAD if number == death:
                self.point = self.after_effects(number, frames)
            case Outcome.DEAD:
                self.leave_for(death, ())
            case _:
                # An effect has an outcome only where it leaves the hero beaten, in a paused fight.
                number, frames = self.paused_fight() if stage == "effect" else (number, frames)
                way = self.steps[number].way
                which = [key for key, _ in way.outcomes].index(outcome)
                if way.results:
                    self.point = Point(number, "over", which, frames)
                else:
                    self.enter(way.outcomes[which][1], frames)
