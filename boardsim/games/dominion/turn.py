"""The course of a turn and of a game.

While nobody reads the log and a seat has no policy of its own, the choices of every turn are made by calling their
default policies directly, with no question built. The answers are the same.
"""

from mypy_extensions import i64

from boardsim.games.dominion.engine.buying import buy, buyable, repay_debt
from boardsim.games.dominion.engine.changes import undo_turn_changes
from boardsim.games.dominion.engine.copying import record_step
from boardsim.games.dominion.engine.dealing import clear_turn
from boardsim.games.dominion.engine.ending import end_reason
from boardsim.games.dominion.engine.events import On, Scope
from boardsim.games.dominion.engine.kinds import NOTHING, CardId, Type
from boardsim.games.dominion.engine.log import note, say_cards, say_money, say_turn
from boardsim.games.dominion.engine.moves import draw
from boardsim.games.dominion.engine.playing import (
    play,
    play_plain_treasures,
    playable,
    playable_cards,
    start_turn_abilities,
)
from boardsim.games.dominion.engine.resources import spend_villager
from boardsim.games.dominion.engine.state import (
    ACTION_PHASE,
    BUY_PHASE,
    BUYING,
    CLEAN_UP_PHASE,
    HAND_SIZE,
    NIGHT_PHASE,
    NOT_OVER,
    PLAYING,
    STARTING,
    GameState,
    Player,
)
from boardsim.games.dominion.engine.triggers import (
    announce,
    announce_card,
    drop_durations_out_of_play,
    expire,
    has_listener,
    staying_in_play,
)
from boardsim.games.dominion.engine.turn_order import next_player
from boardsim.games.dominion.policies.buy_rules import rule_to_buy_by
from boardsim.games.dominion.policies.priorities import next_to_play
from boardsim.games.dominion.policies.turn_choices import (
    NEXT_ACTION,
    NEXT_NIGHT_CARD,
    NEXT_TREASURES,
    PURCHASE,
    SPEND_VILLAGER,
    purchase_by,
    treasures_are_plain,
)


def play_out(game: GameState) -> i64:
    """Plays to the end, from a deal or from between two cards of a turn. Returns an index into END_REASONS."""
    if game.phase != CLEAN_UP_PHASE:
        finish_turn(game.current)
    while (reason := end_reason(game)) == NOT_OVER:
        finish_turn(start_turn(game))
    return reason


def start_turn(game: GameState) -> Player:
    me = next_player(game)
    game.phase = ACTION_PHASE
    clear_turn(game)
    me.refresh()
    me.gained.clear()
    if game.log is not None:
        say_turn(me, game.is_extra_turn)
    if me.scheduled or has_listener(me, On.BEFORE_TURN | On.TURN_START):
        is_recorded = _records(me, STARTING, NOTHING)
        start_turn_abilities(me)
        _stop_recording(me, is_recorded)
    return me


def _records(me: Player, kind: i64, card: CardId) -> bool:
    """Starts to record this step, if the preset wants that."""
    if me.seat.preset is None or me.game.depth > 0 or me.game.step is not None:
        return False
    if not me.seat.preset.records(me, kind, card):
        return False
    record_step(me.game, kind, card)
    return True


def _stop_recording(me: Player, is_recorded: bool) -> None:
    if is_recorded:
        me.game.step = None


def _play(me: Player, card: CardId, logged: bool = True) -> bool:
    is_recorded = _records(me, PLAYING, card)
    is_played = play(me, card, me.hand, logged)
    _stop_recording(me, is_recorded)
    return is_played


def finish_turn(me: Player) -> None:
    """Each phase says which is next. A card can send the turn back from the Buy phase to the Action phase."""
    game = me.game
    while game.phase != CLEAN_UP_PHASE:
        if game.phase == ACTION_PHASE:
            play_actions(me)
        elif game.phase == BUY_PHASE:
            buy_cards(me)
        else:
            play_night_cards(me)
    clean_up(me)


def play_actions(me: Player) -> None:
    """It goes on into the Buy phase, up to the first purchase."""
    preset = me.seat.preset
    while me.actions_left() > 0 and not me.game.is_past_limits():
        if me.needs_questions():
            card = NEXT_ACTION.ask(me, playable(me, Type.ACTION), optional=True)
        else:
            card = next_to_play(me, playable_cards(me), Type.ACTION) if preset is None else preset.next_action(me)
        if card == NOTHING or (me.actions == 0 and not _spends_villager(me, card)):
            break
        me.actions -= 1
        _play(me, card)
    start_buy_phase(me)
    if me.game.phase == BUY_PHASE:
        play_treasures(me)
    if me.game.log is not None and me.game.phase == BUY_PHASE:
        say_money(me)
    if me.game.details is not None and me.game.phase == BUY_PHASE:
        me.game.details.note_money(me.coins)


