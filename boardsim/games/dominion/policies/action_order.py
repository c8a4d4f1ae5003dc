"""What can be known of the order of a game's Actions before any priority is evaluated."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from boardsim.games.dominion.engine.kinds import CardId, Type
from boardsim.games.dominion.engine.state import Player
from boardsim.games.dominion.engine.zone import Zone
from boardsim.games.dominion.policies.bits import MOST_PLACES
from boardsim.games.dominion.policies.setting import LARGEST, Branch, Constant, Term
from boardsim.games.dominion.policies.tactics import PLAY_PRIORITY, PLAYS_IF, SLOTS
from boardsim.games.dominion.policies.tags import Tag


@final
class ActionOrder:
    """A layout's Actions, sorted by the lowest play priority that each can have for one seat."""

    def __init__(self, catalogue_size: i64) -> None:
        self.layout_key: object = None
        self.is_complete = False
        self.bit_of: Final = vec[i64]([0] * catalogue_size)
        # By place in the list.
        self.cards: Final = Zone()
        self.lowest: Final = vec[float]([0.0] * MOST_PLACES)
        self.highest: Final = vec[float]([0.0] * MOST_PLACES)
        self.contenders: Final = vec[i64]([0] * MOST_PLACES)  # bits of the cards that could be played before it
        self.always_played: i64 = 0  # bits of the cards that have no condition, and never wait for the Buy phase

    def is_usable(self, me: Player) -> bool:
        if me.game.types_have_changed():
            return False
        if self.layout_key is not me.game.layout_key:
            self._list_actions(me)
        return self.is_complete

    def bits_of(self, cards: Zone) -> i64:
        bits: i64 = 0
        for index in range(cards.size):
            bits |= self.bit_of[cards[index]]
        return bits

    def _list_actions(self, me: Player) -> None:
        while self.cards.size:
            self.bit_of[self.cards.pop()] = 0
        actions = me.of_type(me.game.cards, Type.ACTION)
        self.layout_key, self.is_complete = me.game.layout_key, actions.size <= MOST_PLACES
        for index in range(actions.size if self.is_complete else i64(0)):
            card = actions[index]
            self._insert(card, me.seat.terms[me.seat.first_settings[card] + PLAY_PRIORITY])
        self.always_played = 0
        for place in range(self.cards.size):
            card = self.cards[place]
            self.bit_of[card] = 1 << place
            is_willing = abs(me.seat.fixed[SLOTS * card + PLAYS_IF]) > 0.0
            self.always_played |= i64(is_willing and not me.game.is_a(card, Tag.WAITS_FOR_BUY_PHASE)) << place
            self.contenders[place] = 0
            # A formula without bounds may give no usable number, so it is evaluated even for a lone card.
            for other in range(place + i64(self.highest[place] < LARGEST), self.cards.size):
                self.contenders[place] |= i64(self.lowest[other] <= self.highest[place]) << other

    def _insert(self, card: CardId, priority: Term) -> None:
        low, high = _bounds(priority)
        place = self.cards.size
        while place > 0 and self.lowest[place - 1] > low:
            self.lowest[place], self.highest[place] = self.lowest[place - 1], self.highest[place - 1]
            place -= 1
        self.lowest[place], self.highest[place] = low, high
        self.cards.insert(place, card)


def _bounds(term: Term) -> tuple[float, float]:
    if isinstance(term, Constant) and abs(term.number) < LARGEST:
        return term.number, term.number
    if isinstance(term, Branch):
        one, other = _bounds(term.then), _bounds(term.otherwise)
        return min(one[0], other[0]), max(one[1], other[1])
    return -math.inf, math.inf
