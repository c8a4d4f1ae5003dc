"""The Base set, both editions."""

from boardsim.games.dominion.kit import (
    COPPER,
    CURSE,
    GOLD,
    NOTHING,
    SILVER,
    Ask,
    CardId,
    CardSet,
    GameEvent,
    May,
    On,
    Play,
    Player,
    Plus,
    Scope,
    Setting,
    Tag,
    To,
    Type,
    Whose,
    Zone,
    ai,
    copies_of,
    do,
    i64,
    pick,
    stock,
    zone_of,
)

BASE = CardSet("Base")

BASE.card("Festival", 5, Type.ACTION, Plus(actions=2, buys=1, coins=2)).ai(play=3, discard=26, tags=Tag.VILLAGE)
BASE.card("Laboratory", 5, Type.ACTION, Plus(cards=2, actions=1)).ai(play=8, discard=40, tags=Tag.CYCLER | Tag.DRAWER)
BASE.card("Market", 5, Type.ACTION, Plus(cards=1, actions=1, buys=1, coins=1)).ai(play=13, discard=30, tags=Tag.CYCLER)
BASE.card("Village", 3, Type.ACTION, Plus(cards=1, actions=2)).ai(play=5, discard=21, tags=Tag.CYCLER | Tag.VILLAGE)
BASE.card("Woodcutter", 3, Type.ACTION, Plus(buys=1, coins=2), edition=1).ai(play=29, discard=20, tags=Tag.TERMINAL)

ADVENTURER = BASE.card("Adventurer", 6, Type.ACTION, text="Reveals cards until two Treasures, for the hand", edition=1)
ADVENTURER.ai(play=22, discard=40, tags=Tag.TERMINAL)


@ADVENTURER.on_play()
def adventurer(me: Player, this: Play) -> None:
    revealed = Zone()
    for _ in range(2):
        do.move(me, do.reveal_until(me, revealed, Type.TREASURE), revealed, me.hand)
    do.discard_all(me, revealed, revealed)


ARTISAN = BASE.card(
    "Artisan", 6, Type.ACTION, stock.GainUpTo(5, to=To.HAND), text="A card of the hand goes onto the deck", edition=2
)
ARTISAN.ai(play=30, discard=27, tags=Tag.TERMINAL, plays_if="wants_up_to(5)")
artisan_topdeck = ARTISAN.picks_one("topdeck", pick.BEST_FOR_NEXT_TURN)


@ARTISAN.on_play()
def artisan(me: Player, this: Play) -> None:
    do.move(me, artisan_topdeck.ask(me, me.hand), me.hand, me.deck)


BANDIT = BASE.card(
    "Bandit",
    5,
    Type.ACTION | Type.ATTACK,
    stock.Gain(GOLD),
    text="Of each victim's top two cards, one Treasure that is not Copper is trashed, and the rest are discarded",
    edition=2,
).ai(play=23, discard=23, tags=Tag.TERMINAL)
bandit_trash = BANDIT.picks_one("trash", pick.LOWEST_TRASH, about="Which of two Treasures you lose to a Bandit")


@BANDIT.on_play(may=May.TRASH)
def bandit(me: Player, this: Play) -> None:
    for victim in do.victims(me, this):
        revealed = do.reveal_top(victim, 2)
        treasures = victim.of_type(revealed, Type.TREASURE).all_but(COPPER)
        do.trash(victim, bandit_trash.ask(victim, treasures), revealed)
        do.discard_all(victim, revealed, revealed)


BUREAUCRAT = BASE.card(
    "Bureaucrat",
    4,
    Type.ACTION | Type.ATTACK,
    stock.Gain(SILVER, to=To.DECK),
    text="Victims put a Victory card from the hand onto the deck, if they have one",
).ai(play=29, discard=20, tags=Tag.TERMINAL)
bureaucrat_topdeck = BUREAUCRAT.picks_one(
    "topdeck", pick.LOWEST_DISCARD, about="Which Victory card you put back for a Bureaucrat"
)


@BUREAUCRAT.on_play()
def bureaucrat(me: Player, this: Play) -> None:
    for victim in do.victims(me, this):
        card = bureaucrat_topdeck.ask(victim, victim.of_type(victim.hand, Type.VICTORY))
        do.reveal(victim, victim.hand if card == NOTHING else copies_of(card))
        do.move(victim, card, victim.hand, victim.deck)


CELLAR = BASE.card("Cellar", 2, Type.ACTION, Plus(actions=1), text="Discards any cards of the hand, and draws as many")
CELLAR.ai(play=16, discard=17, tags=Tag.CYCLER)


