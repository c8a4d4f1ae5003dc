"""Turns parsed formulas into the engine's terms."""

from collections.abc import Mapping
from functools import cache

from boardsim.games.dominion.catalogue import TYPE_AND_TAG_BITS, Catalogue
from boardsim.games.dominion.engine.kinds import NOTHING
from boardsim.games.dominion.language.parser import parse_cases, parse_rule
from boardsim.games.dominion.language.syntax import IT, Call, Expression, Name, Not, Number, asks, walk
from boardsim.games.dominion.policies import terms
from boardsim.games.dominion.policies.buy_rule import BuyRule
from boardsim.games.dominion.policies.queries import Takes
from boardsim.games.dominion.policies.seat import Defaults
from boardsim.games.dominion.policies.setting import Constant, Formula, Setting, Term

NEVER = Constant(0.0)


def bind(catalogue: Catalogue, expression: Expression, values: Mapping[str, float], it: int = NOTHING) -> Term:
    """`it` is the card that the formula belongs to. Without one, `it` is the subject of the open question."""
    if isinstance(expression, Number | Name):
        return Constant(_number(expression, values))
    if isinstance(expression, Call):
        return _bind_call(catalogue, expression, values, it)
    if isinstance(expression, Not):
        return terms.Negation(bind(catalogue, expression.operand, values, it))
    left, right = bind(catalogue, expression.left, values, it), bind(catalogue, expression.right, values, it)
    if expression.operator in terms.COMPARISONS:
        return terms.compare(expression.operator, left, right)
    if expression.operator in terms.ARITHMETIC:
        return terms.Arithmetic(expression.operator, left, right)
    return terms.both(left, right) if expression.operator == "and" else terms.Either(left, right)


def _number(expression: Number | Name, values: Mapping[str, float]) -> float:
    return float(expression.value if isinstance(expression, Number) else values[expression.name])


def _bind_call(catalogue: Catalogue, call: Call, values: Mapping[str, float], it: int) -> Term:
    query = catalogue.queries[call.query]
    if call.argument == IT and it == NOTHING:
        return terms.Call(query, NOTHING, True)
    if isinstance(call.argument, Number | Name):
        argument = int(_number(call.argument, values))
    elif query.takes == Takes.CARD:
        argument = it if call.argument == IT else catalogue.find_card(str(call.argument)).id
    else:
        argument = TYPE_AND_TAG_BITS.get(call.argument or "", 0)
    is_mixed_pile = query.takes == Takes.CARD and bool(catalogue.cards[argument].members)
    if query.quick and not is_mixed_pile:
        return terms.Count(query.quick, argument)
    return terms.Call(query, argument, False)


def bind_rule(catalogue: Catalogue, text: str, params: Mapping[str, float]) -> BuyRule:
    rule = parse_rule(catalogue, text, frozenset(params))
    card = catalogue.find_card(rule.card)
    if rule.condition is None:
        return BuyRule(card, None, text)
    keeps_coffers = asks(rule.condition, "keeps_coffers")
    counts, rest = terms.split(bind(catalogue, rule.condition, params, card.id))
    bound = BuyRule(card, rest, text, keeps_coffers, counts)
    for call in walk(rule.condition):
        if isinstance(call, Call) and catalogue.queries[call.query].takes == Takes.CARD and call.argument != IT:
            bound.cards_asked.setdefault(call.query, catalogue.find_card(str(call.argument)).id)
    return bound


def bind_formula(catalogue: Catalogue, setting: Setting, value: float | str, params: Mapping[str, float]) -> Formula:
    if not isinstance(value, str):
        return Formula(f"{value:g}", [(Constant(float(value)), None)])
    values = {**params, **{word: float(index) for index, word in enumerate(setting.words)}}
    cases = [
        (
            bind(catalogue, case.value, values, setting.card),
            case.condition and bind(catalogue, case.condition, values, setting.card),
        )
        for case in parse_cases(catalogue, value, frozenset(values))
    ]
    return Formula(value, cases)


def bind_changes(
    catalogue: Catalogue, changes: Mapping[str, float | str], params: Mapping[str, float]
) -> list[tuple[Setting, Formula]]:
    settings = catalogue.settings
    return [(settings[key], bind_formula(catalogue, settings[key], value, params)) for key, value in changes.items()]


@cache
def default_play(catalogue: Catalogue) -> Defaults:
    """Binds every setting's default, and the cards' advice."""
    terms = [
        bind_formula(catalogue, setting, setting.default, {}).over(NEVER) for setting in catalogue.settings.values()
    ]
    advice = {
        card.id: bind_changes(catalogue, card.tactics.advice, {}) for card in catalogue.cards if card.tactics.advice
    }
    return Defaults([card.tactics for card in catalogue.cards], terms, advice)
