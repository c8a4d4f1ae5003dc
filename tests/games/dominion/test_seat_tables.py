"""The tables that spare evaluating rules and priorities, at their limits. Random games check them in play."""

import random

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from boardsim.core.strategy import Strategy
from boardsim.games.dominion.checking_mode import check_while_playing, wrong_tables
from boardsim.games.dominion.engine.card import IN_KINGDOM_PILE
from boardsim.games.dominion.engine.changes import add_type_in_game, undo_turn_changes
from boardsim.games.dominion.engine.kinds import COPPER, ESTATE, GOLD, SILVER, Type
from boardsim.games.dominion.engine.layout import add_new_kingdom
from boardsim.games.dominion.engine.state import BUY_PHASE
from boardsim.games.dominion.engine.zone import Zone, zone_of
from boardsim.games.dominion.game import Dominion
from boardsim.games.dominion.policies.bits import MOST_PLACES, lowest_place
from boardsim.games.dominion.policies.buy_rules import best_affordable, rank_in_rules, rule_to_buy_by
from boardsim.games.dominion.policies.priorities import next_by_evaluating_all, next_to_play


def table_of(buy, **rules):
    return Dominion(**rules).plain_table([Strategy("bot", {"buy": buy})])


def player(buy, **rules):
    return table_of(buy, **rules).start(1, 0, vec[i64]([0]), None).current


def test_the_lowest_place_of_each_set():
    for place in range(MOST_PLACES + 1):
        assert lowest_place(1 << place) == lowest_place(-1 << place) == place


@pytest.mark.parametrize("before", [0, 1, MOST_PLACES - 1, MOST_PLACES, MOST_PLACES + 1, 200])
def test_a_rule_is_found_after_any_number_that_do_not_apply(before):
    me = player([f"Gold if owned(Copper) == {8 + number}" for number in range(before)] + ["Silver", "Gold"])
    me.coins, me.game.phase = 6, BUY_PHASE
    assert rule_to_buy_by(me) == rank_in_rules(me, SILVER) == before
    assert rank_in_rules(me, GOLD) == before + 1
    assert best_affordable(me, 6, Type.TREASURE) == SILVER
    assert (best_affordable(me, 2), rank_in_rules(me, ESTATE)) == (0, before + 2)


@pytest.mark.parametrize("query", ["owned(Copper)", "supply(Copper)", "coins()"])
@pytest.mark.parametrize("operator", ["<", "<=", "==", ">=", ">"])
def test_a_count_is_compared_rightly_on_both_sides_of_the_tables_width(query, operator):
    for bound in [0, 0.5, 1, 28, 29, 30, 31, 32, 500]:
        me = player([f"Estate if {query} {operator} {bound}"])
        for count in [0, 1, 2, *range(27, 35), 499, 500, 501]:
            me.owned[COPPER] = me.game.pile_of[COPPER].size = me.coins = count
            assert (best_affordable(me, 2) == ESTATE) == eval(f"{count} {operator} {bound}")


def test_a_layout_with_more_actions_than_a_table_holds():
    me, chance = player(["Silver"]), random.Random(1)
    assert me.seat.action_order.is_usable(me)
    add_new_kingdom(me.game, 100)
    actions = list(me.of_type(me.game.cards, Type.ACTION).each())
    assert len(actions) > MOST_PLACES
    for _ in range(50):
        hand = zone_of(chance.sample([card for card in actions if me.game.card(card).kept == IN_KINGDOM_PILE], 4))
        assert next_to_play(me, hand, Type.ACTION) == next_by_evaluating_all(me, hand, Type.ACTION)
    assert not me.seat.action_order.is_usable(me)


def test_a_type_that_a_card_gains_is_counted_for_as_long_as_it_lasts():
    me = player(["Silver"])
    assert me.owned_of(Type.TREASURE) == 7
    add_type_in_game(me.game, ESTATE, Type.TREASURE)
    assert me.owned_of(Type.TREASURE) == 10
    undo_turn_changes(me.game)
    assert me.owned_of(Type.TREASURE) == 7


def test_the_checking_mode_finds_a_wrong_table():
    table = table_of(["Gold if owned(Gold) < 2", "Silver"])
    check_while_playing(table)
    table.play_batch(1, 0, 1)
    me = table.game.current
    assert wrong_tables(me, Zone()) == []
    me.seat.card_lists.money_cards.pop()
    for column in range(len(me.seat.rule_filter.by_owned)):
        me.seat.rule_filter.by_owned[column] = 0
    with pytest.raises(AssertionError, match="the rules whose counts hold and the cards with money"):
        table.play_batch(1, 0, 1)


def test_a_zone_removes_the_topmost_copy_and_keeps_its_order():
    chance = random.Random(1)
    for _ in range(300):
        cards, card = chance.choices(range(1, 6), k=chance.randrange(20)), chance.randint(1, 6)
        zone, others = zone_of(cards), chance.choices(range(1, 6), k=chance.randrange(4))
        assert zone.has_all(zone_of(others)) == all(others.count(one) <= cards.count(one) for one in others)
        assert zone.remove(card) == (card in cards)
        if card in cards:
            del cards[len(cards) - 1 - cards[::-1].index(card)]
        assert list(zone.each()) == cards
