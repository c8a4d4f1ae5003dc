"""The piles: what they offer, and the verbs that take from them or put back."""

from mypy_extensions import i64

from boardsim.games.dominion.engine.events import GameEvent, On, Play
from boardsim.games.dominion.engine.kinds import NOTHING, CardId, Cost, Type, fits
from boardsim.games.dominion.engine.log import say_card
from boardsim.games.dominion.engine.moves import own, place, place_name, remove_from_play, take
from boardsim.games.dominion.engine.state import NO_PILE, GameState, Player
from boardsim.games.dominion.engine.storage import Mat
from boardsim.games.dominion.engine.triggers import announce_card, fire, has_listener
from boardsim.games.dominion.engine.zone import Zone, zone_of


def in_supply(game: GameState, types: i64 = Type.ANY) -> Zone:
    """The top card of each Supply pile, if it has one of these types."""
    cards = Zone()
    for pile in game.piles:
        if pile.in_supply and game.is_a(pile.top, types):
            cards.push(pile.top)
    return cards


def supply_piles(game: GameState) -> Zone:
    """The name of each Supply pile, empty or not."""
    return zone_of([pile.label for pile in game.piles if pile.in_supply])


def costing_up_to(game: GameState, budget: Cost, types: i64 = Type.ANY) -> Zone:
    cards = Zone()
    for pile in game.piles:
        if pile.in_supply and game.is_a(pile.top, types) and fits(game.cost(pile.top), budget):
            cards.push(pile.top)
    return cards


def costing_exactly(game: GameState, cost: Cost, types: i64 = Type.ANY) -> Zone:
    cards = Zone()
    for card in costing_up_to(game, cost, types).each():
        if game.cost(card) == cost:
            cards.push(card)
    return cards


def costing_less(game: GameState, cost: Cost, types: i64 = Type.ANY) -> Zone:
    cards = Zone()
    for card in costing_up_to(game, cost, types).each():
        if game.cost(card) != cost:
            cards.push(card)
    return cards


def take_from_pile(game: GameState, card: CardId) -> bool:
    pile = game.pile_of[card]
    if pile.top != card or card == NOTHING:
        return False
    pile.size -= 1
    if pile.order is not None:
        pile.order.pop()
        pile.top = pile.order.top()
    if pile.size == 0:
        pile.top = NOTHING
        game.empty_piles += i64(pile.in_supply)
    return True


def gain(me: Player, card: CardId, target: Zone | None = None) -> bool:
    """Gains the card from its pile, if it is on top. Says whether this player got it."""
    return take_from_pile(me.game, card) and receive(me, card, target, False, 0)


def gain_tracked(me: Player, card: CardId, target: Zone | None = None, cause: CardId = NOTHING) -> GameEvent | None:
    """The same, for a card that goes on to move what it gained: `take_event_card` finds it unless it has been moved."""
    if not take_from_pile(me.game, card):
        return None
    event = _gain_with_event(me, card, target, False, True)
    event.cause = cause
    _announce_gain(event)
    return event if me.controller is me else None


def gain_several(me: Player, card: CardId, copies: i64) -> None:
    for _copy in range(copies):
        gain(me, card)


def gain_from(me: Player, card: CardId, source: Zone, target: Zone | None = None) -> bool:
    """Gains a card that is nobody's and in no pile, such as one in the trash."""
    return source.remove(card) and receive(me, card, target, False, 0, False)


def receive(
    me: Player, card: CardId, target: Zone | None, bought: bool, overpaid: Cost, from_pile: bool = True
) -> bool:
    if has_listener(me.controller, On.GAINED | On.PILE_EMPTIED):
        event = _gain_with_event(me, card, target, bought, from_pile)
        event.bought, event.overpaid = bought and me.controller is me, overpaid
        _announce_gain(event)
    else:
        _place_gain(me, card, target, bought)
    return me.controller is me


