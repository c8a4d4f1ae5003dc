"""Lays out the piles of a game, and works out which abilities it can hold."""

from typing import Final

from mypy_extensions import i64

from boardsim.games.dominion.engine.card import BESIDE_SUPPLY, IN_NO_PILE, CardRules
from boardsim.games.dominion.engine.events import Listener, Play, Whose
from boardsim.games.dominion.engine.kinds import (
    COLONY,
    COPPER,
    CURSE,
    DUCHY,
    ESTATE,
    GOLD,
    HAS_EFFECT,
    NOTHING,
    PLATINUM,
    POTION,
    PROVINCE,
    SILVER,
    CardId,
    Kind,
    Type,
    potions_in,
)
from boardsim.games.dominion.engine.kingdom import PileChoice
from boardsim.games.dominion.engine.landscapes import of_kind
from boardsim.games.dominion.engine.shuffles import shuffle
from boardsim.games.dominion.engine.state import NO_PILE, GameState, Pile
from boardsim.games.dominion.engine.supply import supply_piles
from boardsim.games.dominion.engine.zone import Zone, copies_of

ALWAYS: Final = [COPPER, SILVER, GOLD, ESTATE, DUCHY, PROVINCE, CURSE]
KINGDOM_PILE: Final = 10
DRAWN_KINDS: Final = (Kind.EVENT, Kind.PROJECT, Kind.LANDMARK, Kind.WAY, Kind.TRAIT)
NAMED_KINDS: Final = (*DRAWN_KINDS, Kind.ALLY, Kind.PROPHECY)  # the landscapes that a kingdom can name
STARTING_COPPERS: Final = 7
STARTING_ESTATES: Final = 3


def lay_out(game: GameState) -> None:
    piles = _draw_piles(game)
    for card in game.cards.each():
        game.type_bits[card] = 0
        game.pile_of[card] = NO_PILE
        for player in game.players:
            player.owned[card] = 0
    game.turn_types.clear()
    game.lasting_types.clear()
    game.cards.clear()
    game.piles = []
    for storage in [game.layout, game.storage, game.this_turn, *[player.storage for player in game.players]]:
        storage.reset()
    game.starting_deck.copy_from(copies_of(COPPER, STARTING_COPPERS))
    game.starting_deck.extend(copies_of(ESTATE, STARTING_ESTATES))
    for card in ALWAYS:
        add_pile(game, card)
    for card in piles.each():
        add_pile(game, card)
    for switch in game.kingdom.switches:
        if switch.apply is not None:
            switch.apply(game)
    _set_up_from(game, 0)
    _index(game)
    for card in game.cards.each():
        for choice in game.card(card).late_choices:
            _choose_among_piles(game, choice)


def _set_up_from(game: GameState, index: i64) -> None:
    """Set-up may add cards, which then get their own."""
    while index < game.cards.size:
        card = game.card(game.cards[index])
        if card.heirloom is not None:
            replace_starting_card(game, COPPER, card.heirloom.id)
        if card.set_up is not None:
            card.set_up(game)
        if card.types & Type.LIAISON:
            _add_if_lacking(game, Kind.ALLY, game.kingdom.allies)
        if card.types & Type.OMEN:
            _add_if_lacking(game, Kind.PROPHECY, game.kingdom.prophecies)
        index += 1


def _add_if_lacking(game: GameState, kind: str, candidates: Zone) -> None:
    if candidates.size and of_kind(game, kind).size == 0:
        game.random_layout = True
        include(game, candidates[game.rng.below(candidates.size)])


def _draw_piles(game: GameState) -> Zone:
    """As the rulebooks do: landscapes are shuffled in with the kingdom cards, and the first to turn up are used."""
    kingdom = game.kingdom
    piles = kingdom.piles.copy()
    if kingdom.drawn or kingdom.least_landscapes:
        game.random_layout = True
        pool = kingdom.draw_from.copy()
        shuffle(pool, game.rng)
        lacking = kingdom.drawn
        landscapes = [game.card(card).kind for card in piles.each() if game.card(card).kind in DRAWN_KINDS]
        while pool.size and (lacking or len(landscapes) < kingdom.least_landscapes):
            card = game.card(pool.pop())
            if card.id in piles or card.id in kingdom.reserved:
                continue
            if not card.kind:
                piles.push_if(card.id, lacking > 0)
                lacking = max(lacking - 1, 0)
            elif len(landscapes) < kingdom.most_landscapes and not (card.kind == Kind.WAY and Kind.WAY in landscapes):
                piles.push(card.id)
                landscapes.append(card.kind)
    if kingdom.colonies:
        piles.push(COLONY)
        piles.push(PLATINUM)
    return piles


def add_new_kingdom(game: GameState, count: i64) -> None:
    """In the middle of a game, sets up this many unused kingdom piles. They are still empty."""
    first = game.cards.size
    unused = unused_kingdom_cards(game)
    if unused.size < count:
        unused = _unused(game, game.kingdom.pool)
    shuffle(unused, game.rng)
    for index in range(min(count, unused.size)):
        add_pile(game, unused[index])
    _set_up_from(game, first)
    _index(game)


