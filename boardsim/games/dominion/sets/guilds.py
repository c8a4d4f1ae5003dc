"""Guilds, both editions. What an overpayment brings comes when the card is gained."""

from boardsim.games.dominion.kit import (
    ACTION_PHASE,
    COPPER,
    CURSE,
    GOLD,
    NOTHING,
    PROVINCE,
    SILVER,
    Ask,
    Card,
    CardId,
    CardSet,
    Cost,
    Counter,
    GameEvent,
    May,
    On,
    PickOne,
    Play,
    Player,
    Plus,
    Scope,
    Setting,
    Tag,
    Takes,
    Type,
    Whose,
    Zone,
    ai,
    coins_in,
    copies_of,
    do,
    i64,
    pick,
    potions_in,
    stock,
    zone_of,
)

GUILDS = CardSet("Guilds")
SPARE_COINS = "coins() - coffers()"


def _take_coffers(me: Player, count: i64) -> None:
    do.plus_coffers(me, count)
    if count and me.game.log is not None:
        do.say(me, "takes", f"{count} Coffers")


def _allow_overpaying(
    card: Card, default: str = "All the coins left, but no Coffers", amount: str = SPARE_COINS
) -> None:
    decision = card.picks_number("overpay", f"How much to overpay for {card.name}", default, amount)
    card.can_be_overpaid(lambda me: _say_overpaid(me, decision.ask(me, 0, coins_in(do.funds(me)))))


def _say_overpaid(me: Player, amount: Cost) -> Cost:
    if amount and me.game.log is not None:
        do.say(me, "overpays", f"${coins_in(amount)}" + " and a Potion" * potions_in(amount))
    return amount


def _is_overpaid(me: Player, this: Play, event: GameEvent) -> bool:
    return event.overpaid != 0


def _name_a_card(me: Player, decision: PickOne) -> CardId:
    """Naming nothing stands for naming a card that is not in the game."""
    card = decision.ask(me, ai.card_names(me.game), optional=True)
    do.say_card(me, "names", card)
    return card


def _trashed_first(ask: Ask) -> CardId:
    """Of the options for which the decision's setting `first` holds, the one with the lowest trash priority."""
    condition = ask.decision.params["first"]
    found = zone_of([card for card in ask.options.each() if condition.value_for(ask.me, card) != 0.0])
    return ai.lowest(ask.me, found, ai.TRASHING)


ADVISOR = GUILDS.card(
    "Advisor",
    4,
    Type.ACTION,
    Plus(actions=1),
    text="The top three cards come into the hand, but for one that the next player has you discard",
).ai(play=7, discard=30, tags=Tag.CYCLER | Tag.DRAWER, plays_if="drawable() > 1")
advisor_discard = ADVISOR.picks_one(
    "discard", pick.MOST_USEFUL, about="Which of the three cards that an opponent's Advisor reveals is discarded"
)


@ADVISOR.on_play()
def advisor(me: Player, this: Play) -> None:
    revealed = do.reveal_top(me, 3)
    do.discard(me, advisor_discard.ask(me.left(), revealed, whose=me), revealed)
    do.move_all(me, revealed, revealed, me.hand)


BAKER = GUILDS.card(
    "Baker", 5, Type.ACTION, Plus(cards=1, actions=1, coffers=1), text="Everyone starts the game with one Coffers"
).ai(play=12, discard=28, tags=Tag.CYCLER, money=1)


@BAKER.on(On.GAME_START, Scope.IN_GAME)
def baker_on_game_start(me: Player, this: Play, event: GameEvent) -> None:
    _take_coffers(me, 1)


BUTCHER = GUILDS.card(
    "Butcher",
    5,
    Type.ACTION,
    Plus(coffers=2),
    text="A card of the hand may be trashed for another, with Coffers making up any rise in cost",
).ai(play="12 if in_hand(Rats) == 1; 19", discard=28, tags=Tag.TERMINAL | Tag.TRASHER, money=2)
butcher_spend = BUTCHER.picks_number(
    "spend", "How many Coffers Butcher spends", "What the best card within reach needs", "butcher_needs(it)"
)
butcher_gain = BUTCHER.picks_one("gain", pick.BY_BUY_RULES)


@BUTCHER.on_play(may=May.TRASH | May.GAIN | May.USE_COST)
def butcher(me: Player, this: Play) -> None:
    old = butcher_trash.ask(me, me.hand, optional=True)
    if do.trash(me, old, me.hand):
        spent = butcher_spend.ask(me, 0, me.coffers, subject=old)
        do.spend_coffers(me, spent)
        if spent:
            do.say(me, "spends", f"{spent} Coffers")
        do.gain(me, butcher_gain.ask(me, do.costing_up_to(me.game, me.game.cost(old) + spent)))


