"""How a seat ranks cards."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from boardsim.games.dominion.engine.kinds import NOTHING, CardId, Type
from boardsim.games.dominion.engine.state import ACTION_PHASE, ACTION_TOKEN, Player
from boardsim.games.dominion.engine.zone import Zone
from boardsim.games.dominion.policies.bits import lowest_place
from boardsim.games.dominion.policies.decision import Ask
from boardsim.games.dominion.policies.decision_kinds import PickOne
from boardsim.games.dominion.policies.setting import Setting
from boardsim.games.dominion.policies.tactics import (
    DISCARD_PRIORITY,
    PLAY_PRIORITY,
    PLAYS_IF,
    SLOTS,
    TRASH_PRIORITY,
    TRIGGER_PRIORITY,
)
from boardsim.games.dominion.policies.tags import Tag

# The rankings.
PLAYING_ORDER: Final = 0
DISCARDING: Final = 1
TRASHING: Final = 2
KEEPING: Final = 3  # by usual discard priority

# Trigger priorities: at the start of a turn, Durations that draw go first, and those that choose from the hand last.
DRAWS_FIRST: Final = 10
CHOOSES_LAST: Final = 70

JUNK_BELOW: Final = 16.0
OUT_OF_LINE: Final = 1e300
WITH_ACTION_TOKEN: Final = 5.0  # the play priority of a terminal that its pile's token gives an Action

DEAD_ACTION: Final = Setting("dead_priority", 1, "The discard priority of an Action card that can no longer be played")


def tactic(me: Player, card: CardId, slot: i64) -> float:
    """One of a card's settings, as this player's seat has it now."""
    place = SLOTS * card + slot
    fixed = me.seat.fixed[place]
    return _varying_tactic(me, card, slot) if math.isnan(fixed) else fixed


def _varying_tactic(me: Player, card: CardId, slot: i64) -> float:
    setting = me.seat.first_settings[card] + slot
    return me.seat.terms[setting].value(me)


def play_priority(me: Player, card: CardId) -> float:
    return tactic(me, card, PLAY_PRIORITY)


def is_dead(me: Player, card: CardId) -> bool:
    """Whether it is an Action with none left to play it, and no Treasure that is worth anything by itself."""
    if me.actions_left() > 0 or not me.game.is_a(card, Type.ACTION):
        return False
    return not me.game.is_a(card, Type.TREASURE) or me.game.is_a(card, Tag.MULTIPLIER)


def discard_priority(me: Player, card: CardId) -> float:
    if is_dead(me, card):
        return DEAD_ACTION.value(me)
    return usual_discard_priority(me, card)


def usual_discard_priority(me: Player, card: CardId) -> float:
    """As if an Action were left: for a card that is not for this turn."""
    return tactic(me, card, DISCARD_PRIORITY)


def trash_priority(me: Player, card: CardId) -> float:
    return tactic(me, card, TRASH_PRIORITY)


def priority(me: Player, card: CardId, ranking: i64) -> float:
    if ranking == DISCARDING:
        return discard_priority(me, card)
    if ranking == KEEPING:
        return usual_discard_priority(me, card)
    return trash_priority(me, card) if ranking == TRASHING else play_priority(me, card)


def is_willing(me: Player, card: CardId) -> bool:
    return tactic(me, card, PLAYS_IF) != 0.0


def is_junk(me: Player, card: CardId) -> bool:
    return trash_priority(me, card) < JUNK_BELOW


def ranked(me: Player, cards: Zone, ranking: i64) -> Zone:
    """The cards from lowest to highest. Equals keep their order."""
    return below(me, cards, ranking, math.nan)


def lowest(me: Player, cards: Zone, ranking: i64) -> CardId:
    return _extreme(me, cards, ranking, 1.0)


def highest(me: Player, cards: Zone, ranking: i64) -> CardId:
    return _extreme(me, cards, ranking, -1.0)


def highest_by(me: Player, cards: Zone, setting: Setting) -> CardId:
    """The first card for which the setting is highest, if that is above 0."""
    best: CardId = NOTHING
    best_value = 0.0
    for card in cards.each():
        value = setting.value_for(me, card)
        if value > best_value:
            best, best_value = card, value
    return best


def _extreme(me: Player, cards: Zone, ranking: i64, sign: float) -> CardId:
    best: CardId = NOTHING
    best_key = 0.0
    for index in range(cards.size):
        key = sign * priority(me, cards[index], ranking)
        if best == NOTHING or key < best_key:
            best, best_key = cards[index], key
    return best


def below(me: Player, cards: Zone, ranking: i64, limit: float) -> Zone:
    """Those whose priority is under the limit, lowest first. Nothing reaches a limit of NaN."""
    order = Zone()
    order.ensure_capacity(cards.size)
    sorted_cards, keys = order.cards, vec[float]([0.0] * cards.size)
    for index in range(cards.size):
        card = cards[index]
        key = priority(me, card, ranking)
        if key >= limit:
            continue
        place = order.size
        while place > 0 and keys[place - 1] > key:
            keys[place], sorted_cards[place] = keys[place - 1], sorted_cards[place - 1]
            place -= 1
        keys[place], sorted_cards[place] = key, card
        order.size += 1
    return order


def count_junk(me: Player, cards: Zone) -> i64:
    junk: i64 = 0
    for index in range(cards.size):
        junk += i64(is_junk(me, cards[index]))
    return junk


def junk_in(me: Player, cards: Zone) -> Zone:
    return below(me, cards, TRASHING, JUNK_BELOW)


def first(cards: Zone, count: i64) -> Zone:
    some = cards.copy()
    some.size = max(min(count, cards.size), 0)
    return some


def backwards(cards: Zone) -> Zone:
    turned = Zone()
    for index in range(cards.size):
        turned.push(cards[cards.size - 1 - index])
    return turned


def next_to_play(me: Player, cards: Zone, types: i64) -> CardId:
    """The willing card of these types with the lowest play priority. Of equals, it is the earliest."""
    if types == Type.ACTION and not me.storage.count(ACTION_TOKEN) and me.seat.action_order.is_usable(me):
        return _next_listed_action(me, cards)
    return next_by_evaluating_all(me, cards, types)


def next_by_evaluating_all(me: Player, cards: Zone, types: i64) -> CardId:
    """`next_to_play` without the seat's `ActionOrder`."""
    card = _first_in_line(me, cards, types)
    if card != NOTHING and not _plays_now(me, card):
        return next_by_evaluating_all(me, cards.all_but(card), types)
    return card


