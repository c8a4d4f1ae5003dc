import pytest

from boardsim.core.errors import BadInput
from boardsim.games.dominion.catalogue import BUNDLED
from boardsim.games.dominion.game import Dominion
from tests.games.dominion.bots import bot, notes, records

CHAPEL = "buy: Province; Gold; Chapel if owned(it) < 1; Silver\n"


def test_a_spec_is_canonical():
    typed = bot("""
        params: {n: 2}
        opening: 2/5
        start: {deck: [2 coppers, estate]}
        buy: throne_room IF Owned(action)>=n;gold
        cards:
          silver: {trash_priority: [15 if owned(Action)>=5, n], plays_if: yes, money: "2.0"}
        play:
          steward: {mode: {choose: trash if turn<5;coins}}
    """)
    assert typed.spec == {
        "params": {"n": 2},
        "opening": "5/2",
        "start": {"deck": ["Copper", "Copper", "Estate"]},
        "buy": ["Throne Room if owned_type(Action) >= n", "Gold"],
        "cards": {"Silver": {"trash_priority": "15 if owned_type(Action) >= 5; n", "plays_if": 1, "money": 2}},
        "play": {"steward.mode": {"choose": "trash if turn() < 5; coins"}},
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("buy:\n  - Gold\n  - Silvr", "3: buy: unknown card 'Silvr'; did you mean 'Silver'?"),
        ("buy: Tinkerer", "did you mean 'Innkeeper'? (a card of your own needs --cards FILE or game.cards=FILE)"),
        ("buy:\n  - Gold: 2", "2: buy: a rule is text"),
        ("buy:\n  - Gold if owend(Gold) < 1", "2: buy: unknown query 'owend'; did you mean 'owned'?"),
        ("buy: 7", "1: buy: a rule is text"),
        ("buy: " + "Gold;" * 501, "limit of 500 rules"),
        ("buy:\n  - Gold if wanted(it)", "2: rule 1 depends on itself"),
        ("cards:\n  Moat:\n    mony: 1", "3: cards.Moat.mony: unknown key 'mony'; did you mean 'money'?"),
        ("cards: {Moat: {money: 1}, moat: {money: 2}}", "Moat is given twice"),
        ("cards: {Moat: {money: {a: 1}}}", "must be a number or a formula"),
        ("cards: [Moat]", "must be `key: value` lines"),
        ("play: {steward.mode: {choose: 1}}", "choose from cards, coins, trash"),
        ("preset: clasic", "did you mean 'classic'?"),
        ("board: {shelters: maybe}", "must be true or false"),
        ("start: {hand: Knights}", "Knights is a pile"),
        ("labels: AppliesPPR", "play.penultimate_province"),
        ("params: {default: 1}", "reserved"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_placed_and_explained(text, message):
    (error,) = notes(text, "error")
    assert message in error


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ("Gold; Gold if turn() > 3", "rule 1 takes Gold"),
        ("Duchy if supply(Province) <= 5; Gold; Duchy if 5 > supply(Province) and turn() > 2", "rule 1 takes Duchy"),
        ("Moat if turn() < 3 or turn() > 9; Moat if turn() == 1 or turn() >= 12", "rule 1 takes Moat"),
        ("Moat if hand_size() > 1; Moat if hand_size() > 1 and buys() > 1", "rule 1 takes Moat"),
        ("Gold if turn() > 3 and turn() < 4", "cannot hold"),
        ("Gold if owned(Gold) < 0", "cannot hold"),
        ("Gold if supply(it) == 0", "cannot hold"),
        ("Gold if 2 * owned(Gold) == 3", "cannot hold"),
        ("Gold if action_phase() > 1", "cannot hold"),
        ("Spoils", "not in the Supply"),
        ("Hovel", "not in the Supply"),
        ("Familiar", "no rule gets a Potion"),
    ],
)
def test_a_rule_that_can_never_fire_is_warned_of(rules, reason):
    (warning,) = notes(f"buy: {rules}", "warning")
    assert reason in warning