@BUTCHER.picks_one(
    "trash",
    "One that goes first; else the one that the Coffers turn into the best card, Copper and Province aside",
    Setting(
        "first",
        "it_is(Curse) or it_is(Rats) or (it_is(Estate) and early_game())",
        "A card for which this holds goes before any other",
    ),
    Setting("least_rise", 0, "How much higher the new card's trash priority must be; 0 allows a swap"),
)
def butcher_trash(ask: Ask) -> CardId:
    me = ask.me
    best = _trashed_first(ask)
    if best != NOTHING:
        return best
    # The Coffers are worth spending only on something better than they would buy by themselves.
    best_target = ai.trash_priority(me, ai.best_affordable(me, me.coffers)) if COPPER in ask.options else 0.0
    for card in ai.ranked(me, ask.options.distinct().without(COPPER).without(PROVINCE), ai.TRASHING).each():
        target = ai.trash_priority(me, _butcher_target(me, card))
        if target > best_target and target >= ai.trash_priority(me, card) + ask.param("least_rise"):
            best, best_target = card, target
    return best


@BUTCHER.query("butcher_needs", "The Coffers that would turn this card into the best one within reach", Takes.CARD)
def butcher_needs(me: Player, old: CardId) -> i64:
    return max(coins_in(me.game.cost(_butcher_target(me, old))) - coins_in(me.game.cost(old)), 0)


def _butcher_target(me: Player, old: CardId) -> CardId:
    budget = me.game.cost(old) + me.coffers
    return ai.best_affordable(me, budget) or ai.fallback(me, do.costing_up_to(me.game, budget))


GUILDS.card("Candlestick Maker", 2, Type.ACTION, Plus(actions=1, buys=1, coffers=1)).ai(play=7, discard=19, money=1)

DOCTOR = GUILDS.card(
    "Doctor",
    3,
    Type.ACTION,
    text="Trashes a named card from among the top three. Each $1 overpaid may trash or discard the top card",
    edition=1,
).ai(play=25, discard=22, tags=Tag.TERMINAL | Tag.TRASHER)
_allow_overpaying(DOCTOR, "All that is left, Coffers included", "coins()")
doctor_order = DOCTOR.picks_some("order", pick.BEST_ON_TOP)
doctor_look = DOCTOR.picks_mode(
    "look",
    "What becomes of the top card, for each coin overpaid for Doctor",
    "Junk is trashed; on the last look, a card that beats Silver is kept; any other is discarded",
    ("trash", "discard", "keep"),
    "trash if trash_priority(it) < 16; keep if doctor_looks() == 0 and usual_discard_priority(it) > 20; discard",
)
LOOKS_LEFT = Counter("Doctor's looks")


@DOCTOR.on_play(may=May.TRASH)
def doctor(me: Player, this: Play) -> None:
    named = _name_a_card(me, doctor_name)
    revealed = do.reveal_top(me, 3)
    do.trash_all(me, copies_of(named, revealed.count(named)), revealed)
    do.put_back(me, doctor_order, revealed)


@DOCTOR.on(On.GAINED, applies=_is_overpaid)
def doctor_on_gain(me: Player, this: Play, event: GameEvent) -> None:
    do.add_tokens(me.game.this_turn, LOOKS_LEFT, event.overpaid)
    for _ in range(event.overpaid):
        do.add_tokens(me.game.this_turn, LOOKS_LEFT, -1)
        if do.shuffle_if_needed(me):
            seen = do.look_at_top(me, 1)
            choice = doctor_look.ask(me, seen.top())
            if choice == "trash":
                do.trash(me, seen.top(), seen)
            elif choice == "discard":
                do.discard(me, seen.top(), seen)
            else:
                do.move(me, seen.top(), seen, me.deck)


@DOCTOR.picks_one(
    "name",
    "The junk of which the deck holds most, with Curses and Victory cards counting several times",
    Setting("curse_weight", 5, "How many times a Curse counts"),
    Setting("victory_weight", 1, "How many times a Victory card counts"),
    about="Which card Doctor names",
)
def doctor_name(ask: Ask) -> CardId:
    me = ask.me
    coming = me.deck if me.deck.size else me.discards
    best: CardId = NOTHING
    best_weight = 0.0
    for card in ai.junk_in(me, ask.options).each():
        weight = float(coming.count(card))
        if me.game.is_a(card, Type.CURSE | Type.VICTORY):
            weight *= ask.param("curse_weight" if card == CURSE else "victory_weight")
        if weight > best_weight:
            best, best_weight = card, weight
    return best


