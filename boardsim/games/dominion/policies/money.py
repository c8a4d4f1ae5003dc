"""What a hand or a deck is expected to buy."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from boardsim.games.dominion.engine.buying import funds
from boardsim.games.dominion.engine.kinds import A_POTION, ESTATE, NOTHING, CardId, Cost, Type
from boardsim.games.dominion.engine.moves import own
from boardsim.games.dominion.engine.state import Player
from boardsim.games.dominion.engine.zone import Zone
from boardsim.games.dominion.policies.buy_rules import best_affordable, top_wanted
from boardsim.games.dominion.policies.fixed_settings import VARIES
from boardsim.games.dominion.policies.priorities import is_dead, tactic, usual_discard_priority
from boardsim.games.dominion.policies.setting import whole_number
from boardsim.games.dominion.policies.tactics import MONEY

# A Victory card whose discard priority is under this is a real one, and no Treasure or Action besides.
PURE_VICTORY_BELOW: Final = 10.0


def money_of(me: Player, card: CardId) -> i64:
    fixed = me.seat.money[card]
    return _varying_money(me, card) if fixed == VARIES else fixed


def _varying_money(me: Player, card: CardId) -> i64:
    return whole_number(max(tactic(me, card, MONEY), 0.0))


def total_money(me: Player) -> i64:
    cards, owned, fixed = me.seat.card_lists.with_money(me), me.owned, me.seat.money
    total: i64 = 0
    for index in range(cards.size):
        card = cards[index]
        if fixed[card] != VARIES:
            total += owned[card] * fixed[card]
        elif owned[card]:
            total += owned[card] * _varying_money(me, card)
    return total


def expected_from(me: Player, card: CardId) -> Cost:
    """What a card in hand should add to this turn's money."""
    if is_dead(me, card):
        return 0
    return money_of(me, card) + me.game.catalogue[card].plus.potions * A_POTION


def expected_money(me: Player) -> Cost:
    total = funds(me)
    for index in range(me.hand.size):
        total += expected_from(me, me.hand[index])
    return total


def expected_buy(me: Player) -> CardId:
    return best_affordable(me, expected_money(me))


def changes_purchase(me: Player, card: CardId) -> bool:
    """Whether losing this card from the hand would change what the turn buys."""
    loss = expected_from(me, card)
    if loss == 0 or card not in me.hand:
        return False
    budget = expected_money(me)
    return best_affordable(me, budget) != best_affordable(me, budget - loss)


def buys_better_with(me: Player, coins: i64) -> bool:
    """Whether this many coins more would change what the turn buys."""
    return coins > 0 and best_affordable(me, expected_money(me) + coins) != expected_buy(me)


def affords_top_card(me: Player) -> bool:
    card = expected_buy(me)
    return card != NOTHING and me.game.is_named(card, top_wanted(me))


def is_early_game(me: Player) -> bool:
    for index in range(me.game.scoring.size):
        card = me.game.scoring[index]
        is_owned_victory = card != ESTATE and me.owned[card] > 0 and me.game.is_a(card, Type.VICTORY)
        if is_owned_victory and usual_discard_priority(me, card) < PURE_VICTORY_BELOW:
            return False
    return True


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class HypotheticalHand:
    """Lets a policy see its hand and deck as they would be with some cards more or fewer. It must `restore` them."""

    def __init__(self, me: Player) -> None:
        self.me: Final = me
        self.hand: Final = me.hand.copy()
        self.lost: Final = Zone()
        self.gained: Zone | None = None

    def put_aside(self, card: CardId) -> None:
        """The card leaves the hand, and is still owned."""
        self.me.hand.remove(card)

    def lose(self, card: CardId) -> None:
        self.put_aside(card)
        self.lost.push(card)
        own(self.me, card, -1)

    def gain(self, card: CardId) -> None:
        """The player owns one more, which is not in the hand."""
        self.gained = self.gained or Zone()
        self.gained.push(card)
        own(self.me, card, 1)

    def restore(self) -> None:
        self.me.hand.copy_from(self.hand)
        while self.lost.size:
            own(self.me, self.lost.pop(), 1)
        while self.gained is not None and self.gained.size:
            own(self.me, self.gained.pop(), -1)
