"""Policies for trashing, for its own sake or for a better card."""

from typing import Final

from mypy_extensions import i64

from boardsim.games.dominion.engine.kinds import COPPER, NOTHING, CardId, Type
from boardsim.games.dominion.engine.state import Player
from boardsim.games.dominion.engine.zone import Zone
from boardsim.games.dominion.policies.buy_rules import best_affordable, rank_in_rules
from boardsim.games.dominion.policies.decision import Ask
from boardsim.games.dominion.policies.money import (
    HypotheticalHand,
    changes_purchase,
    expected_buy,
    is_early_game,
    money_of,
    total_money,
)
from boardsim.games.dominion.policies.priorities import TRASHING, junk_in, lowest, ranked, trash_priority
from boardsim.games.dominion.policies.setting import whole_number

NO_GAIN: Final = -1e300


def lowest_to_trash(ask: Ask) -> CardId:
    return lowest(ask.me, ask.options, TRASHING)


def junk_to_trash(me: Player, cards: Zone, most: i64, keep_coins: float, spare_purchase: bool = True) -> Zone:
    """Junk from the hand, lowest first. It stops at a card that would leave the deck under `keep_coins`, or, with
    `spare_purchase`, that this turn's purchase needs."""
    junk = junk_in(me, cards)
    if junk.size == 0:
        return junk
    hypothetical = HypotheticalHand(me)
    count: i64 = 0
    while count < min(most, junk.size):
        card = junk[count]
        money = money_of(me, card)
        if (money and total_money(me) - money < whole_number(keep_coins)) or (
            spare_purchase and changes_purchase(me, card)
        ):
            break
        hypothetical.lose(card)
        count += 1
    hypothetical.restore()
    junk.size = count
    return junk


def card_to_improve(me: Player, cards: Zone, extra: i64, exact: bool = False) -> CardId:
    """The card of the hand to trash for one that costs up to, or exactly, `extra` more; NOTHING if none is worth it.

    The new card must have a higher trash priority than the old, and than any purchase that the loss would spoil. Early
    in the game the lowest such card goes; later, the one that brings the best card.
    """
    purchase, early = expected_buy(me), is_early_game(me)
    best: CardId = NOTHING
    best_target = NO_GAIN
    hypothetical = HypotheticalHand(me)
    for card in ranked(me, cards.distinct(), TRASHING).each():
        target = _improvement(hypothetical, card, extra, exact, purchase)
        if target > best_target:
            if early:
                return card
            best, best_target = card, target
    return best


def can_improve(me: Player, cards: Zone, extra: i64, exact: bool = False) -> bool:
    """Whether `card_to_improve` would find a card."""
    purchase, hypothetical = expected_buy(me), HypotheticalHand(me)
    for index in range(cards.size):
        is_last_copy = cards.find(cards[index]) == index
        if is_last_copy and _improvement(hypothetical, cards[index], extra, exact, purchase) > NO_GAIN:
            return True
    return False


def _improvement(hypothetical: HypotheticalHand, card: CardId, extra: i64, exact: bool, purchase: CardId) -> float:
    """The trash priority of the card that this one would become, or NO_GAIN if that is not worth it."""
    me = hypothetical.me
    old = trash_priority(me, card)
    hypothetical.lose(card)
    target = best_affordable(me, me.game.cost(card) + extra, Type.ANY, exact)
    new = trash_priority(me, target)
    worth_it = target != NOTHING and new > old
    worth_it = worth_it and (purchase == NOTHING or new >= trash_priority(me, purchase) or expected_buy(me) == purchase)
    hypothetical.restore()
    return new if worth_it else NO_GAIN


def can_improve_treasure(me: Player, extra: i64) -> bool:
    """Whether `treasure_to_improve` would find a card in the hand."""
    for index in range(me.hand.size):
        card = me.hand[index]
        is_last_copy = me.game.is_a(card, Type.TREASURE) and me.hand.find(card) == index
        if is_last_copy and _better_treasure(me, card, extra) != NOTHING:
            return True
    return False


def _better_treasure(me: Player, card: CardId, extra: i64) -> CardId:
    target = best_affordable(me, me.game.cost(card) + extra, Type.TREASURE)
    return i64(NOTHING) if target == card else target


def treasure_to_improve(me: Player, treasures: Zone, extra: i64, copper_first: bool = False) -> CardId:
    """The Treasure whose replacement, of up to `extra` coins more, stands highest in the buy rules."""
    best: CardId = NOTHING
    best_rank: i64 = 0
    for card in ranked(me, treasures.distinct(), TRASHING).each():
        target = _better_treasure(me, card, extra)
        if target == NOTHING:
            continue
        if card == COPPER and copper_first:
            return card
        rank = rank_in_rules(me, target)
        if best == NOTHING or rank < best_rank:
            best, best_rank = card, rank
    return best