def _place_gain(me: Player, card: CardId, target: Zone | None, bought: bool) -> Zone:
    """Whoever controls the player's turn gets the card."""
    gainer, rules = me.controller, me.game.card(card)
    if target is None or gainer is not me:
        target = gainer.deck if rules.gained_to_deck else gainer.hand if rules.gained_to_hand else gainer.discards
    own(gainer, card, 1)
    place(gainer, card, target)
    gainer.gained.push(card)
    if me.game.details is not None:
        own_turn = gainer is me.game.current and gainer.turns > 0
        me.game.details.by_seat[gainer.index].add_gain(gainer.turns, card, bought and gainer is me, own_turn)
    if me.game.log is not None and not (bought and gainer is me):
        say_card(gainer, "gains", card, "" if target is gainer.discards else place_name(gainer, target))
    return target


def _gain_with_event(me: Player, card: CardId, target: Zone | None, bought: bool, from_pile: bool) -> GameEvent:
    cost = me.game.cost(card)
    event = GameEvent(On.GAINED, me.controller, card, _place_gain(me, card, target, bought))
    event.cost, event.from_supply = cost, from_pile and me.game.pile_of[card].in_supply
    return event


def _announce_gain(event: GameEvent) -> None:
    if event.from_supply:
        _announce_if_empty(event.player, event.card)
    if has_listener(event.player, On.GAINED):
        fire(event)


def _announce_if_empty(me: Player, card: CardId) -> None:
    pile = me.game.pile_of[card]
    if pile.size == 0 and pile.in_supply:
        announce_card(me, On.PILE_EMPTIED, card, None)


def take_without_gaining(me: Player, card: CardId, target: Zone, where: str = "from its pile") -> bool:
    """Takes the top card of its pile, which is then the player's."""
    if not take_from_pile(me.game, card):
        return False
    own(me, card, 1)
    place(me, card, target)
    say_card(me, "takes", card, where)
    _announce_if_empty(me, card)
    return True


def set_aside_from_pile(me: Player, card: CardId, mat: Mat) -> bool:
    """Takes the top card of its pile onto a mat of the game, where it is nobody's."""
    if not take_from_pile(me.game, card):
        return False
    me.game.storage.mat(mat).push(card)
    say_card(me, "sets aside", card, "from its pile")
    _announce_if_empty(me, card)
    return True


def rotate(me: Player, label: CardId) -> None:
    """The top card, and the copies of it that are directly under it, go to the bottom."""
    pile = me.game.pile_of[label]
    order, card = pile.order, pile.top
    if order is not None and order.count(card) < order.size:
        while order.top() == card:
            order.insert(0, order.pop())
        pile.top = order.top()
        say_card(me, "rotates", pile.label)


def return_to_pile(me: Player, card: CardId, source: Zone) -> bool:
    """Fails for a card that has no pile in this game."""
    pile = me.game.pile_of[card]
    if pile is NO_PILE or not take(me, card, source):
        return False
    own(me, card, -1)
    me.game.empty_piles -= i64(pile.in_supply and pile.size == 0)
    pile.size += 1
    pile.top = card
    if pile.order is not None:
        pile.order.push(card)
    say_card(me, "returns", card, "to its pile")
    return True


def can_exchange(game: GameState, card: CardId, other: CardId) -> bool:
    return game.pile_of[card] is not NO_PILE and game.pile_of[other].top == other


def exchange(me: Player, card: CardId, source: Zone, other: CardId) -> bool:
    """Returns `card` and puts `other` into the discard pile, if both can be done. That is not gaining it."""
    if not (can_exchange(me.game, card, other) and return_to_pile(me, card, source)):
        return False
    take_from_pile(me.game, other)
    own(me, other, 1)
    me.discards.push(other)
    say_card(me, "takes", other, "in exchange")
    _announce_if_empty(me, other)
    return True


def trash_from_pile(me: Player, card: CardId) -> bool:
    if not take_from_pile(me.game, card):
        return False
    me.game.trash.push(card)
    say_card(me, "trashes", card, "from the Supply")
    _announce_if_empty(me, card)
    event = GameEvent(On.TRASHED, me, card, me.game.trash)
    event.from_supply = True
    fire(event)
    return True


def return_from_play(me: Player, this: Play) -> bool:
    """Returns the played copy to its pile. Fails if it has left play, or has no pile in this game."""
    if me.game.pile_of[this.card] is NO_PILE:
        return False
    return return_to_pile(me, this.card, remove_from_play(me, this.serial))
