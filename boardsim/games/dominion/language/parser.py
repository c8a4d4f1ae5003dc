"""Reads formulas and buy rules. Nothing here is ever run as Python.

Python's own parser is no help, because card names have spaces and apostrophes: `owned(King's Court)`.
"""

import math
import re
from functools import lru_cache

from boardsim.core.errors import BadInput, nearest, unknown
from boardsim.games.dominion.catalogue import Catalogue, find_type, type_named
from boardsim.games.dominion.language.syntax import (
    BINDS,
    COMPARISON_BINDS,
    IT,
    NOT_BINDS,
    Binary,
    Call,
    Case,
    Expression,
    Name,
    Not,
    Number,
    Rule,
)
from boardsim.games.dominion.policies.queries import Takes

MAX_LENGTH = 2_000
MAX_DEPTH = 20
MAX_OPERATORS = 100
OWN_CARD_HINT = "a card of your own needs --cards FILE or game.cards=FILE"
MAX_NUMBER = 1_000_000_000

TOKEN = re.compile(r"\s*((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[^\W\d]\w*|<=|>=|==|!=|=<|=>|<>|&&|\|\||\S)")
SPELLINGS = {"=": "==", "=<": "<=", "=>": ">=", "<>": "!=", "≤": "<=", "≥": ">=", "≠": "!=", "&&": "and", "||": "or"}
SPELLINGS |= {"\N{EN DASH}": "-", "\N{MINUS SIGN}": "-"}
KEYWORDS = ("and", "or", "not", "if")
TRUTHS = {"true": 1.0, "yes": 1.0, "always": 1.0, "false": 0.0, "no": 0.0, "never": 0.0}
# `owned(Action)` is a way to write `owned_type(Action)`.
BY_TYPE = {"owned": "owned_type", "in_hand": "hand_type", "in_play": "play_type", "played": "played_type"}

Names = frozenset[str]
NO_NAMES: Names = frozenset()


@lru_cache(maxsize=8192)
def parse_rule(catalogue: Catalogue, text: str, names: Names = NO_NAMES, cards: Names = NO_NAMES) -> Rule:
    """`CARD` or `CARD if CONDITION`. `names` stand for values, and `cards` for cards. `it` is the rule's card."""
    card, *condition = re.split(r"(?i)\bif\b", _short(text), maxsplit=1)
    if not card.strip():
        raise BadInput("a buy rule starts with its card, as in 'Gold if owned(Gold) < 2'")
    if re.search(r"[(<>=]", card):
        raise BadInput("a condition follows the word 'if', as in 'Gold if owned(Gold) < 2'")
    name = _card_name(catalogue, card.strip(), names, cards)
    return Rule(name, parse_expression(catalogue, condition[0], names, cards) if condition else None)


def _card_name(catalogue: Catalogue, typed: str, names: Names, cards: Names) -> str:
    if typed in cards:
        return typed
    if not catalogue.card_named(typed):
        if typed in names:
            raise BadInput(f"'{typed}' stands for a number or a condition, and a card is needed here")
        known = [*cards, *(card.name for card in catalogue.all_cards())]
        is_typo = nearest(typed[:60], known, similarity=0.8)
        raise BadInput(unknown("card", typed[:60], known) + ("" if is_typo else f" ({OWN_CARD_HINT})"))
    return catalogue.find_card(typed).name


def parse_expression(catalogue: Catalogue, text: str, names: Names = NO_NAMES, cards: Names = NO_NAMES) -> Expression:
    parser = _Parser(catalogue, _short(text), names, cards)
    expression = parser.expression()
    parser.finish()
    return expression


@lru_cache(maxsize=8192)
def parse_cases(catalogue: Catalogue, text: str, names: Names = NO_NAMES, cards: Names = NO_NAMES) -> tuple[Case, ...]:
    """`VALUE if CONDITION; VALUE if CONDITION; VALUE`, with any number of cases."""
    cases: list[Case] = []
    for part in _short(text).strip().removesuffix(";").split(";"):
        if cases and cases[-1].condition is None:
            raise BadInput(f"'{part.strip()}' can never apply, as the case before it has no condition")
        parser = _Parser(catalogue, part, names, cards)
        value = parser.expression()
        cases.append(Case(value, parser.expression() if parser.accept("if") else None))
        parser.finish()
    return tuple(cases)


