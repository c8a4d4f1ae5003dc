"""Rules out most of a seat's buy rules at once, from tables of what each count allows."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from boardsim.games.dominion.engine.kinds import ANY_COST, CardId, Cost, without_debt
from boardsim.games.dominion.engine.kingdom import Kingdom
from boardsim.games.dominion.engine.state import BUY_PHASE, NIGHT_PHASE, PHASE_NAMES, Player
from boardsim.games.dominion.engine.zone import Zone
from boardsim.games.dominion.policies.bits import MOST_PLACES, lowest_place
from boardsim.games.dominion.policies.buy_rule import BuyRule
from boardsim.games.dominion.policies.plain_counts import ACTION_PHASE, ANY_COUNT, COINS, OWNED, SUPPLY, CountWithin

ALL_RULES: Final = -1
UNFILTERED: Final = -1 << MOST_PLACES
RICH: Final = 11  # with this many coins, hardly any card is out of reach
ROW: Final = 32  # entries in a table's row, for counts from -1 up. The last stands for all higher counts too


def can_filter(counted: CountWithin) -> bool:
    bounds = [bound for bound in (counted.low, counted.high) if bound not in (-ANY_COUNT, ANY_COUNT)]
    fits_row = counted.low <= counted.high and all(0 <= bound < ROW - 2 for bound in bounds)
    return fits_row and counted.what in (OWNED, SUPPLY, ACTION_PHASE, COINS)


def _column(count: i64) -> i64:
    return min(max(count + 1, 0), ROW - 1)


def _cards_counted(rules: list[BuyRule], what: i64) -> vec[i64]:
    return vec[i64](sorted({counted.argument for rule in rules for counted in rule.counts if counted.what == what}))


def _table(rules: list[BuyRule], what: i64, cards: vec[i64]) -> vec[i64]:
    """A row for each card, with the rules that each value of its count allows."""
    table = vec[i64]([ALL_RULES] * (ROW * len(cards)))
    for place in range(i64(len(rules))):
        for counted in rules[place].counts:
            for row in range(len(cards)):
                if counted.what == what and counted.argument == cards[row]:
                    for column in range(i64(ROW)):
                        table[ROW * row + column] &= ~(i64(not counted.low <= column - 1 <= counted.high) << place)
    return table


@final
class RuleFilter:
    """Its answers have a bit for each rule. It rules out only the first MOST_PLACES, so the higher bits are all set."""

    def __init__(self, rules: list[BuyRule], catalogue_size: i64) -> None:
        rules = rules[:MOST_PLACES]
        self.rules: Final = rules
        self.owned_cards: Final = _cards_counted(rules, OWNED)
        self.by_owned: Final = _table(rules, OWNED, self.owned_cards)
        self.supply_cards: Final = _cards_counted(rules, SUPPLY)
        self.by_supply: Final = _table(rules, SUPPLY, self.supply_cards)
        self.by_coins: Final = _table(rules, COINS, vec[i64]([0]))
        self.by_phase: Final = _by_phase(_table(rules, ACTION_PHASE, vec[i64]([0])))
        self.by_card: Final = _by_card(rules, catalogue_size)
        self.on_supply_or_owned: Final = _counting(rules, OWNED) | _counting(rules, SUPPLY)
        self.by_cost: Final = vec[i64]([ALL_RULES] * (RICH + 1))
        self.priced_for: Kingdom | None = None

    def read_costs(self, kingdom: Kingdom) -> None:
        if self.priced_for is not kingdom:
            self.priced_for = kingdom
            for coins in range(i64(RICH + 1)):
                self.by_cost[coins] = self._within(kingdom, coins if coins < RICH else i64(ANY_COST))

    def _within(self, kingdom: Kingdom, cost: Cost) -> i64:
        bits: i64 = ALL_RULES
        for place in range(i64(len(self.rules))):
            rule = self.rules[place]
            bits &= ~(i64(not rule.is_for_mixed_pile and without_debt(kingdom.costs[rule.card]) > cost) << place)
        return bits

    def costing_up_to(self, printed_cost: Cost) -> i64:
        """It may leave in some rules whose cards have a higher printed cost."""
        return self.by_cost[min(max(printed_cost, 0), RICH)]

    def for_card(self, card: CardId) -> i64:
        """The rules that name the card or its mixed pile."""
        return self.by_card[card]

    def for_any_of(self, cards: Zone) -> i64:
        bits: i64 = UNFILTERED
        for index in range(cards.size):
            bits |= self.by_card[cards[index]]
        return bits

    def whose_counts_hold(self, me: Player, bits: i64) -> i64:
        """Those of the rules in `bits`."""
        game = me.game
        coins = game.current.coins + game.current.coffers if game.consulting_controller else me.coins + me.coffers
        bits &= self.by_phase[game.phase] & self.by_coins[_column(coins)]
        if bits & self.on_supply_or_owned == 0:
            return bits
        for row in range(len(self.supply_cards)):
            bits &= self.by_supply[ROW * row + _column(game.left(self.supply_cards[row]))]
        owned, cards, table = me.controller.owned, self.owned_cards, self.by_owned
        for row in range(len(cards)):
            bits &= table[ROW * row + _column(owned[cards[row]])]
        return bits


def _counting(rules: list[BuyRule], what: i64) -> i64:
    bits: i64 = 0
    for place in range(i64(len(rules))):
        bits |= i64(what in [counted.what for counted in rules[place].counts]) << place
    return bits


def _by_phase(row: vec[i64]) -> vec[i64]:
    return vec[i64]([row[_column(i64(phase not in (BUY_PHASE, NIGHT_PHASE)))] for phase in range(len(PHASE_NAMES))])


def _by_card(rules: list[BuyRule], catalogue_size: i64) -> vec[i64]:
    table = vec[i64]([UNFILTERED] * catalogue_size)
    for place in range(i64(len(rules))):
        for card in rules[place].cards_named:
            table[card] |= 1 << place
    return table


def next_candidate(candidates: i64, place: i64) -> i64:
    """The first after `place`. After the last, it is at least the number of rules."""
    return place + 1 + lowest_place(candidates >> min(place + 1, MOST_PLACES))
