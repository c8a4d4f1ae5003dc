"""The verbs that move a player's cards. Each names where the card is, and does nothing if it is no longer there."""

from mypy_extensions import i64

from boardsim.games.dominion.engine.events import GameEvent, On, Play
from boardsim.games.dominion.engine.kinds import NOTHING, CardId, Type
from boardsim.games.dominion.engine.log import say, say_card, say_cards
from boardsim.games.dominion.engine.shuffles import overhand, riffle, shuffle
from boardsim.games.dominion.engine.state import MINUS_CARD, GameState, Player
from boardsim.games.dominion.engine.triggers import announce, announce_card, fire, has_listener, staying_in_play
from boardsim.games.dominion.engine.zone import Zone, copies_of


def take(me: Player, card: CardId, source: Zone) -> bool:
    return _take_from_play(me, card) if source is me.in_play else source.remove(card)


def _take_from_play(me: Player, card: CardId) -> bool:
    index = me.in_play.find(card)
    if index >= 0:
        me.in_play.remove_at(index)
        me.serials.remove_at(index)
    return index >= 0


def place(me: Player, card: CardId, target: Zone) -> None:
    if target is me.deck:
        me.known_from = min(me.known_from, target.size)
    target.push(card)


def own(me: Player, card: CardId, copies: i64) -> None:
    me.owned[card] += copies
    me.cards_owned += copies


def place_name(me: Player, zone: Zone) -> str:
    if zone is me.deck:
        return "onto the deck"
    if zone is me.hand:
        return "into the hand"
    return "into the discard pile" if zone is me.discards else "aside"


def move(me: Player, card: CardId, source: Zone, target: Zone, where: str = "") -> bool:
    """Moves a card between two of the player's own places. No ability responds. `where` names a mat for the log."""
    if not take(me, card, source):
        return False
    place(me, card, target)
    say_card(me, "puts", card, where or place_name(me, target))
    return True


def move_all(me: Player, cards: Zone, source: Zone, target: Zone) -> None:
    """Moves them so that the first of `cards` ends on top."""
    say_cards(me, "puts", cards, place_name(me, target))
    moving = cards.copy()
    while moving.size:
        card = moving.pop()
        if take(me, card, source):
            place(me, card, target)


def take_set_aside(me: Player, this: Play) -> None:
    """Puts the cards that this play set aside into the hand."""
    cards = me.set_aside_by(this)
    move_all(me, cards, cards, me.hand)


def put_in_deck(me: Player, card: CardId, source: Zone, cards_below: i64) -> None:
    if take(me, card, source):
        on_top = cards_below >= me.deck.size
        if on_top:
            place(me, card, me.deck)
        else:
            me.deck.insert(cards_below, card)
            me.known_from = min(me.known_from + i64(cards_below < me.known_from), me.deck.size)
        say_card(me, "puts", card, "onto the deck" if on_top else "into the deck")


def remove_from_play(me: Player, serial: i64) -> Zone:
    """Takes one particular copy out of play, into a zone of its own. That is empty if the copy has already left."""
    index = me.serials.find(serial) if serial else i64(-1)
    if index < 0:
        return Zone()
    removed = copies_of(me.in_play[index])
    me.in_play.remove_at(index)
    me.serials.remove_at(index)
    return removed


def leaving_play(me: Player) -> Zone:
    """The cards in play that this turn's Clean-up will discard."""
    staying, cards = staying_in_play(me), Zone()
    for index in range(i64(0) if me.game.keeps_play_area else me.in_play.size):
        cards.push_if(me.in_play[index], me.serials[index] not in staying)
    return cards


def remove_leaving_copy(me: Player, card: CardId) -> Zone:
    """Takes one of those out of play, into a zone of its own."""
    staying = staying_in_play(me)
    for index in range(me.in_play.size):
        if me.in_play[index] == card and me.serials[index] not in staying:
            me.in_play.remove_at(index)
            me.serials.remove_at(index)
            return copies_of(card)
    return Zone()


def discard_from_play(me: Player, serial: i64) -> None:
    """Outside Clean-up."""
    removed = remove_from_play(me, serial)
    card = removed.top()
    if discard(me, card, removed):
        announce_card(me, On.DISCARDED_FROM_PLAY, card, me.discards)


def take_event_card(event: GameEvent) -> Zone:
    """Takes the event's card from where it went, into a zone of its own. That is empty if it has been moved since."""
    zone, event.zone = event.zone, None
    return copies_of(event.card if zone is not None and take(event.player, event.card, zone) else NOTHING)


def topdeck_event_card(me: Player, this: Play, event: GameEvent) -> None:
    """Puts the event's card onto the deck, unless it has been moved since. It has the form of a trigger's function."""
    move(me, event.card, take_event_card(event), me.deck)