@DOCTOR.query("doctor_looks", "The looks that an overpaid Doctor has left after this one")
def doctor_looks(me: Player) -> i64:
    return me.game.this_turn.count(LOOKS_LEFT)


FARRIER = GUILDS.card(
    "Farrier",
    2,
    Type.ACTION,
    Plus(cards=1, actions=1, buys=1),
    text="Each $1 overpaid adds a card to the next hand",
    edition=2,
).ai(play=8, discard=21, tags=Tag.CYCLER)
_allow_overpaying(FARRIER)


@FARRIER.on(On.GAINED, applies=_is_overpaid)
def farrier_on_gain(me: Player, this: Play, event: GameEvent) -> None:
    do.schedule(me, this, farrier_on_turn_end, event.overpaid)


# Whoever gains it draws, and that need not be the player whose turn ends.
@FARRIER.on(On.TURN_END, Scope.THIS_TURN, whose=Whose.ANYONE, manual=True)
def farrier_on_turn_end(me: Player, this: Play, event: GameEvent) -> None:
    do.plus_cards(me, event.data)


FOOTPAD = GUILDS.card(
    "Footpad",
    5,
    Type.ACTION | Type.ATTACK,
    Plus(coffers=2),
    stock.VictimsDiscardDownTo(3),
    text="In a game that has it, whoever gains in an Action phase draws a card",
    edition=2,
).ai(play=30, discard=25, tags=Tag.TERMINAL, money=2, trigger=60)
FOOTPAD.on(On.GAINED, Scope.IN_GAME, Plus(cards=1), applies=lambda me, this, event: event.phase == ACTION_PHASE)

HERALD = GUILDS.card(
    "Herald",
    4,
    Type.ACTION,
    Plus(cards=1, actions=1),
    text="The top card is played if it is an Action. Each $1 overpaid puts a discarded card onto the deck",
).ai(play=5, discard=25, tags=Tag.CYCLER)
_allow_overpaying(
    HERALD,
    "A coin for each discarded card as good as Silver, but no Coffers, and nothing if another purchase is to come",
    f"0 if buys() > 0 and wants_with_funds(); {SPARE_COINS} if {SPARE_COINS} < discards_from(20); discards_from(20)",
)


@HERALD.on_play(may=May.PLAY_CARDS)
def herald(me: Player, this: Play) -> None:
    card = do.peek(me)
    if me.game.is_a(card, Type.ACTION):
        do.play(me, card, me.deck)


@HERALD.on(On.GAINED, applies=_is_overpaid)
def herald_on_gain(me: Player, this: Play, event: GameEvent) -> None:
    do.move_all(me, herald_topdeck.ask(me, me.discards, event.overpaid, event.overpaid), me.discards, me.deck)


@HERALD.picks_some(
    "topdeck",
    "The highest discard priorities",
    about="Which discarded cards an overpaid Herald puts onto the deck, the top one first",
)
def herald_topdeck(ask: Ask) -> Zone:
    return ai.first(ai.backwards(ai.ranked(ask.me, ask.options, ai.KEEPING)), ask.low)


@HERALD.query("wants_with_funds", "1 if the buy rules would take a card for the coins, Coffers and Potions now unspent")
def wants_with_funds(me: Player) -> bool:
    return ai.best_affordable(me, do.funds(me)) != NOTHING


@HERALD.query("discards_from", "Cards in your discard pile whose usual discard priority is this or more", Takes.NUMBER)
def discards_from(me: Player, limit: i64) -> i64:
    return me.discards.size - ai.below(me, me.discards, ai.KEEPING, float(limit)).size


INFIRMARY = GUILDS.card(
    "Infirmary",
    3,
    Type.ACTION,
    Plus(cards=1),
    text="A card of the hand may be trashed. Each $1 overpaid plays it at once",
    edition=2,
).ai(play=27, discard=18, tags=Tag.TERMINAL | Tag.TRASHER)
_allow_overpaying(INFIRMARY)


@INFIRMARY.on_play(may=May.TRASH)
def infirmary(me: Player, this: Play) -> None:
    do.trash(me, infirmary_trash.ask(me, me.hand, optional=True), me.hand)


