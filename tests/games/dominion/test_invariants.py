"""Random kingdoms, with random and default answers. `-k Seaside` picks the games that favour one set."""

import random

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from boardsim.core.log import Log
from boardsim.core.rng import Rng
from boardsim.games.dominion import turn
from boardsim.games.dominion.audit import census, faults, left_in_play
from boardsim.games.dominion.catalogue import BUNDLED
from boardsim.games.dominion.checking_mode import check_while_playing
from boardsim.games.dominion.engine.copying import copy_of
from boardsim.games.dominion.policies.decision import Ask, Policy
from boardsim.games.dominion.random_games import kingdom_names, random_table
from boardsim.games.dominion.rollout.redealing import redeal

each_expansion = pytest.mark.parametrize("expansion", BUNDLED.set_names())


def tables(expansion, count):
    cards = kingdom_names(BUNDLED, expansion)
    return [random_table(random.Random(f"{expansion} {number}"), cards) for number in range(count)]


def start(table, log=None):
    return table.start(1, 0, vec[i64](range(table.seats)), log)


def picture(game):
    zones = [zone for p in game.players for zone in (p.deck, p.hand, p.discards, p.in_play)]
    numbers = [(p.score(), p.turns, p.coffers) for p in game.players]
    return [list(zone.each()) for zone in [game.trash, *zones]], numbers


def rows(records):
    return [list(column) for column in (records.end, records.outcome, records.score, records.turns)]


@each_expansion
def test_no_turn_loses_a_card_or_leaves_one_in_play_and_the_seats_tables_are_right(expansion):
    for table in tables(expansion, 25):
        check_while_playing(table)
        game = start(table)
        cards = census(game)
        while turn.end_reason(game) == turn.NOT_OVER:
            me = turn.start_turn(game)
            turn.finish_turn(me)
            assert faults(game, cards) == []
            assert left_in_play(me) == []


@each_expansion
def test_a_game_is_the_same_alone_or_last_of_a_batch_and_with_or_without_a_log(expansion):
    for table, fresh in zip(tables(expansion, 12), tables(expansion, 12), strict=True):
        table.play_batch(1, 0, 2)
        assert rows(table.play_batch(1, 2, 3)) == rows(fresh.play_batch(1, 2, 3, Log()))
        assert picture(table.game) == picture(fresh.game)


@each_expansion
def test_a_copy_ends_alike_and_leaves_its_source_alone(expansion):
    for table in tables(expansion, 10):
        game = start(table)
        while turn.end_reason(game) == turn.NOT_OVER and game.players[0].turns < 9:
            turn.finish_turn(turn.start_turn(game))
        before, copy = picture(game), copy_of(game)
        reason = turn.play_out(copy)
        assert picture(game) == before
        assert (turn.play_out(game), picture(game)) == (reason, picture(copy))


class Blindfolded(Policy):
    """The default policy, which must answer alike when all that its seat cannot see has been dealt anew."""

    def __init__(self):
        super().__init__("blindfolded")
        self.rng = Rng(5)
        self.checked = 0

    def answer(self, ask):
        answer = ask.decision.by_default(ask)
        if ask.decision.name in ("buy", "treasures") or ask.me.controller is not ask.me:
            return answer
        copy = copy_of(ask.me.game)
        me, copy.subject = copy.players[ask.me.index], ask.subject
        me.seat.own_policies = False  # a question within this one would be checked again
        again = Ask(ask.decision, me, ask.options, ask.low, ask.high, ask.subject, copy.players[ask.whose.index])
        redeal(again, self.rng)
        other = ask.decision.by_default(again)
        me.seat.own_policies = True
        assert list(me.hand.each()) == list(ask.me.hand.each())
        assert list(other.each()) == list(answer.each()), f"{ask.decision.name} peeks"
        self.checked += 1
        return answer


@each_expansion
def test_no_default_policy_peeks(expansion):
    policy = Blindfolded()
    for table in tables(expansion, 8):
        for seat in table.lineup:
            seat.policies[:] = [policy] * len(seat.policies)
            seat.own_policies = True
        turn.play_out(start(table))
    assert policy.checked > 50
