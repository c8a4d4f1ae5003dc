from statistics import fmean

import numpy as np
import pytest

from boardsim.analysis.database import connect, rows, view_files
from boardsim.store.runs import list_runs
from boardsim.sweep.pool import InProcess
from boardsim.sweep.runner import play
from tests.analysis.long_way import counts, grouped, interval, mean, meetings, seats_of

FOUR = ["plain", "lucky", "loaded", "sure"]
RUNS = {
    "two seats": {"players": FOUR, "schedule": "round_robin"},
    "three seats": {"players": FOUR, "schedule": "round_robin", "seats": 3},
    "one strategy twice of four": {"players": ["plain", "lucky", "plain", "loaded"]},
    "one entrant in two seats": {"players": FOUR[:3], "schedule": "gauntlet", "seats": 3},
    "unequal games": {"players": FOUR, "schedule": "round_robin", "precision": 0.02, "games": 2000},
    "unequal at three seats": {"players": FOUR, "schedule": "round_robin", "seats": 3, "precision": 0.02, "games": 900},
    "unfinished": {"players": FOUR, "schedule": "round_robin"},
}


def score(row, name="score"):
    return row[name], row[f"{name}_low"], row[f"{name}_high"]


def is_win(seat):
    return seat["outcome"] == "win"


def check(database, view, seats, *keys):
    """The view has a row for each group of these seats, and every figure in it is right."""
    groups, found = grouped(seats, *keys), rows(database, f"FROM {view}")
    assert sorted(tuple(row[key] for key in keys) for row in found) == sorted(groups)
    for row in found:
        own = groups[tuple(row[key] for key in keys)]
        assert [row["games"], row["wins"], row["ties"], row["losses"]] == counts(own)
        assert score(row) == score(row, "win_share") == interval(own)
        if "win_rate" in row:
            assert row["win_rate"] == pytest.approx(mean(own, is_win))
        if "win_rate_low" in row:
            assert score(row, "win_rate") == interval(own, is_win)
        if "capped" in row:
            assert row["capped"] == sum(seat["end_reason"] == "turn_cap" for seat in own) > 0
            assert row["mean_turns"] == pytest.approx(mean(own, lambda seat: seat["turns"]))
            points = pytest.approx(mean(own, lambda seat: seat["score"]))
            assert row["mean_score"] == row["mean_final_points"] == points


def check_shares(found, key, values):
    assert sorted(row[key] for row in found) == sorted(set(values))
    for row in found:
        assert (row["games"], row["share"]) == (values.count(row[key]), values.count(row[key]) / len(values))
        if "cumulative_share" in row:
            assert row["cumulative_share"] == pytest.approx(fmean(value <= row[key] for value in values))


def check_quantiles(row, values):
    wanted = np.quantile(values, [0, 0.05, 0.25, 0.5, 0.75, 0.95, 1], method="inverted_cdf").tolist()
    assert [row[name] for name in ("minimum", "p05", "p25", "median", "p75", "p95", "maximum")] == wanted
    assert (row["games"], row["mean"]) == (len(values), pytest.approx(fmean(values)))


def check_distributions(database, seats):
    lengths, points, endings = (
        grouped(rows(database, f"FROM {view}"), *keys)
        for view, *keys in (
            ("turn_counts", "table_id"),
            ("score_counts", "table_id", "player"),
            ("endings", "table_id"),
        )
    )
    quantiles = grouped(rows(database, "FROM quantiles"), "measure", "table_id", "player")
    for place, own in grouped(seats, "table_id", "player").items():
        table = place[:1]
        turns, scores = [seat["game_turns"] for seat in own], [seat["score"] for seat in own]
        check_shares(lengths[table], "turns", turns)
        check_shares(points[place], "score", scores)
        check_shares(endings[table], "end_reason", [seat["end_reason"] for seat in own])
        check_quantiles(*quantiles["turns", *table, None], turns)
        check_quantiles(*quantiles["score", *place], scores)
        for row in endings[table]:
            ended = [seat["game_turns"] for seat in own if seat["end_reason"] == row["end_reason"]]
            assert row["mean_turns"] == pytest.approx(fmean(ended))


@pytest.mark.parametrize("kind", RUNS)
def test_the_aggregates_agree_with_the_rows(played_run, kind):
    run = played_run(max_deals=32, **{"rules": {"turns": 9}, "games": 101} | RUNS[kind]).reloaded()
    assert (len(set(run.plan.games_by_table)) > 1) == kind.startswith("unequal")
    if kind == "unfinished":
        for path in sorted(run.records.path.iterdir())[1::3]:
            path.unlink()
    database = connect([run])
    seats = seats_of(run, database)
    check(database, "win_rates", seats, "table_id", "player")
    check(database, "seat_rates", seats, "table_id", "player", "seat")
    check(database, "standings", seats, "entrant")
    check(database, "seat_advantage", [seat | {"place": None} for seat in seats], "seat")
    check(database, "head_to_head", list(meetings(seats)), "entrant", "opponent_entrant")
    check_distributions(database, seats)


def test_a_sure_result_gets_wilsons_interval_over_deals(played_run, sql):
    played_run(players=["sure", "plain"], games=20)
    assert list(map(score, sql("FROM win_rates"))) == [
        pytest.approx((1, 0.72247, 1), abs=1e-5),
        pytest.approx((0, 0, 0.27753), abs=1e-5),
    ]