@INFIRMARY.on(On.GAINED, applies=_is_overpaid)
def infirmary_on_gain(me: Player, this: Play, event: GameEvent) -> None:
    do.play_repeatedly(me, event.card, do.take_event_card(event), event.overpaid, this)


@INFIRMARY.picks_one(
    "trash",
    "The lowest junk, unless the purchase or the deck's money needs it",
    Setting("keep_coins", 6, "Money is not trashed if the deck's total would fall below this"),
)
def infirmary_trash(ask: Ask) -> CardId:
    return ai.junk_to_trash(ask.me, ask.options, 1, ask.param("keep_coins"), ask.me.game.phase == ACTION_PHASE).top()


JOURNEYMAN = GUILDS.card(
    "Journeyman", 5, Type.ACTION, text="Reveals three cards for the hand, discarding any copies of a named card"
).ai(play="6 if actions() > 1; 19", discard=32, tags=Tag.TERMINAL | Tag.DRAWER)


@JOURNEYMAN.on_play()
def journeyman(me: Player, this: Play) -> None:
    named = _name_a_card(me, journeyman_name)
    revealed, found = Zone(), Zone()
    while found.size < 3 and do.shuffle_if_needed(me):
        if do.reveal_next(me, revealed) != named:
            found.push(revealed.pop())
    do.move_all(me, found, found, me.hand)
    do.discard_all(me, revealed, revealed)


@JOURNEYMAN.picks_one(
    "name",
    "The weak card of which the deck holds most, unless there is nothing else to draw; with no weak card, Curse",
    Setting("below_priority", 10, "Cards under this discard priority are weak; that includes dead Actions"),
    about="Which card Journeyman names",
)
def journeyman_name(ask: Ask) -> CardId:
    me = ask.me
    coming = me.deck.copy()
    if coming.size < 3:
        coming.extend(me.discards)
    best: CardId = CURSE
    most: i64 = 0
    for card in ai.below(me, ask.options, ai.DISCARDING, ask.param("below_priority")).each():
        if most < coming.count(card) < me.drawable():
            best, most = card, coming.count(card)
    return best


MASTERPIECE = GUILDS.card(
    "Masterpiece", 3, Type.TREASURE, Plus(coins=1), text="Each $1 overpaid gains a Silver", edition=1
).ai(play=150, discard=14)
_allow_overpaying(MASTERPIECE)


@MASTERPIECE.on(On.GAINED, applies=_is_overpaid)
def masterpiece_on_gain(me: Player, this: Play, event: GameEvent) -> None:
    do.gain_several(me, SILVER, event.overpaid)


MERCHANT_GUILD = GUILDS.card(
    "Merchant Guild",
    5,
    Type.ACTION,
    Plus(buys=1, coins=1),
    text="When the Buy phase ends, each card gained during it brings one Coffers",
).ai(play=19, discard=28, tags=Tag.TERMINAL)


@MERCHANT_GUILD.on(On.BUY_PHASE_END, Scope.THIS_TURN)
def merchant_guild_on_buy_phase_end(me: Player, this: Play, event: GameEvent) -> None:
    _take_coffers(me, me.gained.size - me.gained_before_buying)


PLAZA = GUILDS.card(
    "Plaza", 4, Type.ACTION, Plus(cards=1, actions=2), text="A Treasure of the hand may be discarded for one Coffers"
).ai(play=5, discard=17, tags=Tag.CYCLER | Tag.VILLAGE)


@PLAZA.on_play()
def plaza(me: Player, this: Play) -> None:
    if do.discard(me, plaza_discard.ask(me, me.of_type(me.hand, Type.TREASURE), optional=True), me.hand):
        _take_coffers(me, 1)


@PLAZA.picks_one("discard", "Junk that makes no more than $1, such as Copper")
def plaza_discard(ask: Ask) -> CardId:
    for card in ai.junk_in(ask.me, ask.options).each():
        if ai.money_of(ask.me, card) <= 1:
            return card
    return NOTHING


SOOTHSAYER = GUILDS.card(
    "Soothsayer",
    5,
    Type.ACTION | Type.ATTACK,
    stock.Gain(GOLD),
    text="Victims gain a Curse, and draw a card if they do",
).ai(play="33 if supply(Curse) == 0; 18", discard="23 if supply(Curse) == 0; 40", tags=Tag.TERMINAL)


@SOOTHSAYER.on_play(may=May.GAIN)
def soothsayer(me: Player, this: Play) -> None:
    for victim in do.victims(me, this):
        if do.gain(victim, CURSE):
            do.draw(victim, 1)


