"""A strategy as the engine holds it."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from boardsim.games.dominion.engine.kinds import CardId, Type
from boardsim.games.dominion.engine.state import GameState, Player
from boardsim.games.dominion.engine.zone import Zone
from boardsim.games.dominion.policies.action_order import ActionOrder
from boardsim.games.dominion.policies.buy_rule import BuyRule
from boardsim.games.dominion.policies.card_lists import CardLists
from boardsim.games.dominion.policies.decision import Policy, Preset
from boardsim.games.dominion.policies.decision_kinds import PickNumber, YesNo
from boardsim.games.dominion.policies.fixed_settings import FixedSettings
from boardsim.games.dominion.policies.priorities import TRIGGER_ORDER
from boardsim.games.dominion.policies.rule_filter import RuleFilter
from boardsim.games.dominion.policies.setting import Constant, Formula, Setting, Term
from boardsim.games.dominion.policies.tactics import PLAYS_IF, SLOTS, TRIGGER_PRIORITY, Tactics

SHUFFLES: Final = ("fair", "riffle", "overhand")
HOLD_TREASURES: Final = Setting("hold_all", 0, "While this holds, no Treasure is played")
REPAY_DEBT: Final = PickNumber(
    "debt", "How much Debt to pay off, before each purchase and after the last", "As much as possible", amount=10_000
)
SHADOW_FROM_DECK: Final = YesNo(
    "shadow",
    "Whether to play a Shadow card from the deck, when the hand has a copy too",
    "Unless it fills the hand to some size",
    when="not it_has(DrawsToSize)",
)


@final
class Defaults:
    """The default play of one catalogue, bound and ready to evaluate."""

    def __init__(
        self, tactics: list[Tactics], terms: list[Term], advice: dict[int, list[tuple[Setting, Formula]]]
    ) -> None:
        self.tactics: Final = vec[Tactics](tactics)  # by card
        self.first_settings: Final = vec[i64]([one.play.id for one in tactics])  # by card
        self.terms: Final = terms  # by setting
        self.advice: Final = advice  # by the card that gives it
        self.fixed: Final = FixedSettings(len(tactics))
        for card in range(i64(len(tactics))):
            for slot in range(i64(TRIGGER_PRIORITY + 1)):
                self.fixed.put(card, slot, terms[self.first_settings[card] + slot])


@final
class Start:
    """Cards to begin with, in place of the usual ten. The deck's top card is its last."""

    def __init__(self, hand: Zone, deck: Zone, discards: Zone, shuffled: bool) -> None:
        self.hand: Final = hand
        self.deck: Final = deck
        self.discards: Final = discards
        self.shuffled: Final = shuffled


@final
class Seat:
    def __init__(
        self,
        rules: list[BuyRule],
        defaults: Defaults,
        changes: list[tuple[Setting, Formula]],
        policies: list[Policy | None],
    ) -> None:
        self.rules: Final = vec[BuyRule](rules)
        self.rule_filter: Final = RuleFilter(rules, len(defaults.tactics))
        self.defaults: Final = defaults
        self.first_settings: Final = defaults.first_settings
        self.changes: Final = changes  # a later change comes before an earlier one
        self.policies: Final = policies  # by decision; None is the default
        self.preset: Preset | None = None  # None is classic
        self.terms = vec[Term]()  # by setting
        self.fixed_settings: Final = defaults.fixed.copy()  # `_set_term` keeps it in step with `terms`
        self.fixed: Final = self.fixed_settings.values
        self.action_order: Final = ActionOrder(len(defaults.tactics))
        self.card_lists: Final = CardLists()
        self.money: Final = self.fixed_settings.money
        self.advisers: list[int] | None = None
        self.own_policies = any(policy is not None for policy in policies)
        self.picks_treasures = False  # whether some Treasure of this game might be held back
        self.start: Start | None = None
        self.opening: i64 = 0  # the coins of the better opening hand, or 0 to leave it to chance
        self.shuffle: i64 = 0  # an index into SHUFFLES

    def start_game(self) -> None:
        if self.own_policies:
            for policy in self.policies:
                if policy is not None:
                    policy.start_game()

    def first_ability(self, me: Player, cards: Zone) -> CardId:
        """The card whose ability goes first, of several that apply at once."""
        return TRIGGER_ORDER.ask(me, cards)

    def debt_to_repay(self, me: Player, most: i64) -> i64:
        return REPAY_DEBT.ask(me, 0, most)

    def plays_shadow_from_deck(self, me: Player, card: CardId) -> bool:
        return SHADOW_FROM_DECK.ask(me, card)

    def prepare(self, game: GameState) -> None:
        """Settles each setting for this layout. Precedence: the strategy, other cards' advice, the default."""
        self.rule_filter.read_costs(game.kingdom)
        advisers: list[int] = [card for card in game.cards.each() if card in self.defaults.advice]
        if advisers != self.advisers:
            self._take_advice(advisers)
        hold = self.terms[HOLD_TREASURES.id]
        self.picks_treasures = not isinstance(hold, Constant) or hold.number != 0.0
        self.read_fixed_settings(game)

    def _take_advice(self, advisers: list[int]) -> None:
        if self.advisers is None:
            self.terms = vec[Term](self.defaults.terms)
        else:
            for setting, _ in self._changes_with(self.advisers):
                self._set_term(setting, self.defaults.terms[setting.id])
        self.advisers = advisers
        for setting, formula in self._changes_with(advisers):
            self._set_term(setting, formula.over(self.terms[setting.id]))

    def _set_term(self, setting: Setting, term: Term) -> None:
        self.terms[setting.id] = term
        self.action_order.layout_key = self.card_lists.layout_key = None
        slot = setting.id - self.first_settings[setting.card]
        if setting.card and 0 <= slot <= TRIGGER_PRIORITY:
            self.fixed_settings.put(setting.card, slot, term)

    def _changes_with(self, advisers: list[int]) -> list[tuple[Setting, Formula]]:
        return [change for card in advisers for change in self.defaults.advice[card]] + self.changes

    def read_fixed_settings(self, game: GameState) -> None:
        """Notes what they mean for this game's cards."""
        for card in game.cards.each():
            if game.is_a(card, Type.TREASURE) and not abs(self.fixed[SLOTS * card + PLAYS_IF]) > 0.0:
                self.picks_treasures = True
