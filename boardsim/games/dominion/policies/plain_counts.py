"""The commonest queries that read only the game, as one function that compiled code calls directly."""

from typing import Final, final

from mypy_extensions import i64

from boardsim.games.dominion.engine.state import BUY_PHASE, NIGHT_PHASE, Player
from boardsim.games.dominion.policies.setting import Term

ANY_COUNT: Final = 1 << 40

# These read a number.
OWNED: Final = 1
SUPPLY: Final = 2
ACTION_PHASE: Final = 3
TURN: Final = 4
DECK_SIZE: Final = 5
DRAWABLE: Final = 6
CARDS_OWNED: Final = 7
EMPTY_PILES: Final = 8
# These are the actor's.
ACTIONS: Final = 9
COINS: Final = 10
BUYS: Final = 11
HAND_SIZE: Final = 12
# And from here on they go through some cards.
IN_HAND: Final = 13
IN_PLAY: Final = 14
HAND_TYPE: Final = 15
OWNED_TYPE: Final = 16
LAST_PLAIN: Final = 16


def actor(me: Player) -> Player:
    """Whose hand and coins count: the buy rules of a player who controls another's turn spend that player's."""
    return me.game.current if me.game.consulting_controller else me


def plain_count(me: Player, what: i64, argument: i64) -> i64:
    if what == OWNED:
        return me.owned[argument]
    if what == SUPPLY:
        return me.game.left(argument)
    if what == ACTION_PHASE:
        return i64(me.game.phase != BUY_PHASE and me.game.phase != NIGHT_PHASE)
    if not ACTIONS <= what <= HAND_TYPE:
        return _rarer_count(me, what, argument)
    if me.game.consulting_controller:
        return _count_for_actor(me.game.current, what, argument)
    return _count_for_actor(me, what, argument)


def _count_for_actor(me: Player, what: i64, argument: i64) -> i64:
    if what == ACTIONS:
        return me.actions_left()
    if what == COINS:
        return me.coins + me.coffers
    if what == BUYS:
        return me.buys
    return me.hand.size if what == HAND_SIZE else _count_cards(me, what, argument)


def _count_cards(me: Player, what: i64, argument: i64) -> i64:
    if what == IN_HAND:
        return me.hand.count(argument)
    return me.in_play.count(argument) if what == IN_PLAY else me.count(me.hand, argument)


def _rarer_count(me: Player, what: i64, argument: i64) -> i64:
    if what == OWNED_TYPE:
        return me.owned_of(argument)
    if what == TURN:
        return me.turns
    if what == DECK_SIZE:
        return me.deck.size
    if what == DRAWABLE:
        return me.drawable()
    return me.cards_owned if what == CARDS_OWNED else me.game.empty_piles


@final
class CountWithin(Term):
    """A count compared with a constant, which is what most conditions are."""

    def __init__(self, what: i64, argument: i64, low: i64, high: i64) -> None:
        self.what: Final = what
        self.argument: Final = argument
        self.low: Final = low
        self.high: Final = high

    def holds(self, me: Player) -> bool:
        counted = plain_count(me, self.what, self.argument)
        return (counted - self.low) | (self.high - counted) >= 0  # one branch in place of two

    def value(self, me: Player) -> float:
        return 1.0 if self.holds(me) else 0.0