STONEMASON = GUILDS.card(
    "Stonemason",
    2,
    Type.ACTION,
    text="A card of the hand is trashed for two cheaper ones. An overpayment gains two Actions of exactly that cost",
).ai(play=35, discard=7, tags=Tag.TERMINAL | Tag.TRASHER, plays_if="in_hand(Copper) + in_hand(Curse) > 0")
STONEMASON.style(
    "combo",
    "Turns Peddlers into two cards each",
    {"trash.first": "it_is(Peddler)", "plays_if": "1 if in_hand(Peddler) > 0"},
)


@STONEMASON.on_play(may=May.TRASH | May.GAIN | May.GAIN_SEVERAL | May.USE_COST)
def stonemason(me: Player, this: Play) -> None:
    old = stonemason_trash.ask(me, me.hand)
    if do.trash(me, old, me.hand):
        for _ in range(2):
            do.gain(me, stonemason_gain.ask(me, do.costing_less(me.game, me.game.cost(old))))


def _overpay_for_stonemason(me: Player) -> Cost:
    card = stonemason_overpay.ask(me, do.costing_up_to(me.game, do.funds(me), Type.ACTION), optional=True)
    return _say_overpaid(me, me.game.cost(card))


STONEMASON.can_be_overpaid(_overpay_for_stonemason)


@STONEMASON.on(On.GAINED, applies=_is_overpaid)
def stonemason_on_gain(me: Player, this: Play, event: GameEvent) -> None:
    for _ in range(2):
        do.gain(me, stonemason_gain.ask(me, do.costing_exactly(me.game, event.overpaid, Type.ACTION)))


@STONEMASON.picks_one(
    "trash",
    "One that goes first; else junk that costs nothing; else the lowest trash priority",
    Setting("first", 0, "A card for which this holds goes before any other"),
)
def stonemason_trash(ask: Ask) -> CardId:
    first = _trashed_first(ask)
    if first != NOTHING:
        return first
    for card in ai.junk_in(ask.me, ask.options).each():
        if ask.me.game.cost(card) == 0:
            return card
    return ai.lowest(ask.me, ask.options, ai.TRASHING)


@STONEMASON.picks_one(
    "gain",
    "The first that the buy rules want, Stonemason last; if none, the highest trash priority",
    about="Which card Stonemason gains, each time, for a trashed card or an overpayment",
)
def stonemason_gain(ask: Ask) -> CardId:
    # A rule for Stonemason is there to overpay, which a gained one cannot do.
    card = ai.first_wanted(ask.me, ask.options.without(STONEMASON.id))
    if card == ai.first_wanted(ask.me, ask.options):
        card = ai.by_buy_rules(ask)
    return card or ai.best_gain(ask)


@STONEMASON.picks_one(
    "overpay",
    "The first that the buy rules want, other than Stonemason",
    about="The Action whose cost, Potions included, to overpay for Stonemason",
)
def stonemason_overpay(ask: Ask) -> CardId:
    return ai.first_wanted(ask.me, ask.options.without(STONEMASON.id))


TAXMAN = GUILDS.card(
    "Taxman",
    4,
    Type.ACTION | Type.ATTACK,
    text="A Treasure may be trashed for one of up to $3 more, onto the deck; victims with five cards discard a copy",
    edition=1,
).ai(play=32, discard=25, tags=Tag.TERMINAL, money=2, plays_if="taxman_improves()")
taxman_gain = TAXMAN.picks_one("gain", pick.BY_BUY_RULES)


@TAXMAN.on_play(may=May.TRASH | May.GAIN | May.USE_COST)
def taxman(me: Player, this: Play) -> None:
    old = taxman_trash.ask(me, me.of_type(me.hand, Type.TREASURE), optional=True)
    if do.trash(me, old, me.hand):
        for victim in do.victims(me, this):
            if victim.hand.size >= 5 and not do.discard(victim, old, victim.hand):
                do.reveal(victim, victim.hand)
        do.gain(me, taxman_gain.ask(me, do.costing_up_to(me.game, me.game.cost(old) + 3, Type.TREASURE)), me.deck)


@TAXMAN.picks_one("trash", "The Treasure whose replacement stands highest in the buy rules")
def taxman_trash(ask: Ask) -> CardId:
    return ai.treasure_to_improve(ask.me, ask.options, 3)


@TAXMAN.query("taxman_improves", "1 if Taxman would trash a Treasure")
def taxman_improves(me: Player) -> bool:
    return ai.can_improve_treasure(me, 3)
