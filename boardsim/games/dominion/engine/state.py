"""Everything that is true of a game in progress."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from boardsim.core.log import Log
from boardsim.core.rng import Rng
from boardsim.games.dominion.engine.card import CardRules
from boardsim.games.dominion.engine.details import GameDetails
from boardsim.games.dominion.engine.events import Listener, Play
from boardsim.games.dominion.engine.kinds import LANDSCAPE, NOTHING, CardId, Cost, Type, coins_in
from boardsim.games.dominion.engine.kingdom import Kingdom, PileChoice
from boardsim.games.dominion.engine.storage import Counter, Mat, MatsAndCounters
from boardsim.games.dominion.engine.zone import Zone

if TYPE_CHECKING:
    from boardsim.games.dominion.policies.seat import Seat

ACTION_PHASE: Final = 0
BUY_PHASE: Final = 1
NIGHT_PHASE: Final = 2
CLEAN_UP_PHASE: Final = 3
PHASE_NAMES: Final = ("action", "buy", "night", "clean-up")
HAND_SIZE: Final = 5
NOT_OVER: Final = -1

# The kinds of step.
PLAYING: Final = 0
BUYING: Final = 1
STARTING: Final = 2

# A player's penalties.
MINUS_CARD: Final = 1  # the -1 Card token
MINUS_COIN: Final = 2  # the -$1 token
IGNORES_ACTIONS: Final = 4  # for the rest of the turn

# Some combinations of cards can go on for ever. Past these limits, cards and abilities do nothing more.
MOST_STEPS: Final = 5000  # plays and abilities in one turn
MOST_NESTED: Final = 80  # plays and abilities that are each inside the last


@final
class ExtraTurn:
    def __init__(self, player: i64, controller: i64, most_in_a_row: i64, source: CardId) -> None:
        self.player: Final = player
        self.controller: Final = controller
        self.most_in_a_row: Final = most_in_a_row
        self.source: Final = source


@final
class Step:
    """A play, a purchase or the start of a turn. A game cannot be copied in the middle of one, so a preset that wants
    to try an answer takes the step again from `before`, with the same answers as far as the open question."""

    def __init__(self, before: GameState) -> None:
        self.before: Final = before
        self.kind: i64 = PLAYING
        self.card: CardId = NOTHING
        self.answers: Final = Zone()  # for each: the decision, the size of the answer, and its options


@final
class Pile:
    def __init__(self, label: CardId, in_supply: bool, full: i64) -> None:
        self.label: Final = label
        self.in_supply = in_supply
        self.full: Final = full
        self.size: i64 = 0
        self.top: CardId = NOTHING
        self.order: Zone | None = None  # the cards of a mixed pile
        self.storage: Final = MatsAndCounters()


NO_PILE: Final = Pile(NOTHING, False, 0)
PILE_DEBT: Final = Counter("Debt")  # tokens on a pile, whichever card put them there
ACTION_TOKEN: Final = Counter("+1 Action token")  # a player's: the pile that it is on


@final
class Player:
    def __init__(self, game: GameState, index: i64, seat: Seat) -> None:
        self.game: Final = game
        self.index: Final = index
        self.own_seat = seat
        self.seat = seat  # whoever makes this player's choices now
        self.rng: Final = Rng()
        self.deck: Final = Zone()
        self.hand: Final = Zone()
        self.discards: Final = Zone()
        self.in_play: Final = Zone()
        self.serials: Final = Zone()  # beside `in_play`: which copy each card is, or 0 where that cannot matter
        self.storage: Final = MatsAndCounters()
        self.scheduled: list[Listener] = []
        self.listens_to: i64 = 0  # the kinds of event for which something may be scheduled
        self.owned: Final = vec[i64]([0] * len(game.catalogue))
        self.cards_owned: i64 = 0
        self.actions: i64 = 0
        self.buys: i64 = 0
        self.coins: i64 = 0
        self.potions: i64 = 0
        self.coffers: i64 = 0
        self.points: i64 = 0  # victory tokens
        self.villagers: i64 = 0
        self.favors: i64 = 0
        self.debt: i64 = 0
        self.penalties: i64 = 0
        self.modifiers: i64 = 0  # those of the play whose instructions the player is following
        self.landscapes: Final[Zone] = Zone()  # Projects, States, Artifacts, and Events that can be bought only once
        self.skipped_turns: i64 = 0  # still to come
        self.has_final_turn = False
        self.shuffles: i64 = 0  # only its changes mean anything
        self.extra_cards: i64 = 0  # for the next hand
        self.turns: i64 = 0  # begun, extra turns aside
        self.next_hand: i64 = HAND_SIZE
        self.known_from: i64 = 0  # the player knows the cards of the deck from this place upwards
        self.gained: Final = Zone()  # since the player's latest turn began
        self.gained_before_buying: i64 = 0  # how many of those came before its Buy phase
        self.gained_in_turn: i64 = 0  # and how many before its end
        self.rivals: list[Player] = []  # in turn order, from the left
        self.everyone: list[Player] = []  # the same, with this player first
        self.controller: Player = self  # who gets what this player would gain

    def needs_questions(self) -> bool:
        """Whether this player's choices must be put as questions: for the log, a recorded step or its own policies."""
        return self.game.log is not None or self.seat.own_policies or self.game.step is not None

    def refresh(self) -> None:
        self.actions = self.buys = 1
        self.coins = self.potions = 0

    def actions_left(self) -> i64:
        """For policies: Villagers count, since one can be spent whenever an Action is needed."""
        if self.villagers == 0 or self.penalties & IGNORES_ACTIONS:
            return self.actions
        return self.actions + self.villagers

    def serial_of(self, card: CardId) -> i64:
        """That of the latest copy in play, or 0."""
        index = self.in_play.find(card)
        return self.serials[index] if index >= 0 else i64(0)

    def mat(self, mat: Mat) -> Zone:
        return self.storage.mat(mat)

    def set_aside_by(self, play: Play) -> Zone:
        """The cards that belong to this one play, apart from those of any other."""
        return self.storage.mat(self.game.card(play.card).set_aside, play.number)

    def is_in_play(self, play: Play) -> bool:
        """Whether the copy that was played is still there."""
        return play.serial != 0 and play.serial in self.serials

    def gained_while_buying(self) -> Zone:
        """What the player has gained since this turn's Buy phase began."""
        cards = Zone()
        for index in range(self.gained_before_buying, self.gained.size):
            cards.push(self.gained[index])
        return cards

    def began_before(self, other: Player) -> bool:
        first, seats = self.game.first_seat, len(self.everyone)
        return (self.index + seats - first) % seats < (other.index + seats - first) % seats

    def left(self) -> Player:
        return self.rivals[0] if self.rivals else self

    def right(self) -> Player:
        return self.everyone[-1]

    def drawable(self) -> i64:
        return self.deck.size + self.discards.size

    def known_cards(self) -> i64:
        """How many cards from the top of the deck the player knows."""
        return max(self.deck.size - self.known_from, 0)

    def count(self, cards: Zone, type_bits: i64) -> i64:
        """How many of `cards` have one of these types or tags."""
        found: i64 = 0
        for index in range(cards.size):
            found += i64(self.game.type_bits[cards[index]] & type_bits != 0)
        return found

    def of_type(self, cards: Zone, type_bits: i64) -> Zone:
        return self._by_type(cards, type_bits, True)

    def not_of_type(self, cards: Zone, type_bits: i64) -> Zone:
        return self._by_type(cards, type_bits, False)

    def _by_type(self, cards: Zone, type_bits: i64, wanted: bool) -> Zone:
        found = Zone()
        found.ensure_capacity(cards.size)
        source, target, type_bits_of = cards.cards, found.cards, self.game.type_bits
        size: i64 = 0
        for index in range(cards.size):
            target[size] = card = source[index]
            size += i64(type_bits_of[card] & type_bits != 0) ^ i64(not wanted)
        found.size = size
        return found

    def owned_of(self, type_bits: i64) -> i64:
        cards = self.seat.card_lists.of_type(self, type_bits)
        found: i64 = 0
        for index in range(cards.size):
            found += self.owned[cards[index]]
        return found

    def score(self) -> i64:
        scoring = self.game.scoring
        total = self.points
        for index in range(scoring.size):
            card = self.game.card(scoring[index])
            copies = self.owned[card.id]
            total += copies * card.vp
            if copies and card.worth is not None:
                total += copies * card.worth(self)
        for index in range(self.game.scorers.size):
            points_for = self.game.card(self.game.scorers[index]).points_for
            if points_for is not None:
                total += points_for(self)
        return total