@CELLAR.on_play()
def cellar(me: Player, this: Play) -> None:
    chosen = cellar_discard.ask(me, me.hand, 0, me.hand.size, subject=this.card)
    do.draw(me, do.discard_all(me, chosen, me.hand))


@CELLAR.picks_some(
    "discard",
    "Terminals beyond the Actions left, other Cellars, then weak cards; never more than there are to draw",
    Setting("up_to_priority", 20, "Cards of this discard priority or less are weak; 20 includes Silver"),
)
def cellar_discard(ask: Ask) -> Zone:
    me = ask.me
    chosen = ai.excess_terminals(me, ask.options)
    rest = ai.ranked(me, ask.options, ai.DISCARDING)
    for card in chosen.each():
        rest.remove(card)
    while rest.remove(ask.subject):
        chosen.push(ask.subject)
    limit = ask.param("up_to_priority")
    for card in rest.each():
        chosen.push_if(card, ai.usual_discard_priority(me, card) <= limit)
    return ai.first(chosen, me.drawable())


CHANCELLOR = BASE.card(
    "Chancellor", 3, Type.ACTION, Plus(coins=2), text="The deck may go into the discard pile", edition=1
).ai(play="24 if actions() > 1; 30", discard=20, tags=Tag.TERMINAL)
chancellor_discard = CHANCELLOR.asks_whether("discard", "Whether Chancellor discards the deck")


@CHANCELLOR.on_play()
def chancellor(me: Player, this: Play) -> None:
    if me.deck.size and chancellor_discard.ask(me):
        do.discard_deck(me)


CHAPEL = BASE.card("Chapel", 2, Type.ACTION, text="As many as four cards of the hand are trashed")
CHAPEL.ai(play=37, discard=18, tags=Tag.TERMINAL | Tag.TRASHER, plays_if="chapel_junk() > 0", replays_if=0, junk_kept=4)
CHAPEL.style(
    "aggressiveTrashing",
    "Keeps less money, gives up purchases sooner, and goes before other terminals",
    {
        "trash.keep_coins": 4,
        "trash.junk_over_purchase": 3,
        "play_priority": "18 if actions() == 1 and junk_in_hand() >= 2",
    },
)
CHAPEL.style("keepPayload", "Keeps $9 in the deck", {"trash.keep_coins": 9})
KEEP_COINS = Setting("keep_coins", 6, "Money is not trashed if the deck's total would fall below this")
MUCH_JUNK = Setting("junk_over_purchase", 4, "With this much junk in hand, it goes even if the purchase suffers")


@CHAPEL.on_play(may=May.TRASH)
def chapel(me: Player, this: Play) -> None:
    do.trash_all(me, chapel_trash.ask(me, me.hand, 0, 4), me.hand)


@CHAPEL.picks_some(
    "trash", "Junk, lowest first, up to a card that the purchase or the deck's money needs", KEEP_COINS, MUCH_JUNK
)
def chapel_trash(ask: Ask) -> Zone:
    return _junk_for_chapel(ask.me, ask.options)


@CHAPEL.query("chapel_junk", "Cards that Chapel would trash")
def chapel_junk(me: Player) -> i64:
    return _junk_for_chapel(me, me.hand).size


def _junk_for_chapel(me: Player, cards: Zone) -> Zone:
    spare_purchase = ai.count_junk(me, cards) < MUCH_JUNK.whole(me)
    return ai.junk_to_trash(me, cards, 4, KEEP_COINS.value(me), spare_purchase)


COUNCIL_ROOM = BASE.card("Council Room", 5, Type.ACTION, Plus(cards=4, buys=1), stock.RivalsDraw(1))
COUNCIL_ROOM.ai(play="6 if actions() > 1 and drawable() > 0; 25", discard=27, tags=Tag.TERMINAL | Tag.DRAWER)

FEAST = BASE.card("Feast", 4, Type.ACTION, text="Trashes itself and gains a card of up to $5", edition=1)
FEAST.ai(play=28, discard=22, tags=Tag.TERMINAL, plays_if="wants_up_to(5)")


@FEAST.on_play(may=May.TRASH | May.GAIN)
def feast(me: Player, this: Play) -> None:
    do.trash_from_play(me, this.serial)
    do.gain(me, feast_gain.ask(me, do.costing_up_to(me.game, 5), subject=this.card))


@FEAST.picks_one(
    "gain", "The first that the buy rules want, counting this Feast as still owned; if none, the highest trash priority"
)
def feast_gain(ask: Ask) -> CardId:
    # Otherwise a rule for one Feast would have it trashed for another, every time.
    hypothetical = ai.HypotheticalHand(ask.me)
    hypothetical.gain(ask.subject)
    card = ai.best_gain(ask)
    hypothetical.restore()
    return card


