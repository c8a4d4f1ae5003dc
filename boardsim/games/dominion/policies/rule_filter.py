"""Rules out most of a seat's buy rules at once, from tables of what each count allows."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from boardsim.games.dominion.engine.kinds import ANY_COST, CardId, Cost, without_debt
from boardsim.games.dominion.engine.kingdom import Kingdom
from boardsim.games.dominion.engine.state import BUY_PHASE, NIGHT_PHASE, PHASE_NAMES, Player
from boardsim.games.dominion.policies.bits import MOST_PLACES, lowest_place
from boardsim.games.dominion.policies.buy_rule import BuyRule
from boardsim.games.dominion.policies.plain_counts import (
    ACTION_PHASE,
    ANY_COUNT,
    COINS,
    OWNED,
    SUPPLY,
    CountWithin,
    actor,
)

ALL_RULES: Final = -1
RICH: Final = 11  # with this many coins, hardly any card is out of reach
HIGHEST_BOUND: Final = 100


def can_filter(counted: CountWithin) -> bool:
    has_small_bounds = (counted.low == -ANY_COUNT or 0 <= counted.low <= HIGHEST_BOUND) and (
        counted.high == ANY_COUNT or 0 <= counted.high <= HIGHEST_BOUND
    )
    return has_small_bounds and counted.what in (OWNED, SUPPLY, ACTION_PHASE, COINS)


@final
class RulesByCount:
    """The rules that each value of one count allows, from -1 up to just past the highest that any rule mentions."""

    def __init__(self, card: CardId, limits: list[tuple[i64, CountWithin]]) -> None:
        self.card: Final = card
        highest: i64 = 0
        for _, counted in limits:
            highest = max(highest, counted.low if counted.high == ANY_COUNT else max(counted.low, counted.high))
        self.allowed: Final = vec[i64]([ALL_RULES] * (highest + 3))
        for place, counted in limits:
            for index in range(len(self.allowed)):
                self.allowed[index] &= ~(i64(not counted.low <= index - 1 <= counted.high) << place)

    def at(self, count: i64) -> i64:
        return self.allowed[min(max(count + 1, 0), len(self.allowed) - 1)]


@final
class RuleFilter:
    """Its answers have a bit for each rule. It rules out only the first MOST_PLACES, so the higher bits are all set."""

    def __init__(self, rules: list[BuyRule]) -> None:
        self.rules: Final = rules[:MOST_PLACES]
        self.by_owned: Final = self._tables(OWNED)
        self.by_supply: Final = self._tables(SUPPLY)
        self.by_coins: Final = self._tables(COINS)
        self.by_phase: Final = vec[i64]([ALL_RULES] * len(PHASE_NAMES))
        for table in self._tables(ACTION_PHASE):
            for phase in range(len(self.by_phase)):
                self.by_phase[phase] &= table.at(i64(phase != BUY_PHASE and phase != NIGHT_PHASE))
        self.by_cost: Final = vec[i64]([ALL_RULES] * (RICH + 1))
        self.priced_for: Kingdom | None = None

    def _tables(self, what: i64) -> vec[RulesByCount]:
        limits: dict[int, list[tuple[i64, CountWithin]]] = {}
        for place, rule in enumerate(self.rules):
            for counted in rule.counts:
                if counted.what == what:
                    limits.setdefault(counted.argument, []).append((place, counted))
        return vec[RulesByCount]([RulesByCount(card, limits[card]) for card in limits])

    def read_costs(self, kingdom: Kingdom) -> None:
        if self.priced_for is not kingdom:
            self.priced_for = kingdom
            for coins in range(i64(RICH + 1)):
                self.by_cost[coins] = self._costing_up_to(kingdom, coins if coins < RICH else i64(ANY_COST))

    def _costing_up_to(self, kingdom: Kingdom, cost: Cost) -> i64:
        bits: i64 = ALL_RULES
        for place in range(i64(len(self.rules))):
            rule = self.rules[place]
            bits &= ~(i64(not rule.is_for_mixed_pile and without_debt(kingdom.costs[rule.card]) > cost) << place)
        return bits

    def candidates(self, me: Player, printed_cost: Cost) -> i64:
        """The rules whose `counts` hold, less some whose cards have a higher printed cost."""
        game = me.game
        bits = self.by_cost[min(max(printed_cost, 0), RICH)] & self.by_phase[game.phase]
        for index in range(len(self.by_supply)):
            bits &= self.by_supply[index].at(game.left(self.by_supply[index].card))
        for index in range(len(self.by_owned)):
            bits &= self.by_owned[index].at(me.controller.owned[self.by_owned[index].card])
        if len(self.by_coins):
            bits &= self.by_coins[0].at(actor(me).coins + actor(me).coffers)
        return bits


def next_candidate(candidates: i64, place: i64) -> i64:
    """The first after `place`. After the last, it is at least the number of rules."""
    return place + 1 + lowest_place(candidates >> min(place + 1, MOST_PLACES))
