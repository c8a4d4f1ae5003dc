"""Cached lists of a layout's cards, so that a count need not scan them all."""

from typing import Final, final

from mypy_extensions import i64

from boardsim.games.dominion.engine.state import Player
from boardsim.games.dominion.engine.zone import Zone


@final
class CardLists:
    """Each seat has one, and refills it when the layout changes. Callers must not change the lists."""

    def __init__(self) -> None:
        self.layout_key: object = None
        self.money_cards: Final = Zone()
        self.types: Final = Zone()  # those that have been asked for
        self.cards_of_types: Final[list[Zone]] = []  # one for each of `types`

    def with_money(self, me: Player) -> Zone:
        """The cards whose `money` can be other than 0."""
        if self.layout_key is not me.game.layout_key:
            self._start_again(me)
        return self.money_cards

    def of_type(self, me: Player, types: i64) -> Zone:
        if self.layout_key is me.game.layout_key and not me.game.types_have_changed():
            place = self.types.find(types)
            if place >= 0:
                return self.cards_of_types[place]
        return self._new_list(me, types)

    def _new_list(self, me: Player, types: i64) -> Zone:
        cards = me.of_type(me.game.cards, types)
        if self.layout_key is not me.game.layout_key:
            self._start_again(me)
        if not me.game.types_have_changed():
            self.types.push(types)
            self.cards_of_types.append(cards)
        return cards

    def _start_again(self, me: Player) -> None:
        self.layout_key = me.game.layout_key
        self.types.clear()
        self.cards_of_types.clear()
        self.money_cards.clear()
        for card in me.game.cards.each():
            self.money_cards.push_if(card, me.seat.money[card] != 0)