def is_where_it_went(me: Player, this: Play, event: GameEvent) -> bool:
    """Whether the event's card can still be moved. It has the form of a trigger's condition."""
    return event.zone is not None and event.card in event.zone


def shuffle_deck(me: Player) -> None:
    # The first deal is always fair: an imperfect shuffle of a sorted deck would fix the opening.
    if me.own_seat.shuffle == 0 or me.turns == 0:
        shuffle(me.deck, me.rng)
    elif me.own_seat.shuffle == 1:
        riffle(me.deck, me.rng)
    else:
        overhand(me.deck, me.rng)
    me.known_from = me.deck.size
    me.shuffles += 1
    if me.game.all_types & Type.SHADOW:
        _put_shadows_at_bottom(me)
    if me.game.log is not None:
        say(me, "shuffles")
    announce(me, On.SHUFFLED)


def _put_shadows_at_bottom(me: Player) -> None:
    deck = sorted_cards(me.game, me.of_type(me.deck, Type.SHADOW))
    deck.extend(me.not_of_type(me.deck, Type.SHADOW))
    me.deck.copy_from(deck)


def sorted_cards(game: GameState, cards: Zone) -> Zone:
    """As the game lists them. Offer hidden cards so, since their own order would give the deck's away."""
    ordered = Zone()
    for index in range(game.cards.size):
        card = game.cards[index]
        for _copy in range(cards.count(card)):
            ordered.push(card)
    return ordered


def shuffle_if_needed(me: Player) -> bool:
    """Makes a new deck of the discards if the old one is used up. Says whether there is a card to take."""
    if me.deck.size == 0 and me.discards.size:
        me.deck.swap(me.discards)
        shuffle_deck(me)
    return me.deck.size > 0


def _deal(me: Player, count: i64, target: Zone) -> None:
    deck = me.deck
    target.ensure_capacity(target.size + count)
    shuffles = me.shuffles
    # Cards that a shuffle leaves in the discard pile are not shuffled again for the same draw.
    while count > 0 and (deck.size > 0 or (me.shuffles == shuffles and shuffle_if_needed(me))):
        batch = min(count, deck.size)
        source, cards = deck.cards, target.cards
        top, size = deck.size - 1, target.size
        for index in range(batch):
            cards[size + index] = source[top - index]
        deck.size -= batch
        target.size = size + batch
        count -= batch


def return_minus_card_token(me: Player) -> bool:
    """It goes in place of the next card that would be drawn."""
    if not me.penalties & MINUS_CARD:
        return False
    me.penalties &= ~MINUS_CARD
    say(me, "returns", "the -1 Card token")
    return True


def draw(me: Player, count: i64) -> None:
    if me.penalties and count > 0 and return_minus_card_token(me):
        count -= 1
    held = me.hand.size
    _deal(me, count, me.hand)  # with a log too: a choice made at a shuffle must see the same hand
    if me.game.log is not None:
        _say_drawn(me, held)


def _say_drawn(me: Player, held: i64) -> None:
    drawn = Zone()
    for index in range(held, me.hand.size):
        drawn.push(me.hand[index])
    say_cards(me, "draws", drawn)


def draw_up_to(me: Player, size: i64) -> None:
    if me.hand.size < size:
        return_minus_card_token(me)
        draw(me, size - me.hand.size)


def look_at_top(me: Player, count: i64) -> Zone:
    """Takes cards off the deck into a zone of their own, the top one first. The caller must put them somewhere."""
    cards = Zone()
    _deal(me, count, cards)
    say_cards(me, "looks at", cards)
    return cards


def reveal_top(me: Player, count: i64) -> Zone:
    cards = Zone()
    _deal(me, count, cards)
    reveal(me, cards)
    return cards


def reveal_next(me: Player, revealed: Zone) -> CardId:
    """Adds the top card of the deck to `revealed`, and returns it, or NOTHING if there is none."""
    if not shuffle_if_needed(me):
        return NOTHING
    revealed.push(me.deck.pop())
    reveal_card(me, revealed.top())
    return revealed.top()


def reveal_until(me: Player, revealed: Zone, types: i64) -> CardId:
    """Reveals cards up to one of these types, and returns that one. All of them are left in `revealed`."""
    card = reveal_next(me, revealed)
    while card != NOTHING and not me.game.is_a(card, types):
        card = reveal_next(me, revealed)
    return card


def peek(me: Player) -> CardId:
    """Reveals the top card of the deck and leaves it there."""
    if not shuffle_if_needed(me):
        return NOTHING
    me.known_from = min(me.known_from, me.deck.size - 1)
    reveal_card(me, me.deck.top())
    return me.deck.top()


