"""The selection in a menu."""

from lonehand.display.menus import BACK, Offer


class Pointer:
    """Which entry Enter would take. For a lasting pick there is none, until the player selects one."""

    def __init__(self, offer: Offer, lasting: bool) -> None:
        self.offer, self.lasting = offer, lasting
        self.free = [index for index, number in enumerate(offer.numbers) if number]
        self.index = None if lasting else offer.default or self.free[0]
        """In the offer's entries."""
        self.digits = ""
        self.folded = next((index for index, entry in enumerate(offer.entries) if entry.variants), None)
        """The index of the first entry that has variants."""
        self.variant = 0

    @property
    def shown(self) -> Offer:
        """With the variant that has been turned to."""
        entries = (entry.turned(self.variant) for entry in self.offer.entries)
        return self.offer._replace(entries=tuple(entries))

    def turn(self, by: int) -> None:
        """Spend so many more, or fewer. It selects an entry that spends."""
        if self.folded is not None:
            entries = self.offer.entries
            if self.index is None or not entries[self.index].variants:
                self.index = self.folded
            last = max(len(entry.variants) for entry in entries) - 1
            self.digits, self.variant = "", max(0, min(last, self.variant - by))

    def step(self, by: int) -> None:
        """It goes round from one end to the other."""
        if self.index is None:
            self.go(0 if by > 0 else -1)
        else:
            self.go((self.free.index(self.index) + by) % len(self.free))

    def go(self, index: int) -> None:
        """To one of the entries that are not locked."""
        self.index, self.digits = self.free[index], ""

    def digit(self, digit: str) -> bool:
        """True if it picks at once. Enter must follow where the pick lasts, or a longer number begins so."""
        offer, typed = self.offer, (self.digits + digit, digit)
        self.digits = next((number for number in typed if 0 < int(number) <= offer.highest), "")
        if not self.digits and digit == BACK and offer.back is not None:
            self.index = offer.back
            return True
        number = int(self.digits or 0)
        # After a withdrawn entry's number, Enter must not take another.
        if number:
            self.index = offer.numbers.index(number) if number in offer.numbers else None
        return bool(number) and self.index is not None and not self.lasting and number * 10 > offer.highest
