"""Playing a card. Resolving it is apart from moving it and from spending an Action."""

from typing import Final

from mypy_extensions import i64

from boardsim.games.dominion.engine.card import CardRules
from boardsim.games.dominion.engine.events import GameEvent, Modifier, On, Play, Scope, Trigger
from boardsim.games.dominion.engine.kinds import CardId, Type
from boardsim.games.dominion.engine.log import say_card
from boardsim.games.dominion.engine.moves import own, take, take_event_card
from boardsim.games.dominion.engine.resources import give, plus_coins
from boardsim.games.dominion.engine.state import MOST_STEPS, Player
from boardsim.games.dominion.engine.storage import Mat
from boardsim.games.dominion.engine.triggers import (
    add_multiplier,
    announce,
    clean_up_this_turn,
    expire,
    fire,
    has_listener,
    is_forbidden,
    schedule,
)
from boardsim.games.dominion.engine.zone import Zone


def playable_cards(me: Player) -> Zone:
    """The hand as far as playing goes: with the Shadows of the deck, and without cards that are forbidden.

    It is often the hand itself, so it must not be changed.
    """
    if not (me.game.all_types & Type.SHADOW or has_listener(me, On.MAY_PLAY_FROM_HAND)):
        return me.hand
    return _allowed_with_shadows(me)


def _allowed_with_shadows(me: Player) -> Zone:
    cards = me.hand.copy()
    cards.extend(me.of_type(me.deck, Type.SHADOW))
    allowed = Zone()
    for card in cards.each():
        allowed.push_if(card, not is_forbidden(me, On.MAY_PLAY_FROM_HAND, card))
    return allowed


def playable(me: Player, types: i64) -> Zone:
    """The options for "play a card of these types from your hand". Play the chosen one from `me.hand`."""
    return me.of_type(playable_cards(me), types)


def play(me: Player, card: CardId, source: Zone, logged: bool = True) -> bool:
    """Moves the card into play and resolves it."""
    return _play_once(me, card, source, source is me.hand, logged)


def _play_once(me: Player, card: CardId, source: Zone, from_hand: bool, logged: bool) -> bool:
    serial = _enter_play(me, card, source)
    if serial:
        this = Play(card, serial, serial, serial, 0)
        this.from_hand = from_hand
        resolve(me, this, logged)
    return serial != 0


def play_repeatedly(me: Player, card: CardId, source: Zone, times: i64, by: Play, modifiers: i64 = 0) -> i64:
    """Plays it once or more, even if it leaves play in between. Returns its serial, or 0 if it was not there."""
    serial = _enter_play(me, card, source)
    for time in range(times if serial else i64(0)):
        this = Play(card, me.game.new_serial(), serial, serial, by.holder if times > 1 else i64(0))
        this.from_hand, this.modifiers = source is me.hand and time == 0, modifiers
        resolve(me, this)
    return serial


def play_set_aside(me: Player, this: Play, event: GameEvent) -> None:
    """Plays the card that this play set aside. It has the form of a trigger's function."""
    play(me, me.set_aside_by(this).top(), me.set_aside_by(this))


def still_in_play(me: Player) -> Zone:
    """The cards that the player has played this turn, and that have not left play since."""
    game, cards = me.game, Zone()
    for index in range(me.in_play.size):
        card, is_new = me.in_play[index], me.serials[index] > game.last_serial - MOST_STEPS
        cards.push_if(card, is_new and (card in game.played or me is not game.current))
    return cards


def replay(me: Player, card: CardId, serial: i64, multiplier: i64 = 0) -> None:
    """Plays a copy again, without moving it. The copy `multiplier` stays in play for as long as it does."""
    add_multiplier(me, serial, multiplier)
    resolve(me, Play(card, me.game.new_serial(), serial, serial, multiplier))


