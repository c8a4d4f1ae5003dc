"""Finds the formulas of a strategy that depend on themselves.

What a query reads cannot be told from its name, since cards declare queries of their own. So each query is run on a
made-up position, in which the strategy's own formulas only report that they were read.
"""

from collections.abc import Mapping
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from boardsim.core.errors import PolicyError
from boardsim.core.files.params import param_values
from boardsim.core.files.schema import POLICY_KEYS
from boardsim.core.strategy import Strategy
from boardsim.games.dominion.catalogue import Catalogue
from boardsim.games.dominion.engine.kinds import NOTHING, Type
from boardsim.games.dominion.engine.kingdom import Kingdom
from boardsim.games.dominion.engine.moves import own
from boardsim.games.dominion.engine.state import ACTION_PHASE, Player
from boardsim.games.dominion.engine.zone import copies_of, zone_of
from boardsim.games.dominion.language.binder import NEVER, bind, default_play
from boardsim.games.dominion.language.parser import parse_cases, parse_rule
from boardsim.games.dominion.language.syntax import IT, Call, Expression, walk
from boardsim.games.dominion.named_cards import cards_named_by
from boardsim.games.dominion.policies import terms
from boardsim.games.dominion.policies.buy_rule import BuyRule
from boardsim.games.dominion.policies.buy_rules import applies
from boardsim.games.dominion.policies.counts import COUNT_QUERIES
from boardsim.games.dominion.policies.queries import Query, Takes
from boardsim.games.dominion.policies.seat import Seat
from boardsim.games.dominion.policies.setting import Formula, Term
from boardsim.games.dominion.seating import make_seat, own_changes
from boardsim.games.dominion.table import DominionTable

PLAIN_QUERIES = {query.name for query in COUNT_QUERIES} - {"total_money", "total_money_off_mats"}
COINS = 20  # enough to reach every buy rule


class Cycle(NamedTuple):
    formulas: list[str]  # settings' keys, and `rule N`; each reads the next, and the last reads the first
    queries: list[str]  # by which the first reads other formulas
    is_certain: bool  # otherwise a condition may always break it


class _Formula(NamedTuple):
    calls: list[Call]
    card: int  # what `it` means


def find_cycle(catalogue: Catalogue, strategy: Strategy) -> Cycle | None:
    formulas = _formulas(catalogue, strategy)
    # The default formulas have no cycle, and they count money without reading a buy rule.
    asked = {call.query for formula in formulas.values() for call in formula.calls}
    has_settings = any(not name.startswith("rule ") for name in formulas)
    if not (asked if has_settings else asked - {"total_money", "total_money_off_mats"}):
        return None
    read: list[str] = []
    me = _position(catalogue, strategy, _reporting_seat(catalogue, strategy, formulas, read))

    @cache
    def read_by(call: Call, card: int) -> frozenset[str]:
        read.clear()
        _evaluate(bind(catalogue, call, param_values(strategy.spec), card), call, card, me)
        return frozenset(read)

    graph = {
        name: sorted({other for call in calls for other in read_by(call, card if call.argument == IT else NOTHING)})
        for name, (calls, card) in formulas.items()
    }
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        names: list[str] = error.args[1][:0:-1]
        queries = list(dict.fromkeys(call.query for call in formulas[names[0]].calls))
        return Cycle(names, queries, _overflows(catalogue, strategy, names[0]))
    return None


def _formulas(catalogue: Catalogue, strategy: Strategy) -> dict[str, _Formula]:
    """Those that ask a query which reads other formulas."""
    params = frozenset(strategy.spec.get("params", ()))
    found = {}
    for number, text in enumerate(strategy.spec.get("buy", ()), 1):
        rule = parse_rule(catalogue, text, params)
        found[f"rule {number}"] = _Formula(_calls(rule.condition), catalogue.find_card(rule.card).id)
    for key, value in own_changes(strategy.spec).items():
        if isinstance(value, str):
            setting = catalogue.settings[key]
            cases = parse_cases(catalogue, value, params.union(setting.words))
            found[key] = _Formula([call for case in cases for part in case for call in _calls(part)], setting.card)
    return {name: formula for name, formula in found.items() if formula.calls}


def _calls(expression: Expression | None) -> list[Call]:
    return [part for part in walk(expression) if isinstance(part, Call) and part.query not in PLAIN_QUERIES]


def _seat_without_policies(catalogue: Catalogue, strategy: Strategy) -> Seat:
    play = {
        name: {key: value for key, value in entry.items() if key not in POLICY_KEYS}
        for name, entry in strategy.spec.get("play", {}).items()
    }
    return make_seat(catalogue, Strategy("", strategy.spec | {"play": play}))


def _reporting_seat(
    catalogue: Catalogue, strategy: Strategy, formulas: Mapping[str, _Formula], read: list[str]
) -> Seat:
    """No buy rule of it applies, so that a query reads them all."""

    def reporter(name: str) -> Term:
        def report(me: Player) -> float:
            read.append(name)
            return 0.0

        return terms.Call(Query(name, Takes.NOTHING, "", report), NOTHING, False) if name in formulas else NEVER

    real = _seat_without_policies(catalogue, strategy)
    rules = [BuyRule(catalogue.cards[rule.card], reporter(f"rule {n}"), "") for n, rule in enumerate(real.rules, 1)]
    reporting = [
        (catalogue.settings[key], Formula("", [(NEVER, reporter(key))]))
        for key in formulas
        if key in catalogue.settings
    ]
    kept = [(setting, formula) for setting, formula in real.changes if setting.key not in formulas]
    return Seat(rules, default_play(catalogue), kept + reporting, real.policies)


def _position(catalogue: Catalogue, strategy: Strategy, seat: Seat) -> Player:
    """A turn with two of every card in hand."""
    named = [*cards_named_by(catalogue, strategy), *map(catalogue.find_card, strategy.spec.get("cards", ()))]
    kingdom = Kingdom(list(catalogue.cards))
    kingdom.piles = zone_of(sorted(card.id for card in named))
    game = DominionTable(kingdom, [seat]).start(0, 0, vec[i64]([0]), None)
    me = game.current
    for card in me.of_type(game.cards, Type.ANY).each():
        me.hand.extend(copies_of(card, 2))
        own(me, card, 2)
    game.phase, me.coins = ACTION_PHASE, COINS
    return me


def _evaluate(term: Term, call: Call, card: int, me: Player) -> None:
    """In a decision's formula, `it` may be any card."""
    for subject in me.hand.distinct().each() if call.argument == IT and card == NOTHING else [card]:
        me.game.subject = subject
        term.value(me)


def _overflows(catalogue: Catalogue, strategy: Strategy, name: str) -> bool:
    me = _position(catalogue, strategy, _seat_without_policies(catalogue, strategy))
    try:
        if name in catalogue.settings:
            catalogue.settings[name].value(me)
        else:
            applies(me, me.seat.rules[int(name.removeprefix("rule ")) - 1])
    except PolicyError:
        return True
    return False