def _short(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise BadInput(f"it is over the limit of {MAX_LENGTH:,} characters")
    return text


class _Parser:
    def __init__(self, catalogue: Catalogue, text: str, names: Names, cards: Names) -> None:
        self.catalogue = catalogue
        self.text = text
        self.names = names
        self.cards = cards
        self.place = 0
        self.depth = 0
        self.operators = 0

    def peek(self) -> str:
        match = TOKEN.match(self.text, self.place)
        token = match[1] if match else ""
        return token.lower() if token.lower() in KEYWORDS else SPELLINGS.get(token, token)

    def next(self) -> str:
        token = self.peek()
        if match := TOKEN.match(self.text, self.place):
            self.place = match.end()
        return token

    def accept(self, token: str) -> bool:
        return self.peek() == token and bool(self.next())

    def finish(self) -> None:
        if self.peek():
            raise self.expected("an operator such as '<' or 'and'")

    def expected(self, what: str) -> BadInput:
        rest = self.text[self.place :].strip()
        return BadInput(f"expected {what} " + (f"at '{rest[:30]}'" if rest else f"after '{self.text.strip()[-30:]}'"))

    def expression(self, binds: int = 1) -> Expression:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise BadInput(f"it is nested past the limit of {MAX_DEPTH} levels")
        left = Not(self.expression(NOT_BINDS)) if binds <= NOT_BINDS and self.accept("not") else self.operand()
        compared: Expression | None = None
        while BINDS.get(self.peek(), 0) >= binds:
            operator = self.next()
            self.operators += 1
            if self.operators > MAX_OPERATORS:
                raise BadInput(f"it is over the limit of {MAX_OPERATORS} operators")
            right = self.expression(BINDS[operator] + 1)
            is_comparison = BINDS[operator] == COMPARISON_BINDS
            if is_comparison and compared is not None:  # a < b < c
                left = Binary("and", left, Binary(operator, compared, right))
            else:
                left = Binary(operator, left, right)
            compared = right if is_comparison else None
        self.depth -= 1
        return left

    def operand(self) -> Expression:
        if self.accept("("):
            inner = self.expression()
            if not self.accept(")"):
                raise self.expected("')'")
            return inner
        if self.accept("-"):
            operand = self.expression(max(BINDS.values()) + 1)
            return Number(-operand.value) if isinstance(operand, Number) else Binary("-", Number(0.0), operand)
        token = self.peek()
        if re.match(r"\.?\d", token):
            return parse_number(self.next())
        if not token.isidentifier() or token in KEYWORDS:
            raise self.expected("a number or a query such as owned(Gold)")
        self.next()
        if self.accept("("):
            return self.call(token, self.argument())
        if token in self.names:
            return Name(token)
        if token.lower() in TRUTHS:
            return Number(TRUTHS[token.lower()])
        if token.lower() in self.catalogue.queries:
            return self.call(token, "")
        if token in self.cards or self.catalogue.card_named(token):
            raise BadInput(f"a card is counted by a query, as in owned({token}) or supply({token})")
        raise BadInput(unknown("name", token, [*self.names, *self.catalogue.queries]))

    def argument(self) -> str:
        end = self.text.find(")", self.place)
        if end < 0:
            raise BadInput(f"a ')' is missing after '{self.text.strip()[-30:]}'")
        argument, self.place = self.text[self.place : end], end + 1
        return argument.strip(" \t\"'")

    def call(self, name: str, argument: str) -> Call:
        query = self.catalogue.queries.get(name.lower())
        if query is None:
            if ours := next((query.name for query in self.catalogue.queries.values() if query.xml == name), None):
                raise BadInput(f"'{name}' is the XML name; here it is '{ours}'")
            raise BadInput(unknown("query", name, self.catalogue.queries))
        if query.takes == Takes.NOTHING:
            if argument:
                raise BadInput(f"{query.name}() takes nothing between its brackets")
            return Call(query.name, None)
        if not argument:
            raise BadInput(f"{query.name}() needs a {query.takes} between its brackets")
        if query.takes == Takes.TYPE:
            return Call(query.name, find_type(argument))
        if query.takes != Takes.CARD:
            return Call(query.name, Name(argument) if argument in self.names else parse_number(argument))
        if argument.lower() == IT:
            return Call(query.name, IT)
        is_card = argument in self.cards or self.catalogue.card_named(argument)
        if query.name in BY_TYPE and not is_card and type_named(argument):
            return Call(BY_TYPE[query.name], find_type(argument))
        return Call(query.name, _card_name(self.catalogue, argument, self.names, self.cards))


def parse_number(text: str) -> Number:
    try:
        value = float(text)
    except ValueError:
        raise BadInput(f"'{text}' is not a number") from None
    if not math.isfinite(value) or abs(value) > MAX_NUMBER:
        raise BadInput(f"{text[:30]} is over the limit of {MAX_NUMBER:,}")
    return Number(value)