def test_a_mirror_is_even_and_its_interval_is_narrow_but_not_empty(played_run, sql):
    played_run(players=["plain", "plain"], games=1000)
    assert list(map(score, sql("FROM win_rates"))) == [pytest.approx((0.5, 0.4962, 0.5038), abs=1e-4)] * 2


def test_runs_with_different_sweeps_share_typed_columns(cli, sql):
    common = ("run", "-m", "game=dice", "workers=0", "players=[plain]")
    cli(*common, "name=a", "game.sides=4,8", "games=5")
    cli(*common, "name=b", "params.bonus=1,2", "seed=7", "game.turns=50,60", "games=2,3")
    query = """SELECT name, sides, bonus, game_turns, w.planned_games, w.games
        FROM win_rates w JOIN runs USING (run_id) ORDER BY name, job"""
    found = [tuple(row.values()) for row in sql(query)]
    assert found[:4] == [
        ("a", 4, None, 100, 5, 5),
        ("a", 8, None, 100, 5, 5),
        ("b", 6, 1, 50, 2, 2),
        ("b", 6, 1, 50, 3, 3),
    ]
    assert sql("SELECT count(*) n FROM games WHERE sides = 8") == [{"n": 5}]
    assert sql("SELECT count(*) n FROM seats WHERE bonus = 2") == [{"n": 10}]


def test_every_view_opens_before_the_first_record(new_run):
    database = connect([new_run()])
    views = [
        view
        for view in view_files()
        if rows(database, "FROM duckdb_views() WHERE view_name = ? AND schema_name = 'main'", [view])
    ]
    assert {view for view in views if rows(database, f"FROM {view}")} == {"runs", "tables"}


def test_the_results_directory_may_have_any_name(cli):
    name = "it's [a] *dir*/k=v"
    cli("match", "--game", "dice", "--games", "10", "--results", name)
    counts = "SELECT count(*) n, (SELECT sum(games) FROM win_rates) m FROM games"
    assert rows(connect(list_runs(name)), counts) == [{"n": 10, "m": 20}]


def test_a_few_deals_do_not_make_a_large_field_sure(played_run):
    """Each strategy has many games, but they all share the luck of one or two deals."""
    for games in (2, 4):
        database = connect([played_run(players=["plain", "lucky"] * 10, schedule="round_robin", games=games)])
        assert rows(database, "FROM ratings WHERE rating_low > 150 OR rating_high < -150") == []
        assert rows(database, "FROM standings WHERE score_low > 0.7 OR score_high < 0.3") == []


def test_a_long_run_is_as_wide_as_all_its_deals_would_make_it(played_run):
    run = played_run(players=["plain", "lucky", "loaded"], schedule="gauntlet", games=16_000)
    database = connect([run])
    seats = seats_of(run, database)
    for query, own in (
        ("FROM standings WHERE entrant = 0", [seat for seat in seats if seat["entrant"] == 0]),
        ("FROM seat_advantage WHERE seat = 0", [seat | {"place": None} for seat in seats if seat["seat"] == 0]),
    ):
        (row,), (_, low, high) = rows(database, query), interval(own).expected
        assert row["score_high"] - row["score_low"] == pytest.approx(high - low, rel=0.03)


def test_standings_do_not_depend_on_which_tables_got_the_games(played_run):
    even = played_run(players=FOUR, schedule="round_robin", games=2000)
    uneven = even.grow(lambda plan: plan.with_games({0: 20_000}))
    before = rows(connect([even], ["standings"]), "FROM standings")
    play(uneven, InProcess())
    after = rows(connect([uneven], ["standings"]), "FROM standings")
    assert sum(row["games"] for row in after) == 2 * 30_000
    assert [row["score"] for row in after] == pytest.approx([row["score"] for row in before], abs=0.005)


def test_the_clear_names_equal_the_released_ones(cli):
    assert cli("run", "-m", "players=[smithy,militia]", "seed=1,2", "margin=0.1", "games=240", "workers=0").status == 0
    shares = {"win_share": "score", "win_share_low": "score_low", "win_share_high": "score_high"}
    wanted = dict.fromkeys(("win_rates", "standings"), shares | {"mean_final_points": "mean_score"})
    wanted |= dict.fromkeys(
        ("head_to_head", "seat_rates", "seat_advantage", "sweep_cells", "verdicts", "openings"), shares
    )
    wanted |= {view: {"final_points": "score"} for view in ("seats", "score_counts")}
    with connect(list_runs("results")) as database:
        for view, names in wanted.items():
            found = rows(database, f"FROM {view}")
            assert found and all(row[new] == row[old] for row in found for new, old in names.items()), view


def test_a_query_gets_only_its_own_views_unless_it_could_tell(played_run):
    run = played_run(games=2)

    def made_for(query):
        with connect([run], query=query) as database:
            listed = database.execute("SELECT view_name FROM duckdb_views WHERE schema_name = 'main'")
            return {name for (name,) in listed.fetchall()}

    assert made_for("SELECT (SELECT count(*) FROM Games) FROM win_rates") == {"runs", "tables", "games", "win_rates"}
    everything = made_for(None)
    assert "search_mix" in everything
    for query in ("FROM win_rate", "SHOW TABLES", "FROM information_schema.tables", "FROM duckdb_views()", "SET x = 1"):
        assert made_for(query) == everything, query
