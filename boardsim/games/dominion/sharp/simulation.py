"""Plays the rest of a turn on a copy of the game, so that what a card can do need not be known here.

The copy has nothing that the seat cannot see: no discard pile, no deck but for its Shadows, and no rival's hand. So a
draw brings nothing new, and what is won there is won without luck. Everybody in it answers by the seat's own
settings, and no policy is run.
"""

from typing import Final, final

from mypy_extensions import i64

from boardsim.games.dominion.engine.buying import buy, can_buy, repay_debt
from boardsim.games.dominion.engine.copying import copy_of, copy_progress
from boardsim.games.dominion.engine.kinds import NOTHING, Type
from boardsim.games.dominion.engine.state import GameState, Player
from boardsim.games.dominion.engine.storage import MatsAndCounters
from boardsim.games.dominion.engine.zone import Zone, copies_of
from boardsim.games.dominion.policies.decision import Policy, Preset
from boardsim.games.dominion.policies.seat import Seat
from boardsim.games.dominion.sharp.ends import verdict


@final
class Sandbox:
    """Keeps one copy of the game for as long as it is at one table."""

    def __init__(self, seat: Seat, preset: Preset) -> None:
        no_policies: list[Policy | None] = [None] * len(seat.policies)
        self.sandbox_seat: Final = Seat([rule for rule in seat.rules], seat.defaults, seat.changes, no_policies)  # noqa: C416
        self.sandbox_seat.preset = preset
        self.copy: GameState | None = None

    def enter(self, me: Player) -> Player:
        """The player in a fresh copy."""
        game, copy = me.game, self.copy
        is_new_layout = copy is None or copy.layout_key is not game.layout_key
        if copy is None or copy.kingdom is not game.kingdom or len(copy.players) != len(game.players):
            self.copy = copy = copy_of(game)
        else:
            copy_progress(game, copy)
        if is_new_layout:
            self.sandbox_seat.prepare(game)
        copy.rng.restart(0, 0, 0)
        _clear_private_mats(copy.storage)
        for player in copy.players:
            player.seat = player.own_seat = self.sandbox_seat
            player.rng.restart(0, 0, 0)
            player.deck.copy_from(player.of_type(player.deck, Type.SHADOW))
            player.discards.clear()
            player.known_from = 0
            if player.index != me.index:
                player.hand.clear()
                _clear_private_mats(player.storage)
        for pile in copy.piles:
            if me.game.card(pile.label).top_hidden:
                pile.order, pile.size, pile.top = Zone(), 0, NOTHING
            elif pile.order is not None and me.game.card(pile.label).face_down:
                pile.order = copies_of(pile.top, pile.size)
        return copy.players[me.index]

    def after_buying(self, me: Player, cards: Zone) -> Player:
        copy = self.enter(me)
        for card in cards.each():
            if copy.game.for_sale(card) == card and can_buy(copy, card):
                copy.buys -= 1
                buy(copy, card)
                repay_debt(copy)
        return copy

    def verdict_of_buying(self, me: Player, cards: Zone) -> i64:
        return verdict(self.after_buying(me, cards))


def _clear_private_mats(storage: MatsAndCounters) -> None:
    for contents in storage.mats:
        if contents.mat.private:
            contents.cards.clear()