def add_pile(game: GameState, card: CardId, in_supply: bool = True) -> None:
    if card == NOTHING:
        return
    label = game.card(game.card(card).pile)
    if game.pile_of[label.id] is NO_PILE and label.kept != IN_NO_PILE:
        pile = Pile(label.id, in_supply and label.kept != BESIDE_SUPPLY, _pile_size(game, label))
        game.piles.append(pile)
        for member in [label, *label.members]:
            game.pile_of[member.id] = pile
    include(game, label.id)


def include(game: GameState, card: CardId) -> None:
    """Makes a card part of the game, with all that it needs, but gives it no pile of its own."""
    if game.has(card):
        return
    definition = game.card(card)
    game.cards.push(card)
    game.type_bits[card] = definition.type_bits
    for member in definition.members:
        include(game, member.id)
    for brought in definition.brought:
        add_pile(game, brought.id)
    if potions_in(definition.cost):
        add_pile(game, POTION)


def replace_starting_card(game: GameState, usual: CardId, card: CardId) -> None:
    """Every player starts with `card` in place of one `usual`."""
    include(game, card)
    for index in range(game.starting_deck.size):
        if game.starting_deck[index] == usual:
            game.starting_deck.cards[index] = card
            return


def add_type(game: GameState, card: CardId, types: i64) -> None:
    """For the whole game, at set-up."""
    game.type_bits[card] |= types
    game.layout_key = object()


def unused_kingdom_cards(game: GameState) -> Zone:
    """What set-up may add to the game. Whoever asks picks by chance, so the layout is then made anew for each game."""
    return _unused(game, game.kingdom.draw_from)


def _unused(game: GameState, cards: Zone) -> Zone:
    game.random_layout = True
    unused = Zone()
    for card in cards.each():
        unused.push_if(card, not game.has(card) and card not in game.kingdom.reserved and not game.card(card).kind)
    return unused


def choose_pile(game: GameState, choice: PileChoice) -> CardId:
    """The pile that was given, or else an unused one by chance: from any set, if the game's own sets have none."""
    card = game.card(game.kingdom.given_for(choice)).pile
    if not choice.suits(game.card(card), game.printed_cost[card]):
        found = _suitable(game, choice, unused_kingdom_cards(game))
        if found.size == 0:
            found = _suitable(game, choice, _unused(game, game.kingdom.pool))
        card = found[game.rng.below(found.size)] if found.size else NOTHING
    game.layout.add(choice.chosen, card)
    return card


def _choose_among_piles(game: GameState, choice: PileChoice) -> None:
    card = game.card(game.kingdom.given_for(choice)).pile
    found = _suitable(game, choice, supply_piles(game))
    if card not in found:
        for other in game.cards.each() if choice.is_for_trait else Zone().each():
            for taken in game.card(other).late_choices:
                if taken.is_for_trait:
                    found.remove(game.chosen(taken) or game.kingdom.given_for(taken))
        game.random_layout = True
        card = found[game.rng.below(found.size)] if found.size else NOTHING
    game.layout.add(choice.chosen, card)


def _suitable(game: GameState, choice: PileChoice, cards: Zone) -> Zone:
    found = Zone()
    for card in cards.each():
        found.push_if(card, choice.suits(game.card(card), game.printed_cost[card]))
    return found


def _pile_size(game: GameState, card: CardRules) -> i64:
    players = len(game.players)
    if game.kingdom.pile_sizes and card.id in game.kingdom.pile_sizes:
        return game.kingdom.pile_sizes[card.id]
    if card.pile_sizes:
        return card.pile_sizes[players - 1]
    if card.types & Type.VICTORY:
        return 8 if players <= 2 else 12
    return KINGDOM_PILE


def _comes_before(game: GameState, card: CardId, other: CardId) -> bool:
    # Not the order of the catalogue, which would let a new card change old games.
    return card < other if min(card, other) <= CURSE else game.name_of(card) < game.name_of(other)


def _in_order(game: GameState, cards: Zone) -> Zone:
    ordered = Zone()
    for card in cards.each():
        place = ordered.size
        while place and _comes_before(game, card, ordered[place - 1]):
            place -= 1
        ordered.insert(place, card)
    return ordered


def _index(game: GameState) -> None:
    cards = _in_order(game, game.cards)
    game.piles.sort(key=lambda pile: cards.find(pile.label))
    game.cards.clear()
    game.scoring.clear()
    game.scorers.clear()
    game.layout_key = object()
    game.all_types = 0
    game.listeners = []
    game.layout_listens_to = game.layout_listens_to_others = 0
    game.own_discounts = False
    for card in cards.each():
        definition = game.card(card)
        game.cards.push(card)
        if definition.vp or definition.worth is not None:
            game.scoring.push(card)
        game.all_types |= game.type_bits[card]
        game.scorers.push_if(card, definition.points_for is not None)
        if definition.discount is not None or definition.own_cost is not None or definition.pay_otherwise is not None:
            game.own_discounts = True
        for trigger in definition.triggers:
            game.listeners.append(Listener(trigger, Play(card, 0, 0, 0, 0)))
            game.layout_listens_to |= trigger.kind
            if trigger.whose & Whose.RIVALS:
                game.layout_listens_to_others |= trigger.kind
    game.treasures_have_effects = game.current.count(game.current.of_type(game.cards, Type.TREASURE), HAS_EFFECT) > 0