def _spends_villager(me: Player, card: CardId) -> bool:
    if not SPEND_VILLAGER.ask(me, card):
        return False
    spend_villager(me)
    return True


def start_buy_phase(me: Player) -> None:
    me.game.phase = BUY_PHASE
    me.gained_before_buying = me.gained.size
    announce(me, On.BUY_PHASE_START)


def play_treasures(me: Player) -> None:
    if not me.needs_questions() and not me.seat.picks_treasures and treasures_are_plain(me, me.hand):
        play_plain_treasures(me)
        return
    phase = me.game.phase
    while me.game.phase == phase and not me.game.is_past_limits():
        treasures = playable(me, Type.TREASURE)
        chosen = NEXT_TREASURES.ask(me, treasures, 0, treasures.size)
        if chosen.size == 0:
            return
        # An ability may take a later one from the hand, so only plain Treasures share a line of the log.
        together = me.game.log is not None and treasures_are_plain(me, chosen)
        if together:
            say_cards(me, "plays", chosen)
        for index in range(chosen.size):
            if me.game.phase == phase:
                _play(me, chosen[index], not together)


def buy_cards(me: Player) -> None:
    game, preset = me.game, me.seat.preset
    while game.phase == BUY_PHASE:
        repay_debt(me)
        if me.buys == 0:
            announce(me, On.OUT_OF_BUYS)
        if me.buys == 0 or game.is_past_limits():
            break
        if me.needs_questions():
            card = PURCHASE.ask(me, buyable(me), optional=True)
        else:
            card = purchase_by(me, rule_to_buy_by(me)) if preset is None else preset.purchase(me)
        if card == NOTHING:
            break
        me.buys -= 1
        is_recorded = _records(me, BUYING, card)
        buy(me, card)
        _stop_recording(me, is_recorded)
    if game.phase == BUY_PHASE:
        announce(me, On.BUY_PHASE_END)
    if game.phase == BUY_PHASE:
        game.phase = NIGHT_PHASE if game.all_types & Type.NIGHT else CLEAN_UP_PHASE


def play_night_cards(me: Player) -> None:
    while _play(me, NEXT_NIGHT_CARD.ask(me, playable(me, Type.NIGHT), optional=True)):
        pass
    me.game.phase = CLEAN_UP_PHASE


def clean_up(me: Player) -> None:
    game = me.game
    announce(me, On.CLEAN_UP_START)
    if not game.keeps_play_area:
        _clear_play_area(me)
    else:
        drop_durations_out_of_play(me)
    if game.played_out_of_turn:
        for rival in me.rivals:
            _clear_play_area(rival)
            rival.refresh()
    me.discards.take_all(me.hand)
    if game.details is not None:
        game.details.coins += me.coins
    me.refresh()
    draw(me, me.next_hand + me.extra_cards)
    me.next_hand, me.extra_cards = HAND_SIZE, 0
    announce(me, On.TURN_END)
    if game.has_turn_effects:
        game.has_turn_effects = False
        for player in game.players:
            expire(player, Scope.THIS_TURN, game.serial)
    if game.has_turn_changes:
        undo_turn_changes(game)
    me.gained_in_turn = me.gained.size
    if me.storage.used:
        me.storage.drop_finished_plays()
    if me.controller is not me:
        me.controller, me.seat = me, me.own_seat
    if game.log is not None:
        note(me, "points", "", me.score())
    if game.details is not None:
        game.details.end_turn(me.index, me.turns, game.is_extra_turn, me.score())


def _clear_play_area(me: Player) -> None:
    if not me.scheduled and not has_listener(me, On.DISCARDED_FROM_PLAY):
        me.discards.take_all(me.in_play)
        me.serials.clear()
        return
    held = staying_in_play(me)
    first_discarded = me.discards.size
    staying: i64 = 0
    for index in range(me.in_play.size):
        card, serial = me.in_play[index], me.serials[index]
        if serial and serial in held:
            me.in_play.cards[staying], me.serials.cards[staying] = card, serial
            staying += 1
        else:
            me.discards.push(card)
    me.in_play.size = me.serials.size = staying
    if staying < held.size:  # otherwise every card with something left to do is still in play
        drop_durations_out_of_play(me)
    if has_listener(me, On.DISCARDED_FROM_PLAY):
        for card in me.discards.each()[first_discarded:]:
            announce_card(me, On.DISCARDED_FROM_PLAY, card, me.discards)
