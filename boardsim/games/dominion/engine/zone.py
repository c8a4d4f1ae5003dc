"""An ordered list of cards."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from boardsim.games.dominion.engine.kinds import NOTHING, CardId

FIRST_CAPACITY: Final = 16


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Zone:
    """The last card is the top. Also serves as a list of options or answers.

    It is a buffer that only grows, with a size beside it, so that play allocates nothing.
    """

    def __init__(self) -> None:
        self.cards = vec[i64]([0] * FIRST_CAPACITY)
        self.size: i64 = 0

    def __getitem__(self, index: i64) -> CardId:
        return self.cards[index]

    def __contains__(self, card: CardId) -> bool:
        return self.find(card) >= 0

    def each(self) -> vec[i64]:
        """The cards as they are now, for a loop that may move them."""
        return self.cards[: self.size]

    def top(self) -> CardId:
        return self.cards[self.size - 1] if self.size else NOTHING

    def find(self, card: CardId) -> i64:
        """The place of the topmost copy, or -1."""
        index = self.size - 1
        while index >= 0 and self.cards[index] != card:
            index -= 1
        return index

    def count(self, card: CardId) -> i64:
        copies: i64 = 0
        for index in range(self.size):
            copies += i64(self.cards[index] == card)
        return copies

    def has_all(self, other: "Zone") -> bool:
        """Whether it has at least as many copies of each card."""
        if other.size == 1:
            return other[0] in self
        for index in range(other.size):
            card = other[index]
            if (index == 0 or card != other[index - 1]) and other.count(card) > self.count(card):
                return False
        return True

    def distinct(self) -> "Zone":
        names = Zone()
        for index in range(self.size):
            names.push_if(self.cards[index], names.count(self.cards[index]) == 0)
        return names

    def copy(self) -> "Zone":
        copy = Zone()
        copy.extend(self)
        return copy

    def without(self, card: CardId) -> "Zone":
        """A copy with one `card` fewer, if there is one."""
        rest = self.copy()
        rest.remove(card)
        return rest

    def all_but(self, card: CardId) -> "Zone":
        """A copy with no `card` at all."""
        rest = Zone()
        rest.ensure_capacity(self.size)
        source, target = self.cards, rest.cards
        size: i64 = 0
        for index in range(self.size):
            target[size] = source[index]
            size += i64(source[index] != card)
        rest.size = size
        return rest

    def ensure_capacity(self, size: i64) -> None:
        if size > len(self.cards):
            self._grow(size)

    def _grow(self, size: i64) -> None:
        larger = vec[i64]([0] * (2 * size))
        for index in range(self.size):
            larger[index] = self.cards[index]
        self.cards = larger

    def push(self, card: CardId) -> None:
        size = self.size
        if size >= len(self.cards):
            self._grow(size + 1)
        self.cards[size] = card
        self.size = size + 1

    def push_if(self, card: CardId, wanted: bool) -> None:
        """Saves a branch that is hard to predict."""
        self.push(card)
        self.size -= i64(not wanted)

    def insert(self, index: i64, card: CardId) -> None:
        self.push(card)
        place = self.size - 1
        while place > index:
            self.cards[place] = self.cards[place - 1]
            place -= 1
        self.cards[index] = card

    def extend(self, other: "Zone") -> None:
        size, count = self.size, other.size
        self.ensure_capacity(size + count)
        target, source = self.cards, other.cards
        for index in range(count):
            target[size + index] = source[index]
        self.size = size + count

    def swap(self, other: "Zone") -> None:
        self.cards, other.cards = other.cards, self.cards
        self.size, other.size = other.size, self.size

    def take_all(self, other: "Zone") -> None:
        self.extend(other)
        other.size = 0

    def copy_from(self, other: "Zone") -> None:
        self.size = 0
        self.extend(other)

    def clear(self) -> None:
        self.size = 0

    def pop(self) -> CardId:
        card = self.top()
        self.size = max(self.size - 1, 0)
        return card

    def remove_at(self, index: i64) -> None:
        cards = self.cards
        self.size -= 1
        for place in range(index, self.size):
            cards[place] = cards[place + 1]

    def remove(self, card: CardId) -> bool:
        """Removes the topmost copy. It moves the cards above that down as it searches, which saves a second loop."""
        if self.size == 0:
            return False
        self.size = index = self.size - 1
        cards = self.cards
        lifted = cards[index]
        while lifted != card and index > 0:
            index -= 1
            cards[index], lifted = lifted, cards[index]
        if lifted != card:
            self.insert(0, lifted)
        return lifted == card


def copies_of(card: CardId, copies: i64 = 1) -> Zone:
    zone = Zone()
    if card != NOTHING:
        for _copy in range(copies):
            zone.push(card)
    return zone


def zone_of(cards: list[i64]) -> Zone:
    zone = Zone()
    for card in cards:
        zone.push(card)
    return zone
