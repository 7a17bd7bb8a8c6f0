"""A `shop`, as the menu that it stands for."""

from collections.abc import Iterator
from typing import NamedTuple

from lonehand.display.lines import midway
from lonehand.parsing.problems import quote
from lonehand.parsing.reading import Fields
from lonehand.parsing.tree import BROKEN, Node
from lonehand.reader.expressions.templates import Expressions
from lonehand.reader.format.steps import SHOP, WARE
from lonehand.story.expression import Apply, Builtin, Constant, Expression, Read, Slot
from lonehand.story.place import Place
from lonehand.story.steps import Effect, Hold, Set, Step
from lonehand.story.text import Template, item_name

BUY, SELL, LEAVE = "Buy ", "Sell ", "Leave"
PACK_FULL = ", and leave something behind"
TOO_DEAR, NO_ROOM, TOO_RICH = (
    "You cannot afford it.",
    "You cannot hold any more.",
    "You could not hold the money.",
)


class Ware(NamedTuple):
    item: str
    price: int
    listed: Expression
    place: Place
    doomed: bool
    condition_place: Place | None


class Shop:
    """It is read where it stands. Its choices are made once every item's `stack` is known."""

    def __init__(self, expressions: Expressions, node: Node) -> None:
        self.expressions, self.names, self.reading = expressions, expressions.names, expressions.reading
        fields = self.reading.fields(node, SHOP)
        self.money = self._money(fields.nodes["pay"]) if "pay" in fields.nodes else None
        self.singular = fields.line("singular")
        if self.money and self.money.kind == "item" and not self.names.money.get(id := str(self.money.name)):
            self.names.money[id] = self.singular
        self.sells, self.buys = (list(self._wares(fields, key)) for key in ("sells", "buys"))
        if not fields.many("sells") and not fields.many("buys") and BROKEN not in fields.nodes:
            self.reading.report(
                "missing-key", "a shop needs `sells` or `buys`", node.key_place, "list some items under one"
            )

    def choices(self, scene: str | None, parent: int, pack: int | None) -> list[Step]:
        if self.money is None:
            return []
        entries = [
            *(self._buy(self.money, each, pack) for each in self.sells),
            *(self._sell(self.money, each, pack) for each in self.buys),
        ]
        return [each._replace(scene=scene, parent=parent) for each in entries]

    def _money(self, node: Node) -> Slot | None:
        names, name = self.names, self.reading.name(node, "the id of the money")
        if name in names.variables:
            self.reading.note("variable", node)
            variable = names.variables[name]
            if variable and type(variable.start) is not int:
                fix = "name a number variable, or an item with a `stack`"
                self.reading.report(
                    "wrong-type", f"money is a number, and {quote(name)} is not one", node, fix
                )
            return Slot("var", name) if variable and type(variable.start) is int else None
        if not names.find("item", node, "declare it under `vars`, or under `items` with a `stack`"):
            return None
        names.counted(name)
        if names.items[name].stack == 1:
            fix = "give it a `stack`: the most that the hero can hold"
            self.reading.report(
                "missing-key", f"the hero can hold only one {quote(name)}, so it is no money", node, fix
            )
        return Slot("item", name)

    def _wares(self, shop: Fields, key: str) -> Iterator[Ware]:
        for node in shop.many(key):
            plain = not isinstance(node.value, dict)
            fields = Fields(self.reading, WARE, {"item": node}) if plain else self.reading.fields(node, WARE)
            listed = self.expressions.condition(fields.nodes.get("if")) or Constant(True)
            rest = (
                node.place,
                fields.flag("doomed"),
                fields.nodes["if"].place if "if" in fields.nodes else None,
            )
            if "item" not in fields.nodes or not (item := self.names.find("item", fields.nodes["item"])):
                continue
            usual = self.names.items[item].price
            if Slot("item", item) == self.money:
                self.reading.report("bad-value", f"{quote(item)} is this shop's money", node, "take it out")
            elif key == "buys" and item in self.names.fixed:
                fix = "take it out of `buys`; to rid the hero of it, write a choice with `lose`"
                self.reading.report("bad-value", f"{quote(item)} is `fixed`, so it cannot be sold", node, fix)
            elif "price" in fields.nodes:
                yield Ware(item, fields.number("price"), listed, *rest)
            elif usual is not None:
                yield Ware(item, usual if key == "sells" else _resale(usual), listed, *rest)
            else:
                fix = f"give the item a `price`, or write `{{item: {item}, price: …}}` here"
                self.reading.report("missing-key", f"{quote(item)} has no price", node, fix)

    def _buy(self, money: Slot, ware: Ware, pack: int | None) -> Step:
        item, held = self.names.items[ware.item], Read(Slot("item", ware.item))
        room = Apply("<", (held, Constant(item.stack)))
        enough = Apply(">=", (Read(money), Constant(self._limits(money)[0] + ware.price)))
        return Step(
            None,
            None,
            "choices",
            ware.place,
            (*_pay(money, -ware.price), Hold(ware.item, True)),
            say=self._label(BUY, money, ware) + self._crowding(pack, held.slot, money, ware.price),
            condition=Apply("and", (ware.listed, room, enough)),
            locked=(Apply("if", (room, Constant(TOO_DEAR), Constant(NO_ROOM))),),
            shown=ware.listed,
            id=f"buy {ware.item}",
            ware=ware.item,
            doomed=ware.doomed,
            condition_place=ware.condition_place,
        )

    def _sell(self, money: Slot, ware: Ware, pack: int | None) -> Step:
        item = Slot("item", ware.item)
        shown = Apply("and", (ware.listed, Apply("has", (Read(item),))))
        most = self._limits(money)[1]
        room = Constant(True) if most is None else Apply("<=", (Read(money), Constant(most - ware.price)))
        return Step(
            None,
            None,
            "choices",
            ware.place,
            (Hold(ware.item, False), *_pay(money, ware.price)),
            say=self._label(SELL, money, ware) + (self._crowding(pack, money, item, 1) if ware.price else ()),
            condition=Apply("and", (shown, room)),
            locked=(TOO_RICH,),
            shown=shown,
            id=f"sell {ware.item}",
            ware=ware.item,
            doomed=ware.doomed,
            condition_place=ware.condition_place,
        )

    def _crowding(self, pack: int | None, gained: Slot, spent: Slot, amount: int) -> Template:
        """The end of a label, for a trade that would overfill the pack. Spending a whole stack frees room."""

        def weighs(slot: Slot) -> bool:
            return slot.kind == "item" and self.names.items[str(slot.name)].weight > 0

        if pack is None or not weighs(gained):
            return ()
        tests = [Apply(">=", (Builtin("packed"), Constant(pack))), Apply("==", (Read(gained), Constant(0)))]
        if weighs(spent):
            tests.append(Apply("!=", (Read(spent), Constant(amount))))
        return (Apply("if", (Apply("and", tuple(tests)), Constant(PACK_FULL), Constant(""))),)

    def _limits(self, money: Slot) -> tuple[int, int | None]:
        """A shop gives no credit."""
        if money.kind == "item":
            return 0, self.names.items[str(money.name)].stack
        variable = self.names.variables[str(money.name)]
        assert variable is not None
        return max(0, variable.least or 0), variable.most

    def _label(self, verb: str, money: Slot, ware: Ware) -> Template:
        if not ware.price:
            return verb, self._name(ware.item), " for nothing"
        if ware.price == 1 and self.singular:
            return verb, self._name(ware.item), f" for 1 {self.singular}"
        name = str(money.name)
        coin = self._name(name) if money.kind == "item" else name.replace("_", " ")
        return verb, self._name(ware.item), f" for {ware.price} ", coin

    def _name(self, item: str) -> str:
        return item_name(item, midway(self.names.items[item].name))


def _resale(price: int) -> int:
    """Half, rounded down, but a thing that has a price never goes for nothing."""
    return max(price // 2, min(price, 1))


def _pay(money: Slot, change: int) -> list[Effect]:
    name = str(money.name)
    if money.kind == "item":
        return [Hold(name, change > 0, Constant(abs(change)))]
    return [Set(name, Apply("+", (Read(money), Constant(change))))]
