"""What a seat's buy rules say that it wants. Cards that gain cards ask here too."""

from typing import Final

from mypy_extensions import i64

from boardsim.games.dominion.engine.buying import can_pay, funds, is_banned
from boardsim.games.dominion.engine.card import BESIDE_SUPPLY
from boardsim.games.dominion.engine.ending import ends_game, has_turn_after_the_end
from boardsim.games.dominion.engine.kinds import (
    ANY_COST,
    COLONY,
    NOTHING,
    PROVINCE,
    SPECIAL_PURCHASE,
    CardId,
    Cost,
    Type,
    fits,
    without_debt,
)
from boardsim.games.dominion.engine.moves import own
from boardsim.games.dominion.engine.state import Player
from boardsim.games.dominion.engine.zone import Zone
from boardsim.games.dominion.policies.bits import MOST_PLACES
from boardsim.games.dominion.policies.buy_rule import BuyRule
from boardsim.games.dominion.policies.decision import Ask
from boardsim.games.dominion.policies.decision_kinds import YesNo
from boardsim.games.dominion.policies.priorities import TRASHING, highest, is_willing
from boardsim.games.dominion.policies.rule_filter import next_candidate

SUICIDE_CHECK: Final = YesNo(
    "suicide_check",
    "Whether to pass over a card whose gain would end the game in a loss",
    "Always. It counts that card's points, and nothing else that the turn may bring",
    when=1,
)
PENULTIMATE_PROVINCE: Final = YesNo(
    "penultimate_province",
    "Whether to pass over the last Province or Colony but one, when behind and another card would take the lead",
    "Never",
    when=0,
)


def applies(me: Player, rule: BuyRule) -> bool:
    if me.controller is not me:
        return _applies_to_controller(me, rule)
    return _counts_hold(me, rule) and (rule.condition is None or rule.condition.holds(me))


def _candidate_applies(me: Player, rule: BuyRule, place: i64) -> bool:
    """`applies`, for a rule that the seat's filter has let through."""
    if place >= MOST_PLACES or me.controller is not me:
        return applies(me, rule)
    return rule.condition is None or rule.condition.holds(me)


def _counts_hold(me: Player, rule: BuyRule) -> bool:
    for index in range(len(rule.counts)):  # noqa: SIM110 (a generator is slow)
        if not rule.counts[index].holds(me):
            return False
    return True


def _applies_to_controller(me: Player, rule: BuyRule) -> bool:
    outer, me.game.consulting_controller = me.game.consulting_controller, True
    holds = _counts_hold(me.controller, rule) and (rule.condition is None or rule.condition.holds(me.controller))
    me.game.consulting_controller = outer
    return holds


def wanted(me: Player, card: CardId) -> bool:
    """Whether some rule for the card applies now, whatever its cost and its pile."""
    return rank_in_rules(me, card) < len(me.seat.rules)


def rank_in_rules(me: Player, card: CardId) -> i64:
    """The place of the first rule for this card that applies; past the last rule if there is none."""
    candidates = me.seat.rule_filter.for_card(card)
    place: i64 = -1
    while (place := next_candidate(candidates, place)) < len(me.seat.rules):
        rule = me.seat.rules[place]
        if me.game.is_named(card, rule.card) and applies(me, rule):
            return place
    return len(me.seat.rules)


def card_asked_about(me: Player, card: CardId, query: str) -> CardId:
    """The card that a rule for `card` passes to this query: of the first such rule that applies, or else of the first.

    With no such rule, it is the first card that any rule passes to it.
    """
    found: CardId = NOTHING
    for rule in me.seat.rules:
        if rule.card == card and query in rule.cards_asked:
            if applies(me, rule):
                return rule.cards_asked[query]
            found = found or rule.cards_asked[query]
    for rule in me.seat.rules:
        found = found or rule.cards_asked.get(query, NOTHING)
    return found


def top_wanted(me: Player) -> CardId:
    """The first card that the rules want, of those that a purchase could ever bring."""
    for rule in me.seat.rules:
        if me.game.card(rule.card).kept != BESIDE_SUPPLY and not rule.is_for_landscape and applies(me, rule):
            return rule.card
    return NOTHING


def best_affordable(me: Player, budget: Cost, types: i64 = Type.ANY, exact: bool = False) -> CardId:
    """What the rules would take from the Supply for this budget. It only looks ahead: nobody is asked."""
    game, candidates = me.game, _within_budget(me, budget)
    if types != Type.ANY:
        candidates &= me.seat.rule_filter.for_any_of(me.seat.card_lists.of_type(me, types))
    candidates = me.seat.rule_filter.whose_counts_hold(me, candidates)
    place: i64 = -1
    while (place := next_candidate(candidates, place)) < len(me.seat.rules):
        rule = me.seat.rules[place]
        card = game.on_offer(rule.card)
        if not game.is_a(card, types):
            continue
        cost = game.cost(card)
        if (
            (cost == budget if exact else fits(cost, budget))
            and _candidate_applies(me, rule, place)
            and not _should_skip(me, card, False)
        ):
            return card
    return NOTHING