def repeat_play(me: Player, earlier: Play, multiplier: i64 = 0) -> None:
    """The same for a play that has just been resolved, which may have been of a card that was left in its place."""
    add_multiplier(me, earlier.serial, multiplier)
    resolve(me, Play(earlier.card, me.game.new_serial(), earlier.serial, earlier.holder, multiplier))


def call(me: Player, card: CardId, mat: Mat) -> i64:
    """Moves a card from a mat into play, without playing it. Returns its serial."""
    clean_up_this_turn(me)
    return _enter_play(me, card, me.mat(mat))


def play_in_place(me: Player, card: CardId, holder: i64, multiplier: i64 = 0) -> None:
    """Resolves a card that stays where it is. The copy `holder` stays in play for as long as that card would."""
    resolve(me, Play(card, me.game.new_serial(), 0, holder, multiplier))


def play_plain_treasures(me: Player) -> None:
    """Plays all the Treasures in hand at once. None may have an effect, and no ability may be listening to plays."""
    game, hand = me.game, me.hand
    count = hand.size
    me.in_play.ensure_capacity(me.in_play.size + count)
    me.serials.ensure_capacity(me.in_play.size + count)
    game.played.ensure_capacity(game.played.size + count)
    cards, in_play, type_bits = hand.cards, me.in_play.cards, game.type_bits
    first = last = me.in_play.size
    # Each card is written to both places and counted in the right one, which saves a branch that is hard to predict.
    for index in range(count):
        card = cards[index]
        in_play[last] = cards[index - (last - first)] = card
        last += i64(type_bits[card] & Type.TREASURE != 0)
    serials, played, coins_of = me.serials.cards, game.played.cards, game.coins_of
    ahead = game.played.size - first
    coins: i64 = 0
    for index in range(first, last):
        card = in_play[index]
        played[index + ahead], serials[index] = card, 0
        coins += coins_of[card]
    hand.size, game.played.size = count - (last - first), last + ahead
    me.in_play.size = me.serials.size = last
    plus_coins(me, coins)


def _enter_play(me: Player, card: CardId, source: Zone) -> i64:
    if source is me.hand:
        if is_forbidden(me, On.MAY_PLAY_FROM_HAND, card):
            return 0
        if me.game.is_a(card, Type.SHADOW) and card in me.deck:
            return _put_in_play(me, card, _source_of_shadow(me, card))
    return _put_in_play(me, card, source)


def _source_of_shadow(me: Player, card: CardId) -> Zone:
    if card in me.hand and not me.seat.plays_shadow_from_deck(me, card):
        return me.hand
    if me.deck.find(card) < me.known_from:
        me.known_from -= 1  # the known cards above it move down
    return me.deck


def _put_in_play(me: Player, card: CardId, source: Zone) -> i64:
    if me.game.is_past_limits() or not take(me, card, source):
        return 0
    serial = me.game.new_serial()
    me.in_play.push(card)
    me.serials.push(serial)
    return serial


def resolve(me: Player, this: Play, logged: bool = True) -> None:
    game = me.game
    if game.is_past_limits():
        return
    game.depth += 1
    if me is game.current:
        game.played.push(this.card)
    else:
        game.played_out_of_turn = True
    if game.log is not None and logged:
        say_card(me, "plays", this.card)
    if has_listener(me, On.PLAYING | On.ATTACKING | On.INSTEAD):
        _announce_play(me, On.PLAYING, this)
        if game.is_a(this.card, Type.ATTACK):
            _announce_play(me, On.ATTACKING, this)
        _announce_play(me, On.INSTEAD, this)
    if not this.replaced:
        follow_instructions(me, this)
    _announce_play(me, On.PLAYED, this)
    game.depth -= 1


def follow_instructions(me: Player, this: Play) -> None:
    card = me.game.card(this.card)
    outer_modifiers, me.modifiers = me.modifiers, this.modifiers
    _follow_once(me, this, card)
    if this.modifiers & Modifier.FOLLOWED_TWICE:
        _follow_once(me, _renumbered(me, this), card)
    this.modifiers, me.modifiers = me.modifiers, outer_modifiers


