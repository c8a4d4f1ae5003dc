"""Copies of a game, for search. A copy is taken between cards, never in the middle of one."""

from mypy_extensions import i64

from boardsim.games.dominion.engine.kinds import CardId
from boardsim.games.dominion.engine.state import NO_PILE, GameState, Pile, Player, Step


def copy_of(game: GameState) -> GameState:
    """A game that goes on alike, and apart. It has the same seats and no log."""
    copy = GameState(game.kingdom, [player.own_seat for player in game.players])
    copy_progress(game, copy)
    return copy


def record_step(game: GameState, kind: i64, card: CardId) -> None:
    """From now until `game.step` is cleared."""
    step = game.last_step
    if step is None:
        step = game.last_step = Step(copy_of(game))
    else:
        copy_progress(game, step.before)
    step.kind, step.card = kind, card
    step.answers.clear()
    game.step = step


def _copy_layout(game: GameState, copy: GameState) -> None:
    for card in copy.cards.each():
        copy.type_bits[card] = 0
        copy.pile_of[card] = NO_PILE
        for player in copy.players:
            player.owned[card] = 0
    for storage in [copy.layout, copy.storage, copy.this_turn, *[player.storage for player in copy.players]]:
        storage.reset()
    copy.scorers.copy_from(game.scorers)
    copy.layout_key, copy.all_types = game.layout_key, game.all_types
    copy.cards.copy_from(game.cards)
    copy.scoring.copy_from(game.scoring)
    copy.layout.copy_from(game.layout)
    copy.starting_deck.copy_from(game.starting_deck)
    copy.listeners, copy.treasures_have_effects = game.listeners, game.treasures_have_effects
    copy.layout_listens_to, copy.layout_listens_to_others = game.layout_listens_to, game.layout_listens_to_others
    copy.own_discounts, copy.turn_cap = game.own_discounts, game.turn_cap
    copy.piles = [Pile(pile.label, pile.in_supply, pile.full) for pile in game.piles]
    for card in game.cards.each():
        copy.type_bits[card] = game.type_bits[card]
        if game.pile_of[card] is not NO_PILE:
            copy.pile_of[card] = copy.piles[game.piles.index(game.pile_of[card])]


def copy_progress(game: GameState, copy: GameState) -> None:
    """Makes `copy` equal to `game`. That is quick while their layouts are the same."""
    if copy.layout_key is not game.layout_key:
        _copy_layout(game, copy)
    elif game.types_have_changed() or copy.types_have_changed():
        for card in game.cards.each():
            copy.type_bits[card] = game.type_bits[card]
    for index, pile in enumerate(game.piles):
        copied_pile = copy.piles[index]
        copied_pile.size, copied_pile.top = pile.size, pile.top
        copied_pile.order = None if pile.order is None else pile.order.copy()
        copied_pile.storage.copy_from(pile.storage)
    for player in game.players:
        _copy_player(player, copy.players[player.index])
    copy.rng.copy_from(game.rng)
    copy.policy_rng.copy_from(game.policy_rng)
    copy.trash.copy_from(game.trash)
    copy.storage.copy_from(game.storage)
    copy.this_turn.copy_from(game.this_turn)
    copy.played.copy_from(game.played)
    copy.banned.copy_from(game.banned)
    copy.extra_turns = game.extra_turns.copy()
    copy.current = copy.players[game.current.index]
    copy.empty_piles, copy.serial, copy.phase = game.empty_piles, game.serial, game.phase
    copy.listens_to, copy.listens_to_others = game.listens_to, game.listens_to_others
    copy.next_player, copy.in_a_row, copy.first_seat = game.next_player, game.in_a_row, game.first_seat
    copy.discount, copy.action_discount = game.discount, game.action_discount
    copy.played_out_of_turn, copy.has_turn_effects = game.played_out_of_turn, game.has_turn_effects
    copy.ending, copy.sun, copy.depth, copy.last_serial = game.ending, game.sun, 0, game.last_serial
    copy.is_extra_turn, copy.turn_source = game.is_extra_turn, game.turn_source
    copy.costs_vary, copy.piles_changed, copy.reached_limits = game.costs_vary, game.piles_changed, game.reached_limits
    copy.has_turn_changes, copy.keeps_play_area = game.has_turn_changes, game.keeps_play_area
    copy.final_round.copy_from(game.final_round)
    copy.lasting_discounts.copy_from(game.lasting_discounts)
    copy.turn_discounts.copy_from(game.turn_discounts)
    copy.lasting_types.copy_from(game.lasting_types)
    copy.turn_types.copy_from(game.turn_types)


def _copy_player(me: Player, copy: Player) -> None:
    copy.own_seat, copy.seat = me.own_seat, me.seat
    copy.controller = copy.game.players[me.controller.index]
    copy.rng.copy_from(me.rng)
    copy.deck.copy_from(me.deck)
    copy.hand.copy_from(me.hand)
    copy.discards.copy_from(me.discards)
    copy.in_play.copy_from(me.in_play)
    copy.serials.copy_from(me.serials)
    copy.gained.copy_from(me.gained)
    copy.storage.copy_from(me.storage)
    copy.scheduled = me.scheduled.copy()
    cards, owned, copied = me.game.cards.cards, me.owned, copy.owned
    for index in range(me.game.cards.size):
        copied[cards[index]] = owned[cards[index]]
    copy.listens_to, copy.cards_owned, copy.turns = me.listens_to, me.cards_owned, me.turns
    copy.actions, copy.buys, copy.coins, copy.potions = me.actions, me.buys, me.coins, me.potions
    copy.coffers, copy.points, copy.next_hand, copy.known_from = me.coffers, me.points, me.next_hand, me.known_from
    copy.gained_before_buying, copy.gained_in_turn = me.gained_before_buying, me.gained_in_turn
    copy.villagers, copy.favors, copy.debt, copy.penalties = me.villagers, me.favors, me.debt, me.penalties
    copy.skipped_turns, copy.has_final_turn, copy.extra_cards = me.skipped_turns, me.has_final_turn, me.extra_cards
    copy.modifiers = 0
    copy.landscapes.copy_from(me.landscapes)