@final
class GameState:
    def __init__(self, kingdom: Kingdom, seats: list[Seat]) -> None:
        self.kingdom: Final = kingdom
        self.catalogue: Final = kingdom.cards
        # The layout: which cards this game has. It lasts from game to game, unless chance has a part in it.
        self.layout_key = object()  # games with the same key have the same layout
        self.cards: Final = Zone()  # every card that can turn up: the basic ones, then by name
        self.scoring: Final = Zone()  # those worth points
        self.scorers: Final = Zone()  # those that add to the score of any player
        self.all_types: i64 = 0  # of all its cards together
        self.type_bits: Final = vec[i64]([0] * len(kingdom.cards))  # types and tags, which set-up may change
        self.printed_cost: Final = kingdom.costs
        self.coins_of: Final = kingdom.coins
        self.pile_of: Final = vec[Pile]([NO_PILE] * len(kingdom.cards))
        self.piles: list[Pile] = []
        self.layout: Final = MatsAndCounters()  # what cards' set-up noted
        self.listeners: list[Listener] = []
        self.layout_listens_to: i64 = 0
        self.layout_listens_to_others: i64 = 0
        self.own_discounts = False
        self.treasures_have_effects = False
        self.random_layout = False
        self.starting_deck: Final = Zone()
        # The game.
        self.rng: Final = Rng()  # for set-up, and whatever belongs to no player
        self.policy_rng: Final = Rng()
        self.log: Log | None = None
        self.details: GameDetails | None = None
        self.trash: Final = Zone()
        self.storage: Final = MatsAndCounters()
        self.empty_piles: i64 = 0
        self.listens_to: i64 = 0  # the kinds of event to which anyone's cards may respond
        self.listens_to_others: i64 = 0  # those to which a player may respond when they are another's
        self.serial: i64 = 0
        self.extra_turns: list[ExtraTurn] = []
        self.ending: i64 = NOT_OVER  # why the piles have ended the game
        self.final_round: Final = Zone()  # the players who still have a turn after that
        self.sun: i64 = 0  # tokens left on the Prophecy
        self.costs_vary = False  # other than by `discount` and `action_discount`
        self.lasting_discounts: Final = Zone()  # a pile for each $1 off its cards; NOTHING stands for all cards
        self.lasting_types: Final = Zone()  # pairs of a card and the types that it has gained
        self.piles_changed = False  # since the deal
        self.reached_limits = False  # some play or ability has been cut short
        self.depth: i64 = 0  # of the play or ability that is being resolved
        self.next_player: i64 = 0
        self.first_seat: i64 = 0  # who began the game; a position seats the player to move first
        self.turn_cap: i64 = kingdom.turn_cap
        self.in_a_row: i64 = 0  # how many turns running the current player has had
        # The turn.
        self.phase: i64 = ACTION_PHASE
        self.is_extra_turn = False
        self.turn_source: CardId = NOTHING  # the card that gave this extra turn
        self.last_serial: i64 = MOST_STEPS  # that this turn may use
        self.has_turn_changes = False  # to the next two, or to a player's IGNORES_ACTIONS
        self.turn_discounts: Final = Zone()
        self.turn_types: Final = Zone()
        self.keeps_play_area = False
        self.this_turn: Final = MatsAndCounters()
        self.played: Final = Zone()  # by the current player, once for each play
        self.played_out_of_turn = False
        self.has_turn_effects = False  # whether anything is scheduled for THIS_TURN
        self.discount: i64 = 0
        self.action_discount: i64 = 0
        self.banned: Final = Zone()  # from being bought
        self.subject: CardId = NOTHING  # the card that the open question is about
        self.step: Step | None = None  # the one that is being recorded
        self.last_step: Step | None = None  # kept for its memory
        self.formula_depth: i64 = 0
        self.consulting_controller = False  # a buy rule of whoever controls this turn is being read for it
        self.players: list[Player] = []
        self.players = [Player(self, index, seat) for index, seat in enumerate(seats)]
        self.current = self.players[0]
        self.seated: Final = vec[Player](self.players)  # the same, and quicker to index
        for index, player in enumerate(self.players):
            player.everyone = self.players[index:] + self.players[:index]
            player.rivals = player.everyone[1:]

    def card(self, card: CardId) -> CardRules:
        return self.catalogue[card]

    def name_of(self, card: CardId) -> str:
        return self.catalogue[card].name

    def names_of(self, cards: Zone) -> str:
        """`2 Copper, Estate`, for the log."""
        counted = [(cards.count(card), self.name_of(card)) for card in cards.distinct().each()]
        return ", ".join([f"{n} {name}" if n > 1 else name for n, name in counted]) or self.name_of(NOTHING)

    def is_named(self, card: CardId, name: CardId) -> bool:
        """Whether `name` is the card's own, or that of its mixed pile."""
        return name == card or name == self.catalogue[card].pile

    def chosen(self, choice: PileChoice) -> CardId:
        """The pile that set-up chose, or NOTHING."""
        return self.layout.count(choice.chosen)

    def is_from_chosen_pile(self, card: CardId, choice: PileChoice) -> bool:
        return card != NOTHING and self.card(card).pile == self.chosen(choice)

    def is_a(self, card: CardId, type_bits: i64) -> bool:
        return self.type_bits[card] & type_bits != 0

    def types(self, card: CardId) -> i64:
        return self.type_bits[card] & Type.ANY

    def cost(self, card: CardId) -> Cost:
        return self._reduced_cost(card) if self.has_discounts() else self.printed_cost[card]

    def has_discounts(self) -> bool:
        return self.discount | self.action_discount != 0 or self.costs_vary

    def _reduced_cost(self, card: CardId) -> Cost:
        cost, rules = self.printed_cost[card], self.card(card)
        if self.is_a(card, LANDSCAPE):
            return cost
        off = self.discount + (self.action_discount if self.is_a(card, Type.ACTION) else i64(0))
        if self.costs_vary:
            if rules.own_cost is not None and (own_cost := rules.own_cost(self)) >= 0:
                return own_cost
            if rules.discount is not None:
                off += rules.discount(self)
            off += self._coins_off(card, self.turn_discounts) + self._coins_off(card, self.lasting_discounts)
        return cost - min(off, coins_in(cost))

    def _coins_off(self, card: CardId, discounts: Zone) -> i64:
        return discounts.count(NOTHING) + discounts.count(self.card(card).pile)

    def cost_between_turns(self, card: CardId) -> Cost:
        """As at scoring."""
        cost = self.printed_cost[card]
        return cost - min(self._coins_off(card, self.lasting_discounts), coins_in(cost))

    def types_have_changed(self) -> bool:
        return self.turn_types.size | self.lasting_types.size != 0

    def is_fulfilled(self) -> bool:
        """Whether the Prophecy, if there is one, is in force."""
        return self.sun == 0

    def is_past_limits(self) -> bool:
        if self.serial <= self.last_serial and self.depth < MOST_NESTED:
            return False
        self.reached_limits = True
        return True

    def has(self, card: CardId) -> bool:
        """Whether this card is part of the game."""
        return self.type_bits[card] != 0

    def has_pile(self, card: CardId) -> bool:
        return self.pile_of[card] is not NO_PILE

    def single_card(self, pile: CardId) -> CardId:
        """The card that stands for a pile which set-up chose: for a mixed pile, its first."""
        members = self.card(pile).members
        return members[0].id if members else pile

    def left(self, card: CardId) -> i64:
        """The size of the card's pile, in the Supply or not."""
        return self.pile_of[card].size

    def on_offer(self, name: CardId) -> CardId:
        """The card that asking the Supply for `name` would give, if any. The name of a mixed pile gives its top."""
        pile = self.pile_of[name]
        return pile.top if pile.in_supply and (pile.top == name or pile.label == name) else NOTHING

    def for_sale(self, name: CardId) -> CardId:
        """The same for a purchase, which may also be of an Event or a Project."""
        return name if self.is_a(name, LANDSCAPE) else self.on_offer(name)

    def new_serial(self) -> i64:
        self.serial += 1
        return self.serial