def look_at_bottom(me: Player) -> Zone:
    """Takes the bottom card off the deck into a zone of its own. The caller must put it somewhere."""
    if not shuffle_if_needed(me):
        return Zone()
    card = me.deck[0]
    say_card(me, "looks at", card, "at the bottom of the deck")
    me.deck.remove_at(0)
    me.known_from = max(me.known_from - 1, 0)
    return copies_of(card)


def put_back_at_bottom(me: Player, cards: Zone, known_before: i64) -> None:
    """Undoes `look_at_bottom`. `known_before` is what `known_cards` was then."""
    me.deck.insert(0, cards.pop())
    me.known_from = me.deck.size - known_before


def reveal(me: Player, cards: Zone) -> None:
    say_cards(me, "reveals", cards)
    if has_listener(me, On.REVEALED):
        for card in cards.each():
            announce_card(me, On.REVEALED, card, None)


def reveal_card(me: Player, card: CardId) -> None:
    say_card(me, "reveals", card)
    announce_card(me, On.REVEALED, card, None)


def _take_all(me: Player, cards: Zone, source: Zone) -> Zone:
    taken = cards.copy()
    count: i64 = 0
    for index in range(taken.size):
        card = taken[index]
        if take(me, card, source):
            taken.cards[count] = card
            count += 1
    taken.size = count
    return taken


def _take_one(me: Player, card: CardId, source: Zone) -> Zone:
    return copies_of(card if take(me, card, source) else NOTHING)


def discard(me: Player, card: CardId, source: Zone) -> bool:
    return _discard_taken(me, _take_one(me, card, source)) > 0


def discard_all(me: Player, cards: Zone, source: Zone) -> i64:
    """Discards them together, and only then do abilities respond to each. Returns how many there were."""
    return _discard_taken(me, _take_all(me, cards, source))


def _discard_taken(me: Player, taken: Zone) -> i64:
    me.discards.extend(taken)
    say_cards(me, "discards", taken)
    if has_listener(me, On.DISCARDED):
        for card in taken.each():
            announce_card(me, On.DISCARDED, card, me.discards)
    return taken.size


def discard_deck(me: Player) -> None:
    """Puts the deck into the discard pile. That is not discarding its cards."""
    me.discards.take_all(me.deck)


def trash(me: Player, card: CardId, source: Zone, cause: CardId = NOTHING) -> bool:
    """`me` is the card's owner, even when another player's Attack is the cause."""
    return _trash_taken(me, _take_one(me, card, source), cause) > 0


def trash_all(me: Player, cards: Zone, source: Zone, cause: CardId = NOTHING) -> i64:
    return _trash_taken(me, _take_all(me, cards, source), cause)


def _trash_taken(me: Player, taken: Zone, cause: CardId) -> i64:
    for index in range(taken.size):
        own(me, taken[index], -1)
    me.game.trash.extend(taken)
    say_cards(me, "trashes", taken)
    for index in range(taken.size):
        if has_listener(me, On.TRASHED):
            event = GameEvent(On.TRASHED, me, taken[index], me.game.trash)
            event.cause = cause
            fire(event)
    return taken.size


def trash_from_play(me: Player, serial: i64) -> bool:
    removed = remove_from_play(me, serial)
    return trash_all(me, removed, removed) > 0


def take_back_from_trash(me: Player, event: GameEvent, target: Zone) -> bool:
    """Takes a card that was just trashed back out of the trash. That is not gaining it."""
    rescued = take_event_card(event)
    own(me, event.card, rescued.size)
    return move(me, event.card, rescued, target)


def pass_card(giver: Player, card: CardId, source: Zone, taker: Player, target: Zone) -> None:
    """Changes a card's owner. That is neither gaining nor trashing."""
    if take(giver, card, source):
        own(giver, card, -1)
        own(taker, card, 1)
        place(taker, card, target)
        say_card(giver, "passes", card)


def lose_track_in_deck(me: Player, event: GameEvent) -> None:
    """For a deck that is covered or shuffled: if the event's card went onto it, no other ability can move that card."""
    if event.zone is me.deck:
        event.zone = None


def remove_from_shuffle(me: Player, card: CardId) -> Zone:
    """Takes every copy out of a deck that was just shuffled. The caller must put them somewhere."""
    removed = copies_of(card, me.deck.count(card))
    me.deck.copy_from(me.deck.all_but(card))
    me.known_from = me.deck.size
    return removed


def pick_from_shuffle(me: Player, cards: Zone) -> Zone:
    """Takes these out of a deck that was just shuffled. The caller must put them somewhere."""
    picked = Zone()
    for card in cards.each():
        # Always taking the topmost copy would leave the others lower than chance has them.
        places = [index for index in range(min(me.known_from, me.deck.size)) if me.deck[index] == card]
        index = places[me.rng.below(len(places))] if places else me.deck.find(card)
        if index >= 0:
            me.deck.remove_at(index)
            me.known_from -= i64(index < me.known_from)
            picked.push(card)
    return picked