def _renumbered(me: Player, this: Play) -> Play:
    """The same play, with set-aside cards and lasting effects of its own."""
    again = Play(this.card, me.game.new_serial(), this.serial, this.holder, this.multiplier)
    again.spared, again.from_hand, again.modifiers = this.spared, this.from_hand, this.modifiers
    return again


def _follow_once(me: Player, this: Play, card: CardRules) -> None:
    give(me, card.plus)
    if card.next_turn is not None:
        schedule(me, this, NEXT_TURN_BONUS)
    for effect in card.effects:
        effect.resolve(me, this)
    if has_listener(me, On.FOLLOWED) and not card.kind:
        _announce_play(me, On.FOLLOWED, this)


def replace_instructions(event: GameEvent) -> None:
    """For a trigger on INSTEAD: the played card's own instructions are not followed."""
    event.play.replaced = True


def keep_instructions(this: Play) -> None:
    """For a Way that says to follow the card's own instructions. Another ability may still replace them."""
    this.replaced = False


def modify(this: Play, modifiers: i64) -> None:
    """Changes a play whose instructions have not yet been followed."""
    this.modifiers |= modifiers


def follow_way(me: Player, way: CardId, event: GameEvent) -> None:
    """The Way's instructions replace those of the played card, which they call "this"."""
    replace_instructions(event)
    give(me, me.game.card(way).plus)
    for effect in me.game.card(way).effects:
        effect.resolve(me, event.play)
    event.play.modifiers |= me.modifiers & Modifier.GAVE_COINS


def _announce_play(me: Player, kind: i64, this: Play) -> None:
    if has_listener(me, kind):
        event = GameEvent(kind, me, this.card)
        event.play = this
        fire(event)


def _give_bonus_of(me: Player, card: CardId) -> None:
    bonus = me.game.card(card).next_turn
    assert bonus is not None
    give(me, bonus)


NEXT_TURN_BONUS: Final = Trigger(On.TURN_START, Scope.UNTIL_NEXT_TURN)(
    lambda me, this, event: _give_bonus_of(me, this.card)
)


def start_turn_abilities(me: Player) -> None:
    serial = me.game.serial
    announce(me, On.BEFORE_TURN)
    if not _give_plain_bonuses(me):
        announce(me, On.TURN_START)
        expire(me, Scope.UNTIL_NEXT_TURN, serial)


def _give_plain_bonuses(me: Player) -> bool:
    """Where only plain bonuses are waiting, their order cannot matter, and nobody is asked for one."""
    if me.game.listens_to & On.TURN_START:
        return False
    for listener in me.scheduled:
        if listener.trigger is not NEXT_TURN_BONUS:
            return False
    for listener in me.scheduled:
        say_card(me, "resolves", listener.card)
        _give_bonus_of(me, listener.card)
    me.scheduled.clear()
    me.listens_to = 0
    return True


def victims(me: Player, attack: Play) -> list[Player]:
    """The players whom this Attack affects, in turn order."""
    if not attack.spared:
        return me.rivals
    return [rival for rival in me.rivals if not attack.spared & (1 << rival.index)]


def is_threatened(me: Player, this: Play, event: GameEvent) -> bool:
    """Whether the Attack that is being played would affect the player. It has the form of a trigger's condition."""
    return not event.play.spared & (1 << me.index)


def block(me: Player, event: GameEvent) -> None:
    """Makes the player unaffected by the Attack that is being played."""
    event.play.spared |= 1 << me.index


def play_event_card(me: Player, event: GameEvent) -> None:
    """Plays a card that was just gained, trashed or discarded, unless it has been moved since."""
    from_hand = event.zone is me.hand
    if from_hand and is_forbidden(me, On.MAY_PLAY_FROM_HAND, event.card):
        return
    taken = take_event_card(event)
    if event.kind == On.TRASHED:
        own(me, event.card, taken.size)
    _play_once(me, event.card, taken, from_hand, True)
