"""The pieces from which formulas are built. Arithmetic is in floating point, as the reference's is."""

import math
from collections.abc import Callable
from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from boardsim.games.dominion.engine.state import Player
from boardsim.games.dominion.policies.plain_counts import ANY_COUNT, IN_HAND, LAST_PLAIN, CountWithin
from boardsim.games.dominion.policies.queries import Query, Takes
from boardsim.games.dominion.policies.quick_counts import count, enter_formula
from boardsim.games.dominion.policies.rule_filter import can_filter
from boardsim.games.dominion.policies.setting import Constant, Term

# A comparison is the set of relations that satisfy it.
LESS: Final = 1
EQUAL: Final = 2
GREATER: Final = 4
COMPARISONS: Final = {
    "<": LESS,
    "<=": LESS | EQUAL,
    "==": EQUAL,
    "!=": LESS | GREATER,
    ">=": GREATER | EQUAL,
    ">": GREATER,
}
ARITHMETIC: Final = ("+", "-", "*", "/")


class Truth(Term):
    def value(self, me: Player) -> float:
        return 1.0 if self.holds(me) else 0.0


@final
class Compare(Truth):
    def __init__(self, relations: i64, left: Term, right: Term) -> None:
        self.relations: Final = relations
        self.left: Final = left
        self.right: Final = right

    def holds(self, me: Player) -> bool:
        left, right = self.left.value(me), self.right.value(me)
        relation = i64(left < right) * LESS + i64(left == right) * EQUAL + i64(left > right) * GREATER
        return self.relations & relation != 0


@final
class Count(Term):
    def __init__(self, what: i64, argument: i64) -> None:
        self.what: Final = what
        self.argument: Final = argument

    def value(self, me: Player) -> float:
        return float(count(me, self.what, self.argument))


def _cost(counted: CountWithin) -> int:
    return max(counted.what, IN_HAND - 1)


@final
class All(Truth):
    """No term changes anything, so the cheap ones can go first."""

    def __init__(self, parts: list[Term]) -> None:
        counts = [part for part in parts if isinstance(part, CountWithin)]
        self.cheap: Final = vec[CountWithin](sorted(counts, key=_cost))
        self.costly: Final = vec[Term]([part for part in parts if not isinstance(part, CountWithin)])

    def holds(self, me: Player) -> bool:
        for index in range(len(self.cheap)):
            if not self.cheap[index].holds(me):
                return False
        for index in range(len(self.costly)):  # noqa: SIM110 (a generator is slow)
            if not self.costly[index].holds(me):
                return False
        return True


@final
class Either(Truth):
    def __init__(self, left: Term, right: Term) -> None:
        self.left: Final = left
        self.right: Final = right

    def holds(self, me: Player) -> bool:
        return self.left.holds(me) or self.right.holds(me)


@final
class Negation(Truth):
    def __init__(self, term: Term) -> None:
        self.term: Final = term

    def holds(self, me: Player) -> bool:
        return not self.term.holds(me)


@final
class Arithmetic(Term):
    def __init__(self, operator: str, left: Term, right: Term) -> None:
        self.operator: Final[i64] = ARITHMETIC.index(operator)
        self.left: Final = left
        self.right: Final = right

    def value(self, me: Player) -> float:
        left, right = self.left.value(me), self.right.value(me)
        if self.operator == 0:
            return left + right
        if self.operator == 1:
            return left - right
        if self.operator == 2:
            return left * right
        return left / right if right != 0.0 else left * math.inf


@final
class Call(Term):
    """Any query. The commonest are a `Count`, which compiled code calls more cheaply."""

    def __init__(self, query: Query, argument: i64, about_it: bool) -> None:
        self.name: Final = query.name
        self.function: Final[Callable[..., Any]] = query.function
        self.has_argument: Final = query.takes != Takes.NOTHING
        self.argument: Final = argument
        self.about_it: Final = about_it

    def value(self, me: Player) -> float:
        game = me.game
        enter_formula(game, self.name)
        argument = game.subject if self.about_it else self.argument
        result = self.function(me, argument) if self.has_argument else self.function(me)
        game.formula_depth -= 1
        if isinstance(result, int):  # which this converts without making an object
            return float(result)
        number: float = result
        return number


def compare(operator: str, left: Term, right: Term) -> Term:
    if not (isinstance(left, Count) and left.what <= LAST_PLAIN and isinstance(right, Constant)) or operator == "!=":
        return Compare(COMPARISONS[operator], left, right)
    relations, number = COMPARISONS[operator], right.number
    low, high = math.ceil(number), math.floor(number)
    if not relations & EQUAL:
        low, high = high + 1, low - 1
    low, high = -ANY_COUNT if relations & LESS else low, ANY_COUNT if relations & GREATER else high
    return CountWithin(left.what, left.argument, _within_any_count(low), _within_any_count(high))


def _within_any_count(number: int) -> int:
    return max(-ANY_COUNT, min(number, ANY_COUNT))


def split(condition: Term) -> tuple[list[CountWithin], Term | None]:
    """The counts that a condition needs and a `RuleFilter` can test, and the rest of it."""
    whole = condition if isinstance(condition, All) else All([condition])
    rest: list[Term] = [counted for counted in whole.cheap if not can_filter(counted)]
    rest += [*whole.costly]
    counts = [counted for counted in whole.cheap if can_filter(counted)]
    if not rest:
        return counts, None
    return counts, rest[0] if len(rest) == 1 else All(rest)


def both(left: Term, right: Term) -> Term:
    parts: list[Term] = []
    for term in [left, right]:
        parts += [*term.cheap, *term.costly] if isinstance(term, All) else [term]
    return All(parts)
