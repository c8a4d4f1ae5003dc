from pathlib import Path

import pytest

import boardsim

SWEEP = {"game.cursed": ["", "y"]}
pytestmark = pytest.mark.filterwarnings("ignore:.*counted as lost")


def test_each_search_of_a_sweep_is_the_one_that_would_run_alone(discover):
    run = discover(generations=2, sweep=SWEEP, out="best.yaml")
    for job, cursed in enumerate(SWEEP["game.cursed"]):
        alone = discover(generations=2, rules={"cursed": cursed})
        sql = "SELECT name, search_score FROM search_candidates"
        assert run.sql(f"{sql} WHERE job = {job}") == alone.sql(sql)
        assert run.best_by_job[job].text == alone.best.text == Path(f"best-{job}.yaml").read_text()


def test_the_score_lost_without_each_card(discover):
    run = discover(generations=3, sweep={"game.cursed": [""]}, games=4000)
    lost = {row["card"]: row["score_lost"] for row in run.sql("FROM search_cards").to_pylist()}
    one_ahead = 39.5 / 64 - 0.5  # on a die of eight
    assert lost == pytest.approx(dict.fromkeys("ijxy", 0) | dict.fromkeys("abc", one_ahead), abs=0.025)
    assert not run.sql("FROM search_results WHERE opponents LIKE 'Without%'")


def test_a_sweep_is_the_same_on_workers_and_after_a_resume_which_repeats_no_search(discover, history_of):
    expected, seen = history_of(discover(generations=2, sweep=SWEEP)), []
    assert history_of(discover(generations=2, sweep=SWEEP, workers=2)) == expected
    stopped = discover(generations=2, sweep=SWEEP, on_progress=seen.append, cancelled=lambda: seen[-1].searches_done)
    assert stopped.best_by_job == {}
    seen.clear()
    boardsim.resume(workers=0, on_progress=seen.append)
    assert {progress.searches_done for progress in seen[1:]} == {1, 2}
    assert history_of(stopped) == expected


def test_each_search_has_the_whole_budget(discover, clock):
    discover(budget=40, sweep=SWEEP)
    assert 60 < clock.seconds <= 80


def test_a_tuning_can_be_swept(cli, sql):
    words = ["game=orchard", "players=most", "params.play.basket.policy=most,random", "game.ravens=5,9"]
    assert cli("optimize", "-m", *words, "generations=1", "effort=0.1", "games=400", "workers=0").status == 0
    few, many = sql("SELECT job, ravens, score, untuned_score FROM search_results")
    assert (few["job"], few["ravens"], many["job"], many["ravens"]) == (0, 5, 2, 9)
    assert max(few["score"], few["untuned_score"]) < min(many["score"], many["untuned_score"])


@pytest.mark.filterwarnings("ignore:the budget")
def test_a_tuning_that_ends_in_its_first_generation_keeps_its_best_trial(home, clock):
    (home / "poor.yaml").write_text("play: {basket: {policy: fewest}}")
    tune = {"game": "orchard", "ranges": {"play.basket.policy": ["most", "fewest"]}, "games": 10, "workers": 0}
    with pytest.warns(UserWarning, match="first generation was cut short"):
        best = boardsim.optimize(
            "poor.yaml", generations=3, enough=lambda: clock.seconds > 0.4, effort=1.5, **tune
        ).best
    assert (best.name, best.spec["play"]["basket"]["policy"]) == ("poor tuned", "most")
    with pytest.warns(UserWarning, match="no candidate was played"):
        assert boardsim.optimize("poor.yaml", generations=0, **tune).best.name == "poor"