GARDENS = BASE.card("Gardens", 4, Type.VICTORY, text="A point for every ten cards owned")
GARDENS.scores(lambda me: me.cards_owned // 10).ai(discard=9, trash="65 if wanted(it); 9")

HARBINGER = BASE.card(
    "Harbinger", 3, Type.ACTION, Plus(cards=1, actions=1), text="One discarded card may go onto the deck", edition=2
).ai(play=5, discard=16, tags=Tag.CYCLER)


@HARBINGER.on_play()
def harbinger(me: Player, this: Play) -> None:
    do.move(me, harbinger_topdeck.ask(me, me.discards, optional=True), me.discards, me.deck)


@HARBINGER.picks_one(
    "topdeck", "With no Action to follow, the best if it beats Copper; before a last terminal drawer, the best Treasure"
)
def harbinger_topdeck(ask: Ask) -> CardId:
    me = ask.me
    if _next_action_draws_dead(me):
        return ai.highest(me, me.of_type(ask.options, Type.TREASURE), ai.DISCARDING)
    if me.actions_left() and ai.next_to_play(me, me.hand, Type.ACTION) != NOTHING:
        return NOTHING
    best = ai.highest(me, ask.options, ai.KEEPING)
    return best if ai.usual_discard_priority(me, best) > ai.usual_discard_priority(me, COPPER) else NOTHING


def _next_action_draws_dead(me: Player) -> bool:
    """Whether the next Action will draw with no Action left over."""
    following = ai.next_to_play(me, me.hand, Type.ACTION)
    return me.actions_left() == 1 and me.game.is_a(following, Tag.TERMINAL) and me.game.is_a(following, Tag.DRAWER)


LIBRARY = BASE.card("Library", 5, Type.ACTION, text="Fills the hand to seven; Actions may be skipped, and discarded")
LIBRARY.ai(
    play="5 if actions() == 2 and hand_type(Action) == hand_type(Terminal); 20",
    discard=30,
    tags=Tag.TERMINAL | Tag.DRAWER | Tag.DRAWS_TO_SIZE,
    plays_if="actions() < 3 or willing_in_hand(Trasher) == 0",
    replays_if=0,
)
library_skip = LIBRARY.asks_whether(
    "skip",
    "Whether Library sets aside an Action that it draws",
    "Any with no Action left, and a terminal that there would be no Action for",
    when="actions() == 0 or (it_has(Terminal) and actions() + hand_type(Village) <= hand_type(Terminal))",
)


@LIBRARY.on_play()
def library(me: Player, this: Play) -> None:
    skipped = Zone()
    if me.hand.size < 7:
        do.return_minus_card_token(me)
    while me.hand.size < 7 and do.shuffle_if_needed(me):
        seen = do.look_at_top(me, 1)
        card = seen.top()
        do.move(me, card, seen, skipped if me.game.is_a(card, Type.ACTION) and library_skip.ask(me, card) else me.hand)
    do.discard_all(me, skipped, skipped)


MERCHANT = BASE.card(
    "Merchant", 3, Type.ACTION, Plus(cards=1, actions=1), text="The turn's first Silver makes $1 more", edition=2
).ai(play=7, discard=19, tags=Tag.CYCLER)
MERCHANT.on(
    On.PLAYED,
    Scope.THIS_TURN,
    Plus(coins=1),
    card=SILVER,
    applies=lambda me, this, event: me.game.played.count(SILVER) == 1,
    once=True,
)

MILITIA = BASE.card("Militia", 4, Type.ACTION | Type.ATTACK, Plus(coins=2), stock.VictimsDiscardDownTo(3))
MILITIA.ai(play=30, discard=25, tags=Tag.TERMINAL)

MINE = BASE.card("Mine", 5, Type.ACTION, text="May trash a Treasure of the hand for one of up to $3 more, to the hand")
MINE.ai(play=24, discard=22, tags=Tag.TERMINAL, plays_if="mine_improves()")
MINE.style("mineCopperFirst", "Improves Copper before Silver", {"trash.copper_first": 1})
COPPER_FIRST = Setting("copper_first", 0, "While this holds, Copper is improved before any other Treasure")
mine_gain = MINE.picks_one("gain", pick.BY_BUY_RULES)


@MINE.on_play(may=May.TRASH | May.GAIN | May.USE_COST)
def mine(me: Player, this: Play) -> None:
    old = mine_trash.ask(me, me.of_type(me.hand, Type.TREASURE), optional=True)
    if do.trash(me, old, me.hand):
        do.gain(me, mine_gain.ask(me, do.costing_up_to(me.game, me.game.cost(old) + 3, Type.TREASURE)), me.hand)


@MINE.picks_one("trash", "The Treasure whose replacement stands highest in the buy rules", COPPER_FIRST)
def mine_trash(ask: Ask) -> CardId:
    return ai.treasure_to_improve(ask.me, ask.options, 3, COPPER_FIRST.holds(ask.me))


@MINE.query("mine_improves", "1 if Mine would trash a Treasure")
def mine_improves(me: Player) -> bool:
    return ai.can_improve_treasure(me, 3)


MOAT = BASE.card("Moat", 2, Type.ACTION | Type.REACTION, Plus(cards=2), text="Shown from the hand, it blocks an Attack")
MOAT.ai(play=33, discard=23, tags=Tag.TERMINAL | Tag.DRAWER)
moat_reveal = MOAT.asks_whether("reveal", "Whether to reveal Moat to an Attack")


@MOAT.on(On.ATTACKING, Scope.IN_HAND, whose=Whose.RIVALS, applies=do.is_threatened, optional=moat_reveal)
def moat_on_attack(me: Player, this: Play, event: GameEvent) -> None:
    do.reveal_card(me, this.card)
    do.block(me, event)


MONEYLENDER = BASE.card("Moneylender", 4, Type.ACTION, text="A Copper of the hand may be trashed for $3").ai(
    play="100 if in_hand(Copper) == 0; 23",
    discard="0 if in_hand(Copper) == 0; 21",
    trash="1 if owned(Copper) == 0; 21",
    tags=Tag.TERMINAL,
    money=1,
)
moneylender_trash = MONEYLENDER.asks_whether("trash", "Whether Moneylender trashes a Copper")


@MONEYLENDER.on_play(may=May.COINS | May.TRASH)
def moneylender(me: Player, this: Play) -> None:
    if COPPER in me.hand and moneylender_trash.ask(me, COPPER):
        do.trash(me, COPPER, me.hand)
        do.plus_coins(me, 3)


POACHER = BASE.card(
    "Poacher", 4, Type.ACTION, Plus(cards=1, actions=1, coins=1), text="Discards a card per empty pile", edition=2
).ai(play=10, discard=30, tags=Tag.CYCLER)
poacher_discard = POACHER.picks_some("discard", pick.WORST_CARDS)


@POACHER.on_play()
def poacher(me: Player, this: Play) -> None:
    do.discard_from_hand(me, poacher_discard, me.game.empty_piles)


REMODEL = BASE.card("Remodel", 4, Type.ACTION, stock.Upgrade(by=2))
REMODEL.ai(
    play=24, discard=18, tags=Tag.TERMINAL | Tag.TRASHER | Tag.TRASH_FOR_BENEFIT, plays_if="remodel_improves(it)"
)

SENTRY = BASE.card(
    "Sentry",
    5,
    Type.ACTION,
    Plus(cards=1, actions=1),
    text="Each of the top two cards is trashed, discarded or put back",
    edition=2,
).ai(play=2, discard=22, tags=Tag.CYCLER)
sentry_trash = SENTRY.picks_some("trash", pick.ALL_JUNK)
sentry_order = SENTRY.picks_some("order", pick.BEST_ON_TOP)


@SENTRY.on_play(may=May.TRASH)
def sentry(me: Player, this: Play) -> None:
    seen = do.look_at_top(me, 2)
    do.trash_all(me, sentry_trash.ask(me, seen, 0, 2), seen)
    do.discard_all(me, sentry_discard.ask(me, seen, 0, 2), seen)
    do.put_back(me, sentry_order, seen)


@SENTRY.picks_some(
    "discard",
    "Weak cards, and Actions that would be drawn dead",
    Setting("up_to_priority", 20, "Cards of this discard priority or less are weak; 20 includes Silver"),
)
def sentry_discard(ask: Ask) -> Zone:
    me, chosen, limit = ask.me, Zone(), ask.param("up_to_priority")
    for card in ask.options.each():
        is_weak = ai.usual_discard_priority(me, card) <= limit
        chosen.push_if(card, is_weak or (me.game.is_a(card, Type.ACTION) and _next_action_draws_dead(me)))
    return chosen


SMITHY = BASE.card("Smithy", 4, Type.ACTION, Plus(cards=3))
SMITHY.ai(play="6 if actions() > 1; 25", discard=24, tags=Tag.TERMINAL | Tag.DRAWER).style(
    "playIfNotBuyingTopCard",
    "Stays in hand when the first wanted card is already affordable",
    {"plays_if": "not affords_top_card()"},
)

SPY = BASE.card(
    "Spy",
    4,
    Type.ACTION | Type.ATTACK,
    Plus(cards=1, actions=1),
    text="You decide whether your top card, and each victim's, is discarded",
    edition=1,
).ai(play=5, discard=22, tags=Tag.CYCLER)
spy_discard_own = SPY.asks_whether(
    "discard_own", "Whether Spy discards your top card", "If it is weak", when="usual_discard_priority(it) < 16"
)
spy_discard_rival = SPY.asks_whether(
    "discard_rival",
    "Whether Spy discards a victim's top card",
    "Unless it is weak, or a Treasure for a Thief in hand",
    when="usual_discard_priority(it) >= 16 and not (it_has(Treasure) and in_hand(Thief) > 0)",
)


@SPY.on_play()
def spy(me: Player, this: Play) -> None:
    for player in [me, *do.victims(me, this)]:
        revealed = do.reveal_top(player, 1)
        if revealed.size and (spy_discard_own if player is me else spy_discard_rival).ask(me, revealed.top(), player):
            do.discard_all(player, revealed, revealed)
        else:
            do.move_all(player, revealed, revealed, player.deck)


THIEF = BASE.card(
    "Thief",
    4,
    Type.ACTION | Type.ATTACK,
    text="Of each victim's top two cards you trash a Treasure, which you may then gain; the rest are discarded",
    edition=1,
).ai(play=30, discard=20, tags=Tag.TERMINAL)
thief_trash = THIEF.picks_one("trash", pick.HIGHEST_TRASH, about="Which of a victim's two Treasures Thief trashes")


@THIEF.on_play(may=May.TRASH)
def thief(me: Player, this: Play) -> None:
    trashed = Zone()
    for victim in do.victims(me, this):
        revealed = do.reveal_top(victim, 2)
        card = thief_trash.ask(me, victim.of_type(revealed, Type.TREASURE), whose=victim)
        trashed.push_if(card, do.trash(victim, card, revealed))
        do.discard_all(victim, revealed, revealed)
    for card in thief_gain.ask(me, trashed, 0, trashed.size).each():
        do.gain_from(me, card, me.game.trash)


@THIEF.picks_some("gain", "Those that the buy rules want", about="Which of the trashed Treasures Thief gains")
def thief_gain(ask: Ask) -> Zone:
    return zone_of([card for card in ask.options.each() if ai.wanted(ask.me, card)])


THRONE_ROOM = BASE.card("Throne Room", 4, Type.ACTION, stock.PlayRepeatedly(2)).ai(
    play=f"{ai.MULTIPLIER_PLAY}; 7",
    discard=f"{ai.MULTIPLIER_DISCARD}; 22",
    tags=Tag.MULTIPLIER,
    plays_if="multipliable(it) > 0",
)

VASSAL = BASE.card(
    "Vassal", 3, Type.ACTION, Plus(coins=2), text="Discards the top card, and may play it if it is an Action", edition=2
).ai(
    play="1 if known_top_has(Action) and (actions() > 1 or not known_top_has(Terminal)); 25",
    discard=23,
    tags=Tag.TERMINAL,
)
vassal_play = VASSAL.asks_whether(
    "play", "Whether Vassal plays the Action that it discards", "If its plays_if holds", when="willing(it)"
)


@VASSAL.on_play(may=May.PLAY_CARDS)
def vassal(me: Player, this: Play) -> None:
    top = do.look_at_top(me, 1)
    card = top.top()
    in_discards, in_play = me.discards.count(card), me.in_play.count(card)
    do.discard(me, card, top)
    # A card that played itself on being discarded may have gained a copy, which is not Vassal's to play.
    is_there = me.discards.count(card) > in_discards and me.in_play.count(card) == in_play
    if me.game.is_a(card, Type.ACTION) and is_there and vassal_play.ask(me, card):
        do.play(me, card, me.discards)


WITCH = BASE.card("Witch", 5, Type.ACTION | Type.ATTACK, Plus(cards=2), stock.VictimsGain(CURSE)).ai(
    play="33 if supply(Curse) == 0; 18",
    discard="23 if supply(Curse) == 0; 40",
    trash="23 if supply(Curse) == 0; 40",
    tags=Tag.TERMINAL | Tag.DRAWER,
)

WORKSHOP = BASE.card("Workshop", 3, Type.ACTION, stock.GainUpTo(4))
WORKSHOP.ai(play=f"{ai.GAINER_PLAY}; 38", discard=22, tags=Tag.TERMINAL, plays_if="wants_up_to(4)")