def _plays_now(me: Player, card: CardId) -> bool:
    """It can be slow, so it is asked only of the card with the lowest priority."""
    waits = me.game.is_a(card, Tag.WAITS_FOR_BUY_PHASE) and me.game.phase == ACTION_PHASE
    return not waits and is_willing(me, card)


def _first_in_line(me: Player, cards: Zone, types: i64) -> CardId:
    best: CardId = NOTHING
    best_key = OUT_OF_LINE / 2
    for index in range(cards.size):
        card = cards[index]
        if me.game.is_a(card, types) and card != best and (key := _key_in_line(me, card)) < best_key:
            best, best_key = card, key
    if me.storage.count(ACTION_TOKEN) and best_key > WITH_ACTION_TOKEN:
        return _terminal_with_action_token(me, me.of_type(cards, types)) or best
    return best


def _next_listed_action(me: Player, cards: Zone) -> CardId:
    left = me.seat.action_order.bits_of(cards)
    if left == 0:
        return NOTHING
    place = lowest_place(left)
    if left & -left & me.seat.action_order.always_played and not left & me.seat.action_order.contenders[place]:
        return me.seat.action_order.cards[place]
    return _first_willing(me, cards, left)


def _first_willing(me: Player, cards: Zone, left: i64) -> CardId:
    while left:
        place = lowest_place(left)
        card = me.seat.action_order.cards[place]
        if left & me.seat.action_order.contenders[place]:
            card = _first_of_listed(me, cards, left)
        if card == NOTHING or _plays_now(me, card):
            return card
        left &= ~me.seat.action_order.bit_of[card]
    return NOTHING


def _first_of_listed(me: Player, cards: Zone, left: i64) -> CardId:
    best: CardId = NOTHING
    best_key = OUT_OF_LINE / 2
    while left and me.seat.action_order.lowest[place := lowest_place(left)] <= best_key:
        left &= left - 1
        card = me.seat.action_order.cards[place]
        key = _key_in_line(me, card)
        if key < best_key or (key == best_key and best != NOTHING and _comes_before(cards, card, best)):
            best, best_key = card, key
    return best


def _comes_before(cards: Zone, card: CardId, other: CardId) -> bool:
    index: i64 = 0
    while cards[index] != card and cards[index] != other:
        index += 1
    return cards[index] == card


def _key_in_line(me: Player, card: CardId) -> float:
    fixed = me.seat.fixed[SLOTS * card + PLAY_PRIORITY]
    return min(_varying_tactic(me, card, PLAY_PRIORITY), OUT_OF_LINE / 4) if math.isnan(fixed) else fixed


def _terminal_with_action_token(me: Player, cards: Zone) -> CardId:
    for card in me.of_type(cards, Tag.TERMINAL).each():
        if me.game.card(card).pile == me.storage.count(ACTION_TOKEN):
            return card
    return NOTHING


def _lowest_trigger_priority(ask: Ask) -> CardId:
    best, best_priority = ask.options[0], tactic(ask.me, ask.options[0], TRIGGER_PRIORITY)
    for index in range(1, ask.options.size):
        key = tactic(ask.me, ask.options[index], TRIGGER_PRIORITY)
        if key < best_priority:
            best, best_priority = ask.options[index], key
    return best


TRIGGER_ORDER: Final = PickOne(
    "trigger_order",
    "Whose ability goes first, when several of yours apply at once",
    "The card with the lowest trigger_priority",
    _lowest_trigger_priority,
)
