"""Compares what a seat's lookup tables say with the same answers worked out in full, while a game is played."""

from boardsim.games.dominion.catalogue import BUNDLED
from boardsim.games.dominion.engine.kinds import Type
from boardsim.games.dominion.engine.state import Player
from boardsim.games.dominion.engine.zone import Zone
from boardsim.games.dominion.policies.bits import MOST_PLACES
from boardsim.games.dominion.policies.decision import GAIN, Ask, Policy
from boardsim.games.dominion.policies.priorities import next_by_evaluating_all, next_to_play
from boardsim.games.dominion.policies.rule_filter import ALL_RULES
from boardsim.games.dominion.policies.turn_choices import NEXT_ACTION, PURCHASE
from boardsim.games.dominion.table import DominionTable


class Checked(Policy):
    """Checks the tables, and then answers as the seat would have."""

    def __init__(self, policy: Policy | None) -> None:
        super().__init__("checked")
        self.policy = policy

    def answer(self, ask: Ask) -> Zone:
        if wrong := wrong_tables(ask.me, ask.options):
            raise AssertionError(f"at {ask.decision.name}, a table is wrong about {' and '.join(wrong)}")
        return ask.decision.by_default(ask) if self.policy is None else self.policy.answer(ask)


def check_while_playing(table: DominionTable) -> None:
    """Checks at each choice of an Action, a purchase or a gain, in a game of the bundled cards."""
    gains = [decision.id for decision in BUNDLED.decisions.values() if decision.kind == GAIN]
    for seat in table.lineup:
        for decision in {NEXT_ACTION.id, PURCHASE.id, *gains}:
            seat.policies[decision] = Checked(seat.policies[decision])
        seat.own_policies = True


def wrong_tables(me: Player, options: Zone) -> list[str]:
    game, seat = me.game, me.seat
    lists, rules, cards = seat.card_lists, list(seat.rules)[:MOST_PLACES], list(game.cards.each())
    allowed, named = seat.rule_filter.whose_counts_hold(me, ALL_RULES), seat.rule_filter.for_any_of(options)
    names = {name for card in options.each() for name in (card, game.card(card).pile)}
    outer, game.consulting_controller = game.consulting_controller, me.controller is not me
    holding = [all(counted.holds(me.controller) for counted in rule.counts) for rule in rules]
    game.consulting_controller = outer
    types = [Type.ACTION, *lists.types.each()]
    pairs = {
        "the next Action": (next_to_play(me, me.hand, Type.ACTION), next_by_evaluating_all(me, me.hand, Type.ACTION)),
        "the rules whose counts hold": (_places(allowed, len(rules)), holding),
        "the rules for the options": (_places(named, len(rules)), [rule.card in names for rule in rules]),
        "the cards with money": (list(lists.with_money(me).each()), [card for card in cards if seat.money[card]]),
        "the cards of a type": (
            [list(lists.of_type(me, bits).each()) for bits in types],
            [list(me.of_type(game.cards, bits).each()) for bits in types],
        ),
    }
    return [about for about, (from_table, in_full) in pairs.items() if from_table != in_full]


def _places(bits: int, count: int) -> list[bool]:
    return [bits >> place & 1 == 1 for place in range(count)]