def _within_budget(me: Player, budget: Cost) -> i64:
    """The rules whose cards may fit it."""
    return me.seat.rule_filter.costing_up_to(i64(ANY_COST) if me.game.has_discounts() else budget)


def first_wanted(me: Player, options: Zone) -> CardId:
    """The option that the rules put first, for a policy that is looking ahead."""
    for rule in me.seat.rules:
        card = _option_for(me, rule, options)
        if card != NOTHING and applies(me, rule) and not _should_skip(me, card, False):
            return card
    return NOTHING


def by_buy_rules(ask: Ask) -> CardId:
    """The option that the rules put first, as an answer."""
    me = ask.me
    candidates = me.seat.rule_filter.whose_counts_hold(me, me.seat.rule_filter.for_any_of(ask.options))
    place: i64 = -1
    while (place := next_candidate(candidates, place)) < len(me.seat.rules):
        rule = me.seat.rules[place]
        card = _option_for(me, rule, ask.options)
        if card != NOTHING and _candidate_applies(me, rule, place) and not _should_skip(me, card, True):
            credit(ask, place)
            return card
    return NOTHING


def _option_for(me: Player, rule: BuyRule, options: Zone) -> CardId:
    if not rule.is_for_mixed_pile:
        return rule.card if rule.card in options else NOTHING
    for index in range(options.size):
        if me.game.is_named(options[index], rule.card):
            return options[index]
    return NOTHING


def fallback(me: Player, options: Zone) -> CardId:
    """What to gain when a gain is forced and no rule wants any option."""
    safe = Zone()
    for card in options.each():
        if not _should_skip(me, card, False):
            safe.push(card)
    return highest(me, safe if safe.size else options, TRASHING)


def rule_to_buy_by(me: Player) -> i64:
    """The place of the rule that makes this purchase, or -1."""
    game, budget = me.game, funds(me)
    candidates = me.seat.rule_filter.whose_counts_hold(me, _within_budget(me, budget))
    place: i64 = -1
    while (place := next_candidate(candidates, place)) < len(me.seat.rules):
        rule = me.seat.rules[place]
        card = game.for_sale(rule.card) if rule.is_for_landscape else game.on_offer(rule.card)
        if (
            card != NOTHING
            and _would_pay(me, card, budget - me.coffers if rule.keeps_coffers else budget)
            and _candidate_applies(me, rule, place)
            and not is_banned(me, card)
            and (is_willing(me, card) if rule.is_for_landscape else not _should_skip(me, card, True))
        ):
            return place
    return -1


def _would_pay(me: Player, card: CardId, budget: Cost) -> bool:
    if fits(without_debt(me.game.cost(card)), budget):
        return True
    return me.game.is_a(card, SPECIAL_PURCHASE) and _would_pay_otherwise(me, card, budget)


def _would_pay_otherwise(me: Player, card: CardId, budget: Cost) -> bool:
    would_pay_otherwise = me.seat.defaults.tactics[card].would_pay_otherwise
    return would_pay_otherwise is not None and can_pay(me, card, budget) and would_pay_otherwise(me)


def credit(ask: Ask, index: i64) -> None:
    """Tells the log which rule gave this answer."""
    me = ask.me
    if me.game.log is not None:
        text = me.seat.rules[index].text
        ask.reason = f"rule {index + 1}: {text}"
        me.game.log.fact("rule", me.controller.index, me.controller.turns, text, index + 1)


def _should_skip(me: Player, card: CardId, for_real: bool) -> bool:
    return me.game.left(card) <= 2 and _should_skip_near_end(me, card, for_real)


def _should_skip_near_end(me: Player, card: CardId, for_real: bool) -> bool:
    left = me.game.left(card)
    if ends_game(me.game, card):
        return (
            not has_turn_after_the_end(me)
            and loses_with(me.controller, card)
            and _says_yes(me, SUICIDE_CHECK, card, for_real)
        )
    if left == 2 and card in (PROVINCE, COLONY) and _may_say_yes(me, PENULTIMATE_PROVINCE, card):
        return _can_lead_otherwise(me.controller, card) and _says_yes(me, PENULTIMATE_PROVINCE, card, for_real)
    return False


def _says_yes(me: Player, decision: YesNo, card: CardId, for_real: bool) -> bool:
    return decision.ask(me, card) if for_real else decision.expect(me, card)


def _may_say_yes(me: Player, decision: YesNo, card: CardId) -> bool:
    return me.seat.policies[decision.id] is not None or decision.expect(me, card)


def score_with(me: Player, card: CardId) -> i64:
    own(me, card, 1)
    score = me.score()
    own(me, card, -1)
    return score


def loses_with(me: Player, card: CardId) -> bool:
    """Whether the player would lose, were the game to end with this one card more."""
    score = score_with(me, card)
    for rival in me.rivals:
        theirs = rival.score()
        if theirs > score or (theirs == score and rival.turns < me.turns):
            return True
    return False


def _can_lead_otherwise(me: Player, card: CardId) -> bool:
    score = me.score()
    for rival in me.rivals:
        theirs = rival.score()
        if theirs <= score:
            continue
        for rule in me.seat.rules:
            other = me.game.on_offer(rule.card)
            if other not in (NOTHING, card) and score_with(me, other) > theirs:
                return True
    return False