@pytest.mark.parametrize(
    "rules",
    [
        "Duchy if supply(Province) <= 4; Gold; Duchy if supply(Province) <= 5",
        "Gold if score() < 0",
        "Gold if owned(Gold) < n; Gold if owned(Gold) < 1",
        "Gold if keeps_coffers() == 0; Gold",
        "Gold if owned(Gold) < cards_owned() / 11; Gold if owned(Gold) < cards_owned() / 7",
        "Gold if trash_priority(Gold) > 3 and trash_priority(Gold) < 4",
        "Followers; Tournament; Sir Martin; Ruined Market; Familiar; Potion",
    ],
)
def test_a_rule_that_can_fire_is_not(rules):
    assert notes(f"params: {{n: 0}}\nbuy: {rules}", "warning") == []


def test_a_formula_falls_back_on_the_style_and_the_default():
    styled = CHAPEL + "cards: {Chapel: {style: keepPayload}}\n"
    idle = "play: {chapel.trash: {keep_coins: 0 if turn() > 99}}"
    plain, with_style = records(bot(CHAPEL), "smithy"), records(bot(styled), "smithy")
    assert records(bot(CHAPEL + idle), "smithy") == plain != with_style == records(bot(styled + idle), "smithy")


@pytest.mark.parametrize(
    ("values", "text"),
    [
        ({"cards.Silver.trash_priority": "15 if turn()>3"}, "cards: {Silver: {trash_priority: 15 if turn() > 3}}"),
        ({"cards.Chapel.style": "keepPayload"}, "cards: {Chapel: {style: keepPayload}}"),
        ({"play.chapel.trash.keep_coins": 12}, "play: {chapel.trash: {keep_coins: 12}}"),
        ({"opening": "5/2"}, "opening: 5/2"),
    ],
)
def test_varying_is_as_good_as_writing(values, text):
    varied = Dominion.vary(bot(CHAPEL), values)
    assert values.keys() <= Dominion.parameters(bot(CHAPEL)).keys()
    assert varied.spec == bot(CHAPEL + text).spec
    assert records(varied, "smithy") != records(bot(CHAPEL), "smithy")
    assert Dominion.vary(varied, dict.fromkeys(values, "default")).spec == bot(CHAPEL).spec


def test_a_bad_variation_is_refused():
    with pytest.raises(BadInput, match=r"did you mean 'cards\.Moat\.money'"):
        Dominion.vary(bot(CHAPEL), {"cards.Moat.mony": 1})
    with pytest.raises(BadInput, match="unknown name 'lots'"):
        Dominion.vary(bot(CHAPEL), {"cards.Moat.money": "lots"})


def test_spelling_out_every_default_changes_no_record():
    greedy = bot(CHAPEL + "cards: {Chapel: {style: aggressiveTrashing}}\nplay: {buy: random}")
    explicit = Dominion.vary(greedy, Dominion.parameters(greedy))
    spelt_out = sum(len(entry) for key in ("cards", "play") for entry in explicit.spec[key].values())
    assert spelt_out > 0.95 * len(BUNDLED.settings)
    rules = {"kingdom": ["random"], "turn_cap": 25, "games": 60}
    assert records(explicit, explicit, **rules) == records(greedy, greedy, **rules)


def test_a_sweep_reaches_a_card_by_any_spelling(cli, sql):
    sweep = ["players=[smithy,big_money]", "params.cards.smithy.plays_if=0,1", "games=200", "workers=0"]
    assert cli("run", "-m", *sweep).status == 0
    idle, played = sql("SELECT win_rate FROM win_rates WHERE strategy = 'smithy' ORDER BY job")
    assert idle["win_rate"] < 0.35 < played["win_rate"]


@pytest.mark.parametrize("name", Dominion.bundled())
def test_a_bundled_strategy_is_described_and_draws_no_note(name):
    strategy = Dominion.bundled()[name]
    assert strategy.name == name and strategy.spec["about"]
    assert notes(strategy.text, "warning") == notes(strategy.text, "repair") == []


def test_a_rule_for_a_card_outside_the_supply_is_alive_if_a_default_asks_about_it():
    assert notes("buy: Mercenary if owned(Mercenary) < 2; Urchin", "warning") == []
